"""A table of text: its named columns, and how a file is split into them."""

from __future__ import annotations

import csv
import re
from itertools import chain
from typing import Iterable, Iterator, NamedTuple, Sequence

from ..text import DataError, counted, listed, quoted
from ._cells import match_name, plain_numbers
from ._file_layout import Format, Shape, guess_shape, split, take_top

MAX_CELLS, MAX_COLUMNS = 5_000_000, 200
NOT_TEXT = (
    "If it is a spreadsheet, save it as CSV. If it is text, name its encoding, "
    'such as `encoding="cp1252"` or `encoding="utf-16"`.'
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LONE_BLANK, _BETWEEN_CELLS = "\x02", "\x03"  # no file holds a control character


class Column(NamedTuple):
    name: str
    cells: Sequence[str]
    lines: Sequence[int]  # where each cell is in the file
    unit: str = "line"  # what those numbers count
    order: Sequence[str] = ()  # the levels, if the user or a frame declares them
    values: list[float] | None = None  # the cells, if they are all plain numbers

    def with_cells(self, cells: Sequence[str]) -> Column:
        return self._replace(cells=cells, values=plain_numbers(cells))

    def only(self, rows: Sequence[int]) -> Column:
        if rows == range(len(self.cells)):
            return self
        cells, lines = [self.cells[i] for i in rows], [self.lines[i] for i in rows]
        values = self.values and [self.values[i] for i in rows]
        return self._replace(cells=cells, lines=lines, values=values)

    def place_of(self, cell: str) -> str:
        return f"{self.unit} {self.lines[self.cells.index(cell)]}"

    def about(self, cell: str, problem: str) -> str:
        place = f"{self.place_of(cell)}, column {quoted(self.name)}"
        return f"{place}: {quoted(cell)} {problem}"

    def fault(self, cell: str, problem: str) -> DataError:
        return DataError(self.about(cell, problem))


class Table(NamedTuple):
    columns: dict[str, Column]  # by name
    form: Format
    shape: Shape
    notes: list[str]  # what was skipped or assumed

    def column(self, name: str) -> Column:
        # The header loses the "# " of np.savetxt, but the caller may still type it.
        for spelling in (name, name.lstrip("#")):
            if found := match_name(spelling, self.columns):
                return self.columns[found]
        raise self.lacks(name)

    def lacks(self, name: str) -> DataError:
        names = listed(self.columns, most=30)
        return DataError(f"there is no column {quoted(name)}. There are: {names}.")

    def with_columns(self, columns: Iterable[Column]) -> Table:
        """The table with these in place of its columns of the same names."""
        return self._replace(columns={**self.columns, **{c.name: c for c in columns}})

    def packed(self) -> Table:
        """The table with each column's cells in one string, to save memory."""
        return self.with_columns(
            column._replace(cells=[_BETWEEN_CELLS.join(column.cells)], values=None)
            for column in self.columns.values()
        )

    def unpacked(self) -> Table:
        return self.with_columns(
            column.with_cells(column.cells[0].split(_BETWEEN_CELLS))
            for column in self.columns.values()
        )


def parse_table(
    text: Iterable[str], form: Format, like: Shape | None, widest: int
) -> Table:
    lines = _plain_lines(text)
    top = take_top(lines, form.header)
    usual_limit = csv.field_size_limit(2**31 - 1)  # the limit is shared, so restore it
    try:
        shape = guess_shape(top, form, like)
        check_width(shape.width, widest)
        columns, line_numbers = _collect(chain(top, lines), shape)
    finally:
        csv.field_size_limit(usual_limit)
    notes = []
    if any(text.strip(shape.delimiter + " \t\n") for text in top[: shape.start - 1]):
        notes.append(f"skipped the title above line {shape.start}")
    names = shape.names
    guessed = names and form.header is None and not like
    if guessed and re.match(r"\s*#+ *\w", top[shape.start - 1]):
        notes.append(
            f"took the comment on line {shape.start} for the header, so the columns "
            f"are named {listed(names or [])}. If it is only a comment, use `header=0`."
        )
    if names is None:
        # Each line may end with a delimiter.
        while len(columns) > 1 and not any(columns[-1]):
            columns.pop()
        names = [f"x{j + 1}" for j in range(len(columns))]
        notes.append("found no header, so the columns are named x1, x2, ...")
    padded = zip(names + [""] * len(columns), columns)
    found = [Column(name, cells, line_numbers) for name, cells in padded]
    return Table(by_name(found, notes), form, shape, notes)


def by_name(columns: list[Column], notes: list[str]) -> dict[str, Column]:
    named: dict[str, Column] = {}
    for j, column in enumerate(columns):
        name, cells = " ".join(column.name.split()), column.cells
        if name in named:
            raise DataError(f"two columns are named {quoted(name)}. Rename one.")
        if j == 0 and name in ("", "Unnamed: 0") and any(cells):
            notes.append("skipped the first column, an index with no name")
        elif name:
            named[name] = column._replace(name=name).with_cells(cells)
        elif any(cells):
            raise DataError(
                f"the rows have {counted(len(columns), 'cell')}, but the header has "
                f"no name for column {j + 1}. Name it."
            )
    return named


def check_width(width: int, widest: int) -> None:
    if width > widest:
        raise DataError(
            f"the file has {width:,} columns, and a fit takes at most "
            f"{MAX_COLUMNS}. Choose some with `features=`."
        )


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise DataError(
            f"the table has more than {MAX_CELLS:,} cells, which is the limit. "
            "Fit a sample of its rows."
        )


def _plain_lines(text: Iterable[str]) -> Iterator[str]:
    for line, content in enumerate(text, 1):
        # The first test is the quicker, and clears most lines.
        if not content.rstrip("\n").isprintable() and _CONTROL.search(content):
            raise DataError(
                f"line {line} holds a control character, so the file is not plain "
                f"text. {NOT_TEXT}"
            )
        yield content.lstrip("\ufeff")  # a byte-order mark


def _collect(text: Iterable[str], shape: Shape) -> tuple[list[list[str]], list[int]]:
    """Split the data rows into columns, and list the line on which each row starts."""
    width, first_line = shape.width, shape.start + bool(shape.names)
    if width == 1:  # pandas writes a lone missing cell as "", unlike an empty row
        text = (_LONE_BLANK if line.strip() == '""' else line for line in text)
    table: list[str] = []
    lines = []
    for line, cells in split(text, shape.delimiter, strict=True):
        if line < first_line:
            continue
        if len(cells) != width:
            raise DataError(
                f"line {line} has {counted(len(cells), 'cell')}, but the table has "
                f"{counted(width, 'column')}. Mend or delete that line. Put quotes "
                "around a cell that holds the delimiter. If the columns were split "
                "wrongly, use `delimiter=`; if the table starts lower, `header=`."
            )
        table += cells
        lines.append(line)
        check_cells(len(table))
    if width == 1:
        table = ["" if cell == _LONE_BLANK else cell for cell in table]
    return [table[j::width] for j in range(width)], lines
