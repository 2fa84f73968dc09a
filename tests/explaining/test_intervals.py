"""One verdict: the profile interval, the test, and the units that they are in."""

import json
import warnings
from io import StringIO
from math import log
from random import Random

import pytest
from pytest import approx

from purelogreg import LogisticRegression, explain, load_dataset, read_csv
from purelogreg.probability import add_intercept
from purelogreg.report import plot_explanation
from purelogreg.uncertainty import profile_interval


def explained(data, per=None, **settings):
    with warnings.catch_warnings(record=True):
        warnings.simplefilter("always")
        return explain(LogisticRegression(**settings).fit(data), data, per=per)


def trials(*lines, **options):
    text = "\n".join(["group,n,k", *lines])
    return read_csv(StringIO(text), trials="n", **options)


def test_nine_of_twenty_against_one_of_ten():
    """Wald's interval is 0.78 to 69.6, which holds 1 although p is below 0.05."""
    result = explained(trials("a,10,1", "b,20,9"))
    assert result.effects["group=b"]["interval"] == approx([1.07317, 149.159], rel=1e-5)
    assert result.tests["group"] == approx(0.041, abs=5e-4)
    assert result.chi_squares == {"group": {"statistic": approx(4.163638), "df": 1}}


@pytest.mark.parametrize("seed", range(6))
def test_the_interval_leaves_out_1_just_when_p_is_below_5_percent(seed):
    draw, verdicts = Random(seed), []
    for _ in range(15):
        rows = [(draw.randint(0, 1), round(draw.gauss(0, 1), 1)) for _ in range(16)]
        lines = [f"{a},{b},{int(draw.gauss(a + b, 1) > 0.5)}" for a, b in rows]
        result = explained(read_csv(StringIO("\n".join(["a,b,y", *lines]))))
        for name, p in (result.tests or {}).items():
            low, high = result.effects[name]["interval"]
            assert (low > 1 or (high is not None and high < 1)) == (p < 0.05)
            verdicts.append(p < 0.05)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("standardize", [False, True])
def test_per_scales_the_ratios_their_intervals_and_the_average_effect(standardize):
    data = load_dataset("challenger")
    one, colder = (
        explained(data, per, standardize=standardize).effects["temperature"]
        for per in (None, {"Temperature": -10})
    )
    assert [one["odds_ratio"], *one["interval"]] == approx([0.793, 0.597, 0.941], 1e-3)
    assert colder["odds_ratio"] == approx(one["odds_ratio"] ** -10)
    assert colder["interval_alone"] == approx([x**-10 for x in one["interval"][::-1]])
    assert colder["average_effect"] == approx(-10 * one["average_effect"])
    assert colder["average_effect_se"] == approx(10 * one["average_effect_se"])


def test_within_each_department_is_that_departments_own_table():
    result = explained(load_dataset("berkeley", interact="sex:department"))
    own = explained(trials("female,108,89", "male,825,512")).effects["group=male"]
    within = result.effects["sex=male"]["within"]
    assert within["department=A"] == {
        "odds_ratio": approx(512 / 313 / (89 / 19)),
        "interval": approx(own["interval"], rel=1e-5),
    }
    assert len(within) == 6 and "where department=F" in str(result)


def test_a_level_with_one_outcome_spares_the_rest():
    result = explained(trials("a,10,1", "b,20,9", "c,5,5"))
    b, c = result.effects.values()
    assert b["interval"] == approx([1.07317, 149.159], rel=1e-5)
    assert (c["odds_ratio"], c["interval"][1], c["average_effect_se"]) == (None,) * 3
    assert c["interval"][0] > 1 and result.chi_squares["group"]["df"] == 2
    assert (result.status, result.one_outcome) == ("separated", ["group=c"])
    chart = plot_explanation(result)._charts[0]
    (arrow,) = [mark for mark in chart.marks if mark.shape == "arrow"]
    assert arrow.points[-1] == (chart.x_range[1], -1)


@pytest.mark.parametrize("n", [10**3, 10**9])
def test_none_of_many_against_five(n):
    """For rare events, ℓ falls by 5 log(1 + ratio), so 1.92 is reached at 0.468."""
    effect = explained(trials(f"a,{n},5", f"b,{n},0")).effects["group=b"]
    assert effect["interval"] == [0, approx(0.468, abs=2e-3)]


def test_a_table_that_is_wholly_separated_has_no_ratio(run, write):
    write("t.csv", "x,y\n1,0\n2,0\n3,1\n4,1\n")
    _, out, err = run(
        "explain", "t.csv", "--json", "--plot", "p.svg", "--table", "t.md"
    )
    result = json.loads(out)
    assert (result["status"], result["tests"], "--C 1" in err) == (
        "separated",
        None,
        True,
    )
    assert set(result["effects"]["x"].values()) == {None}


