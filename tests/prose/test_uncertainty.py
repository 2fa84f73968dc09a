"""The numbers in the prose of chapters 10, 11 and 15."""

import re
from fractions import Fraction

import pytest
from pytest import approx

from purelogreg import LogisticRegression, evaluate, load_dataset
from purelogreg.gradient import gradient
from purelogreg.likelihood import log_likelihood
from purelogreg.newton import covariance, hessian, newton_direction, standard_errors
from purelogreg.optimizer import descent_step
from purelogreg.probability import add_intercept, probability
from purelogreg.uncertainty import (
    aic,
    confidence_interval,
    likelihood_ratio_test,
    p_value,
    probability_interval,
    profile_interval,
)
from tests.prose.pages import printed_by, says
from tests.prose.shuffles import shuffles
from tests.tables import BEST, X, y

flights = load_dataset("challenger")
shuttle, rows = LogisticRegression().fit(flights), add_intercept(flights.X)


def test_chapter_10():
    before = gradient([0, 0], X, y)
    for j in (0, 1):
        a, b = (gradient(w, X, y)[j] - before[j] for w in ([0.01, 0], [0, 0.01]))
        says("steps/10-newton", f"along $w_{j}$ gains | {a:.4f} | {b:.4f} |")
    w, path = [0, 0], []
    for _ in range(6):
        d = newton_direction(gradient(w, rows, flights.y), hessian(w, rows))
        w = descent_step(w, d, 1)
        path.append(f"{w[0]:.6f} and ${w[1]:.6f}$")
    assert path[3] != path[4] == path[5]
    says(
        "steps/10-newton",
        f"best weights are $({BEST[0]:.2f}, {BEST[1]:.2f})$",
        f"Five. After that, the weights stay at {path[4]}",
        f"The loss is {shuttle.losses_[-1]:.4f}",
    )


def test_chapter_11_on_the_patients():
    worse = LogisticRegression().fit([x_i[1:] for x_i in X], [1, 0, 0, 1, 1, 0, 0])
    se = standard_errors(covariance(BEST, X))[1]
    assert covariance(BEST, X)[0][1] < 0
    treated, others = 1 / (4 * Fraction(3, 16)), 1 / (3 * Fraction(2, 9))
    assert se**2 == approx(treated + others)
    three, four = (
        re.findall(
            r"p-value (\S+)",
            printed_by("steps/11b-luck", "copies", {"copies = 1": copies}),
        )
        for copies in ("copies = 3", "copies = 4")
    )
    assert min(map(float, three)) > 0.05
    says(
        "steps/11-uncertainty",
        f"a weight of {BEST[1]:.2f}",
        f"would have been {worse.weights_[1]:.2f}",
        f"The root of that is {se:.2f}",
        f"2/9 = {1 / others}$ | ${others}$",
        f"3/16 = {1 / treated}$ | ${treated}$",
        f"${treated} + {others} = {treated + others}$",
    )
    says(
        "steps/11b-luck",
        f"The medicine's is {p_value(BEST[1], se):.2f}",
        "are {} and {}".format(*four),
    )


def test_chapter_11_on_the_shuttle():
    w, se, wald = shuttle.weights_, shuttle.standard_errors_[1], shuttle.p_values_[1]
    without, ell = shuttle.null_log_likelihood_, shuttle.log_likelihood_
    low, high = confidence_interval(w[1], se, 0.95)
    coldest, _ = probability_interval(w, covariance(w, rows), [1, 31], 0.95)
    says(
        "steps/11-uncertainty",
        f"temperature is ${w[1]:.3f}$, with a standard error of {se:.3f}",
        f"from ${low:.2f}$ to ${high:.2f}$",
        f"a probability of {probability(w, [1, 31]):.4f}",
        f"as low as {coldest:.2f}",
    )
    says(
        "steps/11b-luck",
        f"lies {-w[1] / se:.1f} standard errors below 0",
        f"${w[1]:.3f}/{se:.3f}$ is about ${w[1] / se:.1f}$",
        f"The p-value is {wald:.3f}",
        f"Temperature gains {ell - without:.2f}",
        f"is ${without:.2f}$ without temperature, and ${ell:.2f}$ with",
        f"Here $G$ is {2 * (ell - without):.2f}",
        f"p-value, {likelihood_ratio_test(without, ell, 1):.3f}, where",
        f"{shuttle.aic_:.1f} with temperature, and {aic(without, 1):.1f} without",
    )


def fall_at(slope):
    """How far ℓ falls, if temperature's weight is held and the intercept refitted."""
    w = [-65 * slope, slope]
    for _ in range(20):
        w[0] -= gradient(w, rows, flights.y)[0] / hessian(w, rows)[0][0]
    return shuttle.log_likelihood_ - log_likelihood(w, rows, flights.y)


def test_chapter_11s_profile():
    for inside, outside in [(-0.515, -0.525), (-0.065, -0.055)]:
        assert fall_at(inside) < 1.9207 < fall_at(outside)
    wald = confidence_interval(shuttle.weights_[1], shuttle.standard_errors_[1], 0.95)
    low, high = profile_interval(shuttle.weights_, rows, flights.y, 1, 0.95)
    falls = [f"{fall_at(slope):.2f}" for slope in (-0.6, -0.5, -0.1, 0)]
    says(
        "steps/11b-luck",
        f"at ${low:.2f}$ and ${high:.2f}$",
        "Wald's interval, from ${:.2f}$ to ${:.2f}$".format(*wald),
        "| {} | {} | 0 | {} | {} |".format(*falls),
    )


@pytest.mark.filterwarnings("ignore::purelogreg.FitWarning")
def test_every_shuffle_of_the_flights():
    def statistics(labels):
        fit = LogisticRegression().fit(flights.X, labels)
        z = fit.weights_[1] / fit.standard_errors_[1] if fit.standard_errors_ else 0
        return fit.log_likelihood_, abs(z)

    ours, as_far = statistics(flights.y), [0, 0]
    for labels, share in shuffles():
        for k, value in enumerate(statistics(labels)):
            as_far[k] += share * (value >= ours[k] - 1e-9)
    by_G, by_z = (f"{share:.3f}" for share in as_far)
    assert shuttle.p_values_[1] // as_far[1] == 4  # more than four times too large
    says("steps/11b-luck", f"in {by_G} of all shuffles", f"turns up in {by_z}, so")


def test_chapter_11s_cut_offs():
    cutoffs = {1: 3.84, 2: 5.99, 3: 7.81, 4: 9.49, 5: 11.07, 10: 18.31}
    for extra, G in cutoffs.items():
        below, above = (
            likelihood_ratio_test(0, (G + d) / 2, extra) for d in (-0.005, 0.005)
        )
        assert below > 0.05 > above
    says(
        "steps/11b-luck", *(" | ".join(map(str, row)) for row in zip(*cutoffs.items()))
    )


def test_chapter_15():
    leaky, honest = re.findall(r"\d+%", printed_by("steps/15-validation", "def leaky"))
    tumours, losses = load_dataset("tumours"), []
    for degree in (1, 2, 3):
        model = LogisticRegression(degree=degree, standardize=True)
        losses.append(
            min(evaluate(model, tumours, C=[0.01, 1, 100]).losses_by_C.values())
        )
    says(
        "steps/15-validation",
        f'It gets {leaky} of the "hidden" rows',
        f"it gets {honest}: no better",
        "The best losses are {:.3f}, {:.3f} and {:.3f}".format(*losses),
    )
