"""The table as the solvers see it. Only this file calls the steps that sum over it.

Each column is moved so that its centre is 0. That changes only the intercept, and it
keeps the Hessian accurate for values such as years and timestamps. The median is the
centre because one huge outlier would drag the mean away from all the other rows.
"""

from __future__ import annotations

from bisect import bisect_left
from copy import copy
from itertools import accumulate, compress
from math import exp
from operator import mul
from statistics import fmean, median_low
from typing import NamedTuple, Sequence

from ..counts import (
    weighted_cross_entropy,
    weighted_gradient,
)
from ..likelihood import log_likelihood
from ..linalg import Matrix, Vector, dot, pairs
from ..margin import margin_gradient, margin_loss, to_signs
from ..penalty import l2_gradient, l2_penalty, penalized_total_gradient
from ..probability import logit
from ..text import DataError, quoted
from ..uncertainty import null_log_likelihood
from ._expansion import check_scale

_FURTHEST_CELL = 1e11  # in typical deviations; beyond it, rounding hides the other rows
_ROWS_TO_JUDGE, _MOSTLY = 1000, 0.6  # a column is sparse if that share of those is 0


class Extent(NamedTuple):
    """The centre of a column's values, and how far they spread from it."""

    centre: float
    spread: float  # their typical distance from the centre; 0 if they are all alike
    reach: float  # their largest distance from it


class Problem:
    c: Vector | None = None  # each row's count, if it has one

    def __init__(self, X: Matrix, y: Vector, lam: float, extents: list[Extent]) -> None:
        self.X = X  # centred, with the column of ones
        self.y, self.s, self.lam, self.extents = y, to_signs(y), lam, extents
        self.size: float = len(X)

    @property
    def centres(self) -> Vector:
        return [extent.centre for extent in self.extents]

    def loss(self, w: Vector) -> float:
        """The mean loss with its penalty, R/m."""
        return self._mean_loss(w) + l2_penalty(w, self.lam) / self.size

    def gradient(self, w: Vector) -> Vector:
        return penalized_total_gradient(w, self.X, self.y, self.lam)

    def careful_gradient(self, w: Vector) -> Vector:
        """The gradient from the ±1 form, which keeps its digits at large scores.

        Past t = 37, σ(t) − 1 rounds to 0, so the usual form can vanish too soon.
        """
        return self._with_penalty(margin_gradient(w, self.X, self.s), w)

    def hessian(self, w: Vector) -> Matrix:
        H = _total_hessian(w, self.X, self.c)
        for j in range(1, len(w)):
            H[j][j] += 2 * self.lam
        return H

    def log_likelihood(self, w: Vector) -> float:
        return log_likelihood(w, self.X, self.y)

    def null_log_likelihood(self) -> float:
        # ℓ is linear in the labels, so one row with their mean stands for them all.
        return self.size * null_log_likelihood([fmean(self.y)])

    def only(self, features: list[int]) -> Problem:
        """The problem with just the intercept and these features, counted from 0."""
        part, places = copy(self), [0] + [j + 1 for j in features]
        part.X = [[x_i[j] for j in places] for x_i in self.X]
        part.extents = [self.extents[j] for j in features]
        return part

    def sample(self, k: int) -> Problem:
        """The problem on every k-th row, with its penalty scaled down to match."""
        parts = self.X[::k], self.y[::k], self.lam / k, self.extents
        return (
            Problem(*parts) if self.c is None else CountedProblem(*parts, self.c[::k])
        )

    def furthest_move(self, w: Vector, v: Vector) -> float:
        """An upper bound on how much any row's score differs between w and v."""
        reaches = [1.0] + [extent.reach for extent in self.extents]
        return dot([abs(w_j - v_j) for w_j, v_j in pairs(w, v)], reaches)

    def _mean_loss(self, w: Vector) -> float:
        # The ±1 form takes one log a row, where the 0/1 form takes two.
        return margin_loss(w, self.X, self.s)

    def _with_penalty(self, g: Vector, w: Vector) -> Vector:
        pull = l2_gradient(w, self.lam)
        return [self.size * g_j + pull_j for g_j, pull_j in pairs(g, pull)]