def test_all_the_ratios_share_one_axis():
    data = load_dataset("berkeley", interact="sex:department")
    ratios, _ = plot_explanation(explained(data))._charts
    assert len(ratios.points("others fixed")) == 5 * 2 + 6


def test_an_id_names_the_influential_rows():
    data = load_dataset("challenger")
    lines = [f"F{i},{x},{y}" for i, (x,), y in zip(data.rows, data.X, data.y)]
    result = explained(read_csv(StringIO("\n".join(["flight_id,x,y", *lines]))))
    assert result.influential_rows[0]["id"] == "F18" and "F18 (0.43)" in str(result)


def test_a_predictions_interval(run, write):
    write("new.csv", "temperature\n31\nNA\n")
    header, cold, gap = run(
        "predict", "challenger", "new.csv", "--interval"
    ).out.split()
    assert (header, gap) == ("row,probability,predicted,low,high", "2,,,,")
    assert [*map(float, cold.split(",")[3:])] == approx([0.482, 1.000], abs=5e-4)
    status, out, err = run("predict", "challenger", "new.csv", "--interval", "--C", "1")
    assert (status, out, "the fit has a penalty" in err) == (2, "", True)


@pytest.mark.parametrize(
    "option, message",
    [
        ("--per mass=10", '"mass", which is not a feature'),
        ("--per island=2", '"island" has levels'),
        ("--per body_mass_g=0", "other than 0"),
        ("--per body_mass_g=nan", "other than 0"),
        ("--per body_mass_g=kilo", "a column and a number"),
        ("--per body_mass_g", "a column and a number"),
        ("--table t.docx", ".md, .html, .tex, .csv"),
        ("--table nowhere/t.md", 'no folder "nowhere"'),
    ],
)
def test_bad_input_is_refused_before_any_fit(run, monkeypatch, option, message):
    monkeypatch.setattr("purelogreg.fitting._estimator.solve", None)
    features = "--features=island,body_mass_g"
    status, out, err = run("explain", "penguins", features, *option.split())
    assert (status, out, message in err) == (2, "", True)


def test_a_level_with_one_outcome_among_billions_has_no_finite_ratio():
    n = 10**10
    result = explained(trials(f"a,{4 * n},{n}", f"b,{5 * n},{2 * n}", f"c,{3 * n},0"))
    b, c = result.effects.values()
    assert (b["odds_ratio"], c["odds_ratio"]) == (approx(2), None)
    assert c["interval"] == [0, approx(1.92 / n, rel=1e-3)]


def test_near_twins_that_separate_every_row_have_no_tests():
    rng, lines = Random(1), ["x,z,y"]
    for _ in range(20):
        x, gap = round(rng.gauss(0, 1), 2), rng.gauss(0, 1e-4)
        lines.append(f"{x},{x + gap},{int(gap > 0)}")
    result = explained(read_csv(StringIO("\n".join(lines))))
    assert result.tests is None and "the whole table is separated" in str(result)


def test_predict_stops_on_a_table_that_is_wholly_separated(run, write):
    write("t.csv", "x,y\n1,0\n2,0\n3,1\n4,1\n")
    for solver in ["newton", "gd"]:
        status, out, err = run("predict", "t.csv", "t.csv", "--solver", solver)
        assert (status, out, "--C 1" in err) == (2, "", True)
    assert run("predict", "t.csv", "t.csv", "--C", "1").status == 0


def test_too_many_odds_ratios_are_refused_before_any_is_found(run, write):
    rng, names = Random(0), [f"x{j}" for j in range(9)]
    rows = [[*(rng.random() for _ in names), rng.randint(0, 1)] for _ in range(200)]
    write("t.csv", "\n".join(",".join(map(str, r)) for r in [[*names, "y"], *rows]))
    pairs = ",".join(f"x0:{name}" for name in names[1:])
    status, _, err = run("explain", "t.csv", "--interact", pairs)
    assert (status, "the limit is 1,000" in err) == (2, True)


@pytest.mark.parametrize("seed", range(4))
def test_the_general_form_gives_step_11s_interval(seed):
    draw = Random(seed)
    rows = [[draw.gauss(2000, 5), draw.randint(0, 1)] for _ in range(25)]
    y = [int(draw.gauss((a - 2000) / 5 + b, 2) > 0) for a, b in rows]
    model = LogisticRegression().fit(rows, y)
    for j, effect in enumerate(explain(model, rows, y).effects.values(), 1):
        ends = profile_interval(model.weights_, add_intercept(rows), y, j, 0.95)
        assert [*map(log, effect["interval"])] == approx(ends, abs=1e-4)
