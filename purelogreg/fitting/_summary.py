"""A fit, as a page of text."""

from __future__ import annotations

from math import exp, inf

from ..decision import accuracy
from ..text import labelled, listed, paragraph, significant
from ..uncertainty import confidence_interval
from ._inputs import INTERCEPT
from ._result import Result, baseline

_METHODS = {
    "newton": "Newton's method",
    "gd": "gradient descent on standardised features",
}
_MARGIN = " " * 16


def summary(result: Result) -> str:
    (no, yes), C = result.table.labels, result.settings.C
    tp, fp, fn, tn = counts = result.confusion
    rows = sum(counts)
    commoner, share = baseline(counts)
    penalty = "no penalty" if C == inf else f"a penalty of C = {float(C):g}"
    opening = (
        f"Predicting {result.table.target} = {yes} (against {no}) from {rows:,} rows, "
        f"with {penalty}."
    )
    if result.expansion.scales:
        opening += " Weights are per standard deviation, but for columns of 0s and 1s."
    if result.expansion.idle:
        opening += (
            f" Left out: {listed(result.expansion.idle)}. A column has too few "
            "different values for that power to add anything."
        )
    facts = {
        "Log-likelihood": f"{significant(result.log_likelihood, 5)} "
        f"({significant(result.null_log_likelihood, 5)} with the intercept alone)"
        + ("" if result.aic is None else f"; AIC {significant(result.aic, 5)}"),
        "Iterations": f"{len(result.losses) - 1:,} of "
        f"{_METHODS[result.settings.solver]}: {result.status}",
        "Baseline": f"{share:.1%}, by always answering {result.table.labels[commoner]}",
        "Accuracy": f"{accuracy(counts):.1%} ({tp + tn:,} of these {rows:,} rows)",
    }
    lines = [paragraph(opening), "", *_weights_table(result), ""]
    for name, fact in facts.items():
        lines.append(f"{name:16}{paragraph(fact, _MARGIN).lstrip()}")
    for label, right, wrong in [(yes, tp, fn), (no, tn, fp)]:
        tally = (
            f"where {result.table.target} = {label}: {right:,} right, {wrong:,} wrong"
        )
        lines.append(paragraph(tally, _MARGIN))
    return "\n".join(lines)


def _weights_table(result: Result) -> list[str]:
    names = [INTERCEPT, *result.expansion.names()]
    if result.standard_errors is None or result.p_values is None:
        rows = [["weight", "odds ratio"]]
        rows += [[significant(w_j), _odds_ratio(w_j)] for w_j in result.weights]
        why = "has a penalty" if result.status == "converged" else "did not converge"
        note = f"There are no standard errors and no AIC, because the fit {why}."
        return [*labelled(["", *names], rows), note]
    rows = [["weight", "std err", "z", "p", "odds ratio", "95% interval"]]
    for w_j, se_j, p in zip(result.weights, result.standard_errors, result.p_values):
        test = [f"{w_j / se_j:.2f}", f"{p:.3f}" if p >= 0.001 else "<.001"]
        ratio = [_odds_ratio(w_j), _interval(*confidence_interval(w_j, se_j, 0.95))]
        rows.append([significant(w_j), significant(se_j), *test, *ratio])
    return labelled(["", *names], rows)


def _interval(low: float, high: float) -> str:
    """The odds ratios, with enough digits to tell the two ends apart."""
    for digits in range(4, 9):
        ends = _odds_ratio(low, digits), _odds_ratio(high, digits)
        if ends[0] != ends[1]:
            return " to ".join(ends)
    return f"e^{low:.2g} to e^{high:.2g}"


def _odds_ratio(w_j: float, digits: int = 4) -> str:
    try:
        ratio = exp(w_j)
    except OverflowError:
        return "inf"
    plain = 1e-3 <= ratio < 1e4
    return significant(ratio, digits) if plain else f"{ratio:.{digits - 3}e}"
