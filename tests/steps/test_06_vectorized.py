"""Step 6, worked by hand."""

from math import log

from pytest import approx

from purelogreg.linalg import dot, matrix_times_vector, transpose
from purelogreg.vectorized import matrix_gradient
from tests.tables import X, y


def test_Xw_holds_every_score():
    """With w = (-1, 3), a row (1, 0) scores -1 and a row (1, 1) scores -1 + 3."""
    assert matrix_times_vector(X, [-1, 3]) == [-1, -1, -1, 2, 2, 2, 2]


def test_the_row_form_and_the_column_form_hold_the_same_sums():
    """At w = 0 the errors are ±1/2. Each sum pairs them with one column of X.

    column 0, all ones:        -1/2 + 1/2 + 1/2 - 1/2 - 1/2 - 1/2 + 1/2 = -1/2
    column 1, last four rows:                   - 1/2 - 1/2 - 1/2 + 1/2 = -1
    """
    errors = [-0.5, 0.5, 0.5, -0.5, -0.5, -0.5, 0.5]
    assert [dot(errors, [x_i[j] for x_i in X]) for j in (0, 1)] == [-1 / 2, -1]
    assert matrix_times_vector(transpose(X), errors) == [-1 / 2, -1]


def test_matrix_gradient_at_zero_weights():
    """The two sums above, divided by m = 7."""
    assert matrix_gradient([0, 0], X, y) == approx([-1 / 14, -1 / 7])


def test_two_rows_and_three_weights():
    """X is 2 × 3, so a transpose in the wrong place cannot go unnoticed.

    Xw            (log 3, -log 3)
    σ(Xw) - y     (3/4 - 1, 1/4 - 0) = (-1/4, 1/4)
    Xᵀ times it   (-1/4 + 1/4, -1/4 - 1/4, -2/4 + 6/4) = (0, -1/2, 1)
    over m = 2    (0, -1/4, 1/2)
    """
    wide = [[1, 1, 2], [1, -1, 6]]
    assert matrix_gradient([0, log(3), 0], wide, [1, 0]) == approx([0, -1 / 4, 1 / 2])
