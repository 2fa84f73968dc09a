"""Turn lists, tuples, arrays and frames into a Dataset, or say what is wrong."""

from __future__ import annotations

from contextlib import suppress
from itertools import chain
from math import isfinite
from typing import Any, Iterable, Mapping

from ..data import MAX_CELLS, Dataset
from ..linalg import Matrix
from ..text import DataError, counted, listed, quoted

INTERCEPT = "(intercept)"


def as_dataset(X: Any, y: Any = None, names: Any = None) -> tuple[Dataset, list[Any]]:
    """Check rows and labels, and return them as a Dataset with their two classes."""
    for name, kind in X.dtypes.items() if hasattr(X, "iloc") and X.ndim == 2 else []:
        if str(kind) == "category" and not set(kind.categories) <= {0, 1}:
            raise DataError(
                f"column {quoted(name)} holds categories, which need a weight each. "
                f"Use read_csv(frame), or pandas.get_dummies(X, columns=[{name!r}], "
                "drop_first=True)."
            )
    rows = as_matrix(X)
    names = _as_names(column_names(X) if names is None else names, len(rows[0]))
    labels = as_labels(X, y, len(rows))
    classes = _two_classes(labels)
    ones = [int(label == classes[1]) for label in labels]
    if isinstance(X, Dataset):
        data = same_rows(X, X, rows, ones)
        data.feature_names = names
        data.packed = X.packed if data.was_read else None
    else:
        data = Dataset(rows, ones, names)
    if not (isinstance(X, Dataset) and (y is None or y is X.y) and classes == [0, 1]):
        data.target = str(getattr(y, "name", None) or (column_names(y) or ["y"])[0])
        data.labels = list(map(str, classes))
    return data, classes


def same_rows(given: Any, like: Dataset, X: Matrix, y: Any) -> Dataset:
    """A dataset of X and y, with the counts, row numbers and IDs of `given`."""
    data = like.with_rows(X, y)
    if isinstance(given, Dataset):
        data.counts = given.counts
        if len(given.rows) == len(X):
            data.rows, data.rows_used = given.rows, given.rows_used
            data.id, data.ids = given.id, given.ids
    return data


def check_indexes(**given: Any) -> None:
    """Stop if pandas arguments have different indexes, so pairing is ambiguous."""
    indexed = [(name, each) for name, each in given.items() if hasattr(each, "iloc")]
    for (first, ours), (name, theirs) in zip(indexed, indexed[1:]):
        if len(ours) == len(theirs) and not ours.index.equals(theirs.index):
            raise DataError(
                f"{first} and {name} have different indexes. Pass "
                f"{name}.loc[{first}.index] to pair them by index, or "
                f"{name}.to_numpy() to pair them by position."
            )


def column_names(X: Any) -> list[str] | None:
    names = getattr(X, "feature_names" if isinstance(X, Dataset) else "columns", None)
    return None if names is None else [str(name) for name in names]


def as_labels(X: Any, y: Any, rows: int) -> list[Any]:
    labels = as_list(X.y if y is None and isinstance(X, Dataset) else y)
    if labels is None or len(labels) != rows:
        found = "is missing or not a list" if labels is None else f"has {len(labels)}"
        raise DataError(
            f"X has {counted(rows, 'row')}, so y needs as many labels, but it {found}."
        )
    if all(isinstance(label, list) and len(label) == 1 for label in labels):
        labels = [label for (label,) in labels]  # y was one column wide
    for i, label in enumerate(labels if set(map(type, labels)) != {int} else []):
        if not _is_label(label):
            raise DataError(
                f"y[{i}] is {label!r}, which is not a label. Make y a flat list of "
                "numbers or words, and drop the rows whose label is missing."
            )
    check_indexes(X=X, y=y)
    return labels


