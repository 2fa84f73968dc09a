"""The calculations of Parts III and IV."""

from math import exp, log, sqrt
from random import Random

from ...categories import interaction
from ...counts import corrected_intercept, weighted_gradient
from ...effects import average_marginal_effect, odds_ratio
from ...gradient import gradient
from ...network import backpropagate, hidden_layer
from ...origins import entropy, weights_from_bells
from ...probability import linear_score, logit, odds
from ...residuals import bin_standard_error, pearson_residuals
from ...sigmoid import sigmoid
from ._calculation import Drawn, calculation, fraction, joined, term
from ._questions_on_fitting import SMALL, base_10, summed


@calculation(18)
def new_reference(rng: Random) -> Drawn:
    w = rng.sample([-1.5, -1, -0.5, 0.5, 1, 2, 2.5], 3)
    town, village = linear_score(w, [1, 1, 0]), linear_score(w, [1, 0, 1])
    return Drawn(
        f'A model of who owns a car has the reference "city", and the intercept '
        f'{w[0]}. The weight of "town" is {w[1]}, and that of "village" is {w[2]}. '
        f'Make "town" the reference. What is the new weight of "village"?',
        village - town,
        f"The town's score is {town:g} and the village's is {village:g}, and those "
        f"cannot change. The weight is their difference.",
        [
            ("unchanged", w[2], "That compares the village with the city."),
            (
                "score-instead",
                village,
                "That is the village's score. Subtract the town's.",
            ),
        ],
    )


@calculation(18)
def slope_in_a_group(rng: Random) -> Drawn:
    w = [
        rng.choice([-2, -1]),
        rng.choice([0.2, 0.5, 0.8]),
        rng.choice([1, 2]),
        rng.choice([-0.5, -0.3, 0.4, 0.7]),
    ]
    low, high = (
        linear_score(w, [1, a, 1, *interaction([[a]], [[1]])[0]]) for a in (0, 1)
    )
    return Drawn(
        f"The score is {w[0]} + {w[1]}·a + {w[2]}·b + {term(w[3])}·a·b. Here a is the "
        f"dose, and b is 1 for a smoker. What does one more unit of dose multiply a "
        f"smoker's odds by?",
        odds_ratio(high - low, 1),
        f"With b = 1, the slope along a is {w[1]} + {term(w[3])}. Raise e to that. The "
        f"ratio e^{w[1]} holds only for those who do not smoke.",
        [
            (
                "ignores-interaction",
                exp(w[1]),
                "That is for someone who does not smoke.",
            ),
            ("log-odds-for-odds", high - low, "That is the slope. Raise e to it."),
            ("interaction-only", exp(w[3]), "Add the dose's own weight."),
        ],
        unit="times",
    )


@calculation(19)
def slope_with_counts(rng: Random) -> Drawn:
    x, c = rng.sample(SMALL, 2), rng.choice([[3, 1], [1, 4], [7, 3], [2, 3], [3, 5]])
    X = [[1.0, x[0]], [1.0, x[1]]]
    slope = weighted_gradient([0, 0], X, [1, 0], [*c])[1]
    return Drawn(
        f"A row with x = {x[0]} and the label 1 has the count {c[0]}. A row with x = "
        f"{x[1]} and the label 0 has the count {c[1]}. Find the slope of J along w₁, "
        f"at w = (0, 0).",
        slope,
        f"The errors are -1/2 and 1/2. Count times error times x is "
        f"{-c[0] * x[0] / 2:g} and {c[1] * x[1] / 2:g}. Add those, and divide by M = "
        f"{sum(c)}.",
        [
            (
                "ignores-counts",
                gradient([0, 0], X, [1, 0])[1],
                "Multiply each row's term by its count.",
            ),
            ("wrong-divisor", slope * sum(c) / 2, "Divide by the total count, M."),
            summed(slope * sum(c)),
        ],
    )


