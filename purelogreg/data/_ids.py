"""The column that says who a row is about. It is no feature, but it may repeat."""

from __future__ import annotations

import re
from collections import Counter
from typing import Collection, Sequence

from ..text import DataError, cure, listed, quoted
from ._cells import is_missing, plain_numbers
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
    named = [c for c in table.columns.values() if c.name not in taken and is_id(c)]
    first, *others = table.columns.values()
    if first.name == "X" and "X" not in taken and len(others) > 1:
        named += filter(_counts_rows, [first])  # R's name for its row numbers
    if given is not None:
        chosen = table.column(str(given))
        return [chosen, *(column for column in named if column is not chosen)]
    repeating = [column for column in named if repeats(ids_in(column))]
    if len(repeating) > 1:
        options = " or ".join(cure("id", column.name) for column in repeating)
        raise DataError(
            f"the columns {listed(c.name for c in repeating)} are named as IDs, and "
            f"each repeats. Use {options} for the one that says who a row is about."
        )
    return repeating + [column for column in named if column not in repeating]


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


def refuse_possible_ids(
    features: list[Column], named: Collection[str], id: str
) -> None:
    """Stop at a feature that may be an ID, unless the user has chosen it by name."""
    for column in features:
        name, words = column.name, _words(column)
        has_id_name = _CASE_ID.fullmatch(words) or _ANY_ID.fullmatch(words)
        if name in named:
            continue
        if has_id_name and len(set(ids_in(column)) - {None}) > 2:
            problem = "is in a column that is named as an ID, but has few values"
            otherwise = f"{cure('categorical', [name])} if they are categories"
        elif len(features) > 1 and _numbers_rows_or_groups(column):
            problem = (
                "is in a column that seems only to number the rows or their groups"
            )
            otherwise = f"{cure('features', [c.name for c in features])} to fit it"
        else:
            continue
        as_id = cure("drop", [name]) if id else cure("id", name)
        advice = f"Use {as_id} if it says who a row is about, or {otherwise}."
        advice = advice if len(features) > 1 else f"Use {otherwise}."
        raise column.fault(column.cells[0], f"{problem}. {advice}")


def _numbers_rows_or_groups(column: Column) -> bool:
    """Whether it runs 1, 2, 3… or 1, 1, 2, 2…, or is such a run shuffled."""
    if not all(x.is_integer() for x in plain_numbers(column.cells[:_MANY]) or [0.5]):
        return False
    values = column.values or plain_numbers(column.cells) or [0]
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


def repeat_note(name: str) -> str:
    return (
        f"some rows share their {quoted(name)}, so they are not independent: they "
        "stay in one fold, and there are no standard errors. If they are unrelated "
        f"cases, use {cure('id', '')} with {cure('drop', [name])} to say so"
    )


def _words(column: Column) -> str:
    """The column's name in plain words: "PassengerId" is "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def _counts_rows(column: Column) -> bool:
    start = int(column.cells[0] == "1")
    return all(cell == str(i) for i, cell in enumerate(column.cells, start))
