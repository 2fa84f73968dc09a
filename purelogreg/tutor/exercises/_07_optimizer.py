"""Chapter 7's exercise."""

from ...linalg import Vector, pairs
from ...optimizer import descent_step
from ._exercise import Exercise, Wrong
from ._inputs import USUAL_RATES
from ._over_rows import times

STEP = Exercise(
    descent_step,
    "One step",
    "A list whose entry j is w[j] - learning_rate * g[j]",
    ordinary=[
        ([1.0, 2.0], [4.0, -2.0], 0.5),
        ([0.5, 0.5, -3.0], [0.25, 2.0, -7.0], 0.1),
        ([3.0, -1.0, 0.5], [1.0, 2.0, -4.0], 0.25),
        ([1.0, 0.0, -2.0], [1 / 3, 1 / 70, -2 / 7], 0.1),  # no round answer
    ],
    whole=[([0, 1], [1, -3], 0.5)],
    together=[
        "descent_step(w, gradient(w, X, y), 0.5)",
        "descent_step(w, matrix_gradient(w, X, y), 0.5)",
        "descent_step(descent_step(w, w, 0.5), w, 0.5)",
        "probability(descent_step(w, w, 0.5), X[0])",
        "log_likelihood(descent_step(w, w, 0.5), X, y)",
        "cross_entropy(descent_step(w, w, 0.5), X, y)",
        "gradient(descent_step(w, w, 0.5), X, y)",
        "matrix_gradient(descent_step(w, w, 0.5), X, y)",
    ],
)


@STEP.mistake("uphill")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    yield descent_step(w, g, -rate)


@STEP.mistake("unchanged")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    """You return the old weights. Is each new one stored in the list that you
    return?"""
    yield w


@STEP.mistake("fixed-learning-rate")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    for fixed in USUAL_RATES:
        yield descent_step(w, g, fixed)


@STEP.mistake("skips-intercept")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    """The intercept must move too. Where does j start?"""
    yield w[:1] + descent_step(w, g, rate)[1:]
    yield descent_step(w, g, rate)[1:]


@STEP.mistake("return-inside-loop")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    """Only the first weight moves. Is your return inside the loop?"""
    yield descent_step(w, g, rate)[:1]
    yield descent_step(w, g, rate)[:1] + w[1:]


@STEP.mistake("missing-brackets")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    """The rate multiplies the wrong thing. It sets only the length of the step."""
    yield [rate * (w_j - g_j) for w_j, g_j in pairs(w, g)]
    yield [(w_j - rate) * g_j for w_j, g_j in pairs(w, g)]


@STEP.mistake("step-only")
def _(w: Vector, g: Vector, rate: float) -> Wrong:
    """You return the change, and not the weights that it leads to."""
    yield times(-rate, g)
    yield times(rate, g)
