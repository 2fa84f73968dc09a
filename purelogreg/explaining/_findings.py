"""What `explain` found, as plain data that every way of showing it reads."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from ..fitting import Result, what_is_separated
from ..linalg import Vector
from ..text import amount_text
from ._odds_ratios import Ratio
from ._row_checks import Bin, InfluentialRow


class Line(NamedTuple):
    """One line of the results: a level of a category, or a numeric feature."""

    feature: str
    level: str | None  # None for a number
    name: str | None  # its key in `effects`; None for a reference level
    cases: tuple[float, float]  # with the label 0, and with the label 1
    spreads: list[tuple[float, float | None]]  # a number's mean and deviation, by label
    alone: Ratio = Ratio()
    adjusted: Ratio = Ratio()
    within: dict[str, Ratio] | None = None
    cases_by_value: dict[str, Vector] = {}  # of a number that has only two values
    is_logged: bool = False


class Effect(TypedDict):
    """One entry of `effects`, with the keys that docs/reference.md describes."""

    odds_ratio: float | None
    interval: list[float | None] | None
    odds_ratio_alone: float | None
    interval_alone: list[float | None] | None
    within: dict[str, dict[str, object]] | None
    average_effect: float | None
    average_effect_se: float | None
    variance_inflation: float | None


class ChiSquare(TypedDict):
    statistic: float
    df: int


class Findings(NamedTuple):
    result: Result
    per: dict[str, float]
    lines: list[Line]
    why_no_ratios: str  # "" if there are some
    why_no_intervals: str  # "" if there are some
    one_outcome: list[str]  # the levels whose cases all have one label
    effects: dict[str, Effect]
    chi_squares: dict[str, ChiSquare] | None
    tests: dict[str, float] | None
    influential_rows: list[InfluentialRow] | None
    bins: list[Bin]

    def unit_of(self, line: Line) -> str:
        if line.is_logged:
            return "per doubling"
        return f"per {self.per.get(line.feature, 1):.12g}"

    def caption_of(self, line: Line) -> str:
        if line.level is None:
            return f"{line.feature}, {self.unit_of(line)}"
        return line.name or f"{line.feature}={line.level}"

    def cautions(self) -> list[str]:
        """Sentences that say why any odds ratio, interval or test is absent."""
        if self.why_no_ratios:
            return [f"There are no odds ratios, because {self.why_no_ratios}."]
        said = []
        if self.one_outcome:
            said.append(
                f"Every case has the same outcome where "
                f"{', and where '.join(self.one_outcome)}."
            )
        if self.result.separation:
            rest = amount_text(
                sum(self.result.confusion) - self.result.separation.cases
            )
            said.append(
                f"Some cases are separated: {what_is_separated(self.result)}. So an "
                "odds ratio that rests on them is 0 or infinite, and its interval is "
                f"open. The adjusted odds ratios rest on the other {rest} cases."
            )
        elif any(n.name and n.alone.odds_ratio is None for n in self.lines):
            said.append(
                "A ratio is too extreme to print: choose a smaller unit with per."
            )
        if self.why_no_intervals:
            said.append(
                f"There are no intervals, tests or checks, because "
                f"{self.why_no_intervals}."
            )
        return said
