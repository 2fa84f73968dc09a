"""Step 18, worked by hand."""

from math import log

from pytest import approx

from purelogreg.categories import indicators, interaction
from purelogreg.gradient import gradient
from purelogreg.linalg import matrix_times_vector
from purelogreg.newton import hessian
from purelogreg.probability import add_intercept, probability

# The twelve patients: 1 of 3, 3 of 4 and 2 of 5 recovered.
LEVELS = ["none", "pill", "syrup"]
TREATMENTS = ["none"] * 3 + ["pill"] * 4 + ["syrup"] * 5
y = [1, 0, 0] + [1, 1, 1, 0] + [1, 1, 0, 0, 0]


def test_three_levels_make_two_columns():
    """The first level is the reference, and its row is all 0s.

    value   pill?   syrup?
    syrup   0       1
    none    0       0
    pill    1       0
    """
    assert indicators(["syrup", "none", "pill"], LEVELS) == [[0, 1], [0, 0], [1, 0]]


def test_each_weight_is_the_log_of_an_odds_ratio():
    """The odds are 1/2, 3 and 2/3. At these weights each level's errors cancel.

    w₀ = log(1/2)
    w₁ = log(3 ÷ 1/2)   = log 6
    w₂ = log(2/3 ÷ 1/2) = log(4/3)
    """
    X = add_intercept(indicators(TREATMENTS, LEVELS))
    assert gradient([log(1 / 2), log(6), log(4 / 3)], X, y) == approx([0, 0, 0])


def test_another_reference_gives_the_same_predictions():
    """Against the pill, whose odds are 3:

    intercept  log 3
    none       log(1/2 ÷ 3) = log(1/6)
    syrup      log(2/3 ÷ 3) = log(2/9)
    """
    w = [log(3), log(1 / 6), log(2 / 9)]
    X = add_intercept(indicators(LEVELS, ["pill", "none", "syrup"]))
    assert [probability(w, x_i) for x_i in X] == approx([1 / 3, 3 / 4, 2 / 5])


def test_the_dummy_trap():
    """Give all three levels a column, by making the reference one that nobody had.
    Then step along v = (1, -1, -1, -1). Each score changes by 1 - 1 = 0, so no slope
    changes either: Hv = 0.
    """
    X = add_intercept(indicators(TREATMENTS, ["nobody", *LEVELS]))
    v = [1, -1, -1, -1]
    assert matrix_times_vector(X, v) == [0] * 12
    assert matrix_times_vector(hessian([0, 0, 0, 0], X), v) == approx([0, 0, 0, 0])


def test_a_number_times_a_category():
    """Each product copies the age for one level, and is 0 for the others.

    age   value   age · pill?   age · syrup?
    30    none    0             0
    40    pill    40            0
    50    syrup   0             50
    """
    ages = [[30], [40], [50]]
    assert interaction(ages, indicators(LEVELS, LEVELS)) == [[0, 0], [40, 0], [0, 50]]


def test_a_product_solves_XOR():
    """The score -1 + 2a + 2b - 4ab is positive when just one switch is on.

    a   b   ab   score
    0   0   0    -1
    0   1   0    -1 + 2 = 1
    1   0   0    -1 + 2 = 1
    1   1   1    -1 + 2 + 2 - 4 = -1
    """
    a, b = [[0], [0], [1], [1]], [[0], [1], [0], [1]]
    ab = interaction(a, b)
    X = [[1] + a[i] + b[i] + ab[i] for i in range(4)]
    assert matrix_times_vector(X, [-1, 2, 2, -4]) == [-1, 1, 1, -1]
