"""Part II's calculations."""

from math import comb, exp, log, sqrt
from random import Random

from ...decision import Confusion, accuracy, cheapest_threshold, precision, recall
from ...evaluation import auc_by_pairs, calibration_curve
from ...features import column_scales, polynomial_features
from ...sigmoid import sigmoid
from ...softmax import softmax, softmax_gradient
from ...stochastic import make_batches, stochastic_descent
from ...uncertainty import aic, confidence_interval
from ...validation import hold_out, make_folds
from ._calculation import Drawn, calculation, fraction, joined, term


@calculation("11a")
def end_of_an_interval(rng: Random) -> Drawn:
    w = rng.choice([-0.8, -0.5, 0.3, 0.6, 0.9, 1.2])
    se = rng.choice([0.1, 0.2, 0.25, 0.3, 0.5])
    low, high = confidence_interval(w, se, 0.95)
    return Drawn(
        f"A weight is {w}, with a standard error of {se}. Find the lower end of the "
        f"95% interval for its odds ratio.",
        exp(low),
        f"For the weight, reach out by 1.96 · {se}: from {low:.3f} to {high:.3f}. Then "
        f"raise e to the lower end.",
        [
            ("log-odds-for-odds", low, "That is the weight's end. Raise e to it."),
            ("one-error", exp(w - se), "Reach out by 1.96 standard errors."),
            ("upper-end", exp(high), "That is the upper end."),
        ],
    )


@calculation("11a")
def rows_for_a_smaller_error(rng: Random) -> Drawn:
    m = rng.choice([50, 200, 300, 500])
    se = rng.choice([0.05, 0.1, 0.2])
    times = rng.choice([2, 3, 4, 5])
    return Drawn(
        f"With {m} rows, a standard error is {se * times:g}. About how many rows would "
        f"bring it down to {se}?",
        m * times**2,
        f"It must be {times} times smaller. So the variance must be {times**2} times "
        f"smaller, which takes {times**2} times the rows.",
        [
            (
                "missing-square",
                m * times,
                "The standard error falls only as the root of the number of rows.",
            )
        ],
        places=0,
        unit="rows?",
    )


@calculation("11b")
def wald_statistic(rng: Random) -> Drawn:
    w = rng.choice([-1.5, -0.9, -0.3, 0.45, 0.6, 1.2])
    se = rng.choice([0.15, 0.2, 0.3, 0.5, 0.6])
    verdict = "beyond" if abs(w / se) > 1.96 else "within"
    return Drawn(
        f"A weight is {w}, and its variance is {se**2:g}. Find z for the Wald test.",
        w / se,
        f"The standard error is the root of the variance, {se}. So z = {w}/{se}, which "
        f"is {verdict} the cut-off of ±1.96.",
        [
            (
                "variance",
                w / se**2,
                "Divide by the standard error, which is the root of the variance.",
            )
        ],
    )


@calculation("11b")
def likelihood_ratio_statistic(rng: Random) -> Drawn:
    smaller, gain = -rng.randint(40, 90), rng.choice([0.5, 1, 1.5, 2.5, 3.5, 4, 6])
    verdict = "above" if 2 * gain > 5.99 else "below"
    return Drawn(
        f"Two extra features raise ℓ from {smaller} to {smaller + gain:g}. Find the "
        "G of the likelihood-ratio test.",
        2 * gain,
        f"G is twice the rise of {gain}. That is {verdict} the cut-off for two "
        f"weights, 5.99.",
        [("missing-two", gain, "That is the rise in ℓ. G is twice as much.")],
        places=0,
    )


@calculation("11b")
def aic_of_a_model(rng: Random) -> Drawn:
    ell, n = -rng.randint(30, 99), rng.randint(2, 6)
    return Drawn(
        f"A model with {n} features has ℓ = {ell}. Find its AIC.",
        aic(ell, n + 1),
        f"With the intercept it has {n + 1} weights, so the AIC is 2 · {n + 1} − 2 · "
        f"{term(ell)}.",
        [
            ("missing-intercept", aic(ell, n), "The intercept is a weight too."),
            ("lost-sign", aic(-ell, n + 1), "ℓ is negative, so −2ℓ is positive."),
        ],
        places=0,
    )


@calculation(12)
def precision_of_flags(rng: Random) -> Drawn:
    frauds, flags = rng.sample([10, 20, 25, 40, 50], 2)
    tp = rng.randint(3, min(frauds, flags) - 2)
    counts = Confusion(tp, flags - tp, frauds - tp, 1000 - frauds - flags + tp)
    return Drawn(
        f"Of 1,000 card payments, {frauds} are frauds. A model flags {flags} payments, "
        f"and {tp} of those are frauds. Find its precision.",
        precision(counts),
        f"Of the {flags} flags, {tp} are right. (The recall is {tp}/{frauds}. The "
        f"accuracy is {accuracy(counts):.1%}, and the baseline "
        f"{1 - frauds / 1000:.1%}.)",
        [
            (
                "recall-instead",
                recall(counts),
                "That is the recall: the share of the frauds that are caught.",
            ),
            ("accuracy-instead", accuracy(counts), "That is the accuracy."),
        ],
    )


