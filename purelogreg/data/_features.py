"""Decide how each column becomes numbers, so that new rows can be coded alike."""

from __future__ import annotations

from math import log
from typing import Callable, NamedTuple, Sequence

from ..categories import indicators
from ..linalg import Vector, transpose
from ..text import listed, quoted
from ._levels import matcher, read_levels, unknown_level
from ._missing_codes import Span
from ._numbers import read_numbers
from ._table import Column, Table

_NO_LOG = (
    "has no logarithm, which needs a number above 0. If it marks a missing cell, say "
    "so with `missing=`. If it is real, leave the column out of `log=`."
)


class Feature(NamedTuple):
    """One of the user's own columns, and the columns of X that hold it."""

    column: str
    places: list[int]  # in a row of X
    levels: list[str] | None = None  # the reference first; None for a number
    span: Span | None = None  # of a number as it was in the file
    is_zero_or_one: bool = False  # whether that number held only 0 and 1
    unticked: str = ""  # in a tick box, what a blank stands for
    sign: str = ""  # such as $ or %, if its numbers were written with one
    order: Sequence[str] = ()  # the levels as a table shows them
    is_logged: bool = False
    merged: dict[str, str] = {}  # if any are merged, what each level counts as

    @property
    def name(self) -> str:
        return f"log({self.column})" if self.is_logged else self.column

    def coded_names(self) -> list[str]:
        if self.levels is None:
            return [self.name]
        return [f"{self.name}={level}" for level in self.levels[1:]]

    def level_in(self, x_i: Vector) -> int:
        """The index in `levels` of the level that the row has."""
        return next((k for k, j in enumerate(self.places, 1) if x_i[j]), 0)

    def matcher(self) -> Callable[[str], str | None]:
        """A function from a cell to the level that it counts as, or None."""
        match = matcher([*self.merged] or self.levels or [])
        return lambda cell: self.merged.get(match(cell) or "") or match(cell)

    def merges(self) -> list[str]:
        """A phrase for each group of levels that was merged."""
        phrases = []
        for level in self.order if self.merged else []:
            if others := [x for x, to in self.merged.items() if to == level != x]:
                into = f"into {quoted(level)} in {quoted(self.name)}"
                phrases.append(f"{listed(others, most=len(others))} {into}")
        return phrases

    def code(self, column: Column, table: Table) -> list[Vector]:
        """The column as numbers, or as a 0/1 column for each level but the first."""
        if self.levels is None:
            values = read_numbers(column, table)
            for cell, value in zip(column.cells, values if self.is_zero_or_one else []):
                if value not in (0, 1):
                    raise column.fault(cell, unknown_level(["0", "1"]))
            for cell, value in zip(column.cells, values if self.is_logged else []):
                if value <= 0:
                    raise column.fault(cell, _NO_LOG)
            return [values]
        found = read_levels(column, [*self.merged] or self.levels, table.notes)
        if not found:
            return [[] for _ in self.places]
        found = [self.merged[level] for level in found] if self.merged else found
        return transpose(indicators(found, self.levels))

    def transformed(self, values: Sequence[float]) -> Sequence[float]:
        """The file's numbers as the model sees them."""
        return [log(x) for x in values] if self.is_logged else values

    def with_levels(self, order: list[str], reference: str) -> Feature:
        """This feature as a category, with a place for each level but the reference."""
        others = [level for level in order if level != reference]
        places = [self.places[0] + k for k in range(len(others))]
        return self._replace(places=places, levels=[reference, *others], order=order)

    def measured(self, values: Vector) -> Feature:
        """A copy that records the range of its fitted values, to check new rows by."""
        span = min(values), max(values)
        is_zero_or_one = span == (0, 1) and len(set(values)) == 2
        return self._replace(span=span, is_zero_or_one=is_zero_or_one)
