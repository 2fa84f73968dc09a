"""Decide how each column becomes numbers, so that new rows can be coded alike."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple, Sequence

from ..categories import indicators
from ..linalg import Vector, transpose
from ..text import DataError, cure, quoted
from ._cells import is_number
from ._levels import levels_of, read_levels, unknown_level
from ._missing_codes import Span
from ._numbers import read_numbers
from ._table import Column, Table

MAX_LEVELS = 100
_DATE = r"\d+([-/.])\w+\1\d+|\d:\d\d|^(19|20)\d\d-\d\d$|\d.*\b(19|20)\d\d$"
_AMOUNT = r"[^\w(\[]*\d[\d.,\s]*(\D*|[^\W\d].*)"  # captures the unit; a range has none


class Feature(NamedTuple):
    """One of the user's own columns, and the columns of X that hold it."""

    name: str
    places: list[int]  # in a row of X
    levels: list[str] | None = None  # the reference first; None for a number
    span: Span | None = None  # of a number that was read from a file
    is_zero_or_one: bool = False  # whether that number held only 0 and 1
    unticked: str = ""  # in a tick box, what a blank stands for
    sign: str = ""  # such as $ or %, if its numbers were written with one
    order: Sequence[str] = ()  # the levels as a table shows them

    def coded_names(self) -> list[str]:
        if self.levels is None:
            return [self.name]
        return [f"{self.name}={level}" for level in self.levels[1:]]

    def level_in(self, x_i: Vector) -> int:
        """The index in `levels` of the level that the row has."""
        return next((k for k, j in enumerate(self.places, 1) if x_i[j]), 0)

    def code(self, column: Column, table: Table) -> list[Vector]:
        """The column as numbers, or as a 0/1 column for each level but the first."""
        if self.levels is None:
            values = read_numbers(column, table)
            for cell, value in zip(column.cells, values if self.is_zero_or_one else []):
                if value not in (0, 1):
                    raise column.fault(cell, unknown_level(["0", "1"]))
            return [values]
        found = read_levels(column, self.levels, table.notes)
        if not found:
            return [[] for _ in self.places]
        return transpose(indicators(found, self.levels))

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


def plan_levels(
    column: Column, categorical: bool, copies: list[int] | None, notes: list[str]
) -> list[str] | None:
    """The levels of a column of categories, or None for one of numbers."""
    categorical = categorical or bool(column.order)
    # One number is enough, so that a typo cannot turn numbers into categories.
    if not categorical and any(map(is_number, column.cells)):
        return None
    drop = cure("drop", [column.name])
    trouble = None if categorical else _why_not_categories(column, copies)
    if trouble:
        raise column.fault(
            column.cells[0],
            f"{trouble}. Leave the column out with {drop}, or use "
            f"{cure('categorical', [column.name])} if it really holds categories.",
        )
    name, levels = quoted(column.name), levels_of(column, categorical)
    if len(levels) > MAX_LEVELS:
        raise DataError(
            f"column {name} has {len(levels):,} different values, and the limit for "
            f"a category is {MAX_LEVELS}. Use {drop} to leave it out."
        )
    if len(levels) == 1:
        notes.append(f"column {name} has only one value, so it gets no weight")
    return levels


def _why_not_categories(column: Column, copies: list[int] | None) -> str | None:
    counts = Counter(column.cells)
    for cell, count in zip(column.cells, copies or []):
        counts[cell] += count - 1
    if 2 * sum(bool(re.search(_DATE, cell)) for cell in counts) > len(counts):
        return "looks like a date or a time, and needs turning into a plain number"
    amounts = [re.fullmatch(_AMOUNT, cell) for cell in counts]
    units = [amount[1].lower() for amount in amounts if amount]
    if units and 2 * max(Counter(units).values()) > max(len(counts), 2):
        return "is a number with a unit or a symbol, and needs writing without it"
    if 2 * list(counts.values()).count(1) > sum(counts.values()):
        return "looks like a name or an ID, since most rows have a value of their own"
    return None
