"""The target's labels, and which of them counts as 1."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from ..text import DataError, cure, listed, quoted
from ._cells import key
from ._levels import levels_of, matcher, read_levels
from ._table import Column

_NOTHING_HAPPENED = re.compile(
    r"(no|not|non|none|never|without|controls?|ctrl|healthy|normal|negative|neg|absent"
    r"|benign|false)([\W_].*)?|well|legit|legitimate|nein|-"
)


class Target(NamedTuple):
    name: str
    levels: list[str]
    positive: str

    def labels(self) -> tuple[str, str]:
        """What y = 0 and y = 1 stand for."""
        others = [level for level in self.levels if level != self.positive]
        return others[0] if len(others) == 1 else f"not {self.positive}", self.positive

    def code(self, column: Column, notes: list[str]) -> list[int | None]:
        cells = column.cells
        labelled = column.only([i for i in range(len(cells)) if cells[i]])
        found = iter(read_levels(labelled, self.levels, notes))
        return [int(next(found) == self.positive) if cell else None for cell in cells]


def plan_target(
    column: Column, positive: object, hint: str, notes: list[str]
) -> Target:
    name, levels = quoted(column.name), levels_of(column, categorical=True)
    if len(levels) == 1:
        raise DataError(
            f"the target column {name} has only the label {listed(levels)}, and a fit "
            "needs two. If another column holds the labels, name it with `target=`."
        )
    if positive is None:
        if len(levels) > 2:
            raise _third_label(column, levels, hint)
        return Target(column.name, levels, _positive_label(column, levels, notes))
    chosen = matcher(levels)(str(positive).strip())
    if chosen is None:
        raise DataError(
            f"{quoted(positive)} is not a label of column {name}, which has "
            f"{listed(levels)}. Give one of those to `positive=`."
        )
    if len(levels) > 2:
        rest = listed(level for level in levels if level != chosen)
        notes.append(f"counted {rest} as not {quoted(chosen)}")
    return Target(column.name, levels, chosen)


def _positive_label(column: Column, levels: list[str], notes: list[str]) -> str:
    """The label that counts as 1: the later, unless it says that nothing happened."""
    first, last = (re.sub(r"^\W*\d+\W+(?=[a-z])", "", key(level)) for level in levels)
    is_declared = column.order and key(levels[0]) > key(levels[1])
    if is_declared or not _is_negative(last, first) or _is_negative(first, last):
        return levels[1]
    notes.append(
        f"counted {quoted(levels[0])} as 1, since {quoted(levels[1])} says that "
        f"nothing happened. Use {cure('positive', levels[1])} to turn that round"
    )
    return levels[0]


def _is_negative(label: str, other: str) -> bool:
    """Whether the label says that nothing happened, as "unaffected" does."""
    if re.fullmatch(rf"(no|non|not|un)[\W_]*{re.escape(other)}", label):
        return not _NOTHING_HAPPENED.fullmatch(other)
    return bool(_NOTHING_HAPPENED.fullmatch(label))


def _third_label(column: Column, levels: list[str], hint: str) -> DataError:
    found = read_levels(column, levels, [])
    usual = dict(Counter(found).most_common(2))
    third = next(cell for cell, level in zip(column.cells, found) if level not in usual)
    if len(levels) == 3:
        option = cure("missing", [*column.missing, f"{column.name}={third}"])
        hint = f" Use {option} if it marks a missing label.{hint}"
    return column.fault(
        third,
        f"is a third label (there are {listed(levels)}). Correct it, or delete the "
        "line if it is not data. Or set one label against the rest with `positive=`, "
        "or pick another column with `target=`." + hint,
    )
