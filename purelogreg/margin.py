"""Step 8. The same loss with labels −1 and +1, as a function of the margin s·t."""

from .linalg import Matrix, Vector, pairs
from .probability import linear_score
from .sigmoid import log_sigmoid, sigmoid


def to_signs(y: Vector) -> Vector:
    """sᵢ = 2yᵢ − 1

    >>> to_signs([0, 1, 1])
    [-1, 1, 1]
    """
    return [2 * y_i - 1 for y_i in y]


def label_probability(w: Vector, x_i: Vector, s_i: float) -> float:
    """P(sᵢ | x⁽ⁱ⁾) = σ(sᵢtᵢ), for either label.

    >>> round(label_probability([0, 1], [1, 2], s_i=-1), 4)  # σ(−2)
    0.1192
    """
    return sigmoid(s_i * linear_score(w, x_i))


def margin_loss(w: Vector, X: Matrix, s: Vector) -> float:
    """J = (1/m) Σᵢ log(1 + e^(−sᵢtᵢ))

    >>> round(margin_loss([0, 0], [[1, 2], [1, 5]], [-1, 1]), 4)  # log 2
    0.6931
    """
    m = len(X)
    total = 0.0
    for x_i, s_i in pairs(X, s):
        margin = s_i * linear_score(w, x_i)
        # log(1 + e^(−margin)) = −log σ(margin)
        total += -log_sigmoid(margin)
    return total / m


def margin_gradient(w: Vector, X: Matrix, s: Vector) -> Vector:
    """∇J = (1/m) Σᵢ −sᵢ σ(−sᵢtᵢ) x⁽ⁱ⁾

    >>> margin_gradient([0, 0], [[1, 2], [1, 5]], [-1, 1])
    [0.0, -0.75]
    """
    m = len(X)
    totals = [0.0] * len(w)
    for x_i, s_i in pairs(X, s):
        margin = s_i * linear_score(w, x_i)
        error = -s_i * sigmoid(-margin)
        for j, x_ij in enumerate(x_i):
            totals[j] += error * x_ij
    return [total / m for total in totals]
