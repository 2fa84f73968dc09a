"""Step 7. Gradient descent: walk downhill, a little at a time."""

from typing import Callable, List

from .linalg import Vector, pairs


def descent_step(w: Vector, g: Vector, learning_rate: float) -> Vector:
    """w − αg, where α is the learning rate. All the weights move at once.

    >>> descent_step([1, 1], [4, -2], learning_rate=0.5)
    [-1.0, 2.0]
    """
    return [w_j - learning_rate * g_j for w_j, g_j in pairs(w, g)]


def gradient_descent(
    gradient_of: Callable[[Vector], Vector],
    w: Vector,
    learning_rate: float,
    steps: int,
) -> List[Vector]:
    """The path of w ← w − α∇J(w), start included.

    >>> gradient_descent(lambda w: [2 * w[0]], [8.0], learning_rate=0.25, steps=3)
    [[8.0], [4.0], [2.0], [1.0]]
    """
    path = [list(w)]
    for _ in range(steps):
        w = descent_step(w, gradient_of(w), learning_rate)
        path.append(w)
    return path