@calculation(12)
def precision_of_a_screening(rng: Random) -> Drawn:
    ill = rng.choice([100, 200, 500, 1000])
    caught = rng.choice([80, 90, 95])
    alarms = rng.choice([2, 5, 10])
    tp, fp = ill * caught // 100, (10_000 - ill) * alarms // 100
    counts = Confusion(tp, fp, ill - tp, 10_000 - ill - fp)
    return Drawn(
        f"A test has a recall of {caught}% and a false positive rate of {alarms}%. Of "
        f"those screened, {ill // 100}% are ill. Find its precision.",
        precision(counts),
        f"Of 10,000 people, {ill:,} are ill, and {tp} of them are caught. Of the "
        f"others, {fp} raise a false alarm. So it is {tp}/({tp} + {fp}).",
        [
            (
                "recall-instead",
                recall(counts),
                "That is the recall. Count the false alarms too.",
            ),
            (
                "ignores-prevalence",
                caught / (caught + alarms),
                "The healthy are far more numerous than the ill.",
            ),
        ],
    )


@calculation(12)
def threshold_from_costs(rng: Random) -> Drawn:
    times, is_alarm = rng.choice([2, 3, 4, 7, 9, 19]), rng.random() < 0.5
    costs = (times, 1) if is_alarm else (1, times)
    dear, cheap = ("false alarm", "miss") if is_alarm else ("miss", "false alarm")
    return Drawn(
        f"A {dear} costs {times} times as much as a {cheap}. Above what probability "
        f"should you say 1?",
        cheapest_threshold(*costs),
        f"Divide the cost of a false alarm by the two costs together: "
        f"{costs[0]}/{times + 1}.",
        [
            (
                "swapped-costs",
                cheapest_threshold(*costs[::-1]),
                "When a false alarm is the dear mistake, the threshold goes up.",
            )
        ],
    )


@calculation(13)
def area_by_pairs(rng: Random) -> Drawn:
    a, b, c, d = rng.sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 4)
    ones, zeros = sorted([a, b]), sorted([b, c, d])
    area = auc_by_pairs([1, 1, 0, 0, 0], ones + zeros)
    return Drawn(
        f"The 1s have the probabilities {joined(ones)}. The 0s have {joined(zeros)}. "
        f"What is the AUC?",
        area,
        f"There are six pairs of a 1 and a 0. The 1 wins {6 * area - 0.5:.0f} of them, "
        f"and one is a tie, which counts a half.",
        [
            ("ties-lose", area - 1 / 12, "A tie counts a half."),
            ("ties-win", area + 1 / 12, "A tie counts a half."),
            ("backwards", 1 - area, "Count the pairs in which the 1 is higher."),
        ],
    )


@calculation(13)
def share_in_a_bin(rng: Random) -> Drawn:
    p, m = rng.choice([0.2, 0.3, 0.7, 0.8, 0.9]), rng.choice([50, 100, 200])
    ones = rng.choice([3, 4, 5, 6]) * m // 10
    ((mean, share, _),) = calibration_curve(
        [1.0] * ones + [0.0] * (m - ones), [p] * m, 10
    )
    return Drawn(
        f"A model gives about {p} to each of {m} rows, and {ones} of them are 1s. How "
        f"far is that bin's point above the line of perfect calibration? (Below it is "
        f"negative.)",
        share - mean,
        f"The share of 1s is {share:g}, and the model promised {p}. Subtract the "
        f"promise. This says nothing of the AUC, which depends on the order of the "
        f"rows.",
        [
            (
                "share-only",
                share,
                "That is the share of 1s. Subtract what was predicted.",
            )
        ],
    )


@calculation(14)
def deviation_of_a_column(rng: Random) -> Drawn:
    mean, (near, far) = rng.randint(6, 12), sorted(rng.sample(range(1, 6), 2))
    column = [mean - far, mean - near, mean + near, mean + far]
    _, (deviation,) = column_scales([[x] for x in column])
    return Drawn(
        f"A column holds {joined(column)}. To standardise it, what do you divide by?",
        deviation,
        f"The mean is {mean}. The squared distances from it are {near**2} and "
        f"{far**2}, twice each. Take the root of their mean.",
        [
            ("variance", deviation**2, "That is the variance. Take its root."),
            (
                "one-row-fewer",
                deviation * sqrt(4 / 3),
                "Here we divide by m, and not by m − 1.",
            ),
        ],
    )


@calculation(14)
def columns_at_degree_two(rng: Random) -> Drawn:
    n = rng.randint(4, 20)
    return Drawn(
        f"How many columns do {n} features make at degree 2? Leave out the column of "
        f"ones.",
        len(polynomial_features([[1] * n], 2)[0]),
        f"There are the {n} features, their {n} squares, and {n} · {n - 1}/2 products "
        f"of two different ones. Each needs rows to pin its weight down.",
        [
            ("no-products", 2 * n, "The products of two different features count too."),
            ("products-twice", n + n * n, "x₁x₂ and x₂x₁ are one column."),
            ("no-squares", n + comb(n, 2), "The squares count too."),
        ],
        places=0,
        unit="columns?",
    )


