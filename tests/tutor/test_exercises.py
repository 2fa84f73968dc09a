"""Every exercise passes right answers, and tells its mistakes apart."""

from pathlib import Path

import pytest

from purelogreg.tutor import check, starter
from purelogreg.tutor.checker import check_source
from purelogreg.tutor.checker._diagnosis import find_fault
from purelogreg.tutor.checker._learners_file import LearnersFile, StepMonitor, plain
from purelogreg.tutor.exercises import CHAPTERS

ANSWERS = Path(__file__).with_name("answers")
LOOPS = (ANSWERS / "loops.py").read_text(encoding="utf-8")
EXERCISES = {e.name: e for chapter in CHAPTERS.values() for e in chapter}


# Answers in NumPy are in tests/peers.
@pytest.mark.parametrize("style", ["loops", "comprehensions"])
def test_right_answers_pass(style):
    (report,) = check(ANSWERS / f"{style}.py", chapters="all")
    assert (report.correct, report.notes) == (len(report.verdicts), [])


BY_NAME = LOOPS.replace(
    "tp, fp, fn, tn = counts", "tp, fp, fn = counts.tp, counts.fp, counts.fn"
)


def test_answers_that_do_not_fit_together_keep_their_marks_and_get_a_note():
    report = check_source(starter(12) + BY_NAME, [12])
    assert report.correct == 3
    assert report.notes[0].startswith("precision(confusion(")
    assert "one cannot use what the other returns" in report.notes[0]


def test_true_and_false_are_named():
    source = "def indicators(vs, ls): return [[v == l for l in ls[1:]] for v in vs]"
    assert (
        check_source(source, [18]).verdicts["indicators"]["mistake"] == "true-for-one"
    )


def test_named_counts_pass_if_confusion_returns_them():
    named = BY_NAME.replace("return tp, fp, fn, tn", "return Confusion(tp, fp, fn, tn)")
    source = f"{starter(12)}from purelogreg.decision import Confusion\n{named}"
    report = check_source(source, [12])
    assert (report.correct, report.notes) == (3, [])


def test_a_step_must_take_its_own_result():
    source = starter(7) + LOOPS.replace("new_w = []", "new_w = w.copy()[:0]")
    assert check_source(source, [7]).notes == []
    report = check_source(source.replace("return new_w", "return tuple(new_w)"), [7])
    assert "one cannot use what the other returns" in report.notes[0]


@pytest.mark.parametrize("name", EXERCISES)
def test_each_mistake_is_told_from_the_others(name):
    exercise, file = EXERCISES[name], LearnersFile(b"", "", StepMonitor())
    for mistake in exercise.mistakes:
        ways = mistake.ways(exercise.ordinary[0])
        assert mistake.hint and ways, f"{mistake.name} needs a hint and a yield"
        for number, form in enumerate(ways):
            calls = [file.call(form, arguments) for arguments in exercise.ordinary]
            if all(call.error for call in calls):
                pytest.fail(f"yield {number} of {mistake.name} never gives an answer")
            fault = find_fault(exercise, calls, [], [])
            assert fault and fault.mistake.name == mistake.name, (mistake.name, number)


def rounded(value, digits):
    if isinstance(value, list):
        return [rounded(entry, digits) for entry in value]
    return round(value, digits)


# These two count, so their answers are whole numbers whatever the input.
@pytest.mark.parametrize("name", sorted(EXERCISES.keys() - {"confusion", "indicators"}))
def test_a_rounded_answer_fails_and_is_named(name):
    exercise, file = EXERCISES[name], LearnersFile(b"", "", StepMonitor())
    for digits in range(1, 6):

        def answer(*given, digits=digits):
            return rounded(plain(exercise.solution(*given)), digits)

        calls = [file.call(answer, arguments) for arguments in exercise.ordinary]
        fault = find_fault(exercise, calls, [], [])
        assert fault and fault.mistake and fault.mistake.name == "inexact", digits


@pytest.mark.parametrize(
    "body, mistake",
    [
        ("math.log(p / (1 - p)) if p < 1 else math.inf", "certainty"),
        ("math.log(p) - math.log(1 - p)", "certainty"),
        ("math.log(p / (1 - p)) if 0 < p < 1 else infinity", "undefined-name"),
    ],
)
def test_a_logit_that_fails_only_at_the_ends(body, mistake):
    report = check_source(f"import math\ndef logit(p): return {body}", [2])
    assert (report.verdicts["logit"]["mistake"], report.points) == (mistake, 0.75)


@pytest.mark.parametrize("name", EXERCISES)
def test_no_exercise_can_be_borrowed(name):
    source = f"from {EXERCISES[name].solution.__module__} import {name}"
    verdicts = check_source(source, list(CHAPTERS)).verdicts
    assert verdicts[name] == {"status": "wrong", "mistake": "borrowed"}


def test_a_starter_says_which_chapters_to_check(run):
    assert run("exercise", "mine.py", "--chapters", "12,1-2").status == 0
    assert Path("mine.py").read_text(encoding="utf-8") == starter([1, 2, 12])
    (report,) = check("mine.py")
    assert list(report.verdicts) == [
        "sigmoid",
        "probability",
        "logit",
        "confusion",
        "precision",
        "recall",
    ]
    assert str(report).count("raises NotImplementedError") == 6
    assert list(check("mine.py", chapters=2)[0].verdicts) == ["probability", "logit"]


def test_a_file_of_five_keeps_its_own_helpers_whatever_their_names(write):
    source = "def probability(t): return sigmoid(t)\n" + (
        "def gradient(w, X, y):\n"
        "    p = [probability(sum(a * b for a, b in zip(w, x))) for x in X]\n"
        "    return [sum((a - b) * c for a, b, c in zip(p, y, xs)) / len(X) for xs in "
        "zip(*X)]"
    )
    for chapters in (None, "5"):
        (report,) = check(write("mine.py", source), chapters=chapters)
        assert report.verdicts["gradient"]["status"] == "correct"


@pytest.mark.parametrize("chapters", ["0", "99", "7-1", "1-", "one", ""])
def test_a_bad_list_of_chapters(run, chapters):
    status, _, err = run("exercise", "mine.py", "--chapters", chapters)
    assert (status, "1-7,12" in err, Path("mine.py").exists()) == (2, True, False)
