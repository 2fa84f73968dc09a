"""Typed algebra: what is called true, what false, and what cannot be read."""

import math
import re
from decimal import Decimal
from random import Random

import pytest
from pytest import approx

from purelogreg import DataError
from purelogreg.decision import cheapest_threshold
from purelogreg.effects import marginal_effect
from purelogreg.gradient import gradient
from purelogreg.likelihood import likelihood, log_likelihood
from purelogreg.loss import row_loss
from purelogreg.margin import label_probability, margin_loss
from purelogreg.network import backpropagate
from purelogreg.newton import hessian, newton_direction
from purelogreg.optimizer import descent_step
from purelogreg.origins import bayes_probability
from purelogreg.penalty import C_from_lam, penalized_total_gradient
from purelogreg.probability import logit, odds
from purelogreg.sigmoid import sigmoid, sigmoid_derivative
from purelogreg.tutor import question, questions
from purelogreg.tutor.quiz._arithmetic import Point
from purelogreg.tutor.quiz._clauses import Side
from purelogreg.tutor.quiz._mistakes import HINTS

DERIVATIONS = [q for q in map(question, questions()) if q.kind == "derivation"]
each_derivation = pytest.mark.parametrize("q", DERIVATIONS, ids=lambda q: q.name)

# One row, (1, x, x_k), whose label is 0. The weights give it the score t.
t, x, x_k, w, lam, alpha, a, b, share, g = 0.8, 1.5, -2, 0.4, 0.3, 0.7, 2, 5, 0.1, 3
ROW, W, p = [1, x, x_k], [t - w * x, w, 0], sigmoid(t)
v = -1.25
h = sigmoid(0.6)
FROM_THE_STEPS = {
    "sigmoid-symmetry": sigmoid(-t),
    "sigmoid-derivative": sigmoid_derivative(t),
    "odds": odds(p),
    "logit": logit(p),
    "odds-ratio": odds(sigmoid(t + w)) / odds(p),
    "row-probability": likelihood(W, [ROW], [0]),
    "row-log-likelihood": log_likelihood(W, [ROW], [0]),
    "row-loss": row_loss(t, 0),
    "gradient-label-1": gradient(W, [ROW], [1])[1],
    "gradient-label-0": gradient(W, [ROW], [0])[1],
    "row-gradient": gradient(W, [ROW], [0])[1],
    "descent-step": descent_step(W, gradient(W, [ROW], [0]), alpha)[1],
    "label-probability": label_probability(W, ROW, -1),
    "margin-loss": margin_loss(W, [ROW], [-1]),
    "penalized-slope": penalized_total_gradient(W, [ROW], [0], lam)[1],
    "C-from-lambda": C_from_lam(lam),
    "row-curvature": hessian(W, [ROW])[1][2],
    "newton-step": w - newton_direction([g], [[h]])[0],
    "path-curvature": hessian([t / x], [[x]])[0][0],
    "cheapest-threshold": cheapest_threshold(a, b),
    "thinned-score": logit(p / (p + share * (1 - p))),
    "marginal-effect": marginal_effect(W, ROW, 1),
    "score-from-bells": logit(bayes_probability(x, a, b, 1, 0.5)),
    "hidden-slope": backpropagate([[0.6, 0]], [t - v * h, v], [[1, x]], [0])[0][0][1],
}


@each_derivation
def test_an_answer_is_what_the_steps_compute(q):
    point = {"t": t, "y": 0, "s": -1, "x": x, "x_j": x, "u": x, "x_k": x_k, "w": w}
    point.update(lam=lam, alpha=alpha, a=a, b=b, q=share, g=g, h=h, v=v)
    point, scope = {name: Decimal(value) for name, value in point.items()}, q.scope()
    (tree, *_) = scope.read(Side(q.answer, 1))
    value = Point(point, scope.formulas, scope.budget).value(tree)
    assert float(value) == approx(FROM_THE_STEPS[q.name])


