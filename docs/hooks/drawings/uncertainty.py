from collections import Counter
from functools import cache
from math import isfinite
from random import Random
from statistics import NormalDist, fmean, pstdev

from purelogreg import LogisticRegression, load_dataset
from purelogreg.gradient import gradient
from purelogreg.linalg import Vector
from purelogreg.loss import cross_entropy
from purelogreg.newton import covariance, hessian, standard_errors
from purelogreg.probability import add_intercept, logit, probability
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart, add_rows, spaced
from purelogreg.uncertainty import (
    confidence_interval,
    null_log_likelihood,
    p_value,
    probability_interval,
    simulate_labels,
)

from ._kit import (
    INK,
    Frame,
    Slider,
    chance_chart,
    fixed,
    grid,
    moving,
    stacked,
)
from ._pencil import BEST, X

TRIALS = 1000
COPIES = 20  # of the seven patients, in each trial that gets an interval
BAR = 0.25  # the width of a bar


@cache
def trials(copies: int) -> list[Vector]:
    """The best weights for each new set of labels, on copies of the seven patients.

    Two groups need no search: their scores are the logits of their shares, as in
    chapter 2. A separated trial gets a weight that is not finite.
    """
    rng, fits = Random(0), []
    groups = [[x_i for x_i in X if x_i[1] == x] * copies for x in (0, 1)]
    for _ in range(TRIALS):
        without, given = (logit(fmean(simulate_labels(BEST, g, rng))) for g in groups)
        fits.append([without, given - without])
    return fits


def error_of_w1(w: Vector, copies: int) -> float:
    return standard_errors(covariance(w, X * copies))[1]


