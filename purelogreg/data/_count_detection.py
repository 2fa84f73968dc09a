"""Signs that each row of a table stands for many cases."""

from __future__ import annotations

import re
from math import prod
from typing import Collection

from ..text import cure
from ._cells import key, number
from ._counted_rows import CountColumn
from ._table import Column

_COUNT = re.compile(r"freq|frequency|counts?|n|cases")
_MEASURE = re.compile(r"age|dose|year|days?|hours?|time|temperature|price|score|x")


def refuse_counts(
    columns: list[Column],
    features: list[Column],
    labels: Column,
    named: Collection[str],
) -> None:
    """Stop to ask if a column seems to count the cases in each row."""
    column = _likely_count(columns, labels) or _likely_count(
        [*features, labels], labels
    )
    if column is None or column.name in named:
        return
    names = [feature.name for feature in features]
    ordinary = cure("features", list(dict.fromkeys([*names, column.name])))
    if column.name not in names:
        ordinary += f" with {cure('drop', [column.name])}"
    raise column.fault(
        column.cells[0],
        "may be a count of cases, since no two rows agree in their other columns. Use "
        f"{cure('count', column.name)} if it is, or {ordinary} if each row is one "
        f"case.",
    )


def _likely_count(columns: list[Column], labels: Column) -> Column | None:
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


def counting_hint(labels: Column, counter: CountColumn | None) -> str:
    """A sentence on `trials` and `count`, if the labels may be counts, or else ""."""
    if counter or not _holds_counts(labels):
        return ""
    return (
        " If the column counts the 1s out of a total, name the column of totals with "
        f"`trials=`. Use {cure('count', labels.name)} if it says how many cases each "
        "row stands for."
    )


def _holds_counts(column: Column) -> bool:
    """Whether its cells are whole numbers, 0 or more, and not just 0 and 1."""
    values = {number(cell, ".") for cell in set(column.cells) if cell}
    whole = all(x is not None and x >= 0 and x.is_integer() for x in values)
    return whole and not values <= {0, 1}
