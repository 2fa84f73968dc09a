"""Notes, warnings and progress, which all go to standard error."""

from __future__ import annotations

import json
import re
import sys
from contextlib import contextmanager
from time import monotonic
from typing import Callable, Iterator

from ..data import Stop, first_answers
from ..text import bullet, paragraph

# The library's messages hold the user's own text in quotes, and cures in backticks.
_QUOTED = r'"(?:\\.|[^"\\])*"'
_CURE = re.compile(rf'{_QUOTED}|`(\w+)=((?:{_QUOTED}|[^`"])*)`')
_UNBROKEN = "\0"  # a space at which no line may end, so that an option can be pasted
_SECONDS_A_LINE = 1.0


def tell(kind: str, message: object) -> None:
    """Print a note, warning or error, with any keyword in it written as an option."""
    for line in f"{kind}: {_CURE.sub(_as_option, str(message))}".split("\n"):
        if sys.stderr.isatty() and line.startswith("- "):
            line = bullet(line[2:])
        elif sys.stderr.isatty():
            line = paragraph(line)
        print(line.replace(_UNBROKEN, " "), file=sys.stderr)


def tell_stop(stop: Stop, path: str, argv: list[str]) -> None:
    """Print the questions about a table, and last the command that answers them."""
    from ._shell import command  # most runs need not wait for this

    tell("error", f"{stop.file or path}: " + "\n".join(Stop.lines(stop.questions)))
    if stop.data:
        each = "each first answer" if len(stop.questions) > 1 else "the first answer"
        line = command(argv, first_answers(stop.questions))
        print(f"To take {each}, run:", line, sep="\n", file=sys.stderr)


def _as_option(found: re.Match[str]) -> str:
    """Rewrite a keyword such as `drop=["age"]` as the option --drop age."""
    keyword, written = found.groups()
    if not keyword:
        return found[0]
    from ._shell import as_options

    if written in ("", "True"):
        return f"--{keyword.replace('_', '-')}"
    value = json.loads(written) if written[0] in '["{' else written
    return " ".join(each.replace(" ", _UNBROKEN) for each in as_options(keyword, value))


@contextmanager
def progress(activity: str) -> Iterator[Callable[[str], None]]:
    """Yield a function that sets the status line, which only a terminal shows.

    A thread redraws it with the time so far, so that no stage can be silent for long.
    """
    details = [activity]

    def update(detail: str) -> None:
        details[0] = f"{activity}: {detail}"

    if not sys.stderr.isatty():
        yield update
        return
    from threading import Event, Thread  # only a terminal waits for this

    def redraw() -> None:
        start, line = monotonic(), ""
        while not is_done.wait(_SECONDS_A_LINE):
            line = f"{details[0][:60]} ({monotonic() - start:.0f} s)"
            print(f"\r{line:70}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{'':70}\r", end="", file=sys.stderr, flush=True)

    is_done, thread = Event(), Thread(target=redraw, daemon=True)
    thread.start()
    try:
        yield update
    finally:
        is_done.set()
        thread.join()