@calculation(15)
def rows_in_each_fit(rng: Random) -> Drawn:
    m = rng.choice([600, 800, 1000, 1400])
    test = rng.choice([200, 400])
    k = rng.choice([4, 5, 10])
    y = [0.0, 1.0] * ((m - test) // 2)
    trained, *_ = hold_out([[0.0]] * len(y), y, make_folds(y, k, rng)[0])
    return Drawn(
        f"You have {m:,} rows, and set {test} aside for the test. You cross-validate "
        f"with {k} folds. How many rows is each of those models fitted to?",
        len(trained),
        f"That leaves {m - test:,} rows, and each model lacks one fold of "
        f"{(m - test) // k}.",
        [
            ("uses-test-rows", m - m // k, "The test rows are in no fold."),
            (
                "fold-only",
                (m - test) // k,
                "That is one fold, which the model does not see.",
            ),
        ],
        places=0,
        unit="rows?",
    )


@calculation(15)
def count_the_fits(rng: Random) -> Drawn:
    values, degrees, k = rng.randint(3, 7), rng.randint(2, 3), rng.choice([4, 5, 10])
    return Drawn(
        f"You try {values} values of C at each of {degrees} degrees, with {k} folds. "
        f"Then you fit the winner to all the training rows. How many fits is that?",
        values * degrees * k + 1,
        f"Each of the {values * degrees} settings is fitted {k} times, and then there "
        f"is one more. Only that one meets the test rows.",
        [
            ("no-last-fit", values * degrees * k, "The winner is fitted once more."),
            (
                "adds-settings",
                (values + degrees) * k + 1,
                "Every C is tried with every degree.",
            ),
        ],
        places=0,
        unit="fits?",
    )


@calculation(16)
def steps_in_some_epochs(rng: Random) -> Drawn:
    m = rng.choice([250, 450, 1050])
    size = rng.choice([20, 40, 100])
    epochs = rng.randint(2, 6)
    steps = len(make_batches(m, size, rng))
    return Drawn(
        f"You have {m:,} rows, and batches of {size}. How many steps do {epochs} "
        f"epochs take?",
        epochs * steps,
        f"An epoch has {m // size} full batches and a short one. Plain descent would "
        f"take only {epochs} steps for the same reading.",
        [
            ("one-epoch", steps, "That is one epoch."),
            (
                "drops-last-batch",
                epochs * (m // size),
                "The short batch at the end is a step too.",
            ),
        ],
        places=0,
        unit="steps?",
    )


@calculation(16)
def step_on_one_row(rng: Random) -> Drawn:
    x = rng.choice([-3, -2, 2, 3, 4])
    y = rng.randint(0, 1)
    rate = rng.choice([0.2, 0.5, 2])
    w = stochastic_descent([0, 0], [[1, x]], [y], rate, [[0]])[-1]
    return Drawn(
        f"Start at w = (0, 0), with α = {rate}. The first batch is the one row (1, "
        f"{x}), whose label is {y}. Find the new w₁.",
        w[1],
        f"The error is {0.5 - y}, so w₁ moves by -{rate} · {term(0.5 - y)} · "
        f"{term(x)}. The intercept moves too, and gives a row with x = 0 the chance "
        f"{sigmoid(w[0]):.2f}.",
        [
            (
                "missing-feature",
                w[0],
                "That is the intercept. Multiply the error by x.",
            ),
            ("missing-rate", w[1] / rate, "Multiply the slope by α."),
        ],
    )


@calculation(17)
def softmax_of_large_scores(rng: Random) -> Drawn:
    base, (a, b) = rng.choice([800, 1000, 5000]), rng.sample(range(2, 8), 2)
    return Drawn(
        f"Three classes have the scores {base}, {base} + log {a} and {base} + log {b}. "
        f"Find the probability of the last.",
        softmax([base, base + log(a), base + log(b)])[2],
        f"Only the differences matter, so take {base} from each. The powers are then "
        f"1, {a} and {b}. Divide the last by their sum.",
        [
            (
                "forgets-a-class",
                b / (a + b),
                "The first class has the power e^0, which is 1.",
            ),
            (
                "ignores-the-logs",
                1 / 3,
                "A small difference counts, however large the scores are.",
            ),
        ],
    )


@calculation(17)
def error_of_the_true_class(rng: Random) -> Drawn:
    (a, b), true = rng.sample(range(2, 8), 2), rng.randint(0, 2)
    W = [[0.0], [log(a)], [log(b)]]
    (error,) = softmax_gradient(W, [[1]], [true])[true]
    return Drawn(
        f"Classes 0, 1 and 2 have the scores 0, log {a} and log {b}. The true class is "
        f"{true}. Find its error.",
        error,
        f"The powers are 1, {a} and {b}, so it gets {fraction(error + 1)}. Its error "
        f"is that minus 1. The three errors add up to 0, as they always must.",
        [
            (
                "missing-label",
                error + 1,
                "That is its probability. Subtract 1, as it is the true class.",
            ),
            ("loss-instead", -log(error + 1), "That is the loss."),
        ],
    )
