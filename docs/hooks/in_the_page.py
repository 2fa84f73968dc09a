"""What Python does in the reader's browser. worker.js calls `run`."""

import builtins
import json
import sys
import traceback
from builtins import print as plain_print
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from pyodide.code import eval_code

from purelogreg import DataError
from purelogreg.tutor.checker import check_part, troubles_on_import
from purelogreg.tutor.exercises import CHAPTERS, names_in, parts_of


class Refusal(Exception):
    """An error that is shown as a plain sentence, with no traceback."""


def run(job: str) -> str:
    """Run the task that a JSON job names, and return its result as JSON."""
    arguments = json.loads(job)
    tasks = {"check": check, "example": example, "download": download, "judge": judge}
    result = tasks[arguments.pop("task")](**arguments)
    sys.stdout.flush()
    return json.dumps(result)


def judge(name: str, seed: int, typed: str) -> dict[str, Any]:
    from purelogreg.tutor.quiz import line_as_html, question  # only this waits for it

    verdict = question(name, seed).check(typed)
    lines = [
        {
            "number": number,
            "html": line_as_html(line.tree),
            "mark": line.mark,
            "label": line.label,
            "why": "" if number == verdict.line else line.why,  # the message has that
        }
        for number, line in verdict.lines.items()
    ]
    return {"status": verdict.status, "message": verdict.message, "lines": lines}


def check(code: str, chapter: int) -> dict[str, Any]:
    builtins.print = print_to_the_page_too
    report, _ = check_part(code.encode(), chapter)
    printed = report.printed and f"\n\nYour code printed:\n{report.printed}"
    passed = report.correct == len(report.verdicts)
    return {"passed": passed, "report": f"{report}{printed}"}


def print_to_the_page_too(*values: Any, file: Any = None, **options: Any) -> None:
    """Print as usual, and also straight to the page, so that Stop loses no output."""
    plain_print(*values, file=file, **options)
    if file in (None, sys.stdout, sys.stderr):
        plain_print(*values, file=sys.__stdout__, **{**options, "flush": True})


def download(work: str) -> dict[str, Any]:
    """List what would break if the download were imported.

    Each chapter's number is printed, so that the page can name one that hangs.
    """
    return {"troubles": troubles_on_import(work.encode(), print)}


def example(code: str, work: str) -> dict[str, Any]:
    """Run an example, and return its error and any pictures or tables that it saved."""
    builtins.input = no_input
    sys.modules["mine"] = readers_functions(work)
    value, error = None, ""
    try:
        value = eval_code(code, {"__name__": "__main__"}, filename="your code")
    except (Refusal, DataError) as refusal:
        error = f"error: {refusal}"
    except BaseException as raised:
        frames = raised.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != "your code":
            frames = frames.tb_next
        error = "".join(traceback.format_exception(type(raised), raised, frames))
    pictures = [path.read_text() for path in sorted(Path().glob("*.svg"))]
    if hasattr(value, "_repr_svg_"):  # as in Jupyter, the last line shows itself
        pictures.append(value._repr_svg_())
    elif value is not None:
        print(repr(value))
    tables = {
        path.name: path.read_text(encoding="utf-8")
        for path in sorted(Path().iterdir())
        if path.suffix in (".html", ".md", ".tex", ".csv") and path.name != "yours.csv"
    }
    return {"error": error, "pictures": pictures, "tables": tables}


def readers_functions(work: str) -> ModuleType:
    """A module of the saved exercises that pass, at least on ordinary inputs."""
    parts, mine = parts_of(work.encode()), ModuleType("mine")

    def readers_own(name: str) -> Any:
        return lambda *given, **named: look_up(name)(*given, **named)

    @cache
    def look_up(name: str) -> Any:
        chapter = next((c for c in CHAPTERS if name in names_in([c])), None)
        if chapter is None:
            raise AttributeError(name)
        code = parts.get(chapter, b"").lstrip(b"\n").partition(b"\n")[2]
        report, file = check_part(code, chapter)
        if not report.results[name].works:
            raise Refusal(
                f"your {name} is not ready. Pass the practice in chapter {chapter}."
            )
        # An earlier exercise is the reader's own too, and says so if it is not ready.
        for earlier in names_in(range(1, chapter)):
            if file.is_stand_in(earlier):
                file.names[earlier] = readers_own(earlier)
        return file.names[name]

    mine.__getattr__ = look_up
    return mine


def no_input(prompt: str = "") -> NoReturn:
    raise Refusal("input() has nobody to ask here. Put the value in the code.")


class NoNumPy:
    @staticmethod
    def find_spec(name: str, *_: Any) -> None:
        if name == "numpy":
            raise ImportError("the page has no NumPy, only Python's standard library")


sys.meta_path.insert(0, NoNumPy)
