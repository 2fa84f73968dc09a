"""Guess a file's layout: its delimiter, its header and its decimal mark."""

from __future__ import annotations

import csv
import re
from collections import Counter
from itertools import chain
from typing import Iterable, Iterator, List, NamedTuple, Tuple

from ..text import DataError, counted
from ._cells import bare, is_missing, is_number, key, marks_that_fit

Row = Tuple[int, List[str]]  # the line on which it starts, and its cells

_DELIMITERS = "\t;,| "
_TOP_LINES, _TOP_LETTERS = 200, 50_000  # how much of a file the guesses look at
_VOTERS = 40  # how many of the last rows choose the delimiter; titles are higher up
_END = "\x01"  # a last line, which only an unclosed quote can swallow
_COMMENT = re.compile(r"\s*#(#|\s|$)")


class Format(NamedTuple):
    """What the user said about a file's layout. None means that it is guessed."""

    encoding: str = "utf-8"
    delimiter: str | None = None
    decimal: str | None = None
    header: int | None = None  # a line number, or 0 for no header


class Shape(NamedTuple):
    delimiter: str
    names: list[str] | None  # None if there is no header
    start: int  # the header's line, or the first row's
    width: int
    decimal: str | None  # None if the mark is in doubt
    decimal_is_proved: bool


