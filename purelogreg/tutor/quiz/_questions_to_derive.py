"""The results that a reader may derive. In `mistakes`, either sign of a form counts."""

from ._derivation import Derivation

_P = "Here p stands for σ(t) = 1/(1 + e^(−t))."
_ROW = "A row has the score t, the prediction p = σ(t), and the value x in column j."

# What the symbols mean. A weight moves the score by its feature, so t is w·x here.
_SCORE = {"p": "σ(t)"}
_ODDS = {**_SCORE, "odds": "e^t"}
_LOSS = {**_SCORE, "L": "-y log(p) - (1 - y) log(1 - p)"}
_WEIGHT = {"t": "w x", **_LOSS}
_YES = dict.fromkeys(["P(y=1)", "P(s=1)", "P(1)", "P(yes)"], "σ(t)")
_NO = dict.fromkeys(["P(y=0)", "P(s=-1)", "P(0)", "P(no)"], "σ(-t)")
_SLOPE = "slope, derivative, gradient, grad"
_ALONG_W = f"{_SLOPE}, dw"  # code calls the slope along w by this name
_NEW_W = "w, w_j, w_new, w_next, new w, new weight, w', w*"

DERIVATIONS = [
    Derivation(
        "sigmoid-symmetry",
        1,
        f"Find σ(−t). {_P}",
        symbols="t p",
        given=_ODDS,
        ends_in="p",
        lines=["1/(1 + e^t)", "(1 + e^t)/(1 + e^t) - e^t/(1 + e^t)", "1 - p"],
        hints=[
            "Put −t into the first form.",
            "Add that to the second form of σ(t). What do you get?",
        ],
        mistakes={"lost-sign": ["p", "1 + p"]},
    ),
    Derivation(
        "sigmoid-derivative",
        1,
        f"Find the slope σ′(t). {_P}",
        symbols="t p",
        given=_SCORE,
        called=_SLOPE,
        along="t",
        ends_in="p",
        lines=[
            "d/dt (1 + e^-t)^-1",
            "e^-t/(1 + e^-t)^2",
            "1/(1 + e^-t) * e^-t/(1 + e^-t)",
            "p(1 - p)",
        ],
        hints=[
            "Write σ(t) as a power of 1 + e^(−t), and use the chain rule.",
            "Split the square into two fractions. One of them is p.",
            "Work out 1 − p as a single fraction, and compare it with the other.",
        ],
        mistakes={
            "chain-rule": ["p^2", "t e^-t p^2"],
            "power-rule": [
                "1 - p",
                "e^-t",
                "e^t",
                "e^-t (1 + e^-t)^2",
                "2 e^-t p^2",
                "e^-t p^3",
            ],
        },
    ),
    Derivation(
        "odds",
        2,
        f"Find the odds, p/(1 − p). {_P}",
        symbols="t p",
        given=_ODDS,
        called="odds",
        ends_in="t",
        simplest=True,
        lines=["p/(1 - p)", "(e^t/(1 + e^t))/(1/(1 + e^t))", "e^t"],
        hints=[
            "Use the second form for p, and the symmetry for 1 − p.",
            "The two fractions have the same bottom.",
        ],
        mistakes={"odds-for-log-odds": ["t"], "upside-down": ["e^-t"]},
    ),
    Derivation(
        "logit",
        2,
        f"Undo the sigmoid: find the score t. {_P}",
        symbols="t p",
        given=_ODDS,
        called="score, logit, log odds",
        ends_in="p",
        lines=["-log(e^-t)", "-log(1/p - 1)", "log(p/(1 - p))"],
        hints=[
            "Turn both sides of p = 1/(1 + e^(−t)) upside down.",
            "Get e^(−t) by itself, and take the log.",
        ],
        mistakes={
            "odds-for-log-odds": ["p/(1 - p)", "(1 - p)/p", "e^(p/(1 - p))"],
            "log-of-a-sum": ["log(p)", "2 log(p)", "log(1/p) - 1"],
            "log-of-a-quotient": ["log(p)/log(1 - p)", "log(1 - p)/log(p)"],
        },
    ),
    Derivation(
        "odds-ratio",
        2,
        "One more unit of a feature raises the score from t to t + w. What does it "
        "multiply the odds by?",
        symbols="t p w",
        given={**_SCORE, "old odds": "e^t", "new odds": "e^(t + w)"},
        called="ratio, odds ratio, factor, multiplier",
        ends_in="w",
        lines=["e^(t + w)/e^t", "e^t e^w/e^t", "e^w"],
        hints=[
            "The odds are e to the score. Divide the new odds by the old.",
            "A sum in a power makes a product.",
        ],
        mistakes={
            "odds-for-log-odds": ["w", "(t + w)/t"],
            "power-of-a-sum": ["(e^t + e^w)/e^t"],
            "change-only": ["e^w - 1", "e^(t + w) - e^t"],
        },
    ),
    Derivation(
        "row-probability",
        3,
        "The model gives a 1 the probability p. Write one formula for the probability "
        "of the row's label y, whether that is 1 or 0.",
        symbols="t p y",
        given={**_SCORE, **_YES, **_NO},
        called="P, P(y), P(label), probability of label, probability, prob, likelihood",
        ends_in="p y",
        lines=["p^y (1 - p)^(1 - y)"],
        hints=[
            "It must be p when y is 1, and 1 − p when y is 0.",
            "Anything to the power 0 is 1, so a power can switch a factor off.",
        ],
        mistakes={
            "swapped-labels": ["p^(1 - y) (1 - p)^y"],
            "sum-for-product": ["p^y + (1 - p)^(1 - y)"],
            "extra-log": ["y log(p) + (1 - y) log(1 - p)"],
        },
    ),
    Derivation(
        "row-log-likelihood",
        3,
        f"Find one row's log-likelihood: the log of p^y·(1 − p)^(1 − y). {_P}",
        symbols="t p y",
        given=_ODDS,
        called="log likelihood, loglik",
        ends_in="t y",
        lines=[
            "y log(p) + (1 - y) log(1 - p)",
            "y log(p/(1 - p)) + log(1 - p)",
            "y t - log(1 + e^t)",
        ],
        hints=[
            "Split the product, and bring the powers down.",
            "Gather what multiplies y. You have met it before.",
            "Write 1 − p as one fraction in t.",
        ],
        mistakes={
            "missing-log": ["p^y (1 - p)^(1 - y)", "y t - (1 + e^t)"],
            "swapped-labels": ["(1 - y) log(p) + y log(1 - p)"],
            "log-of-a-sum": [
                "y t - t",
                "y log(p) - (1 - y) log(p)",
                "y log(p) + (1 - y)(1 - log(p))",
                "2 y log(p) - log(p)",
            ],
            "log-of-a-power": ["log(p (1 - p))"],
            "odds-for-log-odds": ["y e^t - log(1 + e^t)"],
            "log-of-a-quotient": [
                "y log(p)/log(1 - p) + log(1 - p)",
                "y t + 1/log(1 + e^t)",
            ],
        },
    ),
    Derivation(
        "row-loss",
        4,
        "A row's loss L is minus the log of the probability given to its true label. "
        "Write it as one formula, for a prediction p and a label y of 1 or 0.",
        symbols="t p y L",
        given=_LOSS,
        called="cost, cross entropy",
        ends_in="p y",
        lines=["-y log(p) - (1 - y) log(1 - p)"],
        hints=[
            "Write the loss for y = 1, and the loss for y = 0.",
            "Multiply each by something that is 1 in its own case and 0 in the other.",
        ],
        mistakes={
            "missing-log": ["y p + (1 - y)(1 - p)"],
            "swapped-labels": ["(1 - y) log(p) + y log(1 - p)"],
            "log-of-a-sum": [
                "y log(p) + (1 - y)(1 - log(p))",
                "y log(p) - (1 - y) log(p)",
            ],
        },
    ),
    Derivation(
        "gradient-label-1",
        5,
        f"{_ROW} Its label is 1, so its loss L is −log p. Find the slope of that along "
        f"wⱼ.",
        symbols="t p y x w L",
        given={**_WEIGHT, "y": "1"},
        called=_ALONG_W,
        along="w t p",
        ends_in="p x",
        simplest=True,
        lines=["-1/p * dp/dw", "-1/p * p(1 - p) x", "(p - 1) x"],
        hints=[
            "The slope of log u is 1/u, times the slope of u.",
            "p moves by σ′(t) times as much as t, and t by x times as much as wⱼ.",
        ],
        mistakes={
            "chain-rule": ["1 - p", "1/p", "x/p"],
            "spare-derivative": ["p (1 - p)^2 x"],
            "swapped-labels": ["p x"],
        },
    ),
    Derivation(
        "gradient-label-0",
        5,
        f"{_ROW} Its label is 0, so its loss L is −log(1 − p). Find the slope of that "
        f"along wⱼ.",
        symbols="t p y x w L",
        given={**_WEIGHT, "y": "0"},
        called=_ALONG_W,
        along="w t p",
        ends_in="p x",
        simplest=True,
        lines=["-1/(1 - p) * (-dp/dw)", "p(1 - p) x/(1 - p)", "p x"],
        hints=[
            "The slope of log u is 1/u, times the slope of u. Here u is 1 − p.",
            "When p rises, 1 − p falls. Then go on as for a label of 1.",
        ],
        mistakes={
            "chain-rule": ["p", "1/(1 - p)", "x/(1 - p)"],
            "spare-derivative": ["p^2 (1 - p) x"],
            "swapped-labels": ["(1 - p) x"],
        },
    ),
    Derivation(
        "row-gradient",
        5,
        f"{_ROW} For either label y, its loss is L = −y·log p − (1 − y)·log(1 − p). "
        f"Find the slope of that along wⱼ.",
        symbols="t p y x w L",
        given=_WEIGHT,
        called=_ALONG_W,
        along="w t p",
        ends_in="p y x",
        lines=["y (p - 1) x + (1 - y) p x", "(y p - y + p - y p) x", "(p - y) x"],
        hints=[
            "Find the slope of each of the two logs. The label is a constant.",
            "Multiply out, and look for two terms that cancel.",
        ],
        mistakes={
            "chain-rule": [
                "p - y",
                "(p - y)/(p (1 - p))",
                "(p - y) x/(p (1 - p))",
                "y/p + (1 - y)/(1 - p)",
                "(y/p + (1 - y)/(1 - p)) x",
            ],
            "spare-derivative": ["(p - y) p (1 - p) x", "(p - y) p (1 - p)"],
            "score-for-probability": ["(t - y) x"],
            "swapped-labels": ["(p - 1 + y) x"],
            "lost-sign": ["y (1 - p) x + (1 - y) p x"],
        },
    ),
    Derivation(
        "descent-step",
        7,
        f"{_ROW} It is the only row, and its label is y. Find the weight w of column j "
        f"after one step of descent at the rate α.",
        symbols="t p y x w alpha L",
        given=_WEIGHT,
        called=_NEW_W,
        along="w t",
        ends_in="w alpha p y x",
        lines=["w - alpha dL/dw", "w - alpha (p - y) x"],
        hints=[
            "The slope points uphill. Which way do you want to go?",
            "Chapter 5 gave the slope: error times feature.",
        ],
        mistakes={
            "missing-factor": ["w - (p - y) x", "w - alpha (p - y)"],
            "change-only": ["alpha (p - y) x"],
        },
    ),
    Derivation(
        "label-probability",
        8,
        "A row has the score t, and the label s, which is 1 for yes and −1 for no. "
        "Write one formula, with no σ, for the probability of that label.",
        symbols="s t",
        given={**_YES, **_NO},
        called="P, P(s), P(label), probability of label, probability, prob",
        ends_in="s t",
        lines=["σ(s t)", "1/(1 + e^(-s t))"],
        hints=[
            "Write the probability of yes, and of no, each as σ of something.",
            "What turns t into −t just when the label is no?",
        ],
        mistakes={"misplaced-sign": ["s/(1 + e^-t)", "σ(t)^s"]},
    ),
    Derivation(
        "margin-loss",
        8,
        "The label s is 1 or −1, and has the probability σ(s·t). Find the row's loss "
        "L, with no σ in it.",
        symbols="s t L",
        given={"L": "-log(σ(s t))"},
        called="cost",
        ends_in="s t",
        lines=["-log(σ(s t))", "-log(1/(1 + e^(-s t)))", "log(1 + e^(-s t))"],
        hints=[
            "The loss is minus the log of that probability.",
            "Put in the first form of σ. Minus the log of 1/u is the log of u.",
        ],
        mistakes={
            "missing-log": ["σ(s t)", "σ(-s t)", "1 + e^(-s t)"],
            "log-of-a-sum": ["s t", "1 - s t"],
            "misplaced-sign": ["s log(1 + e^-t)", "s log(1 + e^t)"],
            "log-of-a-quotient": ["1/log(1 + e^(-s t))"],
        },
    ),
    Derivation(
        "penalized-slope",
        9,
        f"{_ROW} It is the only row, and its label is y. Add the penalty λw² "
        f"to its loss L, and find the slope of the sum along that column's weight "
        f"w.",
        symbols="t p y x w lam L",
        given=_WEIGHT,
        called=_ALONG_W,
        along="w t",
        ends_in="p y x lam w",
        lines=["d/dw (L + lam w^2)", "(p - y) x + 2 lam w"],
        hints=[
            "The slope of a sum is the sum of the slopes.",
            "Chapter 5 gave the first. In the second, λ is a constant.",
        ],
        mistakes={
            "missing-two": ["(p - y) x + lam w"],
            "power-rule": [
                "(p - y) x + lam w^2",
                "(p - y) x + 2 lam",
                "(p - y) x + 2 lam w^2",
            ],
            "chain-rule": ["p - y + 2 lam w"],
        },
    ),
    Derivation(
        "C-from-lambda",
        9,
        "We minimise the summed loss plus λ‖w‖². scikit-learn minimises "
        "½‖w‖² plus C times the summed loss. Which C gives the same weights?",
        symbols="lam C",
        given={"C": "1/(2 lam)"},
        ends_in="lam",
        lines=["(1/2)/lam", "1/(2 lam)"],
        hints=[
            "Multiplying by a positive constant does not move a minimum.",
            "Which constant turns λ‖w‖² into ½‖w‖²?",
        ],
        mistakes={
            "missing-two": ["1/lam", "2/lam"],
            "upside-down": ["2 lam", "lam/2"],
        },
    ),
    Derivation(
        "row-curvature",
        10,
        "One row's slope along wⱼ is (p − y)·xⱼ, where p = σ(t). How fast does that "
        "change with another weight, wₖ?",
        symbols="t p y x_j x_k w_j w_k L",
        given={"t": "w_j x_j + w_k x_k", **_LOSS},
        called="curvature, second derivative, hessian",
        along="w_k t",
        ends_in="p x_j x_k",
        lines=["dp/dw_k * x_j", "p(1 - p) x_k x_j"],
        hints=[
            "Only p depends on the weights.",
            "p moves by σ′(t) times as much as t. How fast does t move with wₖ?",
        ],
        mistakes={
            "chain-rule": ["p (1 - p) x_j", "x_j x_k"],
            "missing-factor": ["p (1 - p) x_k", "p (1 - p) x_j^2"],
            "kept-constant": ["(p (1 - p) - y) x_j x_k", "(p (1 - p) x_k - y) x_j"],
        },
    ),
    Derivation(
        "newton-step",
        10,
        "At the weight w, a parabola has the slope g and the curvature h. Where is its "
        "bottom? Call the move from w to there d.",
        symbols="w g h d",
        given={"d": "-g/h"},
        called=f"{_NEW_W}, bottom, minimum",
        ends_in="w g h",
        lines=["w - g/h"],
        hints=[
            "Move by d, and the slope becomes g + h·d.",
            "At the bottom, that is 0.",
        ],
        mistakes={
            "upside-down": ["w - h/g", "w - g h"],
            "missing-two": ["w - g/(2 h)", "w - 2 g/h"],
            "change-only": ["g/h"],
        },
    ),
    Derivation(
        "path-curvature",
        10,
        "As the time r passes, a row's score t rises at the steady speed u, so its "
        "loss L has the slope (p − y)·u, where p = σ(t). Find the curvature.",
        symbols="t p y u r L",
        given={"t": "u r", **_LOSS},
        called="curvature, second derivative",
        along="r t",
        ends_in="p u",
        lines=["σ'(t) u * u", "p(1 - p) u^2"],
        hints=[
            "Only p changes along the path.",
            "p moves by σ′(t) times as much as t.",
        ],
        mistakes={
            "chain-rule": ["p (1 - p) u", "u^2"],
            "kept-constant": ["(p (1 - p) - y) u^2", "(p (1 - p) u - y) u"],
        },
    ),
    Derivation(
        "cheapest-threshold",
        12,
        "A false alarm costs a, and a miss costs b. At what probability p of a 1 do "
        "the two answers cost the same, on average?",
        symbols="a b p",
        given={"p": "a/(a + b)"},
        called="threshold, probability, p*",
        ends_in="a b",
        lines=["a/(a + b)"],
        hints=[
            "Saying 1 costs a when the label is 0, which has the chance 1 − p.",
            "Do the same for saying 0, and set the two equal.",
        ],
        mistakes={
            "swapped-labels": ["b/(a + b)"],
            "odds-for-probability": ["a/b", "b/a"],
        },
    ),
    Derivation(
        "thinned-score",
        19,
        f"Keep every 1, but only a share q of the 0s. Among the rows kept, what are "
        f"the log-odds? {_P}",
        symbols="t p q",
        given=_SCORE,
        called="log odds, log(odds), new log odds, new score",
        ends_in="t q",
        lines=["log(p/(q (1 - p)))", "log(e^t/q)", "t - log(q)"],
        hints=[
            "A share p of the rows are 1s, and a share q·(1 − p) are kept 0s.",
            "The odds of the whole table were e^t.",
        ],
        mistakes={
            "odds-for-log-odds": ["e^t/q", "t/q"],
            "log-of-a-quotient": ["t/log(q)"],
        },
    ),
    Derivation(
        "marginal-effect",
        20,
        "A feature x has the weight w, and the row's probability is p = σ(t). How fast "
        "does p change with x?",
        symbols="t p w x",
        given={"t": "w x", **_SCORE},
        called=f"{_SLOPE}, rate, marginal effect",
        along="x t",
        ends_in="p w",
        lines=["σ'(t) dt/dx", "p(1 - p) w"],
        hints=[
            "x moves the score, and the score moves p.",
            "Only one term of the score holds x.",
        ],
        mistakes={
            "chain-rule": ["w", "p (1 - p)", "p (1 - p) x"],
            "odds-for-log-odds": ["e^w"],
        },
    ),
    Derivation(
        "score-from-bells",
        22,
        "The 0s have the bell e^(−(x − a)²/2) and the 1s have e^(−(x − b)²/2). They "
        "are equally common. Find the log-odds of a 1 at x.",
        symbols="x a b",
        given={"odds": "e^((b - a) x + (a^2 - b^2)/2)"},
        called="log odds, logit, score",
        ends_in="x a b",
        lines=[
            "log(e^(-(x - b)^2/2)/e^(-(x - a)^2/2))",
            "((x - a)^2 - (x - b)^2)/2",
            "(b - a) x + (a^2 - b^2)/2",
        ],
        hints=[
            "The odds are one height over the other.",
            "Take the log, and multiply out the squares.",
        ],
        mistakes={
            "missing-two": ["(x - a)^2 - (x - b)^2", "(b - a) x + a^2 - b^2"],
            "square-of-a-sum": ["(a^2 - b^2)/2"],
            "log-of-a-quotient": ["(x - b)^2/(x - a)^2"],
        },
    ),
    Derivation(
        "hidden-slope",
        23,
        "A hidden unit takes in the feature x and says h, the sigmoid of its own "
        "score z. The output gives h the weight v, and has the score t and the error "
        "p − y. Find the slope of the loss L along w, the unit's weight for x.",
        symbols="t p y v h z x w L",
        given={"z": "w x", "h": "σ(z)", "t": "v h", **_LOSS},
        called=_ALONG_W,
        along="w",
        ends_in="p y v h x",
        lines=["(p - y) v h(1 - h) x"],
        hints=[
            "The loss moves by p − y times as much as the output's score.",
            "Follow the chain: the weight, the unit's score, h, the output's score.",
        ],
        mistakes={
            "chain-rule": [
                "(p - y) v x",
                "(p - y) h (1 - h) x",
                "(p - y) v h (1 - h)",
                "(p - y) x",
            ],
            "missing-factor": ["(p - y) v h x"],
            "spare-derivative": ["(p - y) p (1 - p) v h (1 - h) x"],
            "wrong-sigmoid": ["(p - y) v p (1 - p) x"],
        },
    ),
]
