"""Which rows are separated, and which weights that leaves undetermined.

Both depend on the rows alone, and not on their counts or on where a solver stopped.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Sequence

from ..data import independent_columns
from ..linalg import Matrix, SingularMatrixError, Vector, cholesky_solve, dot
from ..probability import linear_score
from ._convergence import classifies_every_row
from ._problem import Problem, centred_problem, uncentre
from ._settings import Progress, Settings, ignore_progress
from ._solvers import Solution, newton

_CLEAR_GAIN = 1e-6  # of the largest gain. A row that gains less waits for a later round
_STEPS_FROM_NEARBY = 4  # a refit that needs more did not start near a best fit
_ORTHOGONAL = 1e-6  # a relative product below this is only rounding


def separated_rows(
    problem: Problem,
    stopped: Solution | None = None,
    on_progress: Progress = ignore_progress,
) -> list[bool]:
    """For each row, whether some weights fit it perfectly at no cost to another row.

    Each round sets aside the rows that one column or Newton's direction separates, and
    refits the rest. A fit that has already `stopped` serves as the first round.
    """
    rest, w = [*range(len(problem.X))], stopped.w if stopped else None
    if stopped and stopped.direction and problem.c is None:
        rest = _not_helped(problem, stopped, rest)
    while len({problem.y[i] for i in rest}) == 2:
        on_progress(
            f"finding the separated rows, {len(problem.X) - len(rest):,} so far"
        )
        if alone := separated_by_one_column(problem, rest):
            rest = [i for i in rest if i not in alone]
            continue
        part, _, solution = _refit(problem, rest, None, w)
        if solution.status != "separated":
            kept = set(rest)
            return [i not in kept for i in range(len(problem.X))]
        rest = _not_helped(part, solution, rest)
    return [True] * len(problem.X)


def separated_by_one_column(problem: Problem, rows: Sequence[int]) -> set[int]:
    """Those of the rows that some column separates with no help. This test is exact."""
    y = [problem.y[i] for i in rows]
    found: set[int] = set()
    for column in zip(*(problem.X[i] for i in rows)):
        found.update(rows[k] for k in split_by(column, y))
    return found


def split_by(values: Sequence[float], y: Vector) -> list[int]:
    """The places that a threshold on the values separates: all but those on it."""
    ones = [x for x, y_i in zip(values, y) if y_i]
    zeros = [x for x, y_i in zip(values, y) if not y_i]
    for low, high in [(max(zeros), min(ones)), (max(ones), min(zeros))]:
        if low <= high:
            return [k for k, x in enumerate(values) if not x == low == high]
    return []


def _not_helped(part: Problem, solution: Solution, rows: list[int]) -> list[int]:
    """The rows whose margin the solver's last direction does not clearly raise."""
    if classifies_every_row(solution.w, part):
        return []
    gains = [
        -s_i * linear_score(solution.direction, x_i) for x_i, s_i in zip(part.X, part.s)
    ]
    least = _CLEAR_GAIN * max(gains)
    return [i for i, gain in zip(rows, gains) if gain < least]


def _refit(
    problem: Problem, rows: list[int], c: Vector | None, near: Vector | None
) -> tuple[Problem, list[int], Solution]:
    """Fit those rows on their independent columns, starting `near` some old weights.

    Returns that problem, the places of its columns, and its solution.
    """
    X, y = [problem.X[i][1:] for i in rows], [problem.y[i] for i in rows]
    whole = centred_problem(X, y, c, 0, [""] * len(problem.extents))
    G = Problem(whole.X, y, 0, []).hessian([0.0] * len(problem.X[0]))
    kept, factor = independent_columns(G)
    part = whole.only([j - 1 for j in kept[1:]])
    if near:  # these weights give the same scores from the columns that are kept
        moved = [near[0] + dot(near[1:], whole.centres), *near[1:]]
        start = cholesky_solve(factor, [dot(G[k], moved) for k in kept])
        with suppress(SingularMatrixError):
            briefly = Settings(max_iter=_STEPS_FROM_NEARBY)
            solution = newton(part, briefly, ignore_progress, start)
            if solution.status == "converged":
                return part, kept, solution
    return part, kept, newton(part, Settings(), ignore_progress)


def finite_weights(
    problem: Problem, separated: list[bool], w: Vector, directions: Matrix
) -> list[float | None]:
    """The limit of each of the user's weights, or None if it has no finite one."""
    rows = [i for i, is_out in enumerate(separated) if not is_out]
    if not rows:
        return [None] * len(w)
    part, kept, solution = _refit(
        problem, rows, problem.c and [problem.c[i] for i in rows], w
    )
    limits = dict(zip(kept, uncentre(solution.w, part.centres)))
    weights = uncentre([limits.get(j, 0.0) for j in range(len(w))], problem.centres)
    contrasts = [[float(k == j) for k in range(len(w))] for j in range(len(w))]
    contrasts[0][1:] = [-centre for centre in problem.centres]
    return [
        w_j
        if solution.status == "converged" and is_determined(a, problem, directions)
        else None
        for w_j, a in zip(weights, contrasts)
    ]


def is_determined(a: Vector, problem: Problem, directions: Matrix) -> bool:
    """Whether a·w stays put as w moves in each of the undetermined directions."""
    spreads = [1.0] + [extent.spread or 1.0 for extent in problem.extents]
    limit = _ORTHOGONAL * sum(abs(a_j) / spread for a_j, spread in zip(a, spreads))
    return all(abs(dot(a, d)) < limit for d in directions)


def undetermined_directions(problem: Problem, separated: list[bool]) -> Matrix:
    """The changes of the weights that move the score of no row but a separated one."""
    if not any(separated):
        return []
    spreads = [1.0] + [extent.spread or 1.0 for extent in problem.extents]
    rows, n = [x_i for x_i, out in zip(problem.X, separated) if not out], len(spreads)
    if not rows:
        return [[(k == j) / spreads[j] for k in range(n)] for j in range(n)]
    G = Problem(rows, [], 0, []).hessian([0.0] * n)
    kept, factor = independent_columns(G)
    directions = []
    for j in sorted(set(range(n)) - set(kept)):
        parts = dict(zip(kept, cholesky_solve(factor, [G[k][j] for k in kept])))
        parts[j] = -1.0
        directions.append([parts.get(k, 0.0) / spreads[j] for k in range(n)])
    return directions
