"""Chapter 15's exercise."""

from __future__ import annotations

from ...linalg import Matrix, Vector
from ...validation import hold_out
from ._exercise import Exercise, Wrong

HOLD_OUT = Exercise(
    hold_out,
    "Hold some rows out",
    "X_train, y_train, X_test, y_test. The test rows are those whose numbers,\n"
    "counted from 0, are in the list `fold`. Keep the rows in their order.",
    ordinary=[
        ([[5.0], [6.0], [7.0]], [0, 1, 1], [1]),
        ([[5.0], [6.0], [7.0], [8.0], [9.0]], [1, 0, 0, 1, 1], [0, 3]),
        ([[2.0, 1.0], [4.0, 3.0], [2.0, 1.0], [2.0, 1.0]], [1, 0, 0, 1], [2, 3]),
        ([[1 / 3], [2 / 7], [1 / 70], [-5 / 3]], [0, 1, 1, 0], [2]),  # no round answer
    ],
    together=[
        "standardize(hold_out(X, y, [2])[0], [0.0, 1.0], [1.0, 2.0])",
        "gradient(w, *hold_out(X, y, [2])[:2])",
        "cross_entropy(w, *hold_out(X, y, [2])[2:])",
        "confusion(hold_out(X, y, [0, 2])[3], [1, 1])",
        "auc_by_pairs(hold_out(X, y, [0, 2])[3], [0.7, 0.2])",
    ],
)


@HOLD_OUT.mistake("swapped-parts")
def _(X: Matrix, y: Vector, fold: list[int]) -> Wrong:
    """You train on the fold. It is the part that is held out."""
    X_train, y_train, X_test, y_test = hold_out(X, y, fold)
    yield X_test, y_test, X_train, y_train


@HOLD_OUT.mistake("wrong-order")
def _(X: Matrix, y: Vector, fold: list[int]) -> Wrong:
    """The four parts are right, but not their order."""
    X_train, y_train, X_test, y_test = hold_out(X, y, fold)
    yield X_train, X_test, y_train, y_test


@HOLD_OUT.mistake("leak")
def _(X: Matrix, y: Vector, fold: list[int]) -> Wrong:
    """The test rows are still among the training rows, so the model would see them."""
    X_train, y_train, X_test, y_test = hold_out(X, y, fold)
    yield X, y, X_test, y_test


@HOLD_OUT.mistake("counts-from-one")
def _(X: Matrix, y: Vector, fold: list[int]) -> Wrong:
    """Your rows are off by one. The fold counts from 0."""
    yield hold_out(X, y, [i - 1 for i in fold if i > 0])
    yield hold_out(X, y, [i - 1 for i in fold])


@HOLD_OUT.mistake("shifted-rows")
def _(X: Matrix, y: Vector, fold: list[int]) -> Wrong:
    """Once you remove a row, those after it move up, and their numbers change."""
    yield hold_out(X, y, [i + gone for gone, i in enumerate(fold)])


@HOLD_OUT.mistake("not-a-range")
def _(X: Matrix, y: Vector, fold: list[int]) -> Wrong:
    """You treat the fold as a stretch of rows. Its rows may be anywhere."""
    yield hold_out(X, y, list(range(fold[0], fold[-1] + 1)))
    yield hold_out(X, y, list(range(fold[0], fold[-1])))
    yield hold_out(X, y, list(range(len(fold))))
