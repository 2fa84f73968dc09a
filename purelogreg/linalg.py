"""Appendix. The linear algebra that the steps need, on plain lists."""

from math import sqrt
from operator import mul
from typing import Iterator, List, Tuple, TypeVar

Vector = List[float]
Matrix = List[Vector]  # a list of rows

_A = TypeVar("_A")
_B = TypeVar("_B")
_C = TypeVar("_C")


class SingularMatrixError(ValueError):
    """Column number `column` is a combination of the columns before it."""

    def __init__(self, column: int) -> None:
        super().__init__(column)
        self.column = column

    def __str__(self) -> str:
        return f"column {self.column} is a combination of the columns before it"


def pairs(a: List[_A], b: List[_B]) -> Iterator[Tuple[_A, _B]]:
    """Like zip, but unequal lengths are an error, so no entry is lost.

    >>> list(pairs([1, 2], [10, 20]))
    [(1, 10), (2, 20)]
    """
    if len(a) != len(b):
        raise ValueError(f"lengths differ: {len(a)}, {len(b)}")
    return zip(a, b)


def triples(a: List[_A], b: List[_B], c: List[_C]) -> Iterator[Tuple[_A, _B, _C]]:
    """The same for three lists.

    >>> list(triples([1], [10], [100]))
    [(1, 10, 100)]
    """
    if not len(a) == len(b) == len(c):
        raise ValueError(f"lengths differ: {len(a)}, {len(b)}, {len(c)}")
    return zip(a, b, c)


def dot(a: Vector, b: Vector) -> float:
    """a·b = Σⱼ aⱼbⱼ

    >>> dot([1, 2], [10, 20])
    50.0
    """
    if len(a) != len(b):
        raise ValueError(f"lengths differ: {len(a)}, {len(b)}")
    # map(mul, a, b) multiplies the matching entries.
    return sum(map(mul, a, b), 0.0)


def transpose(A: Matrix) -> Matrix:
    """Aᵀ, whose rows are the columns of A.

    >>> transpose([[1, 2, 3], [4, 5, 6]])
    [[1, 4], [2, 5], [3, 6]]
    """
    widths = set(map(len, A))
    if len(widths) > 1:
        raise ValueError(f"lengths differ: {sorted(widths)}")
    return [[row[j] for row in A] for j in range(len(A[0]))]


def matrix_times_vector(A: Matrix, v: Vector) -> Vector:
    """Av, the dot product of each row of A with v.

    >>> matrix_times_vector([[1, 2], [3, 4]], [10, 1])
    [12.0, 34.0]
    """
    return [dot(row, v) for row in A]


def cholesky(A: Matrix) -> Matrix:
    """The lower triangular L with LLᵀ = A, for A symmetric and positive definite.

    >>> cholesky([[4, 2], [2, 10]])
    [[2.0, 0.0], [1.0, 3.0]]
    """
    L = [[0.0] * len(row) for row in A]
    for j in range(len(A)):
        for k in range(j):
            L[j][k] = (A[j][k] - dot(L[j], L[k])) / L[k][k]
        pivot = A[j][j] - dot(L[j], L[j])
        # A pivot this small may be rounding error alone.
        if pivot <= 1e-12 * A[j][j]:
            raise SingularMatrixError(j)
        L[j][j] = sqrt(pivot)
    return L


def cholesky_solve(L: Matrix, b: Vector) -> Vector:
    """The v with LLᵀv = b: solve Lu = b from the top, then Lᵀv = u from the bottom.

    >>> cholesky_solve([[2, 0], [1, 3]], [8, 22])
    [1.0, 2.0]
    """
    u = [0.0] * len(b)
    for j in range(len(L)):
        u[j] = (b[j] - dot(L[j], u)) / L[j][j]
    U = transpose(L)
    v = [0.0] * len(b)
    for j in reversed(range(len(U))):
        v[j] = (u[j] - dot(U[j], v)) / U[j][j]
    return v


def inverse(A: Matrix) -> Matrix:
    """A⁻¹, for A symmetric and positive definite.

    >>> inverse([[4, 2], [2, 2]])
    [[0.5, -0.5], [-0.5, 1.0]]
    """
    L = cholesky(A)
    rows = []
    for j in range(len(A)):
        unit = [0.0] * len(A)
        unit[j] = 1.0
        # Column j of the inverse, which by symmetry is also row j.
        rows.append(cholesky_solve(L, unit))
    return rows
