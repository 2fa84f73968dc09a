"""Cut a typed line into its statements, and each statement into its sides.

Every character goes into a statement, or into a joint that is shown back as typed.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ._tokens import Unreadable

LONGEST = 200
# The only words that a line may hold, by what they say of the statement after them.
CONDITIONS = "if|when|for|at|case"
_SUPPOSITIONS = f"{CONDITIONS}|let|set|where|with"
_ASIDES = "where|with|since|because"
_LINKS = "so|then|thus|hence|therefore|now|and|but|as required"
WORDS = f"{_SUPPOSITIONS}|{_ASIDES}|{_LINKS}"
_JOINT = re.compile(
    r"(?i)(\s*(^\s*(\d+[.)]|case \d+[:.)])(?=\s+[^\s*/^=])"  # a line's number
    r"|(?<!\d),|,(?!\d)|;|:(?!=)|(?<! )\.(?= )|\.\s*$"
    rf"|<?=+>|-+>|[→⇒⟹⇔∴]|\\(implies|Rightarrow|therefore)\b|\b({WORDS})\b))+"
)
_EQUALS = re.compile(r"(?<![!<>])(==|:=|=)|←|\\leftarrow\b")
REASON = re.compile(r"(?<!\S)\([^\W\d]([\w ,'’]|(?<=\w\w)-(?=\w\w))*\)\.?\s*$")
_IN_BRACKETS = re.compile(rf"(?<!P) \(((?:{WORDS}) .*=.*|[ys] ?= ?-?[01])\)$")

_KEYBOARD = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full width
_KEYBOARD.update(dict.fromkeys(map(ord, "‐‑‒–—―−﹣"), "-"))
_LATEX_FONTS = [r"\\(?:text|math\w+|operatorname)\{([^{}]*)\}", r"\\boxed\{(.*)\}"]
_LATEX_SPACING = re.compile(
    r"\\[\\,;:! ()\[\]]|\\(q?quad|displaystyle)\b|(?<!\w)[$&]|[$&](?!\w)"
    r"|\\(begin|end)\{(align|equation)\w*\*?\}"
)


class Side(NamedTuple):
    text: str
    column: int


class Clause(NamedTuple):
    """One statement: an expression, or several with = between them."""

    joint: str  # the words and signs that lead into it
    sides: list[Side]
    continues: bool  # it starts with =
    is_aside: bool  # it explains the statement before it, as "where u = …" does

    @property
    def is_supposed(self) -> bool:
        return bool(re.search(rf"(?i)\b({_SUPPOSITIONS})\b", self.joint))


def plain_text(typed: str) -> str:
    """The text before any #, with plain signs and spaces. Its columns are kept."""
    text = typed.partition("#")[0].translate(_KEYBOARD)
    for font in _LATEX_FONTS:
        text = re.sub(font, lambda found: f"{found[1]} ".rjust(len(found[0])), text)
    text = re.sub(r"(\$+|\\[)\]])\.", r".\1", text)  # a full stop is no product
    text = _LATEX_SPACING.sub(lambda found: " " * len(found[0]), text)
    return re.sub(r"(?i)(?<=\banswer):(?!=)", "=", text).rstrip()


def clauses_of(text: str) -> tuple[list[Clause], str]:
    """The statements of a line of plain text, and the joint after the last."""
    text = _IN_BRACKETS.sub(r", \1", text)
    masked, start, joint, is_aside = _masked(text), 0, "", False
    clauses = []
    for left, right in [*(j.span() for j in _JOINT.finditer(masked)), (len(text),) * 2]:
        if text[start:left].strip():
            goes_on = is_aside and joint in (",", "and", ", and")
            is_aside = goes_on or bool(re.search(f"(?i){_ASIDES}", joint))
            sides = _sides(text, masked, start, left)
            continues = not sides[0].text.strip()
            clauses.append(Clause(joint, sides[continues:], continues, is_aside))
            joint = ""
        start, joint = right, joint + text[left:right].strip()
    if not clauses:
        raise Unreadable("It has no formula.")
    return clauses, joint


def _masked(text: str) -> str:
    """The text with the inside of each bracket hidden, as the = of P(y = 1) must be."""
    masked, depth = "", 0
    for character in text:
        depth -= character in ")]}" and depth > 0
        masked += "?" if depth else character
        depth += character in "([{"
    return masked


def _sides(text: str, masked: str, start: int, end: int) -> list[Side]:
    sides = []
    for found in _EQUALS.finditer(masked[:end] + " =", start):
        sides.append(Side(text[start : min(found.start(), end)], start + 1))
        start = found.end()
    left = sides[0].text
    if len(sides) == 2 and left[:-1].strip() and left[-1] in "+-":  # as in w -= g
        right = Side(f"{left}({sides[1].text})", sides[0].column)
        return [Side(left[:-1], sides[0].column), right]
    return sides
