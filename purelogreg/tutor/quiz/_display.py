"""Show what was read, so that the reader can see how it was taken."""

from __future__ import annotations

import re
from html import escape

from ._parser import Tree

_LETTERS = {"lam": "λ", "alpha": "α", "x_j": "xⱼ", "x_k": "xₖ"}
_LETTERS.update(w_j="wⱼ", w_k="wₖ")
_SIGNS = {"+": " + ", "-": " − ", "*": "·", "/": "/", "^": "^"}
_PRECEDENCE = {"+": 1, "-": 1, "negative": 2, "slope": 2, "*": 3, "/": 3, "^": 4}
_PRECEDENCE["differential"] = 4
# The least precedence that each operand may have with no bracket round it.
_NEEDS = {"+": (1, 3), "-": (1, 3), "*": (2, 4), "/": (2, 4), "^": (5, 5)}


def letter(name: str) -> str:
    """A symbol as it is printed."""
    return _LETTERS.get(name, name).partition("#")[0]


def as_text(tree: Tree, needs: int = 0) -> str:
    """The tree as text, with every bracket that could settle an ambiguity."""
    kind, *parts = tree
    if kind == "line":
        return re.sub(
            " (?=[,;:.])", "", " ".join(" ".join(map(as_text, parts)).split())
        )
    if kind == "statement":
        return " = ".join(map(as_text, parts))
    if kind == "words":
        return str(parts[0])
    if kind in ("number", "symbol", "unknown"):
        return letter(parts[0])
    if kind in ("call", "at"):
        return f"{parts[0]}({as_text(parts[1])})"
    if kind == "negative":
        text = "−" + as_text(parts[0], 3)
    elif kind == "differential":
        text = "d" + as_text(parts[1], 5)
    elif kind == "slope":
        text = f"d/d{as_text(parts[0], 5)} [{as_text(parts[1])}]"
    else:
        left, right = _NEEDS[kind]
        left = 4 if kind == "*" and parts[0][0] in ("/", "slope") else left
        text = as_text(parts[0], left) + _SIGNS[kind] + as_text(parts[1], right)
    return f"({text})" if _PRECEDENCE[kind] < needs else text


def line_as_html(line: Tree) -> str:
    """A line with its statements as MathML. The learner's own words are escaped."""
    html = ""
    for kind, *parts in line[1:]:
        if kind == "words":
            html += f" {escape(parts[0])} "
        else:
            sides = "<mo>=</mo>".join(map(_mathml, parts))
            html += f'<math displaystyle="true">{sides}</math>'
    return re.sub("(?<=</math>) (?=[,;:.])", "", html)


def _mathml(tree: Tree, needs: int = 0) -> str:
    kind, *parts = tree
    if kind == "number":
        return f"<mn>{parts[0]}</mn>"
    if kind in ("symbol", "unknown"):
        base, _, below = escape(parts[0].partition("#")[0]).partition("_")
        own = f"<mi>{_LETTERS.get(base, base)}</mi>"
        return f"<msub>{own}<mi>{below}</mi></msub>" if below else own
    if kind in ("call", "at"):
        argument = _bracketed(_mathml(parts[1]))
        return f"<mrow><mi>{escape(parts[0])}</mi>{argument}</mrow>"
    if kind == "negative":
        text = "<mo>−</mo>" + _mathml(parts[0], 3)
    elif kind == "differential":
        text = "<mi>d</mi>" + _mathml(parts[1], 5)
    elif kind == "slope":
        top, bottom = (f"<mrow><mi>d</mi>{_mathml(p, 5)}</mrow>" for p in parts[::-1])
        return f"<mfrac>{top}{bottom}</mfrac>"
    elif kind == "/":
        text = f"<mfrac>{_mathml(parts[0])}{_mathml(parts[1])}</mfrac>"
    elif kind == "^":
        text = f"<msup>{_mathml(parts[0], 5)}{_mathml(parts[1])}</msup>"
    else:
        sign = f"<mo>{_SIGNS[kind].strip()}</mo>"
        text = _mathml(parts[0], _NEEDS[kind][0]) + sign + _mathml(parts[1], 3)
    return _bracketed(text) if _PRECEDENCE[kind] < needs else f"<mrow>{text}</mrow>"


def _bracketed(mathml: str) -> str:
    return f"<mrow><mo>(</mo><mrow>{mathml}</mrow><mo>)</mo></mrow>"


def as_html(text: str) -> str:
    """A question's own words, with their powers raised.

    >>> as_html("e^(−t) < e^2")
    'e<sup>−t</sup> &lt; e<sup>2</sup>'
    """
    power = r"\^(?:\(([^()]*)\)|(−?\w+(?:\.\d+)?))"
    return re.sub(
        power, lambda found: f"<sup>{found[1] or found[2]}</sup>", escape(text)
    )
