"""The summed loss near the best weights, measured from its minimum.

A *move* is a change of the weights from their best values, and a *rise* is the change
in the loss that it causes. Working in these keeps every digit when counts are huge.
"""

from __future__ import annotations

from math import expm1, log1p
from operator import mul

from ..fitting import Problem
from ..linalg import Matrix, Vector, dot
from ..optimizer import descent_step
from ..penalty import l2_gradient, l2_penalty
from ..sigmoid import log_sigmoid, sigmoid

_LEAST_CURVATURE = 1e-14  # added to each weight's, which far out can round to 0


class LossSurface:
    def __init__(self, problem: Problem, w: Vector) -> None:
        self.problem, self.w = problem, w
        self.spreads = [1.0] + [extent.spread or 1.0 for extent in problem.extents]
        self._columns = [*zip(*problem.X)]
        self._c = problem.c or [1.0] * len(problem.X)
        self._at_w = self.negated_margins(w)
        self._errors = [sigmoid(z) for z in self._at_w]

    def negated_margins(self, w: Vector) -> Vector:
        """−sᵢtᵢ for each row. For a change of the weights, it is the change in that."""
        rows = zip(self.problem.X, self.problem.s)
        return [-s_i * sum(map(mul, w, x_i)) for x_i, s_i in rows]

    def rise(self, move: Vector, shifts: Vector) -> float:
        """How much the summed loss rises when the weights change by `move`.

        `shifts` is negated_margins(move), which callers already have.
        """
        rises = [
            log1p(error * expm1(u))  # this form keeps the digits of a small shift
            if -1 < u < 1
            else log_sigmoid(-z) - log_sigmoid(-z - u)
            for z, error, u in zip(self._at_w, self._errors, shifts)
        ]
        lam, w = self.problem.lam, descent_step(self.w, move, -1)
        return dot(self._c, rises) + l2_penalty(w, lam) - l2_penalty(self.w, lam)

    def gradient(self, move: Vector, shifts: Vector) -> Vector:
        rows = zip(self._at_w, shifts, self.problem.s, self._c)
        errors = [-s_i * c_i * sigmoid(z + u) for z, u, s_i, c_i in rows]
        pull = l2_gradient(descent_step(self.w, move, -1), self.problem.lam)
        return [sum(map(mul, errors, x)) + p for x, p in zip(self._columns, pull)]

    def hessian(self, move: Vector) -> Matrix:
        H = self.problem.hessian(descent_step(self.w, move, -1))
        for j, spread in enumerate(self.spreads):
            H[j][j] += _LEAST_CURVATURE * spread**2
        return H
