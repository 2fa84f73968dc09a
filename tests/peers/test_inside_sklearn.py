"""The estimator in scikit-learn's own tools, beside scikit-learn's estimator."""

import json
import subprocess
import sys
import warnings

import numpy as np
import pytest
from pytest import approx
from scipy import sparse
from sklearn import linear_model
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import RFE
from sklearn.metrics import get_scorer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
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
    assert ours == list(theirs)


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


def test_results_for_arrays_are_still_lists():
    model = LogisticRegression().fit(np.array(X), y)
    answers = model.predict(np.array(X[:2]))
    assert answers == model.predict(X[:2]) and answers[np.int64(1)] == answers[1]
    assert json.loads(json.dumps(model.coef_)) == [model.weights_[1:]]
    assert type(model.predict_proba(X)) is list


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
