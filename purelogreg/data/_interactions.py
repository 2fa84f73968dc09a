"""Products of columns: the interactions that are asked for, and how any is built."""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from ..linalg import Matrix
from ..text import DataError, listed, quoted
from ._cells import match_name
from ._features import Feature


class Term(NamedTuple):
    """A column that gets a weight: the product of these entries of a row."""

    name: str
    factors: tuple[int, ...]


def multiplied(X: Matrix, terms: list[Term]) -> Matrix:
    """Replace each row by its terms, each the product of some of its entries."""
    factors = [term.factors for term in terms]
    if not X or factors == [(j,) for j in range(len(X[0]))]:
        return X
    return [[prod([x_i[j] for j in js]) for js in factors] for x_i in X]


class Interaction(NamedTuple):
    a: Feature
    b: Feature

    @property
    def is_square(self) -> bool:
        return self.a == self.b

    @property
    def name(self) -> str:
        return f"{self.a.name}^2" if self.is_square else f"{self.a.name}:{self.b.name}"

    def terms(self) -> list[Term]:
        """The product terms: each column of feature a times each column of b."""
        return [
            Term(self.name if self.is_square else f"{a_name}:{b_name}", (j, k))
            for j, a_name in zip(self.a.places, self.a.coded_names())
            for k, b_name in zip(self.b.places, self.b.coded_names())
        ]


def terms_of(features: list[Feature], interactions: list[Interaction]) -> list[Term]:
    """The terms of a model: the features' own columns, and then the interactions'."""
    names = [name for feature in features for name in feature.coded_names()]
    own = [Term(name, (j,)) for j, name in enumerate(names)]
    return own + [term for pair in interactions for term in pair.terms()]


def plan_interactions(asked: list[str], features: list[Feature]) -> list[Interaction]:
    found: list[Interaction] = []
    for text in asked:
        a, b = pair = _parts_of(text, features)
        if a is b and (a.levels or a.is_zero_or_one):
            raise DataError(
                f"{quoted(text)} asks for the square of {quoted(a.name)}, which holds "
                "levels and not amounts. Leave it out of `interact=`."
            )
        if pair in found or (b, a) in found:
            raise DataError(f"`interact=` asks for {quoted(text)} twice. Give it once.")
        found.append(pair)
    return found


def _parts_of(text: str, features: list[Feature]) -> Interaction:
    known = {name: f for f in features for name in (f.name, f.column)}
    # A name may itself hold a colon, so try each one.
    for at in (at for at, letter in enumerate(text) if letter == ":"):
        a, b = match_name(text[:at], known), match_name(text[at + 1 :], known)
        if a and b:
            return Interaction(known[a], known[b])
    parts = text.split(":")
    unknown = [part for part in parts if not match_name(part, known)]
    fault = f"{quoted(unknown[0])} is not a feature" if len(parts) == 2 else ""
    raise DataError(
        f"`interact=` takes two features joined by a colon, but in {quoted(text)} "
        f"{fault or 'there are not two'}. The features are "
        f"{listed((feature.name for feature in features), most=30)}."
    )


def refuse_empty_cells(X: Matrix, pair: Interaction) -> None:
    """Stop if some pair of levels has no row, since its weight cannot be found."""
    a, b = pair
    a_levels, b_levels = _groups(a), _groups(b)
    seen = {(a.level_in(x_i), b.level_in(x_i)) for x_i in X}
    for j, a_level in enumerate(a_levels):
        for k, b_level in enumerate(b_levels):
            if (j, k) not in seen:
                raise DataError(
                    f"no case has both {quoted(f'{a.name}={a_level}')} and "
                    f"{quoted(f'{b.name}={b_level}')}, so {quoted(pair.name)} has "
                    "an empty cell, whose weight cannot be found. Join some levels "
                    "with `merge=`, or leave that pair out of `interact=`."
                )


def _groups(feature: Feature) -> list[str]:
    return feature.levels or (["0", "1"] if feature.is_zero_or_one else [])
