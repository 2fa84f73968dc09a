"""Chapter 9's exercise."""

from ...linalg import Vector
from ...penalty import l2_gradient, l2_penalty
from ._exercise import Exercise, Wrong

PENALTY = Exercise(
    l2_gradient,
    "A price on size",
    "The gradient of lam * (w[1]^2 + ... + w[n]^2), one entry per weight",
    ordinary=[
        ([5.0, 1.0, -4.0], 3.0),
        ([-1.5, 0.5, -1.5, 7.0], 0.1),
        ([2.0, 3.0], 0.0),
        ([-4.0, 3.0], 0.75),
        ([1.0, 1 / 3, -1 / 70, 2 / 7], 0.1),  # no round answer
    ],
    whole=[([5, 1, -3], 0.25)],
    together=[
        "descent_step(w, l2_gradient(w, 3.0), 0.5)",
        "l2_gradient(descent_step(w, w, 0.5), 3.0)",
    ],
)


@PENALTY.mistake("penalized-intercept")
def _(w: Vector, lam: float) -> Wrong:
    """You penalise w[0]. The intercept is not in the penalty, so what is its slope?"""
    yield [2 * lam * w_j for w_j in w]


@PENALTY.mistake("missing-two")
def _(w: Vector, lam: float) -> Wrong:
    """Your entries are half the right size. Differentiate a square again."""
    yield l2_gradient(w, lam / 2)


@PENALTY.mistake("flipped-sign")
def _(w: Vector, lam: float) -> Wrong:
    """The signs are reversed. A gradient points uphill; it is the step that
    subtracts."""
    yield l2_gradient(w, -lam)


@PENALTY.mistake("skips-intercept")
def _(w: Vector, lam: float) -> Wrong:
    """The list needs a first entry for the intercept: the penalty's slope in w[0]."""
    yield l2_gradient(w, lam)[1:]
    yield w[:1] + l2_gradient(w, lam)[1:]


@PENALTY.mistake("skips-last-feature")
def _(w: Vector, lam: float) -> Wrong:
    """The last weight is left out. A range already stops one short of its end."""
    yield l2_gradient(w[:-1], lam) + [0]
    yield l2_gradient(w[:-1], lam)


@PENALTY.mistake("missing-lambda")
def _(w: Vector, lam: float) -> Wrong:
    """Your answer does not depend on lam. A constant factor stays in a derivative."""
    yield l2_gradient(w, 1)


@PENALTY.mistake("not-differentiated")
def _(w: Vector, lam: float) -> Wrong:
    """You still have the squares. The task is their derivative."""
    yield l2_penalty(w, lam)
    yield [0] + [lam * w_j**2 for w_j in w[1:]]
    yield [0] + [2 * lam * w_j**2 for w_j in w[1:]]


@PENALTY.mistake("one-number")
def _(w: Vector, lam: float) -> Wrong:
    yield sum(l2_gradient(w, lam))
