"""Every exercise passes right answers, and tells its mistakes apart."""

from pathlib import Path

import pytest

from purelogreg.tutor import check, starter
from purelogreg.tutor._checker import check_source
from purelogreg.tutor._find_fault import find_fault
from purelogreg.tutor._learner import LearnersFile
from purelogreg.tutor.exercises import CHAPTERS

ANSWERS = Path(__file__).with_name("answers")
EXERCISES = {e.name: e for chapter in CHAPTERS.values() for e in chapter}


@pytest.mark.parametrize(
    "style", ["loops", "comprehensions"]
)  # NumPy is in tests/peers
def test_right_answers_pass(style):
    (report,) = check(ANSWERS / f"{style}.py", chapters="all")
    assert (report.correct, report.notes) == (20, [])


@pytest.mark.parametrize("name", EXERCISES)
def test_each_mistake_is_told_from_the_others(name):
    exercise, file = EXERCISES[name], LearnersFile(b"", "")
    for mistake in exercise.mistakes:
        for number, form in enumerate(mistake.ways(exercise.ordinary[0])):
            calls = [file.call(form, arguments) for arguments in exercise.ordinary]
            if all(call.error for call in calls):
                pytest.fail(f"form {number} of {mistake.name} never gives an answer")
            fault = find_fault(exercise, calls, [], [])
            assert fault and fault.mistake.name == mistake.name, (mistake.name, number)


@pytest.mark.parametrize("name", EXERCISES)
def test_no_exercise_can_be_borrowed(name):
    source = f"from {EXERCISES[name].solution.__module__} import {name}"
    verdicts = check_source(source, list(CHAPTERS))[0].verdicts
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


@pytest.mark.parametrize("chapters", ["0", "18", "7-1", "1-", "one", ""])
def test_a_bad_list_of_chapters(run, chapters):
    status, _, err = run("exercise", "mine.py", "--chapters", chapters)
    assert (status, "1-7,12" in err, Path("mine.py").exists()) == (2, True, False)
