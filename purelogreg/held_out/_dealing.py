"""Deal the cases of counted rows into folds, at a cost that follows the rows."""

from __future__ import annotations

from collections import Counter
from math import sqrt
from random import Random

from ..linalg import Vector
from ..validation import make_folds

_MOST_SINGLY = 20_000  # up to this many cases, step 15 deals them one by one
_MOST_TOSSES = 10_000  # beyond these, the number of heads is as good as normal


def deal_cases(y: Vector, counts: list[int], k: int, rng: Random) -> list[Counter[int]]:
    """For each fold, how many cases it gets from each row."""
    if sum(counts) > _MOST_SINGLY:
        return _deal_counts(y, counts, k, rng)
    rows = [i for i, c_i in enumerate(counts) for _ in range(c_i)]
    hands = make_folds([y[i] for i in rows], k, rng)
    return [Counter(rows[place] for place in hand) for hand in hands]


def _deal_counts(
    y: Vector, counts: list[int], k: int, rng: Random
) -> list[Counter[int]]:
    """The same kind of deal as make_folds gives, with no list of the cases."""
    folds: list[Counter[int]] = [Counter() for _ in range(k)]
    dealt = 0
    for label in (0, 1):
        left = Counter({i: c_i for i, c_i in enumerate(counts) if y[i] == label})
        total = sum(left.values())
        for first, fold in enumerate(folds):
            hand = _draw(left, len(range((first - dealt) % k, total, k)), rng)
            fold += hand
            left -= hand
        dealt += total
    return folds


def _draw(cases: Counter[int], size: int, rng: Random) -> Counter[int]:
    """A sample of the cases, without replacement.

    Each case tosses a coin. If the heads are too many, the sample is drawn from them.
    Otherwise they are all in it, and the rest of it is drawn from the tails.
    """
    hand: Counter[int] = Counter()
    while size:
        heads = Counter({i: _heads(c_i, rng) for i, c_i in cases.items() if c_i})
        if sum(heads.values()) > size:
            cases = heads
        else:
            hand += heads
            cases, size = cases - heads, size - sum(heads.values())
    return hand


def _heads(tosses: int, rng: Random) -> int:
    if tosses > _MOST_TOSSES:
        return round(rng.gauss(tosses / 2, sqrt(tosses) / 2))
    return bin(rng.getrandbits(tosses)).count("1")
