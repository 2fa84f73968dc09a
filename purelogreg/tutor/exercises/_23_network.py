"""Chapter 23's exercise."""

from __future__ import annotations

from typing import Callable

from ...linalg import Matrix, Vector
from ...network import backpropagate, hidden_layer, network_probability
from ._exercise import Exercise, Wrong
from ._over_rows import added, times

_W, _V = [[0.5, -1.0, 0.25], [-0.75, 0.5, 1.5]], [0.25, -1.5, 2.0]
_X, _Y = [[1.0, 2.0, -1.0], [1.0, -0.5, 0.5], [1.0, 1.5, 3.0]], [1, 0, 0]

BACK = Exercise(
    backpropagate,
    "One more link",
    "The pair (gradient for W, gradient for v) of the mean loss, each in the\n"
    "shape of its weights. For a row x, h[0] is 1 and h[k] is the sigmoid of\n"
    "W[k - 1] dotted with x. The prediction is the sigmoid of v dotted with h.",
    ordinary=[
        ([[0.5, -1.0]], [-0.5, 2.0], [[1.0, 2.0], [1.0, -1.5]], [1, 0]),
        (_W, _V, _X, _Y),
        ([*_W, [1.0, 0.25, -0.5]], [*_V, -0.75], _X[:2], [0, 1]),
    ],
    whole=[([[1, -1]], [-1, 2], [[1, 2], [1, -1]], [1, 0])],
)

Link = Callable[[float, float, float, float], float]


def _with(
    link: Link, W: Matrix, v: Vector, X: Matrix, y: Vector, shift: int = 0
) -> object:
    """The gradient that results if `link` is used to find a hidden unit's error."""
    terms = []
    for x_i, y_i in zip(X, y):
        h, p = hidden_layer(W, x_i), network_probability(W, v, x_i)
        errors = [link(p - y_i, p, v[k - shift], h[k]) for k in range(1, len(v))]
        terms.append([times(error / len(X), x_i) for error in errors])
    return added(terms), backpropagate(W, v, X, y)[1]


@BACK.mistake("missing-derivative")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """The error passes back through each unit's own sigmoid, so it is multiplied by
    that sigmoid's slope, h times 1 − h."""
    yield _with(lambda e, p, v_k, h: e * v_k, W, v, X, y)
    yield _with(lambda e, p, v_k, h: e * v_k * h, W, v, X, y)
    yield _with(lambda e, p, v_k, h: e * v_k * p * (1 - p), W, v, X, y)


@BACK.mistake("missing-weight")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """A unit reaches the loss only through its weight in v. Multiply by that."""
    yield _with(lambda e, p, v_k, h: e * h * (1 - h), W, v, X, y)


@BACK.mistake("off-by-one")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """v[0] is the intercept, so the unit in row 0 of W has the weight v[1]."""
    yield _with(lambda e, p, v_k, h: e * v_k * h * (1 - h), W, v, X, y, shift=1)


@BACK.mistake("extra-derivative")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """The output's p times 1 − p has cancelled already, as it did in chapter 5."""
    answers = []
    for x_i, y_i in zip(X, y):
        p = network_probability(W, v, x_i)
        answers.append(
            times(p * (1 - p) / len(X), [*backpropagate(W, v, [x_i], [y_i])])
        )
    yield added(answers)
    yield added(answers)[0], backpropagate(W, v, X, y)[1]


@BACK.mistake("flipped-sign")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """The error is the prediction minus the label."""
    yield times(-1, [*backpropagate(W, v, X, y)])


@BACK.mistake("sum-not-mean")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """J is a mean, so both gradients are divided by the number of rows."""
    g_W, g_v = backpropagate(W, v, X, y)
    yield times(len(X), g_W), times(len(X), g_v)
    yield times(len(X), g_W), g_v
    yield g_W, times(len(X), g_v)


@BACK.mistake("swapped-gradients")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """Return the gradient for W first, and then that for v."""
    yield backpropagate(W, v, X, y)[::-1]


@BACK.mistake("one-row-only")
def _(W: Matrix, v: Vector, X: Matrix, y: Vector) -> Wrong:
    """Only one row counts. Is your return inside the loop, or is an = short of a +?"""
    for i in (0, -1):
        one = [*backpropagate(W, v, [X[i]], [y[i]])]
        yield one
        yield times(1 / len(X), one)
