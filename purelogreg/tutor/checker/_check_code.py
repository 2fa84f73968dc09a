"""Check a learner's functions by calling them, in this process."""

from __future__ import annotations

import re
from copy import deepcopy
from functools import partial
from typing import Any, Container, Iterable

from ...text import counted
from ..exercises import (
    CHAPTERS,
    EXAMPLE,
    FIRST_FIVE,
    Exercise,
    Function,
    declared_in,
    names_in,
    parts_of,
)
from ._diagnosis import Fault, agrees, differ, find_fault
from ._general_mistakes import known, mistake_behind
from ._learners_file import (
    CRASHED,
    TIMED_OUT,
    Call,
    Halted,
    LearnersFile,
    NotSupplied,
    StepMonitor,
    describe,
    line_of,
    plain,
    reason,
    switched_off,
)
from ._marks import NOT_REACHED, ExerciseResult, Marks
from ._misplaced import misplaced
from ._statements import ANY_NAME, Statement, statements_in

_NEARLY = "Your formula is right for ordinary inputs, and fails only at the extremes."
_MOST_NOTES = 20
_MISFIT = (
    "Each of these functions is right alone, but one cannot use what the other "
    "returns. Return plain numbers and lists. Take a tuple apart by position, as in: "
    "tp, fp, fn, tn = counts."
)
_SOLUTIONS = {e.name: e.solution for chapter in CHAPTERS.values() for e in chapter}


def check_source(source: str, chapters: list[int]) -> Marks:
    """Check the exercises of those chapters in a learner's source code."""
    report = Marks("your code")
    check_into(report, source.encode(), chapters, StepMonitor())
    return report


def check_part(code: bytes, chapter: int) -> tuple[Marks, LearnersFile]:
    """Check one chapter's code from the site. Returns its marks and the run file."""
    report = Marks("your code")
    report.results = dict.fromkeys(names_in([chapter]), NOT_REACHED)
    return report, _check_part(code, chapter, report, StepMonitor())


def check_into(
    report: Marks, source: bytes, chapters: list[int] | None, monitor: StepMonitor
) -> None:
    declared = None if chapters else declared_in(source)
    wanted = chapters or declared or FIRST_FIVE
    report.results = dict.fromkeys(names_in(wanted), NOT_REACHED)
    parts = parts_of(source)
    if parts:
        for chapter in wanted:
            _check_part(parts.get(chapter, b""), chapter, report, monitor)
        return
    file = LearnersFile(source, report.path, monitor)
    earlier = range(1, max(wanted)) if chapters or declared else []
    supplied = [chapter for chapter in earlier if chapter not in wanted]
    _supply(file, supplied)
    # The starter may hold stubs for chapters that are not being marked.
    _run(file, report, unless_stubs=names_in(supplied))
    _check_chapters(file, wanted, report)


def _check_part(
    code: bytes, chapter: int, report: Marks, monitor: StepMonitor
) -> LearnersFile:
    """Run one chapter's code alone, with earlier exercises supplied, and check it."""
    file = LearnersFile(code, report.path, monitor)
    _supply(file, range(1, chapter))
    _run(file, report)
    _check_chapters(file, [chapter], report)
    return file


def _supply(file: LearnersFile, chapters: Iterable[int]) -> None:
    """Define our answers to the chapters, for a learner's code to call or replace."""
    for chapter in chapters:
        for exercise in CHAPTERS[chapter]:
            file.stand_in(exercise)


def _run(file: LearnersFile, report: Marks, unless_stubs: Container[str] = ()) -> None:
    """Run the file's top level. A statement that fails costs only what it defines."""
    try:
        file.monitor.next_step()
        file.statements = statements_in(file.source)
    except Halted as halted:
        file.statements = [Statement(None, [ANY_NAME], halted)]
    for statement in file.statements:
        if statement.is_stub() and statement.defines[0] in unless_stubs:
            continue
        call = file.run(statement)
        report.printed += call.printed
        if call.error is None:
            continue
        if isinstance(call.error, Halted):
            call.error.line = call.error.line or statement.line
        earlier = file.behind(call.error)
        file.lose(statement, earlier or call.error)
        # An earlier fault has its note already.
        if earlier or len(report.notes) >= _MOST_NOTES:
            continue
        mistake = mistake_behind(call.error)
        note = describe(call.error) + (f" {mistake.hint}" if mistake else "")
        if statement.line is None and statement.defines == [ANY_NAME]:
            report.notes.append(f"Nothing ran. {note}")
        else:
            report.notes.append(f"{note} The rest of the code was run without it.")


