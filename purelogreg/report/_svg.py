"""A small chart of lines and dots, written as SVG."""

from __future__ import annotations

from html import escape
from math import ceil, floor, isfinite, log10
from typing import Callable, Iterable, Tuple

Point = Tuple[float, float]
Range = Tuple[float, float]

# Mid-tones, which show on a light page and on a dark one. Text takes the page's colour.
BLUE, ORANGE, GREEN, GREY = "#3987e5", "#e0701a", "#1fa67a", "#8b8f98"
WIDTH, HEIGHT = 400, 300
_LEFT, _RIGHT, _TOP, _BOTTOM = 58, 384, 30, 254
_LETTER = 6.6  # the width of a typical letter


class Chart:
    def __init__(self, x_label: str, x_range: Range, y_label: str, y_range: Range):
        self.x_label, self.x_range = x_label, x_range
        self.y_label, self.y_range = y_label, y_range
        self.x_ticks, self.y_ticks = ticks(x_range), ticks(y_range)
        self._marks: list[str] = []
        self._legend: list[tuple[str, str]] = []  # a sample mark, and its label

    def line(
        self,
        points: Iterable[Point],
        colour: str,
        label: str = "",
        dashed: bool = False,
    ) -> None:
        width = 1 if colour == GREY else 2
        style = f'fill="none" stroke="{colour}" stroke-width="{width}"'
        style += ' stroke-dasharray="6 4"' if dashed else ' stroke-linejoin="round"'
        path = " ".join(f"{x},{y}" for x, y in self._pixels(points))
        self._marks.append(f'<polyline points="{path}" {style}/>')
        if label:
            self._legend.append((f'<path d="M0,0h16" {style}/>', label))

    def curve(
        self,
        f: Callable[[float], float],
        colour: str,
        label: str = "",
        dashed: bool = False,
    ) -> None:
        low, high = self.x_range
        xs = [low + (high - low) * k / 200 for k in range(201)]
        self.line([(x, f(x)) for x in xs], colour, label, dashed)

    def dots(
        self,
        points: Iterable[Point],
        colour: str,
        label: str = "",
        hollow: bool = False,
    ) -> None:
        style = (
            f'stroke="{colour}" fill="{"none" if hollow else colour}" fill-opacity=".6"'
        )
        # One dot a pixel keeps the picture of a large table small.
        places = dict.fromkeys((round(x), round(y)) for x, y in self._pixels(points))
        circles = "".join(f'<circle cx="{x}" cy="{y}" r="3"/>' for x, y in places)
        self._marks.append(f"<g {style}>{circles}</g>")
        if label:
            self._legend.append((f'<circle cx="11" r="3" {style}/>', label))

    def svg(self) -> str:
        width, height = _RIGHT - _LEFT, _BOTTOM - _TOP
        frame = f'x="{_LEFT}" y="{_TOP}" width="{width}" height="{height}"'
        y_label = _text(-(_TOP + _BOTTOM) / 2, 13, self.y_label, "middle", 40)
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
            f'width="{WIDTH}" height="{HEIGHT}" font-family="sans-serif" '
            'font-size="12" fill="currentColor" role="img">',
            f"<title>{_safe(self.y_label)} against {_safe(self.x_label)}</title>",
            *self._grid(),
            f'<rect {frame} fill="none" stroke="{GREY}"/>',
            # An inner picture clips whatever leaves the frame.
            f'<svg {frame} viewBox="{_LEFT} {_TOP} {width} {height}">',
            *self._marks,
            "</svg>",
            _text((_LEFT + _RIGHT) / 2, HEIGHT - 10, self.x_label, "middle", 50),
            f'<g transform="rotate(-90)">{y_label}</g>',
            *self._key(),
            "</svg>",
        ]
        return "\n".join(parts)

    def _grid(self) -> Iterable[str]:
        faint = f'stroke="{GREY}" stroke-opacity=".2"'
        for value, label in self.x_ticks.items():
            x = _scale(value, self.x_range, _LEFT, _RIGHT)
            yield f'<path d="M{x},{_TOP}V{_BOTTOM}" {faint}/>'
            yield _text(x, _BOTTOM + 16, label, "middle", 20)
        for value, label in self.y_ticks.items():
            y = _scale(value, self.y_range, _BOTTOM, _TOP)
            yield f'<path d="M{_LEFT},{y}H{_RIGHT}" {faint}/>'
            yield _text(_LEFT - 5, y + 4, label, "end", 20)

    def _key(self) -> Iterable[str]:
        letters = int((WIDTH - 20 - 32 * len(self._legend)) / _LETTER)
        if sum(len(label) for _, label in self._legend) > letters:
            letters //= len(self._legend)
        widths = [32 + _LETTER * len(label[:letters]) for _, label in self._legend]
        x = min(_LEFT, WIDTH - sum(widths))
        for (sample, label), width in zip(self._legend, widths):
            text = _text(21, 4, label, "start", letters)
            yield f'<g transform="translate({x:.0f},15)">{sample}{text}</g>'
            x += width

    def _pixels(self, points: Iterable[Point]) -> Iterable[Point]:
        for x, y in points:
            across = _scale(x, self.x_range, _LEFT, _RIGHT)
            down = _scale(y, self.y_range, _BOTTOM, _TOP)
            if isfinite(across) and isfinite(down):
                yield across, down


def side_by_side(charts: list[Chart]) -> str:
    """A complete SVG file, black on white."""
    panels = "\n".join(
        f'<g transform="translate({k * WIDTH},0)">{chart.svg()}</g>'
        for k, chart in enumerate(charts)
    )
    size = f"0 0 {len(charts) * WIDTH} {HEIGHT}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" color="#222">\n'
        f'<rect width="100%" height="100%" fill="white"/>\n{panels}\n</svg>\n'
    )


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


def _scale(value: float, limits: Range, start: float, end: float) -> float:
    low, high = limits
    return round(start + (end - start) * ((value - low) / (high - low)), 1)


def _text(x: float, y: float, text: str, anchor: str, letters: int) -> str:
    if len(text) > letters:
        text = text[: letters - 1] + "…"
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{_safe(text)}</text>'


def _safe(text: str) -> str:
    """The text as XML will show it. XML has no way to write a control character."""
    return escape("".join(c if c.isprintable() else " " for c in text))
