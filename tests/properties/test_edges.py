"""The steps at the edges of what they take, and on a table with no special values."""

from itertools import product
from math import log

from pytest import approx, raises

from purelogreg.gradient import gradient
from purelogreg.likelihood import likelihood
from purelogreg.linalg import (
    SingularMatrixError,
    cholesky,
    dot,
    pairs,
    transpose,
    triples,
)
from purelogreg.loss import cross_entropy, row_loss
from purelogreg.newton import hessian, newton_direction
from purelogreg.optimizer import descent_step
from purelogreg.probability import logit
from tests.tables import BEST, X_SIX, y_SIX


def test_six_rows_where_the_odds_double():
    """p = 1/3, 1/2, 2/3, 4/5, 8/9, 16/17."""
    table = [0, log(2)], X_SIX, y_SIX
    assert likelihood(*table) == approx(256 / 6885)
    assert cross_entropy(*table) == approx(log(6885 / 256) / 6)
    assert gradient(*table) == approx([1729 / 1530 / 6, 31 / 85 / 6])


def test_six_newton_steps_reach_the_bottom():
    w = [0, 0]
    for _ in range(6):
        d = newton_direction(gradient(w, X_SIX, y_SIX), hessian(w, X_SIX))
        w = descent_step(w, d, 1)
    assert gradient(w, X_SIX, y_SIX) == approx([0, 0])


def test_only_a_probability_has_a_logit():
    for p in (-1 / 2, 3 / 2):
        with raises(ValueError):
            logit(p)


def test_labels_may_be_floats_or_fractions():
    assert likelihood(BEST, [[1, 1], [1, 1]], [1.0, 0.0]) == approx(3 / 16)
    assert row_loss(log(3), 0.5) == approx(log(16 / 3) / 2)


def test_a_ragged_matrix_has_no_transpose():
    for ragged in ([[1, 2], [3]], [[1], [2, 3]]):
        with raises(ValueError, match="lengths differ"):
            transpose(ragged)


def test_a_long_dot_product():
    """A thousand terms of 2·3 make 6000."""
    assert dot([2] * 1000, [3] * 1000) == 6000


def test_unequal_lengths_are_an_error():
    """zip would pair up the first two entries and say nothing of the third."""
    for function in (pairs, dot):
        with raises(ValueError, match="lengths differ: 3, 2"):
            function([1, 2, 3], [4, 5])
        with raises(ValueError, match="lengths differ: 2, 3"):
            function([4, 5], [1, 2, 3])


def test_any_one_of_three_lists_may_be_the_odd_one():
    for lengths in product([299, 300], repeat=3):
        lists = [[0] * length for length in lengths]
        if len(set(lengths)) == 1:
            assert len(list(triples(*lists))) == lengths[0]
        else:
            with raises(ValueError, match="lengths differ"):
                triples(*lists)


def test_a_pivot_is_judged_against_its_own_column():
    """Changing a column's unit must not change the verdict.

    1e-20 is a fine pivot when it is all of its diagonal entry.
    1 is too small when it is what remains of 1e14 + 1. And 0 never will do.
    """
    assert cholesky([[1e-20]])[0][0] * 1e10 == approx(1)
    for singular in ([[1, 1e7], [1e7, 1e14 + 1]], [[0]]):
        with raises(SingularMatrixError):
            cholesky(singular)
