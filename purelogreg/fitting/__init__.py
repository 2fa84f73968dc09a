"""Fit a model. A table flows one way through these files:

inputs    _arrays, _new_rows, _row_weights, _settings
columns   _expansion
solver    _problem, _convergence, _solvers, _separation, _separated_by
result    _fit
words     _advice, _summary

_estimator joins them up, with _sklearn for scikit-learn's tools.
"""

from ._advice import (
    FitWarning,
    advising,
    cures_for_separation,
    refuse_tiny_groups,
    what_is_separated,
    why_not_converged,
)
from ._arrays import INTERCEPT, as_dataset
from ._estimator import (
    LogisticRegression,
    as_fitted,
    result_of,
    rows_as_fitted,
    settings_of,
    weighted_as_fitted,
)
from ._fit import RedundantTerm, Result, answers, baseline, problem_for, solve
from ._new_rows import FittedColumns, fitted_columns_of
from ._problem import Problem
from ._row_weights import each_count, outcomes, weighted, why_no_errors
from ._separation import is_determined, separated_rows, undetermined_directions
from ._settings import Progress, Settings, check_threshold, ignore_progress, lam_for
from ._summary import compared_with, what_was_fitted, what_was_merged

# For every caller: the estimator, its settings and its messages.
__all__ = ["FitWarning", "INTERCEPT", "LogisticRegression", "Progress", "Settings"]
__all__ += ["answers", "check_threshold", "compared_with", "each_count", "lam_for"]
__all__ += ["as_fitted", "ignore_progress", "outcomes", "result_of", "rows_as_fitted"]
# For held_out/, which fits parts of a table.
__all__ += ["FittedColumns", "RedundantTerm", "Result", "advising", "as_dataset"]
__all__ += ["baseline", "fitted_columns_of", "refuse_tiny_groups", "settings_of"]
__all__ += ["solve", "weighted", "weighted_as_fitted", "why_not_converged"]
# For explaining/, which refits near the best weights.
__all__ += ["Problem", "problem_for", "separated_rows", "undetermined_directions"]
__all__ += ["cures_for_separation", "is_determined", "what_is_separated"]
__all__ += ["what_was_fitted", "what_was_merged", "why_no_errors"]
