"""Step 9, worked by hand."""

from math import inf, log

from pytest import approx

from purelogreg.margin import to_signs
from purelogreg.penalty import (
    C_from_lam,
    l2_gradient,
    l2_penalty,
    lam_from_C,
    penalized_total,
    penalized_total_gradient,
    sklearn_objective,
)
from tests.tables import BEST, X, y


def test_the_penalty_skips_the_intercept():
    """λ = 3 and w = (100, 1, -2): 3·(1² + (-2)²) = 15. The 100 plays no part."""
    assert l2_penalty([100, 1, -2], lam=3) == 15


def test_the_penalty_pulls_on_each_weight_in_proportion():
    """The slope of λwⱼ² is 2λwⱼ: 2·3·1 = 6 and 2·3·(-2) = -12."""
    assert l2_gradient([100, 1, -2], lam=3) == [0, 6, -12]


def test_the_total_is_a_sum_not_a_mean():
    """The seven losses sum to log 64 (step 4), and the penalty is 3·(log 6)²."""
    assert penalized_total(BEST, X, y, lam=3) == approx(log(64) + 3 * log(6) ** 2)


def test_the_old_optimum_is_no_longer_flat():
    """∇J is 0 there, which leaves the penalty's pull: 2·3·log 6 on the slope."""
    assert penalized_total_gradient(BEST, X, y, lam=3) == approx([0, 6 * log(6)])


def test_the_penalty_does_not_pull_at_zero():
    """That leaves m∇J = 7·(-1/14, -1/7) = (-1/2, -1)."""
    assert penalized_total_gradient([0, 0], X, y, lam=3) == approx([-1 / 2, -1])


def test_the_objective_of_scikit_learn():
    """With C = 10: half of (log 6)², plus 10 times the summed loss, log 64."""
    expected = log(6) ** 2 / 2 + 10 * log(64)
    assert sklearn_objective(BEST, X, to_signs(y), C=10) == approx(expected)


def test_C_and_lambda():
    """C = 1/(2λ), so C = 10 goes with λ = 1/20, and C = ∞ with no penalty."""
    assert lam_from_C(10) == approx(1 / 20)
    assert C_from_lam(1 / 20) == approx(10)
    assert (lam_from_C(inf), C_from_lam(0)) == (0, inf)
