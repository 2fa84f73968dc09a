"""The commands and their options."""

from __future__ import annotations

import argparse
import csv
import re
from functools import partial
from math import isnan
from typing import Any

from .. import __version__
from ..text import WIDTH

_EXAMPLES = """\
With no command, fit the Challenger data and explain the result.

examples:
  python3 -m purelogreg describe penguins
  python3 -m purelogreg fit penguins --plot penguins.svg
  python3 -m purelogreg fit patients.csv --target cured --missing smoke=9
  python3 -m purelogreg predict patients.csv new.csv --target cured
  python3 -m purelogreg evaluate tumours --threshold 0.1
  python3 -m purelogreg explain berkeley --interact sex:department
  python3 -m purelogreg trace --steps 3 --learning-rate 4
  python3 -m purelogreg exercise mine.py
  python3 -m purelogreg check mine.py
  python3 -m purelogreg quiz --chapters 1-5

For a command's options: python3 -m purelogreg fit --help"""
# Given a width, argparse skips a slow import that it needs to measure the terminal.
_HELP = partial(argparse.RawDescriptionHelpFormatter, width=WIDTH)
_DATA = (
    "a CSV file, - for standard input, or a bundled table: pencil, challenger, "
    "penguins, tumours, berkeley or titanic"
)


def parse(argv: list[str]) -> argparse.Namespace:
    words: list[str] = []
    for word in argv:
        # argparse would take the "-999,NA" of "--missing -999,NA" for an option.
        if words[-1:] in (["--weights"], ["--missing"]) and not re.match(r"--\w", word):
            word = f"{words.pop()}={word}"
        words.append(word + "," * (word == "--missing=--"))  # argparse drops a lone --
    return _parser(words).parse_args(words)


def _parser(argv: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="purelogreg",
        description="Binary logistic regression, derived step by step in plain Python.",
        epilog=_EXAMPLES,
        formatter_class=_HELP,
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {__version__}"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, operands: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose[0].upper()}{purpose[1:]}.",
            usage=f"purelogreg {name} {operands}",
            formatter_class=_HELP,
            allow_abbrev=False,
        )

    describe = command("describe", "DATA [options]", "show what each column holds")
    describe.add_argument("data", metavar="DATA", help=_DATA)

    fit = command("fit", "DATA [options]", "fit a table and print the weights")
    fit.add_argument("data", metavar="DATA", help=_DATA)
    fit.add_argument("--json", action="store_true", help="print the result as JSON")
    fit.add_argument("--plot", metavar="FILE.svg", help="draw the loss and the fit")

    predict = command(
        "predict", "DATA NEW [options]", "fit DATA, then predict NEW's rows"
    )
    predict.add_argument("data", metavar="DATA", help=_DATA)
    predict.add_argument("new", metavar="NEW", help="a CSV file with the same features")
    bounds = "add each probability's 95%% interval"
    predict.add_argument("--interval", action="store_true", help=bounds)

    judge = command("evaluate", "DATA [TEST] [options]", "judge a fit on unseen rows")
    add = judge.add_argument
    add("data", metavar="DATA", help=_DATA)
    add("test", metavar="TEST", nargs="?", help="rows to judge (default: DATA's folds)")
    add("--folds", type=int, metavar="K", help="for cross-validation (default: 5)")
    add("--seed", type=int, metavar="N", help="for dealing the folds (default: 0)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--plot", metavar="FILE.svg", help="draw the ROC curve and calibration")

    explain = command("explain", "DATA [options]", "say what each feature does")
    add = explain.add_argument
    add("data", metavar="DATA", help=_DATA)
    add("--json", action="store_true", help="print the result as JSON")
    add("--plot", metavar="FILE.svg", help="draw the odds ratios and the residuals")
    add("--table", metavar="FILE", help="write the table: .md, .html, .tex or .csv")
    changes: Any = {"type": _changes, "action": "extend", "default": []}
    add(
        "--per",
        **changes,
        metavar="COL=CHANGE,...",
        help="a number's unit (default: 1)",
    )

    for decider in (predict, judge):
        above = "answer 1 above this probability (default: 0.5)"
        decider.add_argument(
            "--threshold", type=float, default=0.5, metavar="P", help=above
        )

    trace = command("trace", "[DATA] [options]", "show gradient descent row by row")
    trace.add_argument("data", metavar="DATA", nargs="?", default="pencil", help=_DATA)
    trace.add_argument("--steps", type=int, metavar="N", help="(default: 2)")
    trace.add_argument(
        "--weights",
        type=_numbers,
        metavar="A,B,...",
        help="where to start, intercept first (default: zeros)",
    )

    # Adding options takes time, so only the command that was typed gets these.
    readers = {"describe", "fit", "predict", "evaluate", "explain", "trace"}
    for name in readers.intersection(argv):
        reader = commands.choices[name]
        _add_column_options(reader.add_argument_group("columns"))
        if name != "describe":
            _add_solver_options(reader.add_argument_group("fitting"), name)
        _add_file_options(reader.add_argument_group("the file"))

    exercise = command("exercise", "FILE.py [options]", "write functions to fill in")
    add = exercise.add_argument
    add("file", metavar="FILE.py", help="a new file")
    add("--chapters", metavar="LIST", help="such as 1-7,12 or all (default: 1,4,5,7,9)")

    check = command(
        "check", "PATH... [options]", "run your functions and name mistakes"
    )
    add = check.add_argument
    add(
        "paths",
        metavar="PATH",
        nargs="+",
        help="a .py, .ipynb, .zip or folder; its code is run, with no sandbox",
    )
    add("--chapters", metavar="LIST", help="(default: those that the file names)")
    add(
        "--timeout",
        type=float,
        default=10,
        metavar="SECONDS",
        help="of processor time for each file (default: 10)",
    )
    add("--out", metavar="DIR", help="write marks.csv, and feedback for each student")
    add("--force", action="store_true", help="replace the marks that are in DIR")
    add = check.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the verdicts as JSON")
    add("--csv", action="store_true", help="print the marks")

    quiz = command("quiz", "[options]", "answer questions that check themselves")
    sheets = command(
        "sheets", "FILE.html [options]", "write papers to print, and a key"
    )
    add = sheets.add_argument
    add("file", metavar="FILE.html", help="the key goes beside it, in FILE-key.html")
    add("--copies", type=int, default=1, metavar="N", help="each has its own numbers")
    add("--force", action="store_true", help="replace those files")
    for asker, seed in [(quiz, "fresh numbers"), (sheets, "0")]:
        add = asker.add_argument
        add(
            "--chapters",
            default="all",
            metavar="LIST",
            help="such as 1-7 (default: all)",
        )
        add("--seed", type=int, metavar="N", help=f"for the numbers (default: {seed})")
    return parser


