"""A tick box is a column of one value and blanks. Its blanks mean no, not missing."""

from __future__ import annotations

from ..text import quoted
from ._cells import key, number
from ._questions import Answer, Question, dropping
from ._table import Column, Table

UNTICKED = "(blank)"
_TICKS = {"1", "1.0", "x", "y", "yes", "true", "on", "checked", "✓", "✔", "☑", "*"}


def _only_value(column: Column, missing: set[str]) -> str:
    """The one value that the column has beside its blanks, or else ""."""
    if column.values or "" not in column.cells:
        return ""
    ticks = sorted(set(column.cells) - missing - {""})
    return ticks[0] if ticks and all(key(x) == key(ticks[0]) for x in ticks) else ""


def meaning_of_blank(column: Column, missing: set[str], categorical: bool) -> str:
    """What a blank stands for if the column is a tick box, and otherwise ""."""
    tick = _only_value(column, missing)
    if not (tick and (categorical or key(tick) in (*_TICKS, key(column.name)))):
        return ""
    return "0" if number(tick, ".") == 1 and not categorical else UNTICKED


def tick_questions(column: Column, missing: set[str]) -> list[Question]:
    """A question, if a column that is no known tick box has one value and blanks."""
    if not (tick := _only_value(column, missing)):
        return []
    box = Answer(
        {"categorical": [column.name]}, "if a blank means no, as in a tick box"
    )
    problem = column.about(tick, "is the only value, beside blanks.")
    return [Question(column.name, problem, [box, dropping(column.name)])]


def with_blanks_filled(table: Table, meanings: dict[str, str]) -> Table:
    filled = []
    for column, meaning in zip(map(table.column, meanings), meanings.values()):
        if meaning and "" in column.cells:
            name = quoted(column.name)
            table.notes.append(f"read a blank in {name} as a box that is not ticked")
            column = column.with_cells([cell or meaning for cell in column.cells])
            filled.append(column._replace(order=[meaning] * (meaning == UNTICKED)))
    return table.with_columns(filled)
