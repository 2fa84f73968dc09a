"""Step 17. More than two classes. W has a row for each class, and y counts from 0."""

from math import exp, log
from typing import List

from .linalg import Matrix, Vector, matrix_times_vector, pairs


def softmax(t: Vector) -> Vector:
    """pₖ = e^tₖ / Σₗ e^tₗ

    >>> softmax([7, 7])
    [0.5, 0.5]
    """
    top = max(t)  # subtracting it changes nothing, and tames exp
    powers = [exp(t_k - top) for t_k in t]
    total = sum(powers)
    return [power / total for power in powers]


def log_softmax(t: Vector) -> Vector:
    """log pₖ = tₖ − log Σₗ e^tₗ

    >>> log_softmax([0, -1000])
    [0.0, -1000.0]
    """
    top = max(t)
    total = 0.0
    for t_k in t:
        total += exp(t_k - top)
    return [t_k - top - log(total) for t_k in t]


def softmax_loss(W: Matrix, X: Matrix, y: List[int]) -> float:
    """J = (1/m) Σᵢ −log(the probability of row i's own class)

    >>> round(softmax_loss([[0], [0], [0]], [[1]], [2]), 4)  # log 3
    1.0986
    """
    m = len(X)
    total = 0.0
    for x_i, y_i in pairs(X, y):
        log_p = log_softmax(matrix_times_vector(W, x_i))
        total += -log_p[y_i]
    return total / m


def softmax_gradient(W: Matrix, X: Matrix, y: List[int]) -> Matrix:
    """Entry k, j is (1/m) Σᵢ (pₖ⁽ⁱ⁾ − [yᵢ = k]) xⱼ⁽ⁱ⁾, where [...] is 1 if true, or 0.

    >>> softmax_gradient([[0, 0], [0, 0]], [[1, 4]], [1])
    [[0.5, 2.0], [-0.5, -2.0]]
    """
    m = len(X)
    totals = [[0.0] * len(w_k) for w_k in W]
    for x_i, y_i in pairs(X, y):
        p = softmax(matrix_times_vector(W, x_i))
        for k, p_k in enumerate(p):
            error = p_k - (1 if y_i == k else 0)
            for j, x_ij in enumerate(x_i):
                totals[k][j] += error * x_ij
    slopes = []
    for row in totals:
        slopes.append([total / m for total in row])
    return slopes
