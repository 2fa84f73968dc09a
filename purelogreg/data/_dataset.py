"""A table as numbers, with what they mean and how to code more rows alike."""

from __future__ import annotations

from copy import copy
from typing import Any, NamedTuple, Sequence

from ..linalg import Matrix, Vector, transpose
from ..text import DataError, listed
from ._cases import Cases, Tally, all_cases, labelled_cases
from ._cells import gaps_in, key
from ._coding import Feature, Target
from ._guess import Format, Shape
from ._interactions import Crossing, with_products
from ._source import Source, checked, read_table
from ._table import MAX_CELLS, Column, Table
from ._variables import Variable, plain_variables, recoded


class Coding(NamedTuple):
    form: Format
    shape: Shape
    columns: list[str]  # all of the file's, in order
    features: list[Feature]
    target: Target
    tally: Tally | None
    crossings: list[Crossing]

    def names(self) -> list[str]:
        own = [name for feature in self.features for name in feature.coded_names()]
        pairs = [pair for crossing in self.crossings for pair in crossing.factors()]
        return own + [f"{own[j]}:{own[k]}" for j, k in pairs]

    def variables(self) -> list[Variable]:
        variables, start = [], 0
        for feature in self.features:
            end = start + len(feature.coded_names())
            levels = None if feature.levels is None else list(feature.levels.values())
            variables.append(Variable(feature.name, levels, list(range(start, end))))
            start = end
        return variables


class Dataset:
    """Rows `X` with no column of ones, labels `y` as 0 and 1, and their names."""

    def __init__(
        self,
        X: Matrix,
        y: Any,
        feature_names: list[str],
        target: str = "y",
        labels: Sequence[str] = ("0", "1"),
    ) -> None:
        self.X, self.y, self.feature_names = X, y, feature_names
        self.target, self.labels = target, list(labels)
        self.rows = list(range(1, len(X) + 1))
        self.rows_used, self.rows_dropped = len(X), 0
        self.counts: Vector | None = None
        self.notes: list[str] = []
        self._coding: Coding | None = None

    def __repr__(self) -> str:
        return f"<Dataset of {len(self.X)} rows, with features {self.feature_names}>"

    @property
    def was_read(self) -> bool:
        """Did read_csv make these columns, and has nobody renamed them since?"""
        return bool(self._coding and self._coding.names() == self.feature_names)

    @property
    def variables(self) -> list[Variable]:
        if self._coding and self.was_read:
            return self._coding.variables()
        return plain_variables(self.feature_names)

    @property
    def crossings(self) -> list[Crossing]:
        """The interactions, whose columns follow those of the variables."""
        return self._coding.crossings if self._coding and self.was_read else []

    @property
    def references(self) -> dict[str, str]:
        """For each category, the level that the others are compared with."""
        return {v.name: v.levels[0] for v in self.variables if v.levels and v.columns}

    @property
    def observations(self) -> float:
        return len(self.X) if self.counts is None else sum(self.counts)

    def with_rows(self, X: Matrix, y: Any, counts: Vector | None = None) -> Dataset:
        """Other rows, whose columns and labels mean what these do."""
        data = copy(self)
        data.X, data.y, data.counts = X, y, counts
        data.rows, data.rows_used = list(range(1, len(X) + 1)), len(X)
        return data

    def written_out(self) -> Dataset:
        """Each row as many times as it counts."""
        if self.counts is None:
            return self
        if any(c_i % 1 for c_i in self.counts):
            raise DataError("these rows cannot be copied, as a count is not whole.")
        if self.observations * len(self.feature_names) > MAX_CELLS:
            raise DataError(
                f"this needs a row for each of the {self.observations:,.0f} cases, and "
                f"that would pass the limit of {MAX_CELLS:,} cells. Divide the counts "
                "down to a sample."
            )
        copies = [i for i, c_i in enumerate(self.counts) for _ in range(int(c_i))]
        return self.with_rows([self.X[i] for i in copies], [self.y[i] for i in copies])

    def coded_like(self, other: Dataset) -> Matrix:
        """These rows, in the columns of a table that was read separately."""
        if (self.variables, self.feature_names) == (
            other.variables,
            other.feature_names,
        ):
            return self.X
        own = {key(variable.name): variable for variable in self.variables}
        named = dict(zip(self.feature_names, transpose(self.X)))
        columns = []
        for wanted in other.variables:
            found = own.get(key(wanted.name))
            names = [other.feature_names[j] for j in wanted.columns]
            if found and found.levels and wanted.levels:
                columns += recoded(self.X, found, wanted)
            elif named.keys() >= set(names):
                columns += [named[name] for name in names]
            else:
                raise DataError(
                    f"these rows have the columns {listed(self.feature_names)}, but "
                    f"the model was fitted on {listed(other.feature_names)}. Use the "
                    "same names, or read them with data.read_like(...)."
                )
        return with_products(transpose(columns), other.crossings)

    def read_like(
        self, source: Source, *, keep_unlabelled: bool = False, **options: Any
    ) -> Dataset:
        """New rows, with this table's columns and categories.

        The options are `delimiter`, `decimal`, `header` and `encoding`. All but
        `header` start as they were given for this table.
        """
        coding = self._coding
        if coding is None:
            raise DataError("read_like needs a table from read_csv or load_dataset.")
        form = checked(coding.form._replace(header=None)._replace(**options))
        table = read_table(source, form, coding.shape)
        if not table.shape.names:
            _check_positions(table, coding)
        columns = [table.column(feature.name) for feature in coding.features]
        lines = columns[0].lines
        if lines[-1] - lines[0] >= len(lines):
            table.notes.append("rows are numbered without counting empty lines")
        labels, tally = _filled(table, self.target), coding.tally
        if tally and not _filled(table, tally.name):
            # A count of 1s says nothing without its trials.
            labels, tally = None if tally.of_trials else labels, None
        if labels and not keep_unlabelled:
            return coded(table, coding, labelled_cases(table, columns, labels, tally))
        return coded(table, coding, all_cases(table, columns, labels, tally))


