"""What every figure is made of. A figure is a function that returns a Frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from purelogreg.report._chart import GREY, Chart, Mark, Point, spaced
from purelogreg.report._contour import zero_lines

INK = "currentColor"  # the colour of the page's text
FAINT = GREY + "a0"  # partly transparent


@dataclass
class Frame:
    charts: list[Chart]
    numbers: dict[str, str] = field(default_factory=dict)  # for each \val{name}
    lit: list[str] = field(default_factory=list)  # the numbers to light up


@dataclass
class Slider:
    label: str
    values: Sequence[Any]
    start: Any
    style: str = "{:g}"  # how a value is shown
    plays: bool = False  # whether it has Step and Play buttons

    def texts(self) -> list[str]:
        return [self.style.format(value).replace("-", "−") for value in self.values]


Drawing = Callable[..., Frame]


def moving(**sliders: Slider) -> Callable[[Drawing], Drawing]:
    """Give a figure a slider for each of its arguments."""

    def attach(drawing: Drawing) -> Drawing:
        vars(drawing)["sliders"] = sliders
        return drawing

    return attach


def grid(low: float, high: float, step: float) -> list[float]:
    """Evenly spaced values from low to high, both included."""
    return [round(x, 9) + 0.0 for x in spaced((low, high), round((high - low) / step))]


def fixed(value: float, places: int = 2) -> str:
    return f"{value:z.{places}f}".replace("-", "−")


def bracketed(value: float, places: int = 2) -> str:
    """A number as text, in brackets if it is negative, to follow a sign."""
    text = fixed(value, places)
    return f"({text})" if text.startswith("−") else text


def stacked(xs: Sequence[float], y: Sequence[float]) -> list[Point]:
    """A point for each row, at the height of its label. Equal rows pile up."""
    rows = list(zip(xs, y))
    return [
        (x, y_i + (0.042 if y_i else -0.042) * rows[:i].count((x, y_i)))
        for i, (x, y_i) in enumerate(rows)
    ]


def chance_chart(x_label: str, x_range: tuple[float, float], y_label: str) -> Chart:
    """A chart of probabilities, with room for `stacked` rows."""
    chart = Chart(x_label, x_range, y_label, (-0.14, 1.14))
    chart.y_ticks = {0: "0", 0.25: "0.25", 0.5: "0.5", 0.75: "0.75", 1: "1"}
    return chart


def contours(
    chart: Chart, f: Callable[[list[float]], float], levels: Sequence[float]
) -> list[Mark]:
    """Faint lines along which f has one of these values, right across the chart."""
    xs, ys = spaced(chart.x_range, 48), spaced(chart.y_range, 48)
    height = cache(lambda x, y: f([x, y]))

    def lines_at(level: float) -> list[list[Point]]:
        return zero_lines(lambda rows: [height(*row) - level for row in rows], xs, ys)

    return [Mark("line", line, FAINT, "") for at in levels for line in lines_at(at)]
