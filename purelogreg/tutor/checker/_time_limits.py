"""Check one file in a process of its own, under limits of time and memory.

Time is the processor's and not the clock's, so a busy machine costs nobody a mark.
"""

from __future__ import annotations

import faulthandler
import json
import os
import signal
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from ._check_code import check_into
from ._learners_file import Halted, StepMonitor
from ._marks import Marks

MEMORY_STATUS = 86  # any exit status that a learner is unlikely to use
CLOCK_FACTOR = 10  # a step that only waits gets this many times longer by the clock
_MOST_MEMORY = 10**9  # bytes


class JobSettings(NamedTuple):
    path: str  # the file's own `__file__`
    working_folder: str
    neighbours: list[str]  # folders that it may import from
    chapters: list[int] | None
    timeout: float
    spent: float = 0  # seconds that earlier processes used on steps that timed out
    halts: dict[str, tuple[str, int | None]] = {}  # each such step's cause and line


def run_job(folder: str) -> None:
    """Check the folder's `source` by its `settings`, writing `log` and `stack`."""
    with open(f"{folder}/settings", "rb") as file:
        job = JobSettings(*json.load(file))
    with open(f"{folder}/source", "rb") as file:
        source = file.read()
    os.chdir(job.working_folder)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # not every system takes this limit
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    sys.path += job.neighbours
    sys.dont_write_bytecode = True
    report = Marks(job.path)
    monitor = _LimitingMonitor(job, report, folder)
    check_into(report, source, job.chapters, monitor)
    monitor.write(None)
    os._exit(0)  # a thread of the learner's must not keep the process alive


class _LimitingMonitor(StepMonitor):
    """Logs each step, and ends the process if one is too slow or too large.

    No `except` can catch these alarms. The processor's alarm writes the stack at once,
    so the parent process can tell if a long call into C keeps it from being answered.
    """

    has_own_process = True

    def __init__(self, job: JobSettings, report: Marks, folder: str) -> None:
        self._job, self._report, self._step = job, report, 0
        self._log = open(f"{folder}/log", "a")  # noqa: SIM115
        self._stack = open(f"{folder}/stack", "a")  # noqa: SIM115
        self._start = self._deadline = time.process_time()
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, lambda *_: self._check_time())
            faulthandler.register(signal.SIGPROF, file=self._stack, chain=True)
            time.sleep = self._use_up  # type: ignore[assignment]

    def next_step(self) -> None:
        job, self._step = self._job, self._step + 1
        # Allow most of the time that is left, and keep some for the rest.
        left = job.timeout - job.spent - (time.process_time() - self._start)
        seconds = max(0.8 * left, job.timeout / 10, 0.5)
        if self._step < max(map(int, job.halts), default=0):  # this step passed before
            seconds = max(seconds, job.timeout)
        self._deadline = time.process_time() + seconds
        self.write(self._step, seconds)
        if sys.platform != "win32":  # Windows has no timer for the processor
            self._check_time()
            seconds = CLOCK_FACTOR * (seconds + 2)
        faulthandler.dump_traceback_later(seconds, file=self._stack, exit=True)
        if str(self._step) in job.halts:
            raise Halted(*job.halts[str(self._step)])

    def out_of_memory(self) -> None:
        os._exit(MEMORY_STATUS)

    def write(self, step: int | None, seconds: float = 0) -> None:
        entry = [step, seconds, self._report.notes, self._report.results]
        print(json.dumps(entry), file=self._log, flush=True)

    def _check_time(self) -> None:
        """End the process if the step has used its time, or else set the alarm again.

        The alarm alone proves nothing, as on Apple Silicon it can ring early.
        """
        self._stack.truncate(0)
        left = self._deadline - time.process_time()
        if left <= 0:
            faulthandler.dump_traceback(self._stack)
            os._exit(1)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, max(left, 0.01))

    def _use_up(self, seconds: float) -> None:
        """Stand in for time.sleep: charge the seconds to the step, with no wait."""
        self._deadline -= seconds
        self._check_time()
