"""Run a learner's file and call its functions, catching whatever they do."""

from __future__ import annotations

import copy
import io
import sys
import traceback
import warnings
from contextlib import redirect_stdout
from types import FrameType, ModuleType
from typing import Any, Callable, NamedTuple

from ._exercises import Arguments


class Call(NamedTuple):
    arguments: Arguments
    value: Any  # with arrays and tuples turned into lists
    error: BaseException | None
    warned: str  # NumPy warns where math would raise
    afterwards: list[Any]  # the arguments, as the function left them


class LearnersFile:
    def __init__(self, source: bytes | str, path: str) -> None:
        self.path = path
        self.notes: list[str] = []
        self._mentions_numpy = "numpy" in str(source)
        self._printing_lines: set[int] = set()
        module = sys.modules["learners_file"] = ModuleType("learners_file")
        self.names = vars(module)
        self.names["__file__"] = path
        error = self.call(
            lambda: exec(compile(source, path, "exec"), self.names), ()
        ).error
        if isinstance(error, SyntaxError) and error.filename == path:
            where = f"Line {error.lineno}" if error.lineno else "The file"
            self.notes.append(
                f"{where} has a syntax error, so nothing ran: {error.msg}."
            )
        elif error:
            self.notes.append(f"The file stopped early. {self.describe(error)}")

    def call(self, function: Callable[..., Any], arguments: Arguments) -> Call:
        given = copy.deepcopy(arguments)
        value, error = None, None
        keyboard, sys.stdin = sys.stdin, io.StringIO()  # input() must not wait forever
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                with redirect_stdout(_PrintFinder(self.path, self._printing_lines)):
                    value = _plain(function(*given))
            except (Exception, SystemExit) as raised:
                error = raised
            finally:
                sys.stdin = keyboard
        warned = " ".join(str(warning.message) for warning in caught)
        return Call(arguments, value, error, warned, _plain(given))

    def describe(self, error: BaseException) -> str:
        line = learners_line(error, self.path)
        what = f"{type(error).__name__}: {error}".rstrip(":. ")
        return f"Line {line} raised {what}." if line else f"It raised {what}."

    def replace(self, name: str, solution: Callable[..., Any]) -> None:
        """Stand in for a wrong function, so that its callers are judged fairly."""

        def stand_in(*arguments: Any, **named: Any) -> Any:
            numpy = sys.modules.get("numpy")
            # Go by the file's own imports, not by whatever else is loaded.
            if not numpy or not self._mentions_numpy:
                return solution(*arguments, **named)
            # Code that uses NumPy expects sigmoid to take a whole array of scores.
            whole = numpy.vectorize(solution) if name == "sigmoid" else solution
            return numpy.asarray(whole(*arguments, **named))[()]

        self.names[name] = stand_in

    def printing_notes(self) -> list[str]:
        return [
            f"Line {line} prints. That output is hidden here; only what a function "
            "returns is checked."
            for line in sorted(self._printing_lines)
        ]


def learners_line(error: BaseException, path: str) -> int | None:
    """The last line of the learner's file that the error passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == path]
    return lines[-1] if lines else None


class _PrintFinder(io.StringIO):
    """Swallows output, and notes which of the learner's lines wrote it."""

    def __init__(self, path: str, lines: set[int]) -> None:
        super().__init__()
        self._path, self._lines = path, lines

    def write(self, text: str) -> int:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self._path:
            frame = frame.f_back
        if frame:
            self._lines.add(frame.f_lineno)
        return len(text)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [_plain(entry) for entry in value]
    if hasattr(value, "__float__") and not isinstance(value, (bool, complex)):
        return float(value)
    return value
