"""A tick box is a column of one value and blanks. Its blanks mean no, not missing."""

from __future__ import annotations

from ..text import cure, quoted
from ._cells import key, number
from ._table import Column, Table

UNTICKED = "(blank)"
_TICKS = {"1", "1.0", "x", "y", "yes", "true", "on", "checked", "✓", "✔", "☑", "*"}


def meaning_of_blank(column: Column, missing: set[str], categorical: bool) -> str:
    """What a blank stands for if the column is a tick box, and otherwise ""."""
    if column.values or "" not in column.cells:
        return ""
    ticks = sorted(set(column.cells) - missing - {""})
    if not ticks or any(key(tick) != key(ticks[0]) for tick in ticks):
        return ""
    if categorical or key(ticks[0]) in (*_TICKS, key(column.name)):
        return "0" if number(ticks[0], ".") == 1 and not categorical else UNTICKED
    raise column.fault(
        ticks[0],
        f"is the only value, beside blanks. Use {cure('categorical', [column.name])} "
        f"if a blank means no, as in a tick box, or {cure('drop', [column.name])} to "
        "leave the column out.",
    )


def with_blanks_filled(table: Table, meanings: dict[str, str]) -> Table:
    filled = []
    for column, meaning in zip(map(table.column, meanings), meanings.values()):
        if meaning and "" in column.cells:
            name = quoted(column.name)
            table.notes.append(f"read a blank in {name} as a box that is not ticked")
            column = column.with_cells([cell or meaning for cell in column.cells])
            filled.append(column._replace(order=[meaning] * (meaning == UNTICKED)))
    return table.with_columns(filled)
