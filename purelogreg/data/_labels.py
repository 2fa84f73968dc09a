"""The target's labels, and which of them counts as 1."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from ..text import DataError, cure, listed, quoted
from ._cells import key
from ._count_detection import likely_count, likely_trials
from ._levels import levels_of, matcher, read_levels
from ._missing_codes import as_missing
from ._questions import Answer, Question
from ._table import Column

_FEW_LABELS = 10  # more values than these are amounts or names, and not labels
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


def plan_target(column: Column, positive: object, notes: list[str]) -> Target:
    name, levels = quoted(column.name), levels_of(column)
    if len(levels) == 1:
        raise DataError(_one_label(column, levels))
    if positive is None:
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


def _one_label(column: Column, levels: list[str]) -> str:
    return (
        f"the target column {quoted(column.name)} has only the label {listed(levels)}, "
        "and a fit needs two. Another column may hold the labels: see `target=`."
    )


def target_questions(
    column: Column,
    labels: Column,
    others: list[Column],
    is_chosen: bool,
    may_count: bool,
) -> list[Question]:
    """A question, unless the target has two labels.

    `labels` is the target column in the rows that are used. `others` are the features.
    """
    name, levels = labels.name, levels_of(labels)
    if len(levels) == 2 and len(labels.cells) > 2:  # two rows may be k out of n
        return []
    total = likely_trials(others, column) if may_count else None
    when = f"if {quoted(name)} counts the 1s among them"
    answers = [Answer({"trials": total.name}, when)] if total else []
    if len(levels) == 2:
        problem = labels.about(labels.cells[0], "may be a count, and not a label.")
        as_labels = Answer({"positive": levels[1]}, "if it is a label")
        return [Question(name, problem, [*answers, as_labels])] * len(answers)

    rivals = [] if is_chosen else [c for c in others if _has_two_values(c)]
    found = read_levels(labels, levels, [])
    sizes = Counter(found).most_common()
    extra = dict(sizes[2:])
    cells = list(dict.fromkeys(c for c, x in zip(labels.cells, found) if x in extra))
    # Stray labels are much rarer than the two real ones, above all if there is a rival.
    most = max(1, len(found) / 20 if rivals or not extra else sizes[1][1] / 2)
    if 2 < len(levels) <= _FEW_LABELS and sum(extra.values()) <= most:
        answers.append(as_missing(name, cells, "to leave those rows out"))
    problem = _one_label(labels, levels)
    if extra:
        problem = labels.about(
            cells[0],
            f"is a third label (there are {listed(levels)}), and a fit needs two.",
        )
    if rivals:
        problem += (
            " The target is the last column unless you name another, and these have "
            f"two values: {listed((c.name for c in rivals), most=30)}."
        )
        target = {"target": rivals[0].name}
        if may_count and likely_count([*others, column], rivals[0]) is column:
            answers.append(Answer({"count": name, **target}, "if it counts the cases"))
        answers.append(Answer(target, "to predict that one"))
    if 2 < len(levels) <= _FEW_LABELS:
        answers.append(Answer({"positive": levels[-1]}, "to set that against the rest"))
    if extra and not answers:
        problem += (
            " Choose one with `positive=`, or another column with `target=`. If it "
            "counts the 1s out of a total, name the column of totals with `trials=`."
        )
    return [Question(name, problem, answers)]


def _has_two_values(column: Column) -> bool:
    return len(set(column.cells)) <= _FEW_LABELS and len(levels_of(column)) == 2
