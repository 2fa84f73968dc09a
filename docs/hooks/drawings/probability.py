from purelogreg import LogisticRegression, load_dataset
from purelogreg.probability import linear_score, logit, probability
from purelogreg.report._chart import GREEN, Chart, add_rows

from ._kit import INK, Frame, bracketed, chance_chart, fixed, moving, stacked
from ._pencil import W0, W1, curve_on_the_data


@moving(w0=W0, w1=W1)
def weights(w0: float, w1: float) -> Frame:
    w = [w0, w1]
    curve = curve_on_the_data(w)
    line = Chart(curve.x_label, curve.x_range, "score t", (-5, 5))
    line.x_ticks = curve.x_ticks
    line.add("diamonds", [(0, logit(1 / 3)), (1, logit(3 / 4))], INK, "score needed")
    scores = [(x, linear_score(w, [1, x])) for x in line.x_range]
    line.add("line", scores, GREEN, "model")
    numbers = {"w0": fixed(w0), "w1": bracketed(w1)}
    numbers |= {f"p{x}": fixed(probability(w, [1, x])) for x in (0, 1)}
    return Frame([line, curve], numbers)


def challenger() -> Frame:
    data = load_dataset("challenger")
    w = LogisticRegression().fit(data.X, data.y).weights_
    chart = chance_chart("temperature at launch (°F)", (28, 85), "chance of damage")
    rows = stacked([x for (x,) in data.X], data.y)
    add_rows(chart, rows, data.y, "no damage", "damage")
    curve = [(x, probability(w, [1, x])) for x in range(31, 82)]
    chart.add("line", [point for point in curve if point[0] >= 53], GREEN, "model")
    chart.add("dashes", [point for point in curve if point[0] <= 53], GREEN)
    return Frame([chart])


def penguins() -> Frame:
    data = load_dataset("penguins")
    w0, w1, w2 = LogisticRegression().fit(data.X, data.y).weights_
    chart = Chart("bill depth (mm)", (12.5, 22), "body mass (g)", (2500, 6500))
    add_rows(chart, data.X, data.y, "female", "male")
    chart.add("line", chart.graph(lambda x: -(w0 + w1 * x) / w2), GREEN, "p = 1/2")
    return Frame([chart])
