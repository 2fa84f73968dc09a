"""The picture of an explanation: odds ratios, beside the binned residuals."""

from __future__ import annotations

from math import exp, log

from ..explaining import Explanation, Ratio
from ._chart import BLUE, GREY, ORANGE, Chart, span, ticks
from ._svg import Figure

_RATIOS = [
    k * 10.0**power for k in (1, 2, 5) for power in sorted(range(-9, 9), key=abs)
]


def plot_explanation(result: Explanation) -> Figure:
    """The odds ratios with their intervals, and the residuals by probability."""
    found, rows = result._found, []
    for line in found.lines:
        reference = result.references.get(line.feature)
        caption = found.caption_of(line) + (
            f", against {reference}" if reference else ""
        )
        if line.name:
            rows.append((caption, line.adjusted, line.alone.odds_ratio))
            within = (line.within or {}).items()
            rows += [(f"… where {at}", ratio, None) for at, ratio in within]
    return Figure([_odds_ratios(rows), _residuals(result)])


def _odds_ratios(rows: list[tuple[str, Ratio, float | None]]) -> Chart:
    """A forest plot of the odds ratios and their intervals, on a log scale."""
    ratios = [x for _, (one, ends), alone in rows for x in (one, alone, *(ends or []))]
    low, high = span([0, *(log(ratio) for ratio in ratios if ratio)])
    intervals = [ends for _, (_, ends), _ in rows if ends]
    room = [(high - low) / 4 * any(not ends[k] for ends in intervals) for k in (0, 1)]
    across = low - room[0], high + room[1]  # for the arrow of an open interval
    chart = Chart("odds ratio", across, "", (0.6 - len(rows), 0.9))
    chart.title = "Odds ratios, with their 95% intervals"
    chart.x_ticks, chart.y_ticks = _ratio_ticks(across), {}
    chart.height = max(chart.height, 76 + 28 * len(rows))
    chart.add("dashes", [(0, y) for y in chart.y_range], GREY)
    dots, rings, sticks = [], [], []
    for place, (caption, (ratio, ends), alone) in enumerate(rows):
        chart.captions[-place] = caption
        dots += [(log(ratio), -place)] if ratio else []
        rings += [(log(alone), -place)] if alone else []
        if ends and any(ends):
            line = [
                (log(end) if end else edge, -place) for end, edge in zip(ends, across)
            ]
            if all(ends):
                sticks += line
            else:  # an open end
                chart.add("arrow", line if ends[0] else line[::-1], BLUE)
    chart.add("sticks", sticks, BLUE, "95% interval" if sticks else "")
    chart.add("dots", dots, BLUE, "others fixed" if dots else "")
    chart.add("rings", rings, ORANGE, "alone" if rings else "")
    return chart


def _ratio_ticks(limits: tuple[float, float]) -> dict[float, str]:
    low, high = limits
    if high - low < 2:
        return {log(r): text for r, text in ticks((exp(low), exp(high))).items()}
    found: dict[float, str] = {}
    for ratio in _RATIOS:  # the roundest first, each if there is room
        x = log(ratio)
        if low <= x <= high and all(
            abs(x - other) > (high - low) / 9 for other in found
        ):
            found[x] = f"{ratio:g}"
    return found


def _residuals(result: Explanation) -> Chart:
    points = [(each.probability, each.residual) for each in result.bins]
    top = [(each.probability, each.expected_range) for each in result.bins]
    band = [] if result.tests is None else top + [(p, -y) for p, y in reversed(top)]
    reach = max(0.001, *(abs(y) for _, y in points + band))
    table = result._found.result.table
    label = f"predicted P({table.target} = {table.labels[1]})"
    across = span(p for p, _ in points)
    chart = Chart(label, across, "mean residual, y − p", span([-reach, reach]))
    chart.add("area", band, GREY, "two standard errors" if band else "")
    chart.add("dashes", [(p, 0) for p in across], GREY)
    chart.add("dots", points, BLUE, "bins of rows")
    return chart
