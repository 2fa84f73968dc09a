"""The distinct values of a column of categories or labels."""

from __future__ import annotations

import re
from collections import Counter
from typing import Callable, Collection, Tuple

from ..text import DataError, listed, quoted
from ._cells import key, marks_that_fit, number
from ._table import Column

_Meaning = Tuple[bool, float, str]  # is it a word; its value; its spelling

# Two opposite answers, each with the ways that people type it.
_SYNONYMS = [
    (["yes", "true", "y", "t"], ["no", "false", "n", "f"]),
    (["male", "man", "m"], ["female", "woman", "f"]),
    (["positive", "pos", "+"], ["negative", "neg", "-"]),
]
_NUMBER_IN_TEXT = re.compile(
    r"((?:(?:^|(?<=[(\[<>=])|(?<=, ))-)?(?:\d{1,3}(?:,\d{3})+(?![\d\]])|\d+)(?:\.\d+)?)"
)
_GENOTYPE = re.compile(r"(([a-z])/?\2)+")


def _meaning(cell: str) -> _Meaning:
    """A key that is the same for "Yes" and "yes", and for "1", "+1" and "1.0".

    But "1.1" and "1.10", or "7" and "007", may be codes for different things.
    """
    mark = marks_that_fit(cell)[:1]
    value = number(cell, mark or ".")
    if value is None:
        return True, 0.0, key(cell)
    whole = value.is_integer() and abs(value) < 1e15 and not re.match(r"0\d", cell)
    plain = f"{value + 0.0:.15g}" if whole or "e-" in cell else cell.replace(mark, ".")
    return False, value, plain


def levels_of(column: Column) -> list[str]:
    """The column's distinct levels, one spelling each, in declared or sorted order."""
    spellings: dict[_Meaning, list[str]] = {}
    for cell, _ in Counter(filter(None, column.cells)).most_common():
        spellings.setdefault(_meaning(cell), []).append(cell)
    synonyms = _synonyms([word for _, _, word in spellings])
    declared = [each for each in map(_meaning, column.order) if each in spellings]
    levels = []
    for meaning in dict.fromkeys([*declared, *_in_natural_order(list(spellings))]):
        (is_word, _, plain), cells = meaning, spellings[meaning]
        if len(cells) > 1 and _GENOTYPE.fullmatch(plain):
            levels += sorted(cells)
        elif synonyms.get(plain, plain) == plain:
            levels.append(" ".join(cells[0].split()) if is_word else plain)
    return levels


def _in_natural_order(meanings: list[_Meaning]) -> list[_Meaning]:
    """Sort levels as text, but by the value of any numbers: site 2, then site 10."""
    parts = {meaning: _NUMBER_IN_TEXT.split(meaning[2]) for meaning in meanings}
    # If one level starts with its number, words before another's only describe it.
    are_bands = any(p[1:] and not re.search(r"\w", p[0]) for p in parts.values())

    def place(meaning: _Meaning) -> tuple[object, ...]:
        before, *rest = parts[meaning]
        numbers = [float(text.replace(",", "")) for text in rest[::2]]
        numbers = numbers if meaning[0] else [meaning[1]]
        side = 1 if set(before) & {*">≥"} else -bool(before.strip("([$€£"))
        words = "" if are_bands and numbers else before
        return words, numbers[:1], side, numbers, meaning

    return sorted(meanings, key=place)


def _synonyms(words: Collection[str]) -> dict[str, str]:
    """Map each short answer, such as "y", to the fuller word among these, "yes"."""
    found = {}
    for sides in _SYNONYMS:
        present = [[word for word in side if word in words] for side in sides]
        is_clear = all(present) or len(words) <= len(present[0] + present[1])
        for side, own in zip(sides, present):
            if is_clear and own and len(own[0]) > 1:
                found.update(dict.fromkeys(side, own[0]))
    return found


def matcher(levels: list[str]) -> Callable[[str], str | None]:
    """A function from a cell, however it is spelt, to its level or None."""
    exact = set(levels)
    by_meaning: dict[tuple[object, ...], str | None] = {}
    for level in levels:  # a meaning that two levels share identifies neither
        for part in (_meaning(level), _meaning(level)[:2]):
            by_meaning[part] = None if part in by_meaning else level
    synonyms = _synonyms([key(level) for level in levels])

    def match(cell: str) -> str | None:
        is_word, value, plain = _meaning(cell)
        if cell in exact:
            return cell
        found = by_meaning.get((is_word, value, synonyms.get(plain, plain)))
        if found or is_word or abs(value) >= 1e15:
            return found
        return by_meaning.get((is_word, value))  # spreadsheets drop the 0 of 02

    return match


def read_levels(column: Column, levels: list[str], notes: list[str]) -> list[str]:
    """The level of each cell. Adds a note that says which spellings were merged."""
    match, found = matcher(levels), {}
    spellings: dict[str, list[str]] = {}
    for cell in dict.fromkeys(column.cells):
        level = match(cell)
        if level is None:
            raise column.fault(cell, unknown_level(levels))
        found[cell] = level
        spellings.setdefault(level, []).append(cell)
    for level, cells in spellings.items():
        if len(cells) > 1 or _meaning(cells[0]) != _meaning(level):
            others = listed(cell for cell in cells if cell != level)
            notes.append(f"read {others} as {quoted(level)} in {quoted(column.name)}")
    return [found[cell] for cell in column.cells]


def plan_merges(column: Column, groups: list[list[str]]) -> dict[str, str]:
    """For each of the column's levels, the level that it counts as."""
    name, levels = quoted(column.name), levels_of(column)
    match, merged = matcher(levels), dict(zip(levels, levels))
    for group in groups:
        for level in (level for level in group if match(level.strip()) is None):
            raise DataError(
                f"`merge=` names {quoted(level)}, which is not a level of {name}. It "
                f"has {listed(levels, most=30)}."
            )
        members = list(dict.fromkeys(str(match(level.strip())) for level in group))
        if len(members) < 2:
            raise DataError(f"`merge=` needs two levels of {name} or more in a group.")
        first = merged[members[0]]
        for level in (x for x in members if merged[x] not in (x, first)):
            raise DataError(f"`merge=` puts {quoted(level)} of {name} in two groups.")
        merged = {x: first if to in members else to for x, to in merged.items()}
    if groups and len(set(merged.values())) == 1:
        raise DataError(f"`merge=` leaves {name} with only one level. Merge fewer.")
    return merged


def unknown_level(levels: list[str]) -> str:
    return (
        f"is not in the training data, which have {listed(levels)}. Correct it, or "
        "leave the cell empty."
    )
