"""`check`: the marks of each student. It is no sandbox: their code runs."""

from __future__ import annotations

import os
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Event
from typing import Callable, NamedTuple

from ...text import DataError, counted
from ..checker import ExerciseResult, JobSettings, Marks
from ..exercises import FIRST_FIVE, Chapters, chapter_numbers, declared_in, names_in
from ._attempts import Version, clash_among, original_name, versions_that_count
from ._child_process import Job
from ._gradebook import prepare_folder, write_marks
from ._hand_ins import Entry, File, copied_out, entries_in
from ._notebooks import answers_in, code_in
from ._reasons import reason_for_mark, reason_to_hold
from ._student_identity import Student, students_in

_MOST_WORKERS = 8  # each may take a gigabyte
_NOTEBOOK_LINES = "Lines are counted through the code cells, with one more above each."


class _Run(NamedTuple):
    """What the marking of every student shares."""

    chapters: list[int] | None
    timeout: float
    scratch: str
    cancelled: Event
    in_place: bool  # whether this is a learner's own file, to be run where it lies


def check(
    *paths: str | os.PathLike[str],
    chapters: Chapters = None,
    timeout: float = 10,
    out: str | os.PathLike[str] | None = None,
    force: bool = False,
    on_progress: Callable[[str], None] | None = None,
) -> list[Marks]:
    """A report on each student whose work is in these files, folders or archives.

    With `out`, the marks and each student's feedback are written to that folder.
    """
    if not 0 < timeout < 1e6:
        raise DataError("`timeout=` must be a positive number of seconds.")
    wanted = None if chapters is None else chapter_numbers(chapters)
    folder = None if out is None else Path(out)
    with ExitStack() as cleanup:
        _exit_cleanly_on_signals(cleanup)
        entries: list[Entry] = []
        for path in paths:  # a file that two of them reach is marked once
            seen = {entry.name for entry in entries}
            found = entries_in(os.fspath(path), cleanup, folder)
            entries += [entry for entry in found if entry.name not in seen]
        if folder:
            prepare_folder(folder, force)
        in_place = not folder and [len(entry.parts) for entry in entries] == [1]
        run = _Run(wanted, timeout, mkdtemp(), Event(), in_place)
        cleanup.callback(shutil.rmtree, run.scratch, ignore_errors=True)
        pool = cleanup.enter_context(ThreadPoolExecutor(min(_cores(), _MOST_WORKERS)))
        cleanup.callback(run.cancelled.set)
        tasks = [pool.submit(_mark, student, run) for student in students_in(entries)]
        waiting = set(tasks)
        while waiting:  # in short spells, as Windows hears Ctrl-C only between them
            done, waiting = wait(waiting, 0.2, "FIRST_COMPLETED")
            if done and on_progress:
                total = counted(len(tasks), "student")
                on_progress(f"{len(tasks) - len(waiting):,} of {total}")
        reports = [task.result() for task in tasks]
    if folder:
        write_marks(reports, folder)
    return reports


def _exit_cleanly_on_signals(cleanup: ExitStack) -> None:
    """Make SIGTERM and SIGHUP raise SystemExit, so that students' processes end."""
    for number in [signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)]:
        if signal.getsignal(number) == signal.SIG_DFL:
            with suppress(ValueError):  # only the main thread may set a handler
                signal.signal(number, lambda received, _: sys.exit(128 + received))
                cleanup.callback(signal.signal, number, signal.SIG_DFL)


