"""Choose a table's columns and rows, and plan how they become X and y."""

from __future__ import annotations

from typing import Any, Iterable

from ..text import DataError, listed, quoted
from ._cells import key
from ._coding import plan_feature, plan_target
from ._dataset import Coding, Dataset, coded, complete_rows
from ._guess import Format
from ._source import BUNDLED, BundledName, Source, checked, is_bundled, read_table
from ._table import MAX_CELLS, MAX_COLUMNS, Column, Table

_TOTALS = {"total", "totals", "grand total", "sum", "mean", "average"}
_ROW_NAMES = {"rownames", "row.names", "id", "index"}


def load_dataset(name: str, **choices: Any) -> Dataset:
    """A bundled table. It takes read_csv's choices of columns.

    >>> load_dataset("pencil").y
    [1, 0, 0, 1, 1, 1, 0]
    """
    if name not in BUNDLED:
        raise DataError(
            f"there is no bundled table {quoted(name)}. There are: {listed(BUNDLED)}."
        )
    return read_csv(BundledName(name), **choices)


def read_csv(
    source: Source,
    *,
    target: str | None = None,
    positive: object = None,
    features: Iterable[str] | None = None,
    drop: Iterable[str] | None = None,
    categorical: Iterable[str] | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    encoding: str = "utf-8",
) -> Dataset:
    """Read a path, an open file or a frame. The target is the last column by default.

    >>> from io import StringIO
    >>> data = read_csv(StringIO("ward,cured\\neast,no\\nwest,yes\\neast,yes"))
    >>> data.feature_names, data.X, data.labels, data.y
    (['ward=west'], [[0.0], [1.0], [0.0]], ['no', 'yes'], [0, 1, 1])
    """
    features, drop, categorical = _names(features), _names(drop), _names(categorical)
    form = checked(Format(encoding, delimiter, decimal, header))
    if is_bundled(source):
        usual_target, usual = BUNDLED[source]
        target = target or usual_target
        features = features or [f for f in usual + categorical if key(f) != key(target)]
    # A file far too wide is refused unread. One a little too wide may yet fit.
    widest = MAX_CELLS if features else 2 * MAX_COLUMNS + len(drop)
    table = read_table(source, form, widest=widest)
    notes, every_column = table.notes, list(table.columns.values())

    labels, columns = _choose_columns(table, target, features, drop)
    categories = {table.column(name).name for name in categorical}
    rows = complete_rows([*columns, labels], notes)
    if len(rows) < len(labels.cells) and len(set(labels.only(rows).cells)) < 2:
        raise DataError(
            f"{notes[-1]}. That leaves fewer than two labels. Fill in those cells, "
            "or leave a column out with `drop=`."
        )
    _refuse_totals(every_column[0], rows)
    notes += [
        f"column {quoted(column.name)} looks like row numbers, but it is fitted as a "
        f"feature. Leave it out with `drop=[{quoted(column.name)}]`."
        for column in columns
        if not features and column.name not in categories and _numbers_rows(column)
    ]

    outcome = plan_target(labels.only(rows), positive, notes)
    plans = [plan_feature(c.only(rows), c.name in categories, notes) for c in columns]
    width = sum(len(plan.coded_names()) for plan in plans)
    if width > MAX_COLUMNS or width * len(rows) > MAX_CELLS:
        raise DataError(
            f"the coded table would have {width:,} columns and {width * len(rows):,} "
            f"cells, and the limits are {MAX_COLUMNS} and {MAX_CELLS:,}. Use fewer "
            "columns, with `features=` or `drop=`."
        )
    order = [column.name for column in every_column]
    coding = Coding(table.form, table.shape, order, plans, outcome)
    return coded(table, coding, rows, labels)


def _names(given: Iterable[str] | None) -> list[str]:
    if isinstance(given, str):
        return [given]
    return [] if given is None else [str(name) for name in given]


def _choose_columns(
    table: Table, target: str | None, features: list[str], drop: list[str]
) -> tuple[Column, list[Column]]:
    """The target's column, and the features' columns."""
    dropped = {table.column(name).name for name in drop}
    kept = [column for column in table.columns.values() if column.name not in dropped]
    if len(kept) < 2:
        raise DataError(
            "a fit needs two columns or more, for a feature and the target. If the "
            "columns were split wrongly, use `delimiter=`."
        )
    labels = kept[-1] if target is None else table.column(str(target))
    if not features:
        return labels, [column for column in kept if column is not labels]
    chosen = {column.name: column for column in map(table.column, features)}
    if labels.name in chosen:
        raise DataError(
            f"column {quoted(labels.name)} is the target, so it cannot be in "
            "`features=`. To predict another column, use `target=`."
        )
    if dropped.issuperset(chosen):
        raise DataError("`drop=` leaves no features. Choose some with `features=`.")
    return labels, [column for name, column in chosen.items() if name not in dropped]


def _numbers_rows(column: Column) -> bool:
    """A short 1, 2, 3 may well be a dose or a count of hours."""
    start = int(column.cells[0] == "1")
    counts = all(cell == str(i) for i, cell in enumerate(column.cells, start))
    return (counts and len(column.cells) > 10) or key(column.name) in _ROW_NAMES


def _refuse_totals(first: Column, rows: list[int]) -> None:
    """A row of totals at the foot of a table could pass for one more case."""
    for cell in (first.cells[i] for i in rows[-5:]):
        if key(cell).rstrip(":") in _TOTALS and first.cells.count(cell) == 1:
            raise first.fault(
                cell,
                "looks like the start of a row of totals. Delete that line, or reword "
                "the cell if the row is a real case.",
            )
