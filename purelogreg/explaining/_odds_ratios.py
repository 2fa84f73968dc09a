"""Odds ratios with their intervals: adjusted, alone, and within a partner's levels."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate, product
from math import exp, log, prod
from numbers import Real
from typing import Any, Callable, Mapping, NamedTuple

from ..categories import indicators
from ..data import Dataset, Feature, matcher
from ..effects import odds_ratio
from ..fitting import Result, each_count, separated_rows
from ..linalg import Vector, dot
from ..text import DataError, listed, quoted
from ._profile_likelihood import ProfileLikelihood


class Ratio(NamedTuple):
    """An odds ratio and its interval. None is infinite, or does not exist."""

    odds_ratio: float | None = None
    interval: list[float | None] | None = None


class ExplainedFit(NamedTuple):
    """A fit with its rows and its profile likelihood, from which every figure comes."""

    data: Dataset
    result: Result
    profile: ProfileLikelihood
    per: dict[str, float]
    has_intervals: bool
    on_ratio: Callable[[], None]  # called before each odds ratio, to show progress

    def change(self, feature: Feature, j: int) -> float:
        """The user's change in column j, converted to the units of the fit."""
        scales = self.result.expansion.scales
        return self.per.get(feature.name, 1) / (scales[1][j] if scales else 1)

    def ratio(self, profile: ProfileLikelihood, a: Vector) -> Ratio:
        """The odds ratio of the contrast a, with its interval."""
        self.on_ratio()
        value = _exp(dot(a, profile.w)) if profile.is_finite(a) else None
        ends = [*map(_exp, profile.interval(a))] if self.has_intervals else None
        return Ratio(value or None, ends)


def _exp(log_odds: float) -> float | None:
    return odds_ratio(log_odds, 1) if log_odds < 709 else None


def levels_in(feature: Feature, data: Dataset) -> list[str] | None:
    """A category's levels, or "0" and "1" for a 0/1 column, or else None."""
    if (
        feature.levels
        or feature.is_logged
        or any(x_i[feature.places[0]] not in (0, 1) for x_i in data.X)
    ):
        return feature.levels
    return ["0", "1"]


def changes_per(per: Mapping[str, Any] | None, data: Dataset) -> dict[str, float]:
    """Check the option `per`, and return its changes by the features' own names."""
    if not isinstance(per or {}, Mapping):
        raise DataError('per takes a dictionary, such as {"weight": 10}.')
    features = {f.name: f for f in data.features}
    logged = {n: f for f in data.features if f.is_logged for n in (f.name, f.column)}
    changes = {feature.name: log(2) for feature in logged.values()}
    for given, change in (per or {}).items():
        name = matcher([*{**features, **logged}])(str(given))
        if name is None:
            raise DataError(
                f"`per=` names {quoted(given)}, which is not a feature. The features "
                f"are {listed(features, most=30)}."
            )
        if name in logged:
            raise DataError(
                f"{quoted(logged[name].name)} is a logarithm, so its effects are for a "
                "doubling. Leave it out of `per=`."
            )
        if levels_in(features[name], data):
            raise DataError(
                f"`per=` is for numbers, and {quoted(name)} has levels, which are "
                "compared with their reference."
            )
        if not (isinstance(change, Real) and 1e-100 < abs(float(change)) < 1e100):
            raise DataError(
                f"`per=` needs a number other than 0 for {quoted(name)}, not "
                f"{change!r}."
            )
        changes[name] = float(change)
    return changes


def alone(fit: ExplainedFit, feature: Feature) -> list[Ratio]:
    """The crude odds ratio of each of a feature's columns, fitted with no others."""
    part = fit.profile.problem.only(feature.places)
    zeros = [0.0] * (len(feature.places) + 1)
    # A column alone can separate rows only if all the columns together do.
    separated = fit.profile.separated
    separated = separated_rows(part) if any(separated) else separated
    profile = ProfileLikelihood.at_minimum(part, zeros, separated)
    return [
        fit.ratio(profile, [fit.change(feature, j) * u for u in profile.unit(k)])
        for k, j in enumerate(feature.places, 1)
    ]


def adjusted(fit: ExplainedFit, feature: Feature, j: int) -> dict[str, Ratio]:
    """Column j's adjusted odds ratios, by the setting of its interaction partners.

    With no partner, the one key is "". A column that is squared by an interaction is
    its own partner. One inside any other power has no ratio.
    """
    terms, ratios = fit.result.expansion.terms, {}
    if any(j in term.factors and term not in fit.data.terms for term in terms):
        return {}
    partners = _partners(feature, fit.data)
    for settings in product(*(_settings(fit, partner).items() for partner in partners)):
        row = {k: x for _, cells in settings for k, x in cells.items()}
        before, after = (
            {j: 0.0, **row},
            {**row, j: row.get(j, 0) + fit.change(feature, j)},
        )
        a = [
            prod(after[k] for k in t.factors) - prod(before[k] for k in t.factors)
            if j in t.factors
            else 0
            for t in terms
        ]
        ratios[", ".join(name for name, _ in settings)] = fit.ratio(
            fit.profile, [0, *a]
        )
    return ratios


def count_of_ratios(fit: ExplainedFit) -> int:
    """An upper bound on how many odds ratios, crude and adjusted, will be computed."""
    total = 0
    for feature in fit.data.features:
        partners = _partners(feature, fit.data)
        settings = prod(len(_settings(fit, partner)) for partner in partners)
        total += len(feature.places) * (1 + settings)
    return total


def _partners(feature: Feature, data: Dataset) -> list[Feature]:
    pairs = [pair for pair in data.interactions if feature in pair]
    return [b if a == feature else a for a, b in pairs]


def _settings(fit: ExplainedFit, partner: Feature) -> dict[str, dict[int, float]]:
    """The levels or quartiles of an interaction partner, with its columns' values."""
    levels = levels_in(partner, fit.data)
    if levels:
        order = list(partner.order or levels)
        rows = zip(order, indicators(order, levels))
        return {f"{partner.name}={at}": dict(zip(partner.places, x)) for at, x in rows}
    (j,), scales = partner.places, fit.result.expansion.scales
    mean, deviation = (scales[0][j], scales[1][j]) if scales else (0, 1)
    values = _quartiles([x_i[j] for x_i in fit.data.X], each_count(fit.data))
    return {
        f"{partner.column}={value_text(partner, x)}": {j: (x - mean) / deviation}
        for x in values
    }


def value_text(feature: Feature, x: float) -> str:
    """A value of a numeric feature, in the units of the user's file."""
    return f"{float(f'{exp(x):.6g}') if feature.is_logged else x:.12g}"


def _quartiles(values: Vector, c: Vector) -> Vector:
    """The three quartiles of values that have counts, as R and NumPy define them."""
    rows = sorted(zip(values, c))
    passed = list(accumulate(c_i for _, c_i in rows))
    is_whole = all(c_i % 1 == 0 for c_i in c)

    def at(place: float) -> float:
        return rows[min(bisect_right(passed, place), len(rows) - 1)][0]

    if not is_whole:  # then there is no table to write out
        return [at(passed[-1] * k / 4) for k in (1, 2, 3)]
    places = [divmod((passed[-1] - 1) * k / 4, 1) for k in (1, 2, 3)]
    return [at(i) + part * (at(i + 1) - at(i)) for i, part in places]
