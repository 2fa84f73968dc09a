"""Notes, warnings and progress, which all go to standard error."""

from __future__ import annotations

import csv
import io
import json
import re
import shlex
import sys
from contextlib import contextmanager
from time import monotonic
from typing import Callable, Iterator

from ..text import paragraph

# The library's messages hold the user's own text in quotes, and cures in backticks.
_QUOTED = r'"(?:\\.|[^"\\])*"'
_CURE = re.compile(rf'{_QUOTED}|`(\w+)=((?:{_QUOTED}|[^`"])*)`')
_UNBROKEN = "\0"  # a space at which no line may end, so that an option can be pasted


def tell(kind: str, message: object) -> None:
    """Print a note, warning or error, with any keyword in it written as an option."""
    line = f"{kind}: {_CURE.sub(_as_option, str(message))}"
    line = paragraph(line) if sys.stderr.isatty() else line
    print(line.replace(_UNBROKEN, " "), file=sys.stderr)


def _as_option(found: re.Match[str]) -> str:
    """Rewrite a keyword such as `drop=["age"]` as the option --drop "age"."""
    keyword, written = found.groups()
    if not keyword:
        return found[0]
    option = f"--{keyword.replace('_', '-')}"
    if written in ("", "True"):
        return option
    value = json.loads(written) if written[0] in '["{' else written
    before = ""
    if isinstance(value, dict):
        ((column, value),) = value.items()
        before = f"{column}="
    if isinstance(value, list):
        row = io.StringIO()
        csv.writer(row, lineterminator="").writerow(value)
        text = before + row.getvalue()
    else:
        text = value
    if not text:
        return f"{option}="
    if re.search(r'["$`\\!]', text):  # a shell would act on these inside double quotes
        word = shlex.quote(text)
    else:
        word = text if text is value and re.fullmatch(r"[\w.-]+", text) else f'"{text}"'
    return f"{option}{'=' if text[0] == '-' else ' '}{word}".replace(" ", _UNBROKEN)


@contextmanager
def progress(activity: str) -> Iterator[Callable[[str], None]]:
    """Yield a function that shows a status line on a terminal, once work is slow."""
    start, is_shown = monotonic(), False

    def update(detail: str) -> None:
        nonlocal is_shown
        if sys.stderr.isatty() and monotonic() - start > 1:
            is_shown = True
            print(
                f"\r{f'{activity}: {detail}':70}", end="", file=sys.stderr, flush=True
            )

    try:
        yield update
    finally:
        if is_shown:
            print(f"\r{'':70}\r", end="", file=sys.stderr, flush=True)
