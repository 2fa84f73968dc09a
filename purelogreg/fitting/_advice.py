"""Why a fit failed, and what to do about it."""

from __future__ import annotations

from contextlib import contextmanager
from math import inf
from typing import Iterator

from ..data import (
    Dataset,
    redundancy_questions,
    stop_for,
    tiny_group_questions,
    too_few_rows,
    why_redundant,
)
from ..text import DataError, amount_text, counted, listed, quoted
from ._fit import RedundantTerm, Result, can_start
from ._settings import Settings

_PENALTY = "a penalty (`C=1`)"


class FitWarning(UserWarning):
    """The fit did not converge. The message names the cause and the remedy."""


@contextmanager
def advising(data: Dataset, settings: Settings) -> Iterator[None]:
    """Turn a failure of the fit within into a DataError that offers tested cures."""
    try:
        yield
    except RedundantTerm as fault:
        C = _enough_penalty(data, settings)
        is_own_column = data.packed and len(fault.term.factors) == 1
        if is_own_column and (stop := stop_for(redundancy_questions(data, C), data)):
            raise stop from None
        cures = _cures_for_powers(data, settings) + _leaving_out(fault, data)
        how = "add a penalty" if settings.C == inf else "use a stronger penalty"
        cures += [f"{how} (`C={C:g}`)"] if C else []
        cause = why_redundant(fault.term.name, fault.is_constant)
        if fault.weight_count > len(data.X):
            cause = too_few_rows(data, fault.weight_count)
        raise DataError(f"{cause}. {_either(cures)}".strip()) from None
    except DataError as error:
        cures = _cures_for_powers(data, settings)
        if cures and "`degree=`" not in str(error):
            error.args = (f"{error} {_either(cures)}",)
        raise


def refuse_tiny_groups(data: Dataset, settings: Settings) -> None:
    """Stop an unpenalised fit that has a weight for each of many tiny groups."""
    if settings.C == inf and (stop := stop_for(tiny_group_questions(data), data)):
        raise stop


def _cures_for_powers(data: Dataset, settings: Settings) -> list[str]:
    if settings.degree == 1 and not any(pair.is_square for pair in data.interactions):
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
    return [f"leave out {quoted(fault.term.name)}"]


def _enough_penalty(data: Dataset, settings: Settings) -> float | None:
    """A C that is stronger than the fit's own, and with which it could start."""
    stronger = (C for C in (1, 1e-3, 1e-6, 1e-12) if C < settings.C)
    return next((C for C in stronger if can_start(data, settings._replace(C=C))), None)


def _either(cures: list[str]) -> str:
    text = ", or ".join(cures)
    return text and f"{text[0].upper()}{text[1:]}."


def what_is_separated(result: Result) -> str:
    """A clause that names the cause of a separation, and counts its cases."""
    assert result.separation
    names, cases, _ = result.separation
    total = amount_text(sum(result.confusion))
    which = (
        f"all {total}"
        if all(result.separated)
        else f"{amount_text(cases)} of the {total}"
    )
    verb = "predicts" if len(names) == 1 else "between them predict"
    return f"{listed(names, most=12)} {verb} {which} cases perfectly"


def cures_for_separation(result: Result) -> str:
    assert result.separation
    names, table, merges = result.separation.names, result.table, {}
    for feature in table.features:
        levels = feature.levels or []
        pure = [level for level in levels if f"{feature.name}={level}" in names]
        others = [level for level in levels if level not in pure]
        if pure and len(others) > 1:
            merges[feature.column] = [[others[0], *pure]]
    said = []
    if merges:
        example = table.cure("merge", merges)
        said.append(f"Merge such a level with one that is like it, as in {example}.")
    if len(merges) < len(names):
        crossed = [feature for pair in table.interactions for feature in pair]
        alone = [
            f.column for f in table.features if [f.name] == names and f not in crossed
        ]
        can_drop = alone and table.was_read and len(table.features) > 1
        how = f" ({table.cure('drop', alone)})" if can_drop else ""
        said.append(f"If a feature gives the answer away, leave it out{how}.")
    return " ".join([*said, f"Or, for finite weights, add {_PENALTY}."])


def why_not_converged(result: Result) -> str:
    status, solver = result.status, result.settings.solver
    if result.separation:
        return (
            f"the classes are separated: {what_is_separated(result)}. Larger weights "
            "always fit those cases better, so no best weights exist. "
            + cures_for_separation(result)
        )
    if status == "diverged":
        return (
            "gradient descent diverged: its steps overshoot and the loss rises. Use a "
            "smaller learning rate (`learning_rate=`), or leave it at its default."
        )
    stopped = f"not converged after {counted(len(result.losses) - 1, 'iteration')}."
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
