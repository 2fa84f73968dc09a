"""Which of a student's files count, where more than one answers an exercise."""

from __future__ import annotations

import re
from typing import NamedTuple

from ._hand_ins import File
from ._notebooks import Code

# Such as mine (2).py, or the mine-1.py that Canvas makes of a second upload.
_COPY = re.compile(r"(?s)(.*?)(?:-(\d{1,9})| ?\((\d{1,9})\))?((?:\.\w+)*)")


class Version(NamedTuple):
    """A file of code, with the text of each exercise that it answers."""

    file: File
    code: Code
    answers: dict[str, str]


def original_name(name: str) -> str:
    """The name without its copy number.

    >>> original_name("work (2).zip/helpers-1.py")
    'work (2).zip/helpers.py'
    """
    return _split(name)[0]


def _split(name: str) -> tuple[str, int, bool]:
    """The original name, the copy number, and whether a dash stands before that."""
    found = _COPY.fullmatch(name)
    assert found
    return found[1] + found[4], int(found[2] or found[3] or 0), bool(found[2])


def versions_that_count(versions: list[Version]) -> tuple[list[Version], list[str]]:
    """Drop earlier attempts and exports. Returns the rest, and notes on the dropped."""
    kept, notes = [], []
    for old in versions:
        later = [new for new in versions if _is_later_attempt(new, old)]
        if later:
            when = f" of {old.file.attempt}" if old.file.attempt else ""
            notes.append(
                f"Not marked, {old.file.own_name}{when}: a later attempt counts."
            )
        elif not any(_is_export(old, notebook) for notebook in versions):
            kept.append(old)
    return kept, notes


def clash_among(versions: list[Version]) -> str:
    """An exercise that more than one of them answers, or "" if there is none."""
    seen: set[str] = set()
    for version in versions:
        for name in version.answers:
            if name in seen:
                return name
            seen.add(name)
    return ""


def _is_later_attempt(new: Version, old: Version) -> bool:
    overlaps = bool(new.answers.keys() & old.answers.keys())
    if new.file.attempt != old.file.attempt:
        is_same = overlaps or new.file.own_name == old.file.own_name
        return is_same and new.file.attempt > old.file.attempt
    # The copy number may be on an archive or a folder, as in work (2).zip/mine.py.
    pairs = zip(new.file.own_name.split("/"), old.file.own_name.split("/"))
    names = next(((a, b) for a, b in pairs if a != b), None)
    if not names or not (overlaps or not (new.answers or old.answers)):
        return False
    (name, number, is_dashed), (old_name, old_number, _) = map(_split, names)
    if name != old_name or number <= old_number:
        return False
    # A dash may number parts or students instead: hw-2.py, or student-1.py.
    return not is_dashed or (
        old_number == 0 and new.answers.keys() >= old.answers.keys()
    )


def _is_export(script: Version, notebook: Version) -> bool:
    stems = {_split(v.file.own_name)[0].partition(".")[0] for v in (script, notebook)}
    is_pair = notebook.code.is_notebook and not script.code.is_notebook
    return is_pair and len(stems) == 1 and script.answers == notebook.answers != {}
