"""Run one command, and turn what goes wrong into a message and an exit status."""

from __future__ import annotations

import errno
import gc
import io
import os
import sys

from ..data import Stop
from ..text import DataError
from . import _demo, _quiz, _table_commands, _tutor_commands
from ._arguments import parse
from ._console import tell, tell_stop

_COMMANDS = {
    None: _demo.demo,
    "describe": _table_commands.run_describe,
    "fit": _table_commands.run_fit,
    "predict": _table_commands.run_predict,
    "evaluate": _table_commands.run_evaluate,
    "explain": _table_commands.run_explain,
    "trace": _table_commands.run_trace,
    "exercise": _tutor_commands.run_exercise,
    "check": _tutor_commands.run_check,
    "quiz": _quiz.run_quiz,
    "sheets": _tutor_commands.run_sheets,
}


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Otherwise Windows could not send σ to a file.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.implementation.name == "cpython":
        gc.set_threshold(100_000)  # a table is many lists, and none of them is garbage
    argv = sys.argv[1:] if argv is None else argv
    args = parse(argv)
    try:
        status = _COMMANDS[args.command](args)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # A closed pipe is EINVAL on Windows.
        if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
            # Python flushes again on exit, so give it somewhere to.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        tell("error", f"{error.filename or 'output'}: {error.strerror}.")
    except Stop as stop:
        tell_stop(stop, _table_commands.name_of(args.data), argv)
    except DataError as error:
        tell("error", error)
    return 2
