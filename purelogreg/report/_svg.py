"""Draw charts as SVG."""

from __future__ import annotations

from html import escape
from math import ceil, isfinite
from os import PathLike
from typing import Iterator

from ._chart import GREY, Chart, Mark, Point, Range

WIDTH = 400
_LEFT, _RIGHT, _TOP = 58, 384, 30
_FOOT = 46  # the room below the frame
_LETTER = 6.6  # the width of a typical letter
# The outline of each shape that is repeated, and its paint.
_PATHS = {
    "diamonds": ("M{0},{1}m0,-7 7,7 -7,7 -7,-7z", 'fill="{}"'),
    "bars": ("M{0},{1}H{2}V{3}H{0}z", 'fill="{}" fill-opacity=".75"'),
    "sticks": ("M{0},{1} {2},{3}", 'stroke="{}" stroke-opacity=".65"'),
}


class Figure:
    """Charts side by side, three to a row. It shows itself in Jupyter."""

    def __init__(self, charts: list[Chart]) -> None:
        self._charts = charts

    def svg(self) -> str:
        """The figure as SVG text, on white so that it reads on a dark page too."""
        tallest = max(chart.height for chart in self._charts)
        panels = "\n".join(
            f'<g transform="translate({k % 3 * WIDTH},{k // 3 * tallest})">'
            f"{draw(chart)}</g>"
            for k, chart in enumerate(self._charts)
        )
        count = len(self._charts)
        width, height = min(count, 3) * WIDTH, ceil(count / 3) * tallest
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" color="#222">\n'
            f'<rect width="100%" height="100%" fill="white"/>\n{panels}\n</svg>\n'
        )

    def save(self, path: str | PathLike[str]) -> None:
        with open(path, "w", encoding="utf-8") as file:
            file.write(self.svg())

    _repr_svg_ = svg


def draw(chart: Chart) -> str:
    """One chart as SVG, whose text takes the colour of the page around it."""
    bottom = chart.height - _FOOT
    width, height = _RIGHT - _LEFT, bottom - _TOP
    frame = f'x="{_LEFT}" y="{_TOP}" width="{width}" height="{height}"'
    y_label = _text(-(_TOP + bottom) / 2, 13, chart.y_label, "middle", 40)
    title = chart.title or f"{chart.y_label} against {chart.x_label}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {chart.height}" '
        f'width="{WIDTH}" height="{chart.height}" font-family="sans-serif" '
        'font-size="12" fill="currentColor" role="img">',
        f"<title>{_safe(title)}</title>",
        *_grid(chart),
        f'<rect {frame} fill="none" stroke="{GREY}"/>',
        # An inner picture clips whatever leaves the frame.
        f'<svg {frame} viewBox="{_LEFT} {_TOP} {width} {height}">',
        *(_mark(mark, _pixels(mark, chart)) for mark in chart.marks),
        "</svg>",
        _text((_LEFT + _RIGHT) / 2, chart.height - 10, chart.x_label, "middle", 50),
        f'<g transform="rotate(-90)">{y_label}</g>',
        *_key([mark for mark in chart.marks if mark.label]),
        "</svg>",
    ]
    return "\n".join(parts)


def _mark(mark: Mark, pixels: list[Point]) -> str:
    shape, colour = mark.shape, mark.colour
    if shape in ("dots", "rings"):
        fill = colour if shape == "dots" else "none"
        # One dot a pixel keeps the picture of a large table small.
        places = dict.fromkeys((round(x), round(y)) for x, y in pixels)
        dots = "".join(f'<circle cx="{x}" cy="{y}" r="3"/>' for x, y in places)
        return f'<g stroke="{colour}" fill="{fill}" fill-opacity=".6">{dots}</g>'
    if shape in _PATHS:
        outline, paint = _PATHS[shape]
        size = 1 if shape == "diamonds" else 2  # the points that each one takes
        groups = zip(pixels[::size], pixels[size - 1 :: size])
        path = "".join(outline.format(*first, *last) for first, last in groups)
        return f'<path d="{path}" {paint.format(colour)}/>'
    if shape == "arrow":
        pixels = pixels + _arrowhead(*pixels[-2:])
    path = " ".join(f"{x},{y}" for x, y in pixels)
    if shape == "area":
        return f'<polygon points="{path}" fill="{colour}" fill-opacity=".16"/>'
    dashes = "6 4" if shape == "dashes" else "none"
    return (
        f'<polyline points="{path}" fill="none" stroke="{colour}" '
        f'stroke-width="{1 if colour.startswith(GREY) else 2}" '
        f'stroke-dasharray="{dashes}" stroke-linejoin="round"/>'
    )


