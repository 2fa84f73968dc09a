"""What clarity costs: `gradient` beside the same sums with no function calls.

python -m tests.benchmarks.inlining
"""

import random
from math import exp, isclose
from statistics import median
from timeit import timeit

from purelogreg.gradient import gradient


def inlined_gradient(w, X, y):
    totals = [0.0] * len(w)
    for x_i, y_i in zip(X, y):
        t = 0.0
        for j in range(len(w)):
            t += w[j] * x_i[j]
        error = (1 / (1 + exp(-t)) if t >= 0 else exp(t) / (1 + exp(t))) - y_i
        for j, x_ij in enumerate(x_i):
            totals[j] += error * x_ij
    return [total / len(X) for total in totals]


def main():
    draw = random.Random(0)
    X = [[1.0] + [draw.gauss(0, 1) for _ in range(10)] for _ in range(10_000)]
    y = [draw.randint(0, 1) for _ in X]
    w = [draw.gauss(0, 0.6) for _ in X[0]]
    assert all(map(isclose, gradient(w, X, y), inlined_gradient(w, X, y)))

    def seconds(f):
        return timeit(lambda: f(w, X, y), number=3)

    ratio = median(seconds(gradient) / seconds(inlined_gradient) for _ in range(31))
    print(f"On 10,000 rows × 10 features, gradient takes {ratio:.2f} times as long.")


if __name__ == "__main__":
    main()
