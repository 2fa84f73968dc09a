"""The error for bad input, and help with wording it."""

import json
from typing import Iterable


class DataError(ValueError):
    """The input cannot be used. The message says why, and what to do.

    A cure names its keyword in backticks, as in `header=0`. The command line
    rewrites that as its own option.
    """


def quoted(value: object) -> str:
    """A cell or name in quotes, on one line, and cut short if it is long."""
    text = " ".join(str(value).split())
    text = text if len(text) <= 60 else text[:57] + "..."
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def cure(keyword: str, value: object) -> str:
    """A keyword and its value in backticks, for a message to offer as a remedy.

    >>> cure("drop", ["name"])
    '`drop=["name"]`'
    """
    return f"`{keyword}={json.dumps(value, ensure_ascii=False)}`"


def listed(values: Iterable[object], most: int = 6) -> str:
    names = [quoted(value) for value in values]
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
