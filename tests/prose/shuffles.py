"""Every way to deal the shuttle's seven 1s among its 23 flights, for exact rates."""

from collections import Counter
from math import comb

from purelogreg import load_dataset


def shuffles():
    """Labels for each fit that a shuffle can give, and their share of all shuffles.

    A fit depends only on the sum of the damaged flights' temperatures.
    """
    ways, example = Counter({(0, 0): 1}), {(0, 0): []}
    for i, (x,) in enumerate(load_dataset("challenger").X):
        for (count, total), number in list(ways.items()):
            if count < 7:
                ways[count + 1, total + x] += number
                example.setdefault((count + 1, total + x), [*example[count, total], i])
    for (count, total), number in ways.items():
        if count == 7:
            labels = [int(i in example[count, total]) for i in range(23)]
            yield labels, number / comb(23, 7)
