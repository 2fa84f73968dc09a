"""Tell a finished fit from one that only looks finished.

A small gradient or a flat loss proves nothing, because separated data give both.
So the tests here look at the scores.
"""

from __future__ import annotations

from ..linalg import Vector
from ..probability import linear_score
from ._problem import Problem


def is_negligible(d: Vector, w: Vector, problem: Problem, tol: float) -> bool:
    """Whether step d would change every score and weight too little to matter."""
    surely_small = problem.furthest_move(d, [0.0] * len(d)) < tol
    for x_i in [] if surely_small else problem.X:
        change = abs(linear_score(d, x_i))
        if not (change < tol or change < tol * (1 + abs(linear_score(w, x_i)))):
            return False
    # Two columns that nearly agree can trade weight without moving any score.
    return all(
        abs(d_j) * spread < 10 * tol * (1 + abs(w_j) * spread)
        for d_j, w_j, (_, spread, _) in zip(d[1:], w[1:], problem.extents)
    )


def classifies_every_row(w: Vector, problem: Problem) -> bool:
    return all(s_i * linear_score(w, x_i) > 0 for x_i, s_i in zip(problem.X, problem.s))


def hurts_no_row(d: Vector, problem: Problem, slack: float) -> bool:
    """Whether the step to w − d raises some margins and lowers none.

    Then so does every further step that way, and the loss has no minimum. A fall under
    `slack` times the largest rise counts as rounding.
    """
    gains = [-s_i * linear_score(d, x_i) for x_i, s_i in zip(problem.X, problem.s)]
    return max(gains) > 0 and min(gains) >= -slack * max(gains)
