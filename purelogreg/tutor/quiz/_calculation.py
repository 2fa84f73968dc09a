"""A calculation: its numbers are drawn from a seed, and its answer is one number."""

from __future__ import annotations

import re
from fractions import Fraction
from random import Random
from typing import Callable, NamedTuple, Sequence, Tuple

from ._arithmetic import Point
from ._clauses import LONGEST, Side, plain_text
from ._feedback import LineVerdict, Verdict, unread_line
from ._parser import Tree, subtrees
from ._scope import Scope
from ._tokens import Unreadable

KnownMistake = Tuple[str, float, str]  # its name, the value it gives, and a hint

_SIDE = re.compile(r"(?:\([^()]*\)|[^=≈~\n])+")
_ABOUT = re.compile(
    r"(?i)(^|(?<==))\s*(about|approx(imately|\.)?|roughly|around)(?!\w)"
)
_NAME = re.compile(
    r"\s*(?!e\s*[=≈])(([^\W\d]\w?|[Pp]\([\w =|]*\)|[d∂]\w+/[d∂]\w+)\s*[=≈~]"
    r"|(?P<words>[^\W\d]\w*( [^\W\d]+)*)\s*=)"
)
_ROUNDING = 0.01  # how far working with rounded numbers may be from its result
_CORRECT = "Correct."
_NUMBER_ALONE = "Type the number alone, or an expression with no words or symbols."


class Drawn(NamedTuple):
    task: str
    value: float  # from the step functions
    working: str  # up to the answer, which is added
    mistakes: Sequence[KnownMistake]
    places: int = 2  # decimal places; 0 for an answer that is a whole number
    unit: str = ""  # a pattern for the unit that may follow the number


QuestionMaker = Callable[[Random], Drawn]
MAKERS: dict[str, tuple[str, QuestionMaker]] = {}


def calculation(chapter: int | str) -> Callable[[QuestionMaker], QuestionMaker]:
    """Add the function below as a question, named as it is but with hyphens."""

    def add(maker: QuestionMaker) -> QuestionMaker:
        MAKERS[maker.__name__.replace("_", "-")] = str(chapter), maker
        return maker

    return add


