"""From what a function did on an exercise's inputs, to the name of its mistake."""

from __future__ import annotations

from math import isclose, isfinite, isnan
from typing import Any, NamedTuple

from ..exercises import FAILURES, Exercise, Function, Mistake
from ._general_mistakes import known, mistake_behind
from ._learners_file import Call, plain

_RIGHT = 1e-6  # loose enough for any order of summing
_ALIKE = 1e-3  # loose enough to see through a tiny number added inside a log


class Fault(NamedTuple):
    call: Call  # the call with the smallest input that shows the fault
    mistake: Mistake | None
    only_at_extremes: bool = False


def find_fault(
    exercise: Exercise, ordinary: list[Call], whole: list[Call], extreme: list[Call]
) -> Fault | None:
    def failures(calls: list[Call], tolerance: float = _RIGHT) -> list[Call]:
        failed = [c for c in calls if not agrees(c, exercise.solution, tolerance)]
        return sorted(failed, key=lambda call: len(flat(plain(call.arguments))))

    wrong = failures(ordinary, _ALIKE)
    # A function that always crashes would match any mistake that crashes too.
    if wrong and not all(call.error for call in ordinary):
        for mistake in exercise.mistakes:
            for way in mistake.ways(ordinary[0].arguments):
                if all(agrees(call, way, _ALIKE) for call in ordinary):
                    return Fault(wrong[0], mistake)
    for call in ordinary:
        if call.afterwards != plain(call.arguments) and not call.error:
            return Fault(call, known("mutates-input"))
    if wrong:
        return Fault(wrong[0], _by_behaviour(exercise, ordinary, wrong))

    # A mark of 0 must be explained by an ordinary input, so extremes come last.
    for call in failures(whole, _ALIKE):
        return Fault(call, known("whole-numbers"))
    named = [(call, _at_extreme(call, exercise)) for call in failures(extreme)]
    for call in failures(ordinary + whole):
        # A tiny number inside a log also shifts the ordinary answers a little.
        is_clipped = known("clipped") in [mistake for _, mistake in named]
        return Fault(call, known("clipped" if is_clipped else "inexact"))
    named.sort(key=lambda each: each[1] is None)
    return Fault(*named[0], only_at_extremes=True) if named else None


def agrees(call: Call, function: Function, tolerance: float = _RIGHT) -> bool:
    try:
        expected = plain(function(*call.arguments))
    except FAILURES as error:
        # A wrong formula may fail on some inputs. NumPy then gives inf or nan.
        blew_up = isinstance(call.value, float) and not isfinite(call.value)
        return blew_up or isinstance(call.error, type(error))
    return _close(call.value, expected, tolerance)


def differ(first: Call, second: Call) -> bool:
    """Whether two calls gave different numbers. Other values may hold an address."""
    one, other = (
        [entry for entry in flat(call.value) if isinstance(entry, float)]
        for call in (first, second)
    )
    return not _close(one, other, _RIGHT)


def flat(value: Any) -> list[Any]:
    return (
        [x for entry in value for x in flat(entry)]
        if isinstance(value, list)
        else [value]
    )


def _close(got: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(_close(a, b, tolerance) for a, b in zip(got, expected))
        )
    return isinstance(got, float) and (
        isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance / 100)
        or (isnan(got) and isnan(expected))
    )


def _by_behaviour(
    exercise: Exercise, calls: list[Call], wrong: list[Call]
) -> Mistake | None:
    first = wrong[0]
    answers = [
        (call.value, plain(exercise.solution(*call.arguments))) for call in calls
    ]
    for digits in range(1, 8):
        if all(got == _rounded(right, digits) for got, right in answers):
            return known("inexact")
    if exercise.parameters[0] == "w":
        longer = [call for call in calls if len(call.arguments[0]) > 2]
        if len(wrong) == len(longer) < len(calls) and all(c in longer for c in wrong):
            return known("two-weights-only")
    if first.error:
        return mistake_behind(first.error)
    if all(call.value is None for call in wrong):
        return known("print-not-return" if first.printed else "missing-return")
    if any(repr(entry) in ("True", "False") for entry in flat(first.value)):
        return known("true-for-one")
    if all(
        _close(flat(got), flat(right), _ALIKE) and _depth(got) > _depth(right)
        for got, right in answers
    ):
        return known("extra-brackets")
    if exercise.is_loss and _off_by_a_constant(calls, exercise):
        return known("stray-constant")
    return None


def _rounded(value: Any, digits: int) -> Any:
    if isinstance(value, list):
        return [_rounded(entry, digits) for entry in value]
    return round(value, digits)


def _depth(value: Any) -> int:
    return 1 + _depth(value[0]) if isinstance(value, list) and value else 0


def _off_by_a_constant(calls: list[Call], exercise: Exercise) -> bool:
    """Whether a loss is wrong by an amount that does not depend on the weights."""
    first_gap: dict[str, float] = {}
    for call in calls:
        if not isinstance(call.value, float) or not isfinite(call.value):
            return False
        gap = call.value - exercise.solution(*call.arguments)
        if abs(gap - first_gap.setdefault(str(call.arguments[1:]), gap)) > _ALIKE / 10:
            return False
    return any(abs(gap) > _ALIKE for gap in first_gap.values())


def _at_extreme(call: Call, exercise: Exercise) -> Mistake | None:
    """The mistake behind a failure at an extreme input, such as an overflow."""
    is_number = isinstance(call.value, float)
    warned = "overflow" in call.warned and "log" not in call.warned and not call.error
    if warned or isinstance(call.error, OverflowError):
        return known("overflow")
    if exercise.at_extremes:
        # The exercise's own hint is for taking log 0, or dividing by 0.
        if isinstance(call.error, (ArithmeticError, ValueError)):
            return exercise.at_extremes
        return (call.error and mistake_behind(call.error)) or exercise.at_extremes
    if exercise.is_loss:
        blew_up = is_number and not isfinite(call.value)
        if blew_up or isinstance(call.error, (ValueError, ZeroDivisionError)):
            return known("log-of-zero")
        if is_number and 1 < abs(call.value) < abs(exercise.solution(*call.arguments)):
            return known("clipped")
    return None
