"""Rows that are totals of other rows, and could pass for cases."""

from __future__ import annotations

import re
from math import isclose
from typing import Collection, Sequence

from ._cells import is_number, number
from ._missing_codes import as_missing
from ._questions import Answer, Question
from ._table import Column

_SUM = r"(grand |sub-?)?totals?|sum"
_MAY_BE_A_SUM = re.compile(
    rf"\(?({_SUM}|(all|both|total)([ _]\w+)?|overall|combined|any)[):]?", re.IGNORECASE
)
_SURELY_A_SUM = re.compile(rf"({_SUM}):?", re.IGNORECASE)
_SUMMARY = re.compile(rf"({_SUM}|mean|average):?", re.IGNORECASE)


def total_questions(
    columns: list[Column],
    amounts: list[Column],  # those that a row of totals would add up
    rows: Sequence[int],
    categories: Collection[str],
    used: Collection[str],
    may_have_foot: bool,
) -> list[Question]:
    """A question on a row of totals, unless the user says that its word is a level."""
    added = [column.name for column in amounts]
    marks: dict[str, set[str]] = {}
    for column in columns:
        # Numbered levels need `categorical` anyway, so only `order` vouches for a word.
        starts_as_number = is_number(column.cells[0])
        has_words = not (starts_as_number and is_number(column.cells[-1]))
        is_vouched = column.order or (
            column.name in categories and not starts_as_number
        )
        if has_words and not is_vouched:
            marks[column.name] = set(filter(_MAY_BE_A_SUM.fullmatch, set(column.cells)))
    first = columns[0]
    for cell in (first.cells[i] for i in rows[-5:] if may_have_foot):
        is_foot = _SUMMARY.fullmatch(cell) and first.cells.count(cell) == 1
        if is_foot and first.name in marks:
            return [_question(first, cell, "looks like a row of totals", used)]
    if not any(marks.values()):
        return []
    rows = list(dict.fromkeys(rows))
    worded = [c for c in columns if c.name in marks and c.name not in added]
    plain = [i for i in rows if all(c.cells[i] not in marks[c.name] for c in worded)]
    for column in worded:
        for word in sorted(marks[column.name]):
            suspects = [i for i in rows if column.cells[i] == word][:20]
            peers = {i: _peers(i, plain, columns, marks, added) for i in suspects}
            for summed in (peers, dict.fromkeys(suspects, plain)):
                are_sums = all(_adds_up(i, summed[i], amounts, word) for i in suspects)
                if are_sums and any(len(each) > 1 for each in summed.values()):
                    return [_question(column, word, "marks a total of others", used)]
    return []


def _question(
    column: Column, cell: str, problem: str, used: Collection[str]
) -> Question:
    name = column.name
    level = Answer({"categorical": [name]}, "if it is a real level")
    if is_number(column.cells[0]):
        levels = [*filter(None, dict.fromkeys(column.cells))][:100]
        level = level._replace(options={"order": {name: levels}})
    if name not in used:  # then a missing cell there would drop no row
        problem += f". Delete such lines, or use {level}."
        return Question(name, column.about(cell, problem), [])
    gaps = as_missing(name, [cell], "to leave such lines out")
    return Question(name, column.about(cell, f"{problem}."), [gaps, level])


def _peers(
    i: int,
    plain: list[int],
    columns: list[Column],
    marks: dict[str, set[str]],
    added: list[str],
) -> list[int]:
    """The rows among `plain` that row i would be a total of: those in its group."""
    for column in columns:
        cell = column.cells[i]
        if column.name not in added and cell not in marks.get(column.name, ()):
            plain = [k for k in plain if column.cells[k] == cell] or plain
    return plain


def _adds_up(i: int, peers: list[int], amounts: list[Column], word: str) -> bool:
    def agrees(column: Column) -> bool:
        own, *others = (number(column.cells[k], ".") or 0 for k in (i, *peers))
        # "Total" is still a total if some of its rows have since been deleted.
        exceeds = own > sum(others) > 0 and _SURELY_A_SUM.fullmatch(word)
        return bool(exceeds) or isclose(own, sum(others))

    return bool(amounts) and all(map(agrees, amounts))
