"""Step 13. How good the probabilities are, whatever the threshold."""

from math import nan
from statistics import fmean
from typing import List, Tuple

from .decision import Confusion, false_positive_rate, recall
from .linalg import Matrix, Vector, pairs

Curve = List[Tuple[float, float]]


def roc_curve(y: Vector, p: Vector) -> Curve:
    """(false positive rate, recall) as the threshold falls past each distinct pᵢ.

    >>> roc_curve([0, 1], [0.2, 0.9])
    [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
    """
    ones, zeros = y.count(1), y.count(0)
    tp = fp = 0
    curve = [(0.0, 0.0)]
    previous = None
    for p_i, y_i in sorted(pairs(p, y), reverse=True):
        if y_i == 1:
            tp += 1
        else:
            fp += 1
        if p_i == previous:
            curve.pop()  # tied rows share one point
        counts = Confusion(tp, fp, ones - tp, zeros - fp)
        curve.append((false_positive_rate(counts), recall(counts)))
        previous = p_i
    return curve


def area_under(curve: Curve) -> float:
    """The sum of the trapezoids: each one's width times its mean height.

    >>> area_under([(0, 0), (0.5, 1), (1, 1)])
    0.75
    """
    area = 0.0
    for k in range(1, len(curve)):
        a, u = curve[k - 1]
        b, v = curve[k]
        area += (b - a) * (u + v) / 2
    return area


def auc_by_pairs(y: Vector, p: Vector) -> float:
    """The share of pairs of a 1 and a 0 in which the 1 has the higher p. Ties count ½.

    >>> auc_by_pairs([0, 1, 1], [0.4, 0.4, 0.9])
    0.75
    """
    ones = [p_i for p_i, y_i in pairs(p, y) if y_i == 1]
    zeros = [p_k for p_k, y_k in pairs(p, y) if y_k == 0]
    if len(ones) == 0 or len(zeros) == 0:
        return nan
    wins = 0.0
    for p_i in ones:
        for p_k in zeros:
            if p_i > p_k:
                wins += 1
            elif p_i == p_k:
                wins += 1 / 2
    return wins / (len(ones) * len(zeros))


def calibration_curve(
    y: Vector, p: Vector, bins: int
) -> List[Tuple[float, float, int]]:
    """(mean p, share of 1s, count) in each equal bin that holds a row.

    >>> calibration_curve([0, 1, 1], [0.25, 0.5, 0.9], bins=2)
    [(0.375, 0.5, 2), (0.9, 1.0, 1)]
    """
    ps: Matrix = [[] for _ in range(bins)]  # a list for each bin
    ys: Matrix = [[] for _ in range(bins)]
    for p_i, y_i in pairs(p, y):
        k = 0
        while p_i > (k + 1) / bins:
            k += 1  # p_i is above the top of bin k
        ps[k].append(p_i)
        ys[k].append(y_i)
    curve = []
    for k in range(bins):
        if len(ys[k]) > 0:
            curve.append((fmean(ps[k]), fmean(ys[k]), len(ys[k])))
    return curve
