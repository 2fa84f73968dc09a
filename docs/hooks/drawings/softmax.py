from functools import cache
from math import exp

from purelogreg import load_dataset
from purelogreg.features import column_scales, standardize
from purelogreg.linalg import Matrix, Vector, matrix_times_vector
from purelogreg.optimizer import descent_step
from purelogreg.probability import add_intercept
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart, Point
from purelogreg.softmax import softmax, softmax_gradient, softmax_loss

from ._kit import Frame, Slider, fixed, moving

SPECIES = ["Adelie", "Chinstrap", "Gentoo"]
COLOURS = [BLUE, ORANGE, GREEN]
STEPS = [0, 1, 2, 3, 5, 10, 20, 50, 100, 200]

_chinstrap, _gentoo = (
    load_dataset(
        "penguins",
        target="species",
        positive=name,
        features=["bill_length_mm", "bill_depth_mm"],
    )
    for name in SPECIES[1:]
)
BILLS, SCALES = _gentoo.X, column_scales(_gentoo.X)
X = add_intercept(standardize(BILLS, *SCALES))
y = [int(c + 2 * g) for c, g in zip(_chinstrap.y, _gentoo.y)]


@moving(
    t0=Slider("score t₀", range(-2, 3), 1),
    t1=Slider("score t₁", range(-2, 3), 0),
    t2=Slider("score t₂", range(-2, 3), -1),
)
def shares(t0: int, t1: int, t2: int) -> Frame:
    chart = Chart("class", (-0.6, 2.6), "probability", (0, 1))
    chart.x_ticks = {k: f"{k}: {name}" for k, name in enumerate(SPECIES)}
    t: Vector = [t0, t1, t2]
    numbers = {"total": fixed(sum(map(exp, t)))}
    for k, p_k in enumerate(softmax(t)):
        chart.add("bars", [(k - 0.35, 0), (k + 0.35, p_k)], COLOURS[k])
        numbers |= {f"t{k}": fixed(t[k], 0), f"e{k}": fixed(exp(t[k]))}
        numbers[f"p{k}"] = fixed(p_k)
    return Frame([chart], numbers)


@cache
def training() -> list[Matrix]:
    path = [[[0.0] * 3 for _ in SPECIES]]
    for _ in range(STEPS[-1]):
        slopes = softmax_gradient(path[-1], X, y)
        path.append([descent_step(w, g, 2) for w, g in zip(path[-1], slopes)])
    return path


def scores(W: Matrix, bill: Point) -> Vector:
    return matrix_times_vector(W, add_intercept(standardize([[*bill]], *SCALES))[0])


def trimmed(polygon: list[Point], leads: Vector) -> list[Point]:
    """Clip a polygon to where a linear function, given at its corners, is positive."""
    kept, corners = [], list(zip(polygon, leads))
    for (a, lead_a), (b, lead_b) in zip(corners, corners[1:] + corners[:1]):
        if lead_a > 0:
            kept.append(a)
        if (lead_a > 0) != (lead_b > 0):
            share = lead_a / (lead_a - lead_b)
            kept.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
    return kept


@moving(step=Slider("step", STEPS, 1, plays=True))
def regions(step: int) -> Frame:
    W = training()[step]
    chart = Chart("bill length (mm)", (30, 61), "bill depth (mm)", (12.5, 22))
    for k, shape in enumerate(["rings", "dots", "rings"]):
        region: list[Point] = [(30, 12.5), (61, 12.5), (61, 22), (30, 22)]
        for rival in sorted({0, 1, 2} - {k}):
            at_corners = [scores(W, corner) for corner in region]
            region = trimmed(region, [t[k] - t[rival] for t in at_corners])
        chart.add("area", region, COLOURS[k])
        chart.add("line", region + region[:1], GREY)
        birds = [(a, b) for (a, b), y_i in zip(BILLS, y) if y_i == k]
        chart.add(shape, birds, COLOURS[k], SPECIES[k])
    losses = Chart("step", (-6, 206), "loss J", (0, 1.15))
    heights = [(k, softmax_loss(training()[k], X, y)) for k in STEPS if k <= step]
    losses.add("line", heights, ORANGE)
    losses.add("diamonds", heights[-1:], ORANGE)
    each = [matrix_times_vector(W, x_i) for x_i in X]
    right = sum(t[y_i] > sorted(t)[1] for t, y_i in zip(each, y))
    return Frame([chart, losses], {"J": fixed(heights[-1][1], 3), "right": str(right)})
