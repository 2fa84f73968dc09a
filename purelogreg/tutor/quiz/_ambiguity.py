"""Why a statement that fails as it was read may still be true as it was meant."""

from __future__ import annotations

import re

from ._arithmetic import are_equal
from ._clauses import Clause
from ._comparison import Mismatch, alike, values_of
from ._parser import Tree, subtrees
from ._scope import Scope
from ._tokens import unknown_word

# Notation that has a second usual meaning, and how to leave it with one.
_NOTATION = {
    r"[\w)}\]] +x +-?[\w(\\∂]|\)x\(?[d∂]": "Here x is the feature. Write * for times.",
    r"[wx](\^[({]*t|['′’] ?[wx])": "Leave out a transpose, or the number of a step.",
    r"\b[A-Za-z]\((-?\d+|t ?[-+] ?\d)\)|(^| )\(\d+\)( |$)": "A number in brackets "
    "is read as a factor.",
    r"=([^=]*[\w)}]\s{4,}|\s*-?[01] +)[\w(\\∂][^=]*=|\d, \d+$": "Split it into lines.",
    r"= *-?\d*\.\d\d+$": "A rounded number cannot be checked.",
}


def second_meaning(lines: list[str], reason: str, clause: Clause, count: int) -> str:
    """Advice if the first line, of `count` statements, may be meant otherwise."""
    if len(clause.sides) == 1 and not clause.continues and count > 1:
        return "Give each expression a line of its own, or write an equation."
    if reason and not re.match(r"(?i)\(by |.* rule\)", reason):
        return "The words in brackets may change its meaning."
    if any(re.match(r"\s*([+*/·×]|- )", line) for line in lines[:2]):
        return "Keep a formula on one line, and use no bullets."
    return next((why for it, why in _NOTATION.items() if re.search(it, lines[0])), "")


def uncertain_meaning(
    scope: Scope,
    clause: Clause,
    sides: list[Tree],
    mismatch: Mismatch,
    equations: list[list[Tree]],  # the true statements above
) -> str:
    """Advice if a statement's symbols or values leave its failure in doubt, or else "".

    An unknown letter makes it unreadable.
    """
    typed = [side for side in clause.sides if not scope.names_answer(side.text)]
    tokens = [token for side in typed for token in scope.tokens(side)]
    for kind, name in sorted(scope.symbols_behind(*sides), reverse=True):
        if kind == "unknown":
            columns = (token.column for token in tokens if token.value == name)
            raise unknown_word(name, next(columns, 1))
        if name in scope.ambiguous:
            return f"{name.partition('#')[0]} has more than one meaning above."
    if len({any(p[0] == "differential" for p in subtrees(s)) for s in sides}) == 2:
        return "Only one side has a differential. Write a slope as in du/dt."
    slopes = [part for part in subtrees(("line", *sides)) if part[0] == "slope"]
    if any(_may_be_partial(along, top, equations) for _, along, top in slopes):
        return "The derivative does not say what is held fixed."
    both = [pair for pair in zip(mismatch.found, mismatch.wanted) if None not in pair]
    if both and all(are_equal(*pair) for pair in both):
        return "For some values, only one of its sides can be worked out."
    if mismatch.place > 1:
        return ""
    if clause.is_supposed or (clause.sides[1:] and scope.own_symbol(clause.sides[0])):
        return 'To name something, use a new letter, or "let" and one of your own.'
    is_answer = alike(mismatch.found, values_of(scope.answer, mismatch.points))
    return "If it starts afresh, leave out the =." * (clause.continues and is_answer)


def _may_be_partial(along: Tree, top: Tree, equations: list[list[Tree]]) -> bool:
    """Whether a learner's symbol may be meant to stay still, as v in ∂(u + v)/∂u."""
    forms = [top, *(form for sides in equations if top in sides for form in sides)]
    held = [
        {part for part in subtrees(form) if part[0] == "symbol"} - {along}
        for form in forms
        if along in subtrees(form)
    ]
    is_mixed = any("#" in name for symbols in held for _, name in symbols)
    return is_mixed or ("#" in str(along) and set() not in held)
