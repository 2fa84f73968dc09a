"""Step 15's cross-validation, for rows with IDs, and with C chosen inside each part."""

from __future__ import annotations

from collections import Counter
from math import inf
from random import Random
from statistics import fmean
from typing import Callable

from ..data import Dataset, Term
from ..fitting import Progress, RedundantTerm, Result, Settings, advising, solve
from ..linalg import Vector
from ..text import DataError, counted, quoted
from ..validation import Rows, make_folds
from ._measures import Predictions, log_loss

_MOST_INNER_FOLDS = 10  # or leaving one row out at a time would take m² fits


class CrossValidation:
    """Fits the training parts of one table, and counts how the fits end."""

    def __init__(
        self,
        whole: Dataset,
        trials: dict[float, Settings],
        folds: int,
        seed: int,
        on_progress: Progress,
    ) -> None:
        self.trials = trials
        self.whole, self.folds, self.seed = whole, folds, seed
        self.by_id, self.on_progress = whole.ids_repeat, on_progress
        self.statuses: Counter[str] = Counter()
        self._sound_at: set[float] = set()  # each C that the whole table can take

    def losses(self) -> dict[float, float]:
        """The whole table's cross-validated loss at each C."""
        data = self.whole.written_out()  # a row's copies may go to different folds
        return self._losses(data, self._deal(data, self.folds))

    def held_out(self) -> Predictions:
        """Each row's score from a fit, and a choice of C, that it had no part in."""
        data = self.whole.written_out()
        folds = self._deal(data, self.folds)
        return Predictions(data, *self._scores(data, folds, self._best_for), folds)

    def _best_for(self, part: Dataset) -> float:
        if len(self.trials) == 1:
            return min(self.trials)
        k = min(self.folds, _MOST_INNER_FOLDS, len(self._groups(part)))
        losses = self._losses(part, self._deal(part, k, is_inner=True))
        return min(losses, key=losses.__getitem__)

    def _losses(self, data: Dataset, folds: list[Rows]) -> dict[float, float]:
        def loss(C: float) -> float:
            scores, rests_on_separation = self._scores(data, folds, lambda part: C)
            return inf if rests_on_separation else log_loss(scores, data.y)

        return {C: loss(C) for C in self.trials}

    def _scores(
        self, data: Dataset, folds: list[Rows], choose: Callable[[Dataset], float]
    ) -> tuple[Vector, bool]:
        """Each row's held-out score, and whether any came from a separated fit."""
        scores: dict[int, float] = {}
        is_separated = False
        for fold in folds:
            part = data.only(sorted(set(range(len(data.X))).difference(fold)))
            settings = self.trials[choose(part)]
            self.on_progress(
                f"fit {sum(self.statuses.values()) + 1}, C = {settings.C:g}"
            )
            with advising(self.whole, settings):
                result = self._fit(part, settings)
            self.statuses[result.status] += 1
            is_separated |= result.status == "separated"
            scores.update(zip(fold, result.scores([data.X[i] for i in fold])))
        return [scores[i] for i in range(len(data.X))], is_separated

    def _fit(self, part: Dataset, settings: Settings) -> Result:
        """Fit a training part, leaving out any term that is redundant only there."""
        without: list[Term] = []
        while True:
            try:
                return solve(part, settings, without=without)
            except RedundantTerm as fault:
                without.append(fault.term)
            if settings.C not in self._sound_at:
                solve(self.whole, settings._replace(solver="newton", max_iter=1))
                self._sound_at.add(settings.C)

    def _groups(self, data: Dataset) -> list[Rows]:
        """The rows of each ID, which must stay in one fold, or else each row alone."""
        if not (self.by_id and data.ids):
            return [[i] for i in range(len(data.X))]
        groups: dict[str | int, Rows] = {}
        for i, name in enumerate(data.ids):
            groups.setdefault(name or data.rows[i], []).append(i)
        return list(groups.values())

    def _deal(self, data: Dataset, k: int, is_inner: bool = False) -> list[Rows]:
        """Deal the rows into k folds, each with its share of both labels."""
        groups = self._groups(data)
        unit = f"{quoted(data.id)} ID" if self.by_id else "row"
        for y, label in enumerate(data.labels):
            if sum(any(data.y[i] == y for i in group) for group in groups) < 2:
                raise DataError(_too_rare(unit, label, is_inner))
        if k > len(groups):
            raise DataError(
                f"{k:,} folds are too many for {counted(len(groups), unit)}. Use "
                f"`folds={len(groups)}` or fewer."
            )
        # A group is dealt as a 0, a 1, or a half if it holds both labels.
        kinds = [fmean({data.y[i] for i in group}) for group in groups]
        hands = make_folds(kinds, k, Random(self.seed))
        return [sorted(i for place in hand for i in groups[place]) for hand in hands]


def _too_rare(unit: str, label: str, is_inner: bool) -> str:
    if is_inner:
        return (
            f"too few {unit}s have the label {quoted(label)} to choose C inside each "
            "training part. Give one value to `C=`, or add rows that have it."
        )
    return (
        f"only one {unit} has the label {quoted(label)}, so the model that is trained "
        "without it never sees that label. Add rows that have it."
    )
