"""Step 12. From a probability to a decision, and the four ways that it can turn out."""

from math import nan
from typing import NamedTuple

from .linalg import Vector, pairs


class Confusion(NamedTuple):
    """How many rows had each outcome."""

    tp: int  # true positives: we said 1, and it was 1
    fp: int  # false positives: we said 1, but it was 0
    fn: int  # false negatives: we said 0, but it was 1
    tn: int  # true negatives: we said 0, and it was 0


def decide(p: Vector, threshold: float) -> Vector:
    """1 where pᵢ > threshold, and otherwise 0.

    >>> decide([0.2, 0.5, 0.9], threshold=0.5)
    [0, 0, 1]
    """
    return [1 if p_i > threshold else 0 for p_i in p]


def confusion(y: Vector, predicted: Vector) -> Confusion:
    """The count of each pair of a label and a decision.

    >>> confusion([1, 1, 0], [1, 0, 0])
    Confusion(tp=1, fp=0, fn=1, tn=1)
    """
    tp = fp = fn = tn = 0
    for y_i, said in pairs(y, predicted):
        if said == 1 and y_i == 1:
            tp += 1
        elif said == 1:
            fp += 1
        elif y_i == 1:
            fn += 1
        else:
            tn += 1
    return Confusion(tp, fp, fn, tn)


def accuracy(counts: Confusion) -> float:
    """(TP + TN) / m: the share of all the rows that we got right.

    >>> accuracy(Confusion(tp=3, fp=1, fn=2, tn=4))
    0.7
    """
    return _ratio(counts.tp + counts.tn, sum(counts))


def precision(counts: Confusion) -> float:
    """TP / (TP + FP): of the rows that we called 1, the share that were.

    >>> precision(Confusion(tp=3, fp=1, fn=2, tn=4))
    0.75
    """
    return _ratio(counts.tp, counts.tp + counts.fp)


def recall(counts: Confusion) -> float:
    """TP / (TP + FN): of the rows that were 1, the share that we caught.

    >>> recall(Confusion(tp=3, fp=1, fn=2, tn=4))
    0.6
    """
    return _ratio(counts.tp, counts.tp + counts.fn)


def false_positive_rate(counts: Confusion) -> float:
    """FP / (FP + TN): of the rows that were 0, the share that we called 1.

    >>> false_positive_rate(Confusion(tp=3, fp=1, fn=2, tn=4))
    0.2
    """
    return _ratio(counts.fp, counts.fp + counts.tn)


def f1_score(counts: Confusion) -> float:
    """2TP / (2TP + FP + FN), the harmonic mean of precision and recall.

    >>> f1_score(Confusion(tp=3, fp=1, fn=3, tn=4))
    0.6
    """
    tp, fp, fn, _ = counts
    return _ratio(2 * tp, 2 * tp + fp + fn)


def cheapest_threshold(cost_fp: float, cost_fn: float) -> float:
    """c_FP / (c_FP + c_FN): above it, saying 1 costs less on average than saying 0.

    >>> cheapest_threshold(cost_fp=1, cost_fn=9)
    0.1
    """
    return _ratio(cost_fp, cost_fp + cost_fn)


def _ratio(part: float, whole: float) -> float:
    """A share of nothing is "not a number".

    >>> _ratio(0, 0)
    nan
    """
    if whole == 0:
        return nan
    return part / whole
