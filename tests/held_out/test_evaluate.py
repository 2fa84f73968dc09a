"""`evaluate`, and the settings degree and standardize."""

import json
from io import StringIO
from math import inf, log
from random import Random

import pytest
from pytest import approx

from purelogreg import (
    DataError,
    FitWarning,
    LogisticRegression,
    evaluate,
    load_dataset,
    read_csv,
)
from purelogreg.evaluation import area_under, auc_by_pairs
from purelogreg.features import polynomial_features
from purelogreg.report import plot_evaluation, plot_fit
from purelogreg.validation import cross_validate, make_folds

tumours = load_dataset("tumours")
DOSES = "dose,cured\n" + "".join(
    f"{i % 5},{'no' if i % 3 else 'yes'}\n" for i in range(30)
)


def test_the_tumours_give_the_known_figures():
    model = LogisticRegression().fit(tumours)
    assert (len(tumours.X), sum(tumours.y)) == (569, 212)
    assert model.weights_ == approx([-19.8494, 1.05710, 0.218141], rel=1e-5)
    assert evaluate(model, tumours, tumours).confusion == (173, 23, 39, 334)
    result = evaluate(model, tumours, tumours, threshold=0.1)
    assert (result.confusion, result.C) == ((204, 120, 8, 237), None)
    assert (result.auc, result.baseline_accuracy) == approx(
        (0.95168, 357 / 569), abs=1e-5
    )
    assert sum(model.predict(tumours, threshold=0.1)) == 204 + 120
    assert result.specificity == approx(237 / 357)
    text = " ".join(str(result).split())
    assert "answered benign answered malignant truly malignant 8 204" in text
    assert "77.5% of the rows are answered rightly Baseline 62.7%" in text


def test_leaving_out_one_row_at_a_time():
    """Without a row, its group's share of its own label is 1/3 or 2/3."""
    data = read_csv(StringIO("x,y\n" + "0,0\n0,1\n1,0\n1,1\n" * 2))
    result = evaluate(LogisticRegression(), data, folds=8)
    assert (result.log_loss, result.accuracy) == (approx(log(3)), 0)


RANKED = [int(y_i) for y_i in "0001000010010001011001011011101111011111"]
PLACES = [[x] for x in range(1, 41)]


@pytest.mark.parametrize("folds", [3, 5, 19])
@pytest.mark.parametrize("C", [1e-5, 1e-4, inf])
def test_the_area_is_the_mean_of_each_folds_own(C, folds):
    """Any rising curve ranks a fold as x does, so the penalty cannot matter."""
    areas = [
        auc_by_pairs([RANKED[i] for i in fold], fold)
        for fold in make_folds(RANKED, folds, Random(0))
    ]
    result = evaluate(LogisticRegression(C=C), PLACES, RANKED, folds=folds)
    assert result.auc == approx(sum(areas) / folds)
    assert area_under(result.roc_curve) == approx(result.auc)


def test_the_mean_curve_passes_through_ties():
    data = load_dataset("penguins", features=["species", "island"])
    result = evaluate(LogisticRegression(), data, folds=7)
    assert area_under(result.roc_curve) == approx(result.auc)


def test_folds_with_one_label_have_no_area(run, write):
    write("t.csv", "".join(f"{x},{y}\n" for x, y in enumerate(RANKED, 1)))
    options = ["evaluate", "t.csv", "--C", "0.0001", "--plot", "p.svg", "--folds"]
    _, out, err = run(*options, "40", "--json")
    assert json.loads(out)["auc"] is None
    assert "no fold holds both labels" in err and "no fold" in run(*options, "40").out
    assert "the 10 folds with both labels, out of 30" in run(*options, "30").out


def test_rows_and_labels_may_stand_for_a_dataset():
    model, X, y = LogisticRegression(), tumours.X, ["bm"[y_i] for y_i in tumours.y]
    assert evaluate(model, X, y).log_loss == evaluate(model, tumours).log_loss
    assert evaluate(model, X, y=y, test=(X, y)).confusion == (173, 23, 39, 334)