class CountedProblem(Problem):
    """A problem in which row i stands for c[i] equal rows."""

    c: Vector

    def __init__(
        self, X: Matrix, y: Vector, lam: float, extents: list[Extent], c: Vector
    ) -> None:
        super().__init__(X, y, lam, extents)
        self.c, self.size = c, sum(c)

    def gradient(self, w: Vector) -> Vector:
        return self._with_penalty(weighted_gradient(w, self.X, self.y, self.c), w)

    def careful_gradient(self, w: Vector) -> Vector:
        # A 1 at x has the loss of a 0 at −x, and σ(t) − 0 loses no digits.
        X = [[-s_i * x for x in x_i] for x_i, s_i in pairs(self.X, self.s)]
        return self._with_penalty(weighted_gradient(w, X, [0] * len(X), self.c), w)

    def log_likelihood(self, w: Vector) -> float:
        return -self.size * self._mean_loss(w)

    def null_log_likelihood(self) -> float:
        # The 1s and the 0s as two rows, whose intercept is the log of their odds.
        c = [dot(self.c, self.y), dot(self.c, [1 - y_i for y_i in self.y])]
        best = [-logit(c[1] / self.size) if c[1] < c[0] else logit(c[0] / self.size)]
        return -self.size * weighted_cross_entropy(best, [[1.0], [1.0]], [1, 0], c)

    def _mean_loss(self, w: Vector) -> float:
        return weighted_cross_entropy(w, self.X, self.y, self.c)


def _total_hessian(w: Vector, X: Matrix, c: Vector | None) -> Matrix:
    """The Hessian of the summed loss: a faster form of steps 10 and 19."""
    powers = [exp(-abs(sum(map(mul, w, x_i)))) for x_i in X]
    slopes = [u / ((1 + u) * (1 + u)) for u in powers]  # σ′(t), which is even
    slopes = slopes if c is None else [*map(mul, c, slopes)]
    columns, H = [*zip(*X)], [[0.0] * len(w) for _ in w]
    # A column that is mostly zeros, as a level's is, needs only its other rows.
    zeros = [column[:_ROWS_TO_JUDGE].count(0) for column in columns]
    order = sorted(range(len(w)), key=zeros.__getitem__)
    for place, j in enumerate(order):
        column, others = columns[j], columns
        if zeros[j] > _MOSTLY * min(len(X), _ROWS_TO_JUDGE):
            others = [*zip(*compress(X, column))] or [()] * len(w)
            weighted = [*map(mul, compress(slopes, column), others[j])]
        else:
            weighted = [*map(mul, slopes, column)]
        H[j][0] = H[0][j] = sum(weighted)  # column 0 holds ones
        for k in order[1 : place + 1]:
            H[j][k] = H[k][j] = sum(map(mul, weighted, others[k]))
    return H


def centred_problem(
    X: Matrix,
    y: Vector,
    c: Vector | None,
    lam: float,
    names: list[str],
    centres: Vector | None = None,
) -> Problem:
    columns, extents = [[1.0] * len(X)], []
    for j, (name, values) in enumerate(zip(names, zip(*X))):
        centre = centres[j] if centres else _typical(values, c)
        column = [x - centre for x in values]
        spread = _typical([abs(x) for x in _some([*filter(None, column)])] or [0.0])
        reach = max(max(column), -min(column))
        if reach > _FURTHEST_CELL * spread:
            outlier = max(values, key=lambda x: abs(x - centre))  # noqa: B023
            raise DataError(
                f"column {quoted(name)} holds {outlier:g}, too far from its other "
                "values for an accurate fit. If that is a code for a missing value, "
                "remove it. If it is real, use the logarithm of the column."
            )
        check_scale(name, spread)
        columns.append(column)
        extents.append(Extent(centre, spread, reach))
    parts = [*map(list, zip(*columns))], y, lam, extents
    return Problem(*parts) if c is None else CountedProblem(*parts, c)


def _some(values: Sequence[float]) -> Sequence[float]:
    """About a thousand evenly spaced values, which are enough to find a median."""
    return values[:: 1 + len(values) // 1000]


def _typical(values: Sequence[float], c: Vector | None = None) -> float:
    if c is None:
        return median_low(_some(values))
    rows = sorted(zip(values, c))
    running = list(accumulate(c_i for _, c_i in rows))
    return rows[bisect_left(running, running[-1] / 2)][0]


def uncentre(w: Vector, centres: Vector) -> Vector:
    """Convert weights for centred columns into weights for the original columns."""
    return [w[0] - dot(w[1:], centres), *w[1:]]
