"""Run a learner's file and call its functions, catching whatever they do."""

from __future__ import annotations

import ast
import builtins
import copy
import io
import re
import reprlib
import sys
import traceback
import warnings
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import islice
from math import inf
from types import FrameType, ModuleType
from typing import Any, Iterator, NamedTuple, Sequence

from ..exercises import Arguments, Exercise, Function
from ._statements import ANY_NAME, FILE_NAME, Statement, is_notebook

_MOST_PRINTED = 2000  # characters kept from one call
_LONGEST, _DEEPEST = 100, 6  # no answer is a list that is longer, or nested more deeply
TIMED_OUT, CRASHED, OUT_OF_MEMORY = "timed out", "crashed", "ran out of memory"


class Halted(Exception):
    """Raised in place of a step that hung or crashed an earlier process."""

    def __init__(self, cause: str, line: int | None) -> None:
        self.cause, self.line = cause, line


class NotSupplied(Halted):
    """Why ours is not there for a name that a failed statement mentions."""


class StepMonitor:
    """Hooks that run around each statement or exercise. This base sets no limits."""

    has_own_process = False  # whether the file has a process of its own

    def next_step(self) -> None:
        """Note that a step is starting. Raises Halted if it must be left out."""

    def out_of_memory(self) -> None:
        """Note that memory ran out, so that the process can be restarted."""


class Call(NamedTuple):
    arguments: Arguments
    value: Any  # with arrays and tuples turned into lists
    error: BaseException | None
    warned: str  # NumPy warns where math would raise
    printed: str
    afterwards: list[Any]  # the arguments, as the function left them
    origin: int | None  # the learner's line that raised or warned


class LearnersFile:
    def __init__(self, source: bytes, path: str, monitor: StepMonitor) -> None:
        self.source, self.monitor = source, monitor
        self.statements: list[Statement] = []
        self.printing_lines: set[int] = set()
        self.lost: dict[str, BaseException] = {}  # names whose statements failed
        self.defined_on: dict[str, int | None] = {}  # the line that last set each name
        self._flags = 0  # for the file's own `from __future__ import annotations`
        self.passed: dict[str, Function] = {}
        self.weak_lines: dict[int, str] = {}  # the exercise that lost marks for each
        self.stand_ins_called: set[str] = set()
        module = sys.modules["learners_file"] = ModuleType("learners_file")
        self.names = vars(module)
        self.names["__file__"] = path
        if is_notebook(source):
            self.names["display"] = print  # Jupyter has this built in

    def run(self, statement: Statement) -> Call:
        def execute() -> None:
            self.monitor.next_step()
            if isinstance(statement.code, Exception):
                raise statement.code
            module = ast.Module([statement.code], [])
            code = compile(module, FILE_NAME, "exec", self._flags, dont_inherit=True)
            self._flags |= code.co_flags & annotations.compiler_flag
            exec(code, self.names)
            self.defined_on.update(dict.fromkeys(statement.defines, statement.line))

        return self.call(execute)

    def call(self, function: Function, arguments: Arguments = ()) -> Call:
        given = copy.deepcopy(arguments)
        value, error = None, None
        output = _Output(self.printing_lines)
        keyboard, sys.stdin = sys.stdin, io.StringIO()  # input() must not wait forever
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                with redirect_stdout(output), redirect_stderr(output):
                    value = plain(function(*given))
            except BaseException as raised:
                if isinstance(raised, MemoryError):
                    self.monitor.out_of_memory()
                error = raised
            finally:
                sys.stdin = keyboard
        warned = " ".join(str(warning.message) for warning in caught)
        lines = [each.lineno for each in caught if each.filename == FILE_NAME]
        origin = line_of(error) if error else next(iter(lines), None)
        return Call(arguments, value, error, warned, output.kept, plain(given), origin)

    def lose(self, statement: Statement, error: BaseException) -> None:
        """Record a failed statement, and remove our answers that it may have meant.

        It cannot always be told what a statement was to define, so a mention is enough.
        """
        self.lost.update(dict.fromkeys(statement.defines, error))
        for name in list(self.names):
            is_named = name in statement.defines
            may_be_meant = is_named or ANY_NAME in statement.defines
            if (may_be_meant and self.is_stand_in(name)) or name in statement.functions:
                del self.names[name]
        for name in filter(self.is_stand_in, statement.mentions()):
            del self.names[name]
            cause = (
                f"the statement on line {statement.line} was left out and mentions "
                f"{name}, so the package's {name} is not supplied"
            )
            self.lost[name] = NotSupplied(cause, statement.line)

    def why_lost(self, name: str) -> BaseException | None:
        return self.lost.get(name, self.lost.get(ANY_NAME))

    def behind(self, error: BaseException | None) -> BaseException | None:
        """For a NameError, the earlier failure that left the name undefined."""
        found = isinstance(error, NameError) and re.match(r"name '(\w+)'", str(error))
        return self.why_lost(found[1]) if found else None

    def hidden_function(self, error: BaseException | None) -> bool:
        """Whether the error came from calling a function that a variable has hidden."""
        if not (error and re.search("not callable|local variable", str(error))):
            return False
        frame, line = _place_of(error)
        if not (frame and line):
            return False
        text = self.source.splitlines()[line - 1].decode(errors="replace")
        for name in re.findall(r"(?<![\w.])(\w+) *\(", text):
            is_local = name in frame.f_code.co_varnames + frame.f_code.co_freevars
            now = (frame.f_locals if is_local else self.names).get(name)
            outer = vars(builtins).get(name) or (is_local and self.names.get(name))
            is_variable = (is_local or name in self.names) and not callable(now)
            if is_variable and callable(outer):
                return True
        return False

    def stand_in(self, exercise: Exercise) -> None:
        """Put our own answer in the file's names, in place of a wrong or absent one."""

        def supplied(*arguments: Any, **named: Any) -> Any:
            self.stand_ins_called.add(exercise.name)
            numpy, solution = sys.modules.get("numpy"), exercise.solution
            # Go by the file's own imports, not by whatever else is loaded.
            if not numpy or b"numpy" not in self.source:
                return solution(*arguments, **named)
            # Code that uses NumPy expects sigmoid to take a whole array of scores.
            whole = (
                numpy.vectorize(solution) if exercise.name == "sigmoid" else solution
            )
            answer = whole(*arguments, **named)
            return answer if isinstance(answer, tuple) else numpy.asarray(answer)[()]

        self.names[exercise.name] = supplied

    def is_stand_in(self, name: str) -> bool:
        return getattr(self.names.get(name), "__module__", None) == __name__


