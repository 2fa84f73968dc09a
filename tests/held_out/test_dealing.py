"""Counts are dealt into folds as their copies would be, however many they are."""

from collections import Counter
from io import StringIO
from random import Random
from statistics import fmean, variance

import pytest
from pytest import approx

from purelogreg import LogisticRegression, evaluate, read_csv
from purelogreg.held_out._dealing import _deal_counts, deal_cases
from purelogreg.report import plot_evaluation

Y = [0, 1, 0, 1, 1]


@pytest.mark.parametrize("k", [2, 5, 7])
def test_each_fold_gets_the_share_of_each_label_that_step_15_gives_it(k):
    counts = [40, 3, 1, 17, 8]

    def sizes(folds):
        assert sum(folds, Counter()) == dict(enumerate(counts))
        return [Counter(Y[i] for i in fold.elements()) for fold in folds]

    by_the_step = deal_cases(Y, counts, k, Random(0))
    assert sizes(_deal_counts(Y, counts, k, Random(0))) == sizes(by_the_step)


@pytest.mark.parametrize("unit", [5, 10**5, 10**14])
def test_a_folds_share_of_a_row_is_hypergeometric(unit):
    """An even split would give each fold the table's own shares, and flatter a fit."""
    rng, counts = Random(0), [unit, 3 * unit]
    shares = [_deal_counts([0, 0], counts, 2, rng)[1][0] for _ in range(300)]
    expected = 2 * unit * (1 / 4) * (3 / 4) * (2 * unit) / (4 * unit - 1)
    assert fmean(shares) == approx(unit / 2, abs=4 * (expected / 300) ** 0.5)
    assert variance(shares) == approx(expected, rel=0.3)


def test_counts_under_an_id_stay_in_its_fold_and_C_is_chosen_as_for_copies():
    rng = Random(0)
    rows = [(f"P{i // 2},{rng.random():.2f},{i % 2}", 1 + i % 3) for i in range(40)]
    counted = "id,x,y,c\n" + "".join(f"{row},{c}\n" for row, c in rows)
    copies = "id,x,y\n" + "".join(f"{row}\n" * c for row, c in rows)
    for options in [{}, {"id": "", "drop": "id"}]:
        ours, theirs = (
            evaluate(LogisticRegression(), read_csv(text, **how, **options), C=[0.1, 9])
            for text, how in [
                (StringIO(counted), {"count": "c"}),
                (StringIO(copies), {}),
            ]
        )
        assert str(ours) == str(theirs)
        assert ours.roc_curve == [approx(point) for point in theirs.roc_curve]
        dots = [
            plot_evaluation(r)._charts[1].points("bins of rows") for r in (ours, theirs)
        ]
        assert dots[0] == [approx(point) for point in dots[1]]
