"""Decide how each column becomes numbers, so that new rows can be coded alike."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from ..categories import indicators
from ..linalg import Vector, transpose
from ..text import DataError, listed, quoted
from ._cells import gaps_in, is_number
from ._levels import Level, Levels, find_level, level_of, name_levels, read_levels
from ._numbers import read_numbers
from ._table import Column, Table

MAX_LEVELS = 100
_DATE = r"\d+[-/.]\w+[-/.]\d+|\d:\d\d|^(19|20)\d\d-\d\d$|\d.*\b(19|20)\d\d$"
_AMOUNT = r"\W*\d[\d.,\s]*(.*)"  # captures what follows the number


class Feature(NamedTuple):
    name: str
    levels: Levels | None  # None for a column of numbers

    def coded_names(self) -> list[str]:
        if self.levels is None:
            return [self.name]
        return [f"{self.name}={level}" for level in self.levels.values()][1:]

    def with_reference(self, cell: str) -> Feature:
        name = quoted(self.name)
        if self.levels is None:
            raise DataError(
                f"column {name} holds numbers, so it has no reference level. If they "
                f"are codes for categories, add `categorical=[{name}]`."
            )
        level = find_level(cell, self.levels)
        if level is None:
            raise DataError(
                f"no case has the level {quoted(cell)} in column {name}, which has "
                f"{listed(self.levels.values(), most=30)}. Give one to `reference=`."
            )
        return self._replace(levels={level: self.levels[level], **self.levels})

    def code(self, column: Column, table: Table) -> list[Vector]:
        """The numbers, or one 0/1 column for each level but the first."""
        if self.levels is None:
            return [read_numbers(column, table)]
        found = read_levels(column, self.levels, table.notes)
        if not found:
            return [[] for _ in self.coded_names()]
        return transpose(indicators(found, list(self.levels)))


class Target(NamedTuple):
    name: str
    levels: Levels
    positive: Level

    def labels(self) -> tuple[str, str]:
        """What y = 0 and y = 1 stand for."""
        yes = self.levels[self.positive]
        others = [name for level, name in self.levels.items() if level != self.positive]
        return others[0] if len(others) == 1 else f"not {yes}", yes

    def code(self, column: Column, notes: list[str]) -> list[int | None]:
        gaps, rows = gaps_in(column.cells), range(len(column.cells))
        labelled = column.only([i for i in rows if i not in gaps])
        found = iter(read_levels(labelled, self.levels, notes))
        return [None if i in gaps else int(next(found) == self.positive) for i in rows]


def plan_feature(
    column: Column, categorical: bool, copies: list[int] | None, notes: list[str]
) -> Feature:
    categorical = categorical or bool(column.order)
    # One number is enough, so that a typo cannot turn numbers into categories.
    if not categorical and any(map(is_number, column.cells)):
        return Feature(column.name, None)
    name = quoted(column.name)
    levels = name_levels(column, notes)
    trouble = None if categorical else _why_not_categories(column, copies)
    if trouble:
        raise column.fault(
            column.cells[0],
            f"{trouble}. Leave the column out with `drop=[{name}]`, or use "
            f"`categorical=[{name}]` if it really holds categories.",
        )
    if len(levels) > MAX_LEVELS:
        raise DataError(
            f"column {name} has {len(levels):,} different values, and the limit for "
            f"a category is {MAX_LEVELS}. Leave it out with `drop=[{name}]`."
        )
    if len(levels) == 1:
        notes.append(f"column {name} has only one value, so it gets no weight")
    return Feature(column.name, levels)


def _why_not_categories(column: Column, copies: list[int] | None) -> str | None:
    counts = Counter(column.cells)
    for cell, count in zip(column.cells, copies or []):
        counts[cell] += count - 1
    if 2 * sum(bool(re.search(_DATE, cell)) for cell in counts) > len(counts):
        return "looks like a date or a time, and needs turning into a plain number"
    amounts = [re.match(_AMOUNT, cell) for cell in counts]
    units = [amount[1].lower() for amount in amounts if amount]
    if units and 2 * max(Counter(units).values()) > max(len(counts), 2):
        return "is a number with a unit or a symbol, and needs writing without it"
    if 2 * list(counts.values()).count(1) > sum(counts.values()):
        return "looks like a name or an ID, since most rows have a value of their own"
    return None


def plan_target(
    column: Column, positive: object, hint: str, notes: list[str]
) -> Target:
    name = quoted(column.name)
    levels = name_levels(column, notes)
    labels = listed(levels.values())
    if len(levels) == 1:
        raise DataError(
            f"the target column {name} has only the label {labels}, and a fit needs "
            "two. If another column holds the labels, name it with `target=`."
        )
    if positive is None:
        if len(levels) > 2:
            counts = Counter(map(level_of, column.cells))
            usual = dict(counts.most_common(2))
            third = next(cell for cell in column.cells if level_of(cell) not in usual)
            raise column.fault(
                third,
                f"is a third label (there are {labels}). Correct it, or delete the "
                "line if it is not data. Or set one label against the rest with "
                "`positive=`, or pick another column with `target=`." + hint,
            )
        return Target(column.name, levels, list(levels)[-1])
    chosen = find_level(str(positive).strip(), levels)
    if chosen is None:
        raise DataError(
            f"{quoted(positive)} is not a label of column {name}, which has {labels}. "
            "Give one of those to `positive=`."
        )
    if len(levels) > 2:
        rest = listed(label for level, label in levels.items() if level != chosen)
        notes.append(f"counted {rest} as not {quoted(levels[chosen])}")
    return Target(column.name, levels, chosen)
