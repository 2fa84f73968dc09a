"""Step 15. Judge a model on rows that it never saw."""

from random import Random
from typing import Callable, List, Tuple

from .linalg import Matrix, Vector, pairs

Rows = List[int]  # row numbers, counted from 0
Split = Tuple[Matrix, Vector, Matrix, Vector]
Trainer = Callable[[Matrix, Vector], Callable[[Vector], float]]


def make_folds(y: Vector, k: int, rng: Random) -> List[Rows]:
    """Deal the shuffled rows into k folds, 0s first, so each fold gets its share of 1s.

    >>> y = [0, 0, 1, 1]
    >>> [[y[i] for i in fold] for fold in make_folds(y, 2, Random(0))]
    [[0, 1], [0, 1]]
    """
    m = len(y)
    shuffled = rng.sample(range(m), m)
    deck = []
    for label in sorted(set(y)):
        for i in shuffled:
            if y[i] == label:
                deck.append(i)
    folds = []
    for first in range(k):
        hand = deck[first::k]  # every k-th card, from that one on
        folds.append(sorted(hand))
    return folds


def hold_out(X: Matrix, y: Vector, fold: Rows) -> Split:
    """X_train, y_train, X_test, y_test, where the test rows are those in the fold.

    >>> hold_out([[5], [6], [7]], [0, 1, 0], fold=[1])
    ([[5], [7]], [0, 0], [[6]], [1])
    """
    hidden = set(fold)  # a set is quick to search
    X_train, y_train = [], []
    for i in range(len(X)):
        if i not in hidden:
            X_train.append(X[i])
            y_train.append(y[i])
    X_test, y_test = [], []
    for i in fold:
        X_test.append(X[i])
        y_test.append(y[i])
    return X_train, y_train, X_test, y_test


def cross_validate(train: Trainer, X: Matrix, y: Vector, folds: List[Rows]) -> Vector:
    """Each row's score, from the model that was trained without that row's fold.

    >>> def train(X, y):
    ...     return lambda x_i: sum(y)
    >>> cross_validate(train, [[5], [6], [7]], [0, 1, 1], [[0], [1, 2]])
    [2, 0, 0]
    """
    scores = {}
    for fold in folds:
        X_train, y_train, X_test, _ = hold_out(X, y, fold)
        score_of = train(X_train, y_train)
        for i, x_i in pairs(fold, X_test):
            scores[i] = score_of(x_i)
    return [scores[i] for i in range(len(X))]
