"""On tables that trouble a fitter, the answer is right or the fit says why not."""

import random

import pytest
from pytest import approx

from purelogreg import DataError, FitWarning, LogisticRegression
from purelogreg.gradient import gradient
from purelogreg.penalty import penalized_total_gradient
from purelogreg.probability import add_intercept
from purelogreg.sigmoid import sigmoid

draw = random.Random(7)
X = [[draw.gauss(0, 1), draw.gauss(0, 1)] for _ in range(60)]
y = [int(draw.random() < sigmoid(a - b)) for a, b in X]
both_solvers = pytest.mark.parametrize("solver", ["newton", "gd"])


def fit(X, y, **settings):
    return LogisticRegression(**settings).fit(X, y)


def fit_with_warning(X, y, warning, **settings):
    with pytest.warns(FitWarning, match=warning):
        model = fit(X, y, **settings)
    assert model.standard_errors_ is None
    return model


@both_solvers
def test_complete_separation(solver):
    labels = [0, 0, 0, 1, 1]
    rows = [[1], [2], [3], [5], [9]]
    model = fit_with_warning(rows, labels, "separated.*C=1", solver=solver)
    assert (model.status_, model.predict(rows)) == ("separated", labels)
    assert fit(rows, labels, C=1, solver=solver).status_ == "converged"


@both_solvers
@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize("rare", [0, 1])
def test_a_rare_level_with_one_label_is_quasi_complete_separation(solver, label, rare):
    rows = [[a, 1 - rare] for a, _ in X] + [[0.3, rare], [-1, rare]]
    labels = y + [label] * 2
    model = fit_with_warning(rows, labels, "separated", solver=solver, max_iter=200)
    assert (model.status_, model.predict(rows[-2:])) == ("separated", [label] * 2)


def test_one_overlap_is_not_separation_however_extreme_the_probabilities():
    labels = [0] * 99 + [1, 0] + [1] * 99
    model = fit([[x] for x in range(200)], labels)
    assert model.predict_proba([[199]])[0][1] == 1
    assert -model.weights_[0] / model.weights_[1] == approx(99.5)  # by symmetry


@pytest.mark.parametrize(
    "scale, shift", [(1e-9, 0), (1e12, 0), (1, 2020), (600, 1.7e9)]
)
def test_units_and_origin_change_only_what_they_should(scale, shift):
    plain, moved = fit(X, y), fit([[a * scale + shift, b] for a, b in X], y)
    w0, w1, w2 = plain.weights_
    expected = [w0 - w1 * shift / scale, w1 / scale, w2]
    assert moved.weights_ == approx(expected, rel=1e-8, abs=0)
    assert moved.standard_errors_[1] * scale == approx(plain.standard_errors_[1])


def test_a_huge_outlier_that_agrees_with_the_trend_changes_nothing():
    assert fit([*X, [1e9, 0]], [*y, 1]).weights_ == approx(fit(X, y).weights_)


@pytest.mark.parametrize("column", [[9.97e36, 1, 2, 3], [1e200, 2e200, 0, 3e200]])
def test_values_beyond_floating_point_are_refused(column):
    with pytest.raises(DataError, match='column "x1"'):
        fit([[x] for x in column], [0, 1, 1, 0])


def test_step_halving_keeps_the_loss_falling():
    """On this table, full Newton steps send the loss from 0.33 to 35 and beyond."""
    rows, labels = [[3, 0], [90, 4], [1, 50], [5, 4], [5, 5]], [1, 0, 0, 0, 1]
    model = fit(rows, labels)
    assert all(b <= a + 1e-12 for a, b in zip(model.losses_, model.losses_[1:]))
    assert gradient(model.weights_, add_intercept(rows), labels) == approx(
        [0] * 3, abs=1e-6
    )


@both_solvers
@pytest.mark.parametrize(
    "extra, cause",
    [
        (lambda a, b: 0.1, "same value"),
        (lambda a, b: 0, "same value"),
        (lambda a, b: a, "redundant"),
        (lambda a, b: 32 + 1.8 * a - b, "redundant"),
    ],
)
def test_a_redundant_column_is_named_and_a_penalty_mends_it(solver, extra, cause):
    rows = [[a, b, extra(a, b)] for a, b in X]
    with pytest.raises(DataError, match=f'"x3".*{cause}.*C=1'):
        fit(rows, y, solver=solver)
    w = fit(rows, y, C=1, solver=solver).weights_
    slopes = penalized_total_gradient(w, add_intercept(rows), y, lam=0.5)
    assert slopes == approx([0] * 4, abs=1e-4)


def test_more_columns_than_rows():
    rows = [[1, 5, 2, 7], [3, 1, 4, 1], [2, 7, 1, 8]]
    with pytest.raises(DataError, match="3 rows cannot determine 5 weights.*C=1"):
        fit(rows, [0, 1, 0])
    assert fit(rows, [0, 1, 0], C=1).status_ == "converged"


@pytest.mark.parametrize("rate", [30, 1e3, 1e308])
def test_too_large_a_rate_diverges(rate):
    model = fit_with_warning(
        X, y, "smaller learning rate", solver="gd", learning_rate=rate, max_iter=300
    )
    assert model.status_ == "diverged"


@both_solvers
def test_running_out_of_iterations(solver):
    model = fit_with_warning(X, y, "max_iter=", solver=solver, max_iter=2)
    assert (model.status_, model.n_iter_) == ("not_converged", 2)


@both_solvers
def test_tiny_steps_are_not_convergence(solver):
    fit_with_warning(
        X, y, "not converged", solver=solver, learning_rate=1e-12, max_iter=100
    )


def test_right_scores_with_wrong_weights_are_not_convergence():
    """Descent soon gets the scores right, but shares the weight out wrongly."""
    rows = [[1e4 * a, 2e4 * a] for a, _ in X]
    fit_with_warning(rows, y, "not converged", solver="gd", C=1, max_iter=500)


def test_a_gradient_lost_to_rounding_is_not_convergence():
    """The optimum puts the last row at t = 42, and σ(t) − 1 is 0 from t = 37 on."""
    fit_with_warning([[0], [0], [1]], [0, 1, 1], "not converged", C=1e20)


def test_descent_claims_nothing_of_its_weights_that_is_false():
    rows, labels = [[x] for x in (0, 1, 2, 3, 4, 5, 5.01, 100)], [0] * 6 + [1] * 2
    model = fit_with_warning(rows, labels, "no best weights exist", solver="gd")
    assert (model.status_, model.score(rows, labels)) == ("separated", 7 / 8)
    assert "x1                -" in model.summary()


def test_descent_converges_without_newtons_method(monkeypatch):
    expected = fit(X, y).weights_
    monkeypatch.delattr("purelogreg.fitting._solvers.newton")
    assert fit(X, y, solver="gd").weights_ == approx(expected, rel=1e-5)