def _check_chapters(file: LearnersFile, chapters: list[int], report: Marks) -> None:
    """Check each exercise in turn. Ours replaces a wrong one, so it costs once."""
    replaced: dict[str, Any] = {}  # the learner's own versions of those
    for chapter in chapters:
        for exercise in CHAPTERS[chapter]:
            name = exercise.name
            try:
                file.monitor.next_step()
                verdict, printed = _check_fairly(file, chapter, exercise, replaced)
                if verdict.status == "wrong":
                    replaced[name] = file.names.get(name)
                if verdict.status == "correct":
                    file.passed[name] = file.names[name]
                    report.notes += _misfit(file, exercise)
            except Halted as halted:
                verdict, printed = _on_halting(halted), ""
            if verdict.status != "correct":
                file.stand_in(exercise)
            report.results[name] = verdict
            report.printed += printed
    file.names.update(replaced)
    if file.monitor.has_own_process:  # a page shows the output itself
        report.notes += [
            f"Line {line} prints. That output is hidden here; only what a function "
            "returns is checked."
            for line in sorted(file.printing_lines)
        ]


def _check_fairly(
    file: LearnersFile, chapter: int, exercise: Exercise, replaced: dict[str, Any]
) -> tuple[ExerciseResult, str]:
    """Check an exercise, and retry with the learner's own helpers if ours broke it."""
    file.stand_ins_called.clear()
    verdict, printed = _check(file, chapter, exercise)
    if verdict.status == "wrong" and file.stand_ins_called & replaced.keys():
        stand_ins = {name: file.names[name] for name in replaced}
        file.names.update(replaced)
        as_written = _check(file, chapter, exercise)
        file.names.update(stand_ins)
        if as_written[0].status == "correct":
            return as_written
    return verdict, printed


def _on_halting(halted: Halted) -> ExerciseResult:
    if halted.cause == CRASHED:
        return ExerciseResult(
            "wrong", None, "Python itself stopped here.", error=CRASHED
        )
    mistake = known("timeout" if halted.cause == TIMED_OUT else "out-of-memory")
    where = f"It was stopped on line {halted.line}. " if halted.line else ""
    return ExerciseResult("wrong", mistake.name, where + mistake.hint)


def _missing(hint: str, lost: BaseException | None) -> ExerciseResult:
    if lost is None:
        return ExerciseResult("missing", hint=hint)
    line = line_of(lost)
    if isinstance(lost, NotSupplied):
        return ExerciseResult(
            "missing", hint=lost.cause, error=lost.cause, line=line, is_in_doubt=True
        )
    hint = f"see the note on line {line}" if line else ""
    return ExerciseResult("missing", hint=hint, error=reason(lost), line=line)


def _unanswered(file: LearnersFile, name: str, hint: str) -> ExerciseResult:
    """The result for an exercise whose function is absent, or is still a stub."""
    lost = file.why_lost(name)
    nearby = None if lost else misplaced(name, file.statements)
    if nearby and nearby.is_in_doubt:
        return nearby
    if nearby:
        return nearby._replace(hint=f"{hint}; {nearby.hint}")
    return _missing(hint, lost)


