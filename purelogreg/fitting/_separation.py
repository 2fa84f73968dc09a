"""Which rows are separated, and which weights that leaves undetermined.

Both depend on the rows alone, and not on their counts or on where a solver stopped.
"""

from __future__ import annotations

from ..linalg import Matrix, SingularMatrixError, cholesky, cholesky_solve
from ..probability import linear_score
from ._convergence import classifies_every_row
from ._problem import Problem, centred_problem
from ._settings import Settings, ignore_progress
from ._solvers import newton

_CLEAR_GAIN = 1e-6  # of the largest gain. A row that gains less waits for a later round


def separated_rows(problem: Problem) -> list[bool]:
    """For each row, whether some weights fit it perfectly at no cost to another row.

    Each round sets aside the rows that Newton's direction helps, and refits the rest.
    """
    rest = [*range(len(problem.X))]
    while len({problem.y[i] for i in rest}) == 2:
        part = _independent_columns(_only_rows(problem, rest))
        solution = newton(part, Settings(), ignore_progress)
        if solution.status != "separated":
            kept = set(rest)
            return [i not in kept for i in range(len(problem.X))]
        if classifies_every_row(solution.w, part):
            break
        rows = zip(part.X, part.s)
        gains = [-s_i * linear_score(solution.direction, x_i) for x_i, s_i in rows]
        least = _CLEAR_GAIN * max(gains)
        rest = [i for i, gain in zip(rest, gains) if gain < least]
    return [True] * len(problem.X)


def _only_rows(problem: Problem, rows: list[int]) -> Problem:
    X, y = [problem.X[i][1:] for i in rows], [problem.y[i] for i in rows]
    return centred_problem(X, y, None, 0, [""] * len(problem.extents))


def _independent_columns(problem: Problem) -> Problem:
    kept, _ = _factor(problem.hessian([0.0] * len(problem.X[0])))
    return problem.only([j - 1 for j in kept[1:]])


def _factor(G: Matrix) -> tuple[list[int], Matrix]:
    """The columns that earlier ones do not repeat, and the Cholesky factor of those."""
    kept = [*range(len(G))]
    while True:
        try:
            return kept, cholesky([[G[j][k] for k in kept] for j in kept])
        except SingularMatrixError as error:
            del kept[error.column]


def undetermined_directions(problem: Problem, separated: list[bool]) -> Matrix:
    """The changes of the weights that move the score of no row but a separated one."""
    if not any(separated):
        return []
    spreads = [1.0] + [extent.spread or 1.0 for extent in problem.extents]
    rows, n = [x_i for x_i, out in zip(problem.X, separated) if not out], len(spreads)
    if not rows:
        return [[(k == j) / spreads[j] for k in range(n)] for j in range(n)]
    G = Problem(rows, [], 0, []).hessian([0.0] * n)
    kept, factor = _factor(G)
    directions = []
    for j in sorted(set(range(n)) - set(kept)):
        parts = dict(zip(kept, cholesky_solve(factor, [G[k][j] for k in kept])))
        parts[j] = -1.0
        directions.append([parts.get(k, 0.0) / spreads[j] for k in range(n)])
    return directions
