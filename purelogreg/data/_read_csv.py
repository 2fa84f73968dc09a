"""Choose a table's columns and rows, and plan how they become X and y."""

from __future__ import annotations

from typing import Any, Iterable, Mapping

from ..text import DataError, listed, quoted
from ._cells import is_number, key
from ._column_roles import choose_columns
from ._count_detection import counting_hint, refuse_counts
from ._counted_rows import Cases, choose_count_column, labelled_cases
from ._dataset import Dataset
from ._features import Feature, plan_levels
from ._file_layout import Format
from ._ids import repeat_note
from ._interactions import Interaction, plan_interactions, refuse_empty_cells
from ._labels import plan_target
from ._missing_codes import blanked, missing_codes
from ._numbers import shared_sign, without_signs
from ._reference_level import default_reference, given_reference, in_given_order
from ._schema import Schema, as_codes, as_names
from ._source import BUNDLED, BundledName, Source, checked, is_bundled, read_table
from ._table import MAX_CELLS, MAX_COLUMNS, Column, Table
from ._tick_boxes import meaning_of_blank, with_blanks_filled
from ._totals import refuse_totals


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
    missing: Iterable[object] | None = None,
    id: str | None = None,
    count: str | None = None,
    trials: str | None = None,
    reference: Mapping[str, object] | None = None,
    order: Mapping[str, Iterable[object]] | None = None,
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
    features, drop, categorical = map(as_names, (features, drop, categorical))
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
    counter = choose_count_column(table, count, trials)
    orders = {c: as_names(x) for c, x in _by_column(order, "order", table).items()}
    references = _by_column(reference, "reference", table)
    categories = {*orders, *(table.column(name).name for name in categorical)}
    named = categories | {table.column(name).name for name in features}
    label, names, ids = choose_columns(
        table, target, features, drop, counter, id, named
    )
    for name in (orders.keys() | references.keys()) - set(names):
        raise DataError(
            f"column {quoted(name)} is not a feature, so it has no `reference=` or "
            f"`order=`. The features are {listed(names, most=30)}."
        )

    # Each stage returns a new table. Tick boxes are filled while a blank still differs
    # from a missing code.
    given, counts = as_codes(missing, table), counter.columns(label) if counter else []
    codes = missing_codes(table, given, {*names, label} - set(counts))
    ticks = {
        n: meaning_of_blank(table.column(n), codes[n], n in categories) for n in names
    }
    table = with_blanks_filled(table, ticks)
    table = blanked(table, codes, given)
    signs = {n: shared_sign(table.column(n)) for n in names if n not in categories}
    table = without_signs(table, signs)
    table = table.with_columns(
        table.column(n)._replace(order=orders[n]) for n in orders
    )

    labels, columns = table.column(label), [table.column(name) for name in names]
    cases = labelled_cases(table, columns, labels, counter)
    _refuse_too_few(cases, table, labels)
    everything = list(table.columns.values())
    numbers = [column for column in columns if is_number(column.cells[0])]
    amounts = [table.column(name) for name in counts] or numbers
    refuse_totals(everything, amounts, cases.rows, categories, may_have_foot=not counts)
    if not counts:
        refuse_counts(
            [c for c in everything if c.name not in ids], columns, labels, named
        )

    assert cases.labels
    hint = counting_hint(labels, counter)
    outcome = plan_target(cases.labels, positive, hint, table.notes)
    y = outcome.code(cases.labels, table.notes)
    plans: list[Feature] = []
    for column in (column.only(cases.rows) for column in columns):
        name, start = column.name, sum(len(plan.places) for plan in plans)
        try:
            levels = plan_levels(column, name in categories, cases.counts, table.notes)
        except DataError as error:  # two rows of k out of n can pass for two labels
            raise DataError(f"{error}{hint if len(cases.rows) == 2 else ''}") from None
        if levels and name in orders:
            levels = in_given_order(name, levels, orders[name])
        first = levels[0] if levels else ""
        if name in references:
            first = given_reference(name, levels, str(references[name]).strip())
        elif levels and len(levels) > 2 and name not in orders:
            first = default_reference(column, levels, y, table.notes)
        plan = Feature(name, [start], unticked=ticks[name], sign=signs.get(name, ""))
        plans.append(plan.with_levels(levels, first) if levels else plan)
    interactions = plan_interactions(as_names(interact), plans)
    _check_size(plans, interactions, len(cases.rows))
    schema = Schema(
        table.form,
        table.shape,
        [column.name for column in everything],
        given,
        plans,
        interactions,
        outcome,
        counter,
        ids[0] if ids else None,
    )
    return _as_dataset(schema, table, cases, y)


def _by_column(given: Any, keyword: str, table: Table) -> dict[str, Any]:
    if not isinstance(given or {}, Mapping):
        raise DataError(f"{keyword} takes a dictionary, whose keys are column names.")
    return {table.column(str(name)).name: given[name] for name in given or {}}


def _refuse_too_few(cases: Cases, table: Table, labels: Column) -> None:
    assert cases.labels
    if cases.rows_used < len(labels.cells) and len(set(cases.labels.cells)) < 2:
        raise DataError(
            f"{table.notes[-1]}. That leaves fewer than two labels. Fill in those "
            "cells, or leave a column out with `drop=`."
        )
    if not cases.rows:
        raise DataError("every count is 0, so there is nothing to fit.")


def _check_size(
    features: list[Feature], interactions: list[Interaction], m: int
) -> None:
    width = sum(len(feature.places) for feature in features)
    remedy = "Use fewer columns, with `features=` or `drop=`."
    for pair in interactions:
        if width <= MAX_COLUMNS and width * m <= MAX_CELLS:
            remedy = f"Leave {quoted(pair.name)} out of `interact=`, or merge levels."
        width += len(pair.a.places) * len(pair.b.places)
    if width > MAX_COLUMNS or width * m > MAX_CELLS:
        raise DataError(
            f"the coded table would have {width:,} columns and {width * m:,} cells, "
            f"and the limits are {MAX_COLUMNS} and {MAX_CELLS:,}. {remedy}"
        )


def _as_dataset(
    schema: Schema, table: Table, cases: Cases, y: list[int | None]
) -> Dataset:
    columns = schema.columns(table, cases)
    known = {
        f.name: f if f.levels else f.measured(columns[f.places[0]])
        for f in schema.features
    }
    pairs = [Interaction(known[a.name], known[b.name]) for a, b in schema.interactions]
    schema = schema._replace(features=list(known.values()), interactions=pairs)
    data = Dataset.made_by(schema, table, cases, columns, y)
    for pair in pairs:
        refuse_empty_cells(data.X, pair)
    if data.id and data.ids_repeat:
        data.notes.append(repeat_note(data.id))
    return data