class Calculation:
    kind = "calculation"

    def __init__(self, name: str, seed: int) -> None:
        chapter, maker = MAKERS[name]
        self.name, self.chapter = name, int(chapter.rstrip("ab"))
        rng = Random(f"{name} {seed}")
        drawn = maker(rng)
        # Draw again if a usual mistake would happen to give the right answer.
        while any(
            abs(x - drawn.value) < 2.5 * 10 ** -max(drawn.places, 1)
            for _, x, _ in drawn.mistakes
        ):
            drawn = maker(rng)
        self._drawn = drawn
        self.hints: list[str] = []
        rounding = f" Round to {drawn.places} decimal places." if drawn.places else ""
        self.text = _typeset(drawn.task) + rounding
        nudged = drawn.value * (1 + 1e-9)  # so that a half rounds as it does at school
        self.answer = f"{round(nudged, drawn.places) + 0:.{drawn.places}f}"
        self.solution = _typeset(f"{drawn.working} The answer is {self.answer}.")

    def check(self, typed: str) -> Verdict:
        try:
            name, values = self._read(typed)
        except Unreadable as error:
            lines = {1: unread_line(typed, error)}
            return Verdict("unreadable", str(error), 1, None, error.column, lines)
        tree, mistake, message = self._judge(values)
        shown = ("line", ("words", name), ("statement", tree))
        if message == _CORRECT:
            return Verdict("correct", message, lines={1: LineVerdict("true", shown)})
        return Verdict(
            "wrong", message, 1, mistake, None, {1: LineVerdict("false", shown)}
        )

    def _judge(self, values: dict[Tree, float | None]) -> tuple[Tree, str | None, str]:
        """The reading that is taken, the name of its mistake, and what to say of it."""
        places, truth = self._drawn.places, self._drawn.value
        slack = 0.5 * 10**-places + 1e-9 if places else 1e-9
        mistakes = [(None, truth, _CORRECT), *self._drawn.mistakes]
        mistakes.append(("lost-sign", -truth, "The sign is wrong."))
        for name, x, message in mistakes:
            for tree, value in values.items():
                if value is not None and abs(value - x) <= slack:
                    return tree, name, message
        tree, value = next(iter(values.items()))
        if value is None:
            return tree, "outside-domain", "That has no value. Look inside each log."
        if places and abs(value - truth) < 2.5 * slack:
            return tree, "rounding", "Nearly. Keep more digits until the last step."
        return tree, None, "That is not it."

    def _read(self, typed: str) -> tuple[str, dict[Tree, float | None]]:
        """Any name, and the readings of the result. Working may stand between them."""
        if len(typed) > LONGEST:
            raise Unreadable(f"A line may have {LONGEST} characters.", LONGEST + 1)
        text = "\n".join(map(plain_text, typed.splitlines())).rstrip(" \t\n.,;")
        if self._drawn.unit:
            text = re.sub(f"(?i)({self._drawn.unit})$", "", text)
        found = _NAME.match(text)
        # Several words are a name only if they are the question's own.
        words = (found["words"] or "").strip().lower() if found else ""
        is_name = " " not in words or words in self.text.lower()
        name = found[0] if found and is_name else ""
        text = _ABOUT.sub(lambda word: " " * len(word[0]), text[len(name) :])
        sides = [Side(s[0], len(name) + s.start() + 1) for s in _SIDE.finditer(text)]
        sides, scope = [side for side in sides if side.text.strip()], Scope()
        *working, result = [_values(side, scope) for side in sides or [Side("", 1)]]
        for side, values in zip(sides, working):
            gaps = [
                abs(a - b) - _ROUNDING * abs(b)
                for a in values.values()
                for b in result.values()
                if a is not None and b is not None
            ]
            if min(gaps, default=1) > 10**-self._drawn.places:
                why = "That does not equal the result. Type the number alone."
                raise Unreadable(why, side.column)
        return name, result


def _values(side: Side, scope: Scope) -> dict[Tree, float | None]:
    """The value of each reading of an expression in numbers alone."""
    point = Point({}, scope.formulas, scope.budget)
    values: dict[Tree, float | None] = {}
    for text in _spellings(side.text):
        try:
            trees = scope.read(Side(text, side.column))
        except Unreadable as error:
            if re.search(r"[^\W\d]", text):
                raise Unreadable(_NUMBER_ALONE, error.column) from None
            raise
        for tree in trees:
            parts = subtrees(tree)
            if any(part[0] == "unknown" or part == ("symbol", "t") for part in parts):
                raise Unreadable(_NUMBER_ALONE, side.column)
            try:
                value = point.value(tree)
            except Unreadable:
                if not values:  # only the likeliest reading has to have a value
                    raise
            else:
                values[tree] = None if value is None else float(value)
    return values


def _spellings(text: str) -> list[str]:
    """The readings of a number with commas or spaces: 0,75 or 4,500 or 4 500."""
    if re.fullmatch(r"\s*-?[1-9]\d{0,2}([, ]\d{3})+\s*", text):
        return [
            re.sub("[, ]", "", text),
            *[text.replace(",", ".")] * (text.count(",") == 1),
        ]
    return [text.replace(",", ".") if re.fullmatch(r"\s*-?\d+,\d+\s*", text) else text]


def _typeset(text: str) -> str:
    return re.sub(r"(?<![A-Za-z])-(?=[\d(]|log)", "−", text)


def fraction(x: float) -> str:
    """A number as a simple fraction.

    >>> fraction(0.75), fraction(2.0)
    ('3/4', '2')
    """
    return str(Fraction(x).limit_denominator(10_000))


def term(x: float) -> str:
    """A number as text, in brackets if it is negative, to follow a sign."""
    return f"({x:g})" if x < 0 else f"{x:g}"


def joined(numbers: Sequence[object]) -> str:
    *others, last = (f"{x:g}" if isinstance(x, float) else str(x) for x in numbers)
    return f"{', '.join(others)} and {last}"
