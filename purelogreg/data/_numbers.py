"""Read a column of numbers, or say which cell is wrong or ambiguous."""

from __future__ import annotations

import re
from math import isfinite
from unicodedata import category

from ..text import quoted
from ._cells import OTHER_MARK, is_number, marks_that_fit, number, plain_numbers
from ._table import Column, Table


def shared_sign(column: Column, missing: set[str]) -> str:
    """The currency sign or % that every filled cell has beside a number, or ""."""
    first = next((cell for cell in column.cells if cell and cell not in missing), "")
    sign = next((c for c in first if c == "%" or category(c) == "Sc"), "")
    cells = set(column.cells) - missing - {""} if sign else ()
    return sign * all(sign in c and is_number(_unsigned(c, sign)) for c in cells)


def without_signs(table: Table, signs: dict[str, str]) -> Table:
    """The table without each column's sign. The numbers stay as they are shown."""
    columns = []
    for column, sign in zip(map(table.column, signs), signs.values()):
        cells = [_unsigned(cell, sign) for cell in column.cells] if sign else []
        # Money has no third decimal place, so the comma of $15,937 groups thousands.
        is_money = sign != "%" and table.shape.delimiter == "," != table.form.decimal
        if is_money and all("." in marks_that_fit(cell) for cell in cells if cell):
            cells = [cell.replace(",", "") for cell in cells]
        columns += [column.with_cells(cells)] if sign else []
    return table.with_columns(columns)


def _unsigned(cell: str, sign: str) -> str:
    """The cell without the sign at its start or its end: -$5 is -5."""
    found = re.fullmatch(rf"([-+−]?)[{sign}]\s*(.+)|()(.+?)\s*[{sign}]", cell)
    return "".join(filter(None, found.groups())) if found else cell


def read_numbers(column: Column, table: Table) -> list[float]:
    given = table.form.decimal
    mark = given or table.shape.decimal
    values = (column.values or plain_numbers(column.cells)) if mark == "." else None
    if values is not None:
        return values

    marks = {cell: marks_that_fit(cell) for cell in column.cells}
    points, commas = (list(marks.values()).count(only) for only in ".,")
    if (points or commas) and not given:
        mark = "." if points >= commas else ","
    # Take the other mark to group thousands only on proof, such as 1,200.5.
    if given:
        doubtful = ""
    elif mark is None:
        doubtful = ".,"
    else:
        other = OTHER_MARK[mark]
        proved = any(other in cell and marks[cell] == mark for cell in marks)
        doubtful = "" if proved else other

    value_of = {}
    for cell in marks:
        value = number(cell, mark or ".")
        if value is None or not isfinite(value):
            raise column.fault(cell, not_a_number(cell, column, mark))
        if marks[cell] == ".," and any(sign in cell for sign in doubtful):
            raise column.fault(
                cell,
                f"could mean {number(cell, '.'):g} or {number(cell, ','):g}. Name the "
                'decimal mark: `decimal="point"` for the first, `decimal="comma"` for '
                "the second.",
            )
        value_of[cell] = value
    return [value_of[cell] for cell in column.cells]


def words_in(column: Column) -> list[str]:
    """The filled cells that are no finite number, whatever the decimal mark."""
    if column.values or plain_numbers(column.cells):
        return []
    cells = filter(None, dict.fromkeys(column.cells))
    values = {cell: number(cell, marks_that_fit(cell)[:1] or ".") for cell in cells}
    return [cell for cell, x in values.items() if x is None or not isfinite(x)]


def not_a_number(cell: str, column: Column, mark: str | None = None) -> str:
    if marks_that_fit(cell) == OTHER_MARK[mark or "."]:
        return f'does not use this column\'s decimal mark, "{mark}". Correct it.'
    problem = "is not a finite number"
    example = next((c for c in column.cells if c != cell and is_number(c)), None)
    if example:
        problem += f", unlike {quoted(example)} on {column.place_of(example)}"
    problem += ". If it is mistyped, correct it."
    if cell == column.cells[0] and column.unit == "line":
        problem += " If that line is the header, say so with `header=`."
    return problem
