"""Step 5. The gradient: how the loss changes with each weight."""

from typing import Callable

from .linalg import Matrix, Vector, pairs
from .probability import linear_score
from .sigmoid import sigmoid


def partial_derivative(w: Vector, X: Matrix, y: Vector, j: int) -> float:
    """∂J/∂wⱼ = (1/m) Σᵢ (σ(tᵢ) − yᵢ) xⱼ⁽ⁱ⁾

    >>> partial_derivative([0, 0], [[1, 2], [1, 5]], [0, 1], j=1)
    -0.75
    """
    m = len(X)
    total = 0.0
    for x_i, y_i in pairs(X, y):
        t_i = linear_score(w, x_i)
        total += (sigmoid(t_i) - y_i) * x_i[j]
    return total / m


def gradient(w: Vector, X: Matrix, y: Vector) -> Vector:
    """∇J, whose entry j is (1/m) Σᵢ (σ(tᵢ) − yᵢ) xⱼ⁽ⁱ⁾

    >>> gradient([0, 0], [[1, 2], [1, 5]], [0, 1])
    [0.0, -0.75]
    """
    m = len(X)
    totals = [0.0] * len(w)
    for x_i, y_i in pairs(X, y):
        t_i = linear_score(w, x_i)
        error = sigmoid(t_i) - y_i
        for j, x_ij in enumerate(x_i):
            totals[j] += error * x_ij
    return [total / m for total in totals]


def log_likelihood_gradient(w: Vector, X: Matrix, y: Vector) -> Vector:
    """∇ℓ = Σᵢ (yᵢ − σ(tᵢ)) x⁽ⁱ⁾

    >>> log_likelihood_gradient([0, 0], [[1, 2], [1, 5]], [0, 1])
    [0.0, 1.5]
    """
    totals = [0.0] * len(w)
    for x_i, y_i in pairs(X, y):
        t_i = linear_score(w, x_i)
        for j, x_ij in enumerate(x_i):
            totals[j] += (y_i - sigmoid(t_i)) * x_ij
    return totals


def numerical_gradient(f: Callable[[Vector], float], w: Vector) -> Vector:
    """∂f/∂wⱼ ≈ (f(wⱼ + h) − f(wⱼ − h)) / 2h, with the other weights held still.

    >>> slopes = numerical_gradient(lambda w: w[0] * w[1], [3, 5])
    >>> [round(slope, 6) for slope in slopes]
    [5.0, 3.0]
    """
    h = 1e-6
    slopes = []
    for j in range(len(w)):
        above, below = list(w), list(w)
        above[j] += h
        below[j] -= h
        slopes.append((f(above) - f(below)) / (2 * h))
    return slopes
