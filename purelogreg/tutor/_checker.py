"""Judge a learner's functions by what they do, in this process."""

from __future__ import annotations

from contextlib import nullcontext
from typing import Any, Callable, ContextManager, Iterable, Iterator

from ..text import counted
from ._exercise import Exercise
from ._find_fault import Fault, agrees, find_fault
from ._learner import Call, LearnersFile, plain, reason, switched_off
from ._report import NOT_REACHED, Report, Verdict
from ._slips import known, slip_behind
from ._starter import FIRST_FIVE, declared_in, names_in, parts_of
from .exercises import CHAPTERS


class OutOfTime(BaseException):
    """Raised inside a learner's code that has run for too long."""


Clock = Callable[[], ContextManager[Any]]
_NEARLY = "Your formula is right for ordinary inputs, and fails only at the extremes."


def check_source(source: str, chapters: list[int]) -> tuple[Report, str]:
    """The report on a page's editor, and what its code printed."""
    report = Report("your code")
    for _ in judge_into(report, source.encode(), chapters):
        pass
    return report, report._printed


def judge_into(
    report: Report,
    source: bytes,
    chapters: list[int] | None,
    clock: Clock = nullcontext,
) -> Iterator[str]:
    """Fill in the report. Yields each function's name just before it is tried."""
    declared = declared_in(source)
    wanted = chapters or declared or FIRST_FIVE
    report._verdicts = dict.fromkeys(names_in(wanted), NOT_REACHED)
    parts = parts_of(source)
    if parts:  # on the site each chapter stands alone, so its downloaded work does too
        for chapter in wanted:
            file = LearnersFile(parts.get(chapter, b""), report.path)
            yield from _judge_file(file, [chapter], range(1, chapter), report, clock)
    else:
        # A function that is not marked is still tried, as a marked one may call it.
        tried = sorted({*wanted, *(declared or FIRST_FIVE)})
        earlier = range(1, max(wanted)) if chapters or declared else []
        supplied = [chapter for chapter in earlier if chapter not in wanted]
        file = LearnersFile(source, report.path)
        yield from _judge_file(file, tried, supplied, report, clock)


def _judge_file(
    file: LearnersFile,
    tried: list[int],
    supplied: Iterable[int],
    report: Report,
    clock: Clock,
) -> Iterator[str]:
    for chapter in supplied:
        for exercise in CHAPTERS[chapter]:
            file.stand_in(exercise)
    yield ""
    stopped = _run(file, report, clock)
    for chapter in tried:
        for exercise in CHAPTERS[chapter]:
            yield exercise.name
            verdict, printed = _timed(file, chapter, exercise, clock)
            if verdict.status != "correct":
                file.stand_in(exercise)
                if stopped:  # a note already says why a function is missing
                    hint = verdict.hint if verdict.status == "wrong" else ""
                    error, line = reason(stopped), file.line_of(stopped)
                    verdict = verdict._replace(hint=hint, error=error, line=line)
            if exercise.name in report._verdicts:
                report._verdicts[exercise.name] = verdict
                report._printed += printed
    if clock is not nullcontext:  # a page has no clock, and shows the output itself
        report.notes += [
            f"Line {line} prints. That output is hidden here; only what a function "
            "returns is checked."
            for line in sorted(file.printing_lines)
        ]


def _run(file: LearnersFile, report: Report, clock: Clock) -> BaseException | None:
    """Run the file's top level, and note what stopped it."""
    try:
        with clock():
            call = file.run()
        error, report._printed = call.error, report._printed + call.printed
    except OutOfTime as late:
        error = late
    if isinstance(error, SyntaxError) and error.filename == file.path:
        where = f"Line {error.lineno}" if error.lineno else "The file"
        report.notes.append(f"{where} has a syntax error, so nothing ran: {error.msg}.")
    elif error:
        slip = slip_behind(error)
        advice = f" {slip.hint}" if slip else ""
        report.notes.append(f"The file stopped early. {file.describe(error)}{advice}")
    return error


def _timed(
    file: LearnersFile, chapter: int, exercise: Exercise, clock: Clock
) -> tuple[Verdict, str]:
    try:
        with clock():
            return _judge(file, chapter, exercise)
    except OutOfTime as late:
        where = (
            f"It was stopped on line {file.line_of(late)}. "
            if file.line_of(late)
            else ""
        )
        return Verdict("wrong", "timeout", where + known("timeout").hint), ""


def _judge(file: LearnersFile, chapter: int, exercise: Exercise) -> tuple[Verdict, str]:
    """The verdict, and what the function printed on the input that it cites."""
    function = file.names.get(exercise.name)
    if not callable(function):
        return Verdict("missing", hint="no function of that name"), ""
    groups = exercise.ordinary, exercise.whole, exercise.extreme
    ordinary, whole, extreme = ([file.call(function, a) for a in g] for g in groups)
    stub = ordinary[0].error
    if stub and all(isinstance(call.error, NotImplementedError) for call in ordinary):
        return Verdict(
            "missing", hint=f"line {file.line_of(stub)} raises NotImplementedError"
        ), ""

    fault = find_fault(exercise, ordinary, whole, extreme)
    if not fault or fault.only_at_extremes:
        right = [c for c in ordinary + extreme if agrees(c, exercise.solution)]
        with switched_off([exercise.solution, *exercise.twins]) as used:
            again = [file.call(function, call.arguments) for call in right]
        if used and not all(agrees(call, exercise.solution) for call in again):
            return Verdict("wrong", "borrowed", known("borrowed").hint), ""
    if not fault:
        return Verdict("correct"), ordinary[0].printed
    hint = (
        f'{_hint(file, fault, exercise)} See chapter {chapter}, "{exercise.section}".'
    )
    name = fault.mistake.name if fault.mistake else None
    evidence = _evidence(fault.call, exercise)
    return Verdict(
        "wrong", name, hint, evidence, fault.only_at_extremes
    ), fault.call.printed


def _hint(file: LearnersFile, fault: Fault, exercise: Exercise) -> str:
    call, mistake, only_at_extremes = fault
    sentences = [_NEARLY] if only_at_extremes else []
    if call.error and not (only_at_extremes and mistake):
        sentences.append(file.describe(call.error))
    expected = plain(exercise.solution(*call.arguments))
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
    rows.append(("expected", _shown(plain(exercise.solution(*call.arguments)))))
    rows.append(
        ("got", type(call.error).__name__ if call.error else _shown(call.value))
    )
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
