"""Fit a model. A table flows one way through these files:

inputs    _arrays, _matching, _row_weights, _settings
columns   _expansion
solver    _problem, _convergence, _solvers
result    _fit
words     _advice, _summary

_estimator joins them up, with _sklearn for scikit-learn's tools.
"""

from ._advice import FitWarning, advising, refuse_tiny_groups, why_not_converged
from ._arrays import INTERCEPT, as_dataset
from ._estimator import (
    LogisticRegression,
    as_fitted,
    result_of,
    rows_as_fitted,
    settings_of,
    weighted_as_fitted,
)
from ._fit import Redundant, Result, answers, baseline, problem_for, solve
from ._matching import Layout, layout_of
from ._problem import Problem
from ._row_weights import each_count, outcomes, weighted, why_no_errors
from ._separation import separated_rows, undetermined_directions
from ._settings import Progress, Settings, check_threshold, ignore_progress, lam_for
from ._summary import (
    amount_text,
    compared_with,
    p_text,
    ratio_text,
    ratios_text,
    what_was_fitted,
)

__all__ = ["INTERCEPT", "FitWarning", "Layout", "LogisticRegression", "Problem"]
__all__ += ["Progress", "Redundant", "Result", "Settings", "advising", "answers"]
__all__ += ["as_dataset", "as_fitted", "baseline", "check_threshold", "compared_with"]
__all__ += ["each_count", "ignore_progress", "lam_for", "layout_of", "amount_text"]
__all__ += ["outcomes", "p_text", "problem_for", "ratio_text", "ratios_text"]
__all__ += ["result_of", "rows_as_fitted", "solve", "weighted", "weighted_as_fitted"]
__all__ += ["what_was_fitted", "why_no_errors", "why_not_converged", "settings_of"]
__all__ += ["refuse_tiny_groups", "separated_rows", "undetermined_directions"]
