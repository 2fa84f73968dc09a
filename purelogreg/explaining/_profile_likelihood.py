"""Profile-likelihood intervals and likelihood-ratio tests, for any fit.

This is the general form of step 11's `profile_interval`. It takes counts, separated
rows, and any *contrast*: a list a that stands for a·w, one weight or a sum of several.
"""

from __future__ import annotations

from math import inf, sqrt
from statistics import NormalDist

from ..fitting import Problem, is_determined, undetermined_directions
from ..linalg import Matrix, Vector, dot, matrix_times_vector
from ..optimizer import descent_step
from ._constrained_newton import Minimum, Subspace, minimise
from ._loss_surface import LossSurface

_Z = NormalDist().inv_cdf(0.975)  # at an interval's end, the rise is Z²/2 = 1.92
_TIGHT, _LOOSE = 1e-9, 1e-7  # gains too small to matter: with separated rows, and not
_NEAR_Z = 1e-3  # from this close to Z, one more step of the search is exact enough
_FIRST_NEAR_Z = 1e-2  # the same at Wald's end, where closeness shows a straight line
_FLAT_RISE = 1e-3  # a rise below this, far past every weight, shows an open end
_LARGE_SCORE = 16  # beyond this, a probability is within 1e-7 of 0 or 1
_MOST_STEPS = 200


class ProfileLikelihood:
    """With separated rows no best weights exist, and w is far enough out to serve."""

    def __init__(self, problem: Problem, w: Vector, separated: list[bool]) -> None:
        self.problem, self.w, self.separated = problem, w, separated
        self._surface = LossSurface(problem, w)
        self._H = self._surface.hessian([0.0] * len(w))
        self._undetermined = undetermined_directions(problem, separated)

    @classmethod
    def at_minimum(
        cls, problem: Problem, start: Vector, separated: list[bool]
    ) -> ProfileLikelihood:
        """The profile at the best weights, which are found from `start`."""
        surface, zeros = LossSurface(problem, start), [0.0] * len(start)
        every = Subspace(surface.hessian(zeros), [*range(len(start))])
        move = minimise(surface, zeros, every, _TIGHT, reuse_hessian=False).move
        return cls(problem, descent_step(start, move, -1), separated)

    def covariance(self) -> Matrix:
        every = self._holding([])
        return [every.newton_direction(self.unit(j)) for j in range(len(self.w))]

    def unit(self, j: int) -> Vector:
        """The contrast that is weight j alone."""
        return [float(k == j) for k in range(len(self.w))]

    def is_finite(self, a: Vector) -> bool:
        """Whether the contrast has a finite estimate, despite any separated rows."""
        return is_determined(a, self.problem, self._undetermined)

    def rise_without(self, places: list[int]) -> float:
        """The rise in the loss when those weights are 0 and the others are refitted."""
        surface, subspace = self._surface, self._holding(places)
        to_zero = [-w_j * (j in places) for j, w_j in enumerate(self.w)]
        starts = [self._quadratic_refit(to_zero, subspace), [-w_j for w_j in self.w]]
        start = min(starts, key=lambda m: surface.rise(m, surface.negated_margins(m)))
        return max(self._minimise(start, subspace).rise, 0.0)

    def interval(self, a: Vector) -> tuple[float, float]:
        """The contrast's 95% profile interval. One end may be infinite."""
        value = dot(a, self.w)
        inwards = -1 if value > 0 else 1  # the side on which 0 lies
        first = self._distance_to_end(a, inwards)
        is_open = not self.is_finite(a) and first < inf
        second = inf if is_open else self._distance_to_end(a, -inwards)
        low, high = sorted([value + inwards * first, value - inwards * second])
        return low, high

    def _distance_to_end(self, a: Vector, side: int) -> float:
        """How far the contrast can move to that side before the loss rises by 1.92.

        √(2·rise) is nearly a straight line, so Newton's method finds the root quickly.
        Where it does not, halving or doubling takes over.
        """
        spreads = self._surface.spreads
        tied = max(range(len(a)), key=lambda j: abs(a[j]) / spreads[j])
        free = [j for j in range(len(a)) if j != tied]
        subspace = Subspace(self._H, free, tied, [-a[j] / a[tied] for j in free])
        one_unit = [side * u / a[tied] for u in self.unit(tied)]
        path = self._quadratic_refit(one_unit, subspace)
        curvature = dot(path, matrix_times_vector(self._H, path))
        is_finite, scale = self.is_finite(a), self._scale_of(a)
        distance = _Z / sqrt(curvature) if is_finite else 4 * scale
        largest = max(abs(w_j) * spread for w_j, spread in zip(self.w, spreads))
        past_every_weight = 4 * (_LARGE_SCORE + largest) * scale
        inside, outside, move_inside = 0.0, inf, [0.0] * len(a)
        near_enough = _FIRST_NEAR_Z if is_finite else _NEAR_Z
        for _ in range(_MOST_STEPS):
            start = descent_step(move_inside, path, inside - distance)
            move, rise, g = self._minimise(start, subspace)
            height, slope = sqrt(2 * max(rise, 0.0)), dot(g, path)
            if height < _Z:
                inside, move_inside = distance, move
            else:
                outside = distance
            never_rises = rise < _FLAT_RISE and distance > past_every_weight
            if never_rises and not is_finite:
                return inf
            guess = distance + (_Z - height) * height / slope if slope > 0 else inf
            if abs(height - _Z) < near_enough and slope > 0:
                return guess
            if not inside < guess < min(outside, 2 * distance):
                guess = min((inside + outside) / 2, 2 * distance)
            if guess in (inside, outside):
                break
            distance, near_enough = guess, _NEAR_Z
        return distance

    def _minimise(self, start: Vector, subspace: Subspace) -> Minimum:
        tolerance = _TIGHT if self._undetermined else _LOOSE
        return minimise(self._surface, start, subspace, tolerance)

    def _holding(self, places: list[int]) -> Subspace:
        return Subspace(self._H, [j for j in range(len(self.w)) if j not in places])

    def _quadratic_refit(self, move: Vector, subspace: Subspace) -> Vector:
        """The move, with the free weights refitted as if the loss were quadratic."""
        g = matrix_times_vector(self._H, move)
        return descent_step(move, subspace.newton_direction(g), 1)

    def _scale_of(self, a: Vector) -> float:
        """A typical size for contrast a: its value if each weight moved scores by 1."""
        return sum(abs(a_j) / s for a_j, s in zip(a, self._surface.spreads))
