"""In any layout, a row has its own student's mark or is held, whatever others do."""

import csv
import json
import os
import re
import sys
from pathlib import Path
from random import Random
from textwrap import indent

import pytest

from purelogreg.tutor import check, gradebook, starter
from purelogreg.tutor.marking import _hand_ins
from tests.tutor import classes
from tests.tutor.solutions import LOOPS

FAULTS = [
    ("total / len(y)", "total"),
    ("entry / len(X)", "entry"),
    ("w[j] - learning", "w[j] + learning"),
    ("2 * lam", "lam"),
]
NAMES = ["ann", "anna", "bo", "cy", "dee"]
# Each layout gives the path of student k's file. In the first ones, no row is held.
CLEAR = {
    "flat": lambda k, name: f"{name}.py",
    "folders": lambda k, name: f"{name}/mine.py",
    "wrapped": lambda k, name: f"week1/{name}/work/mine.py",
    "canvas": lambda k, name: f"{name}_{500 + k}_{900 + k}_mine.py",
    "moodle": lambda k, name: f"{name}_{500 + k}_assignsubmission_file/mine.py",
    "blackboard": lambda k, name: f"HW_{name}_attempt_2026-10-01-09-00-00_mine.py",
    "gradescope": lambda k, name: f"export/submission_{500 + k}/mine.py",
}
UNCLEAR = {
    "like canvas": lambda k, name: f"lab_3_{10442 + k}_{name}.py",
    "sections": lambda k, name: f"section{k % 2}/{name}.py",
    "sections of folders": lambda k, name: f"section{k % 2}/{name}/mine.py",
    "late": lambda k, name: f"late/{name}.py" if k < 2 else f"{name}.py",
}


def a_class(layout):
    """Each student's path and code, and the mark that the code earns."""
    rng, files, marks = Random(layout), {}, {}
    for k, count in enumerate(rng.sample(range(5), 5)):
        path = {**CLEAR, **UNCLEAR}[layout](k, NAMES[k])
        files[path], marks[path] = LOOPS, 5 - count
        for right, wrong in rng.sample(FAULTS, count):
            files[path] = files[path].replace(right, wrong)
    return files, marks


def saved(files, as_zip):
    if as_zip:
        Path("class.zip").write_bytes(classes.archive_of(files))
        return "class.zip"
    for path, content in files.items():
        Path("class", path).parent.mkdir(parents=True, exist_ok=True)
        content = content.encode() if isinstance(content, str) else content
        Path("class", path).write_bytes(content)
    return "class"


def rows_by_path(root):
    return {Path(r.path).relative_to(root).as_posix(): r for r in check(root)}


@pytest.mark.parametrize("layout", [*CLEAR, *UNCLEAR])
def test_each_student_has_their_own_mark_or_is_named_in_a_held_row(write, layout):
    files, marks = a_class(layout)
    rows = rows_by_path(saved(files, as_zip=Random(layout).random() < 0.5))
    held = " ".join(row.held for row in rows.values())
    marked = {path: row.points for path, row in rows.items() if not row.held}
    assert marked == {path: marks[path] for path in marks if path not in held}
    assert bool(held.strip()) == (layout in UNCLEAR)
    for k, name in enumerate(NAMES):
        row = rows.get({**CLEAR, **UNCLEAR}[layout](k, name))
        assert not row or row.held or row.id in ("", name, str(500 + k))


# Each gives the path of student k's file j, and the ID that their row must have.
TWO_FILES = {
    "canvas": ("{name}_50{k}_9{k}{j}_{file}", "50{k}"),
    "canvas group": ("{name}_50{k}_9{group}{j}_{file}", "50{k}"),
    "canvas team": ("{name}_3{k}_50{k}_9{k}{j}_{file}", "50{k}"),
    "canvas, numbered files": ("{name}_50{k}_9{k}{j}_1{j}_{file}", ""),
    "canvas quiz": ("{name}50{k}_question_5{j}_9{k}{j}_{file}", ""),
    "moodle": ("{name}_50{k}_assignsubmission_file_{file}", "50{k}"),
    "moodle, no number": ("{name} group_assignsubmission_file_{file}", ""),
    "moodle folder, no number": ("{name} group_assignsubmission_file/{file}", ""),
    "blackboard": ("HW_{name}_attempt_2026-10-01-09-00-00_{file}", "{name}"),
    "gradescope": ("export/submission_50{k}/{file}", "50{k}"),
}
ALONE = LOOPS[: LOOPS.index("def descent")], LOOPS[LOOPS.index("def descent") :]
# What a student's two files hold, their mark, and a part of their row's `error`.
ACCIDENTS = [
    (ALONE, "5", ""),
    ((ALONE[0], ALONE[1].replace("2 * lam", "lam")), "4", ""),
    (("", "# Ann Lee\n"), "0", "The file is empty"),
    ((starter(), ""), "0", "No exercise is filled in"),
    ((starter(12), ""), "0", "is for chapter 12, and other chapters were set"),
    ((starter(12) + ALONE[0], ""), "3", "is for chapter 12"),
    (("def recall(counts): return 1", ""), "0", "answers chapter 12"),
    (("class Model:" + indent(LOOPS, " "), ""), "0", "a method of the class Model"),
    (("if __name__ == '__main__':" + indent(LOOPS, " "), ""), "0", "inside the"),
    (("def sigmoid(t): return 7", ""), "0", "that was written is wrong"),
    (("print('Hello')", ""), "0", "No function has the name of an exercise"),
    ((LOOPS + starter(), ""), "", "part0.py, the stub on line 52 replaces the"),
]


