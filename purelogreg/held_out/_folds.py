"""Step 15's cross-validation, for rows with IDs, and with C chosen inside each part."""

from __future__ import annotations

from collections import Counter
from itertools import compress
from math import inf
from random import Random
from statistics import fmean
from typing import Callable, NamedTuple

from ..data import Dataset, Term
from ..fitting import Progress, RedundantTerm, Result, Settings, advising, solve
from ..linalg import Vector
from ..text import DataError, counted, quoted
from ..validation import Rows, make_folds
from ._dealing import deal_cases
from ._measures import Predictions, log_loss

_MOST_INNER_FOLDS = 10  # or leaving one row out at a time would take m² fits


class Deal(NamedTuple):
    """A table and its folds. A counted row comes once for each fold that it is in."""

    data: Dataset
    folds: list[Rows]
    origins: Rows  # for each of these rows, its place in the table that was dealt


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
        self.examples: dict[str, Result] = {}  # the first fit with each status
        self._sound_at: set[float] = set()  # each C that the whole table can take

    def losses(self) -> dict[float, float]:
        """The whole table's cross-validated loss at each C."""
        return self._losses(self._deal(self.whole, self.folds))

    def held_out(self) -> Predictions:
        """Each row's score from a fit, and a choice of C, that it had no part in."""
        deal = self._deal(self.whole, self.folds)
        return Predictions(deal.data, *self._scores(deal, self._best_for), deal.folds)

    def _best_for(self, part: Dataset) -> float:
        if len(self.trials) == 1:
            return min(self.trials)
        k = min(self.folds, _MOST_INNER_FOLDS, sum(self._sizes(part)))
        losses = self._losses(self._deal(part, k, is_inner=True))
        return min(losses, key=losses.__getitem__)

    def _losses(self, deal: Deal) -> dict[float, float]:
        def loss(C: float) -> float:
            scores, rests_on_separation = self._scores(deal, lambda part: C)
            return (
                inf
                if rests_on_separation
                else log_loss(scores, deal.data.y, deal.data.counts)
            )

        return {C: loss(C) for C in self.trials}

    def _scores(
        self, deal: Deal, choose: Callable[[Dataset], float]
    ) -> tuple[Vector, bool]:
        """Each row's held-out score, and whether any came from a separated fit."""
        scores: dict[int, float] = {}
        data, is_separated = deal.data, False
        for fold in deal.folds:
            part = _training_part(deal, fold)
            settings = self.trials[choose(part)]
            self.on_progress(
                f"fit {sum(self.statuses.values()) + 1}, C = {settings.C:g}"
            )
            with advising(self.whole, settings):
                result = self._fit(part, settings)
            self.statuses[result.status] += 1
            self.examples.setdefault(result.status, result)
            is_separated |= result.status == "separated"
            scores.update(zip(fold, result.scores([data.X[i] for i in fold])))
        return [scores[i] for i in range(len(data.X))], is_separated

    def _fit(self, part: Dataset, settings: Settings) -> Result:
        """Fit a training part, leaving out any term that is redundant only there."""
        without: list[Term] = []
        while True:
            try:
                is_first = "separated" not in self.examples
                return solve(part, settings, without=without, finds_cause=is_first)
            except RedundantTerm as fault:
                without.append(fault.term)
            if settings.C not in self._sound_at:
                one_step = settings._replace(solver="newton", max_iter=1)
                solve(self.whole, one_step, finds_cause=False)
                self._sound_at.add(settings.C)

    def _groups(self, data: Dataset) -> list[Rows]:
        """The rows of each ID, which must stay in one fold, or else each row alone."""
        if not (self.by_id and data.ids):
            return [[i] for i in range(len(data.X))]
        groups: dict[str | int, Rows] = {}
        for i, name in enumerate(data.ids):
            groups.setdefault(name or data.rows[i], []).append(i)
        return list(groups.values())

    def _sizes(self, data: Dataset) -> list[int]:
        """For each group, how many units it gives to the deal: itself, or its cases."""
        if self.by_id or data.counts is None:
            return [1] * len(self._groups(data))
        return data.whole_counts()

    def _deal(self, data: Dataset, k: int, is_inner: bool = False) -> Deal:
        """Deal the cases into k folds, each with its share of both labels."""
        groups, sizes, rng = self._groups(data), self._sizes(data), Random(self.seed)
        unit = (
            f"{quoted(data.id)} ID" if self.by_id else "case" if data.counts else "row"
        )
        for y, label in enumerate(data.labels):
            having = (any(data.y[i] == y for i in group) for group in groups)
            if sum(compress(sizes, having)) < 2:
                raise DataError(_too_rare(unit, label, is_inner))
        if k > sum(sizes):
            raise DataError(
                f"{k:,} folds are too many for {counted(sum(sizes), unit)}. Use "
                f"`folds={sum(sizes)}` or fewer."
            )
        if data.counts and not self.by_id:
            return _split_among(data, deal_cases(data.y, sizes, k, rng))
        # A group is dealt as a 0, a 1, or a half if it holds both labels.
        kinds = [fmean({data.y[i] for i in group}) for group in groups]
        hands = make_folds(kinds, k, rng)
        folds = [sorted(i for place in hand for i in groups[place]) for hand in hands]
        return Deal(data, folds, [*range(len(data.X))])


def _split_among(data: Dataset, hands: list[Counter[int]]) -> Deal:
    """Split each row into a row for each fold that holds some of its cases."""
    pieces = sorted((i, k, c) for k, hand in enumerate(hands) for i, c in hand.items())
    origins = [i for i, _, _ in pieces]
    folds: list[Rows] = [[] for _ in hands]
    for place, (_, k, _) in enumerate(pieces):
        folds[k].append(place)
    split = data.only(origins)
    split.counts = [c for _, _, c in pieces]
    return Deal(split, folds, origins)


def _training_part(deal: Deal, fold: Rows) -> Dataset:
    """The rows outside a fold, with the pieces of each counted row joined again."""
    places = sorted(set(range(len(deal.origins))).difference(fold))
    if deal.data.counts is None:
        return deal.data.only(places)
    first: dict[int, int] = {}
    counts: dict[int, float] = {}
    for place in places:
        own = first.setdefault(deal.origins[place], place)
        counts[own] = counts.get(own, 0) + deal.data.counts[place]
    part = deal.data.only([*counts])
    part.counts = [*counts.values()]
    return part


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
