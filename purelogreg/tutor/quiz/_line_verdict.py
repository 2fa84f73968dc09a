"""The verdict on typed lines of algebra: each is true, false or unreadable.

A statement is called false only if all of it was understood. If it might have meant
something else, it is unreadable, and the message says how to settle that.
"""

from __future__ import annotations

import re
from decimal import Decimal
from typing import TYPE_CHECKING

from ._arithmetic import are_equal
from ._clauses import Clause, Side, clauses_of
from ._comparison import (
    Mismatch,
    alike,
    compare,
    reading_with,
    values_of,
    values_of_each,
)
from ._definitions import StatementReader
from ._feedback import Verdict, unreadable
from ._mistakes import HINTS, name_of_mistake
from ._parser import Tree
from ._tokens import Unreadable, plain_name, unknown_word

if TYPE_CHECKING:
    from ._derivation import Derivation

_LABELS = {"y": (0, 1), "s": (-1, 1)}
_FROM_THE_SCORE = [("symbol", name) for name in "tpzh"]
_CORRECT = "Correct."
_AMBIGUOUS = " A line could be read in two ways: see how it was taken."
_UNSURE = {
    "heading": 'The words "{}" may change what it means. Put a # before them, and '
    "write an equation.",
    "supposed": "It does not hold in general. To name something, choose a letter that "
    "the question does not use.",
    "listed": "Give each expression a line of its own, or write an equation.",
    "redefined": "That is not what {0} stands for above. If you mean a new {0}, write: "
    "let {0} = …",
    "resumed": "It equals what was asked for, but not the line above. Leave out the =.",
    "partial": "For some values, only one of its sides can be worked out.",
    "ambiguous": "It rests on line {}, which has two readings. Add brackets there.",
}


def verdict_on(question: Derivation, typed: str) -> Verdict:
    try:
        clauses = clauses_of(typed)
    except Unreadable as error:
        return unreadable(error, 1, {})
    if not clauses:
        return Verdict("unreadable", "Type one expression to a line.", 1, column=1)
    return _Working(question, clauses).verdict()


