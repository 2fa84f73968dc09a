"""Which cells mark a missing value: the usual marks, and the user's codes."""

from __future__ import annotations

import re
from typing import Collection, Dict, Mapping, Optional, Set, Tuple

from ..text import listed
from ._cells import is_missing, match_name, number
from ._questions import Answer, Question
from ._table import Column, Table
from ._tick_boxes import meaning_of_blank

Span = Tuple[float, float]  # the least and the greatest of some numbers
Entry = Tuple[Optional[str], str]  # a column, or None for all of them, and its code
Codes = Dict[str, Set[str]]  # for each column's name, its cells that are missing

_DASH = re.compile(r"[-–—−]{1,3}")
_LONG_CODE = re.compile(r"-?((77+|88+|9+[6-9])\.0|999+\.9+)")  # as repr writes it
_REGIONS = {"APAC", "EMEA", "LATAM"}


def missing_codes(
    table: Table,
    entries: list[Entry],
    asked: Collection[str],
    fitted: Mapping[str, Span],
) -> tuple[Codes, list[Question]]:
    """Each column's missing cells, and a question if one in `asked` may have others.

    For new rows, `fitted` has the spans of the training file's numbers.
    """
    everywhere = [code for name, code in entries if name is None]
    codes, questions = {}, []
    for name, column in table.columns.items():
        own = [code for owner, code in entries if owner == name]
        has_usual = not (everywhere or "" in own or column.values)
        usual = (
            set(filter(is_missing, set(column.cells) - {""})) if has_usual else set()
        )
        codes[name] = usual | _matching(column, everywhere + own, table)
        is_open = name in asked and not (everywhere or own)
        if is_open and (suspects := _suspects(column, usual, table, fitted.get(name))):
            questions.append(_question(column, suspects, usual))
    return codes, questions


def column_and_code(entry: str, table: Table) -> Entry:
    """Split "smoke=9" in two. The name or the code may hold another equals sign."""
    for sign in re.finditer("=", entry):
        if name := match_name(entry[: sign.start()], table.columns):
            return name, entry[sign.end() :].strip()
    name, equals, code = entry.rpartition("=")
    return table.column(name).name if equals else None, code.strip()


def as_missing(name: str, cells: Collection[str], when: str) -> Answer:
    return Answer({"missing": [f"{name}={cell}" for cell in cells]}, when)


def _question(column: Column, suspects: dict[str, str], usual: set[str]) -> Question:
    (cell, why), *others = suspects.items()
    more = f" {listed(c for c, _ in others)} may be a code too." if others else ""
    they = "they are" if others else "it is"
    kept = ["", *sorted(usual - suspects.keys())]
    answers = [
        as_missing(column.name, suspects, f"if {they} missing"),
        as_missing(column.name, kept, f"if {they} real"),
    ]
    return Question(column.name, column.about(cell, f"{why}.{more}"), answers)


def blanked(table: Table, codes: Codes) -> Table:
    """The table with its missing cells empty, so that nothing later looks for codes."""
    return table.with_columns(
        column.with_cells(
            ["" if cell in codes[name] else cell for cell in column.cells]
        )
        for name, column in table.columns.items()
        if codes[name]
    )


def is_far(value: float, span: Span) -> bool:
    """Whether the value is outside the span by more than two thirds of its width."""
    low, high = span
    return max(low - value, value - high) > (high - low) * 2 / 3


def _matching(column: Column, codes: list[str], table: Table) -> set[str]:
    """The cells that hold those codes. A program may write -999 as -999.0."""
    numbers = {number(code, ".") for code in codes} - {None}
    value_of = _values(column, table) if numbers else {}
    cells = set(column.cells) - {""} if codes else set()
    texts = [code.split() for code in codes]  # the command line evens out spaces
    return {c for c in cells if c.split() in texts or value_of.get(c) in numbers}


def _values(column: Column, table: Table) -> dict[str, float]:
    """The value of each cell that has one."""
    mark = table.form.decimal or table.shape.decimal or "."
    if column.values and mark == ".":
        return dict(zip(column.cells, column.values))
    found = [(cell, number(cell, mark)) for cell in set(column.cells)]
    return {cell: value for cell, value in found if value is not None}


