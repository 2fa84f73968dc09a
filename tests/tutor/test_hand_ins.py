"""What students really hand in: notebooks, exports, archives and the wrong file."""

import csv
import io
import json
import zipfile
from pathlib import Path
from textwrap import indent

import pytest

from purelogreg.tutor import check, gradebook, starter
from purelogreg.tutor.marking import _hand_ins
from tests.tutor.solutions import LOOPS

CORRECT = {"status": "correct", "mistake": None}


def notebook(*cells):
    code = [{"cell_type": "code", "source": c.splitlines(True)} for c in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "Hi!"}, *code]})


def zipped(*members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in members:
            archive.writestr(name, text)
    return content.getvalue()


def marks(reports):
    return {Path(report.path).as_posix(): report.correct for report in reports}


def test_a_notebook_is_marked_on_its_code_cells(write):
    Path("class").mkdir()
    magic = "%matplotlib inline\n!pip list\nfiles = !ls\nlen?\nif 1:\n    %time 2"
    formula = "%%time\nTWO = (5\n    % 3)"
    work = LOOPS.replace("2 * lam", "TWO * lam")
    write("class/ada.ipynb", notebook(magic, formula, *work.split("\n\n")))
    for path in ("class", "class/ada.ipynb"):
        (report,) = check(path)
        assert (report.correct, report.notes) == (5, [])


@pytest.mark.parametrize("name", ["ada", "ada.txt", "ada.ipynb.json"])
def test_a_notebook_is_known_by_what_it_holds(write, name):
    Path("class").mkdir()
    write(f"class/{name}", notebook(LOOPS))
    assert [(each.student, each.correct) for each in check("class")] == [("ada", 5)]


def test_cells_are_run_as_jupyter_runs_them(write):
    wrong = "def sigmoid(t): return 0"
    later = [f"%%timeit\n{wrong}", f"\n%%writefile old.py\n{wrong}"]
    write("a.ipynb", notebook(indent(LOOPS, "  "), *later))
    write("b.ipynb", notebook(f"%%writefile work.py\n{LOOPS}", "from work import *"))
    write("c.py", f"!pip install numpy\n%matplotlib inline\n{LOOPS}")
    reports = check("a.ipynb", "b.ipynb", "c.py")
    assert [(each.correct, each.notes) for each in reports] == [(5, [])] * 3


def test_a_notebook_has_display_and_may_hold_pasted_prompts(write):
    work = LOOPS.replace("total = 0", "total = 0; display(w)")
    prompts = ">>> def two():\n...     return 2\n..."
    write("a.ipynb", notebook(prompts, work.replace("2 * lam", "two() * lam")))
    assert check("a.ipynb")[0].correct == 5
    assert check(write("a.py", work))[0].correct == 4


@pytest.mark.parametrize(
    "right, wrong, lost",
    [
        ("def gradient(w, X, y):", "def gradient(w, X, y)", ["gradient"]),
        ("g = [0] * len(w)", "g = [0] * len(w", ["gradient"]),
        ("total = 0", 'total = """0', ["cross_entropy"]),
        ("def score(w, row):", "def score(w, row)", ["cross_entropy", "gradient"]),
    ],
)
def test_a_syntax_error_costs_its_function_and_what_needs_it(write, right, wrong, lost):
    opening = 'TEXT = """\nAt the margin\n"""\n' if '"' not in wrong else ""
    source = f"{opening}@repr\ndef spare(): pass\n"
    (report,) = check(write("a.py", source + LOOPS.replace(right, wrong)))
    assert [n for n, v in report.verdicts.items() if v["status"] != "correct"] == lost
    assert len(report.notes) == 1


def test_a_cell_with_a_syntax_error_costs_only_itself(write):
    cells = LOOPS.replace("total = 0", "total = = 0").split("\n\n")
    (report,) = check(write("ada.ipynb", notebook("%%bash\nls -l ~/", *cells)))
    assert report.correct == 4
    assert report.verdicts["cross_entropy"]["error"] == "SyntaxError: invalid syntax"


@pytest.mark.parametrize(
    "line, note",
    [
        ("get_ipython().run_line_magic('time', '')", "raised NameError"),
        ("import not_installed as plt; plt.plot(); plt.show()", "ModuleNotFoundError"),
        ("import sys; sys.exit(0)", "raised SystemExit"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt"),
        ("import os; os._exit(0)", "crashed"),
        ("import time; time.sleep(30)", "timed out"),
    ],
)
def test_a_statement_that_fails_costs_nothing_else(write, line, note):
    files = write("a.py", line + LOOPS), write("b.py", LOOPS + line)
    for report, number in zip(check(*files, timeout=1), (1, LOOPS.count("\n") + 1)):
        (said,) = report.notes
        assert report.correct == 5
        assert said.startswith(f"Line {number} ") and note in said


@pytest.mark.parametrize(
    "line",
    ["import not_installed, math", "import math, sys; sys.stdout.reconfigure()"],
)
def test_what_shares_a_line_with_math_does_not_cost_it(write, line):
    assert check(write("a.py", LOOPS.replace("import math", line)))[0].correct == 5


def test_a_statement_that_fails_costs_what_depends_on_it(run, write):
    top = "ONE = 1 / 0\nTWO = 2 * ONE"
    write("a.py", top + LOOPS.replace("2 * lam", "TWO * lam"))
    status, out, err = run("check", "a.py", "--csv")
    (row,) = csv.DictReader(io.StringIO(out))
    assert (status, row["points"], row["l2_gradient"]) == (1, "4", "0")
    assert row["error"] == "ZeroDivisionError: division by zero"
    assert err.count("note:") == 1


@pytest.mark.parametrize(
    "name", ["# Ada Lovelace\n\n", "Name: Ada Lovelace\n", '"""Ada"""\r\n', "# Ada "]
)
def test_a_name_above_the_list_of_chapters(write, name):
    (report,) = check(write("a.py", name + "# purelogreg chapters: 1" + LOOPS))
    assert report.verdicts == {"sigmoid": CORRECT}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_a_file_in_another_encoding_is_told_what_to_do(write, encoding):
    (report,) = check(write("a.py", f'name = "Zoë"{LOOPS}'.encode(encoding)))
    assert "Save the file as UTF-8" in report.verdicts["sigmoid"]["error"]


def test_a_pattern_is_expanded_if_the_shell_did_not(run, write):
    write("a.py", LOOPS), write("[a].py", starter())
    assert marks(check("*.py")) == {"[a].py": 0, "a.py": 5}
    assert marks(check("[a].py")) == {"[a].py": 0}
    assert list(json.loads(run("check", "a*.py", "--json").out)) == ["a.py"]
    assert run("check", "z*.py").status == 2


def test_every_file_gets_a_row(write):
    Path("class").mkdir()
    why = {
        ".hidden.py": "starts with .",
        "cut.ipynb": "not a notebook",
        "damaged.zip": "cannot be unpacked",
        "mine.pdf": "not a .py",
    }
    for name in why:
        write(f"class/{name}", LOOPS)
    rows = list(csv.DictReader(io.StringIO(gradebook(check("class")))))
    assert [row["student"] for row in rows] == [".hidden", "cut", "damaged", "mine"]
    for row, reason in zip(rows, why.values()):
        assert row["error"].startswith("not marked") and reason in row["error"]
    assert "not plain text" in check(write("a.pdf", "%PDF-1.7"))[0].notes[0]


def test_an_archive_is_marked_like_a_folder(write):
    archive = zipped(
        ("Łukasz/mine.py", "from helper import *"),
        ("Łukasz/helper.py", LOOPS),
        ("__MACOSX/._mine.py", "\0"),
        ("bo.zip", zipped(("work\\bo.ipynb", notebook(LOOPS)))),
        ("cy.py", "damaged"),
        ("dee\\", ""),
        ("dee\\dee.py", LOOPS),
    )
    reports = check(write("class.zip", archive.replace(b"damaged", b"DAMAGED")))
    assert marks(reports) == {
        "class.zip/Łukasz/helper.py": 5,
        "class.zip/bo.zip/work/bo.ipynb": 5,
        "class.zip/cy.py": 0,
        "class.zip/dee/dee.py": 5,
    }
    assert "damaged" in reports[1].notes[0]


def test_an_archive_writes_only_in_a_temporary_folder(write, tmp_path, monkeypatch):
    temporary = tmp_path / "a" / "b"
    temporary.mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    members = ("../../up.py", LOOPS), ("down.py", ""), (f"{tmp_path}/root.py", LOOPS)
    reports = check(write("class.zip", zipped(*members)))
    assert sorted(report.correct for report in reports) == [0, 5, 5]
    assert {path.name for path in tmp_path.rglob("*")} == {"a", "b", "class.zip"}


def test_an_archive_may_not_unpack_to_any_size(write, monkeypatch):
    monkeypatch.setattr(_hand_ins, "MOST_BYTES", 2 * len(LOOPS))
    inner = zipped(("a.py", LOOPS))
    write("one.zip", inner), write("nested.zip", zipped(("one.zip", inner)))
    small, large = check("one.zip", "nested.zip")
    assert (small.correct, large.correct) == (5, 0)
    assert (small.held, large.points) == ("", None) and "is over" in large.held
