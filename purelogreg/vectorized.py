"""Step 6. The same gradient, written with matrices."""

from .linalg import Matrix, Vector, matrix_times_vector, pairs, transpose
from .sigmoid import sigmoid


def matrix_gradient(w: Vector, X: Matrix, y: Vector) -> Vector:
    """∇J = (1/m) Xᵀ(σ(Xw) − y)

    >>> matrix_gradient([0, 0], [[1, 2], [1, 5]], [0, 1])
    [0.0, -0.75]
    """
    m = len(X)
    t = matrix_times_vector(X, w)
    errors = [sigmoid(t_i) - y_i for t_i, y_i in pairs(t, y)]
    totals = matrix_times_vector(transpose(X), errors)
    return [total / m for total in totals]
