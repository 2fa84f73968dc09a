"""A class's marks as a table, and the files that go back to the students."""

from __future__ import annotations

import os
from pathlib import Path
from tempfile import TemporaryFile
from unicodedata import category

from ...text import DataError, Verbatim, csv_text, encoding_for_excel, quoted
from ..checker import Marks
from ..exercises import CHAPTERS, names_in

_MARKS, _FEEDBACK = "marks.csv", "-feedback.txt"
_OPENING = "Feedback for "
_LATE = {True: "yes", False: "no", None: ""}


def gradebook(reports: list[Marks]) -> str:
    """CSV, with a row for each student and a column for each exercise that was set."""
    names = [n for n in names_in(CHAPTERS) if any(n in r.results for r in reports)]
    rows: list[list[object]] = [
        [
            "student",
            "id",
            "late",
            "points",
            "possible",
            *names,
            "mistakes",
            "error",
            "feedback",
        ]
    ]
    for report, file in zip(reports, _feedback_names(reports)):
        results = {} if report.held else report.results
        points = [_plain(results[n].points) if n in results else "" for n in names]
        mistakes = [f"{n}: {r.mistake}" for n, r in results.items() if r.mistake]
        # An ID must match the course's own list, so digits get no ' before them.
        id = Verbatim(report.id) if report.id.isdigit() else report.id
        total = "" if report.points is None else _plain(report.points)
        row = [report.student, id, _LATE[report.late], total, len(report.results)]
        rows.append([*row, *points, "; ".join(mistakes), report.error, file])
    return csv_text(rows)


def _plain(points: float) -> float:
    return int(points) if points % 1 == 0 else points


def _feedback_names(reports: list[Marks]) -> list[str]:
    """A file name for each student. No two are alike, even where case is ignored."""
    names: dict[str, str] = {}
    for report in reports:
        who = " ".join(dict.fromkeys([report.student, report.id]))
        # Letters, their combining marks and digits are safe in a file's name.
        safe = "".join(c if category(c)[0] in "LMN" or c == "_" else " " for c in who)
        stem = name = "-".join(safe.split())[:50] or "student"
        copies = 1
        while name.casefold() in names:
            copies += 1
            name = f"{stem}-{copies}"
        names[name.casefold()] = name + _FEEDBACK
    return list(names.values())


def is_our_output(path: Path, folder: Path) -> bool:
    """Whether it is the folder of marks or a file in it, among the hand-ins."""
    is_marks = path.name == _MARKS or path.name.endswith(_FEEDBACK)
    place = path.parent if is_marks else path
    return os.path.realpath(place) == os.path.realpath(folder)


def prepare_folder(folder: Path, force: bool) -> None:
    """Make sure that the marks can be written, before marking that may take minutes."""
    if any(place.is_file() for place in [folder, *folder.parents]):
        raise DataError(f"{quoted(folder)} is not a folder. Give `out=` another name.")
    old = [*folder.glob(_MARKS), *folder.glob(f"*{_FEEDBACK}")]
    if old and not force:
        raise DataError(
            f"{quoted(folder)} already holds marks. Choose another folder, or use "
            "`force=True` to replace them."
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        for path in old:  # Excel locks a file that it has open
            path.open("a").close()
    except OSError as error:
        raise DataError(
            f"the marks cannot be written in {quoted(folder)}: {error.strerror}."
        ) from None


def write_marks(reports: list[Marks], folder: Path) -> None:
    table = gradebook(reports)
    (folder / _MARKS).write_text(
        table, encoding=encoding_for_excel(table), errors="replace"
    )
    for path in folder.glob(f"*{_FEEDBACK}"):
        if path.read_bytes().startswith(_OPENING.encode()):  # not the teacher's own
            path.unlink()
    for report, name in zip(reports, _feedback_names(reports)):
        late = " It was handed in late." if report.late else ""
        text = f"{_OPENING}{report.student}.{late}\n\n{report}\n"
        (folder / name).write_text(text, encoding="utf-8", errors="replace")
