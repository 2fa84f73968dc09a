"""Read each statement's sides, and take in the symbols that a learner defines."""

from __future__ import annotations

from ._arithmetic import Point
from ._clauses import Clause, Side
from ._comparison import reading_with, values_of_each
from ._parser import Tree
from ._scope import Scope
from ._tokens import Unreadable, pattern_of, plain_name


class StatementReader:
    def __init__(
        self, clauses: list[Clause], scope: Scope, answer: Tree, called: str
    ) -> None:
        self._clauses, self._scope, self._answer = clauses, scope, answer
        self._called = [*called.split(", "), "answer", "final answer", "result"]
        self._in_a_case: set[str] = set()  # symbols that another case may redefine
        # For a symbol's key, the line that defines it.
        self.used_early: dict[str, int] = {}
        self.ambiguous: dict[str, int] = {}

    def names_answer(self, text: str) -> bool:
        return any(
            pattern_of(name).fullmatch(plain_name(text)) for name in self._called
        )

    def read(
        self, clause: Clause, points: list[Point], is_case: bool
    ) -> tuple[list[list[Tree]], bool]:
        """Each side's readings, and whether the first is a name that it defines."""
        first, *others = clause.sides
        rest = [self._readings(side, clause) for side in others]
        if not others or clause.continues or self.names_answer(first.text):
            return [self._readings(first, clause), *rest], False
        own = self._scope.own_symbol(first)
        if own and self.used_early.get(own) == clause.line:
            return [[("symbol", own)], *rest], True
        if own and (clause.joint == "let" or is_case or own in self._in_a_case):
            self._scope.forget(own)
        name = self._scope.new_name(first)
        if not name:
            return [self._readings(first, clause), *rest], False
        key = self._define(name, rest, clause.line, points)
        if is_case:
            self._in_a_case.add(key)
        return [[("symbol", key)], *rest], True

    def _define(
        self,
        name: tuple[str, str],
        sides: list[list[Tree]],
        line: int,
        points: list[Point],
    ) -> str:
        """Define a learner's symbol as the first side's formula, and return its key.

        If that formula can be read in several ways, prefer the reading that equals
        the next side of the line, or else the question's answer.
        """
        readings, *later = sides
        if len(readings) > 1 and points:
            for wanted in values_of_each(later[0] if later else [self._answer], points):
                if tree := reading_with(wanted, readings, points):
                    return self._scope.define(*name, tree)
        key = self._scope.define(*name, readings[0])
        if len(readings) > 1:
            self.ambiguous[key] = line
        return key

    def _readings(self, side: Side, clause: Clause) -> list[Tree]:
        """Parse one side of an equation into each expression that it may mean.

        A side may name the answer, as the first w of w = w − … does.
        """
        try:
            for token in self._scope.tokens(side):
                is_unknown = token.kind == "unknown" and not self.names_answer(
                    side.text
                )
                if is_unknown and self._define_early(token.value, clause):
                    return self._readings(side, clause)
            trees = self._scope.read(side)
        except Unreadable as error:
            if not self.names_answer(side.text):
                if error.word and self._define_early(error.word, clause):
                    return self._readings(side, clause)
                raise
            trees = []
        trees_known = [tree for tree in trees if not self._scope.unknowns(tree)]
        is_old_value = trees_known and side != clause.sides[0]
        if is_old_value or not self.names_answer(side.text):
            return trees
        key = plain_name(side.text) + "#answer"
        self._scope.formulas[key] = self._answer
        return [("symbol", key), *trees_known]

    def _define_early(self, word: str, clause: Clause) -> bool:
        """Take a word's definition from further on, as in "1/u, where u = …"."""
        if self.names_answer(word):  # as w_new does, inside a longer expression
            return bool(self._scope.define(word, "", self._answer))
        for later in self._clauses[self._clauses.index(clause) + 1 :]:
            self._scope.budget.spend(10)
            first, *others = later.sides
            text = plain_name(first.text).partition("(")[0]
            if word not in (text, "d" + text) or later.continues or not others:
                continue
            name = self._scope.new_name(first)
            if name and not self.names_answer(first.text):
                try:
                    readings = self._readings(others[0], later)
                except Unreadable as error:
                    error.line = error.line or later.line
                    raise
                key = self._define(name, [readings], later.line, points=[])
                self.used_early[key] = later.line
                return True
        return False
