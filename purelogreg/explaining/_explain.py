"""`explain`: what a fitted model says about each of the user's own columns."""

from __future__ import annotations

from itertools import count
from math import exp, isclose, sqrt
from typing import Any, Callable, Mapping

from ..data import Dataset, Feature
from ..fitting import (
    LogisticRegression,
    Progress,
    as_fitted,
    each_count,
    ignore_progress,
    problem_for,
    result_of,
    weighted_as_fitted,
    what_is_separated,
    why_no_errors,
)
from ..linalg import Matrix, SingularMatrixError, Vector, dot
from ..residuals import variance_inflation
from ..text import DataError
from ..uncertainty import likelihood_ratio_test
from ._average_effects import AverageEffect, average_effects
from ._findings import ChiSquare, Effect, Findings, Line
from ._odds_ratios import (
    ExplainedFit,
    Ratio,
    adjusted,
    alone,
    changes_per,
    count_of_ratios,
    levels_in,
    value_text,
)
from ._profile_likelihood import ProfileLikelihood
from ._result import Explanation
from ._row_checks import influential_rows, residual_bins

_MOST_RATIOS = 1000  # each interval takes several fits


def explain(
    model: LogisticRegression,
    data: Any,
    y: Any = None,
    *,
    per: Mapping[str, float] | None = None,
    on_progress: Progress = ignore_progress,
) -> Explanation:
    """Each feature's odds ratio and average effect, with tests and checks of the fit.

    `data` is the Dataset that the model was fitted to, or its rows, with labels y.
    `per` gives a number's effects for a change of other than 1.
    """
    fit = _explained_fit(model, data, y, per)
    why_no_ratios = _why_no_ratios(fit)
    if not why_no_ratios:
        fit = fit._replace(on_ratio=_ratio_counter(count_of_ratios(fit), on_progress))
    is_tested = fit.has_intervals and not why_no_ratios
    V = fit.profile.covariance() if is_tested else None
    lines, effects, inflation = [], {}, _inflation(fit, V)
    for feature in (feature for feature in fit.data.features if feature.places):
        own = _described(fit.data, feature)
        averages = [AverageEffect()] * len(feature.places)
        if not why_no_ratios:
            own, averages = _with_ratios(fit, feature, own), _averages(fit, feature, V)
        for j, line, average in zip(feature.places, own[-len(averages) :], averages):
            effects[str(line.name)] = _effect(
                line, average, inflation[j] if inflation else None
            )
        by_level = {line.level: line for line in own}
        lines += [by_level[level] for level in feature.order] or own

    chi_squares = _chi_squares(fit, on_progress) if is_tested else None
    tests = {
        name: likelihood_ratio_test(0, test["statistic"] / 2, test["df"])
        for name, test in (chi_squares or {}).items()
    }
    on_progress("checking the rows")
    return Explanation(
        Findings(
            fit.result._replace(table=fit.data.with_rows([], [])),
            fit.per,
            lines,
            why_no_ratios,
            why_no_errors(fit.data, fit.result.settings),
            _one_outcome(fit, lines),
            effects,
            chi_squares,
            tests or None,
            influential_rows(fit, V) if V else None,
            residual_bins(fit),
        )
    )


def _explained_fit(
    model: LogisticRegression, X: Any, y: Any, per: Mapping[str, float] | None
) -> ExplainedFit:
    result = result_of(model)
    data = weighted_as_fitted(model, as_fitted(model, X, y))
    changes, w = changes_per(per, data), result.centred_weights
    problem = problem_for(data, result.expansion, result.settings, result.centres)
    ell = problem.log_likelihood(w)
    if not isclose(ell, result.log_likelihood, rel_tol=1e-9, abs_tol=1e-9):
        raise DataError(
            "explain needs the rows that the model was fitted to, and these are "
            "others. To judge a model on new rows, use evaluate."
        )
    separated = result.separated or [False] * len(data.X)
    if result.status in ("converged", "separated") and not all(separated):
        profile = ProfileLikelihood.at_minimum(problem, w, separated)
    else:
        profile = ProfileLikelihood(problem, w, separated)
    has_intervals = not why_no_errors(data, result.settings)
    return ExplainedFit(data, result, profile, changes, has_intervals, lambda: None)


def _ratio_counter(total: int, on_progress: Progress) -> Callable[[], None]:
    """A function that reports each odds ratio in turn. Refuses too many of them."""
    if total > _MOST_RATIOS:
        raise DataError(
            f"this model has {total:,} odds ratios, since each interaction multiplies "
            f"those of its parts, and the limit is {_MOST_RATIOS:,}. Leave some pairs "
            "out of `interact=`."
        )
    numbers = count(1)
    return lambda: on_progress(f"odds ratio {next(numbers):,} of {total:,}")


def _why_no_ratios(fit: ExplainedFit) -> str:
    if fit.result.status not in ("converged", "separated"):
        return "the fit did not converge"
    if all(fit.profile.separated):
        return (
            f"the whole table is separated: {what_is_separated(fit.result)}, so no "
            "best weights exist"
        )
    return ""