def _arrowhead(start: Point, end: Point) -> list[Point]:
    # As complex numbers, to turn a barb is to multiply it.
    tail, tip = complex(*start), complex(*end)
    back = (tail - tip) / max(1, abs(tail - tip) / 9)
    head = [tip + back * (1 + 0.5j), tip, tip + back * (1 - 0.5j)]
    return [(round(z.real, 1), round(z.imag, 1)) for z in head]


def _grid(chart: Chart) -> Iterator[str]:
    bottom = chart.height - _FOOT
    faint = f'stroke="{GREY}" stroke-opacity=".2"'
    for value, label in chart.x_ticks.items():
        x = _scale(value, chart.x_range, _LEFT, _RIGHT)
        yield f'<path d="M{x},{_TOP}V{bottom}" {faint}/>'
        yield _text(x, bottom + 16, label, "middle", 20)
    for value, label in chart.y_ticks.items():
        y = _scale(value, chart.y_range, bottom, _TOP)
        yield f'<path d="M{_LEFT},{y}H{_RIGHT}" {faint}/>'
        yield _text(_LEFT - 5, y + 4, label, "end", 20)
    for value, caption in chart.captions.items():
        y = _scale(value, chart.y_range, bottom, _TOP)
        yield f'<path d="M{_LEFT},{y}H{_RIGHT}" {faint}/>'
        yield _text(_LEFT + 5, round(y - 7, 1), caption, "start", 48)


def _key(marks: list[Mark]) -> Iterator[str]:
    letters = int((WIDTH - 20 - 32 * len(marks)) / _LETTER)
    if sum(len(mark.label) for mark in marks) > letters:
        letters //= len(marks)
    widths = [32 + _LETTER * len(mark.label[:letters]) for mark in marks]
    x = min(_LEFT, WIDTH - sum(widths))
    for mark, width in zip(marks, widths):
        if mark.shape in ("dots", "rings", "diamonds"):
            sample = _mark(mark, [(11, 0)])
        elif mark.shape == "bars":
            sample = _mark(mark, [(5, -5), (16, 5)])
        elif mark.shape == "area":
            sample = _mark(mark, [(5, -5), (16, -5), (16, 5), (5, 5)])
        else:
            sample = _mark(mark, [(0, 0), (16, 0)])
        text = _text(21, 4, mark.label, "start", letters)
        yield f'<g transform="translate({x:.0f},15)">{sample}{text}</g>'
        x += width


def _pixels(mark: Mark, chart: Chart) -> list[Point]:
    bottom = chart.height - _FOOT
    across = (_scale(x, chart.x_range, _LEFT, _RIGHT) for x, _ in mark.points)
    down = (_scale(y, chart.y_range, bottom, _TOP) for _, y in mark.points)
    return [(x, y) for x, y in zip(across, down) if isfinite(x + y)]


def _scale(value: float, limits: Range, start: float, end: float) -> float:
    low, high = limits
    return round(start + (end - start) * ((value - low) / (high - low)), 1)


def _text(x: float, y: float, text: str, anchor: str, letters: int) -> str:
    if len(text) > letters:
        text = text[: letters - 1] + "…"
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{_safe(text)}</text>'


def _safe(text: str) -> str:
    """Escape text for XML, replacing the control characters that XML cannot hold."""
    return escape("".join(c if c.isprintable() else " " for c in text))
