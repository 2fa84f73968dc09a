"""The measures that `evaluate` returns, as numbers and as a page of text."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cached_property
from itertools import accumulate
from math import inf, isfinite, nan
from operator import mul
from statistics import fmean
from typing import NamedTuple

from ..counts import weighted_cross_entropy
from ..data import Dataset
from ..decision import accuracy, f1_score, false_positive_rate, precision, recall
from ..evaluation import Curve, area_under, calibration_curve, roc_curve
from ..fitting import answers, baseline, outcomes
from ..linalg import Vector
from ..sigmoid import sigmoid
from ..text import counted, labelled, paragraph, preformatted


def log_loss(scores: Vector, y: Vector, counts: Vector | None = None) -> float:
    rows = [[t_i] for t_i in scores]  # with a weight of 1, a score is its own feature
    return weighted_cross_entropy([1.0], rows, y, counts or [1] * len(y))


class Predictions(NamedTuple):
    data: Dataset
    scores: Vector
    is_separated: bool  # whether a fit behind them was
    folds: list[list[int]] | None = None


class Evaluation:
    """The result of `evaluate`. An undefined ratio is None, as is an infinite C."""

    def __init__(
        self,
        predictions: Predictions,
        threshold: float,
        C: float,
        losses_by_C: dict[float, float],
    ) -> None:
        judged, scores, is_separated, folds = predictions
        self.target, self.labels = judged.target, judged.labels
        y = judged.y
        # With the score as its one column, the table can be written out if asked for.
        self._scored = judged.with_rows([[t_i] for t_i in scores], y)
        self._scored.counts, self._scored.feature_names = judged.counts, ["score"]
        self.rows = sum(judged.whole_counts())
        self.threshold, self.C = threshold, _defined(C)
        self.losses_by_C = losses_by_C if len(losses_by_C) > 1 else {}
        self.confusion = outcomes(y, answers(scores, threshold), judged.counts)
        self.accuracy = accuracy(self.confusion)
        self._commoner, self.baseline_accuracy = baseline(self.confusion)
        self.precision = _defined(precision(self.confusion))
        self.recall = _defined(recall(self.confusion))
        self.specificity = _defined(1 - false_positive_rate(self.confusion))
        self.f1 = _defined(f1_score(self.confusion))
        self.log_loss = (
            None if is_separated else _defined(log_loss(scores, y, judged.counts))
        )
        self.notes: list[str] = []
        if is_separated:
            self.notes.append(
                "there is no log loss or calibration, because a fit was separated, and "
                "its probabilities depend on where the solver stopped. Add a penalty."
            )
        self._folds = len(folds or [])
        self._rank(folds)

    @cached_property
    def y(self) -> Vector:
        labels: Vector = self._scored.written_out().y
        return labels

    @cached_property
    def probabilities(self) -> Vector:
        return [sigmoid(t_i) for (t_i,) in self._scored.written_out().X]

    def calibration(self, bins: int) -> Curve:
        """Step 13's mean probability and share of 1s in each bin, with any counts."""
        scored, c = self._scored, self._scored.whole_counts()
        p = [sigmoid(t_i) for (t_i,) in scored.X]
        columns = [*map(mul, c, p)], [*map(mul, c, scored.y)], [*map(float, c)]
        means = [calibration_curve(column, p, bins) for column in columns]
        return [
            (a / size, b / size) for (_, a, _), (_, b, _), (_, size, _) in zip(*means)
        ]

    def _rank(self, folds: list[list[int]] | None) -> None:
        """Set the ROC curve and the AUC, averaging over the folds if there are any."""
        # Scores rank as probabilities do, but never round to a tie at 1.
        if folds is None:
            self.roc_curve = _roc_curve(self._scored)
            self.auc = _defined(area_under(self.roc_curve))
            return
        parts = map(self._scored.only, folds)
        curves = [_roc_curve(part) for part in parts if 0 in part.y and 1 in part.y]
        self.roc_curve = _mean_curve(curves)
        self.auc = fmean(map(area_under, curves)) if curves else None
        if not curves:
            self.notes.append(
                "there is no AUC, because no fold holds both labels, and scores from "
                "different folds cannot be ranked together. Use fewer folds."
            )
        elif len(curves) < len(folds):
            self.notes.append(
                f"the AUC is the mean over the {counted(len(curves), 'fold')} with "
                f"both labels, out of {len(folds):,}."
            )

    def __repr__(self) -> str:
        no, yes = self.labels
        tp, fp, fn, tn = self.confusion
        penalty = "no penalty" if self.C is None else f"a penalty of C = {self.C:g}"
        rows = f"{self.rows:,} test rows."
        if self._folds:
            rows = (
                f"{self.rows:,} rows, in {self._folds:,} folds: each row is predicted "
                "by a model that was fitted without its fold."
            )
        if self._folds and self.losses_by_C:
            penalty = "the penalty chosen as above"
            rows += " Each of those models chose its C afresh, from its own rows."
        figures = [
            ("Accuracy", self.accuracy, ".1%", "of the rows are answered rightly"),
            (
                "Baseline",
                self.baseline_accuracy,
                ".1%",
                f"would be, by always answering {self.labels[self._commoner]}",
            ),
            ("Precision", self.precision, ".1%", f"of the answers of {yes} are right"),
            ("Recall", self.recall, ".1%", f"of the rows that are {yes} are caught"),
            (
                "Specificity",
                self.specificity,
                ".1%",
                f"of the rows that are {no} are answered {no}",
            ),
            ("F1", self.f1, ".3f", "blends precision and recall"),
            ("AUC", self.auc, ".3f", "ranks the rows: 1 is perfect, and 0.5 is chance"),
            ("Log loss", self.log_loss, ".4f", "is lower for better probabilities"),
        ]
        counts = [[f"answered {no}", f"answered {yes}"]]
        counts += [[f"{fn:,}", f"{tp:,}"], [f"{tn:,}", f"{fp:,}"]]
        return "\n".join(
            [
                *self._choice_of_C(),
                paragraph(
                    f"Predicting {self.target} = {yes} (against {no}), with {penalty}. "
                    f"Judged on {rows} The answer is {yes} when its probability is "
                    f"above {self.threshold:g}."
                ),
                "",
                *labelled(["", f"truly {yes}", f"truly {no}"], counts),
                "",
                *(
                    f"{name:12}"
                    + ("undefined" if x is None else f"{x:>6{form}}  {gloss}")
                    for name, x, form, gloss in figures
                ),
                *(paragraph(f"Note: {note}") for note in self.notes),
            ]
        )

    def _repr_html_(self) -> str:
        return preformatted(repr(self))

    def _choice_of_C(self) -> list[str]:
        if not self.losses_by_C:
            return []
        names = [f"{C:g}" if isfinite(C) else "no penalty" for C in self.losses_by_C]
        rows = [["cross-validated loss", ""]]
        for C, loss in self.losses_by_C.items():
            text = f"{loss:.4f}" if isfinite(loss) else "none: separated"
            rows.append([text, "the best" if _defined(C) == self.C else ""])
        table = [line.rstrip() for line in labelled(["C", *names], rows)]
        return [*table, ""]


