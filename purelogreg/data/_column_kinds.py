"""Whether a column holds numbers or categories, and the question if that is unclear."""

from __future__ import annotations

import re
from collections import Counter

from ..text import quoted
from ._cells import is_number, key
from ._levels import levels_of
from ._missing_codes import as_missing
from ._numbers import not_a_number, words_in
from ._questions import Answer, Question, dropping
from ._table import Column

MAX_LEVELS = 100
_FEW_LEVELS = 10  # beyond these, leaving a doubtful column out is the safer answer
_FEW_WORDS = 3  # so few different words are levels, whatever they look like
_RARE = 1 / 20  # the share of the rows that a first answer may drop
_DATE = r"\d+([-/.])\w+\1\d+|\d:\d\d|^(19|20)\d\d-\d\d$|\d.*\b(19|20)\d\d$"
_AMOUNT = r"[^\w(\[]*\d[\d.,\s]*(\D*|[^\W\d].*)"  # captures the unit; a range has none


def holds_numbers(column: Column) -> bool:
    # One number is enough, so that a typo cannot turn numbers into categories.
    return not column.order and any(map(is_number, column.cells))


def word_questions(column: Column) -> list[Question]:
    """A question, if a column of numbers has cells that are not numbers."""
    if not (words := words_in(column)):
        return []
    problem = column.about(words[0], not_a_number(words[0], column))
    which = "it marks a missing cell" if len(words) == 1 else "those are missing cells"
    gaps = as_missing(column.name, words, f"if {which}")
    return [Question(column.name, problem, [gaps])]


def kind_questions(
    column: Column, categorical: bool, copies: list[int] | None = None
) -> list[Question]:
    """A question, if the column is not plainly numbers or plainly categories."""
    is_numeric = not categorical and holds_numbers(column)
    mixed = word_questions(column) if is_numeric else []
    if is_numeric and not mixed:
        return []
    name, counts = column.name, Counter(column.cells)
    for cell, count in zip(column.cells, copies or []):
        counts[cell] += count - 1
    as_levels = Answer({"categorical": [name]}, "if it really holds categories")
    answers = [as_levels] * (len(counts) <= MAX_LEVELS)
    are_few = len(counts) <= _FEW_LEVELS and not _are_mostly_single(counts)
    answers.insert(int(are_few), dropping(name))
    if mixed:
        words = words_in(column)
        are_rare = sum(map(counts.__getitem__, words)) <= max(
            1, _RARE * len(column.cells)
        )
        gaps = mixed[0].answers * (len(words) <= _FEW_WORDS)
        return [
            mixed[0]._replace(answers=gaps + answers if are_rare else answers + gaps)
        ]
    if categorical or column.order:
        return []
    if trouble := _why_not_categories(counts):
        return [Question(name, column.about(column.cells[0], f"{trouble}."), answers)]
    levels = levels_of(column)
    for a, b in zip(levels, levels[1:]):
        if key(a) == key(b):
            problem = (
                f"differs from {quoted(a)} only in its capitals. If they are one "
                "level, spell them alike."
            )
            answer = as_levels._replace(when="if they are different, as genotypes are")
            return [Question(name, column.about(b, problem), [answer])]
    return []


def _why_not_categories(counts: Counter[str]) -> str | None:
    if len(counts) > _FEW_WORDS:
        if 2 * sum(bool(re.search(_DATE, cell)) for cell in counts) > len(counts):
            return "looks like a date or a time, and needs turning into a plain number"
        amounts = [re.fullmatch(_AMOUNT, cell) for cell in counts]
        units = [amount[1].lower() for amount in amounts if amount]
        if units and 2 * max(Counter(units).values()) > len(counts):
            return "is a number with a unit or a symbol, and needs writing without it"
    if _are_mostly_single(counts):
        return "looks like a name or an ID, since most rows have a value of their own"
    return None


def _are_mostly_single(counts: Counter[str]) -> bool:
    return 2 * list(counts.values()).count(1) > sum(counts.values())
