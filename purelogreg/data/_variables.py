"""What the columns of X stand for, and how to put other rows in the same columns."""

from __future__ import annotations

from typing import NamedTuple

from ..linalg import Matrix, Vector
from ..text import DataError, listed, quoted
from ._levels import find_level, level_of


class Variable(NamedTuple):
    """One of the user's own columns, and the columns of X that hold it."""

    name: str
    levels: list[str] | None  # the reference first; None for a number
    columns: list[int]

    def level_in(self, x_i: Vector) -> int:
        """The place in `levels` of this row's level."""
        return next((k for k, j in enumerate(self.columns, 1) if x_i[j]), 0)


def plain_variables(names: list[str]) -> list[Variable]:
    return [Variable(name, None, [j]) for j, name in enumerate(names)]


def same_level(name: str, levels: list[str]) -> str | None:
    """The one of `levels` that is `name`, however it is spelt."""
    known = {level_of(level): level for level in levels}
    found = find_level(name, known)
    return known[found] if found else None


def recoded(X: Matrix, found: Variable, wanted: Variable) -> list[Vector]:
    """The columns of a category that was read with other levels than those wanted."""
    assert found.levels and wanted.levels
    names = [same_level(level, wanted.levels) for level in found.levels]
    places = [found.level_in(x_i) for x_i in X]
    unknown = [found.levels[k] for k in sorted(set(places)) if names[k] is None]
    if unknown:
        raise DataError(
            f"column {quoted(found.name)} holds {listed(unknown)}, but the model knows "
            f"only {listed(wanted.levels)}. Correct or leave out those rows."
        )
    return [[float(names[k] == level) for k in places] for level in wanted.levels[1:]]