def _check(
    file: LearnersFile, chapter: int, exercise: Exercise
) -> tuple[ExerciseResult, str]:
    """Check one exercise. Returns its result, and what the function printed."""
    function = file.names.get(exercise.name)
    lost = file.why_lost(exercise.name)
    is_variable = exercise.name in file.names and not callable(function)
    if is_variable and exercise.name in file.defined_on and not lost:
        hint = (
            f"Line {file.defined_on[exercise.name]} makes {exercise.name} a variable, "
            "which replaces any function of that name. Rename the variable."
        )
        return ExerciseResult("wrong", "hidden-function", hint), ""
    if not callable(function):
        return _unanswered(file, exercise.name, "no function of that name"), ""
    groups = exercise.ordinary, exercise.whole, exercise.extreme
    ordinary, whole, extreme = ([file.call(function, a) for a in g] for g in groups)
    stub = ordinary[0].error
    if stub and all(isinstance(call.error, NotImplementedError) for call in ordinary):
        hint = f"line {line_of(stub)} raises NotImplementedError"
        return _unanswered(file, exercise.name, hint), ""

    fault = find_fault(exercise, ordinary, whole, extreme)
    if fault and file.behind(fault.call.error):
        return _missing("", file.behind(fault.call.error)), ""
    if fault and isinstance(fault.call.error, ModuleNotFoundError):
        return _missing("", fault.call.error)._replace(
            hint=describe(fault.call.error)
        ), ""
    if fault and differ(ordinary[0], file.call(function, ordinary[0].arguments)):
        fault = Fault(fault.call, known("remembers-calls"))
    if not fault or fault.only_at_extremes:
        right = [c for c in ordinary + extreme if agrees(c, exercise.solution)]
        with switched_off([exercise.solution, *exercise.twins]) as used:
            again = [file.call(function, call.arguments) for call in right]
        if used and not all(agrees(call, exercise.solution) for call in again):
            return ExerciseResult("wrong", "borrowed", known("borrowed").hint), ""
    if fault and file.hidden_function(fault.call.error):
        fault = fault._replace(mistake=known("hidden-function"))
    if fault and fault.only_at_extremes and fault.call.origin:
        first = file.weak_lines.setdefault(fault.call.origin, exercise.name)
        if first != exercise.name:
            hint = f"its weakness on line {fault.call.origin} is counted under {first}"
            return ExerciseResult("correct", hint=hint), ordinary[0].printed
    if not fault:
        return ExerciseResult("correct"), ordinary[0].printed
    hint = (
        f'{_hint(file, fault, exercise)} See chapter {chapter}, "{exercise.section}".'
    )
    name = fault.mistake.name if fault.mistake else None
    evidence = _evidence(fault.call, exercise)
    return ExerciseResult(
        "wrong", name, hint, evidence, fault.only_at_extremes
    ), fault.call.printed


def _misfit(file: LearnersFile, exercise: Exercise) -> list[str]:
    """A note, if a correct function fails when combined with the learner's others."""
    for code in exercise.together:
        names = [name for name in re.findall(r"\w+", code) if name in _SOLUTIONS]
        if file.passed.keys() >= set(names):
            call = file.call(partial(_evaluate, code, file.passed))
            if not agrees(call, partial(_evaluate, code, _SOLUTIONS)):
                error = f" {describe(call.error)}" if call.error else ""
                return [f"{code} goes wrong.{error} {_MISFIT}"]
    return []


def _evaluate(code: str, functions: dict[str, Function]) -> Any:
    return eval(code, {**deepcopy(EXAMPLE), **functions})


def _hint(file: LearnersFile, fault: Fault, exercise: Exercise) -> str:
    call, mistake, only_at_extremes = fault
    sentences = [_NEARLY] if only_at_extremes else []
    if call.error and not (only_at_extremes and mistake):
        sentences.append(describe(call.error))
    expected = plain(exercise.solution(*call.arguments))
    if mistake and mistake.name == "clipped" and not only_at_extremes:
        sentences.append("Your answers to ordinary inputs are a little off.")
    if mistake:
        sentences.append(mistake.hint)
    elif not call.error and _shape(call.value) != _shape(expected):
        code = getattr(file.names[exercise.name], "__code__", None)
        where = (
            f"The function on line {code.co_firstlineno}" if code else "The function"
        )
        sentences.append(f"{where} should return {_shape(expected)}.")
    else:
        sentences.append(
            "This is not a mistake that the checker knows. Work this input by hand."
        )
    return " ".join(sentences)


def _shape(value: Any) -> str:
    if isinstance(value, list):
        noun = "list" if value and isinstance(value[0], list) else "number"
        return f"a list of {counted(len(value), noun)}"
    return "one number" if isinstance(value, float) else "something else"


def _evidence(call: Call, exercise: Exercise) -> str:
    inputs = list(zip(exercise.parameters, call.arguments, call.afterwards))
    rows = [(f"{name} =", _shown(before)) for name, before, _ in inputs]
    got = type(call.error).__name__ if call.error else _shown(call.value)
    rows += [("expected", _shown(plain(exercise.solution(*call.arguments))))]
    rows += [("got", got)]
    rows += [
        (f"now {name} =", _shown(after))
        for name, before, after in inputs
        if after != plain(before)
    ]
    width = max(len(label) for label, _ in rows)
    return "\n".join(f"    {label:>{width}} {text[:200]}" for label, text in rows)


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return f"{value:.7g}" if isinstance(value, float) else repr(value)
