"""What was decided about a file, so that new rows can be read in the same way."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from ..linalg import Vector
from ..text import DataError, listed, quoted
from ._cells import match_name
from ._cleaning import cleaned
from ._column_kinds import word_questions
from ._counted_rows import Cases, CountColumn, all_cases, labelled_cases
from ._features import Feature
from ._file_layout import Format, Shape
from ._interactions import Interaction, Term, terms_of
from ._labels import Target
from ._missing_codes import column_and_code, is_far
from ._options import Options
from ._questions import ask
from ._source import Source, checked, read_table
from ._table import Column, Table, by_name


class Schema(NamedTuple):
    form: Format
    shape: Shape
    names: list[str]  # of all the file's columns, in order
    options: Options  # as the user gave them
    features: list[Feature]
    interactions: list[Interaction]
    target: Target
    counter: CountColumn | None
    id: str | None

    def terms(self) -> list[Term]:
        return terms_of(self.features, self.interactions)

    def new_table(self, source: Source, layout: Options) -> Table:
        """A table of new rows, with its columns named as they were at first."""
        form = checked(self.form._replace(header=None)._replace(**layout))
        table = read_table(source, form, self.shape)
        if not table.shape.names:
            self._check_positions(table)
        columns = []
        for name, column in table.columns.items():
            old = match_name(name, self.names) or name
            columns.append(
                column if old in table.columns else column._replace(name=old)
            )
        table = table._replace(columns=by_name(columns, table.notes))
        for feature in (f for f in self.features if f.column not in table.columns):
            raise table.lacks(feature.column)
        return table

    def read_more(
        self, table: Table, missing: list[str], keep_unlabelled: bool
    ) -> tuple[Table, Cases, list[Vector]]:
        """Clean new rows. Returns their table, cases and columns of numbers."""
        has_labels = not (self.counter and self.counter.of_trials)
        # A code may be for a column that only the first file has, such as the target.
        either = table.with_columns(Column(name, [], []) for name in self.names)
        table, _, questions = cleaned(
            table._replace(notes=[*table.notes]),
            self.features,
            [self.target.name] * has_labels,
            [column_and_code(entry, either) for entry in missing],
            categories=None,
        )
        ask(questions)
        features = [table.column(feature.column) for feature in self.features]
        lines = features[0].lines
        if lines[-1] - lines[0] >= len(lines):
            table.notes.append("rows are numbered without counting empty lines")
        labels, counter = _filled(table, self.target.name), self.counter
        if counter and not _filled(table, counter.name):
            # A count of 1s says nothing without its trials.
            labels, counter = None if counter.of_trials else labels, None
        if labels and not keep_unlabelled:
            cases = labelled_cases(table, features, labels, counter)
        else:
            cases = all_cases(table, features, labels, counter)
        numbers = [c for c, f in zip(features, self.features) if not f.levels]
        ask(q for column in numbers for q in word_questions(column.only(cases.rows)))
        columns = coded(self.features, table, cases)
        table.notes.extend(self._far_rows(columns, cases))
        return table, cases, columns

    def _far_rows(self, columns: list[Vector], cases: Cases) -> Iterator[str]:
        for feature in self.features:
            if not (span := feature.span):
                continue
            low, high = feature.transformed(span)
            values = columns[feature.places[0]]
            triples = zip(cases.rows, values, feature.transformed(values))
            if far := {i + 1: x for i, x, t in triples if is_far(t, (low, high))}:
                rows = [f"row {row} ({x:g})" for row, x in far.items()]
                more = f" and {len(rows) - 10:,} more" if len(rows) > 10 else ""
                yield (
                    f"{quoted(feature.column)} was fitted from {span[0]:g} to "
                    f"{span[1]:g}, and is far outside that in "
                    f"{', '.join(rows[:10])}{more}. No data show that the curve holds "
                    f"there"
                )

    def _check_positions(self, new: Table) -> None:
        """Refuse a file with no header, unless its columns are in the old places."""
        needed = [feature.column for feature in self.features]
        if any(name not in new.columns for name in needed) and self.shape.names:
            raise DataError(
                "the file needs a header: a first line that names its columns, as in "
                f"the training data. These are in use: {listed(needed, most=30)}."
            )
        optional = {self.target.name, self.counter and self.counter.name}
        absent = self.names[len(new.columns) :]
        if len(new.columns) > len(self.names) or not optional.issuperset(absent):
            raise DataError(
                "with no header, the file needs the columns of the training data, in "
                f"order: {listed(self.names, most=30)}."
            )


def coded(features: list[Feature], table: Table, cases: Cases) -> list[Vector]:
    """The features' columns as numbers, before any logarithm or interaction."""
    columns = []
    for feature in features:
        columns += feature.code(table.column(feature.column).only(cases.rows), table)
    if not columns:
        raise DataError("no column is left that varies. Choose some with `features=`.")
    return columns


def _filled(table: Table, name: str) -> Column | None:
    column = table.columns.get(name)
    return column if column and any(column.cells) else None
