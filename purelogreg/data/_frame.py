"""A pandas frame as the table of text that its CSV file would give."""

from __future__ import annotations

from typing import Any

from ..text import DataError, quoted
from ._file_layout import Format, Shape
from ._ids import is_id
from ._table import Column, Table, by_name, check_cells, check_width


def is_frame(source: Any) -> bool:
    return hasattr(source, "iloc") and hasattr(source, "columns")


def frame_table(frame: Any, form: Format, widest: int) -> Table:
    m, width = frame.shape
    if not (m and width):
        raise DataError("the frame has no rows of data.")
    check_width(width, widest)
    check_cells(m * width)
    names, rows = [str(name).strip() for name in frame.columns], range(1, m + 1)
    columns = []
    for name, (_, series) in zip(names, frame.items()):
        cells = _as_text(series, form)
        order = _as_text(series.cat.categories, form) if hasattr(series, "cat") else []
        columns.append(Column(name, cells, rows, "row", order))
    notes = []
    for name in filter(None, frame.index.names):
        cells = _as_text(frame.index.get_level_values(name), form)
        index = Column(str(name), cells, rows, "row")
        if is_id(index) and index.name not in names:  # its IDs may repeat
            columns.insert(0, index)
        else:
            notes.append(f"left out the index, {quoted(name)}; see reset_index()")
    shape = Shape(",", names, 1, width, ".", False)
    return Table(by_name(columns, notes), form, shape, notes)


def _as_text(values: Any, form: Format) -> list[str]:
    mark = form.decimal if values.dtype.kind == "f" else None
    cells = zip(values.astype(str), values.isna())
    return [
        "" if gap else text.strip().replace(".", mark or ".") for text, gap in cells
    ]
