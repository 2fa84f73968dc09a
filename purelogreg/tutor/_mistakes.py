"""The usual mistakes, each as a small wrong function and a hint.

A learner's function has made a mistake when it gives that function's answers.
"""

from __future__ import annotations

from math import exp, log
from typing import Any, Callable, NamedTuple

from ..gradient import gradient
from ..linalg import Matrix, Vector, dot, transpose
from ..loss import cross_entropy
from ..margin import margin_loss
from ..optimizer import descent_step
from ..penalty import l2_gradient
from ..probability import linear_score
from ..sigmoid import log_sigmoid, sigmoid, sigmoid_derivative


class Mistake(NamedTuple):
    name: str | None
    hint: str
    forms: list[Callable[..., Any]]


def _loss_from(term: Callable[[float, float], float]) -> Callable[..., float]:
    """A loss that averages term(t, y) over the rows."""

    def loss(w: Vector, X: Matrix, y: Vector) -> float:
        return sum(term(linear_score(w, x_i), y_i) for x_i, y_i in zip(X, y)) / len(X)

    return loss


def _gradient_from(error: Callable[[float, float], float]) -> Callable[..., Vector]:
    """A gradient that puts error(t, y) in the place of σ(t) − y."""

    def wrong_gradient(w: Vector, X: Matrix, y: Vector) -> Vector:
        errors = [error(linear_score(w, x_i), y_i) for x_i, y_i in zip(X, y)]
        return [dot(errors, column) / len(X) for column in transpose(X)]

    return wrong_gradient


def _times(factor: float, vector: Vector) -> Vector:
    return [factor * entry for entry in vector]


_FORGOT_M = "You return the sum over the rows, but J is their mean: the 1/m is missing."
_RETURNED_EARLY = "Only the first row counts. Is your return inside the loop?"

SIGMOID = [
    Mistake(
        "flipped-sign",
        "Your curve falls where σ rises. Look at the sign in the exponent.",
        [lambda t: sigmoid(-t)],
    ),
    Mistake(
        "missing-brackets",
        "Python divides before it adds, so only the 1 ends up in your denominator.",
        [lambda t: 1 / 1 + exp(-t), lambda t: exp(t) / 1 + exp(t)],
    ),
]

CROSS_ENTROPY = [
    Mistake(
        "flipped-sign",
        "A minus sign is missing. The log of a probability is negative, and each "
        "row's loss should be positive.",
        [
            lambda w, X, y: -cross_entropy(w, X, y),
            _loss_from(lambda t, y: (1 - y) * log_sigmoid(-t) - y * log_sigmoid(t)),
            _loss_from(lambda t, y: y * log_sigmoid(t) - (1 - y) * log_sigmoid(-t)),
        ],
    ),
    Mistake(
        "sum-not-mean", _FORGOT_M, [lambda w, X, y: len(X) * cross_entropy(w, X, y)]
    ),
    Mistake(
        "one-term-only",
        "Only the rows of one class add to your loss. Each label needs its own term.",
        [
            _loss_from(lambda t, y: -y * log_sigmoid(t)),
            _loss_from(lambda t, y: -(1 - y) * log_sigmoid(-t)),
        ],
    ),
    Mistake(
        "swapped-labels",
        "You charge each row as if it had the other label. Which term should survive "
        "when y is 1?",
        [lambda w, X, y: cross_entropy(w, X, [1 - y_i for y_i in y])],
    ),
    Mistake(
        "wrong-log-base",
        "Your logarithm has base 2 or 10. In this subject, log is the natural log.",
        [
            lambda w, X, y: cross_entropy(w, X, y) / log(2),
            lambda w, X, y: cross_entropy(w, X, y) / log(10),
        ],
    ),
    Mistake(
        "signed-formula",
        "That is chapter 8's formula, for labels −1 and +1. These labels are 0 and 1, "
        "and a 0 wipes out the score.",
        [margin_loss],
    ),
    Mistake(
        None,
        _RETURNED_EARLY,
        [lambda w, X, y: cross_entropy(w, X[:1], y[:1]) / len(X)],
    ),
]

GRADIENT = [
    Mistake(
        "flipped-sign",
        "Every entry has the wrong sign. Which way round is your subtraction?",
        [lambda w, X, y: _times(-1, gradient(w, X, y))],
    ),
    Mistake(
        "sum-not-mean", _FORGOT_M, [lambda w, X, y: _times(len(X), gradient(w, X, y))]
    ),
    Mistake(
        "missing-feature",
        "Every entry equals the intercept's. The chain rule's last factor, the slope "
        "of the score in that weight, is missing.",
        [lambda w, X, y: gradient(w, X, y)[:1] * len(w)],
    ),
    Mistake(
        "missing-sigmoid",
        "You compare the label with the raw score, as linear regression does. "
        "The score is not yet a probability.",
        [_gradient_from(lambda t, y: t - y)],
    ),
    Mistake(
        "extra-derivative",
        "You have a spare factor σ(1 − σ). The derivative of the log cancels it.",
        [_gradient_from(lambda t, y: (sigmoid(t) - y) * sigmoid_derivative(t))],
    ),
    Mistake(
        "last-row-only",
        "Only the last row counts. Does your loop add to the total, or replace it? "
        "Is that line indented far enough?",
        [
            lambda w, X, y: gradient(w, X[-1:], y[-1:]),
            lambda w, X, y: _times(1 / len(X), gradient(w, X[-1:], y[-1:])),
        ],
    ),
    Mistake(
        None,
        _RETURNED_EARLY,
        [lambda w, X, y: _times(1 / len(X), gradient(w, X[:1], y[:1]))],
    ),
]

DESCENT_STEP = [
    Mistake(
        "uphill",
        "You step along the gradient, which points uphill, so the loss would grow.",
        [lambda w, g, learning_rate: descent_step(w, g, -learning_rate)],
    ),
]

L2_GRADIENT = [
    Mistake(
        "penalized-intercept",
        "You penalise w[0]. The intercept is not in the penalty, so what is its slope?",
        [lambda w, lam: l2_gradient([0, *w], lam)[1:]],
    ),
    Mistake(
        "missing-two",
        "Your entries are half the right size. Differentiate a square again.",
        [lambda w, lam: l2_gradient(w, lam / 2)],
    ),
    Mistake(
        "flipped-sign",
        "The signs are reversed. A gradient points uphill; it is the step that "
        "subtracts.",
        [lambda w, lam: l2_gradient(w, -lam)],
    ),
]

SLIGHTLY_OFF = "Close, but not exact. Do you round, or type in a constant such as e?"

# These are recognised by how a function fails, since no one formula describes them.
_NEARLY = (
    "Your formula is right, and fails only at extreme scores, as the textbook's does."
)
HINTS = {
    "overflow": f"{_NEARLY} Above about 709, exp overflows. Can you rewrite it so "
    "that exp never gets a large positive number?",
    "log-of-zero": f"{_NEARLY} There the probability rounds to exactly 0 or 1, and "
    "you take log 0. Can you work from the score, without forming the probability?",
    "clipped": "Your formula is right for ordinary scores. But clipping the "
    "probability, or adding a tiny number to it, caps the loss, and a worse forecast "
    "should always cost more. Can you work from the score, without the probability?",
    "stray-constant": "You are off by an amount that does not depend on w, so a "
    "gradient check would not notice. Look for a stray term outside the logs.",
    "mutates-input": "You change a list that was passed in, so the caller loses its "
    "old values. Build a new list and return that.",
}
