"""Why a fit failed, and what to do about it."""

from __future__ import annotations

from contextlib import contextmanager
from math import inf
from typing import Iterator

from ..data import Dataset
from ..text import DataError, counted, cure, quoted
from ._fit import RedundantTerm, can_start
from ._row_weights import each_count
from ._settings import Settings

_PENALTY = "a penalty (`C=1`)"
_MANY_GROUPS, _TINY_GROUP = 10, 5


class FitWarning(UserWarning):
    """The fit did not converge. The message names the cause and the remedy."""


@contextmanager
def advising(data: Dataset, settings: Settings) -> Iterator[None]:
    """Turn a failure of the fit within into a DataError that offers tested cures."""
    try:
        yield
    except RedundantTerm as fault:
        cures = _cures_for_powers(data, settings) + _leaving_out(fault, data)
        cures += _penalty(data, settings)
        raise DataError(f"{_cause(fault, data)}. {_either(cures)}".strip()) from None
    except DataError as error:
        cures = _cures_for_powers(data, settings)
        if cures and "`degree=`" not in str(error):
            error.args = (f"{error} {_either(cures)}",)
        raise


def refuse_tiny_groups(data: Dataset, settings: Settings) -> None:
    """Stop an unpenalised fit that has a weight for each of many tiny groups."""
    for feature in data.features if settings.C == inf else []:
        if len(feature.places) + 1 < _MANY_GROUPS:
            continue
        sizes = [0.0] * (len(feature.places) + 1)
        for x_i, c_i in zip(data.X, each_count(data)):
            sizes[feature.level_in(x_i)] += c_i
        if 2 * sum(size for size in sizes if size <= _TINY_GROUP) > sum(sizes):
            raise DataError(
                f"column {quoted(feature.name)} has {len(sizes)} levels, and most "
                f"cases are in a level of {_TINY_GROUP} or fewer. A weight for each "
                "would inflate the other odds ratios. Matched sets need conditional "
                'logistic regression: see "Matched pairs" in moving-on.md. To predict '
                f"and not to explain, add {_PENALTY}."
            )


def _cause(fault: RedundantTerm, data: Dataset) -> str:
    name = quoted(fault.term.name)
    if fault.weight_count > len(data.X):
        rows = counted(len(data.X), "row")
        return f"{rows} cannot determine {fault.weight_count} weights"
    if fault.is_constant:
        return (
            f"column {name} has the same value in every row, so it only repeats the "
            "intercept"
        )
    return (
        f"column {name} is redundant: to within rounding it is a weighted sum of the "
        "columns before it, so its own weight cannot be told from theirs"
    )


def _cures_for_powers(data: Dataset, settings: Settings) -> list[str]:
    if settings.degree == 1:
        return []
    cures = []
    if can_start(data, settings._replace(standardize=True)):
        cures.append("standardise first (`standardize=True`)")
    for degree in range(min(settings.degree - 1, 5), 0, -1):
        if can_start(data, settings._replace(degree=degree)):
            return [*cures, f"use a lower degree (`degree={degree}`)"]
    return cures


def _leaving_out(fault: RedundantTerm, data: Dataset) -> list[str]:
    """Advice on which column or interaction to drop, to cure a redundant term."""
    for pair in data.interactions:
        if fault.term in pair.terms():
            return [f"leave {quoted(pair.name)} out of `interact=`"]
    if len(fault.term.factors) > 1 or len(data.features) == 1:
        return []
    if fault.weight_count > len(data.X):
        return ["use fewer columns"]
    (feature,) = [v for v in data.features if fault.term.factors[0] in v.places]
    name = quoted(feature.name)
    how = f" ({cure('drop', [feature.name])})" if data.was_read else ""
    crossed = any(feature in pair for pair in data.interactions)
    return [f"leave out {name}{how}" + " and its interactions" * crossed]


def _penalty(data: Dataset, settings: Settings) -> list[str]:
    how = "add a penalty" if settings.C == inf else "use a stronger penalty"
    for C in (1, 1e-3, 1e-6, 1e-12):
        if C < settings.C and can_start(data, settings._replace(C=C)):
            return [f"{how} (`C={C:g}`)"]
    return []


def _either(cures: list[str]) -> str:
    text = ", or ".join(cures)
    return text and f"{text[0].upper()}{text[1:]}."


def why_not_converged(status: str, solver: str, iterations: int | None = None) -> str:
    if status == "separated":
        return (
            "the classes are separated: a boundary splits them with no row on the "
            "wrong side, though some may lie on it. Larger weights for that boundary "
            "always fit better, so no best weights exist. Those found are only where "
            "the solver stopped. If a feature gives the answer away, leave it out. "
            f"If it is one level, explain gives the other columns' figures. Or, for "
            f"finite weights, add {_PENALTY}."
        )
    if status == "diverged":
        return (
            "gradient descent diverged: its steps overshoot and the loss rises. Use a "
            "smaller learning rate (`learning_rate=`), or leave it at its default."
        )
    done = "its iterations" if iterations is None else counted(iterations, "iteration")
    stopped = f"not converged after {done}."
    if solver == "gd":
        return (
            f"{stopped} Allow more (`max_iter=`), raise a small learning rate, or "
            'use `solver="newton"`.'
        )
    return (
        f"{stopped} If that is the limit, raise it (`max_iter=`). Otherwise the loss "
        "is too flat for floating point: drop near-duplicate columns, or use a "
        "penalty that is not tiny (`C=1`)."
    )
