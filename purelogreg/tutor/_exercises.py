"""The five exercises, and the inputs on which each is tried, simplest first."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple, Tuple

from ..gradient import gradient
from ..loss import cross_entropy
from ..optimizer import descent_step
from ..penalty import l2_gradient
from ..sigmoid import sigmoid
from . import _mistakes

Arguments = Tuple[Any, ...]


class Exercise(NamedTuple):
    solution: Callable[..., Any]
    chapter: int
    mistakes: list[_mistakes.Mistake]
    ordinary: list[Arguments]
    extreme: list[Arguments]


# Non-zero weights, unbalanced labels and unequal m and n, so that little can cancel.
_SMALL = [[1.0, 2.0], [1.0, -1.0], [1.0, 3.0]], [1, 0, 0]
_WIDER = (
    [
        [1.0, 0.5, -2.0],
        [1.0, 1.5, 1.0],
        [1.0, -1.0, 0.0],
        [1.0, 2.0, 3.0],
        [1.0, 0.0, 1.5],
    ],
    [1, 1, 0, 1, 1],
)
_TABLES: list[Arguments] = [
    ([-1.0, 0.75], *_SMALL),
    ([0.5, -1.0], *_SMALL),
    ([0.0, 0.0], *_SMALL),
    ([0.25, -0.5, 0.75], *_WIDER),
    ([-1.0, 1.25, 0.5], *_WIDER),
    ([0.5, 1.0, -1.0, 0.25], [[1.0, 2.0, 0.5, -3.0]], [0]),
    ([0.5, 0.5], [[1.0, 2.0]] * 3, [1, 0, 0]),  # repeats, which fool list.index
]
# σ(40) rounds to 1, and e⁸⁰⁰ overflows.
_EXTREME_TABLES: list[Arguments] = [
    ([0.0, slope], [[1.0, 1.0], [1.0, -1.0]], labels)
    for slope in (40.0, 800.0)
    for labels in ([0, 1], [1, 0], [1, 1])
]

EXERCISES = {
    "sigmoid": Exercise(
        sigmoid,
        1,
        _mistakes.SIGMOID,
        [(2.0,), (-1.0,), (0.0,), (0.5,), (-6.0,), (9.0,)],
        [(-40.0,), (40.0,), (-800.0,), (800.0,)],
    ),
    "cross_entropy": Exercise(
        cross_entropy, 4, _mistakes.CROSS_ENTROPY, _TABLES, _EXTREME_TABLES
    ),
    "gradient": Exercise(gradient, 5, _mistakes.GRADIENT, _TABLES, _EXTREME_TABLES),
    "descent_step": Exercise(
        descent_step,
        7,
        _mistakes.DESCENT_STEP,
        [([1.0, 2.0], [4.0, -2.0], 0.5), ([0.5, 0.5, -3.0], [0.25, 2.0, -7.0], 0.1)],
        [],
    ),
    "l2_gradient": Exercise(
        l2_gradient,
        9,
        _mistakes.L2_GRADIENT,
        [([5.0, 1.0, -4.0], 3.0), ([-1.5, 0.5, -1.5, 7.0], 0.1), ([2.0, 3.0], 0.0)],
        [],
    ),
}
