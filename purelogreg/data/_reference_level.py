"""The order of a category's levels, and which of them is the reference."""

from __future__ import annotations

from typing import Sequence

from ..text import DataError, cure, listed, quoted
from ._levels import matcher
from ._table import Column


def in_given_order(name: str, levels: list[str], order: list[str]) -> list[str]:
    found = list(map(matcher(levels), order))
    if sorted(map(str, found)) != sorted(levels) or None in found:
        raise DataError(
            f"`order=` must list each level of {quoted(name)} once. It has "
            f"{listed(order, most=30)}, and the levels are {listed(levels, most=30)}."
        )
    return list(map(str, found))


def given_reference(name: str, levels: list[str] | None, wanted: str) -> str:
    if levels is None:
        raise DataError(
            f"column {quoted(name)} holds numbers, so it has no reference level. Add "
            f"{cure('categorical', [name])} if they are codes for categories."
        )
    level = matcher(levels)(wanted)
    if level is None:
        raise DataError(
            f"no case has the level {quoted(wanted)} in column {quoted(name)}, which "
            f"has {listed(levels, most=30)}. Give one to `reference=`."
        )
    return level


def default_reference(
    column: Column, levels: list[str], y: Sequence[int | None], notes: list[str]
) -> str:
    """The first level with both labels. Against one without, no ratio is finite."""
    match = matcher(levels)
    seen = {(match(cell), y_i) for cell, y_i in set(zip(column.cells, y))}
    level = next((x for x in levels if {(x, 0), (x, 1)} <= seen), levels[0])
    if level != levels[0]:
        notes.append(
            f"made {quoted(level)} the reference of {quoted(column.name)}, since every "
            f"case of {quoted(levels[0])} has the same outcome"
        )
    return level
