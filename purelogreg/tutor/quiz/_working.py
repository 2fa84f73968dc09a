"""Judge a learner's statements one by one, and keep what each establishes.

A statement is false only if all of it was read, and nothing that was not read can have
changed its meaning. Any other that fails is unchecked.
"""

from __future__ import annotations

import re
from decimal import Decimal
from typing import Sequence

from ._ambiguity import uncertain_meaning
from ._arithmetic import Point
from ._clauses import CONDITIONS, Clause
from ._comparison import Mismatch, compare, reading_with, values_of
from ._feedback import LineVerdict, counter_example
from ._parser import Tree
from ._scope import Scope
from ._tokens import Unreadable, plain_name

CASES = {"y": ["y = 0", "y = 1"], "s": ["s = -1", "s = 1"]}
_VALUE_GIVEN = re.compile(r"(\w+?)(?:_i|ᵢ)?=\+?(-?[0-9]+(?:\.[0-9]+)?)")
_MENTIONS_A_LABEL = re.compile(r"\b[ys01]\b")


class Working:
    def __init__(
        self, scope: Scope, points: list[Point], variables: Sequence[str], label: str
    ) -> None:
        self.scope, self._variables, self._label = scope, variables, label
        self.unchecked = 0  # the first line whose meaning we do not know
        self.unread = ""  # the words so far that were not read
        # A leading = continues `above`, or in a new case the `head` of its chain.
        self.head = self.above = [scope.answer]
        # Each side that equals the answer, and the case in which its statement holds.
        self.answers: list[tuple[Tree, str]] = []
        self._points = {"": points}  # for each case; "" is no case
        self._opened: list[str] = []
        self._equations: list[list[Tree]] = []
        self._in_a_case: set[str] = set()  # symbols that another case may define again

    def case_in(self, clause: Clause) -> str:
        """The case that a statement opens, such as "y = 1" or "t = 0", or else ""."""
        text = "".join("=".join(side.text for side in clause.sides).split())
        found = None if clause.continues else _VALUE_GIVEN.fullmatch(text)
        case = f"{found[1]} = {found[2]}" if found else ""
        is_label = case in CASES.get(self._label, [])
        if found and found[1] in self._variables:
            return case if is_label or clause.is_supposed else ""
        if found and re.search(f"(?i){CONDITIONS}", clause.joint) and not is_label:
            raise Unreadable(f"{case} cannot be supposed here.", clause.sides[0].column)
        return case if is_label and clause.is_supposed else ""

    def judge(
        self, clause: Clause, case: str, doubt: str, is_start: bool
    ) -> LineVerdict:
        """The mark of a statement that `case` governs.

        `doubt` says why it may not mean what is read, if there is a reason. `is_start`
        is whether the next line continues it, as a side calculation.
        """
        if self.case_in(clause):
            self._opened.insert(0, case)
            tree = ("statement", *(self.scope.read(side)[0] for side in clause.sides))
            return LineVerdict("definition", tree, f"opens the case {case}")
        sides, name = self._read(clause, case)
        is_definition = bool(name) and len(sides) == 2
        is_lone = len(sides) == 1 and not clause.continues
        unsaid = self.above if clause.continues else [self.scope.answer] * is_lone
        compared = [unsaid, *sides] if unsaid else sides
        chosen, mismatch = compare(compared, self._points_in(case))
        only = self._case_of(compared) if mismatch and not case else ""
        if mismatch and not case and self._opened:  # show it in the case that it is in
            points = self._points_in(only or self._opened[0])
            chosen, mismatch = compare(compared, points)
        own = chosen[-len(sides) :]
        tree = ("statement", ("symbol", name) if name else own[0], *own[1:])
        if not clause.is_aside:
            self.head = self.head if clause.continues else sides[0]
            self.above = self.head if case else own[-1:]
        if mismatch and is_lone and is_start:
            self.above = sides[0]
            return LineVerdict("unchecked", tree, why="It only starts the next line.")
        if mismatch and not is_definition:
            if only and _MENTIONS_A_LABEL.search(self.unread):
                doubt = f'It needs "if {only}", outside any remark.'
            return self._failure(clause, chosen, mismatch, doubt)._replace(tree=tree)
        self._equations.append(own)
        truth = values_of(self.scope.answer, self._points[""])
        for side in own:
            if reading_with(truth, [side], self._points[""]):
                self.answers.append((side, case or only))
        if clause.continues and not unsaid:
            why = "It carries on from a line that is not known to be true."
            return LineVerdict("unchecked", tree, why=why)
        if only and not is_definition:
            return LineVerdict("case", tree, f"only when {only}")
        if name:
            rest = "" if is_definition else ", whose formulas agree"
            return LineVerdict("definition", tree, f"defines {name}{rest}")
        is_ambiguous = any(len(readings) > 1 for readings in sides[1:] or sides)
        return LineVerdict("true", tree, why="It has two readings." * is_ambiguous)

    def _points_in(self, case: str) -> list[Point]:
        if case not in self._points:
            name, value = case.split(" = ")
            held = {name: Decimal(value)}
            self._points[case] = [point.where(held) for point in self._points[""]]
        return self._points[case]

    def _case_of(self, sides: list[list[Tree]]) -> str:
        """A label, or a case that is open, in which the sides are equal, or else ""."""
        labels = CASES[self._label] if self._label in self._variables else []
        cases = dict.fromkeys([*self._opened, *labels])
        return next((c for c in cases if not compare(sides, self._points_in(c))[1]), "")

    def _read(self, clause: Clause, case: str) -> tuple[list[list[Tree]], str]:
        """Each side's readings, and the name that the statement defines, if it does."""
        scope, (first, *others) = self.scope, clause.sides
        rest = [scope.read_or_answer(side, is_first=False) for side in others]
        may_define = others and not (clause.continues or scope.names_answer(first.text))
        old = scope.own_symbol(first) if may_define else None
        if old and ("let" in clause.joint.lower() or old in self._in_a_case):
            del scope.own[old.partition("#")[0]]
        name = scope.new_name(first) if may_define else None
        if not name:
            return [scope.read_or_answer(first, is_first=True), *rest], ""
        # Of several readings, take one that equals the next side, or else the answer.
        wanted = rest[1] if rest[1:] else [scope.answer]
        (_, tree), mismatch = compare([wanted, rest[0]], self._points_in(case))
        key = scope.define(*name, tree)
        if (mismatch and rest[0][1:]) or old in self._in_a_case:
            scope.ambiguous.add(key)
        if self._opened or case:
            self._in_a_case.add(key)
        return [[("symbol", key)], [tree], *rest[1:]], plain_name(first.text)

    def _failure(
        self, clause: Clause, chosen: list[Tree], mismatch: Mismatch, doubt: str
    ) -> LineVerdict:
        """The mark of a statement whose sides differ, with the point that shows it."""
        own = uncertain_meaning(self.scope, clause, chosen, mismatch, self._equations)
        doubt = own or doubt
        behind = self.scope.symbols_behind(chosen[0], mismatch.tree)
        symbols = [s for s in [*self._variables, "p"] if ("symbol", s) in behind]
        is_unsaid = len(chosen) > len(clause.sides) and mismatch.place == 1
        left = "the line above" if clause.continues else "what was asked for"
        why = counter_example(mismatch, symbols, left if is_unsaid else "")
        must_change = bool(self.unchecked and not doubt)
        if must_change:
            doubt = f"Line {self.unchecked} may have changed its meaning."
        mismatch = mismatch._replace(route=[tree for tree, _ in self.answers])
        mark, why = ("unchecked", f"{why} {doubt}") if doubt else ("false", why)
        return LineVerdict(mark, (), "", why, True, must_change, mismatch)
