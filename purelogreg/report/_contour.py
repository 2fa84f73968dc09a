"""Trace the lines on which a score is 0."""

from __future__ import annotations

from itertools import combinations, product
from typing import Callable

from ..linalg import Matrix, Vector
from ._chart import Point


def zero_lines(
    scores_of: Callable[[Matrix], Vector], xs: Vector, ys: Vector
) -> list[list[Point]]:
    """The contour lines on which scores over a grid are 0, as lists of points.

    >>> zero_lines(lambda rows: [x - 1 for x, _ in rows], [0, 4], [0, 4])
    [[(1.0, 4.0), (1.0, 1.0), (1.0, 0.0)]]
    """
    corners = list(product(xs, ys))
    score = dict(zip(corners, scores_of([list(corner) for corner in corners])))
    links: dict[tuple[Point, Point], list[tuple[Point, Point]]] = {}
    for (left, right), (low, high) in product(zip(xs, xs[1:]), zip(ys, ys[1:])):
        for third in [(left, high), (right, low)]:
            sides = combinations([(left, low), third, (right, high)], 2)
            cut = [(a, b) for a, b in sides if (score[a] > 0) != (score[b] > 0)]
            for side, other in zip(cut, reversed(cut)):
                links.setdefault(side, []).append(other)

    def crossing(a: Point, b: Point) -> Point:
        share = score[a] / (score[a] - score[b])
        return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])

    lines = []
    # A side with one link is where a line meets the frame, so start from those.
    for side in sorted(links, key=lambda side: len(links[side])):
        line = [crossing(*side)]
        while links[side]:
            previous, side = side, links[side].pop()
            links[side].remove(previous)
            line.append(crossing(*side))
        if len(line) > 1:
            lines.append(line)
    return lines
