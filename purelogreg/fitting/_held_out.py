"""Judge a model on rows that it was not fitted to."""

from __future__ import annotations

import warnings
from collections import Counter
from numbers import Integral, Real
from random import Random
from typing import Any, Callable

from ..data import Dataset
from ..linalg import Matrix, Vector
from ..text import DataError, counted, quoted
from ..validation import cross_validate, make_folds
from ._advice import FitWarning, advising, why_not_converged
from ._arrays import as_dataset, same_rows
from ._estimator import LogisticRegression
from ._expansion import Term
from ._matching import Layout, layout_of
from ._result import Redundant, Result, solve
from ._row_weights import weighted
from ._scorecard import Evaluation, log_loss
from ._settings import Progress, Settings, check_threshold, ignore_progress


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
    evaluate(model, X, y=y, test=(X_test, y_test)). Given a list of C, go on with the
    one of least cross-validated loss on data. The model itself is not changed.
    """
    if y is None and not isinstance(data, Dataset):
        y, test = test, None
    check_threshold(threshold)
    if not (isinstance(folds, Integral) and int(folds) >= 2):
        raise DataError(f"`folds=` must be a whole number, 2 or more, not {folds!r}.")
    choices = [model.C] if C is None else [C] if isinstance(C, (Real, str)) else [*C]
    table, classes = as_dataset(data, y)
    table, given = weighted(table), model._settings(classes, table.labels)
    trials = {each: given._replace(C=each).checked() for each in choices or [None]}
    if test is not None:
        test = _test_table(test, table, layout_of(data, table, classes))

    scores, losses = {}, {}
    trainer = _Trainer(table, on_progress)
    if test is None or len(choices) > 1:
        copies = table.written_out()  # a row's copies may go to different folds
        _check_folds(copies, folds)
        parts = make_folds(copies.y, folds, Random(seed))
        for choice, settings in trials.items():
            train = trainer.train_with(settings)
            scores[choice] = cross_validate(train, copies.X, copies.y, parts)
            losses[choice] = log_loss(scores[choice], copies.y)
    for status, count in trainer.statuses.items():
        if status != "converged":
            where = f"in {count} of {sum(trainer.statuses.values())} fits to the folds"
            why = why_not_converged(status, model.solver)
            warnings.warn(f"{where}: {why}", FitWarning, stacklevel=2)

    best = min(losses, key=losses.__getitem__, default=choices[0])
    if test is None:
        return Evaluation(copies, scores[best], threshold, best, losses, parts)
    final = LogisticRegression(**trials[best]._asdict())
    final.fit(table, on_progress=on_progress)
    return Evaluation(test, final.decision_function(test.X), threshold, best, losses)


def _test_table(test: Any, table: Dataset, layout: Layout) -> Dataset:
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
    rows = layout.rows(test[0])
    labels = layout.labels(test[0], test[1], len(rows))
    return weighted(same_rows(test[0], table, rows, labels)).written_out()


def _check_folds(data: Dataset, folds: int) -> None:
    if folds > len(data.X):
        raise DataError(
            f"{folds:,} folds are too many for {counted(len(data.X), 'row')}. Use "
            f"`folds={len(data.X)}` or fewer."
        )
    for y, label in enumerate(data.labels):
        if data.y.count(y) < 2:
            raise DataError(
                f"only one row has the label {quoted(label)}, so the model that is "
                "trained without it never sees that label. Add rows that have it."
            )


class _Trainer:
    """Fits the training parts of one table, and counts how the fits end."""

    def __init__(self, whole: Dataset, on_progress: Progress) -> None:
        self.whole, self.on_progress = whole, on_progress
        self.statuses: Counter[str] = Counter()
        self.sound_at: set[float] = (
            set()
        )  # each C at which the whole table can be fitted

    def train_with(self, settings: Settings) -> Callable[[Matrix, Vector], Any]:
        def train(X: Matrix, y: Vector) -> Callable[[Vector], float]:
            self.on_progress(
                f"fit {sum(self.statuses.values()) + 1}, C = {settings.C:g}"
            )
            with advising(self.whole, settings):
                result = self._fit(self.whole.with_rows(X, y), settings)
            self.statuses[result.status] += 1
            return lambda x_i: result.scores([x_i])[0]

        return train

    def _fit(self, part: Dataset, settings: Settings) -> Result:
        """A term that is redundant only because this part lacks a rare value goes."""
        without: list[Term] = []
        while True:
            try:
                return solve(part, settings, without=without)
            except Redundant as fault:
                without.append(fault.term)
            if settings.C not in self.sound_at:
                solve(self.whole, settings._replace(solver="newton", max_iter=1))
                self.sound_at.add(settings.C)
