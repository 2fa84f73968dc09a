"""The simulated cakes of chapters 14 and 15, whose true boundary is a circle."""

from functools import cache
from random import Random

from purelogreg import LogisticRegression
from purelogreg.features import polynomial_features
from purelogreg.linalg import Matrix, Vector
from purelogreg.loss import cross_entropy
from purelogreg.probability import add_intercept, linear_score
from purelogreg.report._chart import GREEN, Chart, Mark, add_rows, spaced
from purelogreg.report._contour import zero_lines
from purelogreg.uncertainty import simulate_labels

from ._kit import FAINT

TRUTH = [3.0, 0, 0, -6, 0, -6]
CS = [0.1, 1, 10, 100, 1000, 10000]
_SIDE = spaced((-1.05, 1.05), 36)


@cache
def _columns(x1: float, x2: float, degree: int) -> Vector:
    return add_intercept(polynomial_features([[x1, x2]], degree))[0]


def columns(dials: Matrix, degree: int) -> Matrix:
    return [_columns(x1, x2, degree) for x1, x2 in dials]


def bake(m: int, rng: Random) -> tuple[Matrix, Vector]:
    dials = [[rng.uniform(-1, 1), rng.uniform(-1, 1)] for _ in range(m)]
    return dials, simulate_labels(TRUTH, columns(dials, 2), rng)


_rng = Random(0)
SEEN, NEW = bake(80, _rng), bake(1000, _rng)


def train(dials: Matrix, y: Vector, degree: int, C: float) -> Vector:
    return LogisticRegression(C=C).fit(polynomial_features(dials, degree), y).weights_


@cache
def fit(degree: int, C: float) -> Vector:
    return train(*SEEN, degree, C)


@cache
def losses(degree: int, C: float) -> tuple[float, float]:
    """The model's loss on the cakes that it saw, and on new ones."""
    w = fit(degree, C)
    seen, new = (cross_entropy(w, columns(X, degree), y) for X, y in (SEEN, NEW))
    return seen, new


def boundary(w: Vector, degree: int, shape: str, colour: str) -> list[Mark]:
    def scores(dials: Matrix) -> Vector:
        return [linear_score(w, x_i) for x_i in columns(dials, degree)]

    return [Mark(shape, line, colour, "") for line in zero_lines(scores, _SIDE, _SIDE)]


_CIRCLE = boundary(TRUTH, 2, "dashes", FAINT)


def cake_chart(w: Vector, degree: int, dials: Matrix, y: Vector) -> Chart:
    """A chart of some cakes, with the model's boundary and the true one."""
    # The wider range across keeps a circle round.
    chart = Chart("heat x₁", (-1.53, 1.53), "time x₂", (-1.05, 1.05))
    add_rows(chart, dials, y, "bad", "good")
    chart.marks += _CIRCLE + boundary(w, degree, "line", GREEN)
    return chart
