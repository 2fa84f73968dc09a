"""One row, one fair mark and one file of feedback for each student."""

import csv
import json
from contextlib import ExitStack
from pathlib import Path

import pytest

from purelogreg.tutor import check
from purelogreg.tutor.checker import check_source
from purelogreg.tutor.marking._hand_ins import entries_in
from purelogreg.tutor.marking._student_identity import students_in
from tests.tutor import classes
from tests.tutor.solutions import LOOPS


@pytest.mark.parametrize("system", classes.SYSTEMS)
def test_from_a_systems_zip_to_the_marks(run, write, system):
    options = [write("class.zip", classes.zipped(system, 6)), "--chapters", "1-7"]
    printed = run("check", *options, "--out", "marks", "--csv").out
    assert Path("marks/marks.csv").read_text(encoding="utf-8") == printed
    rows = list(csv.DictReader(printed.splitlines()))
    assert {row["id"]: float(row["points"]) for row in rows} == classes.points(6, 8)
    assert {row["possible"] for row in rows} == {"8"}
    feedback = {
        row["id"]: Path("marks", row["feedback"]).read_text(encoding="utf-8")
        for row in rows
    }
    assert len(list(Path("marks").iterdir())) == 7
    assert "marked together" in feedback["502"] and "notes.pdf" in feedback["504"]
    if system is classes.blackboard:  # the others keep one attempt
        assert "a later attempt counts" in feedback["501"]
    late = {row["id"] for row in rows if row["late"] == "yes"}
    assert late == ({"501", "503", "505"} if system is classes.canvas else set())


def students(write, names, text=LOOPS):
    for name in names.split():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        write(f"class/{name}", text)
    found = students_in(entries_in("class", ExitStack(), None))
    return " ".join(f"{each.name}:{len(each.files)}" for each in found)


@pytest.mark.parametrize(
    "names, expected",
    [
        ("ada.py ada.ipynb.txt bo.py", "ada:2 bo:1"),
        ("ada/a.py ada/b.py bo/mine.py", "ada:2 bo:1"),
        ("ada/mine.py", "ada:1"),
        ("ada/mine.py ada/mine(1).py bo/mine.py", "ada:2 bo:1"),
        ("week1/ada.py week1/bo.py", "ada:1 bo:1"),
        ("ada.py late/bo.py late/cy.py", "ada:1 late:2"),
        ("a/ada/x.py a/bo/x.py b/ada/x.py b/cy/x.py", "a:2 b:2"),
        ("ada/submission_1/x.py bo/submission_1/x.py", "ada:1 bo:1"),
        ("export/submission_1/x.py", "submission_1:1"),
        ("शर्मा_7_1_a.py शर्मा_7_2_b.py i̇pek_8_3_a.py", "i̇pek:1 शर्मा:2"),
        ("hw_1_2_ada.py hw_1_2_bo.py", "hw_1_2_ada:1 hw_1_2_bo:1"),
        ("LATE_anon_aB3_7_x.py anon_cD4_8_x.py", "anon_aB3:1 anon_cD4:1"),
        (
            "HW_a_li_attempt_2026-10-01-09-00-00_x.py "
            "HW_b_li_attempt_2026-10-01-09-00-00_x.py",
            "a_li:1 b_li:1",
        ),
    ],
)
def test_whose_each_file_is(write, names, expected):
    assert students(write, names) == expected


@pytest.mark.parametrize(
    "names, expected",
    [
        ("ann_11_70_a.py ann_11_71_b.py bo_12_70_a.py", [("ann", "11"), ("bo", "12")]),
        ("team_3_13_73_a.py", [("team_3", "")]),
        ("team_3_LATE_13_73_a.py", [("team_3", "13")]),
        ("team_3_13_73_a.py team_3_13_74_b.py", [("team_3", "13")]),
        ("ann_11_70_1_a.py ann_11_71_b.py", [("ann", "11")]),
        ("ann_11_70_1_a.py ann_11_71_2_b.py", [("ann_11", "")]),
        ("ann_11_70_part_1_2_a.py", [("ann", "11")]),
        ("ann_11_70_hw1_question_5_2_a.py", [("ann", "11")]),
        (
            "li-wu_jo11_question_5_70_a.py li-wu_jo11_question_6_71_b.py",
            [("li-wu_jo11", "")],
        ),
    ],
)
def test_an_id_is_given_only_if_the_names_settle_it(write, names, expected):
    reports = check(*(write(name, "") for name in names.split()))
    assert [(each.student, each.id) for each in reports] == expected
    for each in reports:
        assert ("The ID is left empty" in str(each)) == (not each.id)


def test_gradescope_names_its_students_in_a_list(write):
    people = "  - :name: Ada\n    :sid: '7'\n  - :sid: '8'\n    :name: Bo\n"
    text = f"submission_1:\n  :submitters:\n{people}  :history:\n  - :name: no\n"
    names = "submission_1/x.py submission_metadata.yml"
    assert students(write, names, text) == "Ada:1 Bo:1"


