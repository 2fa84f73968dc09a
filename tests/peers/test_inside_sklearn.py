"""The estimator in scikit-learn's own tools, beside scikit-learn's estimator."""

import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import sparse
from sklearn import config_context, linear_model
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import RFE, SelectFromModel
from sklearn.frozen import FrozenEstimator
from sklearn.metrics import get_scorer
from sklearn.model_selection import (
    GridSearchCV,
    cross_val_score,
    permutation_test_score,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from purelogreg import DataError, LogisticRegression, load_dataset

data = load_dataset("penguins")
X, y = data.X, [data.labels[y_i] for y_i in data.y]
pytestmark = pytest.mark.filterwarnings("error")


def both(first=StandardScaler):
    theirs = linear_model.LogisticRegression(C=1, solver="newton-cholesky", tol=1e-12)
    return [make_pipeline(first(), m) for m in (LogisticRegression(C=1), theirs)]


def test_a_clone_has_the_settings_but_not_the_fit():
    model = LogisticRegression(C=3, max_iter=50).fit(X, y)
    assert clone(model).get_params() == model.get_params()
    assert not hasattr(clone(model), "weights_")
    assert type(model.predict_proba(X)) is list


def test_a_pipeline():
    ours, theirs = (pipeline.fit(X, y).predict(X) for pipeline in both())
    assert list(ours) == list(theirs)


@pytest.mark.parametrize("scoring", [None, "accuracy", "roc_auc", "neg_log_loss"])
def test_cross_validation(scoring):
    ours, theirs = (cross_val_score(model, X, y, scoring=scoring) for model in both())
    assert ours == approx(theirs)


def test_a_grid_search():
    grid = {"logisticregression__C": [0.01, 1, 100]}
    ours, theirs = (
        GridSearchCV(model, grid, scoring="neg_log_loss").fit(X, y) for model in both()
    )
    assert ours.best_params_ == theirs.best_params_
    assert ours.predict_proba(X) == approx(theirs.predict_proba(X))


@pytest.mark.parametrize("scoring", ["neg_log_loss", "roc_auc", "neg_brier_score"])
def test_a_fitted_pipeline_can_be_sliced_and_scored(scoring):
    ours, theirs = (pipeline.fit(X, data.y) for pipeline in both())
    assert ours.predict_proba(X)[:, 1] == approx(theirs.predict_proba(X)[:, 1])
    scorer = get_scorer(scoring)
    assert scorer(ours, X, data.y) == approx(scorer(theirs, X, data.y))


@pytest.mark.parametrize("names", [["depth", "mass"], None])
def test_the_same_features_are_selected_by_name(names):
    rows = pd.DataFrame(X, columns=names) if names else np.array(X)
    ours, theirs = (SelectFromModel(pipeline[-1]).fit(rows, y) for pipeline in both())
    assert list(ours.get_feature_names_out()) == list(theirs.get_feature_names_out())
    assert ours.transform(rows) == approx(theirs.transform(rows))


def test_a_frozen_model_can_be_calibrated():
    rows = np.array(X)
    ours, theirs = (
        CalibratedClassifierCV(FrozenEstimator(pipeline[-1].fit(rows, y))).fit(rows, y)
        for pipeline in both()
    )
    assert ours.predict_proba(rows) == approx(theirs.predict_proba(rows), abs=1e-6)


def test_weights_are_routed_to_fit_and_score():
    weights = {"sample_weight": np.arange(len(y)) % 3 + 1}
    with config_context(enable_metadata_routing=True):
        ours, theirs = (
            cross_val_score(
                pipeline[-1]
                .set_fit_request(sample_weight=True)
                .set_score_request(sample_weight=True),
                np.array(X),
                y,
                params=weights,
            )
            for pipeline in both()
        )
    assert ours == approx(theirs)


@pytest.mark.parametrize(
    "first, rows",
    [
        (OneHotEncoder, [[round(depth)] for depth, _ in X]),
        (
            CountVectorizer,
            [f"bill{depth:.0f} mass{mass // 500:.0f}" for depth, mass in X],
        ),
    ],
)
def test_a_sparse_matrix(first, rows):
    ours, theirs = (model.fit(rows, y).predict_proba(rows) for model in both(first))
    assert ours[:, 1] == approx(theirs[:, 1])


@pytest.mark.parametrize("shape", [(10**6, 10**6), (10**6, 6), (2, 10**4)])
def test_a_sparse_matrix_past_the_limit_is_not_made_dense(shape):
    with pytest.raises(DataError, match="5,000,000 cells"):
        LogisticRegression().fit(sparse.coo_matrix(shape), [0, 1])


def test_features_are_eliminated_in_the_same_order():
    table = load_dataset("tumours", features=["texture", "symmetry", "radius", "area"])
    rows = StandardScaler().fit_transform(table.X)
    ours, theirs = (
        RFE(pipeline[-1], n_features_to_select=1).fit(rows, table.y).ranking_
        for pipeline in both()
    )
    assert list(ours) == list(theirs)


def test_selection_needs_one_weight_for_each_column():
    """So powers are made before the selector, as docs/reference.md says."""
    table = load_dataset("tumours")
    rows, y = StandardScaler().fit_transform(table.X), table.y
    squares = LogisticRegression(degree=2)
    with pytest.raises(IndexError):
        RFE(squares, n_features_to_select=1).fit(rows, y)
    with pytest.raises((IndexError, ValueError)):
        SelectFromModel(squares).fit(rows, y).transform(rows)
    powers = PolynomialFeatures(2, include_bias=False)
    selector = RFE(LogisticRegression(), n_features_to_select=2)
    assert make_pipeline(powers, selector).fit_transform(rows, y).shape == (569, 2)


def test_its_own_checks_fail_only_on_how_bad_input_is_reported():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        checks = check_estimator(LogisticRegression(C=1), on_fail=None)
    failed = {
        c["check_name"]: c["exception"] for c in checks if c["status"] == "failed"
    }
    del failed["check_supervised_y_2d"]  # it wants a warning for a y of one column
    assert len(checks) > 50 and len(failed) <= 11
    for name, error in failed.items():
        causes = [error, error.__cause__, error.__context__]
        assert any(isinstance(cause, DataError) for cause in causes), name


def test_neither_it_nor_numpy_is_imported_unasked():
    script = (
        "import sys, purelogreg as p\n"
        "p.LogisticRegression().fit(p.load_dataset('pencil')).get_params()\n"
        "assert not {'sklearn', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_scorers_need_arrays_and_permutations_need_labels_with_no_index():
    """The two limits that the reference states, with their cures."""

    frame = pd.DataFrame({"x": [0, 0, 0, 1, 1, 1, 1] * 6})
    labels = pd.Series([1, 0, 0, 1, 1, 1, 0] * 6)
    model = LogisticRegression().fit(frame.to_numpy(), labels.tolist())
    assert get_scorer("roc_auc")(model, frame.to_numpy(), labels) == approx(17 / 24)
    score, *_ = permutation_test_score(
        model, frame, labels.to_numpy(), n_permutations=3
    )
    assert score > 0.5