def split(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[Row]:
    """Split lines into rows of trimmed cells, with their numbers. Skips empty rows."""
    if delimiter == " ":
        lines = (text.strip().replace("\t", " ") + "\n" for text in lines)
    reader = csv.reader(
        chain(lines, [_END]), delimiter=delimiter, skipinitialspace=True
    )
    line = 1
    for padded in reader:
        if strict and reader.line_num > line and _has_stray_quote(padded, delimiter):
            raise DataError(
                f"line {line} opens a quote that is not closed before the next row. "
                "Close it or remove it."
            )
        cells = list(map(str.strip, padded))
        if any(cells) and cells[0] != _END:
            yield line, cells
        line = reader.line_num + 1


def take_top(lines: Iterator[str], header: int | None) -> list[str]:
    """The first lines of a file, to guess from. Any above a given header are blank."""
    top: list[str] = []
    count = letters = 0
    for text in lines:
        top.append(text if len(top) + 1 >= (header or 0) else "\n")
        if top[-1].strip() and not _COMMENT.match(text):
            count, letters = count + 1, letters + len(text)
        if count >= _TOP_LINES or (count >= 8 and letters > _TOP_LETTERS):
            break
    return top


def guess_shape(top: list[str], form: Format, like: Shape | None) -> Shape:
    """Guess the delimiter, header, width and decimal mark from the first lines.

    If these are new rows, `like` is the shape of the training file.
    """
    delimiter, line = form.delimiter, form.header
    if like and like.names and line is None:
        delimiter, line = _known_header(top, delimiter, like.names)
    if not delimiter and _may_be_spaces_and_decimal_commas(top):
        if form.decimal is None:
            raise DataError(
                'use `decimal="comma"` if the columns are split by spaces and 1,5 is '
                'one number, or `delimiter="comma"` if they are split by commas.'
            )
        delimiter = " " if form.decimal == "," else ","
    delimiter = delimiter or _guess_delimiter(top)
    rows = list(split(top, delimiter))
    if line and line not in dict(rows):
        raise DataError(f"there is no header on line {line}. Check `header=`.")
    if not rows:
        raise DataError("the file is empty.")
    if line is None:
        header, start = _find_header(rows, delimiter)
    else:
        header = dict(rows).get(line)
        start = line or next((n for n, cells in rows if not _is_remark(cells)), 1)

    data = [row for row in rows if row[0] >= start + bool(header)]
    if not data:
        raise DataError("the file has a header but no rows of data.")
    width = _usual_width(data)
    names = _names(header, data[0][1], width) if header else None
    if names and (any(names[width:]) or len(names) == len(data[0][1]) == 1):
        width = len(names)
    # One column shows no delimiter of its own.
    mark = _guess_mark(data[:100], delimiter if width > 1 else None, like)
    return Shape(delimiter, names, start, width, *mark)


def _is_remark(cells: list[str]) -> bool:
    """Whether a row is a comment. A row such as #12,3.5 is data."""
    unspaced = cells[0].startswith("#") and not any(map(is_number, cells))
    return unspaced or bool(_COMMENT.match(cells[0]))


def _has_stray_quote(cells: list[str], delimiter: str) -> bool:
    """Whether a quoted cell that spans lines is really an unclosed quote."""
    numbers = sum(is_number(cell.strip()) for cell in cells)

    def is_row(text: str) -> bool:
        parts = [part.strip() for part in text.split(delimiter)]
        values = sum(is_number(part) or is_missing(part) for part in parts)
        return len(parts) >= len(cells) and values >= numbers

    lines = delimiter.join(cells).split("\n")
    return lines[-1].endswith(_END) or sum(map(is_row, lines)) > 1


def _usual_width(rows: list[Row]) -> int:
    # Reversed, so that in a tie the data outvote the titles. So they do if the titles
    # are many, but of one cell each.
    voters = [row for row in rows if not _COMMENT.match(row[1][0])] or rows
    widths = [len(cells) for _, cells in reversed(voters[-_VOTERS:])] or [0]
    votes = Counter(width for width in widths if width > 1 or widths[0] <= 1)
    return max(votes, key=votes.__getitem__)


def _guess_delimiter(top: list[str]) -> str:
    """The delimiter that gives the most rows of one width, and the cleanest cells."""
    spaces = 0.6 if "\t" in "".join(top[-3:]) else 0.85

    def cleanness(cell: str) -> int:
        return 1 if is_number(cell) else -bool(re.search(r'[\t;,|"]', cell))

    def merit(delimiter: str) -> float:
        if delimiter != " " and not any(delimiter in text for text in top):
            return 0
        rows = list(split(top, delimiter))
        width, last = _usual_width(rows), [cells for _, cells in rows[-_VOTERS:]]
        # A table runs to the foot of the file, so each higher row counts for less.
        # So do spaces, which also split dates and names.
        return (spaces if delimiter == " " else 1) * sum(
            (1 + sum(map(cleanness, cells)) / width) * 0.8**height
            for height, cells in enumerate(reversed(last))
            if len(cells) == width > 1
        )

    return max(_DELIMITERS, key=merit)


def _may_be_spaces_and_decimal_commas(top: list[str]) -> bool:
    """Whether the rows could be split by spaces, with numbers such as 1,5."""
    rows = [text.split() for text in top if text.strip() and not _COMMENT.match(text)]
    if any(len(words) < 2 for words in rows[-2:]) or set("".join(top[-3:])) & {*"\t;|"}:
        return False
    inner = [word for words in rows for word in words if "," in word.rstrip(",")]
    return bool(inner) and all(map(is_number, inner))


def _guess_mark(
    rows: list[Row], delimiter: str | None, like: Shape | None
) -> tuple[str | None, bool]:
    """The decimal mark, or None if it is ambiguous, and whether a cell proves it."""
    marked = {cell for _, row in rows for cell in row if "." in cell or "," in cell}
    proved = set(map(marks_that_fit, marked)) - {"", ".,"}
    if proved:
        return (proved.pop(), True) if len(proved) == 1 else (None, False)
    if delimiter == ",":  # where 1.200 is twelve hundred, commas do not split cells
        return ".", False
    if like and like.decimal_is_proved and delimiter == like.delimiter != ";":
        return like.decimal, False
    # Where 1.200 means twelve hundred, spreadsheets use these delimiters, and a
    # column may hold both 980 and 1.200.
    columns = zip(*(cells for _, cells in rows))
    mixed = any("." in "".join(c) and any(map(str.isdigit, c)) for c in columns)
    doubtful = delimiter in (";", "\t") or mixed or (like and like.decimal == ",")
    return None if doubtful else ".", False


def _known_header(
    top: list[str], given: str | None, names: list[str]
) -> tuple[str | None, int]:
    """The delimiter and line number at which the training file's names appear.

    The line is 0 if they do not. A file of new cases may be too small for any other
    guess.
    """
    known = {key(name.lstrip("# ")) for name in names} - {""}
    most, best = 0, (given, 0)
    for delimiter in given or _DELIMITERS:
        for line, cells in split(top, delimiter):
            matches = len(known & {key(cell.lstrip("# ")) for cell in cells})
            if matches > most:
                most, best = matches, (delimiter, line)
    return best


def _names(header: list[str], row: list[str], width: int) -> list[str]:
    """The header without single quotes, or the "# " that np.savetxt puts in front."""
    if header[0] == "#" and len(header) == width + 1:
        header = header[1:]
    elif re.fullmatch(r"# \S+", header[0]) and all(map(is_number, row)):
        header = [header[0][2:], *header[1:]]
    return [bare(name) for name in header]


def _find_header(rows: list[Row], delimiter: str) -> tuple[list[str] | None, int]:
    """The header's cells (None if there is no header), and the table's first line."""
    width = _usual_width(rows)
    body = [r for r in rows if len(r[1]) == width and not _COMMENT.match(r[1][0])]
    header, header_kind = None, ""
    for index, (line, cells) in enumerate(rows):
        below = [row for lower, row in body if lower > line][:100]
        commented = cells[0] == "#" and len(cells) == width + 1
        kind = _kind_of_row(cells[commented:], below)
        if commented and kind != "header":
            continue
        if kind == "data":
            break
        # A title can pass for a header if an empty row follows it, if it is a comment,
        # or if spaces split it into just enough words. Then the real header takes over.
        above_line, above = rows[index - 1]
        fresh = delimiter == " " or line > above_line + 1 or _COMMENT.match(above[0])
        if kind != "title" and (not header or (kind == "header" and fresh)):
            header, header_kind = rows[index], kind
    if header and header_kind == "unclear":
        raise DataError(
            f"line {header[0]} could be the header or a row of data. Give the header's "
            "line number with `header=`, or `header=0` if there is none."
        )
    if header:
        return header[1], header[0]
    above = rows[index - 1][1]
    if index == 0 or sum(map(bool, above)) == 1 or _COMMENT.match(above[0]):
        return None, line
    return _header_over_row_numbers(rows[index - 1], rows[index:], width)


def _header_over_row_numbers(
    above: Row, data: list[Row], width: int
) -> tuple[list[str], int]:
    """The header's names and line, if it lacks only a name for the row numbers.

    Any other header of the wrong width is an error.
    """
    line, names = above
    first_column = [cells[0] for _, cells in data]
    counting = [str(i) for i in range(len(data) + 1)]
    if len(names) == width - 1 and first_column in (counting[:-1], counting[1:]):
        return ["", *names], line
    raise DataError(
        f"line {line} has {counted(sum(map(bool, names)), 'name')}, but the rows below "
        f"it have {counted(width, 'cell')}. Name each column, and put quotes around "
        "any cell that holds the delimiter. If there is no header, delete that line."
    )


def _kind_of_row(cells: list[str], below: list[list[str]]) -> str:
    """Classify a row as "title", "header", "data" or "unclear", by the rows below."""
    columns = [
        [cell for cell in column if not is_missing(cell)] for column in zip(*below)
    ]
    suited, words, new_labels = 0, [], 0
    for cell, column in zip(cells, columns):
        if is_missing(cell) or not column:
            continue
        if 2 * sum(map(is_number, column)) > len(column):
            suited += is_number(cell)
            words += [] if is_number(cell) else [cell]
        else:
            levels = set(map(key, column))
            suited += key(cell) in levels
            new_labels += key(cell) not in levels and len(levels) <= 2 < len(column)

    filled = [cell for cell in cells if cell]
    # pandas names its columns 0, 1, 2, ... But a plain "0,1" is most often data.
    counting = len(filled) > 1 and filled == [str(j) for j in range(len(filled))]
    if counting and (len(cells) > 2 or not any(row[0].isdigit() for row in below)):
        return "unclear"
    if not below and any(map(is_number, cells)):
        return "data"
    if (suited and not words and not new_labels) or all(map(is_missing, cells)):
        return "data"
    # Only the first column, an index, may hold data without a name.
    padded = cells + [""] * len(columns)
    unnamed = any(column and not cell for cell, column in zip(padded[1:], columns[1:]))
    if below and (unnamed or any(cells[len(columns) :])):
        return "title"
    # A name may recur as a value ("smoker"), and a word with a digit may be a typo.
    plain_word = any(not re.search(r"\d", word) for word in words)
    mostly_names = plain_word or len(words) + new_labels > suited
    if not suited or (mostly_names and not any(map(is_number, cells))):
        return "header"
    return "unclear"
