"""A made-up class, zipped as each course system would give it."""

import io
import json
import os
import select
import zipfile
from pathlib import Path

from purelogreg.tutor import starter

RIGHT = (Path(__file__).with_name("answers") / "loops.py").read_text(encoding="utf-8")
FIRST, SECOND = RIGHT.split("def gradient(")
SECOND = "from part1 import *\ndef gradient(" + SECOND
WRONG = starter("all").replace("raise NotImplementedError", "return 7")
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": RIGHT}]})
BROKEN = RIGHT.replace("def descent_step(w, g, learning_rate):", "def descent_step(w)")

# Each kind of student: their attempts, in order, and how many exercises they miss.
KINDS = [
    ([{"mine.py": RIGHT}], 0),
    ([{"mine.py": RIGHT}, {"mine.py": WRONG}], None),  # all of them
    ([{"part1.py": FIRST, "part2.py": SECOND}], 0),
    ([{"mine.py": WRONG}, {"mine.py": BROKEN}], 1),
    ([{"work": NOTEBOOK, "notes.pdf": "%PDF"}], 0),
    ([{"scan.pdf": "%PDF"}], None),
]


def canvas(k, attempt, place, name):
    late, again = "_LATE" * (k % 2), name.replace(".py", "-1.py") if attempt else name
    return (
        f"student{k % 4}{late}_{500 + k}_{1000 + 10 * k + attempt + 2 * place}_{again}"
    )


def moodle(k, attempt, place, name):
    return f"Student {k % 4}_{500 + k}_assignsubmission_file{'_' * (k % 2)}/{name}"


def blackboard(k, attempt, place, name):
    return f"Week_1_{500 + k}_attempt_2026-10-0{attempt + 1}-09-00-00_{name}"


def gradescope(k, attempt, place, name):
    return f"assignment_9_export/submission_{500 + k}/{name}"


SYSTEMS = [canvas, moodle, blackboard, gradescope]


def zipped(system, size):
    """Student k has the ID 500 + k, and shares a name with every fourth other."""
    members = {}
    for k in range(size):
        attempts = list(enumerate(KINDS[k % len(KINDS)][0]))
        # Only Blackboard's download holds the earlier attempts.
        for attempt, files in attempts if system is blackboard else attempts[-1:]:
            for place, (name, text) in enumerate(files.items()):
                members[system(k, attempt, place, name)] = text
            if system is blackboard:
                receipt = system(k, attempt, 0, "").rstrip("_") + ".txt"
                members[receipt] = f"Name: Student ({500 + k})\n"
    return archive_of(members)


def archive_of(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def points(size, possible):
    missed = [KINDS[k % len(KINDS)][1] for k in range(size)]
    return {
        str(500 + k): 0 if n is None else possible - n for k, n in enumerate(missed)
    }


class Witness:
    """Code that starts a long process, which keeps a pipe open while it lives."""

    def __init__(self, path):
        os.mkfifo(path)
        self.pipe = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        command = f"exec 3>'{path}'; echo >&3; sleep 100"
        self.code = f"import subprocess; subprocess.Popen({command!r}, shell=True)\n"

    def wait_for_start(self):
        assert select.select([self.pipe], [], [], 60)[0] and os.read(self.pipe, 1)

    def all_ended(self):
        while select.select([self.pipe], [], [], 10)[0]:
            if not os.read(self.pipe, 1000):
                os.close(self.pipe)
                return True
        return False
