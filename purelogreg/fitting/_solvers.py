"""The loops around the steps: Newton's method and gradient descent."""

from __future__ import annotations

from math import isfinite
from operator import sub
from typing import Callable, NamedTuple

from ..linalg import Matrix, SingularMatrixError, Vector, dot, pairs, transpose
from ..margin import margin_gradient
from ..newton import newton_direction, penalized_total_hessian
from ..optimizer import descent_step, gradient_descent
from ..penalty import l2_gradient, penalized_total_gradient
from ._diagnosis import (
    classifies_every_row,
    hurts_no_row,
    is_negligible,
    redundancy_error,
)
from ._problem import Problem, uncentre

NEWTON_STEPS = 100
DESCENT_STEPS = 5000
_USUAL_STEPS = 8  # most fits are done by then, and are spared the slower test
_BLOCK = 100  # steps of descent between checks
_SLACK = 1e-12  # rounding allowed in the test for separation
_LAST_CHANCE_SLACK = 1e-8  # the same, once floating point can take the fit no further


def ignore_progress(losses: Vector) -> None:
    pass


class Settings(NamedTuple):
    tol: float
    learning_rate: float | None = None
    max_iter: int | None = None
    on_progress: Callable[[Vector], None] = ignore_progress


class Solution(NamedTuple):
    w: Vector
    losses: Vector
    status: str


def newton(problem: Problem, settings: Settings) -> Solution:
    X, y, lam = problem.X, problem.y, problem.lam
    w = d = [0.0] * len(X[0])
    losses = [problem.loss(w)]
    rate = min(settings.learning_rate or 1, 1)
    for iteration in range(settings.max_iter or NEWTON_STEPS):
        H = penalized_total_hessian(w, X, lam)
        try:
            d = newton_direction(penalized_total_gradient(w, X, y, lam), H)
        except SingularMatrixError as error:
            if iteration == 0:
                raise redundancy_error(problem, error.column) from None
            separated = not lam and hurts_no_row(d, problem, _LAST_CHANCE_SLACK)
            return Solution(w, losses, "separated" if separated else "not_converged")

        converged, slack = False, _SLACK
        if is_negligible(d, w, problem, settings.tol):
            d, slack = _second_opinion(w, H, problem), _LAST_CHANCE_SLACK
            converged = is_negligible(d, w, problem, settings.tol)

        w, loss = _step_downhill(w, d, losses[-1], problem, rate)
        losses.append(loss)
        settings.on_progress(losses)
        if converged:
            return Solution(w, losses, "converged")
        if not lam and (
            classifies_every_row(w, problem)
            or (iteration >= _USUAL_STEPS and hurts_no_row(d, problem, slack))
        ):
            return Solution(w, losses, "separated")
    return Solution(w, losses, "not_converged")


def _second_opinion(w: Vector, H: Matrix, problem: Problem) -> Vector:
    """The Newton direction from the ±1 form of the gradient, which never subtracts.

    Past t = 37, σ(t) − 1 rounds to 0, so the usual form can vanish too soon.
    """
    g, pull = margin_gradient(w, problem.X, problem.s), l2_gradient(w, problem.lam)
    m = len(problem.X)
    return newton_direction([m * g_j + pull_j for g_j, pull_j in pairs(g, pull)], H)


def _step_downhill(
    w: Vector, d: Vector, loss: float, problem: Problem, rate: float
) -> tuple[Vector, float]:
    """Halve the step until the loss does not rise."""
    while rate > 0:
        trial = descent_step(w, d, rate)
        trial_loss = problem.loss(trial)
        if not _rose(loss, trial_loss):
            return trial, trial_loss
        rate /= 2
    return w, loss


def _rose(before: float, after: float) -> bool:
    return not after <= before * (1 + 1e-12)  # true of NaN too


def descent(problem: Problem, settings: Settings) -> Solution:
    """Gradient descent, as if each feature were standardised.

    Small steps do not prove that descent has arrived, so Newton's method marks its
    work. The weights returned are always descent's own.
    """
    best = newton(problem, Settings(settings.tol))
    gradient_of, means = _standardised_gradient(problem)
    rate = settings.learning_rate or 4 / len(best.w)  # the curvature is at most (n+1)/4
    steps = settings.max_iter or DESCENT_STEPS
    w = v = [0.0] * len(best.w)  # v is w for the columns centred on their means
    losses = [problem.loss(w)]
    while len(losses) <= steps:
        start = len(losses) - 1
        path = gradient_descent(gradient_of, v, rate, min(_BLOCK, steps - start))
        for v in path[1:]:
            loss = problem.loss(uncentre(v, means))
            if not isfinite(loss):
                return Solution(w, losses, "diverged")
            w = uncentre(v, means)
            losses.append(loss)
        settings.on_progress(losses)
        if _rose(losses[start], losses[-1]):
            return Solution(w, losses, "diverged")
        gap = list(map(sub, w, best.w))
        if best.status == "converged" and is_negligible(gap, w, problem, settings.tol):
            return Solution(w, losses, "converged")
        if best.status == "separated" and classifies_every_row(w, problem):
            break
    if best.status == "separated":
        return Solution(w, losses, "separated")
    bouncing = any(map(_rose, losses[start:], losses[start + 1 :]))
    return Solution(w, losses, "diverged" if bouncing else "not_converged")


def _standardised_gradient(
    problem: Problem,
) -> tuple[Callable[[Vector], Vector], Vector]:
    """The gradient on mean-centred columns, each entry divided by its column's size.

    That amounts to standardising, but it leaves the penalty in the user's own units.
    """
    m, lam = len(problem.X), problem.lam
    means = [sum(column) / m for column in transpose(problem.X)[1:]]
    X = [[1.0, *map(sub, x_i[1:], means)] for x_i in problem.X]
    sizes = [m] + [dot(column, column) + 8 * lam for column in transpose(X)[1:]]

    def gradient_of(w: Vector) -> Vector:
        g = penalized_total_gradient(w, X, problem.y, lam)
        return [g_j / size for g_j, size in pairs(g, sizes)]

    return gradient_of, means
