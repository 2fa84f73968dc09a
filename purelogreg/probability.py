"""Step 2. The model: a weighted sum of the features, squashed by σ."""

from math import inf, log

from .linalg import Matrix, Vector, dot
from .sigmoid import sigmoid


def add_intercept(X: Matrix) -> Matrix:
    """X with a column of ones in front, so that w[0] is the intercept.

    >>> add_intercept([[5], [7]])
    [[1.0, 5], [1.0, 7]]
    """
    return [[1.0, *row] for row in X]


def linear_score(w: Vector, x_i: Vector) -> float:
    """tᵢ = Σⱼ wⱼxⱼ⁽ⁱ⁾

    >>> linear_score([-1, 2], [1, 3])
    5.0
    """
    return dot(w, x_i)


def probability(w: Vector, x_i: Vector) -> float:
    """P(y = 1 | x⁽ⁱ⁾) = σ(tᵢ)

    >>> probability([-6, 2], [1, 3])
    0.5
    """
    return sigmoid(linear_score(w, x_i))


def odds(p: float) -> float:
    """p / (1 − p), which is infinite at p = 1.

    >>> odds(0.75)
    3.0
    """
    if p == 1:
        return inf
    return p / (1 - p)


def logit(p: float) -> float:
    """log(p / (1 − p)), the log-odds: the score t for which σ(t) = p.

    >>> logit(0.5)
    0.0
    """
    if p == 0:
        return -inf
    return log(odds(p))
