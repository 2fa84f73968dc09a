"""The pencil data, and the charts of it that several chapters share."""

from collections.abc import Sequence
from functools import partial

from purelogreg import LogisticRegression, load_dataset
from purelogreg.gradient import gradient
from purelogreg.linalg import Vector
from purelogreg.loss import cross_entropy
from purelogreg.probability import add_intercept, probability
from purelogreg.report._chart import GREEN, Chart, add_rows

from ._kit import INK, Slider, chance_chart, contours, grid, stacked

_data = load_dataset("pencil")
X, y = add_intercept(_data.X), _data.y
J, gradient_of_J = partial(cross_entropy, X=X, y=y), partial(gradient, X=X, y=y)
BEST = LogisticRegression().fit(_data.X, y).weights_

# Both 0 and the best weights, near enough, are among these.
W0 = Slider("intercept w₀", grid(-2.1, 1.4, 0.35), 0, "{:.2f}")
W1 = Slider("weight w₁", grid(-0.6, 3.3, 0.3), 0, "{:.2f}")


def curve_on_the_data(w: Vector) -> Chart:
    chart = chance_chart("medicine x", (-1.5, 2.5), "chance of recovery")
    chart.x_ticks = {0: "0: none", 1: "1: given"}
    add_rows(chart, stacked([x for _, x in X], y), y, "still ill", "recovered")
    chart.add("diamonds", [(0, 1 / 3), (1, 3 / 4)], INK, "share")
    chart.add("line", chart.graph(lambda x: probability(w, [1, x])), GREEN, "model")
    return chart


def plane_of_weights(close_up: bool) -> Chart:
    """A chart of the two weights, with one scale so that right angles look right."""
    if close_up:
        return Chart("intercept w₀", (-3.2, 2.48), "weight w₁", (-0.3, 3.6))
    return Chart("intercept w₀", (-4.4, 3.02), "weight w₁", (-1.3, 3.8))


_LEVELS = [0.6, 0.62, 0.66, 0.72, 0.8, 0.9, 1.02, 1.16]
_RINGS = contours(plane_of_weights(close_up=False), J, _LEVELS)


def map_of_the_loss(close_up: bool = False) -> Chart:
    chart = plane_of_weights(close_up)
    chart.marks += _RINGS
    chart.add("dots", [(BEST[0], BEST[1])], GREEN, "lowest J")
    return chart


def add_path(
    chart: Chart, path: Sequence[Sequence[float]], colour: str, label: str = ""
) -> None:
    """Draw a path of weights on the chart, with a diamond at its end."""
    points = [(across, up) for across, up in path]
    chart.add("line", points, colour, label)
    chart.add("dots", points, colour)
    chart.add("diamonds", points[-1:], colour)
