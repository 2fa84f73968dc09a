"""What was decided about a file, so that new rows can be read in the same way."""

from __future__ import annotations

from typing import Any, Iterable, Iterator, Mapping, NamedTuple

from ..linalg import Vector
from ..text import DataError, listed, quoted
from ._cells import key
from ._counted_rows import Cases, CountColumn, all_cases, labelled_cases
from ._features import Feature
from ._file_layout import Format, Shape
from ._interactions import Interaction, Term, terms_of
from ._labels import Target
from ._missing_codes import blanked, is_far, missing_codes
from ._numbers import without_signs
from ._source import Source, checked, read_table
from ._table import Column, Table
from ._tick_boxes import with_blanks_filled


class Schema(NamedTuple):
    form: Format
    shape: Shape
    names: list[str]  # of all the file's columns, in order
    missing: list[str] | None  # the codes that the user gave
    features: list[Feature]
    interactions: list[Interaction]
    target: Target
    counter: CountColumn | None
    id: str | None

    def terms(self) -> list[Term]:
        return terms_of(self.features, self.interactions)

    def columns(self, table: Table, cases: Cases) -> list[Vector]:
        """The features' columns of X, as numbers, before any interaction."""
        columns = []
        for feature in self.features:
            columns += feature.code(table.column(feature.name).only(cases.rows), table)
        if not columns:
            raise DataError(
                "no column is left that varies. Choose some with `features=`."
            )
        return columns

    def read_more(
        self, source: Source, keep_unlabelled: bool, missing: Any = None, **options: Any
    ) -> tuple[Table, Cases, list[Vector]]:
        """Read and clean new rows. Returns their table, cases and columns of X."""
        form = checked(self.form._replace(header=None)._replace(**options))
        table = read_table(source, form, self.shape)
        if not table.shape.names:
            self._check_positions(table)
        given = self.missing if missing is None else as_codes(missing, table)
        own = {table.column(feature.name).name: feature for feature in self.features}
        label = table.columns.get(key(self.target.name))
        has_label = label and not (self.counter and self.counter.of_trials)
        asked = [*own, label.name] if label and has_label else [*own]
        spans = {name: feature.span for name, feature in own.items() if feature.span}
        codes = missing_codes(table, given, asked, spans)
        table = with_blanks_filled(table, {n: f.unticked for n, f in own.items()})
        table = blanked(table, codes, given)
        table = without_signs(table, {name: f.sign for name, f in own.items()})
        features = [table.column(feature.name) for feature in self.features]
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
        columns = self.columns(table, cases)
        table.notes.extend(self._far_rows(columns, cases))
        return table, cases, columns

    def _far_rows(self, columns: list[Vector], cases: Cases) -> Iterator[str]:
        for feature in self.features:
            span = feature.span
            values = zip(cases.rows, columns[feature.places[0]]) if span else []
            far = {i + 1: x for i, x in values if span and is_far(x, span)}
            if span and far:
                rows = [f"row {row} ({x:g})" for row, x in far.items()]
                more = f" and {len(rows) - 10:,} more" if len(rows) > 10 else ""
                yield (
                    f"{quoted(feature.name)} was fitted from {span[0]:g} to "
                    f"{span[1]:g}, and is far outside that in "
                    f"{', '.join(rows[:10])}{more}. No data show that the curve holds "
                    f"there"
                )

    def _check_positions(self, new: Table) -> None:
        """Refuse a file with no header, unless its columns are in the old places."""
        needed = [feature.name for feature in self.features]
        if any(key(name) not in new.columns for name in needed) and self.shape.names:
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


def as_names(given: Iterable[object] | str | float | None) -> list[str]:
    """An option's value as a list of text, whether it has one entry or several."""
    if isinstance(given, (str, int, float)):
        return [str(given)]
    return [] if given is None else [str(name) for name in given]


def as_codes(missing: Any, table: Table) -> list[str] | None:
    """The option `missing` as a list. Stops if it names a column that is absent."""
    if isinstance(missing, Mapping):
        raise DataError('missing takes a list, such as ["smoke=9", "school=99"].')
    entries = [entry.strip() for entry in as_names(missing)]
    for entry in entries:
        if "=" in entry:
            table.column(entry.rpartition("=")[0])
    return None if missing is None else entries


def _filled(table: Table, name: str) -> Column | None:
    column = table.columns.get(key(name))
    return column if column and any(column.cells) else None
