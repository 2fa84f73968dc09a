"""Chapter 20's exercise."""

from __future__ import annotations

from functools import partial
from math import exp
from statistics import fmean
from typing import Callable

from ...effects import average_marginal_effect, marginal_effect
from ...linalg import Matrix, Vector, matrix_times_vector, transpose
from ...probability import probability
from ...sigmoid import sigmoid, sigmoid_derivative
from ._exercise import Exercise, Wrong
from ._inputs import EXTREME_TABLES, TABLES, WHOLE_TABLES
from ._over_rows import add_loop_mistakes

EFFECT = Exercise(
    average_marginal_effect,
    "In points of probability",
    "One number. With p_i = sigmoid(t_i), it is the mean over the rows of\n\n"
    "w[j] * p_i * (1 - p_i)",
    ordinary=[(w, X, j) for w, X, y in TABLES for j in range(1, len(w))],
    whole=[(w, X, 1) for w, X, y in WHOLE_TABLES],
    extreme=[(w, X, 1) for w, X, y in EXTREME_TABLES[::3]],
    twins=[marginal_effect],
)


def _mean_slope(w: Vector, X: Matrix) -> float:
    return fmean(map(sigmoid_derivative, matrix_times_vector(X, w)))


@EFFECT.mistake("missing-weight")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """That is the slope along the score. How fast does the score move with feature
    j?"""
    yield _mean_slope(w, X)


@EFFECT.mistake("feature-for-weight")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """You multiply by the feature, as chapter 5 did. There the weight moved, and here
    the feature does."""
    yield fmean(x_i[j] * _mean_slope(w, [x_i]) for x_i in X)
    yield fmean(x_i[j] * marginal_effect(w, x_i, j) for x_i in X)


@EFFECT.mistake("wrong-weight")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """You multiply by another weight than w[j]. Has a loop inside your function
    reused the name j?"""
    for k in (-1, 0, 1, j - 1):
        yield w[k] * _mean_slope(w, X)


@EFFECT.mistake("odds-ratio-for-weight")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """The odds ratio has no place here. The score moves by the weight itself."""
    yield exp(w[j]) * _mean_slope(w, X)


@EFFECT.mistake("averages-first")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """You average first, and then take one slope. The curve bends, so find each
    row's own slope before you average."""
    yield marginal_effect(w, [fmean(column) for column in transpose(X)], j)
    p = fmean(probability(w, x_i) for x_i in X)
    yield w[j] * p * (1 - p)


@EFFECT.mistake("wrong-slope")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """What multiplies the weight is not the sigmoid's slope at the row's score."""
    scores = matrix_times_vector(X, w)
    yield w[j]
    yield w[j] / 4
    yield w[j] * fmean(sigmoid(t) for t in scores)
    yield w[j] * fmean(t * (1 - t) for t in scores)
    yield w[j] * fmean(sigmoid_derivative(sigmoid(t)) for t in scores)


@EFFECT.mistake("one-term-score")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """You take σ of w[j] * X[i][j] alone. A row's score uses all the weights."""
    yield w[j] * fmean(sigmoid_derivative(w[j] * x_i[j]) for x_i in X)


@EFFECT.mistake("not-averaged")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """You return each row's effect. The task is their mean, which is one number."""
    yield [marginal_effect(w, x_i, j) for x_i in X]


@EFFECT.mistake("in-points")
def _(w: Vector, X: Matrix, j: int) -> Wrong:
    """You multiply by 100. Return the effect on the probability, from 0 to 1."""
    yield 100 * average_marginal_effect(w, X, j)


def _times_w_j(wrong: Callable[..., Wrong], w: Vector, X: Matrix, j: int) -> Wrong:
    for mean_slope in wrong(w, X):
        yield w[j] * mean_slope


def _add_mistakes_of_the_mean() -> None:
    """Add the usual mistakes of a loop to this exercise, as made in averaging σ′."""
    slope = Exercise(_mean_slope, "", "", ordinary=[])
    add_loop_mistakes(slope, flip=False)  # σ′ is the same at −t
    for each in slope.mistakes:
        if each.name != "stale-score":  # which gives what last-row-only does
            wrong = partial(_times_w_j, each.wrong)
            EFFECT.mistakes.append(each._replace(wrong=wrong))


_add_mistakes_of_the_mean()