class _Working:
    """A learner's lines, and what those that have been judged so far establish."""

    def __init__(self, question: Derivation, clauses: list[Clause]) -> None:
        self.question, self.clauses = question, clauses
        self.scope = question.scope()
        self.answer = self.scope.read(Side(question.answer, 1))[0]
        self.reader = StatementReader(clauses, self.scope, self.answer, question.called)
        self.all_points = self.points = question.points(self.scope)
        self.case: dict[str, Decimal] = {}  # such as y = 1, while that is supposed
        self.case_lasts = False  # a case on a line of its own heads the lines below
        self.previous: Tree | None = None  # the side that a leading = continues
        self.route: list[Tree] = []  # the sides so far that equal the answer
        self.shown: dict[int, Tree] = {}
        self.is_ambiguous = False

    def verdict(self) -> Verdict:
        advice = f"Now give the answer {self.question.form}."
        for number in dict.fromkeys(clause.line for clause in self.clauses):
            try:
                outcome = self._judge_line(
                    [c for c in self.clauses if c.line == number]
                )
            except Unreadable as error:
                return unreadable(error, number, self.shown)
            if isinstance(outcome, Verdict):
                return outcome
            advice = outcome or advice
        note = _AMBIGUOUS * self.is_ambiguous
        headings = [clause.heading for clause in self.clauses if clause.heading]
        if not all(map(self.reader.names_answer, headings)):
            note += " Your formulas were checked, but not your words."
        if advice == _CORRECT:
            return Verdict("correct", advice + note, trees=self.shown)
        return Verdict("unfinished", f"True so far. {advice}{note}", trees=self.shown)

    def _judge_line(self, line: list[Clause]) -> Verdict | str:
        """The verdict on a false line, or what is left to do after a true one."""
        cases = [self._case_in(clause) for clause in line]
        if not (self.case_lasts or line[0].continues):
            self.case = {}
        if any(cases):
            self.case_lasts = all(cases)
        advice = ""
        for k, clause in enumerate(line):
            # A case comes first in "if y = 1, p", and last in "p if y = 1".
            nearby = cases[k : k + 1] if cases[0] else cases[k : k + 2]
            self.case = next(filter(None, nearby), self.case)
            if cases[k]:
                self._show(clause, [self.scope.read(s)[0] for s in clause.sides], "if")
                continue
            outcome = self._check(clause, is_alone=cases.count({}) == 1)
            if isinstance(outcome, Verdict):
                return outcome
            advice = advice if advice == _CORRECT else outcome
        return advice

    def _case_in(self, clause: Clause) -> dict[str, Decimal]:
        """The value that a statement supposes, such as y = 1 or "at t = 0"."""
        texts = "=".join(plain_name(side.text) for side in clause.sides)
        found = re.fullmatch(r"(\w)(?:_i)?=([-+]?\d+)", texts.replace("−", "-"))
        if not found or found[1] not in self.question.variables or clause.continues:
            return {}
        is_label = int(found[2]) in _LABELS.get(found[1], ())
        return {found[1]: Decimal(found[2])} if is_label or clause.joint else {}

    def _check(self, clause: Clause, is_alone: bool) -> Verdict | str:
        points = self.all_points
        self.points = [p.where(self.case) for p in points] if self.case else points
        sides, is_definition = self.reader.read(clause, self.points, bool(self.case))
        if clause.continues and self.previous:
            wanted = [values_of(self.previous, self.points)]
        elif clause.continues or (len(sides) == 1 and not self._starts_aside(clause)):
            wanted = [values_of(self.answer, self.points)]
        else:
            wanted = values_of_each(sides[0], self.points)
        chosen, mismatch = compare(sides, wanted, self.points)
        if mismatch and self._absorb_intercept(sides):
            return self._check(clause, is_alone)
        truth = values_of(self.answer, points)
        for tree in chosen[: mismatch.place] if mismatch else chosen:
            if reading_with(truth, [tree], points):
                self.route.append(tree)
        if mismatch:
            self._refuse_unknown_letters(clause, chosen)
            if why := self._why_unsure(clause, is_alone, chosen, mismatch):
                raise Unreadable(why, clause.sides[mismatch.place].column)
        self._show(clause, chosen, "let" if is_definition else "")
        if mismatch:
            return self._false(clause, chosen, mismatch)
        self.is_ambiguous |= any(len(readings) > 1 for readings in sides[1:] or sides)
        self.previous = chosen[-1]
        return self._advice(clause, chosen)

    def _starts_aside(self, clause: Clause) -> bool:
        """Whether a lone expression opens a side calculation, and not the answer."""
        later = [c.continues for c in self.clauses[self.clauses.index(clause) + 1 :]]
        return later[:1] == [True] and not all(later)

    def _absorb_intercept(self, sides: list[list[Tree]]) -> bool:
        """Accept t = wx + b by taking b as 0. Returns whether that makes it true."""
        letters = self.scope.unknowns(*(readings[0] for readings in sides))
        is_score = "t" in self.question.given and sides[0][0] in _FROM_THE_SCORE
        if len(sides) != 2 or not (letters and is_score):
            return False
        points = [p.where(dict.fromkeys(letters, Decimal(0))) for p in self.all_points]
        if not reading_with(values_of(sides[0][0], points), sides[1], points):
            return False
        self.all_points = points
        for letter in letters:
            self.scope.define(letter, "", ("number", "0"))
        return True

    def _refuse_unknown_letters(self, clause: Clause, chosen: list[Tree]) -> None:
        """Raise Unreadable if a statement that fails uses an undefined letter."""
        before = [self.previous] if clause.continues and self.previous else []
        letters = self.scope.unknowns(*before, *chosen)
        for side in clause.sides if letters else []:
            is_name = self.reader.names_answer(side.text)
            for token in [] if is_name else self.scope.tokens(side):
                if token.kind == "unknown":
                    is_word = token.text.isalpha() and token.text[0] != "d"
                    word = token.text if is_word else token.value
                    raise unknown_word(word, token.column)
        if letters:
            raise unknown_word(min(letters), clause.sides[0].column)

    def _why_unsure(
        self, clause: Clause, is_alone: bool, chosen: list[Tree], mismatch: Mismatch
    ) -> str:
        """A message if a failed statement may have meant something true, or else ""."""
        found = values_of(mismatch.readings[0], self.points)
        if clause.heading and not self.reader.names_answer(clause.heading):
            return _UNSURE["heading"].format(clause.heading[:30])
        own = self.scope.own_symbol(clause.sides[0])
        if mismatch.place == 1 and clause.joint:
            return _UNSURE["supposed"]
        # A word may be used loosely, and each use of the chain rule may have its u.
        reusable = "[a-z]|.{3,}" if self.question.along else ".{3,}"
        name = (own or "").partition("#")[0]
        if mismatch.place == 1 and re.fullmatch(reusable, name):
            return _UNSURE["redefined"].format(name)
        if len(clause.sides) == 1 and not (is_alone or clause.continues):
            return _UNSURE["listed"]
        truth = values_of(self.answer, self.points)
        if clause.continues and mismatch.place == 0 and alike(found, truth):
            return _UNSURE["resumed"]
        before = [self.previous] if clause.continues and self.previous else []
        for _, key in self.scope.symbols_behind(*before, *chosen):
            if key in self.reader.ambiguous:
                return _UNSURE["ambiguous"].format(self.reader.ambiguous[key])
        both = [pair for pair in zip(found, mismatch.wanted) if None not in pair]
        if both and all(are_equal(a, b) for a, b in both):
            return _UNSURE["partial"]
        return ""

    def _false(self, clause: Clause, chosen: list[Tree], mismatch: Mismatch) -> Verdict:
        used = [key for _, key in self.scope.symbols_behind(*chosen)]
        later = max((self.reader.used_early.get(key, 0) for key in used), default=0)
        if later > clause.line:
            message = f"Lines {clause.line} and {later} cannot both be true."
            return Verdict("wrong", message, later, trees=self.shown)
        is_about_answer = alike(mismatch.wanted, values_of(self.answer, self.points))
        listed = self.question.known_mistakes() if is_about_answer else []
        label = next((s for s in self.question.ends_in.split() if s in _LABELS), "")
        text = clause.sides[mismatch.place].text
        try:
            mistake = name_of_mistake(
                text, mismatch, self.points, listed, self.route, label
            )
        except Unreadable:  # the line is false, even if the search is too costly
            mistake = None
        if mismatch.place == 1 and (own := self.scope.own_symbol(clause.sides[0])):
            advice = f"That is not what {own.partition('#')[0]} stands for above."
        elif mismatch.place:
            advice = "Its sides are not equal."
        elif (clause.continues and self.previous) or self.route:
            advice = "Compare it with the line before."
        else:
            advice = "By itself, an expression must equal what was asked for."
        message = f"Line {clause.line} is false. {HINTS.get(mistake or '', advice)}"
        message += _AMBIGUOUS * (len(mismatch.readings) > 1)
        return Verdict("wrong", message, clause.line, mistake, trees=self.shown)

    def _advice(self, clause: Clause, chosen: list[Tree]) -> str:
        """What is left to do after a true statement. A single case changes nothing."""
        answers = [tree for tree in chosen if tree in self.route]
        if not answers:
            go_on = f"Now go on to what was asked for, {self.question.form}."
            return "" if self.case else go_on
        if not any(self.question.is_final(tree, self.answer) for tree in answers):
            return f"Now give the answer {self.question.form}."
        # A letter is only a name, but words may say that it is something else.
        key = chosen[0][1] if chosen[0][0] == "symbol" else ""
        name = re.fullmatch(r"([^_]*[a-z]{3}.*)#\d+", key)
        is_headed = len(chosen) == 1 and clause.heading_line == clause.line
        words = name[1] if name else clause.heading * is_headed
        if words and not self.reader.names_answer(words):
            return f'If "{words}" is what was asked for, write its formula by itself.'
        return _CORRECT

    def _show(self, clause: Clause, sides: list[Tree], word: str) -> None:
        words = f"{clause.heading}: {word}".strip() if clause.heading else word
        statement = ("statement", words, *sides)
        self.shown[clause.line] = (*self.shown.get(clause.line, ("line",)), statement)
