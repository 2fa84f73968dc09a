"""Which rows of a file become rows of X, with what label, and for how many cases."""

from __future__ import annotations

from typing import Collection, NamedTuple, Sequence

from ..text import DataError, counted, quoted
from ._cells import number
from ._numbers import read_numbers
from ._questions import Answer, Question, dropping
from ._table import Column, Table

_LARGEST_COUNT = 10**15  # floats hold every whole number up to about here
_WHOLE = "a count is a whole number, 0 or more"


class CountColumn(NamedTuple):
    """The column that says how many cases a row stands for."""

    name: str
    of_trials: bool  # then the target counts the 1s among them

    def columns(self, target: str) -> list[str]:
        """The columns that hold counts: this one, and perhaps the target."""
        return [self.name, target] if self.of_trials else [self.name]


class Cases(NamedTuple):
    rows: Sequence[int]  # indices into the file. With trials, one may come twice
    labels: Column | None
    counts: list[int] | None
    rows_used: int


def _gaps_in(column: Column) -> set[int]:
    if column.values or all(column.cells):
        return set()
    return {i for i, cell in enumerate(column.cells) if not cell}


def _complete_rows(columns: list[Column], notes: list[str]) -> Sequence[int]:
    """The indices of the rows with no missing cell. A note counts the others."""
    gaps = {column.name: _gaps_in(column) for column in columns}
    incomplete, rows = set().union(*gaps.values()), range(len(columns[0].cells))
    if not incomplete:
        return rows
    each = ", ".join(f"{len(i):,} in {quoted(c)}" for c, i in gaps.items() if i)
    notes.append(
        f"dropped {counted(len(incomplete), 'row')} with missing cells: {each}"
    )
    return [i for i in rows if i not in incomplete]


def gap_questions(
    features: list[Column], labels: Column, chosen: Collection[str]
) -> list[Question]:
    """A question for each column that would cost most rows, or all of a label's."""
    unlabelled, questions = _gaps_in(labels), []
    gaps = {column.name: _gaps_in(column) - unlabelled for column in features}
    m, lost = len(labels.cells) - len(unlabelled), set().union(*gaps.values())
    names = [n for n in gaps if len(gaps[n]) > m / 2 and n not in chosen]
    if lost and not names:
        left = {cell for i, cell in enumerate(labels.cells) if cell and i not in lost}
        names = [max(gaps, key=lambda name: len(gaps[name]))] * (len(left) < 2)
    for name in names:
        problem = (
            f"column {quoted(name)} is missing in {len(gaps[name]):,} of the "
            f"{counted(m, 'row')}, and a row with a missing cell is dropped."
        )
        keep = [Answer({"features": [name]}, "to fit the rows that have it")]
        can_keep = m / 2 < len(gaps[name]) < m and name not in chosen
        questions.append(Question(name, problem, [dropping(name), *keep * can_keep]))
    return questions


def labelled_cases(
    table: Table, features: list[Column], labels: Column, counter: CountColumn | None
) -> Cases:
    """The rows with no missing feature or label, and the count of each."""
    # With trials the target is a count, and a missing count is a fault.
    needed = features if counter and counter.of_trials else [*features, labels]
    return _counted(table, _complete_rows(needed, table.notes), labels, counter)


def all_cases(
    table: Table,
    features: list[Column],
    labels: Column | None,
    counter: CountColumn | None,
) -> Cases:
    """Every row with no missing feature, whether or not it has a label."""
    rows = _complete_rows(features, table.notes)
    if not (labels and counter):
        return Cases(rows, labels.only(rows) if labels else None, None, len(rows))
    gaps = _gaps_in(labels) | _gaps_in(table.column(counter.name))
    known = _counted(table, [i for i in rows if i not in gaps], labels, counter)
    assert known.labels and known.counts is not None
    entries = list(zip(known.rows, known.labels.cells, known.counts))
    entries += [(i, "", 0) for i in set(rows).difference(known.rows)]
    return _from_entries(sorted(entries), labels, len(rows))


def _counted(
    table: Table, rows: Sequence[int], labels: Column, counter: CountColumn | None
) -> Cases:
    target = labels.only(rows)
    if counter is None:
        return Cases(rows, target, None, len(rows))
    totals = _read_counts(table.column(counter.name).only(rows), table)
    entries = [] if counter.of_trials else list(zip(rows, target.cells, totals))
    for k, ones in enumerate(_read_counts(target, table) if counter.of_trials else []):
        if ones > totals[k]:
            raise target.only([k]).fault(
                target.cells[k],
                f"is more than the {totals[k]:,} in {quoted(counter.name)}. The target "
                "counts the 1s among the trials, so check which column is which.",
            )
        entries += [(rows[k], "1", ones), (rows[k], "0", totals[k] - ones)]
    return _from_entries([entry for entry in entries if entry[2]], labels, len(rows))


def _from_entries(
    entries: list[tuple[int, str, int]], labels: Column, rows_used: int
) -> Cases:
    rows = [i for i, _, _ in entries]
    cells = [label for _, label, _ in entries]
    labels = labels.only(rows)._replace(cells=cells, values=None)
    return Cases(rows, labels, [count for _, _, count in entries], rows_used)


def _read_counts(column: Column, table: Table) -> list[int]:
    for cell in dict.fromkeys(column.cells):
        if not cell:
            raise column.fault(cell, f"is missing, but {_WHOLE}. Fill it in.")
        if number(cell, ".") is None and number(cell, ",") is None:
            raise column.fault(cell, f"is not a number, but {_WHOLE}. Correct it.")
    values = read_numbers(column, table)
    for cell, value in zip(column.cells, values):
        if value < 0 or not value.is_integer():
            kind = "negative" if value < 0 else "not whole"
            raise column.fault(cell, f"is {kind}, but {_WHOLE}. Correct it.")
        if value > _LARGEST_COUNT:
            raise column.fault(cell, "is past the limit for a count, which is 1e15.")
    return [int(value) for value in values]


def choose_count_column(
    table: Table, count: str | None, trials: str | None
) -> CountColumn | None:
    if count is not None and trials is not None:
        raise DataError(
            "give `count=` or `trials=`, not both. With the first, the target holds "
            "labels. With the second, it counts the 1s."
        )
    name = count if trials is None else trials
    return (
        None
        if name is None
        else CountColumn(table.column(str(name)).name, count is None)
    )
