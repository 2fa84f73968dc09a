"""Step 4, worked by hand."""

from math import log

from pytest import approx

from purelogreg.loss import cross_entropy, row_loss
from tests.tables import BEST, DOUBLING, X_SIX, X, y, y_SIX


def test_the_label_picks_one_of_the_two_terms():
    """At t = log 3 the model says p = 3/4.

    y = 1:  -log(3/4)     = log(4/3)  a small loss, for a good forecast
    y = 0:  -log(1 - 3/4) = log 4     a larger one, for a poor forecast
    """
    assert row_loss(log(3), 1) == approx(log(4 / 3))
    assert row_loss(log(3), 0) == approx(log(4))


def test_a_confident_mistake_costs_its_score():
    """With y = 0 the loss is log(1 + eᵗ), and log(1 + e¹⁰⁰) is 100 to 43 places."""
    assert row_loss(100, 0) == 100
    assert row_loss(-100, 1) == 100


def test_a_confident_right_answer_costs_nothing():
    """With y = 1 the loss is log(1 + e⁻ᵗ), and e⁻¹⁰⁰⁰ rounds to 0."""
    assert row_loss(1000, 1) == 0
    assert row_loss(-1000, 0) == 0


def test_loss_at_zero_weights():
    """Every p is 1/2, so every row costs -log(1/2) = log 2, and so does the mean."""
    assert cross_entropy([0, 0], X, y) == approx(log(2))


def test_loss_at_the_best_weights():
    """The rows cost log 3, log(3/2) twice, log(4/3) three times, and log 4.

    The sum is log(3 · 9/4 · 64/27 · 4) = log 64, and there are 7 rows.
    """
    assert cross_entropy(BEST, X, y) == approx(log(64) / 7)


def test_six_rows():
    """The true labels get probabilities 2/3, 1/2, 2/3, 1/5, 8/9 and 16/17.

    The losses sum to log(3/2 · 2 · 3/2 · 5 · 9/8 · 17/16) = log(6885/256).
    """
    assert cross_entropy(DOUBLING, X_SIX, y_SIX) == approx(log(6885 / 256) / 6)


def test_a_label_between_0_and_1_mixes_the_two_charges():
    """At t = log 3, p = 3/4. So y = 1/2 costs (log(4/3) + log 4) / 2."""
    assert row_loss(log(3), 0.5) == approx(log(16 / 3) / 2)
