"""The numbers that chapters 18 to 21 quote from a fit."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil, exp, sqrt
from random import Random

import pytest
from pytest import approx

from purelogreg import LogisticRegression, explain, load_dataset
from purelogreg.categories import indicators
from purelogreg.effects import (
    average_marginal_effect,
    average_probability,
    delta_method,
    marginal_effect,
    odds_ratio,
)
from purelogreg.linalg import dot
from purelogreg.newton import covariance
from purelogreg.probability import add_intercept, probability
from purelogreg.residuals import (
    binned_residuals,
    cooks_distances,
    leverages,
    pearson_residuals,
    variance_inflation,
)
from purelogreg.uncertainty import (
    likelihood_ratio_test,
    score_standard_error,
    simulate_labels,
)
from tests.prose.pages import printed_by, says
from tests.prose.shuffles import shuffles
from tests.tables import BEST
from tests.tables import X as patients

categories = partial(says, "steps/18-categories")
counts = partial(says, "steps/19-counts")
effects = partial(says, "steps/20-effects")
residuals = partial(says, "steps/21-residuals")


class Fit:
    def __init__(self, table, *features, **choices):
        self.data = load_dataset(table, features=features, **choices)
        self.model = LogisticRegression().fit(self.data)
        self.X, self.y = add_intercept(self.data.X), self.data.y
        self.w, self.se = self.model.weights_, self.model.standard_errors_
        self.ell = self.model.log_likelihood_
        self.p = [probability(self.w, x_i) for x_i in self.X]


fit = lru_cache(maxsize=None)(Fit)


def weighted_mean(values, c):
    return dot(c, values) / sum(c)


def weights(rows, y, c=None):
    return LogisticRegression().fit(rows, y, sample_weight=c).weights_


def test_the_twelve_patients():
    treatments = ["none"] * 3 + ["pill"] * 4 + ["syrup"] * 5
    y = [1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 0]
    numbered = [[["none", "pill", "syrup"].index(t) + 1] for t in treatments]
    assert weights(numbered, y)[1] == approx(0, abs=1e-9)
    by_none = weights(indicators(treatments, ["none", "pill", "syrup"]), y)
    by_pill = weights(indicators(treatments, ["pill", "none", "syrup"]), y)
    by_syrup = weights(indicators(treatments, ["syrup", "none", "pill"]), y)
    categories(
        "the best curve is flat",
        f"the syrup's weight is {by_none[2]:.2f}",
        f"the pill, it is ${by_pill[2]:.2f}$",
        f"or ${by_syrup[0]:.2f}$",
        f"their weights are ${by_syrup[1]:.2f}$ and {by_syrup[2]:.2f}",
    )


def test_a_slope_for_each_species():
    columns = "penguins", "bill_depth_mm", "species"
    alone, parallel = fit(*columns[:2]), fit(*columns)
    tilted = Fit(*columns, interact=["bill_depth_mm:species"])
    assert likelihood_ratio_test(alone.ell, parallel.ell, 2) < 0.001
    at_17 = [[1, 17, 0, 0], [1, 17, 1, 0], [1, 17, 0, 1]]
    assert [probability(parallel.w, x) > 0.5 for x in at_17] == [False, False, True]
    p = likelihood_ratio_test(parallel.ell, tilted.ell, 2)
    G = 2 * (parallel.ell - alone.ell), 2 * (tilted.ell - parallel.ell)
    categories(
        'A bill of 17 mm now means "male" in a Gentoo',
        f"The weight of depth, {tilted.w[1]:.2f},",
        f"Chinstrap has a p-value of {parallel.model.p_values_[2]:.2f}",
        f"| depth | ${alone.ell:.1f}$ |",
        f"| and species | ${parallel.ell:.1f}$ | 2 | {G[0]:.0f} | below 0.001 |",
        f"| and their products | ${tilted.ell:.1f}$ | 2 | {G[1]:.0f} | {p:.3f} |",
    )


def test_berkeley_by_sex_alone():
    crude = fit("berkeley", "sex")
    assert (crude.w[1], crude.se[1]) == approx((0.610352, 0.063893), abs=1e-6)
    table = Counter()
    for (_, male), y_i, c_i in zip(crude.X, crude.y, crude.data.counts):
        table["male" if male else "female", "yes" if y_i else "no"] += c_i
    men, women = (probability(crude.w, [1, male]) for male in (1, 0))
    counts(
        *(f"| {sex} | {y} | {c:,.0f} |" for (sex, y), c in table.items()),
        f"were {exp(crude.w[1]):.2f} times a woman's",
        f"{crude.w[1]:.3f} has a standard error of {crude.se[1]:.3f}",
    )
    effects(
        f"{men:.1%} of men were admitted, and {women:.1%} of women",
        f"was {crude.w[1]:.3f}, so the odds ratio is {exp(crude.w[1]):.2f}",
        f"at Berkeley it is {men / women:.2f}",
        f"is {100 * (men - women):.0f} *points*",
    )


def test_berkeley_with_a_tenth_of_the_rejected():
    fewer = {"1493, 557, 1278": "149.3, 557, 127.8"}
    before, after = (
        re.findall(r"-?\d\.\d+", printed_by("steps/19-counts", "1493", edits))
        for edits in ({}, fewer)
    )
    assert before[1] == after[1]
    counts(
        f"from ${before[0]}$ to {after[0]}",
        f"stays at {after[1]}",
        f"grows to {after[2]}",
    )


def test_a_tenth_of_the_healthy():
    rng, X = Random(0), [[1, x] for x in range(9)] * 2000
    y = simulate_labels([-6, 0.5], X, rng)
    town = [(x, y_i, rng.random()) for (_, x), y_i in zip(X, y)]

    def study(kept):
        table = Counter((x, y_i) for x, y_i, ticket in town if y_i or ticket < kept)
        rows, labels = [[x] for x, _ in table], [y_i for _, y_i in table]
        c = list(table.values())
        model = LogisticRegression().fit(rows, labels, sample_weight=c)
        return sum(c), model.standard_errors_[1]

    (everyone, se), (people, larger_se) = study(1), study(0.1)
    counts(
        f"town of {everyone:,}",
        f"we interview {people:,} people",
        f"from {se:.3f} to {larger_se:.3f}",
    )


@pytest.mark.filterwarnings("ignore::purelogreg.FitWarning")
def test_the_delta_interval_is_too_bold_on_23_flights():
    shuttle, rate = fit("challenger", "temperature"), 0
    effect = partial(average_marginal_effect, X=shuttle.X, j=1)
    for y, share in shuffles():
        model = LogisticRegression().fit(shuttle.data.X, y)
        if model.standard_errors_:
            w = model.weights_
            se = delta_method(effect, w, covariance(w, shuttle.X))
            rate += share * (abs(effect(w)) > 1.96 * se)
    effects(f"leave out 0 in {rate:.0%} of trials")


def test_the_shuttle_in_points():
    shuttle = fit("challenger", "temperature")
    w, X = shuttle.w, shuttle.X
    effect = partial(average_marginal_effect, X=X, j=1)
    se = delta_method(effect, w, covariance(w, X))
    assert (effect(w), se) == approx((-0.032934, 0.009384), abs=1e-6)
    gap = average_probability(w, X, 1, 70) - average_probability(w, X, 1, 60)
    effects(
        f"weight is ${w[1]:.3f}$ a degree",
        f"about {odds_ratio(w[1], -10):.0f} times the odds",
        f"Near {-w[0] / w[1]:.0f} °F",
        f"worth {-100 * marginal_effect(w, [1, 65], 1):.1f} points",
        f"flights is ${effect(w):.3f}$",
        f"{-100 * effect(w):.1f} points less",
        f"{-100 * effect(w):.1f} points have a standard error of {100 * se:.1f}",
        f"${100 * gap:.1f}$ points",
    )


def applicants(male, admitted=(0, 1)):
    """Berkeley's counts for one sex, in each of the six departments."""
    full, totals = fit("berkeley", "department", "sex"), [0] * 6
    for x_i, y_i, c_i in zip(full.X, full.y, full.data.counts):
        if x_i[6] == male and y_i in admitted:
            totals[int(dot(x_i[:6], range(6)))] += c_i
    return totals


