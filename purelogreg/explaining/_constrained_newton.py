"""Newton's method with some weights, or one sum of them, held fixed.

The solver in fitting/ works with the mean loss, which has too few digits for this.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from ..linalg import Matrix, Vector, cholesky, cholesky_solve, dot
from ..optimizer import descent_step
from ._loss_surface import LossSurface

_MOST_STEPS = 200
_RIDGE = 4e-12  # the share added to the diagonal, so that rounding leaves it invertible
_FAST_PROGRESS = 30  # an old Hessian is kept while each gain is this many times less
_SUFFICIENT_DECREASE = 0.1  # the share of its predicted gain that a step must make
_ROUNDING = 1e-13  # the relative error of a rise


class Subspace:
    """The moves in which the `free` weights vary, and weight `tied` follows them."""

    def __init__(
        self, H: Matrix, free: list[int], tied: int = 0, ratios: Vector | None = None
    ):
        self.free, self.tied, self.ratios = free, tied, ratios or [0.0] * len(free)
        half = [self._project(row) for row in H]
        square = [self._project([row[k] for row in half]) for k in range(len(free))]
        for k in range(len(free)):
            square[k][k] *= 1 + _RIDGE
        self._factor, self._width = cholesky(square), len(H)

    def with_hessian(self, H: Matrix) -> Subspace:
        return Subspace(H, self.free, self.tied, self.ratios)

    def newton_direction(self, g: Vector) -> Vector:
        """Newton's step for the free weights, with the others held fixed."""
        steps, d = cholesky_solve(self._factor, self._project(g)), [0.0] * self._width
        for k, step in zip(self.free, steps):
            d[k] = step
        d[self.tied] += dot(self.ratios, steps)
        return d

    def _project(self, g: Vector) -> Vector:
        return [g[k] + ratio * g[self.tied] for k, ratio in zip(self.free, self.ratios)]


class Minimum(NamedTuple):
    move: Vector
    rise: float
    gradient: Vector


def minimise(
    surface: LossSurface,
    move: Vector,
    subspace: Subspace,
    tolerance: float,
    reuse_hessian: bool = True,
) -> Minimum:
    """Minimise the loss by Newton's method, within a subspace of the weights.

    `move` is where to start, as a change from the surface's own weights.
    """
    shifts, gain = surface.negated_margins(move), inf
    rise = surface.rise(move, shifts)
    for _ in range(_MOST_STEPS):
        g = surface.gradient(move, shifts)
        d = subspace.newton_direction(g)
        is_slow = dot(g, d) / 2 > max(gain / _FAST_PROGRESS, tolerance)
        if is_slow or (any(move) and not reuse_hessian):
            subspace = subspace.with_hessian(surface.hessian(move))
            d = subspace.newton_direction(g)
        gain = dot(g, d) / 2
        if gain < tolerance:
            return Minimum(descent_step(move, d, 1), rise - gain, g)
        changes, rate = surface.negated_margins(d), 1.0
        while True:
            trial = descent_step(move, d, rate), descent_step(shifts, changes, rate)
            trial_rise = surface.rise(*trial)
            needed = rate * gain * _SUFFICIENT_DECREASE - abs(rise) * _ROUNDING
            if trial_rise <= rise - needed:
                break
            if trial[0] == move:
                return Minimum(move, rise, g)
            rate /= 4
        (move, shifts), rise = trial, trial_rise
    return Minimum(move, rise, g)