@each_derivation
def test_our_route_is_correct_and_each_listed_mistake_is_named(q):
    assert q.check(q.answer).status == q.check(q.solution).status == "correct"
    for name, forms in q.mistakes.items():
        assert name in HINTS
        assert [q.check(form).mistake for form in forms] == [name] * len(forms)


@each_derivation
def test_no_hint_gives_the_answer(q):
    assert q.hints
    for hint in q.hints:
        assert q.answer.replace(" ", "") not in hint.replace("−", "-").replace(" ", "")


@pytest.mark.parametrize(
    "name, typed",
    [
        ("sigmoid-derivative", "e^-t / (1 + e^-t)^2\n= p(1 - p)"),
        ("sigmoid-derivative", "exp(-t)/(1+exp(-t))**2 = p − p²"),
        ("sigmoid-derivative", "σ'(t) = σ(t)(1 − σ(t))"),
        ("sigmoid-derivative", "1 - p = e^-t/(1+e^-t)  # an aside\ndp/dt = (1-p)·p"),
        ("logit", "p = 1/(1+e^-t)\n1/p - 1 = e^-t\nt = ln p - ln(1-p)"),
        ("logit", r"\log\frac{p}{1-p}"),
        ("row-gradient", "px - yx"),
        ("row-gradient", "dL/dw_j = (p - y_i) x_j"),
        ("margin-loss", "log(1 + e^-st)"),
        ("C-from-lambda", "C = 1/2λ"),
        ("C-from-lambda", "½/lam"),
        ("thinned-score", "odds = p/(q(1-p))\nodds = e^t/q\nlog odds = t - log q"),
        ("margin-loss", r"\ell = np.log1p(np.exp(-s*t))"),
        ("descent-step", "w ← w - α(p - y)x"),
        ("sigmoid-derivative", "u = 1 + e^-t\ndu/dt = -e^-t\ne^-t/u^2\np(1-p)"),
        ("gradient-label-1", "dL/dp = -1/p\ndt/dw_j = x\ndL/dw_j = x(p-1)"),
        ("gradient-label-0", r"\frac{\partial L}{\partial w_j} = px"),
        ("row-probability", r"P(y) = p^{y} \cdot (1-p)^{1-y}"),
        ("row-curvature", "x_{j}x_{k}(p - p^2)"),
        ("newton-step", "g + hd = 0\nd = -g/h\nw + d = w - g/h"),
        ("hidden-slope", "dL/dh = (p-y)v\ndh/dw = h(1-h)x\ndL/dw = (p-y)v h(1-h) x"),
    ],
)
def test_a_true_route_is_correct_however_it_is_typed(name, typed):
    assert question(name).check(typed).status == "correct"


@pytest.mark.parametrize(
    "name, typed, line, mistake",
    [
        ("sigmoid-derivative", "e^-t/(1+e^-t)^2\n\n= p(p - 1)\n= 7", 3, "lost-sign"),
        ("sigmoid-derivative", "-1/(1+e^-t)^2", 1, "chain-rule"),
        ("row-log-likelihood", "y t - log(1) - log(e^t)", 1, "log-of-a-sum"),
        ("row-gradient", "(p - y) p (1 - p) x", 1, "spare-derivative"),
        ("logit", "p/(1-p)", 1, "odds-for-log-odds"),
        ("logit", "log(p - 1)", 1, "outside-domain"),
        ("row-loss", "-log(p)", 1, "one-label-only"),
        ("row-probability", "p^y + (1-p)^(1-y)", 1, "sum-for-product"),
        ("sigmoid-symmetry", "1/p", 1, None),
        ("row-gradient", "if y = 0:\ndL/dw = -px", 2, "lost-sign"),
        ("path-curvature", "u^2 p - p^2", 1, "partly-expanded"),
        ("thinned-score", "t - log(1 - q)", 1, "other-share"),
        ("odds", "p/1-p", 1, "missing-brackets"),
        ("odds", "e^t + 0.000000001", 1, None),
    ],
)
def test_the_first_false_line_is_found_and_named(name, typed, line, mistake):
    verdict = question(name).check(typed)
    assert (verdict.status, verdict.line, verdict.mistake) == ("wrong", line, mistake)


