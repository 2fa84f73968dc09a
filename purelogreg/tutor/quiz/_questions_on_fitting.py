"""Part I's calculations."""

from fractions import Fraction
from math import exp, log
from random import Random

from ...features import column_scales, standardize
from ...gradient import gradient, partial_derivative
from ...likelihood import likelihood, log_likelihood
from ...linalg import dot
from ...loss import cross_entropy
from ...margin import margin_loss
from ...newton import hessian, newton_direction
from ...optimizer import descent_step, gradient_descent
from ...penalty import l2_gradient, l2_penalty, lam_from_C
from ...probability import add_intercept, linear_score, logit, odds, probability
from ...sigmoid import sigmoid, sigmoid_derivative
from ...vectorized import matrix_gradient
from ._calculation import Drawn, KnownMistake, calculation, fraction, joined, term

SMALL = [-3, -2, -1, 1, 2, 3, 4]
CHANCES = [0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8, 0.9]


def base_10(value: float) -> KnownMistake:
    return (
        "wrong-log-base",
        value / log(10),
        "Here log is the natural log: ln, on a calculator.",
    )


def summed(total: float) -> KnownMistake:
    return "sum-not-mean", total, "That is the sum. Divide by the number of rows."


@calculation(1)
def score_for_a_share(rng: Random) -> Drawn:
    n = rng.randint(4, 12)
    k = rng.randint(1, n - 1)
    return Drawn(
        f"Of {n} patients, {k} {'recovers' if k == 1 else 'recover'}. Which score "
        f"gives that probability?",
        logit(k / n),
        f"The second form is {k}/{n} when e^t = {k}/{n - k}, so the score is "
        f"log({k}/{n - k}).",
        [
            ("missing-log", odds(k / n), "That is e^t. Take its log."),
            (
                "log-of-p",
                log(k / n),
                "That is the log of the probability. Solve σ(t) for e^t first.",
            ),
            base_10(logit(k / n)),
        ],
    )


@calculation(1)
def nudged_probability(rng: Random) -> Drawn:
    p = rng.choice([0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8])
    rise = rng.choice([0.2, 0.3, 0.4, -0.2, -0.4])
    slope = sigmoid_derivative(logit(p))
    return Drawn(
        f"A score gives the probability {p}. Use the slope to estimate the probability "
        f"when the score changes by {rise}.",
        p + slope * rise,
        f"The slope is {p} · {1 - p:g} = {slope:g}. So the probability becomes about "
        f"{p} + {slope:g} · {term(rise)}.",
        [
            (
                "change-only",
                slope * rise,
                "That is the change. Add it to the old probability.",
            ),
            (
                "missing-slope",
                p + rise,
                "The probability moves less than the score: multiply by the slope.",
            ),
        ],
        places=3,
    )


@calculation(2)
def patients_probability(rng: Random) -> Drawn:
    w = [rng.choice([1, 2]), rng.choice([1, 2, 3]), -0.05]
    age = rng.choice([20, 30, 40, 50, 60, 80])
    t = linear_score(w, [1, 1, age])
    return Drawn(
        f"The intercept is {w[0]}, the medicine's weight is {w[1]}, and the weight of "
        f"age is -0.05. What is the probability that a treated patient of {age} "
        f"recovers?",
        probability(w, [1, 1, age]),
        f"The score is {w[0]} + {w[1]} − 0.05 · {age} = {t:g}, and the probability is "
        f"σ({t:g}).",
        [
            ("missing-sigmoid", t, "That is the score. Squash it with σ."),
            (
                "missing-intercept",
                sigmoid(t - w[0]),
                "The intercept is part of the score.",
            ),
            (
                "other-label",
                sigmoid(-t),
                "That is the chance of no. Check the sign in the power.",
            ),
        ],
    )


