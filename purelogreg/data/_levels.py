"""The distinct values of a column of categories or labels."""

from __future__ import annotations

import re
from collections import Counter
from typing import Dict, Tuple

from ..text import listed, quoted
from ._cells import key, marks_that_fit, number
from ._table import Column

Level = Tuple[bool, float, str]  # is it a word; its value; its spelling
Levels = Dict[Level, str]  # in order, each with its name


def level_of(cell: str) -> Level:
    """The same for "Yes" and "yes", and for "1", "+1" and "1.0".

    But "1.1" and "1.10", or "7" and "007", may be codes for different things.
    """
    mark = marks_that_fit(cell)[:1]
    value = number(cell, mark or ".")
    if value is None:
        return True, 0.0, key(cell)
    whole = value.is_integer() and abs(value) < 1e15 and not re.match(r"0\d", cell)
    plain = f"{value + 0.0:.15g}" if whole or "e-" in cell else cell.replace(mark, ".")
    return False, value, plain


def name_levels(column: Column, notes: list[str]) -> Levels:
    spellings: dict[Level, list[str]] = {}
    for cell, _ in Counter(column.cells).most_common():
        spellings.setdefault(level_of(cell), []).append(cell)
    names = {}
    declared = [level for level in map(level_of, column.order) if level in spellings]
    for level in dict.fromkeys([*declared, *sorted(spellings)]):
        usual, *others = spellings[level]
        is_word, _, plain = level
        names[level] = " ".join(usual.split()) if is_word else plain
        if others:
            notes.append(_merged(others, usual, column))
    return names


def find_level(cell: str, known: Levels) -> Level | None:
    """Its own level, or else the only one of its value: spreadsheets drop zeros."""
    level = is_word, value, _ = level_of(cell)
    if level in known:
        return level
    alike = [other for other in known if other[:2] == level[:2]]
    return alike[0] if len(alike) == 1 and not is_word and abs(value) < 1e15 else None


def read_levels(column: Column, known: Levels, notes: list[str]) -> list[Level]:
    found = {}
    for cell in dict.fromkeys(column.cells):
        level = find_level(cell, known)
        if level is None:
            raise column.fault(
                cell,
                f"is not in the training data, which have {listed(known.values())}. "
                "Correct it, or leave the cell empty.",
            )
        if level != level_of(cell):
            notes.append(_merged([cell], known[level], column))
        found[cell] = level
    return [found[cell] for cell in column.cells]


def _merged(cells: list[str], name: str, column: Column) -> str:
    return f"read {listed(cells)} as {quoted(name)} in {quoted(column.name)}"