def _described(data: Dataset, feature: Feature) -> list[Line]:
    """The feature's lines of the table, with counts of cases but no ratios yet."""
    levels, c = levels_in(feature, data), each_count(data)
    if levels:
        cases = [[0.0, 0.0] for _ in levels]
        for x_i, y_i, c_i in zip(data.X, data.y, c):
            cases[feature.level_in(x_i)][y_i] += c_i
        names = [None, *(data.feature_names[j] for j in feature.places)]
        rows = zip(levels, names, cases)
        return [
            Line(feature.name, level, name, (n[0], n[1]), []) for level, name, n in rows
        ]
    values, totals, spreads = [x_i[feature.places[0]] for x_i in data.X], [], []
    amounts = [exp(x) for x in values] if feature.is_logged else values
    for label in (0, 1):
        own = [c_i if y_i == label else 0 for y_i, c_i in zip(data.y, c)]
        n, mean = sum(own), dot(own, amounts) / sum(own)
        squares = dot(own, [(x - mean) ** 2 for x in amounts])
        totals.append(n)
        spreads.append((mean, sqrt(squares / (n - 1)) if n > 1 else None))
    by_value = (
        {x: [0.0, 0.0] for x in sorted(set(values))} if len(set(values)) == 2 else {}
    )
    for x, y_i, c_i in zip(values, data.y, c) if by_value else []:
        by_value[x][y_i] += c_i
    line = Line(feature.name, None, feature.name, (totals[0], totals[1]), spreads)
    shown = {value_text(feature, x): cases for x, cases in by_value.items()}
    return [line._replace(cases_by_value=shown, is_logged=feature.is_logged)]


def _with_ratios(fit: ExplainedFit, feature: Feature, lines: list[Line]) -> list[Line]:
    references, others = lines[: -len(feature.places)], lines[-len(feature.places) :]
    for line, j, crude in zip(others, feature.places, alone(fit, feature)):
        within = adjusted(fit, feature, j)
        ratio = within.pop("", Ratio())
        references.append(
            line._replace(alone=crude, adjusted=ratio, within=within or None)
        )
    return references


def _averages(
    fit: ExplainedFit, feature: Feature, V: Matrix | None
) -> list[AverageEffect]:
    """The feature's average effects, without any that rest on an infinite weight."""
    terms, profile, averages = fit.result.expansion.terms, fit.profile, []
    for j, (effect, error) in zip(feature.places, average_effects(fit, feature, V)):
        places = [k for k, term in enumerate(terms, 1) if j in term.factors]
        if not all(profile.is_finite(profile.unit(k)) for k in places):
            is_a_jump = levels_in(feature, fit.data) and len(places) == 1
            effect, error = effect if is_a_jump else None, None
        averages.append(AverageEffect(effect, error))
    return averages


def _effect(line: Line, average: AverageEffect, inflation: float | None) -> Effect:
    within = {at: dict(ratio._asdict()) for at, ratio in (line.within or {}).items()}
    return Effect(
        odds_ratio=line.adjusted.odds_ratio,
        interval=line.adjusted.interval,
        odds_ratio_alone=line.alone.odds_ratio,
        interval_alone=line.alone.interval,
        within=within or None,
        average_effect=average.size,
        average_effect_se=average.standard_error,
        variance_inflation=inflation,
    )


def _chi_squares(fit: ExplainedFit, on_progress: Progress) -> dict[str, ChiSquare]:
    """The likelihood-ratio statistic for dropping each feature or interaction."""
    data, expansion, tests = fit.data, fit.result.expansion, {}
    crossed = [pair for pair in data.interactions if not pair.is_square]
    groups = {
        feature.name: expansion.places_of(feature)
        for feature in data.features
        if feature.places and not any(feature in pair for pair in crossed)
    }
    for pair in data.interactions:
        if pair.terms():
            groups[pair.name] = [expansion.terms.index(term) for term in pair.terms()]
    for k, (name, places) in enumerate(groups.items(), 1):
        on_progress(f"test {k} of {len(groups)}")
        rise = fit.profile.rise_without([place + 1 for place in places])
        tests[name] = ChiSquare(statistic=2 * rise, df=len(places))
    return tests


def _inflation(fit: ExplainedFit, V: Matrix | None) -> Vector | None:
    try:
        return variance_inflation(V) if V and not any(fit.profile.separated) else None
    except SingularMatrixError:
        return None


def _one_outcome(fit: ExplainedFit, lines: list[Line]) -> list[str]:
    """The names of levels, or pairs of levels, whose cases all have one label."""
    data = fit.data
    names = [
        f"{n.feature}={n.level}"
        for n in lines
        if n.level and 0 in n.cases and any(n.cases)
    ]
    for a, b in data.interactions:
        a_levels, b_levels = levels_in(a, data), levels_in(b, data)
        labels: dict[tuple[str, str], set[int]] = {}
        for x_i, y_i in zip(data.X, data.y):
            if a_levels and b_levels:
                cell = a_levels[a.level_in(x_i)], b_levels[b.level_in(x_i)]
                labels.setdefault(
                    (f"{a.name}={cell[0]}", f"{b.name}={cell[1]}"), set()
                ).add(y_i)
        names += [
            " and ".join(cell)
            for cell in sorted(labels)
            if len(labels[cell]) == 1 and not set(cell) & set(names)
        ]
    return names
