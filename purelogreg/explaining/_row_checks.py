"""Step 21's checks on the rows of a fit, whatever their counts."""

from __future__ import annotations

from collections import defaultdict
from heapq import nlargest
from math import isqrt, log
from typing import NamedTuple, TypedDict

from ..fitting import each_count
from ..linalg import Matrix, Vector, triples
from ..probability import probability
from ..residuals import bin_standard_error, binned_residuals
from ..uncertainty import likelihood_ratio_test, score_standard_error
from ._odds_ratios import ExplainedFit

_MOST_BINS = 20
_LEAST_PROBABILITY = 1e-16  # 1 − p rounds to 0 below this, and 0 has no log


class InfluentialRow(TypedDict, total=False):
    row: int
    id: str | None  # only if the table has IDs
    cooks_distance: float


class Bin(NamedTuple):
    probability: float
    residual: float  # the mean of y − p
    cases: float

    @property
    def expected_range(self) -> float:
        """Two standard errors of the bin's mean residual."""
        return 2 * bin_standard_error(min(self.probability, 1), self.cases)

    @property
    def p_value(self) -> float:
        """How often chance would miss by so much, by a likelihood-ratio test.

        A count of standard errors overstates the surprise in a bin with few 1s or 0s.
        """
        p, share = self.probability, self.probability + self.residual
        gain = 0.0
        for seen, expected in [(share, p), (1 - share, 1 - p)]:
            if seen > 0:
                gain += (
                    self.cases * seen * log(seen / max(expected, _LEAST_PROBABILITY))
                )
        return likelihood_ratio_test(0, gain, extra_weights=1)


def influential_rows(fit: ExplainedFit, V: Matrix) -> list[InfluentialRow]:
    data, profile = fit.data, fit.profile
    # A row of trials holds both labels, and its more surprising one speaks for it.
    distance: dict[int, float] = defaultdict(float)
    for row, x_i, y_i, sure in zip(
        data.rows, profile.problem.X, data.y, profile.separated
    ):
        if not sure:
            distance[row] = max(distance[row], _cooks_distance(profile.w, V, x_i, y_i))
    ids = {row: InfluentialRow(id=name) for row, name in zip(data.rows, data.ids or [])}
    return [
        {"row": row, **ids.get(row, {}), "cooks_distance": distance[row]}
        for row in nlargest(5, distance, key=distance.__getitem__)
    ]


def _cooks_distance(w: Vector, V: Matrix, x_i: Vector, y_i: float) -> float:
    """Cook's distance for one row, in a form in which no residual can overflow."""
    p_i, variance = probability(w, x_i), score_standard_error(V, x_i) ** 2
    h_i = p_i * (1 - p_i) * variance
    return (y_i - p_i) ** 2 * variance / (len(w) * (1 - h_i) ** 2)


def residual_bins(fit: ExplainedFit) -> list[Bin]:
    """The mean residual in bins of predicted probability.

    Rows with equal probabilities share a bin, so the order of the file has no effect.
    """
    data, profile = fit.data, fit.profile
    cases: dict[float, float] = defaultdict(float)
    residuals: dict[float, float] = defaultdict(float)
    for x_i, y_i, c_i in triples(profile.problem.X, data.y, each_count(data)):
        p_i = probability(profile.w, x_i)
        cases[p_i] += c_i
        residuals[p_i] += c_i * (y_i - p_i)
    p, bins = list(cases), min(max(isqrt(int(data.observations)), 2), _MOST_BINS)
    totals = [p_i * cases[p_i] for p_i in p], [*residuals.values()], [*cases.values()]
    means = [binned_residuals(p, column, bins) for column in totals]
    return [
        Bin(p_total / count, residual / count, round(count * size, 6) or count * size)
        for (_, p_total, size), (_, residual, _), (_, count, _) in zip(*means)
    ]
