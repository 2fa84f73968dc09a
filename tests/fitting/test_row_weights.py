"""sample_weight, class_weight, and counts too large to write out."""

from io import StringIO
from math import inf, log, nan, sqrt

import pytest
from pytest import approx

from purelogreg import DataError, LogisticRegression, evaluate, load_dataset, read_csv
from purelogreg.counts import balanced_counts
from purelogreg.features import column_scales, standardize
from purelogreg.report import plot_fit
from tests.tables import BEST

# The pencil data, with equal rows collected.
X, y, c = [[0], [0], [1], [1]], [1, 0, 1, 0], [1, 2, 3, 1]


@pytest.mark.parametrize("times", [1, 10**9])
def test_more_copies_leave_the_weights_and_shrink_the_errors(times):
    model = LogisticRegression().fit(X, y, sample_weight=[times * c_i for c_i in c])
    assert model.weights_ == approx(BEST)
    assert model.standard_errors_[1] == approx(sqrt(17 / 6 / times))
    assert model.log_likelihood_ == approx(-times * log(64))
    assert f"from 4 rows that stand for {7 * times:,} cases" in model.summary()
    assert model.score(X, y, sample_weight=c) == 5 / 7


def test_a_label_that_is_one_in_a_billion():
    model = LogisticRegression().fit(X, y, sample_weight=[1, 10**9, 4, 10**9])
    assert model.weights_ == approx([-log(10**9), log(4)])


def test_made_up_counts_give_no_standard_errors():
    halves = LogisticRegression().fit(X, y, sample_weight=[c_i / 2 for c_i in c])
    assert (halves.weights_, halves.standard_errors_) == (approx(BEST), None)
    assert "not whole numbers" in " ".join(halves.summary().split())
    doubled = LogisticRegression(class_weight={1: 2}).fit(X, y, sample_weight=c)
    assert (doubled.weights_, doubled.aic_) == (approx([0, log(6)], abs=1e-9), None)
    assert "class weights are made-up" in " ".join(doubled.summary().split())


def test_balanced_is_step_19s_counts():
    data = load_dataset("challenger")
    by_hand = LogisticRegression().fit(data, sample_weight=balanced_counts(data.y))
    model = LogisticRegression(class_weight="balanced").fit(data)
    assert model.weights_ == approx(by_hand.weights_)
    assert "of these 23 rows" in model.summary()


def test_a_class_weight_may_name_its_label_in_the_folds_too():
    data = load_dataset("tumours")
    results = [
        evaluate(LogisticRegression(class_weight=given), data).recall
        for given in (None, {"malignant": 9}, {1: 9})
    ]
    assert results[0] < results[1] == results[2]


@pytest.mark.parametrize(
    "weights, message",
    [
        ([1, 2], "4 rows"),
        (2, "4 rows"),
        ([1, -1, 1, 1], r"sample_weight\[1\] is -1"),
        ([1, 1, nan, inf], r"sample_weight\[2\] is nan"),
        ([1, 1, 1, "2"], r"sample_weight\[3\] is '2'"),
        ([0, 0, 0, 0], "is zero"),
        ([1, 0, 1, 0], 'label "0" has a weight of zero'),
        ([1e308] * 4, "Rescale"),
    ],
)
def test_bad_weights(weights, message):
    with pytest.raises(DataError, match=message):
        LogisticRegression().fit(X, y, sample_weight=weights)


def test_a_datasets_counts_are_never_applied_twice():
    data = load_dataset("berkeley")
    model = LogisticRegression().fit(data, sample_weight=data.counts)
    assert model.log_likelihood_ == approx(-2593.744, abs=1e-3)
    with pytest.raises(DataError, match="counts of its own"):
        model.fit(data, sample_weight=[2] * 24)


def test_millions_of_cases_are_judged_without_being_written_out():
    text = "x,y,c\n0,0,3000000\n0,1,1000000\n1,0,1000000\n1,1,3000000\n"
    result = evaluate(LogisticRegression(), read_csv(StringIO(text), count="c"))
    assert (result.rows, result.accuracy) == (8_000_000, 0.75)
    assert result.auc == approx(0.75)
    assert result.log_loss == approx(log(4) - 0.75 * log(3), rel=1e-5)
    assert result.calibration(10) == [approx((p, p), abs=1e-3) for p in (0.25, 0.75)]
    with pytest.raises(DataError, match="8,000,000 cases.*5,000,000 cells"):
        len(result.probabilities)


def test_the_picture_and_the_trace_heed_the_counts(run):
    data = load_dataset("berkeley", features="sex")
    chart = plot_fit(LogisticRegression().fit(data), data)._charts[1]
    assert chart.points("share that are yes") == [(1, 1198 / 2691), (0, 557 / 1835)]
    out = run("trace", "berkeley", "--features", "sex", "--steps", "1").out
    assert "m = 4,526 rows" in out and "reference: sex=female" in out


def test_evaluate_uses_the_weights_that_the_model_was_fitted_with():
    model = LogisticRegression(C=1).fit(X, y, sample_weight=[3 * c_i for c_i in c])
    copies = [i for i, c_i in enumerate(c) for _ in range(3 * c_i)]
    written_out = [X[i] for i in copies], [y[i] for i in copies]
    expected = evaluate(LogisticRegression(C=1), *written_out)
    found = evaluate(model, X, y)
    assert sorted(found.probabilities) == approx(sorted(expected.probabilities))
    assert found.y == expected.y
    with pytest.raises(DataError, match="not the rows that it belongs to"):
        evaluate(model, X[::-1], y)
    with pytest.raises(DataError, match="not whole"):
        evaluate(model.fit(X, y, sample_weight=[1.5, 2, 3, 4]), X, y)


@pytest.mark.parametrize("positive, sign", [("2", -1), ("1", 1)])
def test_a_class_weights_key_is_the_users_own_label(positive, sign):
    data = read_csv(StringIO("x,y\n0,1\n0,2\n1,1\n1,2\n"), positive=positive)
    model = LogisticRegression(class_weight={1: 5})
    assert model.fit(data).weights_[0] == approx(sign * log(5))
    assert evaluate(model, data, data).probabilities[0] == approx(0.5 + sign / 3)
    with pytest.raises(DataError, match="class_weight has 0"):
        LogisticRegression(class_weight={0: 5}).fit(data)


def test_counted_rows_are_scaled_and_balanced_as_their_copies_are():
    rows = [[0], [1], [5], [2]]
    copies = [i for i, c_i in enumerate(c) for _ in range(c_i)]
    model = LogisticRegression(standardize=True, class_weight="balanced")
    counted = model.fit(rows, y, sample_weight=c).weights_
    long_X, long_y = [rows[i] for i in copies], [y[i] for i in copies]
    by_the_steps = LogisticRegression().fit(
        standardize(long_X, *column_scales(long_X)),
        long_y,
        sample_weight=balanced_counts(long_y),
    )
    assert counted == approx(by_the_steps.weights_)
