"""What is said of each line, and of the whole answer."""

from __future__ import annotations

from decimal import Decimal
from typing import Mapping, NamedTuple, Sequence

from ._arithmetic import DIFFERENTIAL, TooMuchWork, are_equal
from ._comparison import Mismatch
from ._display import as_text, letter
from ._parser import Tree, subtrees
from ._tokens import Unreadable

_LABELS = {"true": "✓ true", "case": "✓ {}", "definition": "{}", "false": "✗ false"}
_SECOND_LOOK = {"false": "Also false", "unchecked": "Not checked", "case": "Holds {}"}
_SECOND_LOOK["true"] = "Could be read in two ways"


class LineVerdict(NamedTuple):
    mark: str  # "true", "case", "definition", "unchecked" or "false"
    tree: Tree  # the line as it was read
    detail: str = ""  # its case, or what it defines
    why: str = ""  # a counter-example, or the reason that it was not checked
    has_failed: bool = False  # whether it could not be read, or its sides differ
    must_change: bool = False  # whether it keeps the answer from being correct
    mismatch: Mismatch | None = None
    column: int = 1  # where it could not be read

    @property
    def label(self) -> str:
        """The mark in the words that stand beside the line."""
        return _LABELS.get(self.mark, "not checked").format(self.detail)


class Verdict(NamedTuple):
    status: str  # "correct", "unfinished", "wrong" or "unreadable"
    message: str
    line: int | None = None  # the one that makes it wrong or unreadable, from 1
    mistake: str | None = None
    column: int | None = None  # where an unreadable line went wrong
    lines: Mapping[int, LineVerdict] = {}

    @property
    def marks(self) -> dict[int, str]:
        return {number: line.mark for number, line in self.lines.items()}

    @property
    def shown(self) -> list[str]:
        """Each line as it was read, or as it was typed if it could not be."""
        return [as_text(line.tree) for line in self.lines.values()]


def unread_line(typed: str, error: Unreadable) -> LineVerdict:
    tree, is_long = ("line", ("words", typed)), isinstance(error, TooMuchWork)
    return LineVerdict(
        "unchecked", tree, "", str(error), True, is_long, None, error.column
    )


def verdict_from(
    lines: dict[int, LineVerdict], to_do: str, mistake: str | None, hint: str
) -> Verdict:
    """The verdict that the marks give. `to_do` is empty once the answer is given."""
    if not lines:
        return Verdict("unreadable", "Type one expression to a line.", 1, column=1)
    if n := next((n for n, line in lines.items() if line.mark == "false"), 0):
        said = f"Line {n} is false. {hint} {lines[n].why} {_others(lines, n)}"
        return Verdict("wrong", " ".join(said.split()), n, mistake, None, lines)
    n = next((n for n, line in lines.items() if line.must_change), max(lines))
    if lines[n].must_change or (to_do and lines[n].mark == "unchecked"):
        said = f"Line {n} was not checked. {lines[n].why} {_others(lines, n)}"
        return Verdict("unreadable", said.strip(), n, None, lines[n].column, lines)
    if not to_do:
        return Verdict("correct", f"Correct. {_others(lines)}".strip(), lines=lines)
    marks = {line.mark for line in lines.values()}
    said = "True so far." if marks == {"true"} else "Nothing was found false."
    said = "So far you have only named things." if marks == {"definition"} else said
    said = " ".join(f"{said} {_others(lines)} {to_do}".split())
    return Verdict("unfinished", said, lines=lines)


def _others(lines: dict[int, LineVerdict], named: int = 0) -> str:
    """Name each line that needs a second look, but for the one that has been named."""
    groups: dict[str, list[str]] = {}
    for number, line in lines.items():
        if number != named and (line.why or line.mark == "case"):
            said = _SECOND_LOOK[line.mark].format(line.detail)
            groups.setdefault(said, []).append(str(number))
    return " ".join(
        f"{said}: line{'s' * (len(numbers) > 1)} {', '.join(numbers)}."
        for said, numbers in groups.items()
    )


def counter_example(mismatch: Mismatch, symbols: Sequence[str], unsaid: str) -> str:
    """A sentence such as "At t = 0.73, the left is −0.482 and the right is 0.482."

    `unsaid` names the left side, if the learner did not write it on this line.
    """
    each = zip(mismatch.points, mismatch.wanted, mismatch.found)
    point, a, b = next(found for found in each if not are_equal(*found[1:]))
    digits = next((n for n in range(3, 25) if _text(a, n) != _text(b, n)), 3)
    at = {letter(name): point.value(("symbol", name)) for name in symbols}
    for part in subtrees(mismatch.tree):
        if part[0] == "differential":
            at[f"d{letter(part[1][1])}"] = DIFFERENTIAL
    where = ", ".join(f"{name} = {_text(value, 3)}" for name, value in at.items())
    left, right = (unsaid, "this") if unsaid else ("the left", "the right")
    values = f"{left} is {_text(a, digits)} and {right} is {_text(b, digits)}"
    return f"At {where}, {values}." if at else f"Here {values}."


def _text(value: Decimal | None, digits: int) -> str:
    text = "undefined" if value is None else f"{round(float(value), 20) + 0:.{digits}g}"
    return text.replace("-", "−")
