from functools import cache
from math import sqrt

from purelogreg import LogisticRegression, load_dataset
from purelogreg.linalg import Vector
from purelogreg.probability import add_intercept, probability
from purelogreg.report._chart import GREEN, GREY, Chart, add_rows
from purelogreg.residuals import (
    bin_standard_error,
    binned_residuals,
    cooks_distances,
    leverages,
    pearson_residuals,
)

from ._kit import INK, Frame, Slider, chance_chart, fixed, moving, stacked

MODELS = {"out": ["body_mass_g"], "in": ["body_mass_g", "species"]}
ODD_ONE = 17  # the damaged flight at 75 °F, counting from 0


@cache
def penguins(model: str) -> tuple[Vector, Vector, Vector]:
    """Each penguin's mass, label and prediction."""
    data = load_dataset("penguins", features=MODELS[model])
    w = LogisticRegression().fit(data).weights_
    p = [probability(w, x_i) for x_i in add_intercept(data.X)]
    return [row[0] for row in data.X], data.y, p


@moving(
    bins=Slider("bins", [1, 3, 6, 9, 12, 18, 40], 9),
    model=Slider("species", list(MODELS), "out", "{}"),
)
def in_bins(bins: int, model: str) -> Frame:
    mass, y, p = penguins(model)
    residuals = [y_i - p_i for y_i, p_i in zip(y, p)]
    raw = Chart("body mass (g)", (2500, 6500), "residual, y − p", (-1.05, 1.05))
    add_rows(raw, list(zip(mass, residuals)), y, "female", "male")
    means = binned_residuals(mass, residuals, bins)
    # With species in the model, the predictions within a bin differ.
    variances = [bin_standard_error(p_i, count=1) ** 2 for p_i in p]
    reach = [
        (x, 2 * sqrt(variance / count))
        for x, variance, count in binned_residuals(mass, variances, bins)
    ]
    top = [(min(mass), reach[0][1]), *reach, (max(mass), reach[-1][1])]
    binned = Chart("body mass (g)", (2500, 6500), "mean residual", (-0.7, 0.7))
    binned.add(
        "area", top + [(x, -far) for x, far in top[::-1]], GREY, "two standard errors"
    )
    binned.add("dashes", [(x, 0) for x in binned.x_range], GREY)
    binned.add("line", [(x, mean) for x, mean, _ in means], GREEN)
    binned.add("dots", [(x, mean) for x, mean, _ in means], GREEN, "bins")
    heights = [mean for _, mean, _ in means]
    numbers = {
        "high": fixed(max(heights)),
        "low": fixed(min(heights)),
        "beyond": str(sum(abs(mean) > far for mean, (_, far) in zip(heights, reach))),
    }
    return Frame([raw, binned], numbers)


@moving(degrees=Slider("its temperature", range(51, 92, 2), 75, "{} °F"))
def one_flight(degrees: int) -> Frame:
    flights = load_dataset("challenger")
    rows, y = flights.X, flights.y
    others = [row for i, row in enumerate(rows) if i != ODD_ONE]
    labels = [y_i for i, y_i in enumerate(y) if i != ODD_ONE]
    without = LogisticRegression().fit(others, labels).weights_
    rows, y = [*others, [degrees]], [*labels, 1]
    w, X = LogisticRegression().fit(rows, y).weights_, add_intercept(rows)

    chart = chance_chart("temperature (°F)", (48, 94), "chance of damage")
    add_rows(chart, stacked([x for (x,) in others], labels), labels)
    before = chart.graph(lambda x: probability(without, [1, x]))
    chart.add("dashes", before, GREEN, "without it")
    chart.add("line", chart.graph(lambda x: probability(w, [1, x])), GREEN, "with it")
    chart.add("diamonds", [(degrees, 1)], INK, "the flight")
    numbers = {
        "r": fixed(pearson_residuals(w, X, y)[-1]),
        "h": fixed(leverages(w, X)[-1], 3),
        "D": fixed(cooks_distances(w, X, y)[-1]),
        "with": fixed(w[1], 3),
        "without": fixed(without[1], 3),
    }
    return Frame([chart], numbers)
