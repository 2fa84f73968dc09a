"""LogisticRegression: the steps behind an interface like scikit-learn's."""

from __future__ import annotations

import warnings
from math import inf
from typing import Any

from ..data import Dataset
from ..decision import accuracy
from ..linalg import Matrix, Vector
from ..sigmoid import sigmoid
from ..text import DataError, preformatted
from ._advice import FitWarning, advising, refuse_tiny_groups, why_not_converged
from ._arrays import INTERCEPT, as_dataset, as_list, check_indexes, column_names
from ._fit import Result, answers, solve
from ._new_rows import fitted_columns_of
from ._row_weights import by_label, outcomes, weighted
from ._settings import Progress, Settings, check_threshold, ignore_progress
from ._sklearn import InsideScikitLearn
from ._summary import summary


class LogisticRegression(InsideScikitLearn):
    """Binary logistic regression. There is no penalty unless C is finite.

    >>> X, y = [[0], [0], [0], [1], [1], [1], [1]], [1, 0, 0, 1, 1, 1, 0]
    >>> model = LogisticRegression().fit(X, y)
    >>> [round(w_j, 4) for w_j in model.weights_]  # −log 2 and log 6
    [-0.6931, 1.7918]
    >>> model.predict([[0], [1]])
    [0, 1]
    """

    def __init__(
        self,
        *,
        C: float = inf,
        solver: str = "newton",
        tol: float = 1e-7,
        learning_rate: float | None = None,
        max_iter: int | None = None,
        degree: int = 1,
        standardize: bool = False,
        class_weight: Any = None,
    ) -> None:
        self.C = C
        self.solver = solver
        self.tol = tol
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.degree = degree
        self.standardize = standardize
        self.class_weight = class_weight
        self._result: Result | None = None

    def __repr__(self) -> str:
        more = f", degree={self.degree!r}" if self.degree != 1 else ""
        more += ", standardize=True" if self.standardize else ""
        more += f", class_weight={self.class_weight!r}" if self.class_weight else ""
        return f"LogisticRegression(C={self.C!r}, solver={self.solver!r}{more})"

    def _repr_html_(self) -> str:
        return preformatted(self.summary() if self._result else repr(self))

    def fit(
        self,
        X: Any,
        y: Any = None,
        feature_names: Any = None,
        *,
        sample_weight: Any = None,
        on_progress: Progress = ignore_progress,
    ) -> LogisticRegression:
        """Fit a Dataset, or rows X (with no column of ones) and two labels y."""
        check_indexes(X=X, y=y, sample_weight=sample_weight)
        given, classes = as_dataset(X, y, feature_names)
        data = weighted(given, sample_weight)
        settings = settings_of(self, data, classes).checked()
        refuse_tiny_groups(data, settings)
        with advising(data, settings):
            result = self._result = solve(data, settings, on_progress)
        self._columns = fitted_columns_of(X, data, classes)
        self._sample_weight = as_list(sample_weight)
        self._weighted_rows = self._sample_weight and _fingerprint(given)
        self.classes_ = self._returned(classes, X, _kind_of(classes))
        self.feature_names_in_ = self._returned(list(data.feature_names), X, object)
        if self._is_clone and not column_names(X):
            del self.feature_names_in_  # scikit-learn makes up its own, from x0
        self.n_features_in_ = len(data.feature_names)
        self.weights_ = result.weights
        self.weight_names_ = [INTERCEPT, *result.expansion.names()]
        self.intercept_ = self._returned(self.weights_[:1], X)
        self.coef_ = self._returned([self.weights_[1:]], X)
        self.standard_errors_ = result.standard_errors
        self.p_values_ = result.p_values
        self.log_likelihood_ = result.log_likelihood
        self.null_log_likelihood_ = result.null_log_likelihood
        self.aic_ = result.aic
        self.pseudo_r_squared_ = result.pseudo_r_squared
        self.status_ = result.status
        self.wholly_separated_ = bool(result.separated) and all(result.separated)
        self.separated_by_ = result.separation.names if result.separation else []
        self.losses_ = result.losses
        self.n_iter_ = len(result.losses) - 1
        if result.status != "converged":
            warnings.warn(why_not_converged(result), FitWarning, stacklevel=2)
        return self

    def decision_function(self, X: Any) -> Vector:
        """The score t of each row."""
        scores: Vector = self._returned(self._scores(X), X)
        return scores

    def predict_proba(self, X: Any) -> Matrix:
        """For each row, the probabilities of classes_[0] and classes_[1]."""
        rows = [[sigmoid(-t), sigmoid(t)] for t in self._scores(X)]
        table: Matrix = self._returned(rows, X)
        return table

    def predict_interval(self, X: Any) -> Matrix:
        """For each row, the ends of the 95% interval for classes_[1]'s probability."""
        ends = result_of(self).intervals(self._columns.rows(X))
        table: Matrix = self._returned(ends, X)
        return table

    def predict(self, X: Any, *, threshold: float = 0.5) -> Any:
        """classes_[1] where its probability is above the threshold, or classes_[0]."""
        check_threshold(threshold)
        said = answers(self._scores(X), threshold)
        classes = self._columns.classes
        labels = [classes[int(y_i)] for y_i in said]
        return self._returned(labels, X, _kind_of(classes))

    def score(self, X: Any, y: Any = None, *, sample_weight: Any = None) -> float:
        """The accuracy: the share of rows whose label is predicted correctly."""
        check_indexes(X=X, y=y, sample_weight=sample_weight)
        data = weighted(as_fitted(self, X, y), sample_weight)
        said = answers(result_of(self).scores(data.X), 0.5)
        return accuracy(outcomes(data.y, said, data.counts))

    def summary(self) -> str:
        """The weights, their uncertainty and the quality of the fit, as text."""
        return summary(result_of(self))

    def _scores(self, X: Any) -> Vector:
        return result_of(self).scores(self._columns.rows(X))

    def __sklearn_is_fitted__(self) -> bool:
        return self._result is not None


