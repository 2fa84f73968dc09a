"""Plan how a table's columns become X and y. Each stage first returns its questions."""

from __future__ import annotations

from collections import Counter
from typing import Sequence

from ..text import DataError, listed, quoted
from ._cells import is_number
from ._cleaning import cleaned
from ._column_kinds import MAX_LEVELS, holds_numbers, kind_questions
from ._column_roles import Roles, choose_columns
from ._count_detection import count_questions
from ._counted_rows import Cases, gap_questions, labelled_cases
from ._dataset import Dataset
from ._features import Feature
from ._ids import id_questions, leaving_out, repeat_note
from ._interactions import Interaction, plan_interactions, refuse_empty_cells, terms_of
from ._labels import plan_target, target_questions
from ._levels import levels_of, matcher, plan_merges
from ._missing_codes import column_and_code
from ._options import Options, resolved
from ._questions import Question, ask, dropping
from ._reference_level import default_reference, given_reference, in_given_order
from ._schema import Schema, coded
from ._table import MAX_CELLS, MAX_COLUMNS, Column, Table
from ._totals import total_questions


def planned(table: Table, given: Options) -> Dataset:
    """The table as a Dataset. Raises the questions of the first stage that has any."""
    table, options = table._replace(notes=[*table.notes]), resolved(given, table)
    roles = choose_columns(table, options)
    counts = roles.counter.columns(roles.target) if roles.counter else []
    features = [Feature(x, [], is_logged=x in options["log"]) for x in roles.features]
    missing = [column_and_code(entry, table) for entry in options.get("missing", [])]
    asked = [] if roles.target in counts else [roles.target]
    table, features, questions = cleaned(
        table, features, asked, missing, roles.categories
    )
    ask(questions)
    table = table.with_columns(
        table.column(name)._replace(order=order)
        for name, order in options["order"].items()
    )
    labels, columns = table.column(roles.target), [*map(table.column, roles.features)]
    ask(gap_questions(columns, labels, options["features"]))
    cases = labelled_cases(table, columns, labels, roles.counter)
    _refuse_too_few(cases, table, labels)
    _ask_about_rows(table, roles, cases, options)
    _ask_about_columns(columns, roles, cases, options)

    assert cases.labels
    target = plan_target(cases.labels, options.get("positive"), table.notes)
    y = target.code(cases.labels, table.notes)
    for k, feature in enumerate(features):
        feature = feature._replace(places=[sum(len(f.places) for f in features[:k])])
        is_category = feature.column in roles.categories
        features[k] = _with_levels(feature, table, cases.rows, is_category, y, options)
    ask(_size_questions(features, table, roles, len(cases.rows)))
    numbers = coded(features, table, cases)
    features = [f if f.levels else f.measured(numbers[f.places[0]]) for f in features]
    pairs = plan_interactions(options.get("interact", []), features)
    _check_terms(features, pairs, len(cases.rows))
    id = roles.ids[0] if roles.ids else None
    schema = Schema(
        table.form,
        table.shape,
        [*table.columns],
        given,
        features,
        pairs,
        target,
        roles.counter,
        id,
    )
    data = Dataset.made_by(schema, table, cases, numbers, y)
    for pair in pairs:
        refuse_empty_cells(data.X, pair)
    if id and data.ids_repeat:
        unused = [name for name in roles.ids if name not in roles.features]
        data.notes.append(repeat_note(id, [*dict.fromkeys(options["drop"] + unused)]))
    return data


def _refuse_too_few(cases: Cases, table: Table, labels: Column) -> None:
    assert cases.labels
    if cases.rows_used < len(labels.cells) and len(set(cases.labels.cells)) < 2:
        raise DataError(
            f"{table.notes[-1]}. That leaves fewer than two labels. Fill in those "
            "cells."
        )
    if not cases.rows:
        raise DataError("every count is 0, so there is nothing to fit.")


def _ask_about_rows(table: Table, roles: Roles, cases: Cases, options: Options) -> None:
    """Ask whether each row is one case, with one of two labels."""
    assert cases.labels
    labels, features = table.column(roles.target), [*map(table.column, roles.features)]
    counts = roles.counter.columns(labels.name) if roles.counter else []
    numbers = [column for column in features if is_number(column.cells[0])]
    amounts = [*map(table.column, counts)] or numbers
    everything, used = [*table.columns.values()], [*roles.features, labels.name]
    vouched = options["categorical"]  # merging other levels says nothing of a total
    ask(total_questions(everything, amounts, cases.rows, vouched, used, not counts))
    if "positive" not in options:
        is_chosen = "target" in options
        ask(target_questions(labels, cases.labels, features, is_chosen, not counts))
    if not counts:
        others = [column for column in everything if column.name not in roles.ids]
        ask(count_questions(others, features, labels, roles.named))


