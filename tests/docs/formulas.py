"""Evaluate the formulas on a page, and compare each line with the next."""

import math
import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import mpmath

from docs.hooks.source import TERM
from tests import tables
from tests.docs.latex import Reader

PACKAGE = Path(__file__).parents[2] / "purelogreg"
BLOCK = re.compile(r"(?:<!-- (equals|not evaluated): (.*) -->\s*)?\$\$((?s:.*?))\$\$")
DECLARATIONS = re.compile(r"<!-- symbols\n(.*?)-->", re.DOTALL)
MEANING = re.compile(r"^(.+?) +:= (.+)\n", re.MULTILINE)
NAME = re.compile(r"\\text\{[^{}]*\}")
DECORATION = re.compile(
    r"&& *\\text\{.*?\}|\\(begin|end)\{aligned\}"
    r"|\\(boxed|left|right|quad)\b|(?<!\\)\\[,;]"
)
MATRIX_OR_ALIGNMENT = re.compile(
    r"(\\begin\{bmatrix.*?\\end\{bmatrix)|&|\\\\", re.DOTALL
)

# With this many digits, a tiny nudge gives a second derivative as exactly as a float.
mpmath.mp.dps = 60
NUDGE = mpmath.mpf("1e-15")


class Block(NamedTuple):
    marker: str  # "equals", "not evaluated" or ""
    target: str  # the Python that it equals, or the test that covers it
    latex: str

    def lines(self):
        """Each expression of the chain, after the = or ≈ that leads to it."""
        text = DECORATION.sub(" ", TERM.sub(r" \2 ", self.latex))
        text = MATRIX_OR_ALIGNMENT.sub(r"\1", text)
        lines, depth = [["=", ""]], 0
        for token in re.findall(r"\\approx|.", text, re.DOTALL):
            depth += (token in "({[") - (token in ")}]")
            if depth == 0 and token in ("=", r"\approx"):
                lines.append([token, ""])
            else:
                lines[-1][1] += token
        return [(sign, line.strip()) for sign, line in lines]


def blocks_in(markdown):
    return [Block(*groups) for groups in BLOCK.findall(markdown)]


class Notation:
    """The symbols that some pages declare. A later page overrides an earlier one."""

    def __init__(self, pages):
        declared = "".join(DECLARATIONS.findall("".join(pages)))
        self.meanings = dict(MEANING.findall(declared))
        self.reader = Reader(self.meanings)
        self.cases = [names_in(MEANING.sub("", declared), case) for case in (0, 1)]

    def values(self, latex):
        python = self.reader.to_python(latex)
        return [eval(python, names) for names in self.cases]

    def check(self, block):
        """Raise an AssertionError at the first line that does not equal the next."""
        lines = block.lines()
        if NAME.fullmatch(lines[0][1]) and lines[0][1] not in self.meanings:
            del lines[0]  # it only says in words what is being computed
        chain = [(sign, line, self.values(line)) for sign, line in lines]
        if block.marker == "equals":
            computed = [eval(block.target, with_package(n)) for n in self.cases]
            chain.insert(0, ("=", block.target, computed))
        assert len(chain) > 1, f"nothing to compare with {block.latex}"
        for (_, line, values), (sign, next_line, next_values) in zip(chain, chain[1:]):
            slack = 1e-9 if sign == "=" else rounding_in(next_line)
            for value, next_value in zip(values, next_values):
                assert agree(value, next_value, slack), (
                    f"{line} is {value}, but {next_line} is {next_value}"
                )


def names_in(python, case):
    """Run the declarations. They can see mpmath, but not the package."""

    def moved(f, name, by):
        """f(), while the named value, such as "w[1]", is larger by so much."""
        before = eval(name, names)
        assign(name, before + by)
        value = f()
        assign(name, before)
        return value

    def assign(name, value):
        names["_value"] = value
        exec(f"{name} = _value", names)

    def slope(f, name):
        return (moved(f, name, NUDGE) - moved(f, name, -NUDGE)) / (2 * NUDGE)

    names = {"moved": moved, "slope": slope, "as_number": as_number, "prod": math.prod}
    names["either"] = lambda *values: values[case]
    exec("from mpmath import diff, e, exp, inf, log, matrix, pi, quad, sqrt", names)
    exec(python, names)
    return names


def with_package(names):
    """What an `equals` marker may use: the declared names, and the steps."""
    names = {**names, "pencil": (tables.X, tables.y), "best": tables.BEST}
    for path in PACKAGE.glob("[a-z]*.py"):
        names.update(vars(import_module(f"purelogreg.{path.stem}")))
    return names


def as_number(value):
    """A list is a column, and a list of lists is a matrix."""
    return mpmath.matrix(value) if isinstance(value, (list, tuple)) else value


def rounding_in(latex):
    """Half a unit in the last decimal place shown."""
    places = max(map(len, re.findall(r"\.(\d+)", latex)), default=6)
    return 0.5 * 10**-places


def agree(a, b, slack, share=1e-10):
    a, b = as_number(a), as_number(b)
    a, b = (v if isinstance(v, mpmath.matrix) else mpmath.matrix([v]) for v in (a, b))
    return (a.rows, a.cols) == (b.rows, b.cols) and all(
        math.isclose(x, y, rel_tol=share, abs_tol=slack) for x, y in zip(a, b)
    )
