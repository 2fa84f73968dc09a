"""The table as the solvers see it. Only this file calls the steps that sum over it.

Each column is moved so that its centre is 0. That changes only the intercept, and it
keeps the Hessian accurate for values such as years and timestamps. The median is the
centre because one huge outlier would drag the mean away from all the other rows.
"""

from __future__ import annotations

from statistics import median_low
from typing import NamedTuple

from ..features import column_scales
from ..likelihood import log_likelihood
from ..linalg import Matrix, Vector, dot, pairs, transpose
from ..margin import margin_gradient, margin_loss, to_signs
from ..newton import covariance, penalized_total_hessian
from ..penalty import l2_gradient, l2_penalty, penalized_total_gradient
from ..text import DataError, quoted
from ..uncertainty import null_log_likelihood
from ._expansion import check_scale

_FURTHEST_CELL = 1e11  # in typical deviations; beyond it, rounding hides the other rows


class Extent(NamedTuple):
    """Where a feature's values lie."""

    centre: float
    spread: float  # their typical distance from the centre; 0 if they are all alike
    reach: float  # their largest distance from it


class Problem:
    def __init__(self, X: Matrix, y: Vector, lam: float, extents: list[Extent]) -> None:
        self.X = X  # centred, with the column of ones
        self.y, self.s, self.lam, self.extents = y, to_signs(y), lam, extents
        self.centres = [extent.centre for extent in extents]
        self.size: float = len(X)

    def loss(self, w: Vector) -> float:
        """R/m"""
        return self._mean_loss(w) + l2_penalty(w, self.lam) / self.size

    def gradient(self, w: Vector) -> Vector:
        return penalized_total_gradient(w, self.X, self.y, self.lam)

    def careful_gradient(self, w: Vector) -> Vector:
        """The same, from the ±1 form, which never subtracts.

        Past t = 37, σ(t) − 1 rounds to 0, so the usual form can vanish too soon.
        """
        return self._with_penalty(margin_gradient(w, self.X, self.s), w)

    def hessian(self, w: Vector) -> Matrix:
        return penalized_total_hessian(w, self.X, self.lam)

    def covariance(self, w: Vector) -> Matrix:
        return covariance(w, self.X)

    def log_likelihood(self, w: Vector) -> float:
        return log_likelihood(w, self.X, self.y)

    def null_log_likelihood(self) -> float:
        return null_log_likelihood(self.y)

    def scales(self) -> tuple[Vector, Vector]:
        return column_scales(self.X)

    def furthest_move(self, w: Vector, v: Vector) -> float:
        """No score differs by more than this between w and v."""
        reaches = [1.0] + [extent.reach for extent in self.extents]
        return dot([abs(w_j - v_j) for w_j, v_j in pairs(w, v)], reaches)

    def _mean_loss(self, w: Vector) -> float:
        # The ±1 form takes one log a row, where the 0/1 form takes two.
        return margin_loss(w, self.X, self.s)

    def _with_penalty(self, g: Vector, w: Vector) -> Vector:
        pull = l2_gradient(w, self.lam)
        return [self.size * g_j + pull_j for g_j, pull_j in pairs(g, pull)]


def pose(X: Matrix, y: Vector, lam: float, names: list[str]) -> Problem:
    columns, extents = [[1.0] * len(X)], []
    for name, values in zip(names, transpose(X)):
        centre = _typical(values)
        column = [x - centre for x in values]
        deviations = [abs(x) for x in column if x] or [0.0]
        spread, reach = _typical(deviations), max(deviations)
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
    return Problem(transpose(columns), y, lam, extents)


def _typical(values: Vector) -> float:
    """The median of some thousands of the values, which is close enough."""
    return median_low(values[:: 1 + len(values) // 5000])


def uncentre(w: Vector, centres: Vector) -> Vector:
    """The weights that give the same scores on the columns before centring."""
    return [w[0] - dot(w[1:], centres), *w[1:]]
