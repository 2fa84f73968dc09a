"""The column that says who a row is about. It is no feature, but it may repeat."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice
from typing import Collection, Sequence

from ..text import listed, quoted
from ._cells import is_missing, plain_numbers
from ._questions import Answer, Question, ask, dropping
from ._table import Column, Table

_PEOPLE = "patient|subject|participant|respondent|person|student|customer"
_CASE_ID = re.compile(
    r"id|uuid|row ?names?|u?subjid|patient|subject|participant|respondent"
    rf"|({_PEOPLE}|user|passenger|case) ?id|({_PEOPLE}|case|row|record|serial) "
    "(number|no|nr|code)"
)
_ANY_ID = re.compile(r".* (id|uuid)|id .*")
# These name an ID only if the cells count the rows: "index" may be a price.
_ROW_NUMBER = re.compile(r"index|obs|row|case|n[or]|s[lr]? ?no|unnamed 0|\d?")
_MANY = 20  # different values, which are too many for an ordinary category or scale


def id_columns(table: Table, given: str | None, taken: Collection[str]) -> list[Column]:
    """The ID columns, with the one that identifies a case first.

    `taken` has the columns to which the user gave another role.
    """
    if given == "":
        return []
    named = named_ids(table, taken)
    if given is not None:
        chosen = table.column(str(given))
        return [chosen, *(column for column in named if column is not chosen)]
    repeating = [column for column in named if repeats(ids_in(column))]
    if len(repeating) > 1:
        names = [c.name for c in sorted(repeating, key=lambda c: len(set(c.cells)))]
        problem = f"the columns {listed(names)} are named as IDs, and each repeats."
        ask([Question("", problem, [_as_id(name) for name in names])])
    return repeating + [column for column in named if column not in repeating]


def named_ids(table: Table, taken: Collection[str]) -> list[Column]:
    named = [c for c in table.columns.values() if c.name not in taken and is_id(c)]
    first, *others = table.columns.values()
    if first.name == "X" and "X" not in taken and len(others) > 1:
        named += filter(_counts_rows, [first])  # R's name for its row numbers
    return named


def is_id(column: Column) -> bool:
    """Whether its name says that it is an ID, and its values agree."""
    name = _words(column)
    if _ROW_NUMBER.fullmatch(name):
        return _counts_rows(column)
    if not (_CASE_ID.fullmatch(name) or _ANY_ID.fullmatch(name)):
        return False
    ids = [each for each in ids_in(column) if each]
    count = len(set(ids))
    # A few patients with a few visits each are IDs. A few regions or topics may not be.
    is_topic = name == "subject" and not re.search(r"\d", "".join(ids))
    are_visits = _CASE_ID.fullmatch(name) and 2 < count and len(ids) <= count**2
    return count == len(ids) or count >= _MANY or bool(are_visits and not is_topic)


def id_questions(features: list[Column], has_id: bool) -> list[Question]:
    """A question for each feature that may be an ID."""
    questions = []
    for column in features:
        name, words = column.name, _words(column)
        has_id_name = _CASE_ID.fullmatch(words) or _ANY_ID.fullmatch(words)
        if has_id_name and len(set(ids_in(column)) - {None}) > 2:
            problem = "is in a column that is named as an ID, but has few values."
            answers = [Answer({"categorical": [name]}, "if they are categories")]
            answers += leaving_out(column, has_id)
        elif _numbers_rows_or_groups(column):
            problem = (
                "is in a column that seems only to number the rows or their groups."
            )
            answers = leaving_out(column, has_id, is_likely_id=True)
            answers.append(Answer({"features": [name]}, "to fit it"))
        else:
            continue
        cell = next(filter(None, column.cells))
        questions.append(Question(name, column.about(cell, problem), answers))
    return questions


def leaving_out(
    column: Column, has_id: bool, is_likely_id: bool = False
) -> list[Answer]:
    """The ways to leave a column out. If it repeats, it may be what joins the rows."""
    sizes = set(Counter(filter(None, column.cells)).values())
    if has_id or sizes == {1}:
        return [dropping(column.name)]
    answers = [_as_id(column.name), dropping(column.name)]
    return answers if is_likely_id or len(sizes) == 1 else answers[::-1]


def _as_id(name: str) -> Answer:
    return Answer({"id": name}, "if it says who a row is about")


def _numbers_rows_or_groups(column: Column) -> bool:
    """Whether it runs 1, 2, 3… or 1, 1, 2, 2…, or is such a run shuffled."""
    start = [*islice(filter(None, column.cells), _MANY)]
    if not all(x.is_integer() for x in plain_numbers(start) or [0.5]):
        return False
    values = column.values or plain_numbers([*filter(None, column.cells)]) or [0]
    counts, first = Counter(values), min(values)
    is_run = _MANY <= len(counts) == max(values) - first + 1
    if not is_run or first not in (0, 1, 101, 1001, 10001):
        return False
    in_order = all(b - a in (0, 1) or b == first for a, b in zip(values, values[1:]))
    return in_order or len(set(counts.values())) == 1


def ids_in(column: Column) -> list[str | None]:
    return [None if is_missing(cell) else cell for cell in column.cells]


def repeats(ids: Sequence[str | None]) -> bool:
    known = [each for each in ids if each is not None]
    return len(set(known)) < len(known)


def repeat_note(name: str, drop: list[str]) -> str:
    """The note on an ID that repeats. `drop` keeps every ID out of the features."""
    return (
        f"some rows share their {quoted(name)}, so they are not independent: they "
        "stay in one fold, and there are no standard errors. If they are unrelated "
        f"cases, use {Answer({'id': '', 'drop': drop}, 'to say so')}"
    )


def _words(column: Column) -> str:
    """The column's name in plain words: "PassengerId" is "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def _counts_rows(column: Column) -> bool:
    start = int(column.cells[0] == "1")
    return all(cell == str(i) for i, cell in enumerate(column.cells, start))
