"""Pipes, terminals and interruptions."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from threading import Semaphore

import pytest

from purelogreg.cli import _console, _table_commands
from purelogreg.cli._console import progress
from purelogreg.cli._main import main

ROOT = Path(__file__).parents[2]


def start(*argv, **environment):
    """Run the program with site-packages switched off, as on a bare Python."""
    return subprocess.Popen(
        [sys.executable, "-S", "-m", "purelogreg", *argv],
        cwd=ROOT,
        env={**os.environ, **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_a_console_with_no_sigma_gets_utf8():
    out, err = start(PYTHONIOENCODING="ascii").communicate()
    assert "(σ(tᵢ) − yᵢ)" in out.decode()
    assert err == b""


def test_standard_input():
    out, _ = start("fit", "-").communicate(b"\xef\xbb\xbfa,b\n1,0\n2,1\n3,0\n4,1\n")
    assert b"Predicting b = 1" in out


def test_a_closed_pipe_ends_quietly():
    with start("trace", "--steps", "5000") as program:
        program.stdout.readline()
        program.stdout.close()
        assert program.stderr.read() == b""
    assert program.returncode == 0


def test_a_closed_pipe_on_windows_ends_quietly():
    script = (
        "import builtins, runpy\n"
        f"def closed(*_, **__): raise OSError({errno.EINVAL}, 'Invalid argument')\n"
        "builtins.print = closed\n"
        "runpy.run_module('purelogreg', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_control_c_ends_quietly(run, monkeypatch):
    def interrupt(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(_table_commands, "read_for_fit", interrupt)
    assert run("fit", "pencil") == (130, "", "")


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.flushes = Semaphore(0)

    def isatty(self):
        return True

    def flush(self):
        self.flushes.release()


def test_a_terminal_is_kept_up_to_date_by_a_stage_that_reports_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(_console, "_SECONDS_A_LINE", 0.01)
    with progress("fitting") as update:
        update("iteration 1")
        assert all(sys.stderr.flushes.acquire(timeout=30) for _ in range(3))
    *_, last, wiped, end = sys.stderr.getvalue().split("\r")
    assert last.startswith("fitting: iteration 1 (") and (wiped.strip(), end) == (
        "",
        "",
    )


@pytest.mark.parametrize("stream, seconds", [(Terminal, 600), (io.StringIO, 0)])
def test_quick_work_and_files_get_no_progress(monkeypatch, stream, seconds):
    monkeypatch.setattr(sys, "stderr", stream())
    monkeypatch.setattr(_console, "_SECONDS_A_LINE", seconds)
    with progress("fitting") as update:
        update("iteration 1")
    assert sys.stderr.getvalue() == ""


def test_a_terminal_wraps_the_questions_but_not_the_command(write, monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal())
    names = ["the day on which it started", "the day on which it ended"]
    rows = "".join(f"2024-01-0{i},2024-02-0{i},{i % 3},{i % 2}\n" for i in range(1, 9))
    assert main(["fit", write("t.csv", f"{','.join(names)},x,y\n{rows}")]) == 2
    *lines, command = sys.stderr.getvalue().splitlines()
    assert max(map(len, lines)) <= 80 < len(command)
    assert command.endswith(f'fit t.csv --drop "{",".join(names)}"')
