"""How much each row counts: a table's counts, sample_weight and class_weight."""

from __future__ import annotations

from copy import copy
from math import inf, sqrt
from typing import Any, Mapping

from ..data import Dataset, matcher
from ..decision import Confusion, confusion
from ..features import column_scales
from ..linalg import Matrix, Vector, dot, pairs, transpose, triples
from ..text import DataError, counted, listed, quoted
from ._arrays import as_list, finite_numbers
from ._settings import Settings


def weighted(data: Dataset, sample_weight: Any = None) -> Dataset:
    """The dataset with any sample_weight as its counts, less rows that count 0."""
    counts = None if data.counts is None else _checked(data.counts, "counts", data)
    if sample_weight is not None:
        given = _checked(sample_weight, "sample_weight", data)
        if counts not in (None, given):
            raise DataError(
                "this dataset has counts of its own, so sample_weight is ambiguous. "
                "Pass data.X and data.y, with the weights that you mean."
            )
        counts = given
    if counts is None:
        return data
    data = copy(data)
    data.counts = counts
    return data.only([i for i, c_i in enumerate(counts) if c_i > 0])


def _checked(given: Any, name: str, data: Dataset) -> Vector:
    entries = as_list(given)
    if entries is None or len(entries) != len(data.X):
        raise DataError(
            f"X has {counted(len(data.X), 'row')}, so {name} must be a list of as many "
            "numbers."
        )
    numbers = finite_numbers(entries)
    if not numbers or min(numbers) < 0:
        i = next(
            i for i, c in enumerate(entries) if (finite_numbers([c]) or [-1])[0] < 0
        )
        raise DataError(
            f"{name}[{i}] is {entries[i]!r}, but it must be a finite number, 0 or more."
        )
    if not any(numbers):
        raise DataError(f"every weight in {name} is zero, so there is nothing to use.")
    if not 1e-100 < sum(numbers) < 1e100:
        raise DataError(f"{name} adds up to {sum(numbers):g}. Rescale it towards 1.")
    return numbers


def by_label(class_weight: Any, classes: list[Any], labels: list[str]) -> Any:
    """Convert a class_weight dictionary's keys from the user's labels to 0 and 1."""
    if not isinstance(class_weight, Mapping):
        return class_weight
    match, found = matcher(labels), {0: 1.0, 1: 1.0}
    # A dataset's 0 and 1 are keys too, unless they could be taken for its labels.
    are_words = not any(label.lstrip("-")[:1].isdigit() for label in labels)
    for key, factor in class_weight.items():
        label = match(str(key))
        if label is not None:
            found[labels.index(label)] = factor
        elif key in classes and (are_words or labels == [*map(str, classes)]):
            found[classes.index(key)] = factor
        else:
            raise DataError(
                f"class_weight has {key!r}, but the labels are {listed(labels)}."
            )
    return found


def fitted_counts(data: Dataset, settings: Settings) -> Vector | None:
    """Each row's count times its class weight, or None if every row counts once."""
    for y, label in enumerate(data.labels if data.counts else []):
        if y not in data.y:
            raise DataError(
                f"every row with the label {quoted(label)} has a weight of zero, and a "
                "fit needs both classes."
            )
    if settings.class_weight is None:
        return data.counts
    counts = each_count(data)
    if settings.class_weight == "balanced":
        return _rebalanced(data.y, counts)
    return [c_i * settings.class_weight[y_i] for y_i, c_i in zip(data.y, counts)]


def _rebalanced(y: Vector, c: Vector) -> Vector:
    """Rescale the counts so that each label has half of the total."""
    totals = [dot(c, [1 - y_i for y_i in y]), dot(c, y)]
    return [c_i / totals[int(y_i)] * sum(totals) / 2 for y_i, c_i in pairs(y, c)]


def scales_of(X: Matrix, c: Vector | None) -> tuple[Vector, Vector]:
    """The mean and standard deviation of each column, weighted by any counts."""
    if c is None:
        return column_scales(X)
    means, deviations = [], []
    for column in transpose(X):
        mean = dot(c, column) / sum(c)
        variance = dot(c, [(x - mean) ** 2 for x in column]) / sum(c)
        means.append(mean)
        deviations.append(1.0 if min(column) == max(column) else sqrt(variance))
    return means, deviations


def why_no_errors(data: Dataset, settings: Settings) -> str:
    """Why this fit cannot have standard errors, or "" if it can."""
    if settings.C < inf:
        return "the fit has a penalty"
    if data.ids_repeat:
        return f"rows that share their {quoted(data.id)} are not independent"
    if settings.class_weight is not None:
        return "class weights are made-up counts"
    if not all(c_i % 1 == 0 for c_i in data.counts or []):
        return "row weights that are not whole numbers count no real cases"
    return ""


def each_count(data: Dataset) -> Vector:
    return data.counts or [1] * len(data.X)


def outcomes(y: Vector, said: Vector, counts: Vector | None) -> Confusion:
    """The confusion matrix, with each row entered as often as it counts."""
    if counts is None:
        return confusion(y, said)
    totals: list[Any] = [0, 0, 0, 0]
    for y_i, said_i, c_i in triples(y, said, counts):
        place = confusion([y_i], [said_i]).index(1)
        totals[place] += int(c_i) if c_i % 1 == 0 else c_i
    return Confusion(*totals)
