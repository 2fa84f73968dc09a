"""Compare the sides of a statement by their values at several points."""

from __future__ import annotations

from decimal import Decimal
from typing import List, NamedTuple, Optional, Sequence

from ._arithmetic import Point, TooMuchWork, are_equal
from ._parser import Tree
from ._tokens import Unreadable

Values = List[Optional[Decimal]]  # one for each point


class Mismatch(NamedTuple):
    """The first side of a statement whose values are not those of its left side."""

    place: int
    tree: Tree
    found: Values
    wanted: Values
    points: list[Point]
    route: Sequence[Tree] = ()  # the true sides above it that equal the answer


def alike(a: Values, b: Values) -> bool:
    return all(map(are_equal, a, b))


def values_of(tree: Tree, points: list[Point]) -> Values:
    return [point.value(tree) for point in points]


def reading_with(wanted: Values, trees: list[Tree], points: list[Point]) -> Tree | None:
    """The first of the trees that takes the wanted values at the points, or None."""
    for tree in trees:
        try:
            if all(are_equal(p.value(tree), x) for p, x in zip(points, wanted)):
                return tree
        except TooMuchWork:
            raise
        except Unreadable:
            continue
    return None


def compare(
    sides: list[list[Tree]], points: list[Point]
) -> tuple[list[Tree], Mismatch | None]:
    """Choose a reading of each side of an equation, so that all are equal.

    Returns the readings, and where they first differ if no choice will do.
    """
    attempts = []
    for left in sides[0]:
        wanted = values_of(left, points)
        found = [left, *(reading_with(wanted, trees, points) for trees in sides[1:])]
        chosen = [tree or trees[0] for tree, trees in zip(found, sides)]
        if None not in found:
            return chosen, None
        attempts.append((found.index(None), chosen, wanted))
    place, chosen, wanted = max(attempts, key=lambda attempt: attempt[0])
    tree = chosen[place]
    return chosen, Mismatch(place, tree, values_of(tree, points), wanted, points)
