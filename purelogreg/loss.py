"""Step 4. The loss J: the likelihood, turned into a mean to be made small."""

from .linalg import Matrix, Vector, pairs
from .probability import linear_score
from .sigmoid import log_sigmoid


def row_loss(t_i: float, y_i: float) -> float:
    """−yᵢ log σ(tᵢ) − (1 − yᵢ) log(1 − σ(tᵢ))

    >>> row_loss(100, 0)
    100.0
    """
    # log(1 − σ(t)) = log σ(−t), which never takes log 0.
    return -y_i * log_sigmoid(t_i) - (1 - y_i) * log_sigmoid(-t_i)


def cross_entropy(w: Vector, X: Matrix, y: Vector) -> float:
    """J = (1/m) Σᵢ [−yᵢ log σ(tᵢ) − (1 − yᵢ) log(1 − σ(tᵢ))]

    >>> round(cross_entropy([0, 0], [[1, 2], [1, 5]], [0, 1]), 4)  # log 2
    0.6931
    """
    m = len(X)
    total = 0.0
    for x_i, y_i in pairs(X, y):
        total += row_loss(linear_score(w, x_i), y_i)
    return total / m
