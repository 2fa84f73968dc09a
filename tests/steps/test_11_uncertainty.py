"""Step 11, worked by hand."""

from math import exp, log, sqrt
from random import Random

from pytest import approx

from purelogreg.uncertainty import (
    aic,
    confidence_interval,
    likelihood_ratio_test,
    null_log_likelihood,
    p_value,
    probability_interval,
    score_standard_error,
    simulate_labels,
)
from tests.tables import BEST, y


def test_simulated_labels_follow_the_probability():
    """A treated patient has p = 3/4, so about 3,000 of 4,000 should recover."""
    labels = simulate_labels(BEST, [[1, 1]] * 4000, Random(0))
    assert sum(labels) == approx(3000, abs=100)


def test_p_values():
    """68.3% of the bell curve lies within ±1, and 95.4% within ±2. p is the rest.

    w = 3,  se = 3:  z = 1   p = 1 - 0.683 = 0.317
    w = -6, se = 3:  z = -2  p = 1 - 0.954 = 0.046
    """
    assert p_value(3, 3) == approx(0.317, abs=0.001)
    assert p_value(-6, 3) == approx(0.046, abs=0.001)


def test_an_interval_for_a_weight():
    """95% of the bell curve lies within ±1.96. With se = 5, that is 10 ± 9.8."""
    assert confidence_interval(10, 5, level=0.95) == approx((0.2, 19.8), abs=0.001)


def test_an_interval_for_a_probability():
    """Step 10 found V for the pencil data. At x = (1, 1) the score is log 3 = 1.10.

    variance      3/2 - 3/2 - 3/2 + 17/6 = 4/3, so se = 1.155
    the score     1.10 ± 1.96 · 1.155, from -1.16 to 3.36
    σ of the ends 0.24 to 0.97, which is lopsided about 3/4
    """
    V = [[3 / 2, -3 / 2], [-3 / 2, 17 / 6]]
    assert score_standard_error(V, [1, 1]) == approx(sqrt(4 / 3))
    assert probability_interval(BEST, V, [1, 1], 0.95) == approx(
        (0.24, 0.97), abs=0.005
    )


def test_the_model_with_no_features():
    """Four of the seven patients recovered, so everyone gets p = 4/7."""
    assert null_log_likelihood(y) == approx(4 * log(4 / 7) + 3 * log(3 / 7))


def test_one_extra_weight():
    """ℓ gains 2, so χ² = 4. With one extra weight, that is z² for z = 2."""
    assert likelihood_ratio_test(-12, -10, 1) == approx(p_value(sqrt(4), 1))


def test_more_extra_weights():
    """ℓ gains 3. The more weights that took, the less surprising it is.

    2 extra:  e⁻³                = 0.05
    4 extra:  e⁻³ (1 + 3)        = 0.20
    6 extra:  e⁻³ (1 + 3 + 3²/2) = 0.42
    """
    assert likelihood_ratio_test(-13, -10, 2) == approx(exp(-3))
    assert likelihood_ratio_test(-13, -10, 4) == approx(exp(-3) * 4)
    assert likelihood_ratio_test(-13, -10, 6) == approx(exp(-3) * 8.5)


def test_aic_charges_for_each_weight():
    """A third weight that raises ℓ from -10 to only -9.5 does not pay its way.

    2·2 + 20 = 24, but 2·3 + 19 = 25
    """
    assert (aic(-10, 2), aic(-9.5, 3)) == (24, 25)
