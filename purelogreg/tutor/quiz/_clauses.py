"""Cut a typed line into its statements, and each statement into its sides."""

from __future__ import annotations

import re
from typing import NamedTuple

from ._tokens import Unreadable, is_prose

LONGEST, _MOST_LINES = 200, 30
_NUMBERING = re.compile(r"^\s*(\(?\d+\)|\d+\.|step \d+[:.)])\s+(?![-+*/^=] )", re.I)
# A reason holds no mathematics: "by symmetry", "(chain rule)".
_REASON = re.compile(
    r"(^ *|[(\[,] *)(by|using|use|apply|from)( [a-z]{2,})+( \d+)?[)\]]?(?= *([:,;]|$))"
    r"|[(\[]?\b((by|using) )?(the )?[a-z]+ rule\b( gives)?[)\]]?",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\(((?:since|because|as|where|using|if|when|for) .*)\)\s*$")
_EQUALS = re.compile(
    r"(?<![!<>])(==|:=|=(?!>))|←|<-"
    r"|\b((which|this|that) )?(is|are|was|were|equals|be)\b"
    r"|\b(which|this|that) (gives|simplifies to)\b",
    re.IGNORECASE,
)
# What joins two statements. The named groups change how the second is judged.
_JOINT = re.compile(
    r"(?<=\d) the |[,;:](?!=)|<?=+>|-+>|[→⇒⟹⇔∴]|\\(implies|Rightarrow|therefore)\b"
    r"|\b(?P<let>let|define|set|put|write|substitute)\b"
    r"|\b(?P<case>if|when|for|at|case)\b(?=\s+\S+\s*(=|is\b))"
    r"|\b(so|then|thus|hence|therefore|now|and|but|also|finally|since|because|where"
    r"|using|gives|giving|return|we (have|get|want|need)|(we know|note|recall)( that)?"
    r"|with(?! respect)|it is)\b",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[^=:]*[A-Za-z]{3}[^=:]*:(?!=)")
_WORDS_ONLY = re.compile(
    r"([^\W\d_]|[ ,.]|['’](?=[st]\b)|(?<=\w\w)-(?=\w\w)|\b[01]s\b)+"
)


class Side(NamedTuple):
    text: str
    column: int


class Clause(NamedTuple):
    """One statement: an expression, or several with = between them."""

    line: int
    sides: list[Side]
    continues: bool = False  # it starts with =
    joint: str = ""  # "let" or "case", if such a word leads into it
    heading: str = ""  # words before it, which are shown back and not understood
    heading_line: int = 0


def clauses_of(typed: str) -> list[Clause]:
    """Every statement, in order. Whatever follows a # is the learner's own note."""
    clauses: list[Clause] = []
    heading, heading_line, continues = "", 0, False
    for number, line in enumerate(typed.splitlines(), 1):
        line = _without_reasons(line, number)
        found = _HEADING.match(_masked(line))
        if found and not re.search(r"=| is [-+−]?\d", found[0]):
            if _JOINT.sub("", found[0]).strip():
                heading, heading_line = line[: found.end() - 1].strip(), number
            line = _blank(found) + line[found.end() :]
        statements = [(0, len(line), "")] if _is_remark(line) else _statements(line)
        for start, end, joint in statements:
            if _is_remark(line[start:end]):
                heading = f"{heading} {line[start:end].strip()}".strip()
                heading_line = heading_line or number
                continue
            sides = _sides(line, start, end)
            continues = continues or not sides[0].text.strip()
            if filled := [side for side in sides if side.text.strip()]:
                clause = Clause(number, filled, continues, joint, heading, heading_line)
                clauses.append(clause)
                heading, heading_line, continues = "", 0, not sides[-1].text.strip()
    if heading:  # words after the last formula might change it, as "squared" does
        why = f'No formula follows "{heading[:30]}". Put a # before a remark.'
        raise Unreadable(why, line=heading_line)
    if clauses and continues:
        raise Unreadable("It ends too soon.", len(line) + 1, line=number)
    return clauses


def _without_reasons(line: str, number: int) -> str:
    """The line without its note, its number and any reason such as "(chain rule)"."""
    line = line.partition("#")[0].rstrip(" \t.,;\\")
    if len(line) > LONGEST:
        why = f"A line may have {LONGEST} characters."
        raise Unreadable(why, LONGEST + 1, line=number)
    if line and number > _MOST_LINES:
        raise Unreadable(f"An answer may have {_MOST_LINES} lines.", line=number)
    line = _REASON.sub(_blank, _NUMBERING.sub(_blank, line.replace("&=", " =")))
    return _ASIDE.sub(r" \1", line)


def _is_remark(text: str) -> bool:
    """Whether it is words with no formula: "take logs", but not "the slope is px"."""
    *_, last = _JOINT.split(_EQUALS.split(text)[-1] or "")
    return (
        bool(_WORDS_ONLY.fullmatch(text))
        and is_prose(last)
        and (" " in text.strip() or "ing" in text)
    )


def _blank(found: re.Match[str]) -> str:
    """Spaces to replace a match with, so that what follows keeps its column."""
    return " " * len(found[0])


def _masked(line: str) -> str:
    """The line with the inside of each bracket hidden, as the = of P(y = 1) must be."""
    masked, depth = "", 0
    for character in line:
        depth -= character in ")]}" and depth > 0
        masked += "?" if depth else character
        depth += character in "([{"
    return masked


def _statements(line: str) -> list[tuple[int, int, str]]:
    """Split a line into statements: start, end and how each opens ("let" or "case")."""
    places, start, joint = [], 0, ""
    for found in _JOINT.finditer(_masked(line) + ";"):
        is_equals = re.search(r"(which|this|that) $", line[: found.start()], re.I)
        if is_equals:  # as in "which gives"
            continue
        if line[start : found.start()].strip():
            places.append((start, found.start(), joint))
            joint = "let" if joint == "let" and found[0] in (",", "and") else ""
        start, joint = found.end(), "let" if found["let"] else joint
        joint = "case" if found["case"] else joint
    return places


def _sides(line: str, start: int, end: int) -> list[Side]:
    sides = []
    for found in _EQUALS.finditer(_masked(line)[:end] + " =", start):
        sides.append(Side(line[start : min(found.start(), end)], start + 1))
        start = found.end()
    left = sides[0].text
    if len(sides) == 2 and left.strip() and left[-1] in "+-":  # w -= g is w = w - (g)
        right = Side(f"{left}({sides[1].text})", sides[0].column)
        return [Side(left[:-1], sides[0].column), right]
    return sides