def _cores() -> int:
    """How many cores this process may use, which may be few of the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _mark(student: Student, run: _Run) -> Marks:
    marks = Marks(student.files[0].entry.name)
    marks.student, marks.id, marks.late = student.name, student.id, student.late
    if run.cancelled.is_set():
        return marks
    folder = Path(mkdtemp(dir=run.scratch))
    try:
        _fill_in(marks, copied_out(student.files, folder), folder, run)
    except OSError as error:
        marks.held = (
            f"This computer could not read or copy the files: {error.strerror}. Mend "
            "that, and check again."
        )
        _set_all_missing(marks, run.chapters, marks.held)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    if student.note:
        marks.notes.append(student.note)
    return marks


def _fill_in(marks: Marks, files: list[File], folder: Path, run: _Run) -> None:
    versions, refused, chapters = _read(files, run.chapters)
    kept, marks.notes = versions_that_count(versions)
    marks.notes += [f"Not marked, {f.own_name}: {f.entry.unmarked}." for f in refused]
    marks.path = (kept[0].file if kept else refused[0]).entry.name
    clash = clash_among(kept)
    if kept and not clash:
        replaced = {version.file for version in versions} - {v.file for v in kept}
        _lay_out([f for f in files if f not in replaced], kept, folder / "work")
        checked = [_check_file(version, chapters, folder, run) for version in kept]
        clash = _join(marks, kept, checked)
    if clash:
        names = ", ".join("/".join(v.file.entry.parts[1:]) or marks.path for v in kept)
        marks.held = (
            f"More than one of these files answers {clash}: {names}. If they are one "
            "student's, remove those that should not count. If not, move each "
            "student's work to the top of the folder, under their name alone."
        )
        _set_all_missing(marks, chapters, marks.held)
        return
    if not kept:
        _set_all_missing(marks, chapters, f"not marked: {refused[0].entry.unmarked}")
    if marks.correct < len(marks.results):
        marks.held = reason_to_hold(marks, kept, refused)
        marks.reason = reason_for_mark(marks, kept)


def _read(
    files: list[File], chapters: list[int] | None
) -> tuple[list[Version], list[File], list[int] | None]:
    """The files of code, the other files, and the chapters that are to be marked."""
    codes, refused, declared = [], [], set()
    for file in files:
        try:
            if not file.copy:
                raise DataError(file.entry.unmarked)
            is_named = len(file.entry.parts) == 1
            code = code_in(file.copy.read_bytes(), file.own_name, is_named)
            declared.update(chapters or declared_in(code.source) or [])
            codes.append((file, code))
        except DataError as error:
            refused.append(file.refused(str(error).rstrip(".")))
    names = names_in(sorted(declared) or FIRST_FIVE)
    versions = [Version(file, code, answers_in(code, names)) for file, code in codes]
    return versions, refused, chapters or sorted(declared) or None


def _lay_out(files: list[File], versions: list[Version], folder: Path) -> None:
    """Copy a student's files into a folder, under the names that they import by."""
    folder.mkdir()
    files = sorted(files, key=lambda file: file.attempt)
    for rename in (original_name, str):  # a file's own name wins over a copy's
        for file in files:
            with suppress(OSError, ValueError):  # a bad name costs only its import
                path = folder / rename(file.own_name)
                path.parent.mkdir(parents=True, exist_ok=True)
                if file.copy and (rename is str or path != folder / file.own_name):
                    shutil.copyfile(file.copy, path)
    for version in versions:
        for name, text in version.code.modules.items():
            with suppress(OSError):
                path = (folder / version.file.own_name).with_name(name)
                path.write_text(text, encoding="utf-8", errors="replace")


def _check_file(
    version: Version, chapters: list[int] | None, folder: Path, run: _Run
) -> Marks:
    path = folder / "work" / version.file.own_name
    home = path.parent if os.path.isdir(path.parent) else folder / "work"
    neighbours = [str(home), str(folder / "work")]
    if run.in_place:
        path, home = Path(version.file.entry.name).absolute(), Path.cwd()
        neighbours.insert(0, str(path.parent))
    job = JobSettings(str(path), str(home), neighbours, chapters, run.timeout)
    marks = Job(job, version.code.source, folder).run(run.cancelled)
    if version.code.is_notebook and "line " in str(marks).lower():
        marks.notes.append(_NOTEBOOK_LINES)
    return marks


def _join(marks: Marks, versions: list[Version], checked: list[Marks]) -> str:
    """Merge the results of a student's files. Returns any exercise that is in doubt."""
    for name in checked[0].results:
        results = [each.results[name] for each in checked]
        answered = [r for v, r in zip(versions, results) if name in v.answers]
        # An answer that is no plain `def`, such as an import, shows only when run.
        answered = answered or [r for r in results if r.status != "missing"]
        if len({result.points for result in answered}) > 1:
            return name
        failed = [r for r in results if r.error]
        marks.results[name] = (answered or failed or results)[0]
    if len(versions) > 1:
        each = [
            f"{v.file.own_name} ({', '.join(v.answers) or 'no answer'})"
            for v in versions
        ]
        marks.notes.append(f"These were marked together: {'; '.join(each)}.")
    for version, own in zip(versions, checked):
        prefix = f"{version.file.own_name}: " if len(versions) > 1 else ""
        marks.notes += [prefix + note for note in own.notes]
    return ""


def _set_all_missing(marks: Marks, chapters: list[int] | None, error: str) -> None:
    result = ExerciseResult("missing", error=error)
    marks.results = dict.fromkeys(names_in(chapters or FIRST_FIVE), result)
