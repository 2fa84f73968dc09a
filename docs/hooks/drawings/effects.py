from functools import cache
from math import log

from purelogreg import LogisticRegression, load_dataset
from purelogreg.effects import marginal_effect, odds_ratio
from purelogreg.linalg import Vector, dot
from purelogreg.probability import logit, odds, probability
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart, spaced

from ._kit import INK, Frame, Slider, fixed, moving

STARTS = [0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99]
DEPARTMENTS = "ABCDEF"
# For each department, as in the chapter's table.
MEN, WOMEN = [825.0, 560, 325, 417, 191, 373], [108.0, 25, 593, 375, 393, 341]
REAL = sum(WOMEN[:2]) / sum(WOMEN)  # the share of women who applied to A or B


@moving(p=Slider("starting chance", STARTS, 0.2, "{:.0%}"))
def twice_the_odds(p: float) -> Frame:
    w = [0, log(2)]
    x = logit(p) / w[1]
    after = probability(w, [1, x + 1])
    chart = Chart("feature x", (-7.5, 8.5), "probability", (-0.02, 1.02))
    chart.add("line", chart.graph(lambda x: probability(w, [1, x])), GREEN, "model")
    chart.add("line", [(x, p), (x + 1, p), (x + 1, after)], ORANGE, "one more unit")
    chart.add("dots", [(x, p), (x + 1, after)], INK)
    numbers = {
        "after": f"{after:.1%}",
        "odds": fixed(odds(after) / odds(p)),
        "risk": fixed(after / p),
        "points": fixed(100 * (after - p), 1),
    }
    return Frame([chart], numbers)


@moving(degrees=Slider("temperature", range(53, 82, 2), 75, "{} °F"))
def tangent(degrees: int) -> Frame:
    flights = load_dataset("challenger")
    w = LogisticRegression().fit(flights).weights_

    def points(x: float) -> float:
        return 100 * marginal_effect(w, [1, x], 1)

    p, slope = probability(w, [1, degrees]), points(degrees) / 100
    curve = Chart("temperature (°F)", (50, 84), "chance of damage", (-0.05, 1.05))
    curve.add("line", curve.graph(lambda x: probability(w, [1, x])), GREEN, "model")
    touching = [(degrees + run, p + slope * run) for run in (-5, 5)]
    curve.add("line", touching, ORANGE, "slope")
    curve.add("diamonds", [(degrees, p)], INK)
    effects = Chart("temperature (°F)", (50, 84), "points per degree", (-6.5, 0))
    effects.add("line", effects.graph(points), ORANGE, "slope")
    effects.add("rings", [(x, points(x)) for (x,) in flights.X], BLUE, "the flights")
    effects.add("diamonds", [(degrees, points(degrees))], INK)
    numbers = {"w1": fixed(w[1], 3), "p": fixed(p, 3), "q": fixed(1 - p, 3)}
    return Frame([curve, effects], numbers | {"slope": fixed(slope, 3)})


@cache
def admissions() -> tuple[Vector, Vector, float]:
    """The model's chances for men and for women in each department, and its ratio."""
    w = LogisticRegression().fit(load_dataset("berkeley")).weights_
    rows = [[1.0, *(float(d == k) for k in range(1, 6))] for d in range(6)]
    men, women = ([probability(w, [*row, male]) for row in rows] for male in (1, 0))
    return men, women, odds_ratio(w[-1], 1)


def choices(share: float) -> Vector:
    """How many women apply to each department, if this share of them choose A or B."""
    easy, hard = share / REAL, (1 - share) / (1 - REAL)
    return [count * (easy if d < 2 else hard) for d, count in enumerate(WOMEN)]


def admitted(share: float) -> tuple[float, float, float]:
    """Each sex's admission rate, and their odds ratio, for a `share` as in choices."""
    for_men, for_women, _ = admissions()
    men = dot(for_men, MEN) / sum(MEN)
    women = dot(for_women, choices(share)) / sum(WOMEN)
    return men, women, odds(men) / odds(women)


SHARES = [REAL, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85]


@moving(share=Slider("women choosing A or B", SHARES, REAL, "{:.0%}"))
def who_applies(share: float) -> Frame:
    bars = Chart("department", (-0.6, 5.6), "share of their applications", (0, 0.72))
    bars.x_ticks = dict(enumerate(DEPARTMENTS))
    for counts, side, colour, label in [
        (MEN, -1, ORANGE, "men"),
        (choices(share), 1, BLUE, "women"),
    ]:
        corners = []
        for d, count in enumerate(counts):
            corners += [(d + 0.02 * side, 0.0), (d + 0.38 * side, count / sum(counts))]
        bars.add("bars", corners, colour, label)
    men, women, alone = admitted(share)
    adjusted = admissions()[2]
    ratio = Chart("women choosing A or B", (0, 0.9), "men's odds over women's", (0, 2))
    ratio.x_ticks = {x: f"{x:.0%}" for x in ratio.x_ticks}
    ratio.add("line", [(x, 1) for x in ratio.x_range], GREY)
    ratio.add(
        "line", [(x, admitted(x)[2]) for x in spaced((0, 0.9), 30)], GREEN, "alone"
    )
    level = [(x, adjusted) for x in ratio.x_range]
    ratio.add("dashes", level, INK, "within a department")
    ratio.add("diamonds", [(share, alone)], GREEN)
    numbers = {"men": f"{men:.1%}", "women": f"{women:.1%}"}
    numbers |= {"alone": fixed(alone), "adjusted": fixed(adjusted, 3)}
    return Frame([bars, ratio], numbers)
