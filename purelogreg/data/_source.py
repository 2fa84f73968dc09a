"""Open a path, a file, a frame or a bundled table, which tables/CREDITS.md credits."""

from __future__ import annotations

import io
import os
from typing import IO, Any, NamedTuple

from ..text import DataError, quoted
from ._file_layout import Format, Shape
from ._frame import frame_table, is_frame
from ._table import MAX_CELLS, NOT_TEXT, Table, parse_table

Source = Any  # a path, an open file, a pandas frame or a bundled table's name


class Usual(NamedTuple):
    """The columns of a bundled table that are used unless others are chosen."""

    target: str
    features: list[str]
    count_column: str | None = None


BUNDLED = {
    "pencil": Usual("y", ["x"]),
    "challenger": Usual("damage", ["temperature"]),
    "penguins": Usual("sex", ["bill_depth_mm", "body_mass_g"]),
    "tumours": Usual("diagnosis", ["radius", "texture"]),
    "berkeley": Usual("admitted", ["department", "sex"], "applicants"),
    "titanic": Usual("survived", ["sex", "age"]),
}
_PATHS = (str, bytes, int, os.PathLike)
_DELIMITERS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ",", None: None}


class BundledName(str):
    """A name that means the bundled table, even if a file has that name too."""


def is_bundled(source: Source) -> bool:
    known = isinstance(source, str) and source in BUNDLED
    return known and (
        isinstance(source, BundledName) or not os.path.isfile(str(source))
    )


def _bundled_file(name: str) -> IO[str]:
    from pkgutil import get_data  # slow to import; it reads from a zipped package too

    return io.StringIO((get_data(__name__, f"tables/{name}.csv") or b"").decode())


def read_table(
    source: Any, form: Format, like: Shape | None = None, widest: int = MAX_CELLS
) -> Table:
    if is_bundled(source):
        source, form = _bundled_file(source), Format()
    if is_frame(source):
        return frame_table(source, form, widest)
    if not (hasattr(source, "read") or isinstance(source, _PATHS)):
        raise DataError(
            "read_csv takes a path, an open file or a pandas frame, and not "
            f"{type(source).__name__}. Rows of numbers go straight to fit(X, y)."
        )
    try:
        if not hasattr(source, "read"):
            with open(source, encoding=form.encoding) as file:
                return parse_table(file, form, like, widest)
        text = source.read()
        if isinstance(text, bytes):
            text = text.decode(form.encoding)
        return parse_table(io.StringIO(text, newline=None), form, like, widest)
    except UnicodeError:
        raise DataError(f"the file is not {form.encoding} text. {NOT_TEXT}") from None


def format_in(options: dict[str, Any]) -> Format:
    return checked(Format(**{k: options[k] for k in options.keys() & Format._fields}))


def checked(form: Format) -> Format:
    encoding, delimiter, decimal, header = form
    try:
        "a".encode(encoding)
    except (LookupError, UnicodeError):
        raise DataError(
            f'the encoding {quoted(encoding)} is unknown. Try `encoding="cp1252"`.'
        ) from None
    if delimiter is not None:
        delimiter = _DELIMITERS.get(delimiter.lower(), delimiter)
        if len(delimiter) != 1 or delimiter in '"\r\n':
            raise DataError('`delimiter=` takes one character, or "tab" or "space".')
    if decimal not in _MARKS:
        raise DataError('`decimal=` takes "point" or "comma".')
    if header is not None and not (isinstance(header, int) and header >= 0):
        raise DataError("`header=` takes a line number, or 0 if there is no header.")
    return Format(encoding, delimiter, _MARKS[decimal], header)
