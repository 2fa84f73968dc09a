"""The appendix, worked by hand."""

from pytest import approx, raises

from purelogreg.linalg import (
    SingularMatrixError,
    cholesky,
    cholesky_solve,
    dot,
    inverse,
    matrix_times_vector,
    transpose,
    triples,
)

A = [[4, 2, 6], [2, 10, 9], [6, 9, 29]]
L = [[2, 0, 0], [1, 3, 0], [3, 2, 4]]


def test_dot():
    """1·4 + 2·5 + 3·6 = 32"""
    assert dot([1, 2, 3], [4, 5, 6]) == 32


def test_transpose():
    """Two rows of three become three rows of two."""
    assert transpose([[1, 2, 3], [4, 5, 6]]) == [[1, 4], [2, 5], [3, 6]]


def test_matrix_times_vector():
    """With v = (1, 2, 3): 4 + 4 + 18, then 2 + 20 + 27, then 6 + 18 + 87."""
    assert matrix_times_vector(A, [1, 2, 3]) == [26, 49, 111]


def test_cholesky():
    """Fill in L row by row, so that LLᵀ = A.

    row 0:  √4 = 2
    row 1:  2/2 = 1    √(10 - 1²) = 3
    row 2:  6/2 = 3    (9 - 3·1)/3 = 2    √(29 - 3² - 2²) = 4
    """
    assert cholesky(A) == L


def test_solving_undoes_the_product():
    """Solve Av = (26, 49, 111) in two sweeps.

    Lu = b, down:  26/2 = 13   (49 - 13)/3 = 12    (111 - 3·13 - 2·12)/4 = 12
    Lᵀv = u, up:   12/4 = 3    (12 - 2·3)/3 = 2    (13 - 1·2 - 3·3)/2 = 1
    """
    assert cholesky_solve(L, [26, 49, 111]) == [1, 2, 3]


def test_a_redundant_column_is_named():
    """Column 1 is twice column 0, so its pivot is 4 - 2² = 0."""
    with raises(SingularMatrixError, match="column 1") as caught:
        cholesky([[1, 2], [2, 4]])
    assert caught.value.column == 1


def test_the_inverse():
    """Solve 4a + 2b = 1 with 2a + 10b = 0, and then with the 1 and the 0 swapped.

    a = 10/36, b = -2/36        a = -2/36, b = 4/36
    """
    expected = [approx([10 / 36, -2 / 36]), approx([-2 / 36, 4 / 36])]
    assert inverse([[4, 2], [2, 10]]) == expected


def test_three_lists_must_be_equally_long():
    """A row with no count would otherwise be left out without a word."""
    assert list(triples([1, 2], [3, 4], [5, 6])) == [(1, 3, 5), (2, 4, 6)]
    with raises(ValueError, match="2, 2, 1"):
        triples([1, 2], [3, 4], [5])
