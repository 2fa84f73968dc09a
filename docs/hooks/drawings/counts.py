from collections import Counter
from functools import cache
from random import Random

from purelogreg import LogisticRegression
from purelogreg.counts import corrected_intercept, weighted_covariance
from purelogreg.linalg import Matrix, Vector, dot
from purelogreg.newton import standard_errors
from purelogreg.probability import add_intercept, linear_score, probability
from purelogreg.report._chart import BLUE, GREEN, ORANGE, Chart
from purelogreg.uncertainty import probability_interval, simulate_labels

from ._kit import INK, Frame, Slider, fixed, moving

DRINKS = range(9)
TRUTH = [-6.0, 0.5]


def fit(rows: Matrix, y: Vector, c: Vector) -> tuple[Vector, Matrix]:
    w = LogisticRegression().fit(rows, y, sample_weight=c).weights_
    return w, weighted_covariance(w, add_intercept(rows), c)


@moving(
    ill=Slider("treated, still ill", range(1, 10), 1),
    times=Slider("every count times", [1, 4, 16, 100], 1),
)
def copies(ill: int, times: int) -> Frame:
    c = [float(times * c_i) for c_i in (1, 2, 3, ill)]
    w, V = fit([[0], [0], [1], [1]], [1, 0, 1, 0], c)
    chart = Chart("medicine x", (-0.5, 1.5), "chance of recovery", (0, 1))
    chart.x_ticks = {0: "0: none", 1: "1: given"}
    for x, label in enumerate(["95% interval", ""]):
        ends = probability_interval(w, V, [1, x], 0.95)
        chart.add("bars", [(x - 0.04, ends[0]), (x + 0.04, ends[1])], BLUE, label)
    chart.add("line", chart.graph(lambda x: probability(w, [1, x])), GREEN, "model")
    chart.add("diamonds", [(0, 1 / 3), (1, 3 / (3 + ill))], INK, "share")
    numbers = {f"c{i}": f"{c_i:g}" for i, c_i in enumerate(c, 1)}
    numbers |= {"w1": fixed(w[1]), "se": fixed(standard_errors(V)[1])}
    return Frame([chart], numbers)


@cache
def town() -> list[tuple[float, float, float]]:
    """Simulate a town: each person's drinks, label and a random number to sample by."""
    rng = Random(0)
    X = [[1.0, x] for x in DRINKS] * 2000
    y = simulate_labels(TRUTH, X, rng)
    return [(x, y_i, rng.random()) for (_, x), y_i in zip(X, y)]


@cache
def study(kept: float) -> tuple[Vector, Matrix, Vector, Vector]:
    """Fit all the town's 1s and a share of its 0s. Returns w, V, labels and counts."""
    table = Counter((x, y_i) for x, y_i, ticket in town() if y_i or ticket < kept)
    y, c = [y_i for _, y_i in table], [float(c_i) for c_i in table.values()]
    return *fit([[x] for x, _ in table], y, c), y, c


@moving(kept=Slider("0s kept", [0.02, 0.05, 0.1, 0.2, 0.5, 1], 1, "{:.0%}"))
def thinning(kept: float) -> Frame:
    (w, V, y, c), (whole, _, all_y, all_c) = study(kept), study(1)
    scores = Chart("drinks a day", (0, 8), "score t", (-6.5, 2.5))
    chances = Chart("drinks a day", (0, 8), "chance of illness", (0, 1))
    for chart, f in [(scores, linear_score), (chances, probability)]:
        for shape, colour, label, weights in [
            ("line", ORANGE, "those kept", w),
            ("dashes", BLUE, "everyone", whole),
        ]:
            points = [(x / 4, f(weights, [1, x / 4])) for x in range(33)]
            chart.add(shape, points, colour, label)
    share, true_share = dot(c, y) / sum(c), dot(all_c, all_y) / sum(all_c)
    numbers = {
        "people": f"{sum(c):,.0f}",
        "share": f"{share:.1%}",
        "w0": fixed(w[0]),
        "w1": fixed(w[1]),
        "se": fixed(standard_errors(V)[1], 3),
        "corrected": fixed(corrected_intercept(w[0], share, true_share)),
    }
    return Frame([scores, chances], numbers)
