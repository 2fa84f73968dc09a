"""A chart is its axes and its points. `_svg.py` turns it into a picture."""

from __future__ import annotations

from math import ceil, floor, log10
from typing import Callable, Iterable, NamedTuple, Sequence, Tuple

Point = Tuple[float, float]
Range = Tuple[float, float]

# Mid-tones, which show on a light page and on a dark one.
BLUE, ORANGE, GREEN, GREY = "#3987e5", "#e0701a", "#1fa67a", "#8b8f98"


class Mark(NamedTuple):
    """Points, drawn as one of these shapes.

    dots, rings, diamonds   one at each point
    line, dashes, arrow     through the points in order
    area                    the polygon with these corners
    sticks, bars            one for each two points: its ends, or opposite corners
    """

    shape: str
    points: list[Point]
    colour: str
    label: str  # for the key; "" leaves the mark out of it


class Chart:
    def __init__(self, x_label: str, x_range: Range, y_label: str, y_range: Range):
        self.x_label, self.x_range = x_label, x_range
        self.y_label, self.y_range = y_label, y_range
        self.x_ticks, self.y_ticks = ticks(x_range), ticks(y_range)
        self.marks: list[Mark] = []
        self.height = 300  # in pixels; every chart is 400 wide
        self.title = ""  # for a screen reader, if the two labels would not do
        self.captions: dict[float, str] = {}  # words above these heights, on the left

    def add(
        self, shape: str, points: Iterable[Point], colour: str, label: str = ""
    ) -> None:
        self.marks.append(Mark(shape, list(points), colour, label))

    def graph(self, f: Callable[[float], float]) -> list[Point]:
        """Points of y = f(x), spread across the chart's width."""
        return [(x, f(x)) for x in spaced(self.x_range, 100)]

    def points(self, label: str) -> list[Point]:
        """The points of every mark that has this label."""
        return [p for mark in self.marks if mark.label == label for p in mark.points]


def add_rows(
    chart: Chart, points: Sequence[Sequence[float]], y: Sequence[float], *names: str
) -> None:
    """Add rows to a chart: blue rings for label 0, and orange dots for label 1."""
    for label, (shape, colour) in enumerate([("rings", BLUE), ("dots", ORANGE)]):
        rows = [(a, b) for (a, b), y_i in zip(points, y) if y_i == label]
        chart.add(shape, rows, colour, names[label] if names else "")


def spaced(limits: Range, steps: int) -> list[float]:
    """
    >>> spaced((1, 2), 4)
    [1.0, 1.25, 1.5, 1.75, 2.0]
    """
    low, high = limits
    return [low + (high - low) * k / steps for k in range(steps + 1)]


def span(values: Iterable[float]) -> Range:
    """A range that holds the finite values, with a little room at each end."""
    shown = [value for value in values if abs(value) < 1e300] or [0.0]
    low, high = min(shown), max(shown)
    room = max((high - low) / 20, abs(high) * 1e-12) if high > low else abs(high) or 1
    return low - room, high + room


def ticks(limits: Range) -> dict[float, str]:
    """A few round values within the limits, with their labels.

    >>> list(ticks((45, 85)).values())
    ['50', '60', '70', '80']
    """
    low, high = limits
    # Values such as timestamps need long labels, which leaves room for fewer.
    most = 7 if max(abs(low), abs(high)) < 1e3 * (high - low) else 3
    power = 10.0 ** floor(log10((high - low) / most))
    step = next(
        k * power for k in (1, 2, 5, 10) if k * power * most >= high - low or k == 10
    )
    values = [k * step for k in range(ceil(low / step), floor(high / step) + 1)]
    return {value: f"{value:.{5 if most == 7 else 13}g}" for value in values}
