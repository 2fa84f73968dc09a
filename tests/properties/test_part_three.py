"""Part III's routes to one result agree, on random tables."""

from random import Random

import pytest
from pytest import approx

from purelogreg.counts import balanced_counts, rebalance, weighted_scales
from purelogreg.features import column_scales
from purelogreg.newton import covariance
from purelogreg.residuals import (
    binned_residuals,
    cooks_distances,
    deviance_residuals,
    leverages,
    pearson_residuals,
    row_distance,
)
from tests.tables import random_problem

each_seed = pytest.mark.parametrize("seed", range(8))


@each_seed
def test_weighted_scales_are_those_of_the_copies(seed):
    _, X, _ = random_problem(seed)
    X = [[float("7"), *x_i[1:]] for x_i in X]  # equal floats, but not one object
    c = Random(seed).choices([1, 2, 5], k=len(X))
    means, deviations = column_scales([x for x, n in zip(X, c) for _ in range(n)])
    assert weighted_scales(X, c) == (approx(means), approx(deviations))
    assert deviations[0] == 1


@pytest.mark.parametrize("ones, zeros", [(3, 9), (5, 1), (7, 4)])
def test_each_label_gets_half_of_the_counts(ones, zeros):
    y = [1.0] * ones + [0.0] * zeros
    c = balanced_counts(y)
    assert (sum(c[:ones]), sum(c[ones:])) == approx((len(y) / 2, len(y) / 2))
    assert rebalance(y, [1] * len(y)) == approx(c)


@each_seed
def test_the_two_forms_of_cooks_distance(seed):
    w, X, y = random_problem(seed)
    V, r, h = covariance(w, X), pearson_residuals(w, X, y), leverages(w, X)
    D = cooks_distances(w, X, y)
    assert [row_distance(w, V, x_i, y_i) for x_i, y_i in zip(X, y)] == approx(D)
    assert D[0] * len(w) * (1 - h[0]) ** 2 == approx(r[0] ** 2 * h[0])


@each_seed
def test_both_residuals_are_positive_just_for_a_1(seed):
    w, X, y = random_problem(seed)
    for kind in (pearson_residuals, deviance_residuals):
        assert [int(r_i > 0) for r_i in kind(w, X, y)] == y


def test_with_more_bins_than_rows_each_row_has_its_own():
    assert binned_residuals([2, 1], [0.5, -0.5], 5) == [(1, -0.5, 1), (2, 0.5, 1)]