@pytest.mark.parametrize(
    "name, typed",
    [
        ("sigmoid-derivative", "e^-t/(1+e^-t)^2"),
        ("sigmoid-derivative", "dp/dt"),
        ("sigmoid-derivative", "p = p"),
        ("logit", "t"),
        ("gradient-label-0", "p(1-p)x/(1-p)"),
    ],
)
def test_a_true_line_in_another_form_is_unfinished(name, typed):
    assert question(name).check(typed).status == "unfinished"


@pytest.mark.parametrize(
    "name, typed, shown",
    [
        ("C-from-lambda", "1/2lam", "1/(2·λ)"),
        ("C-from-lambda", "1/2 * lam", "(1/2)·λ"),
        ("margin-loss", "log(1+e^-st)", "log(1 + e^(−s·t))"),
        ("logit", "log p(1-p)", "log(p·(1 − p))"),
        ("logit", "1. so f(u) = 2u. # twice", "1. so f(u) = 2·u. # twice"),
        ("logit", "take logs", "take logs"),
    ],
)
def test_what_is_shown_back_says_which_reading_was_taken(name, typed, shown):
    assert question(name).check(typed).shown == [shown]


@pytest.mark.parametrize(
    "typed, column, cause",
    [
        ("p(1 - q)", 7, '"q" is not a symbol'),
        ("p(1 - p", 2, "not closed"),
        ("p - p^2)", 8, "closes no bracket"),
        ("dz/dt = 1", 5, "not a symbol"),
        ("p *", 4, "ends too soon"),
        ("9^9^9^9^9", 1, "too large"),
        ("(" * 30 + "p" + ")" * 30, 21, "20 deep"),
        ("p + " * 60, 201, "200 characters"),
        ("p(1-p)\n" * 31, 1, "30 lines"),
        ("__import__('os').remove('x')", 1, "not a symbol"),
        ("Well, I think that the slope is largest at zero.", 1, '"Well" is not'),
        ("p(1 - p) * 1,0", 13, "A decimal has a point"),
        ("", 1, "one expression to a line"),
    ],
)
def test_what_cannot_be_read_says_where_and_why(typed, column, cause):
    verdict = question("sigmoid-derivative").check(typed)
    assert (verdict.status, verdict.column) == ("unreadable", column)
    assert cause in verdict.message


def test_an_unknown_question_is_refused():
    with pytest.raises(DataError, match="no question"):
        question("sigmoid")


def positive(rng, names, depth=2):
    """An expression that is above 0, though it may be 10⁻⁴⁰ or 10⁴⁰."""
    if depth == 0:
        name = rng.choice(names)
        return rng.choice(["2", "0.001", "1000", f"e^({name}/2)", f"(1 + {name}^2)"])
    left, right = positive(rng, names, depth - 1), positive(rng, names, depth - 1)
    return f"({left} {rng.choice('+*/')} {right})"


def disguised(rng, text, names):
    u = positive(rng, names, 1)
    return rng.choice(
        [
            f"({text}) + {u} - {u}",
            f"({text})*{u}/{u}",
            f"(({text}) - 1)*{u}/{u} + 1",
            f"-(-({text}))*exp(ln({u}))/{u}",
            f"({text})*sqrt({u}^2)/{u}",
        ]
    )


