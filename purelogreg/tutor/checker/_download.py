"""The site's work as one module, in which the chapters no longer stand alone."""

from __future__ import annotations

import ast
from typing import Callable, Iterator

from ..exercises import CHAPTERS, Exercise, names_in, parts_of
from ._check_code import check_part
from ._diagnosis import agrees
from ._learners_file import LearnersFile, StepMonitor, describe
from ._statements import Statement, statements_in

_ANY_CURE = "Another chapter changes something that it uses, as an import of * can."


def troubles_on_import(work: bytes, on_chapter: Callable[[int], None]) -> list[str]:
    """Messages on code that works in the page, but would break under `import mine`."""
    parts = {c: code for c, code in parts_of(work).items() if c in CHAPTERS}
    whole, troubles = LearnersFile(work, "mine.py", StepMonitor()), []
    statements = {chapter: statements_in(code) for chapter, code in parts.items()}
    for chapter in parts:
        on_chapter(chapter)
        errors = [whole.run(statement).error for statement in statements[chapter]]
        for error in [error for error in errors if error][:1]:
            troubles.append(
                f"Chapter {chapter} stops the import. {describe(error)} Mend or delete "
                "that line of the file."
            )
    sound: set[str] = set()  # the exercises that are right in the file
    for chapter, code in parts.items():
        on_chapter(chapter)
        report, alone = check_part(code, chapter)
        for exercise in CHAPTERS[chapter]:
            works = report.results[exercise.name].works
            if works and _is_broken(exercise, alone, whole):
                cures = " ".join(_cures(chapter, statements, sound)) or _ANY_CURE
                troubles.append(
                    f"{exercise.name} works in chapter {chapter}, but not in the file. "
                    + cures
                )
            elif report.results[exercise.name].status == "correct":
                sound.add(exercise.name)
    return troubles


def _is_broken(exercise: Exercise, alone: LearnersFile, whole: LearnersFile) -> bool:
    def is_right(file: LearnersFile, arguments: tuple[object, ...]) -> bool:
        function = file.names.get(exercise.name)
        return callable(function) and agrees(
            file.call(function, arguments), exercise.solution
        )

    inputs = [*exercise.ordinary, *exercise.extreme]
    return any(is_right(alone, each) and not is_right(whole, each) for each in inputs)


def _cures(
    chapter: int, statements: dict[int, list[Statement]], sound: set[str]
) -> Iterator[str]:
    """Advice on each name of this chapter that another chapter redefines or lacks."""
    own, last = _meanings(statements[chapter]), {}
    for other in statements:
        for name, meaning in _meanings(statements[other]).items():
            last[name] = other, meaning
    trees = [
        each.code for each in statements[chapter] if isinstance(each.code, ast.AST)
    ]
    used = {n.id for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Name)}
    for name in sorted(own.keys() & {*used, *names_in([chapter])}):
        if last[name][1] != own[name]:
            yield (
                f"Chapters {chapter} and {last[name][0]} each define {name}, and the "
                "later one wins. Give your helper another name."
            )
    for earlier in range(1, chapter):
        for exercise in CHAPTERS[earlier]:
            name = exercise.name
            if name in used - own.keys() and name not in sound:
                yield (
                    f"It calls {name}, which the page supplies and the file takes from "
                    f"your own work. Pass chapter {earlier}, and use that name for "
                    "nothing else."
                )


def _meanings(statements: list[Statement]) -> dict[str, str]:
    """Each name at the top level, with the code that last sets it."""
    meanings = {}
    for each in statements:
        if isinstance(each.code, ast.AST):
            for name in each.defines:
                meanings[name] = ast.dump(each.code)
    return meanings
