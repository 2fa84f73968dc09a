"""Pictures of a fit."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, Callable

from ..data import Dataset, multiplied
from ..fitting import (
    LogisticRegression,
    as_dataset,
    as_fitted,
    each_count,
    result_of,
    rows_as_fitted,
)
from ..linalg import Matrix, Vector, transpose
from ..text import DataError
from ._chart import BLUE, GREEN, ORANGE, Chart, add_rows, spaced, span
from ._contour import zero_lines
from ._svg import Figure

_BINS = 20


def plot_fit(model: LogisticRegression, data: Any, y: Any = None) -> Figure:
    """A figure of a fit: its loss by iteration, and its predictions on the rows."""
    if isinstance(data, Dataset) and y is None:
        table = as_fitted(model, data)
    else:  # the key takes these labels, whatever the model's are called
        table, _ = as_dataset(
            rows_as_fitted(model, data), y, result_of(model).table.feature_names
        )
    names = table.feature_names
    if {j for term in table.terms for j in term.factors} == {0}:  # or its square too
        chart = _curve(model, table)
    elif len(names) == 2:
        chart = _boundary(model.decision_function, table, "p = 1/2")
    else:
        chart = _histogram([p_i for _, p_i in model.predict_proba(table.X)], table)
    return Figure([_losses(model.losses_), chart])


def plot_boundary(
    probability_of: Callable[[Vector], float], data: Dataset, threshold: float = 0.5
) -> Figure:
    """A figure of two features, with the line where a probability is the threshold."""
    if len(data.feature_names) != 2 or data.y is None:
        raise DataError("plot_boundary needs a table with two features and labels.")

    def excess(rows: Matrix) -> Vector:
        return [probability_of(row) - threshold for row in rows]

    return Figure([_boundary(excess, data, f"p = {threshold:g}")])


def _losses(losses: Vector) -> Chart:
    chart = Chart("iteration", span([0, len(losses) - 1]), "loss", span([0, *losses]))
    chart.x_ticks = {k: label for k, label in chart.x_ticks.items() if k % 1 == 0}
    chart.add("line", enumerate(losses), GREEN)
    if len(losses) <= 30:
        chart.add("dots", enumerate(losses), GREEN)
    return chart


def _curve(model: LogisticRegression, data: Dataset) -> Chart:
    """The chart for one feature: the fitted probability, drawn over the labels."""
    xs = transpose(data.X)[0]
    chart = Chart(data.feature_names[0], span(xs), _probability_of(data), span([0, 1]))
    if data.counts:  # dots at 0 and 1 would hide how many each stands for
        cases, ones = _totals(xs, data), _totals(list(zip(xs, data.y)), data)
        shares = [(x, ones[x, 1] / cases[x]) for x in list(cases) if cases[x]]
        chart.add("dots", shares, ORANGE, f"share that are {data.labels[1]}")
    else:
        add_rows(chart, list(zip(xs, data.y)), data.y, *_class_names(data))

    def probability_at(x: float) -> float:
        return model.predict_proba(multiplied([[x]], data.terms))[0][1]

    chart.add("line", chart.graph(probability_at), GREEN, "fit")
    return chart


def _boundary(scores_of: Callable[[Matrix], Vector], data: Dataset, name: str) -> Chart:
    """The chart for two features: the rows, and the decision boundary."""
    (across, up), (xs, ys) = data.feature_names, transpose(data.X)
    chart = Chart(across, span(xs), up, span(ys))
    add_rows(chart, data.X, data.y, *_class_names(data))
    grid = spaced(chart.x_range, 60), spaced(chart.y_range, 60)
    for k, line in enumerate(zero_lines(scores_of, *grid)):
        chart.add("line", line, GREEN, "" if k else name)
    return chart


def _histogram(p: Vector, data: Dataset) -> Chart:
    """The chart for many features: a histogram of the predictions in each class."""
    bins = [min(int(p_i * _BINS), _BINS - 1) for p_i in p]
    counts, sizes = _totals(list(zip(data.y, bins)), data), _totals(data.y, data)
    shares = [[counts[y, k] / (sizes[y] or 1) for k in range(_BINS)] for y in (0, 1)]
    heights = span([0, *shares[0], *shares[1]])
    chart = Chart(_probability_of(data), span([0, 1]), "share of the class", heights)
    for y, (shape, colour) in enumerate([("dashes", BLUE), ("line", ORANGE)]):
        tops = [(x / _BINS, h) for k, h in enumerate(shares[y]) for x in (k, k + 1)]
        chart.add(shape, [(0, 0), *tops, (1, 0)], colour, _class_names(data)[y])
    return chart


def _totals(groups: list[Any], data: Dataset) -> dict[Any, float]:
    """How many cases each group holds, given each row's group."""
    totals: dict[Any, float] = defaultdict(float)
    for group, c_i in zip(groups, each_count(data)):
        totals[group] += c_i
    return totals


def _class_names(data: Dataset) -> list[str]:
    """The two labels for a chart's key, with the target's name if it is short."""
    names = [f"{data.target} = {label}" for label in data.labels]
    return names if len("".join(names)) <= 34 else data.labels


def _probability_of(data: Dataset) -> str:
    return f"P({data.target} = {data.labels[1]})"