def coded(table: Table, coding: Coding, cases: Cases) -> Dataset:
    features, target = coding.features, coding.target
    columns = []
    for feature in features:
        columns += feature.code(table.column(feature.name).only(cases.rows), table)
    if not columns:
        raise DataError("no column is left that varies. Choose some with `features=`.")
    data = Dataset(
        with_products(transpose(columns), coding.crossings),
        target.code(cases.labels, table.notes) if cases.labels else None,
        coding.names(),
        target.name,
        target.labels(),
    )
    data.counts = None if cases.counts is None else [*cases.counts]
    data.rows, data.rows_used = [i + 1 for i in cases.rows], cases.rows_used
    data.rows_dropped = len(table.column(features[0].name).cells) - cases.rows_used
    data.notes, data._coding = table.notes, coding
    return data


def _filled(table: Table, name: str) -> Column | None:
    column = table.columns.get(key(name))
    return column if column and len(gaps_in(column.cells)) < len(column.cells) else None


def _check_positions(new: Table, coding: Coding) -> None:
    """With no header, only its place identifies a column."""
    needed = [feature.name for feature in coding.features]
    if any(key(name) not in new.columns for name in needed) and coding.shape.names:
        raise DataError(
            "the file needs a header: a first line that names its columns, as in the "
            f"training data. These are in use: {listed(needed, most=30)}."
        )
    optional = {coding.target.name, coding.tally and coding.tally.name}
    absent = coding.columns[len(new.columns) :]
    if len(new.columns) > len(coding.columns) or not optional.issuperset(absent):
        raise DataError(
            "with no header, the file needs the columns of the training data, in "
            f"order: {listed(coding.columns, most=30)}."
        )
