"""A fit, as a page of text."""

from __future__ import annotations

from math import inf

from ..data import Dataset
from ..decision import accuracy
from ..effects import odds_ratio
from ..text import (
    amount_text,
    counted,
    labelled,
    listed,
    p_text,
    paragraph,
    ratio_text,
    ratios_text,
    significant,
)
from ..uncertainty import confidence_interval
from ._advice import what_is_separated
from ._arrays import INTERCEPT
from ._fit import Result, baseline

_METHODS = {
    "newton": "Newton's method",
    "gd": "gradient descent on standardised features",
}
_MARGIN = " " * 16


def summary(result: Result) -> str:
    target, (no, yes) = result.table.target, result.table.labels
    tp, fp, fn, tn = counts = result.confusion
    commoner, share = baseline(counts)
    opening = f"Predicting {what_was_fitted(result)}."
    if result.expansion.scales:
        opening += " Weights are per standard deviation, but for columns of 0s and 1s."
    if result.expansion.idle:
        opening += (
            f" Left out: {listed(result.expansion.idle)}. A column has too few "
            "different values for that power to add anything."
        )
    cases = "rows" if sum(counts) == result.rows_used else "cases"
    is_perfect = result.separated and all(result.separated)
    ell = "tends to 0" if is_perfect else significant(result.log_likelihood, 5)
    share_saved = result.pseudo_r_squared
    facts = {
        "Log-likelihood": f"{ell} "
        f"({significant(result.null_log_likelihood, 5)} with the intercept alone)"
        + ("" if result.aic is None else f"; AIC {significant(result.aic, 5)}"),
        "Pseudo-R²": "" if share_saved is None else f"{share_saved:.3f} (McFadden's)",
        "Iterations": f"{len(result.losses) - 1:,} of "
        f"{_METHODS[result.settings.solver]}: {result.status}",
        "Baseline": f"{share:.1%}, by always answering {(no, yes)[commoner]}",
        "Accuracy": f"{accuracy(counts):.1%} ({amount_text(tp + tn)} of these "
        f"{amount_text(sum(counts))} {cases})",
    }
    lines = [paragraph(opening), "", *_weights_table(result)]
    lines += [*map(paragraph, compared_with(result.table)), ""]
    for name, fact in facts.items():
        if fact:
            lines.append(f"{name:16}{paragraph(fact, _MARGIN).lstrip()}")
    for label, right, wrong in [(yes, tp, fn), (no, tn, fp)]:
        tally = f"{amount_text(right)} right, {amount_text(wrong)} wrong"
        lines.append(paragraph(f"where {target} = {label}: {tally}", _MARGIN))
    return "\n".join(lines)


def what_was_fitted(result: Result) -> str:
    (no, yes), C = result.table.labels, result.settings.C
    rows, cases = counted(result.rows_used, "row"), sum(result.confusion)
    if cases != result.rows_used:
        rows += f" that stand for {amount_text(cases)} cases"
    penalty = "no penalty" if C == inf else f"a penalty of C = {float(C):g}"
    if result.settings.class_weight is not None:
        penalty = f"class weights and {penalty}"
    return f"{result.table.target} = {yes} (against {no}) from {rows}, with {penalty}"


def compared_with(table: Dataset) -> list[str]:
    """Sentences that name the reference levels and any merged ones."""
    named = [f"{name}={level}" for name, level in table.references.items()]
    sentence = f"Each level is compared with its reference: {', '.join(named)}."
    return [sentence] * bool(named) + what_was_merged(table)


def what_was_merged(table: Dataset) -> list[str]:
    merges = [phrase for feature in table.features for phrase in feature.merges()]
    return [f"Merged: {'; '.join(merges)}."] if merges else []


def _weights_table(result: Result) -> list[str]:
    names, errors = [INTERCEPT, *result.expansion.names()], result.standard_errors
    entangled = result.expansion.entangled()
    plain = [True] + [not entangled & {*t.factors} for t in result.expansion.terms]
    is_settled = result.status == "converged" or result.separation
    heading = [
        "weight" if is_settled else "stopped at",
        *(["std err", "z", "Wald p"] if errors else []),
    ]
    has_ratios = result.status == "converged"
    if has_ratios:
        heading += ["odds ratio", *(["Wald 95% interval"] if errors else [])]
    rows = [heading]
    for j, (w_j, estimate) in enumerate(zip(result.weights, result.estimates)):
        row = ["-" if estimate is None else significant(estimate)]
        if errors and result.p_values:
            z, p = w_j / errors[j], result.p_values[j]
            row += [significant(errors[j]), f"{z:.2f}", p_text(p)]
        if has_ratios and plain[j]:
            row += _ratio_cells(w_j, errors[j] if errors else None)
        rows.append(row + ["-"] * (len(heading) - len(row)))
    notes = []
    if result.separation:
        notes.append(
            f"A weight shown as - has no best value, because "
            f"{what_is_separated(result)}. There are no odds ratios, no standard "
            "errors and no AIC."
            + " Use explain to see what the other cases show."
            * (not all(result.separated))
        )
    elif not errors:
        lacking = "standard errors" if has_ratios else "odds ratios, no standard errors"
        notes.append(
            f"There are no {lacking} and no AIC, because {result.why_no_errors}."
        )
    if entangled and has_ratios:
        notes.append(
            "A column inside a power or an interaction has no single odds ratio. Use "
            "explain to see what it does."
        )
    return [*labelled(["", *names], rows), *map(paragraph, notes)]


def _ratio_cells(w_j: float, se_j: float | None) -> list[str]:
    if se_j is None:
        return [ratio_text(_odds_ratio(w_j))]
    low, high = confidence_interval(w_j, se_j, 0.95)
    interval = ratios_text(_odds_ratio(low), _odds_ratio(high))
    return [ratio_text(_odds_ratio(w_j)), interval or f"e^{low:.2g} to e^{high:.2g}"]


def _odds_ratio(w_j: float) -> float:
    try:
        return odds_ratio(w_j, 1)
    except OverflowError:
        return inf
