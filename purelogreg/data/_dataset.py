"""A table as numbers, with what they mean and how to code more rows alike."""

from __future__ import annotations

from copy import copy
from typing import Any, NamedTuple, Sequence

from ..linalg import Matrix, transpose
from ..text import DataError, counted, listed, quoted
from ._cells import gaps_in, key
from ._coding import Feature, Target
from ._guess import Format, Shape
from ._source import Source, checked, read_table
from ._table import Column, Table
from ._variables import Variable, plain_variables, recoded


class Coding(NamedTuple):
    form: Format
    shape: Shape
    columns: list[str]  # all of the file's, in order
    features: list[Feature]
    target: Target

    def names(self) -> list[str]:
        return [name for feature in self.features for name in feature.coded_names()]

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
        self.rows_dropped = 0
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

    def with_rows(self, X: Matrix, y: Any) -> Dataset:
        """Other rows, whose columns and labels mean what these do."""
        data = copy(self)
        data.X, data.y, data.rows = X, y, list(range(1, len(X) + 1))
        return data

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
        return transpose(columns)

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
        labels = table.columns.get(key(self.target))
        if labels and len(gaps_in(labels.cells)) == len(lines):
            labels = None
        if labels and not keep_unlabelled:
            columns.append(labels)
        return coded(table, coding, complete_rows(columns, table.notes), labels)


def complete_rows(columns: list[Column], notes: list[str]) -> list[int]:
    """The indices of the rows with no missing cell. A note counts the others."""
    gaps = {column.name: gaps_in(column.cells) for column in columns}
    incomplete = set().union(*gaps.values())
    if incomplete:
        tally = ", ".join(f"{len(i):,} in {quoted(c)}" for c, i in gaps.items() if i)
        dropped = counted(len(incomplete), "row")
        notes.append(f"dropped {dropped} with missing cells: {tally}")
    return [i for i in range(len(columns[0].cells)) if i not in incomplete]


def coded(
    table: Table, coding: Coding, rows: list[int], labels: Column | None
) -> Dataset:
    features, target = coding.features, coding.target
    columns = []
    for feature in features:
        columns += feature.code(table.column(feature.name).only(rows), table)
    if not columns:
        raise DataError("no column is left that varies. Choose some with `features=`.")
    data = Dataset(
        transpose(columns),
        target.code(labels.only(rows), table.notes) if labels else None,
        coding.names(),
        target.name,
        target.labels(),
    )
    data.rows = [i + 1 for i in rows]
    data.rows_dropped = len(table.column(features[0].name).cells) - len(rows)
    data.notes, data._coding = table.notes, coding
    return data


def _check_positions(new: Table, coding: Coding) -> None:
    """With no header, only its place identifies a column."""
    needed = [feature.name for feature in coding.features]
    if any(key(name) not in new.columns for name in needed) and coding.shape.names:
        raise DataError(
            "the file needs a header: a first line that names its columns, as in the "
            f"training data. These are in use: {listed(needed, most=30)}."
        )
    spare = len(coding.columns) - len(new.columns)
    if spare != 0 and (spare, coding.columns[-1]) != (1, coding.target.name):
        raise DataError(
            "with no header, the file needs the columns of the training data, in "
            f"order: {listed(coding.columns, most=30)}."
        )
