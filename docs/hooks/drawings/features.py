from purelogreg.features import polynomial_features
from purelogreg.loss import cross_entropy
from purelogreg.probability import add_intercept, linear_score, probability
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart, add_rows

from ._cakes import CS, SEEN, cake_chart, fit, losses
from ._kit import Frame, Slider, chance_chart, fixed, grid, moving

HEATS, GOOD = [-3, -2, -1, 0, 1, 2, 3], [0, 0, 1, 1, 1, 0, 0]
DEGREES = range(1, 7)


@moving(w2=Slider("weight w₂", grid(-2, 0.5, 0.125), 0))
def hump(w2: float) -> Frame:
    def row(x: float) -> list[float]:
        return add_intercept(polynomial_features([[x]], 2))[0]

    w = [2.5, 0, w2]
    score = Chart("heat x", (-3.5, 3.5), "score t", (-8, 6))
    score.add("dashes", [(-3.5, 0), (3.5, 0)], GREY)
    score.add("line", score.graph(lambda x: linear_score(w, row(x))), GREEN)
    chance = chance_chart("heat x", (-3.5, 3.5), "chance of a good cake")
    add_rows(chance, list(zip(HEATS, GOOD)), GOOD, "bad", "good")
    chance.add("line", chance.graph(lambda x: probability(w, row(x))), GREEN, "model")
    loss = cross_entropy(w, [row(x) for x in HEATS], GOOD)
    return Frame([score, chance], {"loss": fixed(loss, 3)})


@moving(degree=Slider("degree", DEGREES, 2), C=Slider("C", CS, 10000))
def bend(degree: int, C: float) -> Frame:
    chart = Chart("degree", (0.7, 6.3), "loss J", (0, 2.8))
    for part, (shape, colour, label) in enumerate(
        [("dashes", BLUE, "the 80 it saw"), ("line", ORANGE, "1,000 new cakes")]
    ):
        chart.add(shape, [(k, losses(k, C)[part]) for k in DEGREES], colour, label)
        chart.add("diamonds", [(degree, losses(degree, C)[part])], colour)
    w, (seen, new) = fit(degree, C), losses(degree, C)
    numbers = {"weights": str(len(w)), "seen": fixed(seen), "new": fixed(new)}
    return Frame([cake_chart(w, degree, *SEEN), chart], numbers)
