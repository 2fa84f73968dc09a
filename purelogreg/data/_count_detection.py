"""Signs that each row of a table stands for many cases."""

from __future__ import annotations

import re
from math import prod
from typing import Collection

from ._cells import key, number
from ._questions import Answer, Question
from ._table import Column

_COUNT = re.compile(r"freq|frequency|counts?|n|cases")
_MEASURE = re.compile(r"age|dose|year|days?|hours?|time|temperature|price|score|x")


def count_questions(
    columns: list[Column],
    features: list[Column],
    labels: Column,
    named: Collection[str],
) -> list[Question]:
    """A question, if a column seems to count the cases in each row."""
    column = likely_count(columns, labels) or likely_count([*features, labels], labels)
    if column is None or column.name in named:
        return []
    ordinary = {"features": [column.name]}
    if column.name not in [feature.name for feature in features]:
        ordinary["drop"] = [column.name]
    problem = "may be a count of cases, since no two rows agree in their other columns."
    answers = [
        Answer({"count": column.name}, "if it is"),
        Answer(ordinary, "if each row is one case"),
    ]
    return [Question(column.name, column.about(column.cells[0], problem), answers)]


def likely_count(columns: list[Column], labels: Column) -> Column | None:
    m, sizes = len(labels.cells), {}
    for column in columns:
        sizes[column.name] = len(set(column.cells))
        if sum(size > m / 1.5 for size in sizes.values()) > 1:
            return None  # the common case, so return before counting the rest
    for column in reversed(columns):
        others = [other for other in columns if other.name != column.name]
        if column.name == labels.name or len(others) < 2:
            continue
        mixes, name = prod(sizes[other.name] for other in others), key(column.name)
        # A table may leave out the mixes whose count is 0.
        nearly_all = m <= mixes <= m * 4 / 3 and not _MEASURE.fullmatch(name)
        are_groups = all(sizes[other.name] <= m / 1.5 for other in others)
        is_named = are_groups and _COUNT.fullmatch(name)
        likely = (nearly_all or is_named) and _holds_counts(column)
        if likely and len(set(zip(*(other.cells for other in others)))) == m:
            return column
    return None


def likely_trials(columns: list[Column], ones: Column) -> Column | None:
    """A column of counts that `ones` never passes, if each row is its own group."""
    m = len(ones.cells)
    for column in filter(_holds_counts, columns if _holds_counts(ones) else []):
        others = [other.cells for other in columns if other is not column]
        pairs = zip(column.cells, ones.cells)
        is_total = all((number(n, ".") or 0) >= (number(k, ".") or 0) for n, k in pairs)
        mixes = prod(len(set(cells)) for cells in others)
        if is_total and len(set(zip(*others))) == m and mixes <= m * 4 / 3:
            return column
    return None


def _holds_counts(column: Column) -> bool:
    """Whether its cells are whole numbers, 0 or more, and not just 0 and 1."""
    values = {number(cell, ".") for cell in set(column.cells) if cell}
    whole = all(x is not None and x >= 0 and x.is_integer() for x in values)
    return whole and not values <= {0, 1}
