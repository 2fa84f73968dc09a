"""CSV that a spreadsheet shows as it was written."""

from __future__ import annotations

import csv
import io
import re
from typing import Iterable, Sequence

# A spreadsheet runs =1+1, turns 007 into 7, and takes 1-2 for a date.
_AT_RISK = re.compile(r"[=+\-@\s].*|0\d+|\d{16,}|\d+([-/:eE]\d+)+", re.DOTALL)


class Verbatim(str):
    """Text that is to be written exactly as it is."""


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Rows as CSV. Text that a spreadsheet would change gets a leading apostrophe."""
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for row in rows:
        writer.writerow(
            f"'{cell}" if type(cell) is str and _AT_RISK.fullmatch(cell) else cell
            for cell in row
        )
    return table.getvalue()


def encoding_for_excel(text: str) -> str:
    """The encoding to save the text in: Excel needs a byte-order mark beyond ASCII."""
    return "utf-8" if text.isascii() else "utf-8-sig"
