"""Step 3. The likelihood: how probable the weights make the labels that we saw."""

from .linalg import Matrix, Vector, pairs
from .probability import linear_score
from .sigmoid import log_sigmoid, sigmoid


def likelihood(w: Vector, X: Matrix, y: Vector) -> float:
    """L = Πᵢ σ(tᵢ)^yᵢ (1 − σ(tᵢ))^(1 − yᵢ)

    >>> likelihood([0, 0], [[1, 2], [1, 5]], [0, 1])
    0.25
    """
    product = 1.0
    for x_i, y_i in pairs(X, y):
        t_i = linear_score(w, x_i)
        # 1 − σ(t) = σ(−t)
        product *= sigmoid(t_i) ** y_i * sigmoid(-t_i) ** (1 - y_i)
    return product


def log_likelihood(w: Vector, X: Matrix, y: Vector) -> float:
    """ℓ = log L = Σᵢ [yᵢtᵢ − log(1 + e^tᵢ)]

    >>> round(log_likelihood([0, 0], [[1, 2], [1, 5]], [0, 1]), 4)  # log(1/4)
    -1.3863
    """
    total = 0.0
    for x_i, y_i in pairs(X, y):
        t_i = linear_score(w, x_i)
        # −log(1 + eᵗ) = log σ(−t), which cannot overflow.
        total += y_i * t_i + log_sigmoid(-t_i)
    return total
