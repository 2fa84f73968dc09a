"""The rows that we call separated are those that a linear program finds."""

import warnings

import numpy as np
import pytest
from scipy.optimize import linprog

from purelogreg import DataError, LogisticRegression


def by_linear_program(X, y):
    """Raise as many margins to 1 as can be, while none falls below 0."""
    A = np.c_[np.ones(len(X)), X] * (2 * y - 1)[:, None]
    m, n = A.shape
    bounds = [(None, None)] * n + [(0, 1)] * m
    best = linprog([0] * n + [-1] * m, np.c_[-A, np.eye(m)], np.zeros(m), bounds=bounds)
    return list(best.x[n:] > 0.5)


@pytest.mark.parametrize("seed", range(4))
def test_the_separated_rows(seed):
    draw, kinds = np.random.default_rng(seed), set()
    for _ in range(60):
        m = draw.integers(6, 25)
        X = np.c_[draw.integers(0, 4, (m, 2)), draw.random((m, 2)) < 0.2]
        y = (X[:, 0] - X[:, 1] + draw.normal(size=m) > 0).astype(int)
        counts = 10 ** draw.integers(0, 11, m) if seed % 2 else None
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                result = LogisticRegression().fit(X, y, sample_weight=counts)._result
            except DataError:  # a column is redundant
                continue
        assert (result.separated or [False] * m) == by_linear_program(X, y)
        kinds.add((any(result.separated), all(result.separated)))
    assert len(kinds) == 3