def test_the_degree_fits_the_columns_of_step_14():
    X = [[radius - 14, texture - 19] for radius, texture in tumours.X]
    by_hand = LogisticRegression(C=1).fit(polynomial_features(X, 3), tumours.y)
    model = LogisticRegression(C=1, degree=3).fit(X, tumours.y)
    assert model.weights_ == by_hand.weights_


def test_the_best_C_is_chosen_without_the_test_rows():
    model, choices = LogisticRegression(), [1e-4, 1, inf]
    alone = {C: evaluate(LogisticRegression(C=C), tumours).log_loss for C in choices}
    test = tumours.read_like(StringIO("radius,texture,diagnosis\n25,30,benign\n"))
    result = evaluate(model, tumours, test, C=choices)
    assert result.losses_by_C == alone
    assert (result.C or inf) == min(alone, key=alone.get) != 1e-4
    assert (result.rows, result.auc, result.recall) == (1, None, None)
    assert not hasattr(model, "weights_")
    charts = plot_evaluation(result)._charts
    assert charts[2].points("tried") == list(zip([-4, 0, 1], alone.values()))


def test_no_row_has_a_say_in_its_own_C():
    """Step 15's cross_validate, where training includes the choice of C."""
    choices = [0.001, 0.1, inf]

    def train(X, y):
        losses = {C: evaluate(LogisticRegression(C=C), X, y).log_loss for C in choices}
        chosen.append(min(losses, key=losses.get))
        model = LogisticRegression(C=chosen[-1]).fit(X, y)
        return lambda x_i: model.predict_proba([x_i])[0][1]

    chosen, draw = [], Random(3)
    X = [[draw.gauss(y_i / 2, 1), draw.gauss(0, 1)] for y_i in RANKED]
    expected = cross_validate(train, X, RANKED, make_folds(RANKED, 5, Random(0)))
    result = evaluate(LogisticRegression(), X, RANKED, C=choices)
    assert len(set(chosen)) > 1 and result.probabilities == approx(expected)
    assert result.log_loss > min(result.losses_by_C.values())


def test_the_rows_of_one_id_stay_in_one_fold():
    """Each patient's rows are all alike, so knowing one gives away the others."""
    draw, lines = Random(1), ["patient," + ",".join("abcdefgh") + ",y"]
    for patient in range(24):
        noise = ",".join(f"{draw.gauss(0, 1):.3f}" for _ in range(8))
        lines += [f"{patient},{noise},{patient % 2}"] * 5
    text, model = "\n".join(lines), LogisticRegression(C=1)
    together = evaluate(model, read_csv(StringIO(text)))
    apart = evaluate(model, read_csv(StringIO(text), id="", drop="patient"))
    assert len({round(p, 9) for p in together.probabilities}) == 24
    assert together.log_loss > log(2) > apart.log_loss
    with pytest.raises(DataError, match='too many for 24 "patient" IDs'):
        evaluate(model, read_csv(StringIO(text)), folds=25)


def test_the_picture_marks_the_threshold_on_the_curve():
    result = evaluate(LogisticRegression(), tumours, tumours, threshold=0.1)
    roc, calibration = plot_evaluation(result)._charts
    assert roc.points("threshold 0.1") == [(120 / 357, 204 / 212)]
    assert roc.points("threshold 0.1")[0] in roc.points("area 0.952")
    lowest = [(p, y) for p, y in zip(result.probabilities, tumours.y) if p <= 0.1]
    means = [sum(column) / len(lowest) for column in zip(*lowest)]
    assert calibration.points("bins of rows")[0] == approx(means)


@pytest.mark.parametrize("rare", ["a", "z"])  # the baseline, and a level with a column
def test_a_category_that_a_training_part_lacks_does_not_stop_the_run(rare):
    """Without the rare row, each of the other wards is cured half of the time."""
    text = "ward,y\n" + "m,0\nm,1\nn,0\nn,1\n" * 4 + f"{rare},1\n"
    with pytest.warns(FitWarning, match="in 16 of 17 fits.*separated.*C=1") as caught:
        result = evaluate(LogisticRegression(), read_csv(StringIO(text)), folds=17)
    assert (len(caught), result.probabilities[-1]) == (1, approx(0.5))


