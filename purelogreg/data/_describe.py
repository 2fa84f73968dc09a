"""`describe`: a line for each column, to look at before anything is fitted."""

from __future__ import annotations

from collections import Counter
from statistics import median
from textwrap import wrap
from typing import Any

from ..linalg import Vector
from ..text import WIDTH, DataError, counted, listed, paragraph, preformatted, quoted
from ._cleaning import cleaned
from ._column_kinds import holds_numbers, kind_questions
from ._features import Feature
from ._ids import id_questions, named_ids
from ._levels import levels_of, plan_merges, read_levels
from ._numbers import words_in
from ._options import (
    NAME_CATEGORIES,
    NAME_FEATURES,
    Options,
    named_by,
    normalised,
    resolved,
)
from ._read_csv import read_csv
from ._source import Source, format_in, read_table
from ._table import Column, Table

_MOST_LEVELS, _MOST_VALUES = 12, 7  # of words and of numbers, to show with their counts
_LONGEST_NAME = 24  # a longer one gets a line of its own


class Description:
    """The result of `describe`. Print it to read it."""

    def __init__(self, rows: int, lines: list[list[str]], notes: list[str]) -> None:
        self._rows, self._lines, self._notes = rows, lines, notes

    def __repr__(self) -> str:
        lines = [["column", "taken for", "missing", "values"], *self._lines]
        widths = [
            max(len(x) for x in cells if len(x) <= _LONGEST_NAME)
            for cells in zip(*lines)
        ]
        text = [
            f"{counted(self._rows, 'row')} and {counted(len(self._lines), 'column')}.",
            "",
        ]
        for name, kind, missing, values in lines:
            if len(name) > widths[0]:
                text, name = [*text, name], ""
            start = f"{name:{widths[0]}}  {kind:{widths[1]}}  {missing:>{widths[2]}}  "
            for part in wrap(values, WIDTH - len(start), break_on_hyphens=False) or [
                ""
            ]:
                text.append((start + part).replace("\xa0", " ").rstrip())
                start = " " * len(start)
        notes = [paragraph(f"Note: {note}") for note in self._notes]
        return "\n".join(text + [""] * bool(notes) + notes)

    def _repr_html_(self) -> str:
        return preformatted(repr(self))


def describe(source: Source, **choices: Any) -> Description:
    """What each column is taken for, and what it holds. It takes read_csv's keywords.

    >>> describe("pencil")
    7 rows and 2 columns.
    <BLANKLINE>
    column  taken for  missing  values
    x       numbers          0  0 to 1, median 1: 0 (3), 1 (4)
    y       numbers          0  0 to 1, median 1: 0 (3), 1 (4)
    """
    for keyword in choices.keys() - (read_csv.__kwdefaults__ or {}).keys():
        raise TypeError(f"describe() got an unexpected keyword argument {keyword!r}")
    given = normalised(choices)
    table = read_table(source, format_in(given))
    options = resolved(given, table)
    categories = named_by(NAME_CATEGORIES, options)
    features = [
        Feature(name, [], is_logged=name in options["log"]) for name in table.columns
    ]
    table, features, doubts = cleaned(
        table, features, [], given.get("missing", []), categories
    )
    roles, lines = _roles(table, options), []
    for feature in features:
        column = table.column(feature.column)
        column = column._replace(order=options["order"].get(column.name, column.order))
        filled = column.only([i for i, cell in enumerate(column.cells) if cell])
        kind, values = "empty", ""
        if filled.cells and roles.get(column.name) == "an ID":
            values = counted(len(set(filled.cells)), "different value")
        elif filled.cells:
            kind, values = _contents(feature, filled, table, options, categories)
        if any(question.column == column.name for question in doubts):
            kind = "in doubt"
        missing = f"{len(column.cells) - len(filled.cells):,}"
        lines.append([feature.name, roles.get(column.name, kind), missing, values])
    return Description(len(column.cells), lines, table.notes)


def _roles(table: Table, options: Options) -> dict[str, str]:
    """The role of each column that is no feature."""
    chosen = options["features"]
    roles = {
        name: "left out" for name in table.columns if chosen and name not in chosen
    }
    roles.update(dict.fromkeys(options["drop"], "left out"))
    taken = named_by(NAME_FEATURES, options)
    if options.get("id") != "":
        roles.update({column.name: "an ID" for column in named_ids(table, taken)})
    named = {
        "id": "an ID",
        "target": "the target",
        "count": "counts",
        "trials": "trials",
    }
    for keyword in (keyword for keyword in named if options.get(keyword)):
        roles[table.column(str(options[keyword])).name] = named[keyword]
    return roles


def _contents(
    feature: Feature,
    column: Column,
    table: Table,
    options: Options,
    categories: set[str],
) -> tuple[str, str]:
    """What a column with no missing cells is taken for, and a summary of its values."""
    name = column.name
    is_named = name in named_by(NAME_FEATURES, options)
    is_unclear = bool(kind_questions(column, name in categories))
    is_doubted = is_unclear or (not is_named and id_questions([column], has_id=True))
    if name not in categories and holds_numbers(column) and not is_unclear:
        try:
            (values,) = feature.code(column, table)
        except DataError as error:
            return "in doubt", str(error).partition(": ")[2]
        summary = _numbers([*feature.transformed(values)])
        return "in doubt" if is_doubted else "numbers", summary
    levels = levels_of(column)
    merged = dict(zip(levels, levels))
    if name in options["merge"]:
        merged = plan_merges(column, options["merge"][name])
    counts = Counter(
        merged[level] for level in read_levels(column, levels, table.notes)
    )
    shown = [level for level in levels if level in counts]
    if is_unclear and len(shown) > _MOST_LEVELS:
        odd = [*dict.fromkeys([*words_in(column)[:2], *column.cells[:2]])]
        return "in doubt", f"{len(shown):,} different values, such as {listed(odd)}"
    more = f", and {len(shown) - _MOST_LEVELS:,} more" * (len(shown) > _MOST_LEVELS)
    summary = _tally({quoted(x)[1:-1]: counts[x] for x in shown[:_MOST_LEVELS]}) + more
    return "in doubt" if is_doubted else "levels", summary


def _numbers(values: Vector) -> str:
    counts = Counter(values)
    ordered = sorted(counts)
    summary = f"{ordered[0]:g} to {ordered[-1]:g}, median {median(values):g}"
    if len(ordered) <= _MOST_VALUES:
        return f"{summary}: {_tally({f'{x:g}': counts[x] for x in ordered})}"
    for end, *rest in (ordered, ordered[::-1]):
        is_apart = abs(rest[0] - end) > abs(rest[-1] - rest[0]) / 5
        is_heaped = counts[end] >= 3 * max(counts[x] for x in rest)
        if counts[end] >= 3 and (is_apart or is_heaped):
            summary += (
                f"; a spike of {counted(counts[end], 'row')} at {end:g}, and the next "
                f"value is {rest[0]:g}"
            )
    return summary


def _tally(counts: dict[str, int]) -> str:
    # No line may end at a no-break space, which keeps a level beside its count.
    return ", ".join(f"{level}\xa0({count:,})" for level, count in counts.items())
