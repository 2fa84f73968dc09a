"""The symbols that an answer may use: the question's, and those that it defines."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from typing import Mapping, Sequence

from ._arithmetic import Budget
from ._clauses import Side
from ._parser import Tree, readings, subtrees
from ._tokens import IDENTIFIER, LETTER, Token, Unreadable, plain_name, tokens_of

_SPELLINGS = {
    "lam": ["lambda", "λ"],
    "alpha": ["α", "learning rate"],
    "L": ["loss"],
    "x": ["x_j"],
    "w": ["w_j", "w_jk"],
    "h": ["h_k"],
    "v": ["v_k"],
    "z": ["z_k"],
}
# A name is words, such as "old odds". It may end as w*, f(t) or P(yes) does.
_WORDS = rf"{IDENTIFIER}(?:(?: |(?<=[a-z]{{3}})-(?=[a-z]{{3}}))\w+)*"
_NAME = re.compile(
    rf"(?P<name>{_WORDS}(?P<prime>'*)\*?)"
    r"(?: ?\((?P<inside>[\w ,|]*(?:= ?[-+]?\d[\w ,|]*)?)\))?"
)
_MOST_DEFINITIONS = 30


class Scope:
    """A learner's symbol has a key such as u#3, so that it can never replace ours."""

    def __init__(
        self, listed: Sequence[str], given: Mapping[str, str], variables: Sequence[str]
    ) -> None:
        self.budget, self.variables = Budget(), variables
        self.formulas: dict[str, Tree] = {"e": ("call", "exp", ("number", "1"))}
        self._parameters = dict.fromkeys(given, "")
        self._own: dict[str, str] = {}
        words = [name for name in given if len(name) > 1]
        self._reserved = {name: name for name in [*listed, *words]}
        for name in listed:
            self._reserved.update(dict.fromkeys(_SPELLINGS.get(name, []), name))
        # These have their usual meaning until the learner gives them another.
        self._usual = {name.swapcase(): name for name in [*given, *listed]}
        self._usual.update({name: name for name in [*given, "e"]})
        self._usual.update({"J": "L"} if "L" in given else {})
        for name, formula in given.items():
            self.formulas[name] = self.read(Side(formula, 1))[0]

    def tokens(self, side: Side) -> list[Token]:
        names = {**self._own, **self._reserved, **self._usual}
        names.update({**self._reserved, **self._own})
        self.budget.spend(100 + len(side.text.strip()) * (len(names) + 20) // 2)
        return tokens_of(side.text, names, side.column)

    def read(self, side: Side) -> list[Tree]:
        """Each reading of the side, the likeliest first."""
        tokens, trees = self.tokens(side), []
        for tree in readings(tokens, self._parameters, self.variables):
            self.budget.spend(2 * len(tokens))
            trees.append(tree)
        return list(dict.fromkeys(trees))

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

    def unknowns(self, *trees: Tree) -> set[str]:
        """The letters of no known meaning on which the trees depend."""
        return {name for kind, name in self.symbols_behind(*trees) if kind == "unknown"}

    def own_symbol(self, side: Side) -> str | None:
        """The key of the learner's symbol, if the side is just that."""
        found = _NAME.fullmatch(plain_name(side.text))
        if found and self._own.get(found["name"]) in self._parameters:
            key = self._own[found["name"]]
            return key if found["inside"] in (None, self._parameters[key]) else None
        return None

    def new_name(self, side: Side) -> tuple[str, str] | None:
        """The name and any parameter, if a left side is a name with no meaning yet."""
        text = plain_name(side.text)
        found = _NAME.fullmatch(text)
        if not found or (found["prime"] and self.variables):
            return None
        name, inside = found["name"], found["inside"]
        words = name.split()
        is_product = all(len(word) < 3 or word in self._reserved for word in words)
        # In "we see p", the p is a symbol. In "new p", it is part of a name.
        ends_in_symbol = len(words[-1]) == 1 and words[-1] in self._reserved
        if len(words) > 1 and (is_product or ends_in_symbol and len(words) > 2):
            return None
        if len(words) == 2 and ends_in_symbol and words[0] not in ("new", "old"):
            return None
        if self._has_meaning(side) or (inside is not None and name in dir(math)):
            return None
        if inside is None or re.fullmatch(rf"{LETTER}(, ?{LETTER})+", inside):
            return name, ""
        if re.fullmatch(rf"{LETTER}(_\w)?", inside):
            return name, inside
        return None if name in self._own else (text.replace(" ", ""), "")

    def _has_meaning(self, side: Side) -> bool:
        """Whether a side parses as a formula in the question's or learner's symbols."""
        if re.fullmatch(r"\s*(\w)\1\s*", side.text):  # nobody writes L² as LL
            return side.text.strip() in self._own
        with suppress(Unreadable):
            tokens = tokens_of(side.text, {**self._own, **self._reserved}, 1)
            kinds = [token.kind for token in tokens]
            is_known = "unknown" not in kinds or kinds[:2] == ["function", "("]
            if is_known and kinds != ["d", "symbol", "end"]:  # code calls a slope dw
                return bool(self.read(side))
        return False

    def define(self, name: str, parameter: str, tree: Tree) -> str:
        """Give the name that formula, and return the new symbol's key."""
        if len(self._own) == _MOST_DEFINITIONS:
            raise Unreadable(f"An answer may define {_MOST_DEFINITIONS} symbols.")
        key = f"{name}#{len(self.formulas)}"
        variable = self.read(Side(parameter, 1))[0][1] if parameter else ""
        self._own[name], self.formulas[key] = key, tree
        self._parameters[key] = variable
        return key

    def forget(self, key: str) -> None:
        """Free a learner's name, so that it can be defined again."""
        del self._own[key.partition("#")[0]]