def chances(w, *last_columns):
    """A model's prediction in each department."""
    rows = add_intercept(indicators(list("ABCDEF"), list("ABCDEF")))
    return [probability(w, [*row, *last_columns]) for row in rows]


def test_berkeleys_departments():
    for male, name in enumerate(["women", "men"]):
        applied, got_in = applicants(male), applicants(male, [1])
        shares = [f"{k / total:.0%}" for k, total in zip(got_in, applied)]
        effects(
            " | ".join([f"| {name} who applied", *(f"{c:.0f}" for c in applied)]),
            " | ".join([f"| {name} admitted", *shares]),
        )
    men, women = applicants(1), applicants(0)
    assert sum(men[:2]) / sum(men) == approx(1 / 2, abs=0.02)
    predicted = dot(men, chances(fit("berkeley", "department").w))
    effects(
        f"only {sum(women[:2]) / sum(women):.0%} of women",
        f"alone predict {predicted:,.0f} men",
    )


def test_berkeley_adjusted():
    full = fit("berkeley", "department", "sex")
    w, se = full.w[6], full.se[6]
    assert (w, se) == approx((-0.099870, 0.080846), abs=1e-6)
    assert full.ell == approx(-2593.744, abs=1e-3)
    everyone = [a + b for a, b in zip(applicants(0), applicants(1))]
    as_women, as_men = (weighted_mean(chances(full.w, x), everyone) for x in (0, 1))
    crossed = Fit("berkeley", "department", "sex", interact=["sex:department"])
    assert 2 * (crossed.ell - full.ell) == approx(20.2, abs=0.05)
    p = explain(crossed.model, crossed.data).tests["sex:department"]
    effects(
        f"to ${w:.3f}$, with a standard error of {se:.3f}",
        f"is now {exp(w):.3f}",
        f"the model admits {as_men:.1%}",
        f"it admits {as_women:.1%}",
        f"the p-value is {p:.3f}",
    )