def as_list(values: Any) -> list[Any] | None:
    """A list, array or Series as a list, or None if it is no ordered collection."""
    if hasattr(values, "to_numpy"):  # pandas
        values = values.to_numpy()
    if hasattr(values, "__array__") and not isinstance(values, Iterable):
        values = values.__array__()
    if hasattr(values, "tolist"):  # NumPy, which would turn dates into nanoseconds
        values = values.astype(str).tolist() if _is_time(values) else values.tolist()
    unordered = isinstance(values, (str, bytes, set, Mapping))
    return list(values) if isinstance(values, Iterable) and not unordered else None


def _is_time(value: Any) -> bool:
    return getattr(getattr(value, "dtype", None), "kind", "") in ("m", "M")


def _dense(sparse: Any) -> Any:
    m, n = sparse.shape[0], sparse.shape[-1]
    if max(m, n) * n > MAX_CELLS:  # the Hessian is n × n
        raise DataError(
            f"a sparse X of {m:,} rows and {n:,} columns needs more than the limit of "
            f"{MAX_CELLS:,} cells once its zeros are written out. Use fewer columns."
        )
    return sparse.toarray()


def as_matrix(X: Any) -> Matrix:
    if hasattr(X, "toarray"):
        X = _dense(X)
    rows = as_list(X.X if isinstance(X, Dataset) else X)
    if not rows:
        raise DataError("X must be a list of one or more rows, such as [[1.5], [2.0]].")
    if _is_matrix(rows):  # the usual case, found quickly
        return rows
    matrix: Matrix = []
    for i, given in enumerate(rows):
        row = given if isinstance(given, list) else as_list(given)
        if not row:
            raise DataError(
                f"X[{i}] is {given!r}, but each row must be a list of one or more "
                "features. For a single feature, write [[x] for x in X]."
            )
        if matrix and len(row) != len(matrix[0]):
            raise DataError(
                f"X[{i}] has {counted(len(row), 'value')}, but X[0] has "
                f"{len(matrix[0])}. Give every row the same features."
            )
        numbers = finite_numbers(row)
        if not numbers:
            j = next(j for j, cell in enumerate(row) if not finite_numbers([cell]))
            names = column_names(X)
            place = f", in column {quoted(names[j])}," if names else ""
            raise DataError(
                f"X[{i}][{j}]{place} is {row[j]!r}, which is not a finite number. "
                "Convert text with float() and a date to days or years, drop or fill "
                "in missing values, and code categories as columns of 0 and 1."
            )
        matrix.append(numbers)
    return matrix


def _is_matrix(rows: list[Any]) -> bool:
    if set(map(type, rows)) != {list} or len(set(map(len, rows))) > 1:
        return False
    are_floats = set(map(type, chain.from_iterable(rows))) == {float}
    return are_floats and isfinite(sum(map(sum, rows)))


def finite_numbers(row: list[Any]) -> list[float] | None:
    try:
        if any(_is_time(cell) for cell in row if not isinstance(cell, (int, float))):
            return None
        # Unlike float, isfinite refuses text, which could be read in several ways.
        return list(map(float, row)) if all(map(isfinite, row)) else None
    except (TypeError, ValueError, OverflowError):
        return None


def _is_label(value: Any) -> bool:
    try:
        hash(value)
        return value is not None and bool(value == value)  # NaN is unequal to itself
    except TypeError:
        return False


def _two_classes(labels: list[Any]) -> list[Any]:
    classes = sorted(set(labels), key=str)
    with suppress(TypeError):  # a number and a word have no order of their own
        classes = sorted(classes)
    if len(classes) != 2:
        remedy = (
            "Add rows with the other label."
            if len(classes) == 1
            else "To set one against the rest, use [label == chosen for label in y]."
        )
        raise DataError(
            f"y must hold exactly two classes, but it has {len(classes)}: "
            f"{listed(classes)}. {remedy}"
        )
    return classes


def _as_names(given: Any, count: int) -> list[str]:
    if given is None:
        return [f"x{j + 1}" for j in range(count)]
    names = [str(name) for name in as_list(given) or []]
    if len(names) != count or len({INTERCEPT, *names}) != count + 1:
        raise DataError(
            f"the features need a list of {counted(count, 'name')}, all different and "
            f"none of them {INTERCEPT}, but they have {given!r}."
        )
    return names
