"""The estimator. A table flows one way through these files:

inputs    _arrays, _matching, _row_weights, _settings
columns   _expansion
solver    _problem, _convergence, _solvers
result    _result
words     _advice, _summary

_estimator joins them up, with _sklearn for scikit-learn's tools. On top of it:

    evaluate  _held_out, worded by _scorecard
    explain   _interpret, with _what_if and _row_checks, worded by _findings
"""

from ._advice import FitWarning
from ._arrays import INTERCEPT, as_dataset
from ._estimator import LogisticRegression, as_fitted, rows_as_fitted
from ._findings import Explanation
from ._held_out import evaluate
from ._interpret import explain
from ._row_weights import each_count, outcomes
from ._scorecard import Evaluation, answers, log_loss
from ._settings import Settings, check_threshold, lam_for
from ._summary import compared_with

__all__ = ["INTERCEPT", "Evaluation", "FitWarning", "LogisticRegression", "Settings"]
__all__ += [
    "Explanation",
    "explain",
    "answers",
    "compared_with",
    "each_count",
    "outcomes",
    "as_dataset",
    "as_fitted",
    "rows_as_fitted",
    "check_threshold",
    "evaluate",
    "lam_for",
    "log_loss",
]
