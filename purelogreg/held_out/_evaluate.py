"""`evaluate`: choose among settings, and score rows that the fit never saw."""

from __future__ import annotations

import warnings
from numbers import Integral, Real
from typing import Any

from ..data import Dataset
from ..fitting import (
    FittedColumns,
    FitWarning,
    LogisticRegression,
    Progress,
    advising,
    as_dataset,
    check_threshold,
    fitted_columns_of,
    ignore_progress,
    refuse_tiny_groups,
    settings_of,
    solve,
    weighted,
    weighted_as_fitted,
    why_not_converged,
)
from ..text import DataError, counted, quoted
from ._folds import CrossValidation
from ._measures import Evaluation, Predictions


def evaluate(
    model: LogisticRegression,
    data: Any,
    test: Any = None,
    folds: int = 5,
    threshold: float = 0.5,
    seed: int = 0,
    *,
    y: Any = None,
    C: Any = None,
    on_progress: Progress = ignore_progress,
) -> Evaluation:
    """Fit the model's settings to data and judge them on test, or by cross-validation.

    Rows and labels may stand for a Dataset: evaluate(model, X, y), or
    evaluate(model, X, y=y, test=(X_test, y_test)). Given a list of C, each fit uses the
    one of least cross-validated loss on its own rows. The model itself is not changed.
    """
    if y is None and not isinstance(data, Dataset):
        y, test = test, None
    check_threshold(threshold)
    if not (isinstance(folds, Integral) and int(folds) >= 2):
        raise DataError(f"`folds=` must be a whole number, 2 or more, not {folds!r}.")
    choices = [model.C] if C is None else [C] if isinstance(C, (Real, str)) else [*C]
    table, classes = as_dataset(data, y)
    table, given = weighted_as_fitted(model, table), settings_of(model, table, classes)
    trials = {each: given._replace(C=each).checked() for each in choices or [None]}
    if test is not None:
        test = _test_table(test, table, fitted_columns_of(data, table, classes))

    refuse_tiny_groups(table, trials[max(trials)])
    validation = CrossValidation(table, trials, folds, seed, on_progress)
    losses = validation.losses() if len(trials) > 1 else {}
    best = min(losses, key=losses.__getitem__, default=choices[0])
    if test is None:
        result = Evaluation(validation.held_out(), threshold, best, losses)
    for status, count in validation.statuses.items():
        if status != "converged":
            where = (
                f"in {count} of {sum(validation.statuses.values())} fits to the folds"
            )
            why = why_not_converged(validation.examples[status])
            warnings.warn(
                f"{where} (this is the first): {why}", FitWarning, stacklevel=2
            )
    if test is None:
        return result

    with advising(table, trials[best]):
        final = solve(table, trials[best], on_progress)
    if final.status != "converged":
        warnings.warn(why_not_converged(final), FitWarning, stacklevel=2)
    predictions = Predictions(test, final.scores(test.X), final.status == "separated")
    result = Evaluation(predictions, threshold, best, losses)
    result.notes += _about_known_ids(table, test)
    return result


def _test_table(test: Any, table: Dataset, columns: FittedColumns) -> Dataset:
    if isinstance(test, Dataset):
        if not test.X:
            raise DataError("every test row has a missing cell. Fill some in.")
        if test.y is None or None in test.y:
            raise DataError(
                f"the test rows need their labels, in a column {quoted(table.target)}."
            )
        test = (test, None)
    if not (isinstance(test, (tuple, list)) and len(test) == 2):
        raise DataError("the test rows must be a dataset, or a pair (X, y).")
    return weighted(columns.labelled(table, *test))


def _about_known_ids(table: Dataset, test: Dataset) -> list[str]:
    """A note, if the test table has IDs that are also in the training table.

    IDs that never repeat are ignored, as they are often row numbers.
    """
    shared = set(table.ids or []).intersection(test.ids or []) - {None}
    if not (shared and table.ids_repeat):
        return []
    return [
        f"the two tables share {counted(len(shared), 'value')} of {quoted(table.id)}, "
        f"so these figures are for further rows of known cases, and not for new cases."
    ]
