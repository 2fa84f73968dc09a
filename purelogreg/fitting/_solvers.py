"""The loops around the steps: Newton's method and gradient descent.

Each raises SingularMatrixError if a column is redundant from the start.
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from math import isfinite, log
from typing import Callable, NamedTuple

from ..features import standardize
from ..linalg import SingularMatrixError, Vector, cholesky, pairs
from ..newton import newton_direction
from ..optimizer import descent_step, gradient_descent
from ._convergence import classifies_every_row, hurts_no_row, is_negligible
from ._problem import Problem, uncentre
from ._row_weights import scales_of
from ._settings import Progress, Settings, ignore_progress

NEWTON_STEPS = 100
DESCENT_STEPS = 5000
_USUAL_STEPS = 8  # only longer fits get the slower test for separation
_SMALL_MOVE = 0.001  # until a score moves this far, the old Hessian is reused
_SMALL_MOVE_OF_MANY = 0.1  # over many rows, the changes in H mostly cancel
_ROWS_A_WEIGHT = 400  # the least for which a head start from a sample helps
_SAMPLE_TOLERANCE = 0.01  # the tolerance of the fit to that sample
_NEGLIGIBLE_MOVE = 1e-7  # this changes the loss only by rounding
_BLOCK = 100  # steps of descent between checks
_SLACK = 1e-12  # rounding allowed in the test for separation
_LAST_CHANCE_SLACK = 1e-8  # the rounding allowed once the fit can go no further


class Solution(NamedTuple):
    w: Vector
    losses: Vector
    status: str
    direction: Vector = []  # Newton's last direction, if the rows are separated


def newton(
    problem: Problem,
    settings: Settings,
    on_progress: Progress,
    start: Vector | None = None,
) -> Solution:
    lam = problem.lam
    w = d = w_at_H = start or [0.0] * len(problem.X[0])
    losses = [problem.loss(w)]
    if start and not losses[0] < log(2):  # zeros would be a better start
        return newton(problem, settings, on_progress)
    small_move = _SMALL_MOVE_OF_MANY if _is_large(problem) and start else _SMALL_MOVE
    rate = min(settings.learning_rate or 1, 1)
    for iteration in range(settings.max_iter or NEWTON_STEPS):
        nearly_there = iteration and problem.furthest_move(w, w_at_H) <= small_move
        if not nearly_there:
            H, w_at_H = problem.hessian(w), w
        g = problem.careful_gradient(w) if nearly_there else problem.gradient(w)
        try:
            d = newton_direction(g, H)
        except SingularMatrixError:
            if iteration == 0:
                raise
            separated = not lam and hurts_no_row(d, problem, _LAST_CHANCE_SLACK)
            return Solution(w, losses, "separated" if separated else "not_converged", d)

        converged = is_negligible(d, w, problem, settings.tol)
        slack = _LAST_CHANCE_SLACK if converged else _SLACK
        if converged and not nearly_there:
            d = newton_direction(problem.careful_gradient(w), H)
            converged = is_negligible(d, w, problem, settings.tol)

        if converged and problem.furthest_move(d, [0.0] * len(d)) < _NEGLIGIBLE_MOVE:
            w, loss = descent_step(w, d, rate), losses[-1]
        else:
            w, loss = _step_downhill(w, d, losses[-1], problem, rate)
        losses.append(loss)
        on_progress(_latest(losses))
        if converged:
            return Solution(w, losses, "converged")
        if not lam and (
            classifies_every_row(w, problem)
            or (iteration >= _USUAL_STEPS and hurts_no_row(d, problem, slack))
        ):
            return Solution(w, losses, "separated", d)
    return Solution(w, losses, "not_converged")


def newton_with_a_head_start(
    problem: Problem, settings: Settings, on_progress: Progress
) -> Solution:
    """Newton's method, started on a large table from a fit of every tenth row.

    If either fit does not converge, it starts again from zero.
    """
    if (
        _is_large(problem)
        and settings.max_iter is None
        and settings.learning_rate is None
    ):
        with suppress(SingularMatrixError):
            roughly = settings._replace(tol=_SAMPLE_TOLERANCE)
            sample = newton_with_a_head_start(
                problem.sample(10), roughly, ignore_progress
            )
            if sample.status == "converged":
                solution = newton(problem, settings, on_progress, sample.w)
                if solution.status == "converged":
                    return solution
    return newton(problem, settings, on_progress)


def _is_large(problem: Problem) -> bool:
    return len(problem.X) >= _ROWS_A_WEIGHT * len(problem.X[0])


def _step_downhill(
    w: Vector, d: Vector, loss: float, problem: Problem, rate: float
) -> tuple[Vector, float]:
    """Step along −d, halving until the loss does not rise. Returns w and its loss."""
    while rate > 0:
        trial = descent_step(w, d, rate)
        trial_loss = problem.loss(trial)
        if not _rose(loss, trial_loss):
            return trial, trial_loss
        rate /= 2
    return w, loss


def _latest(losses: Vector) -> str:
    return f"iteration {len(losses) - 1}, loss {losses[-1]:.6g}"


def _rose(before: float, after: float) -> bool:
    return not after <= before * (1 + 1e-12)  # true of NaN too


def descent(problem: Problem, settings: Settings, on_progress: Progress) -> Solution:
    """Gradient descent, as if each feature were standardised."""
    w = v = [0.0] * len(problem.X[0])  # v is w for the columns centred on their means
    cholesky(problem.hessian(w))  # descent would not notice a redundant column
    gradient_of, means = _standardised_gradient(problem)
    rate = settings.learning_rate or 4 / len(w)  # the curvature is at most (n+1)/4
    steps = settings.max_iter or DESCENT_STEPS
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
        on_progress(_latest(losses))
        if _rose(losses[start], losses[-1]):
            return Solution(w, losses, "diverged")
        if not problem.lam and classifies_every_row(w, problem):
            return Solution(w, losses, "separated")
        if _has_arrived(w, problem, settings.tol):
            return Solution(w, losses, "converged")
    if not problem.lam and is_separated(problem):  # then more steps would not help
        return Solution(w, losses, "separated")
    bouncing = any(map(_rose, losses[start:], losses[start + 1 :]))
    return Solution(w, losses, "diverged" if bouncing else "not_converged")


def _has_arrived(w: Vector, problem: Problem, tol: float) -> bool:
    """Whether descent has converged, judged by the size of a Newton step from w."""
    try:
        d = newton_direction(problem.careful_gradient(w), problem.hessian(w))
    except SingularMatrixError:
        return False
    return is_negligible(d, w, problem, tol)


def is_separated(problem: Problem) -> bool:
    """Whether the rows are separated. Newton's method decides, and ignores counts."""
    once_each = Problem(problem.X, problem.y, 0, problem.extents)
    try:
        return newton(once_each, Settings(), ignore_progress).status == "separated"
    except SingularMatrixError:
        return False


def _standardised_gradient(
    problem: Problem,
) -> tuple[Callable[[Vector], Vector], Vector]:
    """A function for the gradient as if on standardised columns, and their means.

    The penalty stays in the user's own units.
    """
    m, lam = problem.size, problem.lam
    (_, *means), (_, *deviations) = scales_of(problem.X, problem.c)
    moved = copy(problem)
    moved.X = standardize(problem.X, [0.0, *means], [1.0] * len(problem.X[0]))
    sizes = [m] + [m * deviation**2 + 8 * lam for deviation in deviations]

    def gradient_of(w: Vector) -> Vector:
        return [g_j / size for g_j, size in pairs(moved.gradient(w), sizes)]

    return gradient_of, means


SOLVERS: dict[str, Callable[[Problem, Settings, Progress], Solution]]
SOLVERS = {"newton": newton_with_a_head_start, "gd": descent}
