"""The symbols that an answer may use: the question's, and those that it defines."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from typing import Mapping, Sequence

from ._arithmetic import Budget
from ._clauses import Side
from ._parser import Tree, readings, subtrees
from ._tokens import (
    IDENTIFIER,
    LETTER,
    Token,
    Unreadable,
    pattern_of,
    plain_name,
    tokens_of,
)

_SPELLINGS = {"lam": ["lambda", "λ"], "alpha": ["α", "learning rate"], "L": ["loss"]}
_SPELLINGS.update(x=["x_j", "x_ij", "X[i][j]"], w=["w_j", "w_jk"], x_j=["x_ij"])
_SPELLINGS.update(x_k=["x_ik"], h=["h_k"], v=["v_k"], z=["z_k"])
# A name is one word. It may end as w*, f(t) or P(yes) does.
_NAME = re.compile(
    rf"(?P<name>{IDENTIFIER}(?P<prime>'*)\*?)"
    r"(?: ?\((?P<inside>[\w ,|]*(?:= ?[-+]?\d[\w ,|]*)?)\))?"
)
_MOST_DEFINITIONS = 30


class Scope:
    """A learner's symbol has a key such as u#3, so that it can never replace ours."""

    def __init__(
        self,
        listed: Sequence[str] = (),
        given: Mapping[str, str] = {},
        variables: Sequence[str] = (),  # those that a prime may refer to
        answer: str = "0",
        called: Sequence[str] = (),
    ) -> None:
        self.budget, self.variables = Budget(), variables
        self.formulas: dict[str, Tree] = {"e": ("call", "exp", ("number", "1"))}
        self.own: dict[str, str] = {}  # the key for each of the learner's names
        self.ambiguous: set[str] = set()  # the keys that may not mean what we think
        self._parameters = dict.fromkeys(given, "")
        self._called = [*called, "answer", "final answer", "result"]
        self._reserved = {name: name for name in [*listed, *given]}
        for name in listed:
            self._reserved.update(dict.fromkeys(_SPELLINGS.get(name, []), name))
        # These have their usual meaning until the learner gives them another.
        self._usual = {"e": "e"}
        if "L" in given and "lam" not in listed:  # with a penalty, J may be the total
            self._usual["J"] = "L"
        for name, formula in given.items():
            self.formulas[name] = self.read(Side(formula, 1))[0]
        self.answer = self.read(Side(answer, 1))[0]

    def names_answer(self, text: str) -> bool:
        plain = plain_name(text)
        return any(pattern_of(name).fullmatch(plain) for name in self._called)

    def is_formula(self, text: str) -> bool:
        with suppress(Unreadable):
            return bool(self.tokens(Side(text, 1)))
        return False

    def tokens(self, side: Side) -> list[Token]:
        names = {**self._usual, **self._reserved, **self.own}
        self.budget.spend(100 + len(side.text.strip()) * (len(names) + 20) // 2)
        return tokens_of(side.text, names, side.column)

    def read(self, side: Side) -> list[Tree]:
        """Each reading of the side, the likeliest first."""
        tokens, trees = self.tokens(side), []
        for tree in readings(tokens, self._parameters, self.variables):
            self.budget.spend(2 * len(tokens))
            trees.append(tree)
        return list(dict.fromkeys(trees))

    def read_or_answer(self, side: Side, is_first: bool) -> list[Tree]:
        """As `read`, but a side may name the answer, as the left of w = w − g does."""
        if not self.names_answer(side.text):
            return self.read(side)
        known = []
        with suppress(Unreadable):
            known = [
                t
                for t in self.read(side)
                if "unknown" not in dict(self.symbols_behind(t))
            ]
        key = plain_name(side.text) + "#answer"
        self.formulas[key] = self.answer
        return known if known and not is_first else [("symbol", key), *known]

    def symbols_behind(self, *trees: Tree) -> set[Tree]:
        """The symbols and unknown letters in the trees, and in their formulas."""
        found: set[Tree] = set()
        waiting = list(trees)
        while waiting:
            for part in subtrees(waiting.pop()):
                self.budget.spend(1)
                if part[0] in ("symbol", "unknown") and part not in found:
                    found.add(part)
                    if part[1] in self.formulas:
                        waiting.append(self.formulas[part[1]])
        return found

    def own_symbol(self, side: Side) -> str | None:
        """The key of the learner's symbol, if the side is just that."""
        found = _NAME.fullmatch(plain_name(side.text))
        if found and (key := self.own.get(found["name"])):
            return key if found["inside"] in (None, self._parameters[key]) else None
        return None

    def new_name(self, side: Side) -> tuple[str, str] | None:
        """The name and any parameter, if a left side is a name with no meaning yet."""
        text = plain_name(side.text)
        found = _NAME.fullmatch(text)
        if not found or (found["prime"] and self.variables) or self._has_meaning(side):
            return None
        name, inside = found["name"], found["inside"]
        if name in dir(math) and name != "e":
            return None
        if inside is None or re.fullmatch(rf"{LETTER}(, ?{LETTER})+", inside):
            return name, ""
        if re.fullmatch(rf"{LETTER}(_\w)?", inside):
            return name, inside
        return None if name in self.own else (text.replace(" ", ""), "")

    def _has_meaning(self, side: Side) -> bool:
        """Whether a name parses as a formula in symbols that have been stated."""
        text = side.text.strip()
        if re.fullmatch(r"(\w)\1?", text):  # nobody writes L² as LL
            return text in {*self._reserved, *self.own, "σ"}
        with suppress(Unreadable):
            kinds = [token.kind for token in self.tokens(side)]
            if "unknown" not in kinds or kinds[:2] == ["function", "("]:
                return kinds[0] == "d" or bool(self.read(side))
        return False

    def define(self, name: str, parameter: str, tree: Tree) -> str:
        """Give the name that formula, and return the new symbol's key."""
        if len(self.own) == _MOST_DEFINITIONS:
            raise Unreadable(f"An answer may define {_MOST_DEFINITIONS} symbols.")
        key = f"{name}#{len(self.formulas)}"
        variable = self.read(Side(parameter, 1))[0][1] if parameter else ""
        self.own[name], self.formulas[key], self._parameters[key] = key, tree, variable
        return key
