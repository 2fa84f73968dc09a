"""A table with counts is the same table written out, whatever is asked of it."""

import random
import warnings
from io import StringIO

import pytest
from pytest import approx

from purelogreg import DataError, LogisticRegression, evaluate, explain, read_csv

SETTINGS = [
    {},
    {"C": 0.5, "standardize": True},
    {"degree": 2, "standardize": True},
    {"class_weight": "balanced"},
]


def three_forms(seed, most, **options):
    """One random table: written out, with counts, and as k of n."""
    draw = random.Random(seed)
    cells = [
        (f"{dose},{ward}", draw.randint(0, most), draw.randint(0, most))
        for dose in (0.5, 1, 2, 4)
        for ward in "abc"
    ]
    rows = [(f"{x},{y}", c) for x, *counts in cells for y, c in enumerate(counts)]
    texts = [
        "dose,ward,y\n" + "".join(f"{row}\n" * c for row, c in rows),
        "dose,ward,y,c\n" + "".join(f"{row},{c}\n" for row, c in rows),
        "dose,ward,n,y\n" + "".join(f"{x},{a + b},{b}\n" for x, a, b in cells),
    ]
    tallies = [{}, {"count": "c"}, {"trials": "n"}]
    return [read_csv(StringIO(t), **how, **options) for t, how in zip(texts, tallies)]


def numbers(value):
    """Every number inside, in order, with -1 where there is none."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        return [number for part in value for number in numbers(part)]
    return [-1 if value is None else value]


def everything(data, settings):
    model = LogisticRegression(**settings).fit(data)
    result = explain(model, data)
    worst_row = result.influential_rows and result.influential_rows[0]["cooks_distance"]
    return numbers(
        [
            [model.weights_, model.standard_errors_, model.aic_, model.score(data)],
            [model.log_likelihood_, model.null_log_likelihood_, data.observations],
            [result.effects, result.tests, result.bins, worst_row],
        ]
    )


@pytest.mark.parametrize("interact", [None, "dose:ward"])
@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("seed", range(3))
def test_fit_and_explain_agree(seed, settings, interact):
    written_out, *counted = three_forms(seed, most=9, interact=interact)
    expected = everything(written_out, settings)
    for data in counted:
        assert everything(data, settings) == approx(expected, rel=1e-6, abs=1e-9)


def test_descent_agrees():
    written_out, counted, _ = three_forms(0, most=5)
    losses = [
        LogisticRegression(solver="gd", C=2).fit(data).losses_
        for data in (written_out, counted)
    ]
    assert losses[1] == approx(losses[0])


def test_evaluate_deals_out_the_copies():
    written_out, counted, _ = three_forms(0, most=9)
    model = LogisticRegression()
    assert str(evaluate(model, counted)) == str(evaluate(model, written_out))
    on_itself = [str(evaluate(model, data, data)) for data in (counted, written_out)]
    assert on_itself[0] == on_itself[1]


def verdict(X, y, c=None):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return LogisticRegression().fit(X, y, sample_weight=c).status_
        except DataError:
            return "refused"


def test_the_verdict_on_separation_agrees():
    draw, seen = random.Random(0), []
    for _ in range(150):
        X = [[draw.randint(0, 3), draw.randint(0, 1)] for _ in range(9)]
        y, c = [draw.randint(0, 1) for _ in X], [draw.randint(0, 3) for _ in X]
        copies = [i for i, c_i in enumerate(c) for _ in range(c_i)]
        seen.append(verdict([X[i] for i in copies], [y[i] for i in copies]))
        assert verdict(X, y, c) == seen[-1]
        # Too many copies to write out, but separation does not depend on how many.
        lopsided = verdict(X, y, [c_i * 10 ** draw.randint(0, 9) for c_i in c])
        assert (lopsided == "separated") == (seen[-1] == "separated")
    assert min(seen.count("separated"), seen.count("converged")) > 30
