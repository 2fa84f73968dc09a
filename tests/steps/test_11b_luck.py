"""Step 11, whether it could be luck, worked by hand."""

from math import exp, log, sqrt

from pytest import approx

from purelogreg.uncertainty import (
    aic,
    likelihood_ratio_test,
    null_log_likelihood,
    p_value,
    profile_interval,
    refit,
)
from tests.tables import BEST, X, y


def test_p_values():
    """68.3% of the bell curve lies within ±1, and 95.4% within ±2. p is the rest.

    w = 3,  se = 3:  z = 1   p = 1 - 0.683 = 0.317
    w = -6, se = 3:  z = -2  p = 1 - 0.954 = 0.046
    """
    assert p_value(3, 3) == approx(0.317, abs=0.001)
    assert p_value(-6, 3) == approx(0.046, abs=0.001)


def test_the_model_with_no_features():
    """Four of the seven patients recovered, so everyone gets p = 4/7."""
    assert null_log_likelihood(y) == approx(4 * log(4 / 7) + 3 * log(3 / 7))


def test_one_extra_weight():
    """ℓ rises by 2, so G = 4. With one extra weight, that is z² for z = 2."""
    assert likelihood_ratio_test(-12, -10, 1) == approx(p_value(sqrt(4), 1))


def test_the_cut_offs():
    """G is twice the rise in ℓ. At each cut-off, luck gets so far one time in twenty.

    1 extra:  G = 3.84, so ℓ rises by 1.92
    2 extra:  G = 5.99, so ℓ rises by 2.995
    """
    assert likelihood_ratio_test(0, 1.92, 1) == approx(0.05, abs=0.001)
    assert likelihood_ratio_test(0, 2.995, 2) == approx(0.05, abs=0.001)


def test_more_extra_weights():
    """ℓ rises by 3. The more weights that took, the less surprising it is.

    2 extra:  e⁻³                = 0.05
    4 extra:  e⁻³ (1 + 3)        = 0.20
    6 extra:  e⁻³ (1 + 3 + 3²/2) = 0.42
    """
    assert likelihood_ratio_test(-13, -10, 2) == approx(exp(-3))
    assert likelihood_ratio_test(-13, -10, 4) == approx(exp(-3) * 4)
    assert likelihood_ratio_test(-13, -10, 6) == approx(exp(-3) * 8.5)


def test_a_refit():
    """Hold the medicine's weight at 0, and all seven patients share one score.

    Four of them recovered, so the best intercept is log(4/3).
    """
    assert refit(BEST, X, y, 1, value=0) == approx([log(4 / 3), 0])


def test_a_profile_interval():
    """One patient of two recovers, so the best p is 1/2, and ℓ is log(1/4).

    At each end, ℓ is lower by 1.92:

    p(1 - p) = e^-1.92 / 4 = 0.0366
    p = 0.038 or 0.962, whose scores are -3.23 and 3.23

    Wald's interval is narrower: se = √2, so it ends at ±2.77.
    """
    ends = profile_interval([0], [[1], [1]], [0, 1], 0, level=0.95)
    assert ends == approx((-3.23, 3.23), abs=0.005)


def test_aic_puts_a_price_on_each_weight():
    """A third weight that raises ℓ from -10 to only -9.5 does not pay its way.

    2·2 + 20 = 24, but 2·3 + 19 = 25
    """
    assert (aic(-10, 2), aic(-9.5, 3)) == (24, 25)
