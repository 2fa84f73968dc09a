"""Average effects: change one column in every row, and watch the mean probability."""

from __future__ import annotations

from math import frexp, isfinite, ldexp
from typing import NamedTuple

from ..categories import indicators
from ..data import Feature
from ..fitting import each_count
from ..linalg import Matrix, Vector, dot, pairs, transpose
from ..probability import probability
from ..uncertainty import score_standard_error
from ._odds_ratios import ExplainedFit, levels_in

_NUDGE = 2**-16  # the step of a numerical slope, as a share of the column's spread


class AverageEffect(NamedTuple):
    size: float | None = None
    standard_error: float | None = None


def average_effects(
    fit: ExplainedFit, feature: Feature, V: Matrix | None
) -> list[AverageEffect]:
    """The average marginal effect of each of a feature's columns, with its error."""
    table, levels = _Counterfactual(fit, feature, V), levels_in(feature, fit.data)
    if levels:
        reference, *others = (
            table.outcome([cells] * len(fit.data.X))
            for cells in indicators(levels, levels)
        )
        return [table.difference(other, reference, 1) for other in others]
    values, h = [x_i[feature.places[0]] for x_i in fit.data.X], table.nudge()
    above, below = (table.outcome([[x + step] for x in values]) for step in (h, -h))
    return [table.difference(above, below, 2 * h / fit.per.get(feature.name, 1))]


class _Counterfactual:
    """Predicts the table's rows again, with one feature set to other values."""

    def __init__(self, fit: ExplainedFit, feature: Feature, V: Matrix | None) -> None:
        self.columns, self.data, self.V = feature.places, fit.data, V
        self.result, self.problem, self.w = (
            fit.result,
            fit.profile.problem,
            fit.profile.w,
        )
        expansion = fit.result.expansion
        self.places = expansion.places_of(feature)
        self.moving = expansion._replace(
            terms=[expansion.terms[k] for k in self.places]
        )

    def nudge(self) -> float:
        scales = self.result.expansion.scales
        spread = self.problem.extents[self.places[0]].spread or 1
        spread *= scales[1][self.columns[0]] if scales else 1
        # A power of 2, so that x ± h is seldom rounded.
        return ldexp(_NUDGE, frexp(spread)[1])

    def outcome(self, cells: list[Vector]) -> Vector:
        """The mean probability with the feature set to these cells, and its slopes."""
        start, end = self.columns[0], self.columns[-1] + 1
        changed = [x[:start] + new + x[end:] for x, new in pairs(self.data.X, cells)]
        X, centres = [list(x_i) for x_i in self.problem.X], self.result.centres
        for x_i, moved in pairs(X, self.moving.apply(changed)):
            for place, x in zip(self.places, moved):
                x_i[place + 1] = x - centres[place]
        return _mean_and_slopes(self.w, X, each_count(self.data))

    def difference(self, after: Vector, before: Vector, gap: float) -> AverageEffect:
        effect, *g = [(a - b) / gap for a, b in pairs(after, before)]
        error = score_standard_error(self.V, g) if self.V else None
        return AverageEffect(effect if isfinite(effect) else None, error)


def _mean_and_slopes(w: Vector, X: Matrix, c: Vector) -> Vector:
    """The mean predicted probability, followed by its slope along each weight.

    Step 20 finds those slopes numerically, which takes two passes for each weight.
    """
    p = [probability(w, x_i) for x_i in X]
    slopes = [c_i * p_i * (1 - p_i) for c_i, p_i in pairs(c, p)]
    totals = [dot(c, p), *(dot(slopes, column) for column in transpose(X))]
    return [total / sum(c) for total in totals]