def test_where_the_crude_ratio_crosses_1():
    w, women = fit("berkeley", "department", "sex").w, applicants(0)
    men = weighted_mean(chances(w, 1), applicants(1))
    easy = weighted_mean(chances(w, 0)[:2], women[:2])
    hard = weighted_mean(chances(w, 0)[2:], women[2:])
    effects(f"crosses 1 at about {(men - hard) / (easy - hard):.0%}")


def bins_beyond_luck(penguins):
    mass = [x_i[1] for x_i in penguins.X]
    raw = [y_i - p_i for y_i, p_i in zip(penguins.y, penguins.p)]
    means = [mean for _, mean, _ in binned_residuals(mass, raw, 9)]
    bins = binned_residuals(mass, [p_i * (1 - p_i) for p_i in penguins.p], 9)
    luck = [2 * sqrt(variance / count) for _, variance, count in bins]
    return means, sum(abs(mean) > far for mean, far in zip(means, luck))


def test_penguins_by_mass_alone():
    alone = fit("penguins", "body_mass_g")
    assert alone.model.p_values_[1] < 1e-6
    some = [i for i, (_, mass) in enumerate(alone.X) if 4600 <= mass <= 4900]
    means, beyond = bins_beyond_luck(alone)
    assert bins_beyond_luck(fit("penguins", "body_mass_g", "species"))[1] == 0
    residuals(
        f"of the {len(some)} birds from 4,600 to 4,900 grams",
        f"expects {sum(alone.p[i] for i in some):.0f} to be male",
        f"Only {sum(alone.y[i] for i in some):.0f} are",
        f"swing from {max(means):.2f} to ${min(means):.2f}$, and {beyond} are outside",
    )


def test_the_warm_flight():
    shuttle, i = fit("challenger", "temperature"), 17
    w, X, y, rows = shuttle.w, shuttle.X, shuttle.y, shuttle.data.X
    r, h, D = (
        pearson_residuals(w, X, y)[i],
        leverages(w, X)[i],
        cooks_distances(w, X, y),
    )
    assert (r, h, D[i]) == approx((3.2695, 0.06915, 0.4265), abs=5e-5)

    def without(i):
        return weights(rows[:i] + rows[i + 1 :], y[:i] + y[i + 1 :])[1]

    cold, middle = 2, 12
    moves = sorted(abs(without(k) - w[1]) / shuttle.se[1] for k in range(23))
    assert without(cold) - w[1] == approx(w[1] - without(middle), rel=0.05)
    residuals(
        f"warm day, at {rows[i][0]:.0f} °F",
        f"a chance of {shuttle.p[i]:.2f}, so its Pearson residual is {r:.2f}",
        f"from ${without(i):.3f}$ to ${w[1]:.3f}$",
        f"It is {D[i]:.2f} for the warm flight",
        f"the next largest is {sorted(D)[-2]:.2f}",
        f"a move of {moves[-1]:.1f} standard errors",
        f"by less than {ceil(10 * moves[-2]) / 10} standard errors",
        f"at {rows[cold][0]:.0f} °F has a distance of only {D[cold]:.3f}",
        f"at {rows[middle][0]:.0f} °F, which has {D[middle]:.3f}",
    )


def test_the_leverage_of_patient_7():
    variance = score_standard_error(covariance(BEST, patients), patients[6]) ** 2
    h = leverages(BEST, patients)[6]
    variance, h = (Fraction(x).limit_denominator(100) for x in (variance, h))
    residuals(f"adds ${h / variance}$", f"is ${variance}$, and her leverage is ${h}$")


def test_radius_and_perimeter():
    alone, twins = fit("tumours", "radius"), fit("tumours", "radius", "perimeter")
    residuals(
        f"Here are {len(alone.y)} tumours",
        f"weight {alone.w[1]:.2f}, with a standard error of {alone.se[1]:.2f}",
        f"gets ${twins.w[1]:.2f}$, with a standard error of {twins.se[1]:.2f}",
        f"about {twins.se[1] / alone.se[1]:.0f} times larger",
        f"radius it is {variance_inflation(covariance(twins.w, twins.X))[0]:.0f}.",
    )
