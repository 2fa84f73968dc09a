"""What is said of an answer."""

from __future__ import annotations

from typing import Mapping, NamedTuple

from ._display import as_text
from ._parser import Tree
from ._tokens import Unreadable


class Verdict(NamedTuple):
    status: str  # "correct", "unfinished", "wrong" or "unreadable"
    message: str
    line: int | None = None  # the first that is false or unreadable, from 1
    mistake: str | None = None
    column: int | None = None  # where an unreadable line went wrong
    trees: Mapping[int, Tree] = {}  # each line that was read, by its number

    @property
    def shown(self) -> list[str]:
        """Each line as it was read."""
        return [as_text(tree) for tree in self.trees.values()]


def unreadable(error: Unreadable, line: int, trees: Mapping[int, Tree]) -> Verdict:
    line = error.line or line
    message = f"Line {line} cannot be read, at character {error.column}. {error}"
    return Verdict("unreadable", message, line, None, error.column, trees)