def _suspects(
    column: Column, usual: set[str], table: Table, fitted: Span | None
) -> dict[str, str]:
    """Each cell that may be a value or a code, with the reason to doubt it."""
    if column.values and not any(
        map(_is_code, (min(column.values), max(column.values)))
    ):
        return {}  # the common case, so return before looking at any cell
    value_of, suspects = _values(column, table), {}
    values = set(value_of.values())
    if fitted:  # the training file's scale stands in for values that new rows lack
        low, high = fitted
        values |= {low, high, *(x for x in range(10) if low < x < high)}
    rest, apart = _split_off_codes(sorted(values))
    why = "stands apart from the column's other values, which run from {:g} to {:g}"
    for cell in sorted(cell for cell in value_of if value_of[cell] in apart):
        is_fitted = fitted and fitted[0] <= value_of[cell] <= fitted[1]
        is_most = not fitted and 2 * column.cells.count(cell) > len(column.cells)
        # In a handful of rows, any small number may stand apart by chance.
        is_chance = not fitted and abs(value_of[cell]) < 10 and len(column.cells) < 10
        if not (is_fitted or is_most or is_chance):
            suspects[cell] = why.format(rest[0], rest[-1])
    words = set(column.cells) - usual - value_of.keys() - {""}
    if not any(set(word) == {"+"} for word in words):
        for dash in sorted(filter(_DASH.fullmatch, words)):
            suspects[dash] = "may be a value or a gap"
    has_two_values = len(values) + len(words) == 2 and not fitted
    if has_two_values and not meaning_of_blank(column, {*usual, *suspects}, False):
        suspects = {
            c: why for c, why in suspects.items() if abs(value_of.get(c, 0)) > 9
        }
    if "NA" in usual and _are_capital_codes(words):
        suspects["NA"] = "stands among other capital codes"
    return suspects


def _is_code(value: float) -> bool:
    """Whether it is written as codes are: −9 to −1, 7 to 9, 88, 97, 999 and so on."""
    return value in (7, 8, 9, *range(-9, 0)) or bool(_LONG_CODE.fullmatch(repr(value)))


def _split_off_codes(values: list[float]) -> tuple[list[float], list[float]]:
    """Split sorted values into ordinary ones, and codes that stand apart from them."""
    codes: list[float] = []
    for step in (1, -1):
        ordered = values[::step]
        run = next(
            (k for k, x in enumerate(ordered) if not _is_code(x)), len(values) - 1
        )
        for k in range(run, 0, -1):  # 99 must not seem ordinary for being beside 98
            if _stand_apart(sorted(ordered[:k]), sorted(ordered[k:])):
                codes, values = codes + ordered[:k], sorted(ordered[k:])
                break
    return values, codes


def _stand_apart(codes: list[float], rest: list[float]) -> bool:
    low, high = rest[0], rest[-1]
    nearest = codes[0] if codes[0] > high else codes[-1]
    gap = max(low - nearest, nearest - high)
    if nearest < 0 <= low:  # but -1 and 1, or -2 to 2, are a scale
        return codes[0] != -high and (gap >= 2 or high >= 20)
    if abs(nearest) > 9:
        return is_far(nearest, (low, high)) and gap > abs(nearest) / 10
    if nearest < 0 or low < 0 or any(x % 1 for x in rest):
        return False
    if codes[-1] < 9:  # 7 and 8 are often real, as in 4, 6 and 8 cylinders
        return high <= 3
    is_scale = len(rest) == high - low + 1 and gap >= (2 if low == 1 else 3)
    return high <= 5 or is_scale


def _are_capital_codes(words: set[str]) -> bool:
    """Whether the words are such as EU and US, among which NA is a place."""
    capitals = all(re.fullmatch("[A-Z]{1,5}", word) for word in words)
    pairs = {word for word in words if len(word) == 2} - {"NO"}
    return capitals and bool(pairs or words & _REGIONS)
