"""`describe`: a line for each column, to look at before anything is fitted."""

from __future__ import annotations

import re
from collections import Counter
from statistics import median
from textwrap import wrap
from typing import Any, Sequence

from ..text import WIDTH, DataError, counted, paragraph, preformatted, quoted
from ._cleaning import cleaned
from ._column_kinds import holds_numbers, kind_questions
from ._features import Feature
from ._ids import id_questions, named_ids
from ._interactions import plan_interactions
from ._levels import levels_of, plan_merges, read_levels
from ._missing_codes import column_and_code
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
_SPIKE_ROWS = 3  # a spike has so many rows, and is apart or so many times as common
_SPIKE_GAP = 1 / 5  # of the other values' range, for it to be apart
_ROLES = {"id": "an ID", "target": "the target", "count": "counts", "trials": "trials"}
_LATER_SENTENCES = re.compile(r"\. (If|Name|Correct) .*")  # they give the cures


class Description:
    """The result of `describe`. Print it to read it."""

    def __init__(self, size: str, lines: list[list[str]], notes: list[str]) -> None:
        self._size, self._lines, self.notes = size, lines, notes

    def __repr__(self) -> str:
        notes = "\n".join(paragraph(f"Note: {note}") for note in self.notes)
        return f"{self.table()}\n\n{notes}".rstrip()

    def table(self) -> str:
        lines = [["column", "taken for", "missing", "values"], *self._lines]
        widths = [
            max(len(x) for x in cells if len(x) <= _LONGEST_NAME)
            for cells in zip(*lines)
        ]
        text = [self._size, ""]
        for name, kind, missing, values in lines:
            if len(name) > widths[0]:
                text, name = [*text, name], ""
            start = f"{name:{widths[0]}}  {kind:{widths[1]}}  {missing:>{widths[2]}}  "
            parts = wrap(values, WIDTH - len(start), break_on_hyphens=False)
            for part in parts or [""]:
                text.append((start + part).replace("\xa0", " ").rstrip())
                start = " " * len(start)
        return "\n".join(text)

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
    missing = [column_and_code(entry, table) for entry in given.get("missing", [])]
    table, features, doubts = cleaned(table, features, [], missing, categories)
    roles, lines = _roles(table, options), []
    for feature in features:
        column = table.column(feature.column)
        column = column._replace(order=options["order"].get(column.name, column.order))
        filled = column.only([i for i, cell in enumerate(column.cells) if cell])
        kind, values = "empty", ""
        if filled.cells and roles.get(column.name) == "an ID":
            values = counted(len(set(filled.cells)), "different value")
        elif filled.cells:
            kind, values, problems = _contents(feature, filled, table, options)
            problems += [q.problem for q in doubts if q.column == column.name]
            for problem in problems[:1] if column.name not in roles else []:
                reason = problem.split(f"{quoted(column.name)}: ", 1)[-1]
                kind = "in doubt"
                values += ". " + _LATER_SENTENCES.sub(".", reason)
        gaps = f"{len(column.cells) - len(filled.cells):,}"
        lines.append([feature.name, roles.get(column.name, kind), gaps, values])
    pairs = plan_interactions(given.get("interact", []), features)
    lines += [[pair.name, "a product", "", ""] for pair in pairs]
    size = (
        f"{counted(len(column.cells), 'row')} and {counted(len(features), 'column')}."
    )
    return Description(size, lines, table.notes)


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
    for keyword in filter(options.get, _ROLES):
        roles[table.column(str(options[keyword])).name] = _ROLES[keyword]
    return roles


def _contents(
    feature: Feature, column: Column, table: Table, options: Options
) -> tuple[str, str, list[str]]:
    """A column's kind, a summary of its filled cells, and any reasons for doubt."""
    name, different = column.name, counted(len(set(column.cells)), "different value")
    is_category = name in named_by(NAME_CATEGORIES, options)
    problems = [question.problem for question in kind_questions(column, is_category)]
    is_numeric = holds_numbers(column) and not (is_category or problems)
    if name not in named_by(NAME_FEATURES, options):
        problems += [question.problem for question in id_questions([column], True)]
    if is_numeric:
        try:
            (values,) = feature.code(column, table)
        except DataError as error:
            return "numbers", different, [str(error)]
        return "numbers", _numbers(feature.transformed(values)), problems
    levels = levels_of(column)
    problems += ["Levels have no logarithm."] * feature.is_logged
    if problems and len(levels) > _MOST_LEVELS:
        return "levels", different, problems
    merged = plan_merges(column, options["merge"].get(name, []))
    counts = Counter(merged[x] for x in read_levels(column, levels, table.notes))
    shown = [level for level in levels if level in counts]
    more = f", and {len(shown) - _MOST_LEVELS:,} more" * (len(shown) > _MOST_LEVELS)
    tally = _tally([(quoted(x)[1:-1], counts[x]) for x in shown[:_MOST_LEVELS]])
    return "levels", tally + more, problems


def _numbers(values: Sequence[float]) -> str:
    counts = Counter(values)
    ordered = sorted(counts)
    least, middle, greatest = map(_text, (ordered[0], median(values), ordered[-1]))
    summary = f"{least} to {greatest}, median {middle}"
    if len(ordered) <= _MOST_VALUES:
        return f"{summary}: {_tally([(_text(x), counts[x]) for x in ordered])}"
    for end, *rest in (ordered, ordered[::-1]):
        is_apart = abs(rest[0] - end) > _SPIKE_GAP * abs(rest[-1] - rest[0])
        is_heaped = counts[end] >= _SPIKE_ROWS * max(counts[x] for x in rest)
        if counts[end] >= _SPIKE_ROWS and (is_apart or is_heaped):
            summary += (
                f"; a spike of {counted(counts[end], 'row')} at {_text(end)}, and the "
                f"next value is {_text(rest[0])}"
            )
    return summary


def _text(x: float) -> str:
    return f"{x:.0f}" if 1e5 <= abs(x) < 1e15 else f"{x:g}"


def _tally(counts: list[tuple[str, int]]) -> str:
    # No line may end at a no-break space, which keeps a level beside its count.
    return ", ".join(f"{level}\xa0({count:,})" for level, count in counts)
