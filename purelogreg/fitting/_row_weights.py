"""How much each row counts: a table's counts, sample_weight and class_weight."""

from __future__ import annotations

from typing import Any, Mapping

from ..counts import rebalance
from ..data import Dataset
from ..decision import Confusion, confusion
from ..linalg import Vector, triples
from ..text import DataError, counted, quoted
from ._arrays import as_list, finite_numbers
from ._settings import Settings


def weighted(data: Dataset, sample_weight: Any = None) -> Dataset:
    """The table with checked counts, and without the rows that count for nothing."""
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
    kept = [i for i, c_i in enumerate(counts) if c_i > 0]
    X, y = [data.X[i] for i in kept], [data.y[i] for i in kept]
    result = data.with_rows(X, y, [counts[i] for i in kept])
    result.rows, result.rows_used = [data.rows[i] for i in kept], data.rows_used
    return result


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
    """A dictionary's keys as 0 and 1. They may be the classes, or their names."""
    if not isinstance(class_weight, Mapping):
        return class_weight
    found = {0: 1.0, 1: 1.0}
    for label, factor in class_weight.items():
        if label not in [*classes, *labels]:
            raise DataError(
                f"class_weight has {label!r}, which is not one of {classes}."
            )
        found[(classes if label in classes else labels).index(label)] = factor
    return found


def fitted_counts(data: Dataset, settings: Settings) -> Vector | None:
    """What each row's loss is multiplied by, or None if each counts once."""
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
        return rebalance(data.y, counts)
    return [c_i * settings.class_weight[y_i] for y_i, c_i in zip(data.y, counts)]


def why_made_up(data: Dataset, settings: Settings) -> str:
    """Why the rows' weights count no real cases, or "" if they do."""
    if settings.class_weight is not None:
        return "class weights are made-up counts"
    if not all(c_i % 1 == 0 for c_i in data.counts or []):
        return "row weights that are not whole numbers count no real cases"
    return ""


def each_count(data: Dataset) -> Vector:
    return data.counts or [1] * len(data.X)


def outcomes(y: Vector, said: Vector, counts: Vector | None) -> Confusion:
    """Step 12's table, with each row entered as often as it counts."""
    if counts is None:
        return confusion(y, said)
    totals: list[Any] = [0, 0, 0, 0]
    for y_i, said_i, c_i in triples(y, said, counts):
        place = confusion([y_i], [said_i]).index(1)
        totals[place] += int(c_i) if c_i % 1 == 0 else c_i
    return Confusion(*totals)
