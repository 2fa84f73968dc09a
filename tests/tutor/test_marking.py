"""Marking a class: each file's trouble stays its own."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from purelogreg import DataError
from purelogreg.tutor import check
from purelogreg.tutor.marking import _child_process
from tests.tutor.classes import Witness
from tests.tutor.solutions import LOOPS

SAVED = Path(__file__).with_name("saved")


def start(*argv, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "purelogreg", *argv],
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


def with_loss(line):
    return LOOPS.replace("total = 0", line)


def test_a_gradebook_for_a_folder(run, write):
    Path("class/late").mkdir(parents=True)
    write("class/good.py", LOOPS)
    write("class/._good.py", b"\x00\x05")  # macOS leaves these in archives
    write("class/asks.py", with_loss("total = input()"))
    write("class/exits.py", "import sys; sys.exit(0)" + LOOPS)
    write("class/late/crashes.py", with_loss("import os; os._exit(0)"))
    write("class/mislabelled.py", "# purelogreg chapters: 99" + LOOPS)
    write("class/noisy.py", "import os; os.write(1, b'5,5')" + LOOPS)
    status, out, _ = run("check", "class", "--csv")
    rows = {row["student"]: row for row in csv.DictReader(io.StringIO(out))}
    assert status == 1
    assert {name: row["points"] for name, row in rows.items()} == {
        "asks": "4",
        "late": "4",
        "exits": "5",
        "good": "5",
        "mislabelled": "0",
        "noisy": "5",
    }
    assert rows["asks"]["mistakes"] == "cross_entropy: reads-input"
    assert (rows["exits"]["error"], rows["late"]["error"]) == (
        "",
        "crashed",
    )
    assert "not a list of chapters" in rows["mislabelled"]["error"]


@pytest.mark.parametrize(
    "line",
    [
        "while True: pass",
        "while True:\n        try: sum(range(10**6))\n        except: pass",
        "import signal; signal.signal(2, signal.SIG_IGN); sum(range(10**15))",
    ],
)
def test_an_endless_loop_costs_only_its_function(write, line):
    (report,) = check(write("mine.py", with_loss(line)), timeout=1.5)
    assert report.verdicts["cross_entropy"] == {"status": "wrong", "mistake": "timeout"}
    assert report.correct == 4
    where = 17 if "try" in line else 16
    if sys.implementation.name == "pypy":  # it tells only the function's first line
        where = 15
    assert f"stopped on line {where}" in str(report)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems may set no limit")
def test_memory_is_capped(write):
    hoard = "global kept; kept = []\n    for _ in range(20): kept.append(bytes(10**8))"
    (report,) = check(write("mine.py", with_loss(hoard)))
    assert report.verdicts["cross_entropy"]["mistake"] == "out-of-memory"
    assert report.correct == 4


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer for the processor")
def test_waiting_for_a_busy_machine_costs_no_mark(write):
    """Like a process that is kept waiting, this takes time but does no work."""
    wait = "import threading; threading.Event().wait(1.5)"
    (report,) = check(write("mine.py", wait + LOOPS), timeout=0.5)
    assert (report.correct, report.notes) == (5, [])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer for the processor")
def test_an_alarm_that_rings_early_costs_no_mark(write, monkeypatch):
    """As on Apple Silicon. Here it rings after a hundredth of its time."""
    early = (
        "import signal; real = signal.setitimer; "
        "signal.setitimer = lambda timer, seconds: real(timer, seconds / 100); "
    )
    monkeypatch.setattr(_child_process, "_CHILD", early + _child_process._CHILD)
    busy = "from time import process_time as used; end = used() + 0.02\n"
    busy += "    while used() < end: pass\n    total = 0"
    files = write("a.py", with_loss(busy)), write("b.py", with_loss("while 1: pass"))
    slow, endless = check(*files, timeout=2)
    assert (slow.correct, slow.notes, endless.correct) == (5, [], 4)
    assert endless.verdicts["cross_entropy"]["mistake"] == "timeout"


def test_students_are_counted_as_they_are_marked(write):
    said = []
    check(write("a.py", LOOPS), write("b.py", LOOPS), on_progress=said.append)
    assert said in (["1 of 2 students", "2 of 2 students"], ["2 of 2 students"])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_a_class_quietly_and_leaves_nothing(write, request, name):
    # A shell's background job ignores Ctrl-C, and the program would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    Path("class").mkdir(), Path("temp").mkdir()
    witness, sent = Witness(Path("pipe").absolute()), getattr(signal, name)
    for number in range(20):
        write(f"class/{number}.py", witness.code + "while True: pass")
    temporary = os.path.abspath("temp")
    with start("check", "class", "--timeout", "60", TMPDIR=temporary) as program:
        witness.wait_for_start()
        program.send_signal(sent)
        assert program.communicate(timeout=30) == (b"", b"")
    assert program.returncode == 128 + sent
    assert witness.all_ended() and not os.listdir(temporary)


@pytest.mark.parametrize("fault", ["no program", "it dies at once"])
def test_a_python_that_cannot_start_is_an_error(run, write, monkeypatch, fault):
    if fault == "no program":
        monkeypatch.setattr(sys, "executable", "not-python")
    else:
        monkeypatch.setattr(
            "purelogreg.tutor.marking._child_process._CHILD", "import no_library"
        )
    with pytest.raises(DataError, match="could not be started"):
        check(write("a.py", LOOPS))
    assert run("check", "a.py")[:2] == (2, "")


def test_a_folder_that_cannot_be_removed_costs_no_marks(write, tmp_path, monkeypatch):
    def refuse(*arguments, **named):
        raise PermissionError("in use by another process")

    with monkeypatch.context() as patch:
        patch.setattr("tempfile.tempdir", str(tmp_path))
        patch.setattr(os, "rmdir", refuse)
        assert check(write("a.py", LOOPS))[0].correct == 5


@pytest.mark.parametrize("console", ["cp1252", "utf-16"])
def test_data_is_utf8_on_any_console(write, console):
    def output(*argv):
        return start(*argv, PYTHONIOENCODING=console).communicate()[0].decode("utf-8")

    assert '"Łukasz"' in output("check", write("Łukasz.py", LOOPS), "--csv")
    assert list(json.loads(output("check", ".", "--json"))) == ["Łukasz.py"]
    assert output("predict", "challenger", "challenger").startswith("row,")


def test_several_files_are_keyed_by_name(run, write):
    status, out, _ = run("check", write("a.py", LOOPS), write("b.py", LOOPS), "--json")
    assert (status, list(json.loads(out))) == (0, ["a.py", "b.py"])
    assert json.loads(out)["b.py"]["gradient"] == {"status": "correct", "mistake": None}


def test_names_stay_text_in_a_spreadsheet(run, write):
    names = ["=1+1.py", "@a.py", "007", "a,b;=c.py", "2b.py"]
    out = run("check", *(write(name, "") for name in names), "--csv").out
    cells = [row[0] for row in csv.reader(io.StringIO(out))][1:]
    assert cells == ["'=1+1", "'@a", "'007", "a,b;=c", "2b"]


def test_work_downloaded_in_format_1_is_checked_chapter_by_chapter():
    """One chapter has a syntax error, and one imports another's function from us."""
    (report,) = check(SAVED / "format-1.txt")
    assert report.verdicts == {
        "sigmoid": {"status": "correct", "mistake": None},
        "cross_entropy": {
            "status": "missing",
            "mistake": None,
            "error": ANY,
            "line": 15,
        },
        "gradient": {"status": "correct", "mistake": None},
    }
