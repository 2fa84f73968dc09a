"""Start a process to judge one file, and another whenever a step ends it."""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Event

from ...text import DataError
from ..checker import (
    CLOCK_FACTOR,
    CRASHED,
    FILE_NAME,
    MEMORY_STATUS,
    NOT_REACHED,
    OUT_OF_MEMORY,
    TIMED_OUT,
    ExerciseResult,
    JobSettings,
    Marks,
)

# The package's folder leaves the path again, as it may also hold other students' files.
_CHILD = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from purelogreg.tutor.checker import run_job; del sys.path[0]; "
    "run_job(sys.argv[2])"
)
# No plot may open a window, each of NumPy's threads would count as memory, and a set
# must have the same order each time.
_ENVIRONMENT = {
    "MPLBACKEND": "Agg",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}
_ENVIRONMENT["PYTHONHASHSEED"] = "0"
_MOST_STARTS = 40


class Job:
    def __init__(self, settings: JobSettings, source: bytes, scratch: Path) -> None:
        self.settings, self._folder = settings, Path(mkdtemp(dir=scratch))
        self._log, self._stack = self._folder / "log", self._folder / "stack"
        self._errors = self._folder / "errors"
        (self._folder / "source").write_bytes(source)
        (self._folder / "temp").mkdir()

    def run(self, cancelled: Event) -> Marks:
        """Check the file in a child process, restarting without any fatal step."""
        for _ in range(_MOST_STARTS):
            status = self._run(cancelled)
            step, allowed, report = self._last_logged()
            if step is None:
                return report
            if status is None or self.settings.spent > 3 * self.settings.timeout + 10:
                break
            self._leave_out(step, status, allowed)
        report.notes.append("The file timed out, so its check is not complete.")
        for name, verdict in report.results.items():
            if verdict == NOT_REACHED:
                report.results[name] = verdict._replace(error="timed out")
        return report

    def _run(self, cancelled: Event) -> int | None:
        """The exit status of one process, or None if it had to be ended."""
        self._log.write_text("")
        self._stack.write_text("")
        (self._folder / "settings").write_text(json.dumps(self.settings))
        home = str(Path(__file__).parents[3])
        temporary = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self._folder / "temp"))
        with self._errors.open("w") as errors:
            try:
                process = subprocess.Popen(
                    [sys.executable or "", "-c", _CHILD, home, str(self._folder)],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    env={**os.environ, **_ENVIRONMENT, **temporary},
                    start_new_session=True,
                )
            except OSError as error:
                errors.write(str(error))
                return None
        try:
            give_up = time.monotonic() + 3 * CLOCK_FACTOR * (self.settings.timeout + 3)
            answered = time.monotonic()  # when no alarm was last seen to be waiting
            while time.monotonic() < give_up and not cancelled.is_set():
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(0.01)
                if not self._stack.stat().st_size:
                    answered = time.monotonic()
                elif time.monotonic() - answered > self._last_logged()[1]:
                    process.kill()  # one call into C has outlasted the step's limit
            return None
        finally:
            if sys.platform != "win32":  # end any process that the student's code began
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()

    def _last_logged(self) -> tuple[int | None, float, Marks]:
        """Read the log: the step under way (or None), its time limit, and the marks."""
        lines = self._log.read_text().split("\n")[:-1]  # the last may be cut short
        if not lines:
            said = self._errors.read_text(errors="replace").strip().split("\n")[-1]
            raise DataError(
                f"nothing was marked, as Python could not be started again. {said}"
            )
        report = Marks("")
        step, allowed, report.notes, verdicts = json.loads(lines[-1])
        report.results = {
            name: ExerciseResult(*fields) for name, fields in verdicts.items()
        }
        return step, allowed, report

    def _leave_out(self, step: int, status: int, allowed: float) -> None:
        stack = self._stack.read_text(errors="replace")  # written when time runs out
        main_thread = re.split(r"\n(?:Current t|T)hread ", stack)[-1]
        line = re.search(rf'{re.escape(FILE_NAME)}", line (\d+)', main_thread)
        cause = OUT_OF_MEMORY if status == MEMORY_STATUS else CRASHED
        cause = TIMED_OUT if stack else cause
        halt = cause, int(line[1]) if line else None
        self.settings = self.settings._replace(
            halts={**self.settings.halts, str(step): halt},
            spent=self.settings.spent + (allowed if stack else 0),
        )
