"""`explain`, on tables whose answers are published or can be worked by hand."""

import json
from math import exp, sqrt
from xml.etree import ElementTree

import pytest
from pytest import approx

from purelogreg import DataError, FitWarning, LogisticRegression, explain, load_dataset
from purelogreg.effects import average_marginal_effect, delta_method
from purelogreg.explaining._row_checks import Bin
from purelogreg.newton import covariance
from purelogreg.probability import add_intercept
from purelogreg.report import plot_explanation
from purelogreg.residuals import binned_residuals, cooks_distances
from purelogreg.uncertainty import likelihood_ratio_test


def explained(name, settings=None, **options):
    data = load_dataset(name, **options)
    return explain(LogisticRegression(**settings or {}).fit(data), data)


def test_the_pencil_data():
    """Treatment takes the share from 1/3 to 3/4, and each is a binomial share."""
    assert explained("pencil").effects["x"] == {
        "odds_ratio": approx(6),
        "interval": approx([0.26688, 295.25], rel=1e-4),
        "interval_alone": approx([0.26688, 295.25], rel=1e-4),
        "within": None,
        "odds_ratio_alone": approx(6),
        "average_effect": approx(3 / 4 - 1 / 3),
        "average_effect_se": approx(sqrt(2 / 9 / 3 + 3 / 16 / 4)),
        "variance_inflation": approx(1),
    }


def test_berkeley_reverses():
    result = explained("berkeley")
    male = result.effects["sex=male"]
    assert (male["odds_ratio_alone"], male["odds_ratio"]) == approx(
        (exp(0.610352), exp(-0.099870)), rel=1e-6
    )
    assert male["average_effect"] == approx(0.380 - 0.400, abs=1e-3)
    assert list(result.tests) == ["department", "sex"]
    text = " ".join(str(result).split())
    assert text.count("department=A reference") == 2
    assert "sex=male 0.9050 0.7720 to 1.060 1.841" in text
    assert "A weight is not a cause" in text
    assert max(map(len, str(result).splitlines())) <= 80


def test_the_parts_of_an_interaction_have_no_single_ratio_and_no_test():
    result = explained("berkeley", interact="sex:department")
    male = result.effects["sex=male"]
    assert (male["odds_ratio"], male["interval"], len(result.effects)) == (
        None,
        None,
        6,
    )
    chance = likelihood_ratio_test(0, 20.204 / 2, 5)
    assert result.tests == {"sex:department": approx(chance, rel=1e-3)}


def test_challenger_agrees_with_the_steps():
    data, result = load_dataset("challenger"), explained("challenger")
    w, X = LogisticRegression().fit(data).weights_, add_intercept(data.X)
    effect = result.effects["temperature"]
    found = effect["average_effect"], effect["average_effect_se"]
    assert found == approx((-0.032934, 0.009384), abs=1e-6)
    se = delta_method(lambda v: average_marginal_effect(v, X, 1), w, covariance(w, X))
    assert found == approx((average_marginal_effect(w, X, 1), se))
    D = cooks_distances(w, X, data.y)
    assert result.influential_rows[0] == {"row": 18, "cooks_distance": approx(D[17])}
    distances = [row["cooks_distance"] for row in result.influential_rows]
    assert distances == approx(sorted(D, reverse=True)[:5])


def test_a_wide_miss_is_told_from_a_near_one():
    """Of department A's 108 women, 89 were admitted, where the model expects 71.7."""
    wide = " ".join(str(explained("berkeley")).split())
    assert "82.4% for a predicted 66.4%, which is 3.5 standard errors out" in wide
    assert "so wide a miss" in wide and "chance often" not in wide
    revised = {"features": ["sex", "pclass", "age"], "categorical": ["pclass"]}
    near = explained("titanic", **revised, interact=["sex:pclass"], log=["age"])
    assert "a near miss" in " ".join(str(near).split())


def test_one_rare_event_in_a_bin_is_no_wide_miss():
    """At p = 0.002, 30 cases hold a 1 in 5.8% of tables, yet that is 3.8 errors out."""
    rare = Bin(probability=0.002, residual=1 / 30 - 0.002, cases=30)
    assert 2 * rare.residual / rare.expected_range == approx(3.84, abs=0.01)
    assert rare.p_value == approx(1 - 0.998**30, abs=0.01)


def test_with_no_ties_the_bins_are_step_21s():
    data = load_dataset("tumours")
    model = LogisticRegression().fit(data)
    p = [p_i for _, p_i in model.predict_proba(data)]
    expected = binned_residuals(p, [y_i - p_i for y_i, p_i in zip(data.y, p)], 20)
    assert explain(model, data).bins == [approx(each) for each in expected]


