"""Step 16. Descend on a few rows at a time."""

from random import Random
from typing import List

from .gradient import gradient
from .linalg import Matrix, Vector
from .optimizer import descent_step

Batch = List[int]  # row numbers, counted from 0


def make_batches(m: int, batch_size: int, rng: Random) -> List[Batch]:
    """One epoch: all m rows, shuffled and cut into batches. The last may be short.

    >>> [len(batch) for batch in make_batches(5, 2, Random(0))]
    [2, 2, 1]
    """
    order = rng.sample(range(m), m)
    batches = []
    for start in range(0, m, batch_size):
        batches.append(order[start : start + batch_size])
    return batches


def stochastic_descent(
    w: Vector, X: Matrix, y: Vector, learning_rate: float, batches: List[Batch]
) -> List[Vector]:
    """The path of w ← w − αg, where g is one batch's gradient. The start is included.

    >>> stochastic_descent([0], [[1], [1]], [0, 1], learning_rate=2, batches=[[1]])
    [[0], [1.0]]
    """
    path = [list(w)]
    for rows in batches:
        X_batch = [X[i] for i in rows]
        y_batch = [y[i] for i in rows]
        g = gradient(w, X_batch, y_batch)
        w = descent_step(w, g, learning_rate)
        path.append(w)
    return path
