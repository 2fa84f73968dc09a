"""Choose a table's columns and rows, and plan how they become X and y."""

from __future__ import annotations

from typing import Any, Iterable, Mapping

from ..text import DataError, listed, quoted
from ._cases import (
    Cases,
    Tally,
    choose_tally,
    labelled_cases,
)
from ._cells import key
from ._coding import Feature, plan_feature, plan_target
from ._dataset import Coding, Dataset, coded
from ._guess import Format
from ._interactions import plan_crossings, refuse_empty_cells
from ._source import BUNDLED, BundledName, Source, checked, is_bundled, read_table
from ._suspicions import counting_hint, likely_count, refuse_totals, row_number_notes
from ._table import MAX_CELLS, MAX_COLUMNS, Column, Table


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
    count: str | None = None,
    trials: str | None = None,
    reference: Mapping[str, object] | None = None,
    interact: Iterable[str] | None = None,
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
        usual = BUNDLED[source]
        target = target or usual.target
        count = count if count or trials else usual.count_column
        offered = usual.features + categorical
        features = features or [name for name in offered if key(name) != key(target)]
    # A file far too wide is refused unread. One a little too wide may yet fit.
    widest = MAX_CELLS if features else 2 * MAX_COLUMNS + len(drop)
    table = read_table(source, form, widest=widest)
    notes, every_column = table.notes, list(table.columns.values())

    tally = choose_tally(table, count, trials)
    labels, columns = _choose_columns(table, target, features, drop, tally)
    categories = {table.column(name).name for name in categorical}
    cases = labelled_cases(table, columns, labels, tally)
    _refuse_too_few(cases, table, labels)
    refuse_totals(every_column[0], columns, cases)
    if tally is None:
        likely = likely_count(every_column, labels)
        notes += filter(None, [likely or likely_count([*columns, labels], labels)])
    if tally is None and not features:
        notes += row_number_notes([c for c in columns if c.name not in categories])

    assert cases.labels
    hint = counting_hint(labels, tally)
    outcome = plan_target(cases.labels, positive, hint, notes)
    try:
        plans = [
            plan_feature(c.only(cases.rows), c.name in categories, cases.counts, notes)
            for c in columns
        ]
    except DataError as error:  # two rows of k out of n can pass for two labels
        raise DataError(f"{error}{hint if len(cases.rows) == 2 else ''}") from None
    plans = _with_references(plans, reference, table)
    order = [column.name for column in every_column]
    coding = Coding(table.form, table.shape, order, plans, outcome, tally, [])
    crossings = plan_crossings(_names(interact), coding.variables())
    coding = coding._replace(crossings=crossings)
    _check_size(coding, len(cases.rows))
    data = coded(table, coding, cases)
    for crossing in crossings:
        refuse_empty_cells(data.X, crossing)
    return data


def _names(given: Iterable[str] | None) -> list[str]:
    if isinstance(given, str):
        return [given]
    return [] if given is None else [str(name) for name in given]


def _choose_columns(
    table: Table,
    target: str | None,
    features: list[str],
    drop: list[str],
    tally: Tally | None,
) -> tuple[Column, list[Column]]:
    """The target's column, and the features' columns."""
    dropped = {table.column(name).name for name in drop}
    if tally:
        named = [*features, *([] if target is None else [str(target)])]
        if any(table.column(name).name == tally.name for name in named):
            raise DataError(
                f"column {quoted(tally.name)} says how many cases a row stands for, so "
                "it cannot also be the target or a feature."
            )
        dropped.add(tally.name)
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


def _refuse_too_few(cases: Cases, table: Table, labels: Column) -> None:
    assert cases.labels
    if cases.rows_used < len(labels.cells) and len(set(cases.labels.cells)) < 2:
        raise DataError(
            f"{table.notes[-1]}. That leaves fewer than two labels. Fill in those "
            "cells, or leave a column out with `drop=`."
        )
    if not cases.rows:
        raise DataError("every count is 0, so there is nothing to fit.")


def _with_references(
    plans: list[Feature], reference: Mapping[str, object] | None, table: Table
) -> list[Feature]:
    if not isinstance(reference or {}, Mapping):
        raise DataError('reference takes a dictionary, such as {"ward": "west"}.')
    by_name = {plan.name: plan for plan in plans}
    for given, level in (reference or {}).items():
        name = table.column(str(given)).name
        if name not in by_name:
            raise DataError(
                f"column {quoted(name)} is not a feature, so it has no `reference=`. "
                f"The features are {listed(by_name, most=30)}."
            )
        by_name[name] = by_name[name].with_reference(str(level).strip())
    return list(by_name.values())


def _check_size(coding: Coding, m: int) -> None:
    width = sum(len(feature.coded_names()) for feature in coding.features)
    cure = "Use fewer columns, with `features=` or `drop=`."
    for crossing in coding.crossings:
        if width <= MAX_COLUMNS and width * m <= MAX_CELLS:
            cure = f"Leave {quoted(crossing.name)} out of `interact=`, or merge levels."
        width += len(crossing.a.columns) * len(crossing.b.columns)
    if width > MAX_COLUMNS or width * m > MAX_CELLS:
        raise DataError(
            f"the coded table would have {width:,} columns and {width * m:,} cells, "
            f"and the limits are {MAX_COLUMNS} and {MAX_CELLS:,}. {cure}"
        )