def test_marks_are_not_overwritten_or_marked(run, write):
    write("a b.py", LOOPS), write("A-b.py", "")
    assert run("check", ".", "--out", "marks").status == 1
    first = {path.name: path.read_bytes() for path in Path("marks").iterdir()}
    assert sorted(first) == ["A-b-feedback.txt", "a-b-2-feedback.txt", "marks.csv"]
    status, _, err = run("check", ".", "--out", "marks")
    assert (status, "--force" in err) == (2, True)
    run("check", ".", "--out", "marks", "--force")
    assert {path.name: path.read_bytes() for path in Path("marks").iterdir()} == first


def test_force_removes_the_feedback_of_students_who_have_gone(run, write):
    run("check", write("a.py", ""), write("b.py", ""), "--out", "marks")
    write("marks/my-feedback.txt", "The teacher's own.")
    run("check", "a.py", "--out", "marks", "--force")
    left = sorted(path.name for path in Path("marks").iterdir())
    assert left == ["a-feedback.txt", "marks.csv", "my-feedback.txt"]


def test_a_folder_that_cannot_take_the_marks_is_refused_before_any_code_runs(
    run, write
):
    Path("marks/marks.csv").mkdir(parents=True)
    write("a.py", f"open({str(Path('ran').absolute())!r}, 'w')")
    status, _, err = run("check", "a.py", "--out", "marks", "--force")
    assert (status, "cannot be written" in err, Path("ran").exists()) == (
        2,
        True,
        False,
    )


def test_an_id_keeps_its_leading_zero(run, write):
    name = write("HW_01234567_attempt_2026-10-01-09-00-00_a.py", "")
    (row,) = csv.DictReader(run("check", name, "--csv").out.splitlines())
    assert row["id"] == "01234567"


FIRST, REST = LOOPS.split("def gradient")
REST = "from hw import *\ndef gradient" + REST
WRONG = LOOPS.replace("2 * lam", "lam")


def as_notebook(code):
    return json.dumps({"cells": [{"cell_type": "code", "source": code}]})


@pytest.mark.parametrize(
    "files, points",
    [
        ({"hw.py": FIRST, "hw-2.py": REST}, 5),
        ({"hw.py": LOOPS, "hw (2).py": WRONG}, 4),
        ({"hw.py": LOOPS, "hw-1.py": WRONG}, 4),
        ({"hw-1.py": FIRST, "rest.py": REST}, 5),  # Canvas renamed the helper
        ({"hw.py": WRONG, "hw.ipynb": as_notebook(WRONG)}, 4),
        ({"hw.py": LOOPS, "hw.ipynb": as_notebook(WRONG)}, None),
        ({"hw.py": LOOPS, "hw-2.py": REST}, None),
        ({"student-1.py": LOOPS, "student-2.py": WRONG}, None),
        ({"ann.py": LOOPS, "anna.py": WRONG}, None),
        ({"ann.py": LOOPS, "bo.py": WRONG.encode("utf-16")}, None),
    ],
)
def test_files_are_parts_or_attempts_or_else_the_row_is_held(run, write, files, points):
    members = {f"x/{name}": text for name, text in files.items()}
    write("class.zip", classes.archive_of({**members, "y.py": ""}))
    _, out, err = run("check", "class.zip", "--csv")
    row = next(csv.DictReader(out.splitlines()))
    assert row["points"] == str(points or "")
    assert ("held: x" in "".join(err.splitlines()[-1:])) == (points is None)
    assert points or all(name in row["error"] for name in files)


def test_a_learners_own_file_finds_the_modules_beside_it(write):
    write("hw.py", FIRST)
    assert check(write("rest.py", REST))[0].points == 5
    assert [report.points for report in check(".")] == [2, None]


TEXTBOOK = """
from math import exp, log
def sigmoid(t): return 1 / (1 + exp(-t))
def score(w, x): return sum(a * b for a, b in zip(w, x))
def row_loss(p, y): return -y * log(p) - (1 - y) * log(1 - p)
def losses(w, X, y): return [row_loss(sigmoid(score(w, x)), b) for x, b in zip(X, y)]
def probability(w, x): return sigmoid(score(w, x))
def logit(p): return log(p / (1 - p))
def log_likelihood(w, X, y): return -sum(losses(w, X, y))
def cross_entropy(w, X, y): return sum(losses(w, X, y)) / len(y)
def gradient(w, X, y):
    errors = [probability(w, x) - b for x, b in zip(X, y)]
    return [score(errors, column) / len(y) for column in zip(*X)]
matrix_gradient = gradient
def descent_step(w, g, rate): return [a - rate * b for a, b in zip(w, g)]
"""


def test_the_textbooks_formulas_outrank_real_errors(write):
    """The extremes of sigmoid, logit and row_loss cost a quarter each."""
    (report,) = check(write("a.py", TEXTBOOK), chapters="1-7")
    assert report.points == 7.25
    assert "counted under log_likelihood" in str(report)


def test_a_weak_helper_that_is_not_marked_is_charged_once():
    assert check_source(TEXTBOOK, [2, 5, 6]).points == 3.5
