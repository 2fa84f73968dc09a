"""Run one command, and turn what goes wrong into a message and an exit status."""

from __future__ import annotations

import errno
import os
import sys

from ..text import DataError
from . import _demo, _fit, _learn
from ._arguments import parse
from ._console import print_data_as_utf8, spell_out_missing_symbols, tell

_COMMANDS = {
    None: _demo.demo,
    "fit": _fit.fit,
    "predict": _fit.predict,
    "evaluate": _fit.judge,
    "explain": _fit.interpret,
    "trace": _fit.trace,
    "exercise": _learn.exercise,
    "check": _learn.check,
}


def main(argv: list[str] | None = None) -> int:
    spell_out_missing_symbols()
    args = parse(sys.argv[1:] if argv is None else argv)
    if args.command == "predict" or vars(args).get("json") or vars(args).get("csv"):
        print_data_as_utf8()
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
    except DataError as error:
        tell("error", error)
    return 2