@pytest.mark.parametrize("layout", TWO_FILES)
def test_each_row_has_its_own_mark_and_id_and_each_0_its_reason(write, layout):
    path, id = TWO_FILES[layout]
    # The first layout meets every accident. The rest draw a few, to stay quick.
    size = len(ACCIDENTS) if layout == "canvas" else 3
    accidents = [ACCIDENTS[0], *Random(layout).sample(ACCIDENTS[1:], size - 1)]
    files, expected = {}, []
    for k, (texts, points, error) in enumerate(accidents):
        who = {"name": "abcdefghijklmnop"[k] + "nn", "k": k, "group": k // 2}
        for j, text in enumerate(texts):
            files[path.format(**who, j=j, file=f"part{j}.py")] = text
        expected.append((id.format(**who), points, error))
    reports = check(saved(files, as_zip=True), chapters="1,4,5,7,9")
    rows = list(csv.DictReader(gradebook(reports).splitlines()))
    assert [(row["id"], row["points"]) for row in rows] == [e[:2] for e in expected]
    for row, (_, _, error) in zip(rows, expected):
        assert error in row["error"] and bool(error) == bool(row["error"])


def troublesome(layout, witness):
    """Hand-ins that once cost other students marks, with what each should get."""
    many = classes.archive_of({f"data/{k}.csv": "" for k in range(99)})
    long_name = [f"%%writefile {'a' * 300}.py\npass", LOOPS]
    cells = [{"cell_type": "code", "source": source} for source in long_name]
    pool = "import multiprocessing\npool = multiprocessing.Pool(1)"
    litter = "import tempfile; tempfile.mkstemp(); open('ann.py', 'w').write('1/0')"
    kinds = [
        (".zip", many, None),
        (".zip", classes.archive_of({"mine.py": LOOPS}), 5),
        (".py", "#" * 60_000, None),
        (".py", "from ann import *\nfrom bo import *", None),
        (".py", litter + LOOPS, 5),
        (".py", f"{witness.code}{pool}{LOOPS}", 5),
        (".ipynb", json.dumps({"cells": cells}), 5),
        (".py", LOOPS.replace("import math", "import absent_package as math"), None),
    ]
    files, marks = {}, {}
    for k, (suffix, content, mark) in enumerate(kinds):
        path = CLEAR[layout](10 + k, f"aa{k}").replace(".py", suffix)
        files[path], marks[path] = content, mark
    return files, marks


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize(
    "layout, as_zip", [("flat", False), ("canvas", True), ("moodle", True)]
)
def test_a_troublesome_hand_in_changes_no_other_row(write, monkeypatch, layout, as_zip):
    monkeypatch.setattr(_hand_ins, "MOST_BYTES", 50_000)
    monkeypatch.setattr(_hand_ins, "MOST_FILES", 50)
    Path("temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", os.path.abspath("temp"))
    monkeypatch.setenv("TMPDIR", os.path.abspath("temp"))
    witness = classes.Witness(Path("pipe").absolute())
    (files, marks), (more, more_marks) = a_class(layout), troublesome(layout, witness)
    root = saved({**files, **more}, as_zip)
    if not as_zip:
        os.symlink("loop.py", "class/loop.py")
        more_marks["loop.py"] = 0
    before = {
        path: path.read_bytes() for path in Path().rglob("*") if os.path.isfile(path)
    }
    rows = {
        re.sub(r"(?<=\.zip)/.*", "", path): row
        for path, row in rows_by_path(root).items()
    }
    assert {path: row.points for path, row in rows.items()} == {**marks, **more_marks}
    witness.wait_for_start()
    assert witness.all_ended()
    assert before == {p: p.read_bytes() for p in Path().rglob("*") if os.path.isfile(p)}
    assert not os.listdir("temp")