def _roc_curve(scored: Dataset) -> Curve:
    """Step 13's curve, in a form that takes counts."""
    scores = [t_i for (t_i,) in scored.X]
    if scored.counts is None:
        return roc_curve(scored.y, scores)
    cases: Counter[tuple[float, float]] = Counter()
    for t_i, y_i, c_i in zip(scores, scored.y, scored.whole_counts()):
        cases[t_i, y_i] += c_i
    falling = sorted(set(scores), reverse=True)
    fp, tp = ([*accumulate(cases[t, y] for t in falling)] for y in (0, 1))
    rates = [(a / (fp[-1] or nan), b / (tp[-1] or nan)) for a, b in zip(fp, tp)]
    return [(0.0, 0.0), *rates]


def _mean_curve(curves: list[Curve]) -> Curve:
    """The mean of several ROC curves, whose area is the mean of their areas."""
    points = []
    for x in sorted({x for curve in curves for x, _ in curve}):
        lows, highs = zip(*(_heights(curve, x) for curve in curves))
        points += [(x, fmean(lows)), (x, fmean(highs))]
    return sorted(set(points))


def _heights(curve: Curve, x: float) -> tuple[float, float]:
    """The lowest and highest point of a curve at x, which differ at a jump."""
    first, end = bisect_left(curve, (x, -inf)), bisect_right(curve, (x, inf))
    if first < end:
        return curve[first][1], curve[end - 1][1]
    (a, u), (b, v) = curve[first - 1], curve[first]
    height = u + (v - u) * (x - a) / (b - a)
    return height, height


def _defined(value: float) -> float | None:
    return float(value) if isfinite(value) else None