@calculation(19)
def real_risk(rng: Random) -> Drawn:
    healthy, p = rng.choice([9, 19, 24, 49, 99]), rng.choice([0.6, 0.75, 0.8, 0.9])
    risk = sigmoid(corrected_intercept(logit(p), 0.5, 1 / (healthy + 1)))
    return Drawn(
        f"A study has as many people with an illness as without. In the country, 1 "
        f"person in {healthy + 1} has it. The study's model gives you the probability "
        f"{p}. What is your real risk?",
        risk,
        f"The study's odds are 1 and the country's are 1/{healthy}. So your odds are "
        f"not {fraction(odds(p))} but {fraction(odds(p) / healthy)}. Turn those into a "
        f"probability.",
        [
            (
                "scales-probability",
                2 * p / (healthy + 1),
                "It is the odds that are too large by one factor.",
            ),
            ("uncorrected", p, "That holds in the study, where the illness is common."),
        ],
        places=3,
    )


@calculation(20)
def relative_risk(rng: Random) -> Drawn:
    ratio, p = rng.choice([2, 3, 4, 6]), rng.choice([0.1, 0.2, 0.25, 0.4, 0.5])
    after = sigmoid(logit(p) + log(ratio))
    return Drawn(
        f"A habit has an odds ratio of {ratio} for an illness. Without it, the risk is "
        f"{p:.0%}. Find the relative risk.",
        after / p,
        f"Odds of {fraction(odds(p))} become {fraction(odds(p) * ratio)}, which is a "
        f"risk of {fraction(after)}. Divide that by {p}.",
        [
            (
                "odds-ratio-instead",
                ratio,
                "That is the ratio of the odds, not of the risks.",
            ),
            ("risk-only", after, "That is the new risk. Divide it by the old."),
        ],
        unit="times",
    )


@calculation(20)
def average_effect_of_two(rng: Random) -> Drawn:
    w = rng.choice([0.4, 0.6, 0.8, 1.2, 2])
    p = rng.sample([0.1, 0.2, 0.5, 0.6, 0.7, 0.9], 2)
    effect = average_marginal_effect([0, w], [[1, logit(p_i) / w] for p_i in p], 1)
    slopes, mean = [p_i * (1 - p_i) for p_i in p], sum(p) / 2
    return Drawn(
        f"An hour of study has the weight {w}. Two students have the chances "
        f"{joined(p)} of passing. Find the average marginal effect, in points.",
        100 * effect,
        f"Their values of σ′ are {joined(slopes)}. Multiply the mean of those by the "
        f"weight, and by 100. It can never be over a quarter of the weight: {25 * w:g} "
        f"points.",
        [
            (
                "effect-at-the-mean",
                100 * w * mean * (1 - mean),
                "Find each student's slope first, and then the mean.",
            ),
            ("share-for-points", effect, "A point is 0.01 of probability."),
        ],
        unit="(percentage )?points?|%",
    )


@calculation(21)
def pearson_residual(rng: Random) -> Drawn:
    p, y = rng.choice([0.1, 0.2, 0.36, 0.64, 0.8, 0.9]), rng.randint(0, 1)
    (r,) = pearson_residuals([logit(p)], [[1]], [y])
    return Drawn(
        f"A row has the prediction {p} and the label {y}. Find its Pearson residual.",
        r,
        f"The residual is {y - p:g}. Its typical size is √({p} · {1 - p:g}) = "
        f"{sqrt(p * (1 - p)):g}. Divide the first by the second.",
        [
            (
                "not-scaled",
                y - p,
                "That is the plain residual. Divide by its typical size.",
            ),
            (
                "variance",
                (y - p) / (p * (1 - p)),
                "You divided by the variance. Take its root.",
            ),
        ],
    )


