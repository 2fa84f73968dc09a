"""Step 8, worked by hand."""

from math import log

from pytest import approx

from purelogreg.margin import label_probability, margin_gradient, margin_loss, to_signs
from tests.tables import BEST, DOUBLING, X_SIX, X, y

s = [1, -1, -1, 1, 1, 1, -1]


def test_labels_become_signs():
    """2·1 - 1 = +1 and 2·0 - 1 = -1."""
    assert to_signs(y) == s


def test_one_formula_serves_both_labels():
    """At x = 1 the score is log 3.

    s = +1:  σ(log 3)  = 3/4
    s = -1:  σ(-log 3) = 1/4
    """
    assert label_probability(BEST, [1, 1], +1) == approx(3 / 4)
    assert label_probability(BEST, [1, 1], -1) == approx(1 / 4)


def test_the_margin_loss_is_the_cross_entropy_of_step_4():
    """Each row costs log(1 + e^(-st)).

    t = -log 2:  s = +1 once, log(1 + 2)           s = -1 twice, log(1 + 1/2)
    t = log 3:   s = +1 three times, log(1 + 1/3)  s = -1 once, log(1 + 3)
    The sum is log(3 · 9/4 · 64/27 · 4) = log 64.
    """
    assert margin_loss(BEST, X, s) == approx(log(64) / 7)


def test_a_huge_negative_margin():
    """log(1 + e¹⁰⁰⁰) is 1000 to every digit that a float holds."""
    assert margin_loss([1000], [[1]], [-1]) == 1000


def test_the_margin_gradient_is_the_gradient_of_step_5():
    """Each error is -s times the probability of the other label.

    x            -1    0     1    2     3      4    sum
    s            -1   -1    +1   -1    +1     +1
    error       1/3  1/2  -1/3  4/5  -1/9  -1/17    1729/1530
    error · x  -1/3    0  -1/3  8/5  -1/3  -4/17    31/85
    """
    signs = [-1, -1, 1, -1, 1, 1]
    expected = [1729 / 1530 / 6, 31 / 85 / 6]
    assert margin_gradient(DOUBLING, X_SIX, signs) == approx(expected)
