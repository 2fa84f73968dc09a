"""Signs that a table is not what it was taken for: totals, row numbers or counts."""

from __future__ import annotations

from math import prod

from ..text import listed, quoted
from ._cases import Cases, Tally
from ._cells import is_missing, key, number
from ._table import Column

_SUMS = {"total", "totals", "grand total", "sum"}
_TOTALS = {*_SUMS, "mean", "average"}
_ROW_NAMES = {"rownames", "row.names", "id", "index"}


def refuse_totals(first: Column, features: list[Column], cases: Cases) -> None:
    _refuse_foot(first, list(dict.fromkeys(cases.rows[-10:]))[-5:])
    for column in features if cases.counts else []:
        _refuse_margins(column.only(cases.rows))


def _refuse_foot(first: Column, last_rows: list[int]) -> None:
    """A row of totals at the foot of a table could pass for one more case."""
    for cell in (first.cells[i] for i in last_rows):
        if key(cell).rstrip(":") in _TOTALS and first.cells.count(cell) == 1:
            raise first.fault(
                cell,
                "looks like the start of a row of totals. Delete that line, or reword "
                "the cell if the row is a real case.",
            )


def _refuse_margins(column: Column) -> None:
    """A table of counts may hold totals anywhere, and they would be counted twice."""
    for cell in dict.fromkeys(column.cells):
        if key(cell).rstrip(":") in _SUMS:
            raise column.fault(
                cell,
                "looks like a total of other rows. Delete the lines of totals, or "
                "reword the cell if it is a real level.",
            )


def row_number_notes(columns: list[Column]) -> list[str]:
    return [
        f"column {quoted(column.name)} looks like row numbers, but it is fitted as a "
        f"feature. Leave it out with `drop=[{quoted(column.name)}]`."
        for column in filter(_numbers_rows, columns)
    ]


def _numbers_rows(column: Column) -> bool:
    """A short 1, 2, 3 may well be a dose or a count of hours."""
    start = int(column.cells[0] == "1")
    counts = all(cell == str(i) for i, cell in enumerate(column.cells, start))
    return (counts and len(column.cells) > 10) or key(column.name) in _ROW_NAMES


def likely_count(columns: list[Column], labels: Column) -> str | None:
    """A note, if a column of whole numbers has one row for each mix of the others."""
    m, sizes = len(labels.cells), {}
    for column in columns:
        sizes[column.name] = len(set(column.cells))
        if sum(size > m / 1.5 for size in sizes.values()) > 1:
            return None  # as for most tables, and soon
    for column in reversed(columns):
        others = [other for other in columns if other is not column]
        # A table may leave out a few combinations whose count is 0.
        nearly_all = m <= prod(sizes[other.name] for other in others) <= m * 4 / 3
        if column is labels or len(others) < 2 or not nearly_all:
            continue
        if _holds_counts(column) and len(set(zip(*(c.cells for c in others)))) == m:
            name = quoted(column.name)
            return (
                "this looks like a table of counts: each combination of "
                f"{listed(other.name for other in others)} comes once. If {name} says "
                f"how many cases a row stands for, use `count={name}`."
            )
    return None


def counting_hint(labels: Column, tally: Tally | None) -> str:
    """What to add to a refusal of these labels, if they may not be labels at all."""
    if tally or not _holds_counts(labels):
        return ""
    return (
        " If the column counts the 1s out of a total, name the column of totals with "
        "`trials=`. If it says how many cases each row stands for, use "
        f"`count={quoted(labels.name)}`."
    )


def _holds_counts(column: Column) -> bool:
    """Whole numbers, 0 or more, and not just 0 and 1."""
    values = {number(c, ".") for c in set(column.cells) if not is_missing(c)}
    whole = all(x is not None and x >= 0 and x.is_integer() for x in values)
    return whole and not values <= {0, 1}
