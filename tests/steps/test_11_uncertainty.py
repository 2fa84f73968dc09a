"""Step 11, how far off a weight is, worked by hand."""

from math import log, sqrt
from random import Random

from pytest import approx

from purelogreg.newton import covariance, standard_errors
from purelogreg.uncertainty import (
    confidence_interval,
    probability_interval,
    score_standard_error,
    simulate_labels,
)
from tests.tables import BEST, X


def test_simulated_labels_follow_the_probability():
    """A treated patient has p = 3/4, so about 3,000 of 4,000 should recover."""
    labels = simulate_labels(BEST, [[1, 1]] * 4000, Random(0))
    assert sum(labels) == approx(3000, abs=100)


def test_one_weight():
    """With 48 patients at p = 3/4, the curvature is 48 · 3/16 = 9.

    So the variance is 1/9, and the standard error is 1/3.
    """
    assert standard_errors(covariance([log(3)], [[1]] * 48)) == approx([1 / 3])


def test_covariance_and_standard_errors():
    """Σσ′ is 3·(1/3)(2/3) = 2/3 over x = 0, and 4·(3/4)(1/4) = 3/4 over x = 1.

    mH = [17/12 3/4]
         [ 3/4  3/4]

    Each column v of V solves (mH)v = b. Subtracting the equations gives 2v₀/3.

    b = (1, 0):  2v₀/3 = 1,   so v₀ = 3/2,   and v₁ = -v₀ = -3/2
    b = (0, 1):  2v₀/3 = -1,  so v₀ = -3/2,  and v₁ = 4/3 - v₀ = 17/6
    """
    V = covariance(BEST, X)
    assert V == [approx([3 / 2, -3 / 2]), approx([-3 / 2, 17 / 6])]
    assert standard_errors(V) == approx([sqrt(3 / 2), sqrt(17 / 6)])


def test_an_interval_for_a_weight():
    """95% of the bell curve lies within ±1.96. With se = 5, that is 10 ± 9.8."""
    assert confidence_interval(10, 5, level=0.95) == approx((0.2, 19.8), abs=0.001)


def test_an_interval_for_a_probability():
    """Take the V above. At x = (1, 1) the score is log 3 = 1.10.

    variance      3/2 - 3/2 - 3/2 + 17/6 = 4/3, so se = 1.155
    the score     1.10 ± 1.96 · 1.155, from -1.16 to 3.36
    σ of the ends 0.24 to 0.97, which is lopsided about 3/4
    """
    V = [[3 / 2, -3 / 2], [-3 / 2, 17 / 6]]
    assert score_standard_error(V, [1, 1]) == approx(sqrt(4 / 3))
    assert probability_interval(BEST, V, [1, 1], 0.95) == approx(
        (0.24, 0.97), abs=0.005
    )