@moving(rows=Slider("patients", [7, 14, 28, 70, 140, 280], 70))
def refits(rows: int) -> Frame:
    slopes = [w1 for _, w1 in trials(rows // 7) if isfinite(w1)]
    curve = NormalDist(BEST[1], error_of_w1(BEST, rows // 7))
    chart = Chart("refitted weight w₁", (-2.5, 6), "trials", (0, 450))
    corners = []
    for k, count in Counter(round(w1 / BAR) for w1 in slopes).items():
        corners += [((k - 0.45) * BAR, 0.0), ((k + 0.45) * BAR, float(count))]
    chart.add("bars", corners, BLUE, "refits")
    heights = chart.graph(lambda w1: TRIALS * BAR * curve.pdf(w1))
    chart.add("line", heights, ORANGE, "bell curve")
    chart.add("dashes", [(BEST[1], 0), (BEST[1], 450)], GREEN, "true w₁")
    numbers = {
        "separated": str(TRIALS - len(slopes)),
        "spread": fixed(pstdev(slopes)),
        "mean": fixed(fmean(slopes)),
        "se": fixed(curve.stdev),
    }
    return Frame([chart], numbers)


@moving(z=Slider("z", sorted([*grid(0, 3.5, 0.25), 1.96]), 1, "{:.2f}"))
def bell(z: float) -> Frame:
    height = NormalDist().pdf
    chart = Chart("standard errors from the truth", (-4, 4), "height", (0, 0.42))
    for low, high, colour, label in [
        (-z, z, BLUE, "within z"),
        (-4, -z, ORANGE, "the two tails"),
        (z, 4, ORANGE, ""),
    ]:
        top = [(u, height(u)) for u in spaced((low, high), 40)]
        chart.add("area", [(low, 0), *top, (high, 0)], colour, label)
        chart.add("line", [(low, 0), *top, (high, 0)], colour)
    tails = p_value(z, 1)
    return Frame([chart], {"within": f"{1 - tails:.2%}", "tails": f"{tails:.2%}"})


@moving(level=Slider("level", [0.5, 0.68, 0.8, 0.9, 0.95, 0.99], 0.95, "{:.0%}"))
def intervals(level: float) -> Frame:
    chart = Chart("trial", (0, 101), "interval for w₁", (-0.5, 4.5))
    hits: list[tuple[float, float]] = []
    failures: list[tuple[float, float]] = []
    for k, w in enumerate(trials(COPIES)[:100], 1):
        low, high = confidence_interval(w[1], error_of_w1(w, COPIES), level)
        (hits if low < BEST[1] < high else failures).extend([(k, low), (k, high)])
    chart.add("sticks", hits, BLUE, "holds it")
    chart.add("sticks", failures, ORANGE, "does not")
    chart.add("dots", failures, ORANGE)
    chart.add("dashes", [(0, BEST[1]), (101, BEST[1])], GREEN, "true w₁")
    return Frame([chart], {"hits": str(len(hits) // 2)})


@moving(degrees=Slider("temperature", range(31, 86, 3), 31, "{} °F"))
def band(degrees: int) -> Frame:
    flights = load_dataset("challenger")
    w = LogisticRegression().fit(flights).weights_
    V = covariance(w, add_intercept(flights.X))
    chart = chance_chart("temperature (°F)", (28, 88), "chance of damage")
    lows = chart.graph(lambda x: probability_interval(w, V, [1, x], 0.95)[0])
    highs = chart.graph(lambda x: probability_interval(w, V, [1, x], 0.95)[1])
    chart.add("area", lows + highs[::-1], GREEN, "95% band")
    chart.add("line", chart.graph(lambda x: probability(w, [1, x])), GREEN)
    rows = stacked([x for (x,) in flights.X], flights.y)
    add_rows(chart, rows, flights.y, "sound", "damaged")
    p = probability(w, [1, degrees])
    low, high = probability_interval(w, V, [1, degrees], 0.95)
    chart.add("line", [(degrees, low), (degrees, high)], INK)
    chart.add("diamonds", [(degrees, p)], INK)
    numbers = {"p": fixed(p, 4), "low": fixed(low, 4), "high": fixed(high, 4)}
    return Frame([chart], numbers)


def fall_at(slope: float) -> float:
    """The fall in the flights' ℓ, with the best intercept for this slope."""
    flights = load_dataset("challenger")
    rows, y = add_intercept([[x - 65] for (x,) in flights.X]), flights.y
    w = [0.0, slope]
    for _ in range(20):
        w[0] -= gradient(w, rows, y)[0] / hessian(w, rows)[0][0]
    least = -LogisticRegression().fit(flights).log_likelihood_
    return len(y) * cross_entropy(w, rows, y) - least


def profile() -> Frame:
    fit = LogisticRegression().fit(load_dataset("challenger"))
    best, se = fit.weights_[1], fit.standard_errors_[1]
    chart = Chart("weight of temperature", (-0.62, 0.08), "fall in ℓ", (-0.1, 4.2))
    chart.add("line", [(x, 1.92) for x in chart.x_range], GREY, "1.92")
    parabola = chart.graph(lambda w1: ((w1 - best) / se) ** 2 / 2)
    chart.add("dashes", parabola, ORANGE, "parabola")
    chart.add("line", chart.graph(fall_at), BLUE, "profile")
    return Frame([chart])


CUTOFFS = {1: 3.84, 2: 5.99, 3: 7.81, 4: 9.49, 5: 11.07}


@cache
def useless_trials() -> list[list[int]]:
    """For each trial, the recoveries in six groups of 100 with equal chances."""
    rng = Random(0)
    return [
        [sum(rng.random() < 0.5 for _ in range(100)) for _ in range(6)]
        for _ in range(2000)
    ]


@cache
def ell_of(recovered: int, patients: int) -> float:
    return null_log_likelihood([1] * recovered + [0] * (patients - recovered))


@moving(extra=Slider("useless weights", list(CUTOFFS), 1))
def useless(extra: int) -> Frame:
    Gs = []
    for trial in useless_trials():
        groups = trial[: extra + 1]  # each group has a weight of its own
        larger = sum(ell_of(recovered, 100) for recovered in groups)
        Gs.append(2 * (larger - ell_of(sum(groups), 100 * len(groups))))
    chart = Chart("G", (0, 16), "trials", (0, 1500))
    corners = []
    for k, count in Counter(map(int, Gs)).items():
        corners += [(k + 0.05, 0.0), (k + 0.95, float(count))]
    chart.add("bars", corners, BLUE)
    cutoff = CUTOFFS[extra]
    chart.add("dashes", [(cutoff, 0), (cutoff, 1500)], ORANGE, "cut-off")
    beyond = f"{fmean(G > cutoff for G in Gs):.0%}"
    return Frame(
        [chart],
        {"mean": fixed(fmean(Gs), 1), "cutoff": fixed(cutoff), "beyond": beyond},
    )
