"""What the text of one cell means."""

from __future__ import annotations

import re
from math import isfinite
from typing import Collection, Sequence
from unicodedata import normalize

_MISSING = frozenset(["", ".", "?", "na", "n/a", "<na>", "nan", "null"])
# A spreadsheet's errors, such as #N/A and #DIV/0!, have this shape in any language.
_ERROR_VALUE = re.compile(r"#(N/?[ABDV]|[\w/¡¿]+[!?])|Err:\d{3}", re.IGNORECASE)
OTHER_MARK = {".": ",", ",": "."}

# The pattern of a number, for each decimal mark. The other mark, a space or an
# apostrophe may group thousands.
_NUMBER = {
    mark: re.compile(
        rf"[+-]?((\d+|[1-9]\d?\d?([{other} ']\d\d\d)+)([{mark}]\d*)?|[{mark}]\d+)"
        r"([eE][+-]?\d+)?"
    )
    for mark, other in OTHER_MARK.items()
}
# A typographic minus, and two kinds of no-break space.
_PLAIN = str.maketrans("\u2212\u00a0\u202f", "-  ")
_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\ufeff")


def key(text: str) -> str:
    """The text without its case, spacing, quotes or full stop, for matching names."""
    plain = bare(normalize("NFKC", text).translate(_INVISIBLE))
    return " ".join(plain.split()).casefold().rstrip(".")


def match_name(name: str, names: Collection[str]) -> str | None:
    """The one of `names` that is meant: itself, or the only one that is spelt alike."""
    if name in names:
        return name
    alike = [each for each in names if key(each) == key(name)]
    return alike[0] if len(alike) == 1 else None


def bare(text: str) -> str:
    """The text without single quotes around it."""
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == "'" else text


def is_missing(cell: str) -> bool:
    """Whether the cell is blank, or a usual mark for a missing value such as NA."""
    if cell.lower() in _MISSING:
        return True
    return cell[0] in "#E" and bool(_ERROR_VALUE.fullmatch(cell))


def plain_numbers(cells: Sequence[str]) -> list[float] | None:
    """The cells as floats, or None unless every one is a plain, finite number."""
    try:
        values = list(map(float, cells))
    except ValueError:
        return None
    # float() also accepts "inf" and "1_0", which are no plain numbers.
    return values if isfinite(sum(values)) and "_" not in "".join(cells) else None


def number(cell: str, mark: str) -> float | None:
    """The cell's value if `mark` is the decimal mark, or None if it has none.

    >>> number("1,200", "."), number("1,200", ","), number("0,5", ".")
    (1200.0, 1.2, None)
    """
    cell = cell.translate(_PLAIN)
    if not _NUMBER[mark].fullmatch(cell):
        return None
    for grouping in (OTHER_MARK[mark], " ", "'"):
        cell = cell.replace(grouping, "")
    return float(cell.replace(mark, "."))


def marks_that_fit(cell: str) -> str:
    """The decimal marks under which the cell is a number: ".", ",", both or none."""
    cell = cell.translate(_PLAIN)
    return "".join(mark for mark in _NUMBER if _NUMBER[mark].fullmatch(cell))


def is_number(cell: str) -> bool:
    # Quicker than marks_that_fit, and guessing a layout calls it thousands of times.
    cell = cell if cell.isascii() else cell.translate(_PLAIN)
    return bool(_NUMBER["."].fullmatch(cell) or _NUMBER[","].fullmatch(cell))
