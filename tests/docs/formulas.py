"""Evaluate the LaTeX on a page with SymPy, and compare each line with the next."""

import math
import re
from importlib import import_module
from typing import NamedTuple

import sympy
from sympy.core.function import AppliedUndef
from sympy.parsing.latex import parse_latex

from tests import tables
from tests.test_architecture import STEPS

BLOCK = re.compile(r"(?:<!-- (equals|not evaluated): (.*) -->\s*)?\$\$((?s:.*?))\$\$")

# A small table with no special values, and two places in it: one row of each label.
w, v = [0.3, -0.8, 0.5], [1.1, 0.4, -0.6]
X, y = [[1, 0.5, -1.2], [1, 2, 0.7], [1, -1.5, 0.4], [1, 0.9, 1.6]], [1, 0, 1, 1]
CONSTANTS = {
    "m": 4,
    "n": 2,
    "mu": 1.2,
    "gamma": 1.7,
    "alpha": 0.6,
    "lam": 0.4,
    "C": 1.25,
}
PLACES = [
    {"i": 1, "j": 1, "k": 2, "t": 0.7, "x": 2.3, "p": 0.3},
    {"i": 2, "j": 2, "k": 0, "t": -1.9, "x": -0.4, "p": 0.8},
]

# From the pages' notation to LaTeX that SymPy reads, in order. To differentiate by w_j
# we add h to that weight and differentiate by h; for w_k we use q.
SUBSTITUTIONS = [
    (r"\\boxed|\\left|\\right|\\[,;]", ""),
    (r"\(\\nabla J\)_j", r"\\frac{\\partial J}{\\partial w_j}"),
    (r"\\frac\{\\partial ([^{}]+)\}(\{\\partial w_.\})", r"(\\frac{\\partial}\2 (\1))"),
    (r"\{\\partial\}\{\\partial w_j\}", "{d}{dh}"),
    (r"\{\\partial\}\{\\partial w_k\}", "{d}{dq}"),
    (r"P\(y = 1 \\mid x\^\{\(i\)\}\)", "p_i"),
    (r"P\(y = 0 \\mid x\^\{\(i\)\}\)", "(1 - p_i)"),
    (r"P\([ys]_i \\mid x\^\{\(i\)\}\)", "Q(i)"),
    (r"\\\|w\\\|\^2", "N"),
    (r"\\sigma'", "G"),
    (r"\\operatorname\{odds\}", "O"),
    (r"\\operatorname\{logit\}", "Z"),
    (r"\bf\(x\)", "E(x)"),
    (r"x_(.)\^\{\(i\)\}", r"X(i,\1)"),
    (r"H_\{(.)(.)\}", r"H(\1,\2)"),
    (r"\b([dpstuvwy])_(\w)", lambda name: f"{name[1].upper()}({name[2]})"),
    (r"\\ell", "l"),
    (r"\\lambda", "a"),
    # SymPy would take "m (...)" for a call of a function named m.
    (r"(\b[amC]|\\alpha)\s*(?=[(\[])", r"\1 \\cdot "),
]
DEFINITIONS = {
    "R": r"m J + \lambda \|w\|^2",
    "J": r"-\frac{1}{m} \sum_{i=1}^{m} \log P(y_i \mid x^{(i)})",
    "l": r"\log(L)",
    "L": r"\prod_{i=1}^{m} P(y_i \mid x^{(i)})",
    "N": r"\sum_{j=1}^{n} w_j^2",
}


class Block(NamedTuple):
    marker: str  # "equals", "not evaluated" or ""
    target: str  # the Python that it equals, or the test that covers it
    latex: str

    def lines(self):
        """The expressions between the equals signs."""
        text = re.sub(
            r"&& *\\text\{.*?\}|\\(begin|end)\{aligned\}|\\\\|&", "", self.latex
        )
        # The = in a sum's limit or in P(y = 1) is no link of the chain.
        return [line.strip() for line in re.split(r"(?<!\{[ijk])(?<!P\(y )=", text)]


def blocks_in(markdown):
    return [Block(*groups) for groups in BLOCK.findall(markdown)]


def check(block):
    """Raise an AssertionError at the first line that does not equal the next."""
    expressions = [(line, parse(line)) for line in block.lines()]
    for place in PLACES:
        values = [(line, evaluate(parsed, place)) for line, parsed in expressions]
        if block.marker == "equals":
            values.append((block.target, eval(block.target, python_names(place))))
        assert len(values) > 1, f"nothing to compare with {block.latex}"
        for (line, value), (next_line, next_value) in zip(values, values[1:]):
            assert math.isclose(value, next_value, rel_tol=1e-10), (
                f"{line} is {value}, but {next_line} is {next_value}"
            )


