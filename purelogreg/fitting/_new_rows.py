"""Give new rows the columns and labels of the table that a model was fitted to."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..data import Dataset, matcher
from ..linalg import Matrix
from ..text import DataError, counted, listed
from ._arrays import as_labels, as_matrix, column_names, same_rows


class FittedColumns(NamedTuple):
    """The columns and labels that a model was fitted to, for matching new rows."""

    names: list[str]  # of the features
    classes: list[Any]  # the two labels, as y held them
    columns: list[str] | None  # the table's own names, if it had any
    source: Dataset | None  # the table without its rows, if it was a Dataset

    def rows(self, X: Any) -> Matrix:
        given, names = column_names(X), self.columns or self.names
        if isinstance(X, Dataset) and self.source:
            X = X.coded_like(self.source)
        elif given and given != names and set(names) <= set(given):
            order = [given.index(name) for name in names]
            if isinstance(X, Dataset):
                X = [[row[j] for j in order] for row in X.X]
            else:
                X = X[[X.columns[j] for j in order]]
        elif given and self.columns and given != names:
            raise DataError(
                f"X has the columns {listed(given)}, but the model was fitted on "
                f"{listed(names)}. Use the same names"
                + (", or code the rows with data.read_like(X)." if self.source else ".")
            )
        rows = as_matrix(X)
        if len(rows[0]) != len(names):
            raise DataError(
                f"X has {counted(len(rows[0]), 'feature')}, but the model was fitted "
                f"on {len(names)}. Give the same features, with no column of ones."
            )
        return rows

    def labelled(self, like: Dataset, X: Any, y: Any) -> Dataset:
        """New rows and labels as a Dataset, with the columns and labels of `like`."""
        rows = self.rows(X)
        return same_rows(X, like, rows, self.labels(X, y, len(rows)))

    def labels(self, X: Any, y: Any, rows: int) -> list[Any]:
        """Each row's label as 0 or 1, where 1 is the model's positive class."""
        labels, own = as_labels(X, y, rows), isinstance(X, Dataset)
        if own and (y is None or y is X.y) and set(labels) <= {0, 1}:
            if self.source:
                wanted = self.source.labels
            else:  # bare 0s and 1s have no meaning to compare
                wanted = (
                    X.labels if self.classes == [0, 1] else [*map(str, self.classes)]
                )
            one = _place_of_positive(X.labels, wanted)
            return [int(label == one) for label in labels]
        unknown = set(labels) - set(self.classes)
        if unknown:
            raise DataError(
                f"y holds {unknown.pop()!r}, but the model's labels are "
                f"{self.classes}. Use the same labels as in fit."
            )
        return [int(label == self.classes[1]) for label in labels]


def fitted_columns_of(X: Any, table: Dataset, classes: list[Any]) -> FittedColumns:
    """Record the columns and labels of the X that a model is fitted to."""
    source = None
    if isinstance(X, Dataset):
        source = X.with_rows([], [])
        source.labels = table.labels
    return FittedColumns(table.feature_names, classes, column_names(X), source)


def _place_of_positive(found: list[str], wanted: list[str]) -> int:
    """The index, 0 or 1, of the model's positive label among a table's two."""
    if found == wanted:
        return 1
    no, yes = wanted
    names = list(map(matcher(wanted), found))
    against_the_rest = f"not {yes}" in (no, found[0])
    if names == [no, yes] or (names[1] == yes and against_the_rest):
        return 1
    if names == [yes, no]:
        return 0
    raise DataError(
        f"these rows have the labels {listed(found)}, but the model has "
        f"{listed(wanted)}. Read them with data.read_like(...)."
    )
