"""Step 11. How far off a fitted weight may be, and whether it could be luck."""

from math import erfc, exp, lgamma, log, sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Tuple

from .gradient import gradient
from .likelihood import log_likelihood
from .linalg import Matrix, Vector, dot, matrix_times_vector
from .newton import covariance, hessian, newton_direction
from .optimizer import descent_step
from .probability import linear_score, logit, probability
from .sigmoid import sigmoid

Interval = Tuple[float, float]


def simulate_labels(w: Vector, X: Matrix, rng: Random) -> Vector:
    """New labels: each is 1 with probability σ(tᵢ), and otherwise 0.

    >>> simulate_labels([0, 50], [[1, -1], [1, 1]], Random(0))
    [0, 1]
    """
    y: Vector = []
    for x_i in X:
        if rng.random() < probability(w, x_i):
            y.append(1)
        else:
            y.append(0)
    return y


def p_value(w_j: float, se_j: float) -> float:
    """2Φ(−|z|), where z = wⱼ / seⱼ: the two tails of the bell curve beyond ±z.

    >>> round(p_value(1.96, 1), 3)
    0.05
    """
    # erfc(z/√2) is 2Φ(−z), and keeps its digits far into the tail.
    return erfc(abs(w_j / se_j) / sqrt(2))


def confidence_interval(w_j: float, se_j: float, level: float) -> Interval:
    """wⱼ ± z·seⱼ, where the share `level` of the bell curve lies within ±z.

    >>> [round(end, 2) for end in confidence_interval(10, 1, level=0.95)]
    [8.04, 11.96]
    """
    z = NormalDist().inv_cdf((1 + level) / 2)
    return w_j - z * se_j, w_j + z * se_j


def refit(w: Vector, X: Matrix, y: Vector, j: int, value: float) -> Vector:
    """The best weights that have wⱼ = value, found by starting at w.

    >>> X, y = [[1, 0], [1, 0], [1, 1], [1, 1]], [0, 1, 0, 1]
    >>> [round(w_j, 4) for w_j in refit([0, 0], X, y, 1, value=2)]
    [-1.0, 2.0]
    """
    for _ in range(8):
        V = covariance(w, X)
        d = newton_direction(gradient(w, X, y), hessian(w, X))
        w = descent_step(w, d, 1)
        # Slide w[j] back, and the others as V says they follow.
        w = descent_step(w, V[j], (w[j] - value) / V[j][j])
    return w


def profile_interval(w: Vector, X: Matrix, y: Vector, j: int, level: float) -> Interval:
    """The values of wⱼ that lower ℓ by less than z²/2, where w is the best fit.

    >>> ends = profile_interval([0], [[1], [1]], [0, 1], 0, 0.95)
    >>> [round(end, 2) for end in ends]
    [-3.23, 3.23]
    """
    z = NormalDist().inv_cdf((1 + level) / 2)
    best = log_likelihood(w, X, y)
    se = sqrt(covariance(w, X)[j][j])
    ends = []
    for step in [-se / 2, se / 2]:
        kept = w
        while abs(step) > se / 100_000:
            tried = refit(kept, X, y, j, kept[j] + step)
            fall = best - log_likelihood(tried, X, y)
            if fall < z**2 / 2:
                kept = tried
            else:
                step = step / 2
        ends.append(kept[j])
    return ends[0], ends[1]


def score_standard_error(V: Matrix, x_i: Vector) -> float:
    """√(xᵀVx), the standard error of the score w·x.

    >>> score_standard_error([[1, 0], [0, 1]], [3, 4])
    5.0
    """
    return sqrt(dot(x_i, matrix_times_vector(V, x_i)))


def probability_interval(w: Vector, V: Matrix, x_i: Vector, level: float) -> Interval:
    """σ of each end of the score's interval.

    >>> [round(end, 3) for end in probability_interval([0], [[1]], [1], 0.95)]
    [0.123, 0.877]
    """
    se = score_standard_error(V, x_i)
    low, high = confidence_interval(linear_score(w, x_i), se, level)
    return sigmoid(low), sigmoid(high)


def likelihood_ratio_test(smaller: float, larger: float, extra_weights: int) -> float:
    """The chance that idle extra weights would raise ℓ from `smaller` to `larger`.

    It is the tail of the χ² distribution beyond G = 2(larger − smaller).

    >>> round(likelihood_ratio_test(-13, -10, extra_weights=2), 4)  # e⁻³
    0.0498
    """
    gain = larger - smaller  # half of G
    if gain <= 0:
        return 1.0
    tail = 0.0
    if extra_weights % 2 == 1:
        tail = erfc(sqrt(gain))
    for q in range(extra_weights, 1, -2):  # in twos, down to 2 or 3
        a = q / 2 - 1
        # gainᵃ e^(−gain) / a!, by logs so that nothing overflows.
        tail += exp(a * log(gain) - gain - lgamma(a + 1))
    return tail


def null_log_likelihood(y: Vector) -> float:
    """ℓ for the best model with no features, which gives every row the share of 1s.

    >>> round(null_log_likelihood([0, 1]), 4)  # log(1/4)
    -1.3863
    """
    share = fmean(y)
    w = [logit(share)]
    X = [[1.0] for _ in y]  # the column of ones, and no other
    return log_likelihood(w, X, y)


def aic(ell: float, weight_count: int) -> float:
    """2(n + 1) − 2ℓ. Lower is better: a weight must raise ℓ by 1 to earn its place.

    >>> aic(-10, weight_count=2)
    24
    """
    return 2 * weight_count - 2 * ell
