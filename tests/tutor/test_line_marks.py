"""Each typed line gets a mark, and the mark says no more than was checked."""

import re
from pathlib import Path
from random import Random

import pytest

from purelogreg.tutor import question
from purelogreg.tutor.quiz._clauses import WORDS
from tests.tutor.typed_answers import ANSWERS, FALSE_LINES

TRUE_ANSWERS = [
    (name, typed.split("\n"))
    for name, typed, status, marks in ANSWERS
    if status == "correct" and "unchecked" not in marks
]
STRAY_WORDS = (
    "is|are|not|the|minus|plus|times|over|twice|squared|of|to|it|we|by|or|no|yes|be|ex|"
    f"up|try|why|put|hi|pi|tip|equals|gives|about|log|sigma|d|T|I|a|e|2|0.5|{WORDS}"
).split("|")
STRAY_SIGNS = [*",;:.=+-*/^()[]|!?<>~&$@\\_#％，－", "=>", "\\,", "\\quad", ", so"]


@pytest.mark.parametrize("name, typed, status, marks", ANSWERS)
def test_an_answer_as_a_student_types_it(name, typed, status, marks):
    verdict = question(name).check(typed)
    assert (verdict.status, list(verdict.marks.values())) == (status, marks)
    for number, mark in verdict.marks.items():
        if mark not in ("true", "definition"):
            assert re.search(rf"[Ll]ines? (\d+, )*{number}\b", verdict.message)
    assert ("True so far" in verdict.message) <= (set(marks) == {"true"})


@pytest.mark.parametrize(
    "typed, said",
    [
        (
            "0.37",
            "At t = 0.73, p = 0.675, what was asked for is 0.219 and this is 0.37.",
        ),
        ("p - p^2\n= 1", "the line above is 0.219 and this is 1."),
        (
            "d(e^-t) = e^-t dt",
            "dt = 0.13, the left is −0.0626 and the right is 0.0626.",
        ),
        ("1 = 1.00001 + t - t", "the left is 1 and the right is 1.00001."),
        ("hello\np = 1/t", "the right is 1.37. Line 1 may have changed its meaning."),
    ],
)
def test_a_line_that_fails_is_shown_where(typed, said):
    assert said in question("sigmoid-derivative").check(typed).message


def test_the_manual_lists_every_word_that_is_read():
    manual = Path(__file__).parents[2] / "docs" / "exercises.md"
    listed = manual.read_text(encoding="utf-8").partition("Its only words are")[2]
    listed = re.findall("`(.+?)`", listed.partition(".")[0])
    assert set(listed) == set(WORDS.split("|"))


def test_a_long_derivation_is_checked_to_its_end():
    line = "dL/dw = dL/dp * dp/dt * dt/dw = (-y/p + (1 - y)/(1 - p)) p(1 - p) x\n"
    verdict = question("row-gradient").check(line * 29 + "= (p - y) x")
    assert verdict.message.startswith("Correct.")


def plain(text):
    """The text with one spelling for each sign, and no spaces or dots."""
    text = text.translate(str.maketrans("−－％，[]", "--%,()", "·*. "))
    return text.replace("σ", "sigma")


@pytest.mark.parametrize("seed", range(4))
def test_a_stray_word_or_sign_is_shown_back_if_it_makes_a_line_false(seed):
    rng, made_false = Random(seed), 0
    for _ in range(150):
        name, lines = rng.choice(TRUE_ANSWERS)
        k = rng.randrange(len(lines))
        at = rng.randint(0, len(lines[k]))
        if rng.random() < 0.5:
            stray = f" {rng.choice(STRAY_WORDS)} "
        else:
            stray = rng.choice(STRAY_SIGNS)
        typed = "\n".join([*lines[:k], lines[k][:at] + stray + lines[k][at:]])
        verdict = question(name).check(typed)
        if verdict.marks.get(k + 1) == "false":
            made_false += 1
            assert plain(stray) in plain(verdict.shown[-1]), typed
    assert made_false


@pytest.mark.parametrize("seed", range(3))
def test_a_false_line_is_never_marked_true_wherever_it_stands(seed):
    rng = Random(seed)
    for _ in range(60):
        name, lines = rng.choice([a for a in TRUE_ANSWERS if a[0] in FALSE_LINES])
        false, k = rng.choice(FALSE_LINES[name]), rng.randint(0, len(lines))
        typed = "\n".join([*lines[:k], false, *lines[k:]])
        assert question(name).check(typed).marks[k + 1] != "true", typed
