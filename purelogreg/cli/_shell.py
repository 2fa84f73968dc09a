"""Keywords as options, and commands that can be pasted into the user's shell."""

from __future__ import annotations

import csv
import io
import os
import re
import shlex
import sys
from typing import Any


def as_options(keyword: str, value: Any) -> list[str]:
    """The options that say what a keyword does: --drop age for drop=["age"]."""
    option = f"--{keyword.replace('_', '-')}"
    if isinstance(value, dict):
        groups = [
            (column, group)
            for column, levels in value.items()
            for group in (levels if isinstance(levels[0], list) else [levels])
        ]
        texts = [f"{_before_equals(column)}={_row(group)}" for column, group in groups]
    else:
        texts = [_row(value) if isinstance(value, list) else str(value)]
    # After a space, an empty value or -1 would be lost. quoted_word says why $5 would.
    return [
        quoted_word(f"{option}={text}")
        if re.search(r"^$|^-|\$\w", text)
        else f"{option} {quoted_word(text)}"
        for text in texts
    ]


def _before_equals(column: str) -> str:
    return '"' + column.replace('"', '""') + '"' if set(column) & {*'="'} else column


def _row(names: list[str]) -> str:
    row = io.StringIO()
    csv.writer(row, lineterminator="").writerow(names)
    return row.getvalue()


def quoted_word(word: str) -> str:
    """The word as it must be typed, in a Unix shell or in both cmd and PowerShell."""
    on_windows = sys.platform == "win32"
    if re.fullmatch(r"[\w./:=+\\-]+" if on_windows else r"[\w./:=+-]+", word):
        return word
    # An option's name stays outside the quotes.
    option = re.match(r"--[\w-]+=", word)
    start, text = (option[0], word[option.end() :]) if option else ("", word)
    if not on_windows:
        is_special = re.search(r'["$`\\!]', text)  # even inside double quotes
        return start + (shlex.quote(text) if is_special else f'"{text}"')
    # cmd knows only double quotes. Inside them PowerShell reads $5 as a variable, so
    # the 5 steps outside. PowerShell allows that only in a word that starts unquoted.
    if not start and re.match(r"\w.*\$\w", text):
        start, text = text[0], text[1:]
    text = re.sub(r'(\\+)("|$)', r"\1\1\2", text).replace('"', '""')
    return start + '"' + re.sub(r"\$(\w)", r'$"\1"', text) + '"'


def command(argv: list[str], added: dict[str, Any]) -> str:
    """The user's own command, with those keywords added as options."""
    options = [each for key, value in added.items() for each in as_options(key, value)]
    end = argv.index("--") if "--" in argv else len(argv)  # no option may follow that
    words = [*map(quoted_word, argv)]
    return " ".join([_program(), *words[:end], *options, *words[end:]])


def _program() -> str:
    """This program as it was run: by its own command, or as a module."""
    from shutil import which  # slow to import

    is_command = os.path.basename(sys.argv[0]).split(".")[0] == "purelogreg"
    path = sys.argv[0] if is_command else sys.executable
    name = os.path.basename(path)
    found = which(name)
    if not (found and os.path.dirname(found) == os.path.dirname(path)):
        here = os.path.join(os.getcwd(), "")
        is_below = path.startswith(here)
        name = quoted_word(os.path.join(".", path[len(here) :]) if is_below else path)
    # PowerShell takes a path in quotes for a string, and does not run it.
    is_in_venv = sys.prefix != sys.base_prefix
    if name[0] == '"' and sys.platform == "win32" and not is_in_venv and which("py"):
        name, is_command = "py", False
    return name if is_command else f"{name} -m purelogreg"
