from math import dist, sqrt
from random import Random
from statistics import fmean

from purelogreg.gradient import gradient
from purelogreg.report._chart import BLUE, GREEN, ORANGE, Chart
from purelogreg.stochastic import make_batches, stochastic_descent

from . import _pencil
from ._kit import Frame, Slider, contours, fixed, moving
from ._pencil import BEST, J, gradient_of_J

# Copies leave the mean loss as it was, so the seven patients' map still serves.
X, y = _pencil.X * 100, _pencil.y * 100
M = len(X)


def _plane() -> Chart:
    """A chart of the two weights that is tall enough for the noisiest path."""
    return Chart("intercept w₀", (-4.4, 3.02), "weight w₁", (-0.6, 4.5))


_RINGS = contours(_plane(), J, [0.6, 0.62, 0.66, 0.72, 0.8, 0.9, 1.02])


@moving(size=Slider("batch size b", [1, 4, 16, 64, 256, M], 16))
def guesses(size: int) -> Frame:
    rng, truth = Random(0), gradient_of_J([0, 0])
    batches = [make_batches(M, size, rng)[0] for _ in range(100)]
    found = [gradient([0, 0], [X[i] for i in B], [y[i] for i in B]) for B in batches]
    chart = Chart("slope along w₀", (-0.87, 0.87), "slope along w₁", (-0.6, 0.6))
    chart.add("dots", [(g0, g1) for g0, g1 in found], ORANGE, "one batch")
    chart.add("diamonds", [(truth[0], truth[1])], BLUE, "all 700 rows")
    noise = sqrt(fmean(dist(g, truth) ** 2 for g in found))
    return Frame([chart], {"noise": fixed(noise, 3)})


@moving(
    size=Slider("batch size b", [1, 5, 20, 70, 175, M], 20),
    rate=Slider("rate α", [0.03, 0.1, 0.3, 1], 1),
)
def noisy_path(size: int, rate: float) -> Frame:
    rng = Random(0)
    batches = make_batches(M, size, rng) + make_batches(M, size, rng)
    path = stochastic_descent([0, 0], X, y, rate, batches)
    surface = _plane()
    surface.add("line", [(w0, w1) for w0, w1 in path], ORANGE, "path")
    # After the path, or a long one would bury them.
    surface.marks += _RINGS
    surface.add("dots", [(BEST[0], BEST[1])], GREEN, "lowest J")
    surface.add("diamonds", [(path[-1][0], path[-1][1])], BLUE, "the end")
    heights = [(k * size, J(w)) for k, w in enumerate(path) if k * size % 5 == 0]
    # One scale wherever it will serve, so that the frames can be compared.
    top = max(0.8, 1.02 * max(height for _, height in heights))
    losses = Chart("rows read", (-30, 2 * M + 30), "loss J", (0.58, top))
    losses.add("dashes", [(-30, J(BEST)), (2 * M + 30, J(BEST))], GREEN, "lowest J")
    losses.add("line", heights, ORANGE, "on all the rows")
    losses.add("diamonds", heights[-1:], BLUE)
    numbers = {"steps": f"{len(batches):,}", "J": fixed(J(path[-1]), 3)}
    return Frame([surface, losses], {**numbers, "best": fixed(J(BEST), 3)})
