from functools import cache

from purelogreg import LogisticRegression, load_dataset
from purelogreg.categories import indicators, interaction
from purelogreg.linalg import Matrix, Vector
from purelogreg.probability import add_intercept, linear_score, probability
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart, spaced

from ._kit import INK, Frame, Slider, bracketed, fixed, moving

RECOVERED = {"none": [1, 0, 0], "pill": [1, 1, 1, 0], "syrup": [1, 1, 0, 0, 0]}
LEVELS = list(RECOVERED)
TREATMENTS = [level for level in LEVELS for _ in RECOVERED[level]]
y = [y_i for level in LEVELS for y_i in RECOVERED[level]]

# The bill depths that each species has, and its columns.
SPECIES = {
    "Adelie": ((15.5, 21.5), [0.0, 0.0], BLUE),
    "Chinstrap": ((16.4, 20.8), [1.0, 0.0], ORANGE),
    "Gentoo": ((13.1, 17.3), [0.0, 1.0], GREEN),
}
MODELS = {"one": 1, "lifted": 3, "tilted": 5}  # how many columns each uses


def by_level(order: list[str], y_label: str, y_range: tuple[float, float]) -> Chart:
    chart = Chart("treatment", (0.5, 3.5), y_label, y_range)
    chart.x_ticks = dict(enumerate(order, 1))
    return chart


def shares(order: list[str]) -> Chart:
    chart = by_level(order, "chance of recovery", (0, 1))
    heights = [sum(RECOVERED[level]) / len(RECOVERED[level]) for level in order]
    chart.add("diamonds", enumerate(heights, 1), INK, "share who recovered")
    return chart


@moving(middle=Slider("middle", LEVELS, "pill", "{}"))
def numbered(middle: str) -> Frame:
    order = [level for level in LEVELS if level != middle]
    order.insert(1, middle)
    column = [[order.index(level) + 1] for level in TREATMENTS]
    w = LogisticRegression().fit(column, y).weights_
    chart = shares(order)
    chart.x_ticks = {x: f"{x:g}: {level}" for x, level in chart.x_ticks.items()}
    chart.add("line", chart.graph(lambda x: probability(w, [1, x])), GREEN, "best fit")
    chances = {level: probability(w, [1, x]) for x, level in enumerate(order, 1)}
    return Frame([chart], {level: fixed(p) for level, p in chances.items()})


@moving(first=Slider("reference", LEVELS, "none", "{}"))
def reference(first: str) -> Frame:
    levels = [first, *(level for level in LEVELS if level != first)]
    w = LogisticRegression().fit(indicators(TREATMENTS, levels), y).weights_
    rows = add_intercept(indicators(LEVELS, levels))
    scores = by_level(LEVELS, "score t", (-1.2, 1.5))
    scores.add("dashes", [(x, w[0]) for x in scores.x_range], BLUE, "intercept")
    chances, corners = shares(LEVELS), []
    numbers = {"w0": fixed(w[0], 3)}
    for x, (level, row) in enumerate(zip(LEVELS, rows), 1):
        t, p = linear_score(w, row), probability(w, row)
        if level != first:
            label = "weight" if level == levels[1] else ""
            scores.add("arrow", [(x, w[0]), (x, t)], ORANGE, label)
        scores.add("dots", [(x, t)], INK)
        corners += [(x - 0.25, 0.0), (x + 0.25, p)]
        weight = bracketed(t - w[0], 3) if level != first else "0"
        numbers |= {level: weight, f"t_{level}": fixed(t, 3)}
    chances.add("bars", corners, GREEN, "prediction")
    chances.marks.reverse()  # so that the diamonds are on top
    return Frame([scores, chances], numbers)


def columns(rows: Matrix, model: str) -> Matrix:
    """The columns that a model uses, from rows of a depth and two species columns."""
    products = interaction([row[:1] for row in rows], [row[1:] for row in rows])
    return [(row + more)[: MODELS[model]] for row, more in zip(rows, products)]


@cache
def fitted(model: str) -> tuple[Vector, float]:
    data = load_dataset("penguins", features=["bill_depth_mm", "species"])
    fit = LogisticRegression().fit(columns(data.X, model), data.y)
    return fit.weights_, fit.log_likelihood_


@moving(model=Slider("lines", list(MODELS), "one", "{}"))
def slopes(model: str) -> Frame:
    w, ell = fitted(model)
    scores = Chart("bill depth (mm)", (12.5, 22), "score t", (-9, 10))
    scores.add("dashes", [(x, 0) for x in scores.x_range], GREY)
    chances = Chart("bill depth (mm)", (12.5, 22), "chance of a male", (-0.02, 1.02))
    numbers = {"ell": fixed(ell, 1)}
    for name, (depths, species, colour) in SPECIES.items():
        rows = [[depth, *species] for depth in spaced(depths, 30)]
        X = add_intercept(columns(rows, model))
        line = [(x_i[1], linear_score(w, x_i)) for x_i in (X[0], X[-1])]
        scores.add("line", line, colour, name)
        chances.add("line", [(x_i[1], probability(w, x_i)) for x_i in X], colour, name)
        (left, low), (right, high) = line
        numbers[name] = fixed((high - low) / (right - left))
    return Frame([scores, chances], numbers)