@calculation(2)
def odds_ratio_from_shares(rng: Random) -> Drawn:
    a, b = rng.choice([4, 5, 6, 10]), rng.choice([3, 4, 5, 6])
    k = rng.randint(b // 2 + 1, b - 1)
    w_1 = logit(k / b) - logit(1 / a)
    return Drawn(
        f"Without the medicine, 1 patient in {a} recovers. With it, {k} in {b} do. "
        f"Find the odds ratio.",
        exp(w_1),
        f"The odds are 1/{a - 1} without it, and {k}/{b - k} with it. Divide the "
        f"second by the first. (The medicine's weight is the log of that.)",
        [
            (
                "ratio-of-probabilities",
                k / b * a,
                "That compares the probabilities. Turn each into odds first.",
            ),
            (
                "odds-for-log-odds",
                w_1,
                "That is the weight, the log of the odds ratio.",
            ),
            ("upside-down", exp(-w_1), "Put the odds with the medicine on top."),
        ],
        unit="times",
    )


@calculation(2)
def one_more_unit(rng: Random) -> Drawn:
    p = rng.choice([0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8])
    ratio = rng.choice([2, 3, 4, 6])
    return Drawn(
        f"A feature's odds ratio is {ratio}. A row has the probability {p}. What is "
        f"that of a row with one more unit?",
        sigmoid(logit(p) + log(ratio)),
        f"Odds of {fraction(odds(p))} become {fraction(odds(p) * ratio)}. A "
        f"probability is the odds divided by 1 plus the odds.",
        [
            (
                "multiplies-probability",
                p * ratio,
                "It is the odds that are multiplied.",
            ),
            (
                "odds-for-probability",
                odds(p) * ratio,
                "Those are the new odds. Turn them back into a probability.",
            ),
        ],
    )


@calculation(3)
def likelihood_of_three(rng: Random) -> Drawn:
    p = rng.sample(CHANCES, 3)
    y = rng.choice([[1, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 1]])
    X = [[logit(p_i)] for p_i in p]
    truths = [likelihood([1], [x_i], [y_i]) for x_i, y_i in zip(X, y)]
    return Drawn(
        f"A model gives three rows the probabilities {joined(p)} of a 1. Their labels "
        f"are {joined(y)}. Find the likelihood L.",
        likelihood([1], X, [*y]),
        f"What happened was given {joined(truths)}. Multiply those.",
        [
            (
                "ignores-labels",
                p[0] * p[1] * p[2],
                "A row with the label 0 was given 1 − p.",
            ),
            ("adds", sum(truths), "The probabilities of independent rows multiply."),
            ("log-instead", log_likelihood([1], X, [*y]), "That is ℓ, the log of L."),
        ],
        places=3,
    )


@calculation(3)
def term_from_a_score(rng: Random) -> Drawn:
    k, y = rng.randint(2, 12), rng.randint(0, 1)
    ell = log_likelihood([log(k)], [[1]], [y])
    return Drawn(
        f"A row has the score log {k} and the label {y}. Find its term of the "
        f"log-likelihood, y·t − log(1 + e^t).",
        ell,
        f"Here e^t = {k}, so it is {y} · log {k} − log {k + 1}. That is the log of "
        f"{fraction(exp(ell))}, the probability of what happened.",
        [
            ("missing-log", exp(ell), "That is the probability. You want its log."),
            ("log-of-a-sum", (y - 1) * log(k), "The log of 1 + e^t does not split."),
            base_10(ell),
        ],
    )


@calculation(4)
def mean_loss(rng: Random) -> Drawn:
    p = rng.choices([0.25, 0.5, 0.75, 0.2, 0.8], k=3)
    y = rng.choice([[1, 1, 0], [1, 0, 0], [0, 1, 0]])
    X = [[logit(p_i)] for p_i in p]
    truths = [p_i if y_i else 1 - p_i for p_i, y_i in zip(p, y)]
    J = cross_entropy([1], X, [*y])
    return Drawn(
        f"A model predicts {joined(p)} for three rows, whose labels are {joined(y)}. "
        f"Find the loss J.",
        J,
        f"The truth got {joined(truths)}. Take minus the log of each, and then their "
        f"mean. Zero weights would get 0.693.",
        [
            summed(3 * J),
            (
                "ignores-labels",
                cross_entropy([1], X, [1, 1, 1]),
                "For the label 0, the truth got 1 − p.",
            ),
            base_10(J),
        ],
    )


@calculation(4)
def one_sure_mistake(rng: Random) -> Drawn:
    m = rng.choice([4, 5, 10])
    good = rng.choice([0.9, 0.95, 0.99])
    bad = rng.choice([0.1, 0.01, 0.001])
    J = cross_entropy([1], [[logit(good)]] * (m - 1) + [[logit(bad)]], [1] * m)
    return Drawn(
        f"A model gives the truth {good} on {m - 1} rows, and {bad} on one more. Find "
        f"the loss J.",
        J,
        f"It pays {-log(good):.3f} on each good row, and {-log(bad):.3f} on the last, "
        f"which outweighs them all. Add up, and divide by {m}.",
        [
            summed(m * J),
            ("two-rows-only", -log(good * bad) / 2, "Each of the good rows counts."),
            base_10(J),
        ],
    )


@calculation(5)
def slope_at_zero(rng: Random) -> Drawn:
    x, y = rng.sample(SMALL, 3), rng.choice([[1, 0, 0], [1, 0, 1], [0, 1, 1]])
    g = gradient([0, 0], add_intercept([[x_i] for x_i in x]), [*y])
    terms = [(0.5 - y_i) * x_i for x_i, y_i in zip(x, y)]
    return Drawn(
        f"Three rows have x = {joined(x)}, and the labels {joined(y)}. Find the slope "
        f"of J along w₁, at w = (0, 0).",
        g[1],
        f"Every prediction is 1/2, so the errors are "
        f"{joined([0.5 - y_i for y_i in y])}. Error times x is {joined(terms)}. Take "
        f"their mean.",
        [
            summed(3 * g[1]),
            (
                "missing-feature",
                g[0],
                "That is the slope along w₀. Multiply each error by x.",
            ),
            (
                "missing-sigmoid",
                -dot([*x], [*y]) / 3,
                "The score is 0, so the prediction is 1/2.",
            ),
        ],
    )


@calculation(5)
def slope_for_a_group(rng: Random) -> Drawn:
    odds_now = rng.choice([2, 3, 4])
    treated = rng.choice([4, 5, 6])
    untreated = rng.choice([2, 3, 4])
    well, m = rng.randint(1, treated), treated + untreated
    X = [[1.0, 1.0]] * treated + [[1.0, 0.0]] * untreated
    slope = partial_derivative(
        [0, log(odds_now)], X, [1.0] * well + [0.0] * (m - well), 1
    )
    p = Fraction(odds_now, odds_now + 1)
    return Drawn(
        f"Of {m} patients, {treated} were treated (x = 1), and {well} of those "
        f"recovered. Find the slope of J along w₁, at w = (0, log {odds_now}).",
        slope,
        f"Only the treated count, as the others have x = 0. Their prediction is {p}, "
        f"so their errors add up to {treated} · {p} − {well}. Divide by all {m} rows.",
        [
            summed(m * slope),
            (
                "wrong-divisor",
                m * slope / treated,
                "The mean is over all the rows, not only the treated.",
            ),
        ],
        places=3,
    )


@calculation(6)
def matrix_times_weights(rng: Random) -> Drawn:
    (a, b), (c, d), w = rng.sample(SMALL, 2), rng.sample(SMALL, 2), rng.sample(SMALL, 3)
    return Drawn(
        f"X has the rows (1, {a}, {b}) and (1, {c}, {d}), and w = {tuple(w)}. Find the "
        f"second entry of Xw.",
        linear_score([*w], [1, c, d]),
        f"Dot the second row with w: {w[0]} + {term(c)} · {term(w[1])} + {term(d)} · "
        f"{term(w[2])}.",
        [
            ("wrong-row", linear_score([*w], [1, a, b]), "That is the first entry."),
            ("missing-intercept", c * w[1] + d * w[2], "The 1 multiplies w₀."),
        ],
        places=0,
    )


@calculation(6)
def transpose_times_errors(rng: Random) -> Drawn:
    x, y = rng.sample(SMALL, 4), rng.choice([[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 1, 0]])
    g = matrix_gradient([0, 0], add_intercept([[x_i] for x_i in x]), [*y])
    return Drawn(
        f"X has the rows {joined([(1, x_i) for x_i in x])}, and y = {tuple(y)}. At "
        f"zero weights, find the second entry of Xᵀ(σ(Xw) − y).",
        4 * g[1],
        f"The second row of Xᵀ is {tuple(x)}, and the errors are "
        f"{tuple(0.5 - y_i for y_i in y)}. Dot the two.",
        [
            ("mean-not-sum", g[1], "That is the gradient. The question has no 1/m."),
            ("wrong-row", 4 * g[0], "That is the first entry, from the ones."),
        ],
    )


@calculation(7)
def one_descent_step(rng: Random) -> Drawn:
    w = rng.sample(SMALL, 2)
    g = rng.sample([-0.8, -0.6, -0.4, -0.2, 0.2, 0.4, 0.6], 2)
    rate = rng.choice([0.5, 2, 3])
    return Drawn(
        f"At w = {tuple(w)}, the gradient is {tuple(g)}. Find w₁, the second weight, "
        f"after one step with α = {rate}.",
        descent_step([*w], g, rate)[1],
        f"Step against the slope: {w[1]} − {rate} · {term(g[1])}.",
        [
            (
                "uphill",
                descent_step([*w], g, -rate)[1],
                "You stepped along the gradient, which points uphill.",
            ),
            ("missing-rate", w[1] - g[1], "Multiply the slope by α."),
        ],
    )


@calculation(7)
def steps_on_a_parabola(rng: Random) -> Drawn:
    start = rng.choice([1, 2, 3, 4, 5, 8])
    rate = rng.choice([0.1, 0.25, 0.75, 1, 1.5, 2])
    _, (first,), (second,) = gradient_descent(lambda w: [2 * w[0]], [start], rate, 2)
    fate = (
        "closes in on 0"
        if rate < 1
        else "never gets nearer to 0: the rate is too large"
    )
    return Drawn(
        f"Try descent on a simpler bowl, J = w². Start at w = {start}, with α = "
        f"{rate}. Where are you after two steps?",
        second,
        f"The slope is 2w, so each step multiplies w by 1 − 2α = {1 - 2 * rate:g}. "
        f"That {fate}.",
        [
            ("one-step", first, "That is after one step."),
            (
                "stale-slope",
                2 * first - start,
                "Find the slope afresh before the second step.",
            ),
        ],
    )


@calculation(7)
def standardise_a_new_row(rng: Random) -> Drawn:
    mean, spread = rng.choice([40, 45, 50, 55]), rng.choice([5, 10, 20])
    ages = [mean - spread] * 2 + [mean + spread] * 2
    new = rng.choice([25, 30, 35, 60, 65, 70])
    ((z,),) = standardize([[new]], *column_scales([[age] for age in ages]))
    return Drawn(
        f"A model was trained on the standardised ages of four patients, who are "
        f"{joined(ages)}. What number should it be given for a new patient of {new}?",
        z,
        f"The mean is {mean}. Every age is {spread} from it, so that is the standard "
        f"deviation. The new patient gets ({new} − {mean})/{spread}.",
        [
            ("not-scaled", new - mean, "Divide by the standard deviation too."),
            ("variance", z / spread, "You divided by the variance. Take its root."),
        ],
    )


@calculation(8)
def loss_from_a_margin(rng: Random) -> Drawn:
    t, y = rng.choice([-3, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 3]), rng.randint(0, 1)
    s = 2 * y - 1
    return Drawn(
        f"A row has the score {t}, and its label y is {y}. Find its margin, and from "
        f"that its loss. Give the loss.",
        margin_loss([t], [[1]], [s]),
        f"The sign s is {s}, so the margin is {s * t:g}. The loss is log(1 + "
        f"e^({-s * t:g})).",
        [
            (
                "flipped-margin",
                margin_loss([t], [[1]], [-s]),
                "The power is minus the margin, and a label of 0 has s = −1.",
            ),
            ("zero-for-sign", log(2), "Use the sign s, and not the label y."),
        ],
    )


@calculation(8)
def logistic_against_hinge(rng: Random) -> Drawn:
    margin = rng.choice([-2, -1.5, -1, -0.5, 0.25, 1, 1.5, 2, 3])
    logistic, hinge = margin_loss([margin], [[1]], [1]), max(0, 1 - margin)
    return Drawn(
        f"A row has the margin {margin}. Find its logistic loss minus its hinge loss.",
        logistic - hinge,
        f"The logistic loss is log(1 + e^({0 - margin:g})) = {logistic:.3f}. The hinge "
        f"loss is the larger of 0 and 1 − {term(margin)}, which is {hinge:g}.",
        [
            (
                "flipped-margin",
                margin_loss([margin], [[1]], [-1]) - hinge,
                "The power is minus the margin.",
            )
        ],
    )


@calculation(9)
def penalty_from_C(rng: Random) -> Drawn:
    w, C = rng.sample(SMALL, 3), rng.choice([0.25, 1, 2, 5])
    lam = lam_from_C(C)
    return Drawn(
        f"Take w = {tuple(w)}, intercept first, and C = {C}. Find the penalty λ‖w‖².",
        l2_penalty([*w], lam),
        f"λ = 1/(2C) = {lam:g}. The intercept goes free, so the penalty is {lam:g} · "
        f"({w[1] ** 2} + {w[2] ** 2}).",
        [
            (
                "penalized-intercept",
                l2_penalty([0, *w], lam),
                "The intercept goes free.",
            ),
            ("missing-two", l2_penalty([*w], 1 / C), "λ is 1/(2C)."),
            ("C-for-lambda", l2_penalty([*w], C), "Turn C into λ first."),
        ],
    )


@calculation(9)
def lambda_that_settles(rng: Random) -> Drawn:
    k, pairs = rng.choice([2, 3, 4, 5, 7, 9]), rng.choice([2, 3, 4, 5])
    pull = -2 * pairs * gradient([0, log(k)], [[1, 1], [1, -1]], [1, 0])[1]
    lam = pull / l2_gradient([0, log(k)], 1)[1]
    return Drawn(
        f"Of {2 * pairs} rows, half have x = 1 and the label 1. The others have x = -1 "
        f"and the label 0, so they are separated. Keep w₀ at 0. Which λ makes the "
        f"slope of R zero at w₁ = log {k}?",
        lam,
        f"There error times feature is -1/{k + 1} for every row. So the slope of R is "
        f"-{2 * pairs}/{k + 1} + 2λ · log {k}. Set that to 0.",
        [
            ("missing-two", 2 * lam, "The slope of λw² is 2λw."),
            ("mean-not-sum", lam / 2 / pairs, "R adds the penalty to the summed loss."),
        ],
    )


@calculation(10)
def newton_on_a_parabola(rng: Random) -> Drawn:
    a, bottom, start = rng.choice([2, 3, 4, 5]), rng.randint(1, 6), rng.randint(7, 10)
    g, h = 2 * a * (start - bottom), 2 * a
    (d,) = newton_direction([g], [[h]])
    return Drawn(
        f"Take one Newton step on the parabola {a}w² − {2 * a * bottom}w, starting at "
        f"w = {start}. Where does it lead?",
        start - d,
        f"The slope is {g}, and the curvature is {h}. So it leads to {start} − "
        f"{g}/{h}, where the slope is 0. On a parabola, one step is exact.",
        [
            ("uphill", start + d, "Step back, against the slope."),
            ("step-only", d, "That is the step. Take it from the start."),
            ("missing-curvature", start - g, "Divide the slope by the curvature."),
        ],
        places=0,
    )


@calculation(10)
def newton_for_an_intercept(rng: Random) -> Drawn:
    m = rng.choice([5, 8, 10, 12])
    k = rng.randint(1, m - 1)
    X = [[1.0]] * m
    g = gradient([0], X, [1.0] * k + [0.0] * (m - k))
    (d,) = newton_direction(g, hessian([0], X))
    return Drawn(
        f"A model has only an intercept, and the label is 1 in {k} of its {m} rows. "
        f"Where does one Newton step from w₀ = 0 lead?",
        -d,
        f"The slope is 1/2 − {k}/{m}, and the curvature is 1/4. Step back by slope "
        f"over curvature. The best intercept is log({k}/{m - k}) = {logit(k / m):.2f}.",
        [
            ("missing-curvature", -g[0], "Divide the slope by the curvature."),
            ("wrong-curvature", -2 * g[0], "At a score of 0, σ′ is 1/4."),
        ],
    )


@calculation(10)
def curvature_at_zero(rng: Random) -> Drawn:
    x = rng.sample([-4, -3, -2, -1, 1, 2, 3, 4, 5], 2)
    ((H,),) = hessian([0], [[x_i] for x_i in x])
    return Drawn(
        f"A model has one weight and no intercept. Its two rows have x = {joined(x)}. "
        f"Find the curvature of J at w = 0.",
        H,
        f"σ′ is 1/4 in both rows, and the squares are {x[0] ** 2} and {x[1] ** 2}. "
        f"Take a quarter of their mean. It is never larger, as σ is steepest at 0.",
        [
            summed(2 * H),
            ("not-squared", sum(x) / 8, "The feature comes in twice."),
            ("missing-slope", 4 * H, "Multiply by σ′."),
        ],
    )
