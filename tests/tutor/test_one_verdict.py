"""The page, its download and a plain file are judged on the code that was written."""

import re
import sys
from pathlib import Path

import pytest

from purelogreg.tutor import check, starter
from purelogreg.tutor.checker import check_part, check_source, troubles_on_import
from purelogreg.tutor.exercises import CHAPTERS, names_in

LOOPS = (Path(__file__).with_name("answers") / "loops.py").read_text(encoding="utf-8")
FLIPPED = "def sigmoid(t): return 1 / (1 + math.exp(min(t, 700)))\n"
SLOPES = """
def gradient(w, X, y):
    p = [sigmoid(sum(a * b for a, b in zip(w, x))) for x in X]
    return [sum((a - b) * x for a, b, x in zip(p, y, xs)) / len(y) for xs in zip(*X)]
"""


def download(parts):
    titled = [f"# ==== purelogreg chapter {c} ====\n{parts[c]}\n" for c in parts]
    return "".join(titled)


def statuses(code, chapter):
    """From the page. Its download, and a file of that code alone, must agree."""
    reports = [
        check_part(code.encode(), chapter)[0],
        check_source(download({chapter: code}), [chapter]),
        check_source(code, [chapter]),
    ]
    page, *others = (
        [(each["status"], each["mistake"]) for each in report.verdicts.values()]
        for report in reports
    )
    assert others == [page, page]
    return {status for status, _ in page}


def calling_a_helper(chapter, helper):
    """Right answers, which depend on a function of that name to return 7."""
    code = ""
    for name in names_in([chapter]):
        code += f"\nright_{name} = {name}\n"
        code += f"def {name}(*given): return {helper}() == 7 and right_{name}(*given)"
    return code


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("answer, status", [(7, "correct"), (8, "wrong")])
def test_a_helper_is_the_learners_own_whatever_its_name(chapter, answer, status):
    helper = "gradient" if chapter in (1, 4) else "cross_entropy"
    code = re.sub(rf"\b{helper}\b", "renamed", LOOPS)
    code += calling_a_helper(chapter, helper)
    assert statuses(f"{code}\ndef {helper}(): return {answer}", chapter) == {status}


@pytest.mark.parametrize("chapter", [5, 19, 20, 21])
def test_a_wrong_sigmoid_of_ones_own_is_not_replaced(chapter):
    broken = "def sigmoid(t): return 0.3\n"
    assert statuses(LOOPS + broken, chapter) == {"wrong"}


def test_a_statement_that_fails_costs_the_same_everywhere():
    assert statuses("import maths" + SLOPES, 5) == {"correct"}


def test_a_stub_that_is_not_marked_is_supplied():
    assert check_source(starter("1-5") + SLOPES, [5]).correct == 1


def test_code_that_is_right_as_written_survives_a_stand_in():
    source = f"import math\n{FLIPPED}" + SLOPES.replace("[sigmoid(", "[sigmoid(-")
    verdicts = check_source(source, [1, 5]).verdicts
    assert [each["status"] for each in verdicts.values()] == ["wrong", "correct"]


def troubles(parts):
    return troubles_on_import(download(parts).encode(), lambda chapter: None)


def test_chapters_that_agree_have_no_trouble():
    assert troubles(dict.fromkeys(CHAPTERS, LOOPS)) == []


def test_a_helper_that_another_chapter_replaces_is_named():
    parts = {
        7: "def move(a, b): return a - b\ndef descent_step(w, g, rate):\n"
        "    return [move(a, rate * b) for a, b in zip(w, g)]",
        9: "def move(a, b): return a * b",
    }
    (trouble,) = troubles(parts)
    assert "descent_step works in chapter 7" in trouble
    assert "Chapters 7 and 9 each define move" in trouble


def test_what_stops_the_import_is_named():
    first, second = troubles({1: "def sigmoid(t)", 2: "pass\n1 / 0"})
    assert first.startswith("Chapter 1 stops the import. Line 2 has a syntax error")
    assert second.startswith("Chapter 2 stops the import. Line 5 raised ZeroDivision")


@pytest.mark.parametrize("first", [{}, {1: starter(1)}, {1: f"import math\n{FLIPPED}"}])
def test_a_function_that_only_the_page_supplied_is_named(first):
    (trouble,) = troubles({**first, 5: SLOPES})
    assert "It calls sigmoid" in trouble and "Pass chapter 1" in trouble


UNUSABLE = [
    "def {0}(*given)\n    return ours(*given)",
    "def: {0}(*given)\n    return ours(*given)",
    "Def {0}(*given):\n    return ours(*given)",
    "{0}(*given):\n    return ours(*given)",
    "pass\n def {0}(*given):\n    return ours(*given)",
    "{0} = lambda *given ours(*given)",
    "@missing\ndef {0}(*given): return ours(*given)",
    "@missing(\ndef {0}(*given): return ours(*given)",
    "def {0}(*given):\n    unused = !given\n    return ours(*given)",
    "from absent import {0}",
    "from absent import *",
    "from absent import ({0}",
]
if sys.version_info < (3, 14):  # later Pythons do not evaluate an annotation
    UNUSABLE.append("def {0}(*given: Float): return ours(*given)")


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_function_that_python_cannot_use_does_not_pass(chapter):
    for name in names_in([chapter]):
        right = f"{LOOPS}\nours = {name}\ndel {name}\n"
        assert check_part(f"{right}{name} = ours".encode(), chapter)[0].correct
        for code in UNUSABLE:
            code = right + code.format(name)
            reports = (
                check_part(code.encode(), chapter)[0],
                check_source(code, [chapter]),
            )
            assert [r.verdicts[name]["status"] for r in reports] == ["missing"] * 2, (
                code
            )


@pytest.mark.parametrize("code", UNUSABLE)
def test_ours_does_not_replace_a_helper_that_python_cannot_use(code):
    assert statuses(code.format("sigmoid") + SLOPES, 5) == {"missing"}


def test_an_older_function_does_not_replace_one_that_python_cannot_use():
    assert statuses(f"{SLOPES}def gradient(w, X, y)\n    pass", 5) == {"missing"}


@pytest.mark.parametrize(
    "code",
    [
        "define the sigmoid(t):\n    return 0",
        "def (sigmoid, t):\n    return 0",
        "sigmoid(t) == 1 / (1 + 2**-t)",
        "print(sigmoid(0)",
    ],
)
def test_ours_is_not_supplied_if_a_failed_statement_mentions_it(write, code):
    """The statement may not have meant to define it, so the row is held."""
    assert statuses(SLOPES + code, 5) == {"missing"}
    (report,) = check(write("a.py", SLOPES + code), chapters=5)
    assert "on line 5 was left out and mentions sigmoid" in report.held


@pytest.mark.parametrize(
    "code",
    [
        "print(logit(0.5)",
        "print('sigmoid'  # the sigmoid",
        'def other(t):\n    """The\n    sigmoid"""\n    return = t',
        "print(1 / 0, 'sigmoid')",
    ],
)
def test_a_failure_that_mentions_no_helper_in_its_code_leaves_it_supplied(code):
    assert statuses(SLOPES + code, 5) == {"correct"}


def test_a_file_may_postpone_its_own_annotations():
    code = SLOPES.replace("(w, X, y):", "(w: Vector, X, y):")
    assert statuses(f"from __future__ import annotations{code}", 5) == {"correct"}