def test_a_column_that_is_redundant_in_the_whole_table_is_still_refused():
    text = "a,b,y\n" + "".join(f"{3 * i},{6 * i},{i % 2}\n" for i in range(20))
    with pytest.raises(DataError, match='"b" is redundant'):
        evaluate(LogisticRegression(), read_csv(StringIO(text)))


def test_scales_come_before_powers_and_powers_go_last():
    data = load_dataset("penguins", features=["island", "bill_depth_mm", "body_mass_g"])
    model = LogisticRegression(degree=2, standardize=True).fit(data)
    powers = ["bill_depth_mm^2", "bill_depth_mm*body_mass_g", "body_mass_g^2"]
    assert model.weight_names_[1:] == data.feature_names + powers
    assert "per standard deviation" in " ".join(model.summary().split())
    average = [sum(column) / 333 for column in zip(*data.X)][2:]
    w = model.weights_
    assert model.decision_function([[0, 1, *average]]) == approx([w[0] + w[2]])


def test_the_boundary_bends_with_the_degree():
    model = LogisticRegression(degree=2, standardize=True).fit(tumours)
    line = plot_fit(model, tumours)._charts[1].points("p = 1/2")
    assert model.decision_function(line) == approx([0] * len(line), abs=0.01)
    assert max(map(abs, LogisticRegression().fit(tumours).decision_function(line))) > 1


def test_the_json_is_strict_when_folds_separate(run, write):
    write("t.csv", "a,y\n" + "".join(f"{i},{int(i > 4)}\n" for i in range(10)))
    status, out, err = run("evaluate", "t.csv", "--threshold", "1", "--json")
    result = json.loads(out, parse_constant=pytest.fail)
    assert (status, err.count("warning"), "--C 1" in err) == (0, 1, True)
    assert result.pop("log_loss") is None and result.pop("auc") > 0.9
    assert result == {
        **{"rows": 10, "threshold": 1, "C": None, "accuracy": 0.5},
        "confusion": {"tp": 0, "fp": 0, "fn": 5, "tn": 5},
        **{"baseline_accuracy": 0.5, "precision": None, "recall": 0, "f1": 0},
        "specificity": 1,
    }


def test_predict_takes_a_threshold(run, write):
    _, out, err = run("predict", "pencil", "pencil", "--threshold", "0.3")
    assert [line[-1] for line in out.splitlines()[1:]] == ["1"] * 7
    assert "accuracy 57.1%" in err


@pytest.mark.parametrize(
    "options, test, message",
    [
        ("--threshold 1.5", None, "--threshold must be a probability"),
        ("--threshold nan", None, "from 0 to 1"),
        ("--folds 1", None, "2 or more"),
        ("--folds 31", None, "--folds 30 or fewer"),
        ("--C 1,0", None, "C must be a positive"),
        ("--degree 0", None, "--degree must be"),
        ("--degree 1000000000", None, "limit of 200 columns"),
        ("", "ward,cured\n1,no\n", 'no column "dose"'),
        ("", "dose\n1\n", 'need their labels, in a column "cured"'),
        ("", "dose,cured\n1,maybe\n", '"maybe" is not in the training data'),
        ("", "dose,cured\nNA,no\n", "every test row has a missing cell"),
        ("--categorical dose", "dose,cured\n9,no\n", '"9" is not in the training data'),
    ],
)
def test_bad_input_names_the_cause(run, write, options, test, message):
    files = [write("t.csv", DOSES)] + ([write("test.csv", test)] if test else [])
    status, out, err = run("evaluate", *files, *options.split())
    assert (status, out) == (2, "")
    assert message in err


def test_a_label_must_reach_every_training_part(run, write):
    write("t.csv", "a,y\n1,no\n2,no\n3,yes\n4,no\n5,no\n")
    assert 'only one row has the label "yes"' in run("evaluate", "t.csv").err
