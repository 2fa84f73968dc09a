"""Step 7, worked by hand."""

from pytest import approx

from purelogreg.gradient import gradient
from purelogreg.optimizer import descent_step, gradient_descent
from tests.tables import BEST, X, y


def slope_of_bowl(w):
    """The bowl w² has slope 2w, so each step multiplies w by 1 - 2α."""
    return [2 * w[0]]


def test_the_first_step_on_the_pencil_data():
    """∇J = (-1/14, -1/7) at w = 0. With α = 7: (0 + 7/14, 0 + 7/7) = (1/2, 1)."""
    assert descent_step([0, 0], gradient([0, 0], X, y), 7) == approx([1 / 2, 1])


def test_a_small_rate_crawls():
    """α = 0.01 multiplies w by 0.98: 100, 98, 96.04."""
    path = gradient_descent(slope_of_bowl, [100], 0.01, steps=2)
    assert [w[0] for w in path] == approx([100, 98, 96.04])


def test_a_good_rate_closes_in():
    """α = 1/4 multiplies w by 1/2."""
    assert gradient_descent(slope_of_bowl, [8], 1 / 4, steps=3) == [[8], [4], [2], [1]]


def test_a_large_rate_overshoots_further_each_time():
    """α = 3/2 multiplies w by -2."""
    assert gradient_descent(slope_of_bowl, [1], 3 / 2, steps=2) == [[1], [-2], [4]]


def test_all_the_weights_move_at_once():
    """f = w₀w₁ has gradient (w₁, w₀). From (3, 5) with α = 1: (3 - 5, 5 - 3).

    Using the new w₀ to update w₁ would give 5 - (-2) = 7 instead.
    """
    path = gradient_descent(lambda w: [w[1], w[0]], [3, 5], 1, steps=1)
    assert path[-1] == [-2, 2]


def test_descent_finds_the_best_weights():
    """The gradient is 0 where σ(w₀) = 1/3 and σ(w₀ + w₁) = 3/4.

    So w₀ = log(1/2), and w₀ + w₁ = log 3, which makes w₁ = log 6.
    """
    path = gradient_descent(lambda w: gradient(w, X, y), [0, 0], 4, steps=200)
    assert path[-1] == approx(BEST)
