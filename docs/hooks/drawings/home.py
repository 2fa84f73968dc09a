from purelogreg import LogisticRegression, load_dataset
from purelogreg.loss import cross_entropy
from purelogreg.probability import add_intercept, probability
from purelogreg.report._chart import GREEN, GREY, add_rows

from ._kit import Frame, Slider, chance_chart, fixed, grid, moving, stacked

flights = load_dataset("challenger")
X, y = add_intercept(flights.X), flights.y
LEAST = cross_entropy(LogisticRegression().fit(flights.X, y).weights_, X, y)


@moving(
    middle=Slider("middle", grid(55, 77, 1), 73, "{:g} °F"),
    steepness=Slider("steepness", grid(0, 0.64, 0.04), 0.16, "{:.2f}"),
)
def fit_by_hand(middle: float, steepness: float) -> Frame:
    w = [steepness * middle, -steepness]
    chart = chance_chart("temperature at launch (°F)", (50, 84), "chance of damage")
    misses = [
        end
        for x_i, y_i in zip(X, y)
        for end in [(x_i[1], y_i), (x_i[1], probability(w, x_i))]
    ]
    chart.add("sticks", misses, GREY)
    add_rows(chart, stacked([x for _, x in X], y), y, "no damage", "damage")
    curve = chart.graph(lambda x: probability(w, [1, x]))
    chart.add("line", curve, GREEN, "your curve")
    numbers = {
        "loss": fixed(cross_entropy(w, X, y), 4),
        "least": fixed(LEAST, 4),
        "cold": f"{probability(w, [1, 55]):.0%}",
        "warm": f"{probability(w, [1, 75]):.0%}",
    }
    return Frame([chart], numbers, lit=["loss"])