def result_of(model: LogisticRegression) -> Result:
    if model._result is None:
        raise DataError("this model is not fitted yet. Call fit(X, y) first.")
    return model._result


def settings_of(
    model: LogisticRegression, data: Dataset, classes: list[Any]
) -> Settings:
    """The model's settings, with its class weights keyed by 0 and 1."""
    given = Settings(*(getattr(model, name) for name in Settings._fields))
    return given._replace(
        class_weight=by_label(model.class_weight, classes, data.labels)
    )


def as_fitted(model: LogisticRegression, X: Any, y: Any = None) -> Dataset:
    """Rows and labels as a Dataset, coded in the way that the model was fitted."""
    table, columns = result_of(model).table, model._columns
    data = columns.labelled(table, X, y)
    if isinstance(X, Dataset) and not columns.source and columns.classes == [0, 1]:
        data.target, data.labels = X.target, X.labels
    return data


def rows_as_fitted(model: LogisticRegression, X: Any) -> Matrix:
    result_of(model)
    return model._columns.rows(X)


def weighted_as_fitted(model: LogisticRegression, data: Dataset) -> Dataset:
    """The dataset with the sample_weight of the model's last fit, if it had one."""
    if model._result is None or model._sample_weight is None:
        return weighted(data)
    if model._weighted_rows != _fingerprint(data):
        raise DataError(
            "this model was fitted with a sample_weight, and these are not the rows "
            "that it belongs to. Pass those rows, or a model that has not been fitted."
        )
    return weighted(data, model._sample_weight)


def _fingerprint(data: Dataset) -> int:
    return hash((*map(tuple, data.X), *data.y))


def _kind_of(classes: list[Any]) -> type | None:
    """The NumPy type for labels: object unless all are numbers, to keep each as is."""
    return None if all(isinstance(label, (int, float)) for label in classes) else object
