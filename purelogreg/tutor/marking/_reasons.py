"""What a row's `error` says: why it is held, or why its mark is so low."""

from __future__ import annotations

import re
from contextlib import suppress

from ...text import DataError
from ..checker import Marks
from ..exercises import CHAPTERS, declared_in, names_in
from ._attempts import Version
from ._hand_ins import TOO_LARGE, File
from ._notebooks import answers_in


def reason_to_hold(marks: Marks, versions: list[Version], refused: list[File]) -> str:
    """Why the row must be held, if marks were lost that the answers may deserve."""
    so_far = f"As it is, the work earns {marks.points:g}."
    for name, result in marks.results.items():
        kind, _, message = (result.error or "").partition(": ")
        if kind == "ModuleNotFoundError":
            return (
                f"{message}. If that is a package, install it and check again. {so_far}"
            )
        if result.is_in_doubt:
            files = [each.file.own_name for each in versions if name in each.answers]
            return (
                f"In {' and '.join(files) or 'this work'}, {result.error}. Delete or "
                f"mend each such statement, and check again. {so_far}"
            )
    for file in refused:
        if file.entry.unmarked == TOO_LARGE:
            return f"With {file.own_name}, {TOO_LARGE}. Trim it. {so_far}"
    return ""


def reason_for_mark(marks: Marks, versions: list[Version]) -> str:
    """That the work is for other chapters, or else why a 0 with no error is a 0."""
    declared: set[int] = set()
    for version in versions:
        with suppress(DataError):  # a bad list says nothing about the work
            declared.update(declared_in(version.code.source) or [])
    if declared and marks.results.keys().isdisjoint(names_in(declared)):
        return f"This work is for {_chapters(declared)}, and other chapters were set."
    if marks.points or marks.error:
        return ""
    results = marks.results.values()
    if any(result.status == "wrong" for result in results):
        return "Every function that was written is wrong. The feedback says how."
    answered = {
        chapter
        for chapter in CHAPTERS
        for version in versions
        if answers_in(version.code, set(names_in([chapter])) - marks.results.keys())
    }
    if answered:
        return f"This work answers {_chapters(answered)}, and other chapters were set."
    if any("NotImplementedError" in result.hint for result in results):
        return "No exercise is filled in: the starter's stubs are still there."
    if not any(re.search(rb"(?m)^[^#\n]*\w", each.code.source) for each in versions):
        return "The file is empty: it holds no code."
    example = next(iter(marks.results))
    return f"No function has the name of an exercise that was set, such as {example}."


def _chapters(numbers: set[int]) -> str:
    plural = "s" if len(numbers) > 1 else ""
    return f"chapter{plural} {', '.join(map(str, sorted(numbers)))}"
