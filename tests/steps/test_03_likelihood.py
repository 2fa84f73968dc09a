"""Step 3, worked by hand."""

from math import log

from pytest import approx

from purelogreg.likelihood import likelihood, log_likelihood
from tests.tables import BEST, DOUBLING, X_SIX, X, y, y_SIX


def test_zero_weights_toss_a_coin_for_each_row():
    """Each of the seven labels has probability 1/2, so L = (1/2)⁷ = 1/128."""
    assert likelihood([0, 0], X, y) == approx(1 / 128)
    assert log_likelihood([0, 0], X, y) == approx(-7 * log(2))


def test_the_best_weights_make_the_labels_twice_as_likely():
    """A row with y = 1 contributes p, and a row with y = 0 contributes 1 - p.

    x = 0, p = 1/3, labels 1, 0, 0:     1/3 · 2/3 · 2/3       = 4/27
    x = 1, p = 3/4, labels 1, 1, 1, 0:  3/4 · 3/4 · 3/4 · 1/4 = 27/256
    L = 4/27 · 27/256 = 1/64
    """
    assert likelihood(BEST, X, y) == approx(1 / 64)
    assert log_likelihood(BEST, X, y) == approx(-6 * log(2))


def test_six_rows():
    """p = 1/3, 1/2, 2/3, 4/5, 8/9, 16/17 and y = 0, 0, 1, 0, 1, 1.

    L = 2/3 · 1/2 · 2/3 · 1/5 · 8/9 · 16/17 = 256/6885
    """
    assert likelihood(DOUBLING, X_SIX, y_SIX) == approx(256 / 6885)
    assert log_likelihood(DOUBLING, X_SIX, y_SIX) == approx(log(256 / 6885))


def test_the_product_underflows_but_its_log_does_not():
    """200 copies of the table give L = (1/2)¹⁴⁰⁰, and floats stop at (1/2)¹⁰⁷⁴."""
    assert likelihood([0, 0], X * 200, y * 200) == 0
    assert log_likelihood([0, 0], X * 200, y * 200) == approx(-1400 * log(2))


def test_a_huge_score():
    """At t = 1000, log(1 + eᵗ) is 1000, so yt - log(1 + eᵗ) is 1000y - 1000."""
    assert log_likelihood([0, 1000], [[1, 1]], [1]) == 0
    assert log_likelihood([0, 1000], [[1, 1]], [0]) == -1000


def test_labels_may_be_floats():
    """At x = 1, p = 3/4. The labels 1.0 and 0.0 get 3/4 · 1/4 = 3/16."""
    assert likelihood(BEST, [[1, 1], [1, 1]], [1.0, 0.0]) == approx(3 / 16)