def _ask_about_columns(
    columns: list[Column], roles: Roles, cases: Cases, options: Options
) -> None:
    """Ask whether each feature is a number, a category or an ID."""
    if options.get("id") != "" and len(columns) > 1:
        unnamed = [column for column in columns if column.name not in roles.named]
        ask(id_questions(unnamed, roles.has_id))
    questions = []
    for column in (column.only(cases.rows) for column in columns):
        is_category = column.name in roles.categories
        questions += kind_questions(column, is_category, cases.counts)
    ask(questions)


def _with_levels(
    feature: Feature,
    table: Table,
    rows: Sequence[int],
    is_category: bool,
    y: list[int | None],
    options: Options,
) -> Feature:
    """The feature with its levels, their order and its reference, if it has levels."""
    name, notes = feature.column, table.notes
    column = table.column(name).only(rows)
    levels = levels_of(column) if is_category or not holds_numbers(column) else None
    if levels and feature.is_logged:
        raise DataError(
            f"column {quoted(name)} holds categories, so it has no logarithm. Leave it "
            "out of `log=`."
        )
    merged = {}
    if levels and name in options["merge"]:  # of every row, as new rows may have any
        merged = plan_merges(table.column(name), options["merge"][name])
        match = matcher([*merged])
        in_use = {merged[match(level) or level] for level in levels}
        merged = {level: to for level, to in merged.items() if to in in_use}
        levels = [level for level in merged if level in in_use]
    feature = feature._replace(levels=levels, merged=merged)
    if levels and name in options["order"]:
        levels = in_given_order(feature, options["order"][name])
    first = levels[0] if levels else ""
    if name in options["reference"]:
        first = given_reference(feature, options["reference"][name])
    elif levels and len(levels) > 2 and name not in options["order"]:
        first = default_reference(feature, column, y, notes)
    if levels and len(levels) == 1:
        notes.append(f"column {quoted(name)} has only one value, so it gets no weight")
    feature = feature.with_levels(levels, first) if levels else feature
    notes.extend(f"merged {phrase}" for phrase in feature.merges())
    return feature


def _size_questions(
    features: list[Feature], table: Table, roles: Roles, m: int
) -> list[Question]:
    """A question for each category with too many levels, or else for the largest."""
    questions = []
    for feature in (f for f in features if len(f.order) > MAX_LEVELS):
        problem = (
            f"column {quoted(feature.name)} has {len(feature.order):,} different "
            f"values, and the limit for a category is {MAX_LEVELS}."
        )
        answers = leaving_out(table.column(feature.name), roles.has_id)
        questions.append(Question(feature.name, problem, answers))
    problem = _why_too_large(sum(len(feature.places) for feature in features), m)
    if questions or not problem:
        return questions
    widest = max(features, key=lambda feature: len(feature.places))
    if len(widest.places) == 1:
        raise DataError(f"{problem} Use fewer columns, with `features=` or `drop=`.")
    problem += f" Column {quoted(widest.name)} has the most levels."
    return [Question(widest.name, problem, [dropping(widest.name)])]


def _check_terms(features: list[Feature], pairs: list[Interaction], m: int) -> None:
    width = sum(len(feature.places) for feature in features)
    for pair in pairs:
        width += len(pair.a.places) * len(pair.b.places)
        if problem := _why_too_large(width, m):
            remedy = f"Leave {quoted(pair.name)} out of `interact=`, or merge levels."
            raise DataError(f"{problem} {remedy}")
    names = Counter(term.name for term in terms_of(features, pairs))
    if twice := [name for name, count in names.items() if count > 1]:
        raise DataError(
            f"an option makes a second column {listed(twice)}. Leave yours out with "
            "`drop=`, or rename it."
        )


def _why_too_large(width: int, m: int) -> str:
    if width <= MAX_COLUMNS and width * m <= MAX_CELLS:
        return ""
    return (
        f"the coded table would have {width:,} columns and {width * m:,} cells, and "
        f"the limits are {MAX_COLUMNS} and {MAX_CELLS:,}."
    )
