"""The order of a category's levels, and which of them is the reference."""

from __future__ import annotations

from typing import Sequence

from ..text import DataError, cure, listed, quoted
from ._features import Feature
from ._table import Column


def in_given_order(feature: Feature, order: list[str]) -> list[str]:
    name, levels = feature.name, feature.levels or []
    found = list(map(feature.matcher(), order))
    found = list(dict.fromkeys(found)) if feature.merged else found
    if sorted(map(str, found)) != sorted(levels) or None in found:
        raise DataError(
            f"`order=` must list each level of {quoted(name)} once. It has "
            f"{listed(order, most=30)}, and the levels are {listed(levels, most=30)}."
        )
    return list(map(str, found))


def given_reference(feature: Feature, wanted: str) -> str:
    name, levels = feature.column, feature.levels
    if levels is None:
        raise DataError(
            f"column {quoted(name)} holds numbers, so it has no reference level. Add "
            f"{cure('categorical', [name])} if they are codes for categories."
        )
    level = feature.matcher()(wanted.strip())
    if level is None:
        raise DataError(
            f"no case has the level {quoted(wanted)} in column {quoted(name)}, which "
            f"has {listed(levels, most=30)}. Give one to `reference=`."
        )
    return level


def default_reference(
    feature: Feature, column: Column, y: Sequence[int | None], notes: list[str]
) -> str:
    """The first level with both labels. Against one without, no ratio is finite."""
    match, levels = feature.matcher(), feature.levels or []
    seen = {(match(cell), y_i) for cell, y_i in set(zip(column.cells, y))}
    level = next((x for x in levels if {(x, 0), (x, 1)} <= seen), levels[0])
    if level != levels[0]:
        notes.append(
            f"made {quoted(level)} the reference of {quoted(column.name)}, since every "
            f"case of {quoted(levels[0])} has the same outcome"
        )
    return level