def _add_column_options(group: Any) -> None:
    add = group.add_argument
    add("--target", metavar="COL", help="the column of labels (default: the last)")
    add(
        "--positive",
        metavar="LABEL",
        help="y = 1 (default: the event, or the later one)",
    )
    names = {"type": _names, "action": "extend", "default": [], "metavar": "A,B"}
    add("--features", **names, help="use only these columns")
    add("--drop", **names, help="leave these columns out")
    add("--categorical", **names, help="treat these columns as categories")
    add(
        "--missing",
        **{**names, "type": lambda text: _names(text) or [""], "default": None},
        help="codes: COL=9 for one column, or 9 for all (default: NA, ? and such)",
    )
    add("--id", metavar="COL", help="who a row is about (default: one named as an ID)")
    add("--count", metavar="COL", help="how many equal cases each row stands for")
    add("--trials", metavar="COL", help="the same, if the target counts the 1s in them")
    levels = {**names, "type": _references, "metavar": "COL=LEVEL,..."}
    add("--reference", **levels, help="the level to compare with (default: the first)")
    order = {**names, "type": _levels, "metavar": "COL=A,B,..."}
    add("--order", **order, help="a category's levels, in order (default: sorted)")
    add("--merge", **order, help="count these levels as the first of them")
    add("--log", **names, help="fit the natural logarithm of these columns")
    pairs = {**names, "metavar": "A:B,..."}
    add("--interact", **pairs, help="let A's effect depend on B; A:A adds a square")


def _add_solver_options(group: Any, command: str) -> None:
    add = group.add_argument
    penalty = "a penalty; smaller is stronger (default: none)"
    if command == "evaluate":
        several = f"{penalty}. Of several, the best is used"
        add("--C", type=_numbers, dest="choices", metavar="A,B,...", help=several)
    else:
        add("--C", type=float, metavar="X", help=penalty)
    if command == "trace":
        add("--learning-rate", type=float, metavar="X", help="(default: 1)")
        return
    add("--solver", metavar="newton|gd", help="(default: newton)")
    add("--learning-rate", type=float, metavar="X", help="(default: 1; 4/(n+1) for gd)")
    add("--max-iter", type=int, metavar="N", help="(default: 100; 5000 for gd)")
    add("--degree", type=int, metavar="D", help="add powers and products (default: 1)")
    add("--standardize", action="store_true", help="scale the features first")
    add("--class-weight", metavar="balanced", help="make both labels count equally")


def _add_file_options(group: Any) -> None:
    add = group.add_argument
    found = "(default: worked out)"
    add("--delimiter", metavar="D", help=f"such as ; or tab {found}")
    add("--decimal", choices=["point", "comma"], help=f"the decimal mark {found}")
    add("--header", type=int, metavar="LINE", help=f"its line, or 0 for none {found}")
    add("--encoding", metavar="E", help="(default: utf-8)")


def _names(text: str) -> list[str]:
    """Split a list of names at commas. A name with a comma goes in double quotes."""
    row = next(csv.reader([" ".join(text.split())], skipinitialspace=True))
    return [name for name in row if name.strip()]


def _references(text: str) -> list[tuple[str, str]]:
    choices = [entry.partition("=") for entry in _names(text)]
    if not all(equals for _, equals, _ in choices):
        raise argparse.ArgumentTypeError("give a column and a level, such as ward=west")
    return [(column, level) for column, _, level in choices]


def _levels(text: str) -> list[tuple[str, list[str]]]:
    """Split COL=A,B in two. A name with an equals sign goes in double quotes."""
    found = re.fullmatch(r'(?:"((?:[^"]|"")*)"|([^=]*))=(.*)', text, re.DOTALL)
    if not found:
        raise argparse.ArgumentTypeError(
            "give a column and levels, such as dose=low,high"
        )
    return [(found[2] or (found[1] or "").replace('""', '"'), _names(found[3]))]


def _changes(text: str) -> list[tuple[str, Any]]:
    choices = [entry.rpartition("=") for entry in _names(text)]
    try:
        return [(column, float(change)) for column, _, change in choices]
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"give a column and a number, such as weight=10, and not {text}"
        ) from None


def _numbers(text: str) -> list[float]:
    try:
        numbers = [float(part) for part in text.split(",")]
        if not any(map(isnan, numbers)):
            return numbers
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give numbers and commas, such as -1,0.5")
