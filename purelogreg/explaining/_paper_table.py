"""The findings, as the table that a paper prints. Every cell is plain text."""

from __future__ import annotations

from itertools import groupby
from math import floor, inf, log10
from typing import NamedTuple, Sequence

from ..fitting import what_was_fitted, what_was_merged
from ..text import amount_text, counted, p_text
from ._findings import Findings, Line
from ._odds_ratios import Ratio
from ._terminal_page import ratio_cells

SIGNATURE = "OR: odds ratio. CI: confidence interval."  # it ends every footnote
_SMALL, _LARGE = 1e-3, 1e4  # a ratio outside these is written with an exponent


class PaperTable(NamedTuple):
    heading: list[str]
    rows: list[list[str]]  # the first two cells are words, and the rest figures
    footnote: str


def paper_table(found: Findings) -> PaperTable:
    table, tests, rows = found.result.table, found.tests or {}, []
    heading = [
        "Feature",
        "Level",
        "Cases",
        *(f"{table.target} = {y}" for y in table.labels),
    ]
    heading += ["OR alone (95% CI)", "OR adjusted (95% CI)", "p"]
    for feature, lines in groupby(found.lines, lambda line: line.feature):
        own = [[*row, ""] for line in lines for row in _rows(found, line)]
        own[0][0], own[0][-1] = feature, _p(tests[feature]) if feature in tests else ""
        rows += own
    for pair in table.interactions:
        if pair.name in tests:
            words = [f"{pair.a.name} × {pair.b.name}", "interaction"]
            words = [pair.name, "square"] if pair.is_square else words
            rows.append([*words, *[""] * 5, _p(tests[pair.name])])
    return PaperTable(heading, rows, _footnote(found))


def _rows(found: Findings, line: Line) -> list[list[str]]:
    """The table's row for one level or numeric feature, then any for subgroups."""
    cases = _counts(line.cases)
    if line.level is None:
        means = [_mean(*spread) for spread in line.spreads]
        cases[1:] = ["", ""] if line.cases_by_value else means
    ratios = [_ratio(line.alone), "" if line.within else _ratio(line.adjusted)]
    level = found.unit_of(line) if line.level is None else line.level
    rows = [["", level, *cases, *(ratios if line.name else ["reference"] * 2)]]
    for value, own in line.cases_by_value.items():
        rows.append(["", f"at {value}".replace("-", "−"), *_counts(own), "", ""])
    for at, ratio in (line.within or {}).items():
        rows.append(["", f"where {at}", *[""] * 4, _ratio(ratio)])
    return rows


def _counts(cases: Sequence[float]) -> list[str]:
    """The cases in all, and then those with each label and their share."""
    total = sum(cases)
    shares = [f"{amount_text(n)} ({n / (total or 1):.0%})" for n in cases]
    return [amount_text(total), *shares]


def _mean(mean: float, deviation: float | None) -> str:
    """A mean and its deviation as text, rounded so the deviation has three digits."""
    places = max(2 - floor(log10(deviation or abs(mean) or 1)), 0)
    spread = "" if deviation is None else f" ({deviation:,.{places}f})"
    return f"{mean:,.{places}f}{spread}".replace("-", "−")


def _ratio(ratio: Ratio) -> str:
    """The ratio and its interval, all to the same decimal place."""
    value, interval = ratio
    if interval is None or interval[0] is None:
        return "—" if value is None else ratio_cells(ratio, digits=3)[0]
    ends = [inf if end is None else end for end in interval]
    usual = [x for x in (value, *ends) if x and _SMALL <= x < _LARGE]
    # The ratio gets three digits and an end two, or more if it would look like 1.
    digits = [(3 if x == value else 2) - 1 - floor(log10(x)) for x in usual]
    places = max([0, *digits])
    apart = {1, *(end for end in ends if end in usual)}
    while places < 8 and len({round(x, places) for x in apart}) < len(apart):
        places += 1

    def text(x: float) -> str:
        if x in usual:
            return f"{x:.{places}f}"
        return "∞" if x == inf else f"{x:.1e}" if x else "0"

    return f"{text(value) if value else '—'} ({text(ends[0])} to {text(ends[1])})"


def _p(p: float) -> str:
    return p_text(p).replace("<.", "<0.")


def _footnote(found: Findings) -> str:
    table = found.result.table
    dropped = counted(table.rows_dropped, "row") if table.rows_dropped else "No row"
    said = [
        f"Logistic regression of {what_was_fitted(found.result)}.",
        f"{dropped} {'were' if table.rows_dropped > 1 else 'was'} dropped for missing "
        f"cells.",
        "A level shows its cases (% of the level), and a number its mean (SD)"
        + ", before any logarithm" * any(line.is_logged for line in found.lines)
        + ".",
        *what_was_merged(table),
        *found.cautions(),
    ]
    if not found.why_no_ratios:
        said.append("Alone: that feature only. Adjusted: with the others held fixed.")
    pairs = table.interactions if any(line.within for line in found.lines) else []
    if not all(pair.is_square for pair in pairs):
        said.append(
            "Under an interaction, it is given at the partner's levels or quartiles."
        )
    if any(pair.is_square for pair in pairs):
        said.append("With a square, it is for the change from each quartile.")
    if len(found.result.expansion.terms) > len(table.terms):
        said.append(
            "The adjusted model has powers, and a column in one has no single ratio."
        )
    if found.tests:
        said.append(
            "Intervals are by profile likelihood. p is the likelihood-ratio test for "
            "dropping the whole feature from the adjusted model."
        )
    return " ".join([*said, SIGNATURE])
