"""A derivation: the question, the meaning of its symbols, and one true route."""

from __future__ import annotations

from contextlib import suppress
from decimal import Decimal
from typing import Mapping, NamedTuple, Sequence

from ._arithmetic import Point
from ._clauses import Side
from ._comparison import Mismatch, alike, values_of
from ._display import letter
from ._feedback import Verdict, verdict_from
from ._line_verdict import mark_lines
from ._mistakes import HINTS, name_of_mistake
from ._parser import Tree, subtrees
from ._scope import Scope
from ._tokens import Unreadable
from ._working import CASES, Working

# Each column is a point. Both signs and both labels occur, and no value is special.
_SAMPLES = {
    "t": "0.73 -1.37 2.91 -0.41 13.7 -17.3",
    "y": "1 0 0 1 0 1",
    "s": "1 -1 -1 1 -1 1",
    "x x_j": "1.9 -0.6 0.35 -2.3 41 5.3",
    "x_k u v": "-0.8 2.7 1.3 -1.1 0.07 13",
    "w w_j": "0.45 1.6 -2.2 -0.9 0.33 -3.2",
    "g w_k": "-1.2 0.3 2.6 -0.55 7.9 0.08",
    "lam a": "0.37 2.9 1.45 0.11 83 0.004",
    "alpha b": "0.61 1.7 0.23 3.3 0.02 9.4",
    "h q r": "0.29 0.83 0.57 0.12 0.97 0.006",
}
_COLUMNS = {n: row.split() for names, row in _SAMPLES.items() for n in names.split()}
_NOT_WORKED_OUT = {"slope", "differential", "at", "σ", "σ'", "σ''", "log σ", "logit"}


class Derivation(NamedTuple):
    name: str
    chapter: int
    task: str
    symbols: str  # those that the learner is told of
    ends_in: str  # those that the last line may hold
    lines: Sequence[str]  # one true route
    hints: Sequence[str]
    mistakes: Mapping[str, Sequence[str]]  # for a name in HINTS, what it leads to
    called: str = "answer"  # the names for the answer, with commas between them
    given: Mapping[str, str] = {}  # a formula for each symbol that is no variable
    along: str = ""  # the variables that a prime may refer to, the likeliest first
    simplest: bool = False  # whether the last line must be as short as ours

    @property
    def kind(self) -> str:
        return "derivation"

    @property
    def answer(self) -> str:
        return self.lines[-1]

    @property
    def solution(self) -> str:
        return "\n= ".join(self.lines)

    @property
    def form(self) -> str:
        """The form that the answer must have, such as "in p and x alone"."""
        symbols = " and ".join(
            ", ".join(map(letter, self.ends_in.split())).rsplit(", ", 1)
        )
        return f"in {symbols} alone{', simplified' if self.simplest else ''}"

    @property
    def text(self) -> str:
        return f"{self.task} End {self.form}."

    @property
    def typing(self) -> str:
        """The symbols that the question has, and how each is typed."""
        names = [
            name if letter(name) == name else f"{name} for {letter(name)}"
            for name in self.symbols.split()
        ]
        return f"Symbols: {', '.join(names)}."

    def check(self, typed: str) -> Verdict:
        scope = self.scope()
        label = next((name for name in self.symbols.split() if name in CASES), "")
        working = Working(scope, self.points(scope), self.variables, label)
        lines = mark_lines(typed, working)
        # The answer may be given once for all, or once for each label that occurs.
        cases = {case for tree, case in working.answers if self._is_final(tree, scope)}
        needed = [f"y = {self.given['y']}"] if "y" in self.given else CASES.get(label)
        is_given = "" in cases or cases >= set(needed or [""])
        to_do = f"Now give the answer {self.form}{', outside any case' * bool(cases)}."
        false = [line.mismatch for line in lines.values() if line.mark == "false"]
        mistake = self._mistake(false[0], label) if false and false[0] else None
        hint = HINTS.get(mistake or "", "")
        return verdict_from(lines, "" if is_given else to_do, mistake, hint)

    @property
    def variables(self) -> list[str]:
        """The symbols that vary freely, with those that slopes are along first."""
        names = f"{self.along} {self.symbols}".split()
        return [name for name in names if name not in self.given]

    def scope(self) -> Scope:
        listed, called = self.symbols.split(), self.called.split(", ")
        return Scope(listed, self.given, self.along.split(), self.answer, called)

    def points(self, scope: Scope) -> list[Point]:
        points = []
        for k in range(len(_COLUMNS["t"])):
            values = {name: Decimal(_COLUMNS[name][k]) for name in self.variables}
            point = Point(values, scope.formulas, scope.budget, seed=k)
            if "t" not in self.symbols.split():
                # An unknown that is solved for, such as Newton's d, may also be varied.
                for name in self.given.keys() & self.symbols.split():
                    values[name] = point.value(("symbol", name)) or Decimal(0)
            points.append(point.where(values))
        return points

    def typeset_solution(self) -> str:
        """The solution as it is printed, where `solution` is as it is typed."""
        return "\n".join(self.check(self.solution).shown)

    def _mistake(self, mismatch: Mismatch, label: str) -> str | None:
        """The name of the mistake behind a false statement, if it is a usual one."""
        ours = self.scope()
        with suppress(Unreadable):  # the line is false, even if this is too costly
            is_answer = alike(mismatch.wanted, values_of(ours.answer, mismatch.points))
            listed = [
                (name, ours.read(Side(form, 1))[0])
                for name, forms in self.mistakes.items()
                for form in forms
            ]
            return name_of_mistake(mismatch, listed if is_answer else [], label)
        return None

    def _is_final(self, tree: Tree, scope: Scope) -> bool:
        """Whether a true expression has the form that was asked for."""
        tree, allowed = _with_p(tree), ["e", *self.ends_in.split()]
        for kind, first, *_ in subtrees(tree):
            if (first if kind == "call" else kind) in _NOT_WORKED_OUT:
                return False
            if kind in ("symbol", "unknown") and first not in allowed:
                return False
        return not self.simplest or _size(tree) <= _size(scope.answer) + 1


def _size(tree: Tree) -> int:
    leaves = [part for part in subtrees(tree) if part[0] in ("number", "symbol")]
    return len(leaves) - leaves.count(("symbol", "e"))


def _with_p(tree: Tree) -> Tree:
    """The tree with p in the place of σ(t), which is only a longer name for it."""
    if tree == ("call", "σ", ("symbol", "t")):
        return ("symbol", "p")
    return tuple(_with_p(part) if isinstance(part, tuple) else part for part in tree)
