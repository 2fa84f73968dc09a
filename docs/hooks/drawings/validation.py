from collections.abc import Callable
from functools import cache
from math import log10
from random import Random
from statistics import fmean

from purelogreg.linalg import Matrix, Vector
from purelogreg.loss import cross_entropy, row_loss
from purelogreg.probability import linear_score
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart
from purelogreg.validation import cross_validate, hold_out, make_folds

from ._cakes import CS, NEW, bake, cake_chart, columns, train
from ._kit import Frame, Slider, fixed, moving

DEGREE = 6
CAKES = bake(200, Random(1))
FOLDS = make_folds(CAKES[1], 5, Random(0))


@moving(fold=Slider("fold", range(1, 6), 1, plays=True))
def folds(fold: int) -> Frame:
    X_train, y_train, X_test, y_test = hold_out(*CAKES, FOLDS[fold - 1])
    w = train(X_train, y_train, DEGREE, 100)
    fitted = cake_chart(w, DEGREE, X_train, y_train)
    judged = cake_chart(w, DEGREE, X_test, y_test)
    fitted.x_label += ", the 160 training rows"
    judged.x_label += ", the 40 held out"

    plan = Chart("the 200 cakes, fold by fold", (0, 200), "turn", (-5.6, -0.4))
    plan.y_ticks = {-turn: str(turn) for turn in range(1, 6)}
    plan.x_ticks = {40 * k - 20: f"fold {k}" for k in range(1, 6)}
    for held, colour, label in [(False, GREY, "train"), (True, GREEN, "hold out")]:
        corners = [
            corner
            for turn in range(1, fold + 1)
            for k in range(1, 6)
            if (k == turn) == held
            for corner in [(40 * k - 39, -turn - 0.4), (40 * k - 1, 0.4 - turn)]
        ]
        plan.add("bars", corners, colour, label)
    numbers = {
        "seen": fixed(cross_entropy(w, columns(X_train, DEGREE), y_train)),
        "held": fixed(cross_entropy(w, columns(X_test, DEGREE), y_test)),
    }
    return Frame([plan, fitted, judged], numbers)


@cache
def fit(C: float) -> Vector:
    return train(*CAKES, DEGREE, C)


def loss_on(dials: Matrix, y: Vector, C: float) -> float:
    return cross_entropy(fit(C), columns(dials, DEGREE), y)


@cache
def validated_loss(C: float) -> float:
    def trainer(dials: Matrix, y: Vector) -> Callable[[Vector], float]:
        w = train(dials, y, DEGREE, C)
        return lambda cake: linear_score(w, columns([cake], DEGREE)[0])

    return fmean(map(row_loss, cross_validate(trainer, *CAKES, FOLDS), CAKES[1]))


@moving(C=Slider("C", CS, 10000))
def choosing(C: float) -> Frame:
    axis = "C (a stronger penalty is to the left)"
    chart = Chart(axis, (-1.3, 4.3), "loss J", (0.2, 0.7))
    chart.x_ticks = {log10(c): f"{c:g}" for c in CS}
    numbers = {}
    for name, shape, colour, loss in [
        ("training", "dashes", BLUE, lambda c: loss_on(*CAKES, c)),
        ("validated", "line", GREEN, validated_loss),
        ("new", "line", ORANGE, lambda c: loss_on(*NEW, c)),
    ]:
        chart.add(shape, [(log10(c), loss(c)) for c in CS], colour, name)
        chart.add("diamonds", [(log10(C), loss(C))], colour)
        numbers[name] = fixed(loss(C))
    return Frame([cake_chart(fit(C), DEGREE, *CAKES), chart], numbers)
