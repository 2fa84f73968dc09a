"""A line that the tutor marks true holds at fresh points, as mpmath works it out.

Each line is built twice: as a learner types it, and as Python. The tutor sees the first
and mpmath the second, so that they share neither a parser nor any arithmetic.
"""

from random import Random

import mpmath
import pytest

from purelogreg.tutor import question

NAMES = {
    "t": lambda w, x, y: w * x,
    "p": lambda w, x, y: 1 / (1 + mpmath.exp(-w * x)),
    "u": lambda w, x, y: 1 + mpmath.exp(-w * x),
    "L": lambda w, x, y: mpmath.log(1 + mpmath.exp(w * x)) - y * w * x,
    "w": lambda w, x, y: w,
}
# The terms of a group are equal, always or for one label, or are a slip for each other.
GROUPS = [
    {"dL/dw": "D('L')", "(p - y)x": "(p-y)*x", "(p + y)x": "(p+y)*x", "px": "p*x"},
    {"dL/dt": "D('L')/D('t')", "p - y": "p-y", "p - 1": "p-1", "y - p": "y-p"},
    {"dp/dt": "D('p')/D('t')", "p(1 - p)": "p*(1-p)", "e^-t/u^2": "exp(-t)/u**2"},
    {"dp/du": "D('p')/D('u')", "-1/u²": "-1/u**2", "-p^2": "-p**2", "p p": "p*p"},
    {"du": "D('u')*dw", "-e^-t dt": "-exp(-t)*D('t')*dw", "-e^-t dw": "-exp(-t)*dw"},
    {"dL": "D('L')*dw", "(p - y)x dw": "(p-y)*x*dw", "(p - y)x": "(p-y)*x"},
    {"L": "L", r"-\ln p": "-log(p)", "log(u)": "log(u)", "-log(1 - p)": "-log(1-p)"},
    {"1": "1", "y": "y", "y^2": "y**2", "u p": "u*p", "1 - y": "1-y"},
]
FRAMES = [("{}", "{}"), ("({})({})", "({})*({})"), ("({}) − ({})", "({})-({})")]
OPENINGS = ["", "if y = 0:\n", "if y = 1:\n", "some words\n"]
CASES = {"{}": [0, 1], "so {}.": [0, 1], "if y = 1, {}": [1], "{} when y = 0": [0]}


def value(python, w, x, y):
    names = {name: f(w, x, y) for name, f in NAMES.items()}
    names.update(x=x, y=y, dw=mpmath.mpf("0.71"), exp=mpmath.exp, log=mpmath.log)
    names["D"] = lambda name: mpmath.diff(lambda w: NAMES[name](w, x, y), w)
    return eval(python, names)


def holds(sides, y, rng):
    with mpmath.workdps(40):
        w, x = (mpmath.mpf(rng.uniform(-2, 2)) for _ in range(2))
        return mpmath.almosteq(*(value(side, w, x, y) for side in sides), 1e-20, 1e-20)


@pytest.mark.parametrize("seed", range(5))
def test_a_mark_agrees_with_mpmath(seed):
    rng, seen = Random(seed), set()
    for _ in range(200):
        (typed, python), groups = rng.choice(FRAMES), rng.sample(GROUPS, 2)
        sides = [[rng.choice(list(g.items())) for g in groups] for _ in range(2)]
        line = " = ".join(typed.format(*(a for a, _ in side)) for side in sides)
        sides = [python.format(*(b for _, b in side)) for side in sides]
        case, labels = rng.choice(list(CASES.items()))
        answer = f"u = 1 + e^-t\n{rng.choice(OPENINGS)}{case.format(line)}"
        last = list(question("row-gradient").check(answer).lines.values())[-1]
        true_for = [y for y in labels if holds(sides, y, rng)]
        seen.add(last.mark)
        if last.mark in ("true", "false"):
            assert (true_for == labels) == (last.mark == "true"), answer
        if last.mark == "case":
            assert [f"only when y = {y}" for y in true_for] == [last.detail], answer
    assert seen >= {"true", "case", "false", "unchecked"}