@each_derivation
def test_generated_lines_are_judged_by_their_truth(q):
    rng = Random(q.name)
    for _ in range(6):
        true = disguised(rng, q.answer, q.ends_in.split())
        assert q.check(true).status in ("correct", "unfinished"), true
        u, size = (
            positive(rng, q.ends_in.split(), 1),
            rng.choice(["1", "1e-3", "1e-9", "1e9"]),
        )
        false = rng.choice([f"{true} + {size}*{u}", f"({true})*(1 + {size})"])
        assert q.check(false).status == "wrong", false


@pytest.mark.parametrize("near", ["1/4 - t^2/16", "e^-t", "p(1-p) + e^(t-40)"])
def test_what_holds_only_in_part_of_the_range_is_false(near):
    assert question("sigmoid-derivative").check(near).status == "wrong"


def test_any_jumble_gets_a_verdict():
    rng, q = Random(0), question("row-gradient")
    pieces = [*"ptyxe()()+-*/^= 0129.'%²σ\n", "log", "exp", "d/dt", "dp/dw", r"\frac"]
    for _ in range(1500):
        typed = "".join(rng.choices(pieces, k=rng.randint(1, 9)))
        verdict = q.check(typed)
        assert verdict.status != "correct", typed
        assert all(verdict.shown)


@pytest.mark.parametrize(
    "typed, mistake",
    [
        ("p * p", "chain-rule"),
        ("d/dt (1 + e^-t)^-1\n= p * p", "chain-rule"),
        ("e^-t/(1 + e^-t)^2\n= p * p", "other-share"),
        ("dp/dt = e^-t/(1 + e^-t)^2\ndp/dt = e^-t", None),
        ("u = 1 + e^-t\nu' = p * p", None),
    ],
)
def test_a_mistake_is_named_only_on_a_step_that_can_make_it(typed, mistake):
    verdict = question("sigmoid-derivative").check(typed)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


def row_quantities(w, x, y):
    """What each token of the lines below means, worked out without the tutor."""
    t, p = w * x, sigmoid(w * x)
    names = {"w": w, "x": x, "y": y, "t": t, "p": p, "L": row_loss(t, y)}
    names.update(sigmoid=sigmoid, log=math.log, exp=math.exp, tanh=math.tanh)
    names.update(dL_dt=p - y, dt_dw=x)
    return {**names, "dp_dt": p * (1 - p), "dL_dw": (p - y) * x}


@pytest.mark.parametrize(
    "line",
    [
        "dL_dw == ( p - y ) * x",
        "dL_dt * dt_dw == x * sigmoid ( t ) - x * y",
        "( 1 - y ) * p * x - y * ( 1 - p ) * x == p * x - y * x",
        "( exp ( t ) / ( 1 + exp ( t ) ) - y ) * x == ( p - y ) * x",
    ],
)
def test_with_one_token_changed_a_line_is_correct_only_if_it_is_still_true(line):
    q, rng, tokens = question("row-gradient"), Random(line), line.split()
    others = [*row_quantities(1, 1, 1), *"+-*/()012<", "**", "!=", "x_k", "cos", "not"]
    assert q.check(line).status == "correct"
    for _ in range(120):
        changed = tokens[:]
        changed[rng.randrange(len(tokens))] = rng.choice(others)
        typed = " ".join(changed)
        # Python needs the * that people may leave out, as in 2 x.
        python = re.sub(r"(\b[wxytpL012]|_d.|\)) (?=[\w(])", r"\1 * ", typed)
        rows = [(0.4, 1.5, 0), (-1.1, 0.7, 1), (0.9, -2, 1)]
        try:
            sides = [
                [eval(side, row_quantities(*row)) for side in python.split("==")]
                for row in rows
            ]
        except (ArithmeticError, NameError, SyntaxError, TypeError, ValueError):
            sides = None
        status = q.check(typed).status
        if sides and len(sides[0]) == 2:
            is_true = all(left == approx(right) for left, right in sides)
            assert status != ("wrong" if is_true else "correct"), typed
        elif typed != line.replace("dL_dw", "x_k"):  # which gives the answer a name
            assert status != "correct", typed
