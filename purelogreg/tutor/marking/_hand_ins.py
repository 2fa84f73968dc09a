"""List the files in what a teacher names, and copy out those of one student."""

from __future__ import annotations

import glob
import os
import re
import shutil
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import Lock
from typing import IO, Callable, Iterator, NamedTuple
from zipfile import ZipFile, ZipInfo

from ...text import DataError
from ._gradebook import is_our_output

MOST_BYTES, MOST_FILES = 200_000_000, 10_000  # for each student, once unpacked
TOO_LARGE = f"the hand-in is over {MOST_BYTES // 10**6} MB or {MOST_FILES:,} files"
CODE_SUFFIXES = (".py", ".ipynb", ".zip")
_MOST_ARCHIVES, _MOST_FOLDERS = 3, 50  # inside each other
# Programs leave these about. They are nobody's work.
_CLUTTER = re.compile(
    r"\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|\.ipynb_checkpoints"
)
_HIDDEN = "its name starts with . or __. Rename it if it is a student's work"
_ARCHIVE_LOCK = Lock()  # every thread reads from the class's one archive


class Entry(NamedTuple):
    """A file in a folder or an archive."""

    parts: tuple[str, ...]  # what the teacher named, and then the path within it
    size: int
    open: Callable[[], IO[bytes]]
    unmarked: str = ""  # why it cannot be marked

    @property
    def name(self) -> str:
        return str(Path(*self.parts))


class File(NamedTuple):
    """An entry, as a part of one student's hand-in."""

    entry: Entry
    own_name: str  # as the student had it, with no course system's prefix
    attempt: str = ""  # Blackboard's time
    copy: Path | None = None  # set once it has been copied out

    def refused(self, why: str) -> File:
        return self._replace(entry=self.entry._replace(unmarked=why), copy=None)


def entries_in(pattern: str, archives: ExitStack, out: Path | None) -> list[Entry]:
    """List each file in a path, folder, archive or pattern such as *.py."""
    names = [] if os.path.exists(pattern) else sorted(glob.glob(pattern))
    found: list[Entry] = []
    for name in names or [pattern]:
        os.lstat(name)  # a name that is mistyped should stop the run
        if os.path.isdir(name):
            listed = list(_in_folder(Path(name), (name,), out))
        else:
            listed = [_on_disk(Path(name), (name,))]
        is_one_archive = len(listed) == 1 and len(listed[0].parts) <= 2
        if is_one_archive and listed[0].name.lower().endswith(".zip"):
            listed = _in_archive(listed[0], archives)
        found += listed
    if not found:
        raise DataError(f"{pattern}: there is no file in it to mark.")
    return found


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__")) and name != "__init__.py"


def _on_disk(path: Path, parts: tuple[str, ...]) -> Entry:
    entry = Entry(parts, 0, lambda: path.open("rb"))
    if os.path.isfile(path):
        return entry._replace(size=path.stat().st_size)
    return entry._replace(unmarked="it is a link to a folder, or is no readable file")


def _in_folder(root: Path, parts: tuple[str, ...], out: Path | None) -> Iterator[Entry]:
    for path in sorted(root.iterdir()):
        if _CLUTTER.fullmatch(path.name) or (out and is_our_output(path, out)):
            continue
        entry = _on_disk(path, (*parts, path.name))
        can_enter = not os.path.islink(path) and os.access(path, os.R_OK | os.X_OK)
        if _is_hidden(path.name):
            yield entry._replace(unmarked=_HIDDEN)
        elif os.path.isdir(path) and can_enter and len(parts) < _MOST_FOLDERS:
            yield from _in_folder(path, entry.parts, out)
        else:
            yield entry


def _in_archive(entry: Entry, archives: ExitStack) -> list[Entry]:
    try:
        archive = ZipFile(archives.enter_context(entry.open()))
    except Exception as error:  # zipfile has no one class for its errors
        return [entry._replace(unmarked=f"it cannot be unpacked: {error}")]
    found, hidden = [], set()
    for member in archive.infolist():
        parts = _parts_of(member)
        if member.filename.endswith(("/", "\\")) or any(map(_CLUTTER.fullmatch, parts)):
            continue
        inner = Entry(
            entry.parts + parts, member.file_size, partial(archive.open, member)
        )
        depths = [k for k, part in enumerate(parts) if _is_hidden(part)]
        if not depths:
            found.append(inner)
        elif (top := parts[: depths[0] + 1]) not in hidden:  # one note for all of .git
            hidden.add(top)
            found.append(inner._replace(parts=entry.parts + top, unmarked=_HIDDEN))
    return sorted(found, key=lambda e: e.parts) or [
        entry._replace(unmarked="it is empty")
    ]


def _parts_of(member: ZipInfo) -> tuple[str, ...]:
    """A member's path, without any part that would lead out of its folder."""
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes UTF-8, and does not set this flag
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = [part for part in re.split(r"[/\\:]", name) if part.strip(". ")]
    return tuple(parts) or ("unnamed",)


def copied_out(files: list[File], folder: Path) -> list[File]:
    """One student's files as copies in the folder, with their archives unpacked."""
    done: list[File] = []
    waiting, room, numbers = _code_first(files), MOST_BYTES, count()
    with ExitStack() as archives:
        while waiting:
            file = waiting.pop(0)
            if not file.entry.unmarked:
                file = _copied(file, folder / str(next(numbers)), room)
                room -= file.entry.size if file.copy else 0
            if len(done) > MOST_FILES:
                return [*done, file.refused(TOO_LARGE)]
            if file.copy and file.own_name.lower().endswith(".zip"):
                waiting = _code_first(_members_of(file, archives) + waiting)
            else:
                done.append(file)
    return done


def _code_first(files: list[File]) -> list[File]:
    """Sort files with the code first, so that data cannot use up the size limit."""
    return sorted(files, key=lambda f: not f.own_name.lower().endswith(CODE_SUFFIXES))


def _copied(file: File, copy: Path, room: int) -> File:
    if file.entry.size > room or len(file.entry.parts) > _MOST_FOLDERS:
        return file.refused(TOO_LARGE)
    try:
        with _ARCHIVE_LOCK, file.entry.open() as source, copy.open("wb") as target:
            shutil.copyfileobj(source, target)
    except Exception as error:
        if isinstance(error, OSError) and error.errno:  # the marking machine's fault
            raise
        return file.refused("it cannot be unpacked: it is damaged, or has a password")
    return file._replace(copy=copy)


def _members_of(archive: File, archives: ExitStack) -> list[File]:
    copy = archive.copy
    assert copy
    if "/".join(archive.entry.parts).lower().count(".zip") > _MOST_ARCHIVES:
        why = "it is inside too many other .zip files"
        return [archive.refused(why)]
    entry = archive.entry._replace(open=lambda: copy.open("rb"))
    return [
        File(
            member,
            "/".join([archive.own_name, *member.parts[len(entry.parts) :]]),
            archive.attempt,
        )
        for member in _in_archive(entry, archives)
    ]