def parse(latex):
    for pattern, replacement in SUBSTITUTIONS:
        latex = re.sub(pattern, replacement, latex)
    return parse_latex(latex, strict=True)


def evaluate(expression, place):
    for name, definition in DEFINITIONS.items():
        if expression.has(sympy.Symbol(name)):
            expression = expression.subs(name, parse(definition))
    scalars = {
        **CONSTANTS,
        **place,
        "a": CONSTANTS["lam"],
        "e": sympy.E,
        "h": 0,
        "q": 0,
    }
    indices = {sympy.Symbol(name): scalars[name] for name in "mnijk"}
    known = functions_at(place)

    def spell_out(node, bound):
        """Write out sums and products, and put in the pages' named functions."""
        if isinstance(node, (sympy.Sum, sympy.Product)):
            *inner, (index, low, high) = node.limits
            term = node.func(node.function, *inner) if inner else node.function
            span = range(low, high.subs(indices) + 1)
            terms = [spell_out(term, {**bound, index: value}) for value in span]
            return (
                sympy.Add(*terms) if isinstance(node, sympy.Sum) else sympy.Mul(*terms)
            )
        if isinstance(node, sympy.Derivative):
            return sympy.diff(spell_out(node.expr, bound), *node.variable_count)
        if not node.args:
            return sympy.sympify({sympy.Symbol("e"): sympy.E, **bound}.get(node, node))
        arguments = [spell_out(argument, bound) for argument in node.args]
        if isinstance(node, AppliedUndef):
            return sympy.sympify(known[node.func.__name__](*arguments))
        return node.func(*arguments)

    numbers = {sympy.Symbol(name): sympy.S(value) for name, value in scalars.items()}
    return float(spell_out(expression, indices).xreplace(numbers))


def functions_at(place):
    """What the pages' symbols mean, from their definitions and not from the package."""
    h, q, u, mu, gamma = sympy.symbols("h q u mu gamma")
    m, columns = len(X), range(len(w))

    def sigma(t):
        return 1 / (1 + sympy.exp(-t))

    def slope(f):
        return lambda at: f(u).diff(u).subs(u, at)

    def F(x):
        return sigma((x - mu) / gamma)

    def W(j):
        return w[j] + h * int(j == place["j"]) + q * int(j == place["k"])

    def T(i):
        return sum(W(j) * X[i - 1][j] for j in columns)

    def Q(i):
        return sigma(T(i)) if y[i - 1] else 1 - sigma(T(i))

    def H(j, k):
        rows = enumerate(X, 1)
        return sum(slope(sigma)(T(i)) * x[j] * x[k] for i, x in rows) / m

    def D(k):
        errors = [sigma(T(i + 1)) - y[i] for i in range(m)]
        g = sympy.Matrix(X).T * sympy.Matrix(errors) / m
        curvature = sympy.Matrix(len(w), len(w), H)
        return curvature.subs({h: 0, q: 0}).solve(g.subs({h: 0, q: 0}))[k]

    return {
        **{"sigma": sigma, "F": F, "W": W, "T": T, "Q": Q, "H": H, "D": D},
        "G": slope(sigma),
        "E": slope(F),
        "O": lambda p: p / (1 - p),
        "Z": lambda p: sympy.log(p / (1 - p)),
        "P": lambda i: sigma(T(i)),
        "U": lambda i: sum(v[j] * X[i - 1][j] for j in columns),
        "V": lambda j: v[j],
        "X": lambda i, j: X[i - 1][j],
        "Y": lambda i: y[i - 1],
        "S": lambda i: 1 if y[i - 1] else -1,
    }


def python_names(place):
    """What an `equals` marker may use."""
    names = {**CONSTANTS, **place, "w": w, "v": v, "X": X, "y": y}
    for step in STEPS:
        names.update(vars(import_module(f"purelogreg.{step}")))
    row, s = place["i"] - 1, [1 if y_i else -1 for y_i in y]
    t_i = sum(w_j * x_ij for w_j, x_ij in zip(w, X[row]))
    names.update(s=s, x_i=X[row], y_i=y[row], s_i=s[row], t_i=t_i, log=math.log)
    return {**names, "pencil": (tables.X, tables.y), "best": tables.BEST}
