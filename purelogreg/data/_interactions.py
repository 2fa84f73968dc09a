"""Pairs of features whose columns are multiplied, to give each group its own slope."""

from __future__ import annotations

from typing import Iterable, NamedTuple

from ..categories import interaction
from ..linalg import Matrix
from ..text import DataError, listed, quoted
from ._cells import key
from ._variables import Variable


class Crossing(NamedTuple):
    a: Variable
    b: Variable

    @property
    def name(self) -> str:
        return f"{self.a.name}:{self.b.name}"

    def factors(self) -> list[tuple[int, int]]:
        """The two columns of X behind each product, in the order of step 18."""
        return [(j, k) for j in self.a.columns for k in self.b.columns]


def plan_crossings(asked: list[str], variables: list[Variable]) -> list[Crossing]:
    crossings: list[Crossing] = []
    for text in asked:
        a, b = crossing = _parts_of(text, variables)
        if a is b:
            raise DataError(
                f"{quoted(text)} crosses column {quoted(a.name)} with itself. Name two "
                "different features, or for a square use `degree=2`."
            )
        if crossing in crossings or (b, a) in crossings:
            raise DataError(f"`interact=` asks for {quoted(text)} twice. Give it once.")
        crossings.append(crossing)
    return crossings


def _parts_of(text: str, variables: list[Variable]) -> Crossing:
    known = {key(variable.name): variable for variable in variables}
    # A name may itself hold a colon, so try each one.
    for at in (at for at, letter in enumerate(text) if letter == ":"):
        a, b = known.get(key(text[:at])), known.get(key(text[at + 1 :]))
        if a and b:
            return Crossing(a, b)
    parts = text.split(":")
    unknown = [part for part in parts if key(part) not in known]
    fault = f"{quoted(unknown[0])} is not a feature" if len(parts) == 2 else ""
    raise DataError(
        f"`interact=` takes two features joined by a colon, but in {quoted(text)} "
        f"{fault or 'there are not two'}. The features are "
        f"{listed((variable.name for variable in variables), most=30)}."
    )


def with_products(X: Matrix, crossings: Iterable[Crossing]) -> Matrix:
    for a, b in crossings:
        left, right = ([[x_i[j] for j in v.columns] for x_i in X] for v in (a, b))
        X = [x_i + products for x_i, products in zip(X, interaction(left, right))]
    return X


def refuse_empty_cells(X: Matrix, crossing: Crossing) -> None:
    """Each pair of levels gets a weight of its own, so it needs a row of its own."""
    a, b = crossing
    a_levels, b_levels = _groups(X, a), _groups(X, b)
    seen = {(a.level_in(x_i), b.level_in(x_i)) for x_i in X}
    for j, a_level in enumerate(a_levels):
        for k, b_level in enumerate(b_levels):
            if (j, k) not in seen:
                raise DataError(
                    f"no case has both {quoted(f'{a.name}={a_level}')} and "
                    f"{quoted(f'{b.name}={b_level}')}, so {quoted(crossing.name)} has "
                    "an empty cell, whose weight cannot be found. Merge some levels, "
                    "or leave that pair out of `interact=`."
                )


def _groups(X: Matrix, variable: Variable) -> list[str]:
    if variable.levels:
        return variable.levels
    return ["0", "1"] if {x_i[variable.columns[0]] for x_i in X} == {0, 1} else []
