"""Step 21. What the fit gets wrong, and which rows and columns it leans on."""

from math import exp, sqrt
from statistics import fmean
from typing import List, Tuple

from .linalg import Matrix, Vector, inverse, pairs
from .loss import row_loss
from .newton import covariance
from .probability import linear_score
from .sigmoid import sigmoid_derivative
from .uncertainty import score_standard_error


def pearson_residuals(w: Vector, X: Matrix, y: Vector) -> Vector:
    """rᵢ = (yᵢ − pᵢ) / √(pᵢ(1 − pᵢ)), which is e^(−tᵢ/2) for a 1 and −e^(tᵢ/2) for a 0.

    >>> pearson_residuals([0, 0], [[1, 2], [1, 5]], [0, 1])
    [-1.0, 1.0]
    """
    residuals = []
    for x_i, y_i in pairs(X, y):
        t_i = linear_score(w, x_i)
        # Unlike the fraction, these never divide by 0.
        if y_i == 1:
            residuals.append(exp(-t_i / 2))
        else:
            residuals.append(-exp(t_i / 2))
    return residuals


def deviance_residuals(w: Vector, X: Matrix, y: Vector) -> Vector:
    """±√(2 × the row's loss), with + for a 1 and − for a 0.

    >>> [round(d, 4) for d in deviance_residuals([0], [[1], [1]], [0, 1])]  # √(2 log 2)
    [-1.1774, 1.1774]
    """
    residuals = []
    for x_i, y_i in pairs(X, y):
        size = sqrt(2 * row_loss(linear_score(w, x_i), y_i))
        if y_i == 1:
            residuals.append(size)
        else:
            residuals.append(-size)
    return residuals


def binned_residuals(
    values: Vector, residuals: Vector, bins: int
) -> List[Tuple[float, float, int]]:
    """(mean value, mean residual, count) in bins of equal size, lowest values first.

    >>> binned_residuals([4, 1, 3, 2], [0.5, -0.5, 0.25, 0.5], bins=2)
    [(1.5, 0.0, 2), (3.5, 0.375, 2)]
    """
    m = len(values)
    # Sort by the value alone. Sorting ties by their residuals
    # would draw a pattern that is not there.
    rows = sorted(pairs(values, residuals), key=lambda row: row[0])
    points = []
    for k in range(bins):
        group = rows[k * m // bins : (k + 1) * m // bins]
        if len(group) > 0:
            mean_value = fmean([value for value, r in group])
            mean_residual = fmean([r for value, r in group])
            points.append((mean_value, mean_residual, len(group)))
    return points


def bin_standard_error(p: float, count: float) -> float:
    """√(p(1 − p) / count): the standard error of a bin's mean residual.

    >>> bin_standard_error(0.5, count=25)
    0.1
    """
    return sqrt(p * (1 - p) / count)


def leverages(w: Vector, X: Matrix) -> Vector:
    """hᵢ = σ′(tᵢ) x⁽ⁱ⁾ᵀVx⁽ⁱ⁾, which add up to n + 1.

    >>> leverages([0], [[1], [1], [1], [1]])
    [0.25, 0.25, 0.25, 0.25]
    """
    V = covariance(w, X)
    h = []
    for x_i in X:
        t_i = linear_score(w, x_i)
        variance = score_standard_error(V, x_i) ** 2
        h.append(sigmoid_derivative(t_i) * variance)
    return h


def cooks_distances(w: Vector, X: Matrix, y: Vector) -> Vector:
    """Dᵢ = rᵢ²hᵢ / ((n + 1)(1 − hᵢ)²): about how far w moves without row i.

    >>> [round(D_i, 4) for D_i in cooks_distances([0], [[1]] * 4, [0, 1, 0, 1])]  # 4/9
    [0.4444, 0.4444, 0.4444, 0.4444]
    """
    n = len(w) - 1
    r, h = pearson_residuals(w, X, y), leverages(w, X)
    D = []
    for r_i, h_i in pairs(r, h):
        D.append(r_i**2 * h_i / ((n + 1) * (1 - h_i) ** 2))
    return D


def variance_inflation(V: Matrix) -> Vector:
    """Uⱼⱼ(U⁻¹)ⱼⱼ for each feature, where U is V without the intercept.

    >>> V = [[9, 0, 0], [0, 4, 2], [0, 2, 2]]
    >>> variance_inflation(V)
    [2.0, 2.0]
    """
    U = [row[1:] for row in V[1:]]
    U_inverse = inverse(U)
    return [U[j][j] * U_inverse[j][j] for j in range(len(U))]