def test_rows_keep_the_files_numbers():
    """Rows 4, 9, 10, 11 and 12 of the file are dropped, and so are later ones."""
    data = load_dataset("penguins")
    w = LogisticRegression().fit(data).weights_
    D = cooks_distances(w, add_intercept(data.X), data.y)
    worst = D.index(max(D))
    assert (
        explained("penguins").influential_rows[0]["row"] == data.rows[worst] > worst + 1
    )


@pytest.mark.parametrize("degree", [1, 2])
def test_standardising_changes_no_effect(degree):
    plain, scaled = (
        explained("penguins", {"degree": degree, "standardize": s})
        for s in (False, True)
    )
    for name, effect in plain.effects.items():
        for key in ["odds_ratio", "odds_ratio_alone", "average_effect_se"]:
            assert scaled.effects[name][key] == approx(effect[key])
    assert scaled.tests == approx(plain.tests, abs=0, rel=1e-5)


@pytest.mark.parametrize("scale, shift", [(1e-9, 0), (1e12, 0), (600, 1.7e9)])
def test_units_and_origin_change_only_what_they_should(scale, shift):
    data = load_dataset("challenger")
    X = [[x * scale + shift] for (x,) in data.X]
    effect = explain(LogisticRegression().fit(X, data.y), X, data.y).effects["x1"]
    found = effect["average_effect"] * scale, effect["average_effect_se"] * scale
    assert found == approx((-0.032934, 0.009384), abs=1e-6)


def test_a_wild_row_that_the_model_is_sure_about_is_found():
    X, y, c = [[0], [0], [1], [1], [999]], [0, 1, 0, 1, 0], [9e5, 1e5, 1e5, 9e5, 1]
    model = LogisticRegression().fit(X, y, sample_weight=c)
    assert model.decision_function([[999]])[0] > 4000
    assert explain(model, X, y).influential_rows[0]["row"] == 5


@pytest.mark.parametrize("options", ["--C 1", "--class-weight balanced"])
def test_with_no_standard_errors_what_needs_them_is_null(run, options):
    asked = ["explain", "berkeley", *options.split(), "--plot", "p.svg"]
    result = json.loads(run(*asked, "--json").out, parse_constant=pytest.fail)
    known = {key for key, x in result["effects"]["sex=male"].items() if x is not None}
    assert known == {"odds_ratio", "odds_ratio_alone", "average_effect"}
    assert result["tests"] is result["influential_rows"] is None
    assert "There are no intervals, tests or checks" in " ".join(
        run(*asked).out.split()
    )


def test_separated_rows_are_not_passed_off_as_an_answer():
    X, y = [[0], [1e-4], [2e-4], [3e-4]], [0, 0, 1, 1]
    with pytest.warns(FitWarning):
        result = explain(LogisticRegression().fit(X, y), X, y)
    assert result.effects["x1"]["odds_ratio"] is None
    assert result.effects["x1"]["odds_ratio_alone"] is None
    assert "the whole table is separated" in " ".join(str(result).split())
    assert "<svg" in plot_explanation(result).svg()


def test_other_rows_are_refused():
    data = load_dataset("challenger")
    model = LogisticRegression()
    with pytest.raises(DataError, match="not fitted"):
        explain(model, data)
    with pytest.raises(DataError, match="rows that the model was fitted to"):
        explain(model.fit(data), data.X[1:], data.y[1:])


def test_progress_is_reported_for_each_column_and_test():
    data, seen = load_dataset("penguins"), []
    explain(LogisticRegression().fit(data), data, on_progress=seen.append)
    assert {"odds ratio 2 of 4", "test 2 of 2"} <= set(seen)


def test_the_picture_shows_the_numbers_and_the_reference():
    result = explained("berkeley")
    ratios, residuals = plot_explanation(result)._charts
    assert ratios.captions[-5] == "sex=male, against female"
    assert ratios.points("others fixed")[5] == approx((-0.099870, -5), abs=1e-6)
    assert ratios.points("alone")[5] == approx((0.610352, -5), abs=1e-6)
    # Of 108 women who applied to department A, 89 were admitted.
    p, residual = residuals.points("bins of rows")[-1]
    assert p + residual == approx(89 / 108)


def test_names_stay_text_in_the_picture(run, write):
    write("t.csv", "<b>,y\n" + "a&,0\na&,1\n</svg>,0\n</svg>,1\n</svg>,1\n")
    assert run("explain", "t.csv", "--plot", "p.svg").status == 0
    assert "<b>=a&, against </svg>" in ElementTree.parse("p.svg").getroot().itertext()
