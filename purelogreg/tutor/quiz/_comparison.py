"""Compare the sides of a statement by their values at several points."""

from __future__ import annotations

from decimal import Decimal
from typing import List, NamedTuple, Optional

from ._arithmetic import Point, TooMuchWork, are_equal
from ._parser import Tree
from ._tokens import Unreadable

Values = List[Optional[Decimal]]  # one for each point


class Mismatch(NamedTuple):
    """The first side of a statement that lacks the values that it should have."""

    place: int
    readings: list[Tree]
    wanted: Values


def alike(a: Values, b: Values) -> bool:
    return all(map(are_equal, a, b))


def values_of(tree: Tree, points: list[Point]) -> Values:
    return [point.value(tree) for point in points]


def values_of_each(readings: list[Tree], points: list[Point]) -> list[Values]:
    """The values of the likeliest reading, and of each other that has any."""
    found = []
    for tree in readings:
        try:
            found.append(values_of(tree, points))
        except Unreadable as error:
            if not found or isinstance(error, TooMuchWork):
                raise
    return found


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
    sides: list[list[Tree]], choices: list[Values], points: list[Point]
) -> tuple[list[Tree], Mismatch | None]:
    """Choose a reading of each side of an equation, so that all are equal.

    They must all take the values of one of `choices`. Returns the readings, and
    where they first differ if no choice will do.
    """
    attempts = []
    for wanted in choices:
        found = [reading_with(wanted, readings, points) for readings in sides]
        chosen = [tree or readings[0] for tree, readings in zip(found, sides)]
        if None not in found:
            return chosen, None
        place = found.index(None)
        attempts.append((chosen, Mismatch(place, sides[place], wanted)))
    return max(attempts, key=lambda attempt: attempt[1].place)