@calculation(21)
def bin_in_standard_errors(rng: Random) -> Drawn:
    p, m = rng.choice([0.1, 0.2, 0.5, 0.8]), rng.choice([100, 400])
    excess, se = rng.choice([-6, -3, 2, 4, 9, 12]), bin_standard_error(p, m)
    return Drawn(
        f"A bin has {m} rows, each predicted at about {p}, and {round(p * m) + excess} "
        f"of them are 1s. How many standard errors is its mean residual above 0?",
        excess / m / se,
        f"The mean residual is {excess / m:g}, and its standard error is "
        f"√({p * (1 - p):g}/{m}) = {se:g}. Luck seldom goes beyond ±2.",
        [
            (
                "one-rows-error",
                excess / m / bin_standard_error(p, 1),
                "The mean of many rows has a smaller standard error than one row.",
            ),
            ("not-scaled", excess / m, "Divide that by its standard error."),
        ],
        unit="standard errors?|SEs?",
    )


@calculation(22)
def weight_from_two_bells(rng: Random) -> Drawn:
    mean = rng.choice([10, 20, 50])
    distance = rng.choice([2, 3, 6, 8, 10])
    sd = rng.choice([2, 4, 5])
    _, w_1 = weights_from_bells(mean, mean + distance, sd, 0.5)
    return Drawn(
        f"A feature has the mean {mean} among the 0s, and {mean + distance} among the "
        f"1s. Both bells have the standard deviation {sd}. Find its weight.",
        w_1,
        f"Divide the distance between the means by sd²: {distance}/{sd**2}.",
        [
            (
                "missing-square",
                w_1 * sd,
                "Divide by the square of the standard deviation.",
            ),
            (
                "missing-two",
                w_1 / 2,
                "The 2 from multiplying out cancels the bell's own half.",
            ),
        ],
    )


@calculation(22)
def least_loss(rng: Random) -> Drawn:
    p = rng.choice([0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9])
    return Drawn(
        f"For every row, the true chance of a 1 is {p}. On very many new rows, what is "
        f"the least loss that any model can get?",
        entropy(p),
        f"The best model says {p}. Its loss is the entropy: -{p} · log {p} − {1 - p:g} "
        f"· log {1 - p:g}.",
        [
            ("one-label-only", -p * log(p), "The 0s have a loss too."),
            ("expects-zero", 0, "Even the true chance leaves each label in doubt."),
            base_10(entropy(p)),
        ],
    )


@calculation(23)
def slope_of_a_hidden_weight(rng: Random) -> Drawn:
    v = rng.choice([-4, -2, 2, 4, 8])
    x = rng.choice([-3, -2, 2, 3, 5])
    y = rng.randint(0, 1)
    ((_, slope),), _ = backpropagate([[0, 0]], [-v / 2, v], [[1, x]], [y])
    return Drawn(
        f"A network has one hidden unit, whose weights are 0. The output's weights are "
        f"{-v // 2} and {v}, intercept first. For one row with x = {x} and the label "
        f"{y}, find the slope along the unit's weight for x.",
        slope,
        f"The unit says h = 1/2, so the output's score is 0, and its error is "
        f"{0.5 - y}. Multiply by v = {v}, by h(1 − h) = 1/4, and by x = {x}.",
        [
            (
                "missing-derivative",
                4 * slope,
                "The unit's own sigmoid has the slope h(1 − h).",
            ),
            (
                "missing-weight",
                slope / v,
                "The error comes back through the output's weight.",
            ),
            (
                "missing-feature",
                slope / x,
                "That is for the unit's intercept. Multiply by x.",
            ),
        ],
    )


@calculation(23)
def count_the_weights(rng: Random) -> Drawn:
    n, units = rng.randint(2, 10), rng.randint(2, 8)
    h = hidden_layer([[0.0] * (n + 1)] * units, [1.0] * (n + 1))
    return Drawn(
        f"A network has {n} features, {units} hidden units and one output. How many "
        f"weights has it, with the intercepts?",
        units * (n + 1) + len(h),
        f"Each hidden unit has {n + 1} weights, and the output has {units + 1}.",
        [
            (
                "missing-intercept",
                units * n + units,
                "The intercepts or the output's weights are missing. Count both.",
            ),
            ("hidden-intercepts", units * (n + 1) + 1, "Each unit has an intercept."),
        ],
        places=0,
        unit="weights?",
    )
