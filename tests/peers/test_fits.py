"""Seeded random tables, against scikit-learn, statsmodels and a linear program."""

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.optimize import linprog
from scipy.special import expit
from sklearn import linear_model

from purelogreg import LogisticRegression

seeds = pytest.mark.parametrize("seed", range(25))


def random_table(seed):
    """Correlated columns, each with a unit and an origin of its own."""
    draw = np.random.default_rng(seed)
    m, n = draw.integers(100, 400), draw.integers(1, 7)
    Z = draw.normal(size=(m, n)) + draw.normal(size=(m, 1))
    y = draw.random(m) < expit(Z @ draw.normal(scale=0.5, size=n) + draw.normal())
    X = (Z + draw.normal(scale=5, size=n)) * 10 ** draw.uniform(-2, 2, size=n)
    return X, y.astype(int)


@seeds
def test_weights_and_errors_match_statsmodels(seed):
    X, y = random_table(seed)
    ours = LogisticRegression().fit(X, y)
    theirs = sm.Logit(y, sm.add_constant(X)).fit(disp=False, tol=1e-12)
    assert ours.weights_ == approx(theirs.params, rel=1e-9)
    assert ours.standard_errors_ == approx(theirs.bse, rel=1e-9)


@seeds
@pytest.mark.parametrize("C", [0.01, 1, 100])
def test_penalised_weights_match_scikit_learn(seed, C):
    X, y = random_table(seed)
    ours = LogisticRegression(C=C).fit(X, y)
    theirs = linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12)
    theirs.fit(X, y)
    assert ours.weights_ == approx([*theirs.intercept_, *theirs.coef_[0]], rel=1e-8)
    assert ours.predict_proba(X) == approx(theirs.predict_proba(X))


def test_the_recipe_for_a_penalty_in_statsmodels():
    """As given on the page "Moving on"."""
    X, y = np.array([[0], [0], [0], [1], [1], [1], [1]]), [1, 0, 0, 1, 1, 1, 0]
    (m, n), C = X.shape, 2
    model = sm.GLM(y, sm.add_constant(X), family=sm.families.Binomial())
    theirs = model.fit_regularized(alpha=np.array([0] + [1 / (m * C)] * n), L1_wt=0)
    assert LogisticRegression(C=C).fit(X, y).weights_ == approx(theirs.params, abs=1e-3)


def small_tables(count):
    """Tables with ties and categories, so that many are only just separable."""
    draw = np.random.default_rng(0)
    while count:
        m, n = draw.integers(5, 40), draw.integers(1, 5)
        whole_numbers = draw.integers(-2, 3, size=(m, n))
        indicators = np.eye(n + 1)[draw.integers(n + 1, size=m), 1:]
        decimals = draw.normal(size=(m, n)).round(2)
        X = [whole_numbers, indicators, decimals][count % 3]
        y = draw.random(m) < expit(X @ draw.normal(scale=2, size=n))
        if 0 < y.sum() < m and np.linalg.matrix_rank(np.c_[np.ones(m), X]) == n + 1:
            count -= 1
            yield X, y


def is_separable(X, y):
    """Can some w make every margin at least 0, and their sum positive?"""
    signed = np.c_[np.ones(len(X)), X] * (2 * y - 1)[:, None]
    best = linprog(-signed.sum(0), A_ub=-signed, b_ub=np.zeros(len(X)), bounds=(-1, 1))
    return -best.fun > 1e-7


@pytest.mark.filterwarnings("ignore::purelogreg.FitWarning")
def test_the_verdict_on_separation_matches_a_linear_program():
    tables = list(small_tables(500))
    expected = ["separated" if is_separable(X, y) else "converged" for X, y in tables]
    assert [LogisticRegression().fit(X, y).status_ for X, y in tables] == expected
    assert 100 < expected.count("separated") < 400
