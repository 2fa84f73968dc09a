"""Pictures of an evaluation."""

from __future__ import annotations

from math import isfinite, log10

from ..decision import false_positive_rate, recall
from ..held_out import Evaluation
from ._chart import BLUE, GREEN, GREY, ORANGE, Chart, span
from ._svg import Figure


def plot_evaluation(result: Evaluation) -> Figure:
    """The ROC curve and calibration, and the loss against C if several were tried."""
    charts = [_roc(result), _calibration(result)]
    return Figure([*charts, _loss_by_C(result)] if result.losses_by_C else charts)


def _roc(result: Evaluation) -> Chart:
    chart = Chart("false positive rate", span([0, 1]), "recall", span([0, 1]))
    if result.auc is None:
        chart.x_label = "no ROC curve: it needs both labels together"
        return chart
    here = false_positive_rate(result.confusion), recall(result.confusion)
    chart.add("dashes", [(0, 0), (1, 1)], GREY, "chance")
    chart.add("line", result.roc_curve, BLUE, f"area {result.auc:.3f}")
    chart.add("dots", [here], ORANGE, f"threshold {result.threshold:g}")
    return chart


def _calibration(result: Evaluation) -> Chart:
    said = f"predicted P({result.target} = {result.labels[1]})"
    chart = Chart(
        said, span([0, 1]), f"share that are {result.labels[1]}", span([0, 1])
    )
    if result.log_loss is None:
        chart.x_label = "no calibration: a fit was separated"
        return chart
    points = result.calibration(10)
    chart.add("dashes", [(0, 0), (1, 1)], GREY, "perfect calibration")
    chart.add("line", points, GREEN)
    chart.add("dots", points, GREEN, "bins of rows")
    return chart


def _loss_by_C(result: Evaluation) -> Chart:
    losses = {C: loss for C, loss in result.losses_by_C.items() if isfinite(loss)}
    place = {C: log10(C) for C in losses if isfinite(C)}
    beyond = max(place.values()) + 1  # where "no penalty" goes
    place = {C: place.get(C, beyond) for C in sorted(losses)}
    chart = Chart(
        "C", span(place.values()), "cross-validated loss", span(losses.values())
    )
    shown = list(place.items())[:: 1 + len(place) // 8]
    chart.x_ticks = {x: f"{C:g}" if isfinite(C) else "none" for C, x in shown}
    points = [(x, losses[C]) for C, x in place.items()]
    chart.add("line", points, BLUE)
    chart.add("rings", points, BLUE, "tried")
    chart.add("dots", [min(points, key=lambda point: point[1])], ORANGE, "the best")
    return chart