def line_of(error: BaseException) -> int | None:
    """The last line of the learner's file that the error passed through."""
    if isinstance(error, Halted):
        return error.line
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return error.lineno
    return _place_of(error)[1]


def _place_of(error: BaseException) -> tuple[FrameType, int] | tuple[None, None]:
    frames = traceback.walk_tb(error.__traceback__)
    places = [place for place in frames if place[0].f_code.co_filename == FILE_NAME]
    return places[-1] if places else (None, None)


def reason(error: BaseException) -> str:
    if isinstance(error, Halted):
        return error.cause
    said = error.msg if isinstance(error, SyntaxError) else error
    if isinstance(error, ImportError):  # it may end with a path on the marker's machine
        said = str(error).partition(" (")[0]
    return f"{type(error).__name__}: {said}"[:300].rstrip(":. ")


def describe(error: BaseException) -> str:
    line = line_of(error)
    where = f"Line {line}" if line else "It"
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return f"{where} has a syntax error: {error.msg.rstrip('.')}."
    if isinstance(error, Halted):
        return f"{where} {error.cause}."
    return f"{where} raised {reason(error)}."


@contextmanager
def switched_off(functions: Sequence[Any]) -> Iterator[list[bool]]:
    """For a while, make our functions return None. Yields a list of their calls."""
    calls: list[bool] = []

    def blank(*arguments: Any, _calls: list[bool] = calls, **named: Any) -> None:
        _calls.append(True)

    codes = [function.__code__ for function in functions]
    for function in functions:
        function.__code__, function.__kwdefaults__ = blank.__code__, {"_calls": calls}
    try:
        yield calls
    finally:
        for function, code in zip(functions, codes):
            function.__code__, function.__kwdefaults__ = code, None


def plain(value: Any, within: tuple[int, ...] = ()) -> Any:
    """Convert any returned value to floats in lists, cut to a safe length and depth."""
    if type(value) is float:  # most values are, and marking is quicker for this
        return value
    if id(value) in within or len(within) > _DEEPEST:
        return _Other("[...]")
    within = (*within, id(value))
    try:
        if hasattr(value, "tolist"):
            value = value.tolist()
        if isinstance(value, Sequence) and not isinstance(value, (str, bytes)):
            return [plain(entry, within) for entry in islice(value, _LONGEST)]
        if hasattr(value, "__float__") and not isinstance(value, bool):
            return float(value)
    except OverflowError:
        return inf
    except (TypeError, ValueError):  # such as a complex number, or a symbol
        pass
    return None if value is None else _Other(reprlib.repr(value))


class _Other(str):
    """The text of a returned value that is neither a number nor a list."""

    __repr__ = str.__str__


class _Output(io.TextIOBase):
    """Keeps the start of the output, and notes the learner's lines that wrote it."""

    def __init__(self, lines: set[int]) -> None:
        self._lines, self.kept = lines, ""

    def reconfigure(self, **settings: Any) -> None:
        """Accept and ignore settings, as scripts from Windows often ask for UTF-8."""

    def write(self, text: str) -> int:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        if frame:
            self._lines.add(frame.f_lineno)
        self.kept += text[: _MOST_PRINTED - len(self.kept)]
        return len(text)
