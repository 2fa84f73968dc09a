"""Chapter 19's exercise."""

from __future__ import annotations

from functools import partial
from itertools import accumulate
from typing import Any, Callable

from ...counts import weighted_gradient
from ...gradient import gradient
from ...linalg import Matrix, Vector, dot, pairs, transpose, triples
from ...sigmoid import sigmoid
from ._exercise import Arguments, Exercise, Wrong
from ._inputs import EXTREME_TABLES, TABLES, WHOLE_TABLES
from ._over_rows import add_loop_mistakes, added, scored, times


def _counted(tables: list[Arguments]) -> list[Arguments]:
    return [(w, X, y, [3, 1, 4, 2, 7][: len(y)]) for w, X, y in tables]


WEIGHTED = Exercise(
    weighted_gradient,
    "Collect the equal rows",
    "Row i stands for c[i] equal rows, and M is the sum of the counts c.\n"
    "A list whose entry j is 1/M times the sum over the rows of\n\n"
    "c[i] * (sigmoid(t_i) - y_i) * X[i][j]",
    ordinary=_counted(TABLES),
    whole=_counted(WHOLE_TABLES),
    extreme=_counted(EXTREME_TABLES),
    together=["descent_step(w, weighted_gradient(w, X, y, [3, 1, 4]), 0.5)"],
)


def _totals(w: Vector, X: Matrix, y: Vector, c: Vector) -> Any:
    return times(sum(c), weighted_gradient(w, X, y, c))


def _with_errors(errors: Vector, X: Matrix, c: Vector) -> Vector:
    """The gradient, with these in the place of each σ(t) − y."""
    counted = [c_i * error for c_i, error in pairs(c, errors)]
    return [dot(counted, column) / sum(c) for column in transpose(X)]


@WEIGHTED.mistake("ignores-counts")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """Each row is added only once. How many rows does it stand for?"""
    yield gradient(w, X, y)
    yield times(len(X) / sum(c), gradient(w, X, y))


@WEIGHTED.mistake("divides-by-rows")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """You divide by m, the number of rows. How many would there be if the table were
    written out in full?"""
    yield times(1 / len(X), _totals(w, X, y, c))
    yield times(1 / len(X), weighted_gradient(w, X, y, c))


@WEIGHTED.mistake("sum-not-mean")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """You return the sum over the rows, not their mean: the 1/M is missing."""
    yield _totals(w, X, y, c)


@WEIGHTED.mistake("divides-inside-loop")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """You divide the running total by M again for every row. Is that line indented
    too far?"""
    total = times(0, w)
    for x_i, y_i, c_i in triples(X, y, c):
        total = times(1 / sum(c), added([total, _totals(w, [x_i], [y_i], [c_i])]))
    yield total


@WEIGHTED.mistake("count-in-score")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """The count has got into the score. Each copy of a row has the same score as
    one row would."""
    rows = zip(scored(w, X, y), c)
    yield _with_errors([sigmoid(c_i * t) - y_i for (t, y_i), c_i in rows], X, c)


@WEIGHTED.mistake("missing-brackets")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """The count should multiply the whole error: both the prediction and the
    label."""
    rows = list(zip(scored(w, X, y), c))
    yield _with_errors([sigmoid(t) - y_i / c_i for (t, y_i), c_i in rows], X, c)
    yield _with_errors([sigmoid(t) / c_i - y_i for (t, y_i), c_i in rows], X, c)


@WEIGHTED.mistake("counts-twice")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """You multiply by each count twice. Once is enough, on the error or on the
    feature."""
    yield times(1 / sum(c), _totals(w, X, y, [c_i**2 for c_i in c]))


@WEIGHTED.mistake("count-by-column")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """You choose the count by the weight's number. Counts belong to rows."""
    yield [c[j] * g_j * len(X) / sum(c) for j, g_j in enumerate(gradient(w, X, y))]


@WEIGHTED.mistake("missing-sigmoid")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """You compare the label with the raw score, which is not yet a probability."""
    yield _with_errors([t - y_i for t, y_i in scored(w, X, y)], X, c)


@WEIGHTED.mistake("missing-feature")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """Every entry equals the intercept's. It is count times error times feature."""
    yield weighted_gradient(w, X, y, c)[:1] * len(w)


@WEIGHTED.mistake("total-not-reset")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    """Each entry carries on from the one before. Where do you set the total to 0?"""
    yield list(accumulate(weighted_gradient(w, X, y, c)))


@WEIGHTED.mistake("one-number")
def _(w: Vector, X: Matrix, y: Vector, c: Vector) -> Wrong:
    yield sum(weighted_gradient(w, X, y, c))


def _over_M(wrong: Callable[..., Wrong], *given: Any) -> Wrong:
    for totals in wrong(*given):
        yield times(1 / sum(given[-1]), totals)


def _add_mistakes_of_the_sum() -> None:
    """Add the usual mistakes of a loop to this exercise, as made in its sums."""
    totals = Exercise(_totals, "", "", ordinary=[])
    add_loop_mistakes(totals, mean=False)
    for each in totals.mistakes:
        WEIGHTED.mistakes.append(each._replace(wrong=partial(_over_M, each.wrong)))


_add_mistakes_of_the_sum()
