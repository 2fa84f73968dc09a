"""Find an answer that was written, but not where the checker calls it."""

from __future__ import annotations

import ast
from difflib import get_close_matches

from ..exercises import CHAPTERS, names_in
from ._marks import ExerciseResult
from ._statements import Statement

_ALIKE = 0.85  # by difflib's ratio: sigmiod passes for sigmoid, log_sigmoid does not


def misplaced(name: str, statements: list[Statement]) -> ExerciseResult | None:
    """The result for an exercise that is absent or a stub, if its answer is nearby."""
    own = [each for each in statements if name in each.defines]
    answers = [each for each in own if not each.is_stub()]
    if answers and own[-1].is_stub():
        line = own[-1].line
        why = f"the stub on line {line} replaces the {name} on line {answers[-1].line}"
        return _result(why, line)._replace(is_in_doubt=True)
    return _nested(name, statements) or _misspelt(name, statements)


def _nested(name: str, statements: list[Statement]) -> ExerciseResult | None:
    for outer in statements:
        if isinstance(outer.code, Exception):
            continue
        for node in ast.walk(outer.code):
            is_inner = node is not outer.code
            if is_inner and isinstance(node, ast.FunctionDef) and node.name == name:
                where = f"inside the statement on line {outer.line}"
                if isinstance(outer.code, ast.ClassDef):
                    where = f"a method of the class {outer.code.name}"
                why = f"{name} is {where}, and must be a function at the margin"
                return _result(why, node.lineno)
    return None


def _misspelt(name: str, statements: list[Statement]) -> ExerciseResult | None:
    exercises = names_in(CHAPTERS)
    spellings = {
        _letters(function): (function, each.line)
        for each in statements
        for function in each.functions
        if function not in exercises
    }
    for close in get_close_matches(_letters(name), spellings, 1, _ALIKE):
        function, line = spellings[close]
        why = f"is {function}, on line {line}, meant to be {name}?"
        return _result(why, line)
    return None


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def _result(why: str, line: int | None) -> ExerciseResult:
    return ExerciseResult("missing", hint=why, error=why, line=line)
