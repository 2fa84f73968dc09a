"""log, merge and a column's square are the same as making those columns yourself."""

import json
import re
from io import StringIO
from math import exp, log
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from purelogreg import DataError, LogisticRegression, explain, read_csv
from purelogreg.report import plot_fit

WARDS = ["east", "north", "south", "west"]
OPTIONS = ["--log", "pay", "--merge", "ward=west,south", "--interact", "age:age"]


def tables(seed, m=150):
    """A table with gaps and counts, and the same with its columns made by hand."""
    rng, raw, made = Random(seed), ["pay,ward,age,c,y"], ["lp,ward,age,aa,c,y"]
    for i in range(m):
        pay, age, ward = rng.randint(5, 900), rng.randint(20, 70), rng.choice(WARDS)
        end = f"{rng.randint(1, 3)},{rng.randint(0, 1)}"
        spelt = ward.upper() if i % 9 == 8 else ward
        raw.append(f"{'NA' if i == 4 else f'${pay}'},{spelt},{age},{end}")
        ward = ward.replace("south", "west")
        made.append(f"{'' if i == 4 else log(pay)},{ward},{age},{age**2},{end}")
    return "\n".join(raw) + "\n", "\n".join(made) + "\n"


RAW, MADE = tables(0)


def read(text=RAW, **options):
    return read_csv(StringIO(text), **options)


def figures(out):
    return [float(x) for x in re.findall(r"(?<![\w^])-?\d+\.?\d*(?:e-?\d+)?", out)]


@pytest.mark.parametrize(
    "more",
    [
        "",
        "--count c",
        "--reference ward=west --missing age=33",
        "--order ward=west,north,east --C 0.1",
        "--count c --positive 0 --class-weight balanced",
    ],
)
@pytest.mark.parametrize(
    "command",
    ["fit {} --json", "predict {} new-{}", "evaluate {} --json", "evaluate {} new-{}"],
)
def test_each_command_agrees_with_columns_made_by_hand(run, write, command, more):
    outs = []
    for k, name in enumerate(["raw.csv", "made.csv"]):
        write(name, tables(0)[k]), write(f"new-{name}", tables(1, m=30)[k])
        rest = more.split() + ["--drop", "c"] * ("count" not in more)
        done = run(*command.replace("{}", name).split(), *rest, *OPTIONS * (k == 0))
        assert done.status == 0, done.err
        outs.append(sorted(figures(done.out)))
    assert outs[0] == approx(outs[1], rel=1e-6)


def test_the_names_and_the_trace(run, write):
    fit = json.loads(run("fit", write("t.csv", RAW), *OPTIONS, "--json").out)
    names = ["log(pay)", "ward=north", "ward=west", "age", "c", "age^2"]
    assert list(fit["weights"])[1:] == names
    out = " ".join(run("trace", "t.csv", *OPTIONS, "--steps", "1").out.split())
    assert "x1 is log(pay)" in out and 'Merged: "south" into "west" in "ward"' in out


@pytest.mark.parametrize("settings", [{}, {"standardize": True}])
def test_a_log_is_explained_by_a_doubling_and_a_square_at_its_quartiles(settings):
    data = read(log="pay", interact="age:age", features=["pay", "age"])
    _, w_pay, w_age, w_square = LogisticRegression().fit(data).weights_
    result = explain(LogisticRegression(**settings).fit(data), data, per={"age": 10})
    assert result.effects["log(pay)"]["odds_ratio"] == approx(2**w_pay)
    assert result.per == {"log(pay)": log(2), "age": 10}
    within = result.effects["age"]["within"]
    assert len(within) == 3 and result.effects["age"]["odds_ratio"] is None
    for at, ratio in within.items():
        age = float(at.partition("=")[2])
        rise = 10 * w_age + ((age + 10) ** 2 - age**2) * w_square
        assert ratio["odds_ratio"] == approx(exp(rise))
    dfs = {name: test["df"] for name, test in result.chi_squares.items()}
    assert dfs == {"log(pay)": 1, "age": 2, "age^2": 1}


def test_a_logged_partner_is_shown_in_its_own_units():
    data = read(log="pay", interact=["ward:pay", "pay:log(pay)"], drop=["age", "c"])
    assert data.feature_names[-2:] == ["ward=west:log(pay)", "log(pay)^2"]
    effects = explain(LogisticRegression().fit(data), data).effects
    pays = sorted(round(exp(x[0])) for x in data.X)
    assert list(effects["ward=west"]["within"]) == [f"pay={x}" for x in pays[37:112:37]]
    assert f"ward=east, pay={pays[74]}" in effects["log(pay)"]["within"]


@pytest.mark.parametrize("suffix", ["md", "html", "tex", "csv"])
def test_the_table_to_hand_in_says_what_was_done(run, write, suffix):
    options = [*OPTIONS, "--table", f"table.{suffix}", "--plot", "odds.svg"]
    assert run("explain", write("t.csv", RAW), *options).status == 0
    text = Path(f"table.{suffix}").read_text(encoding="utf-8")
    assert re.search("Merged: .*south.* into .*west", text)
    assert all(words in text for words in ["per doubling", "where age=", "square"])
    assert "log(pay), per doubling" in Path("odds.svg").read_text(encoding="utf-8")


def test_a_square_is_drawn_as_a_curve_and_is_not_repeated_by_the_degree():
    data = read(features="age", interact="age:age")
    model = LogisticRegression(degree=3, standardize=True).fit(data)
    assert model.weight_names_[1:] == ["age", "age^2", "age^3"]
    x, p = plot_fit(model, data)._charts[1].points("fit")[5]
    assert p == approx(model.predict_proba([[x, x * x]])[0][1])


@pytest.mark.parametrize(
    "options, levels",
    [
        ({"merge": {"ward": ["South", "east"]}}, ["north", "south", "west"]),
        (
            {"merge": {"Ward": [["west", "east"], ["north", "south"]]}},
            ["north", "west"],
        ),
        (
            {"merge": {"ward": [["north", "west"], ["east", "north"]]}},
            ["east", "south"],
        ),
        ({"merge": {"ward": [["east", "west"]] * 2}}, ["east", "north", "south"]),
        (
            {"merge": {"ward": ["west", "east"]}, "reference": {"ward": "east"}},
            ["west", "north", "south"],
        ),
        (
            {"merge": {"ward": ["south", "west"]}, "order": {"ward": WARDS[::-1]}},
            ["south", "north", "east"],
        ),
    ],
    ids=str,
)
def test_the_levels_after_a_merge(options, levels):
    assert read(features="ward", **options).features[0].levels == levels


def test_a_merge_does_not_let_a_row_of_totals_pass_for_a_level():
    text = "ward,n,k\na,40,12\nb,50,30\nc,10,5\nAll,100,47\n"
    with pytest.raises(DataError, match="marks a total"):
        read(text, trials="n", merge={"ward": ["a", "b"]})


def test_numbers_that_are_merged_are_levels():
    assert read(features="c", merge={"c": [2, 3]}).feature_names == ["c=2"]


def test_a_merged_level_is_known_even_if_its_own_rows_were_dropped():
    text = "x,ward,y\n,a,1\n1,b,0\n2,b,1\n3,c,0\n1,c,1\n,d,0\n"
    data = read(text, merge={"ward": ["a", "b"]})
    assert data.references == {"ward": "a"}
    assert data.read_like(StringIO("x,ward\n1,A\n2,b\n3,c\n")).X == [
        [1, 0],
        [2, 0],
        [3, 1],
    ]
    with pytest.raises(DataError, match='"d" is not in the training data'):
        data.read_like(StringIO("x,ward\n1,d\n"))


def test_a_table_that_was_read_by_itself_is_recoded_or_refused():
    merged = read(features="ward", merge={"ward": ["west", "south"]})
    plain, model = read(features="ward"), LogisticRegression().fit(merged)
    assert model.decision_function(plain) == model.decision_function(merged)
    with pytest.raises(DataError, match="that the model keeps apart"):
        LogisticRegression().fit(plain).predict(merged)
    with pytest.raises(DataError, match=r'fitted on "log\(pay\)"'):
        model.fit(read(features="pay", log="pay")).predict(read(features="pay"))


def test_new_rows_are_checked_on_the_scale_of_the_log():
    data = read(features="pay", log="pay")
    (note,) = data.read_like(StringIO("pay\n$0.01\n$2000\n")).notes
    assert "far outside that in row 1 (0.01)." in note
    with pytest.raises(DataError, match='line 3, column "pay": "0" has no logarithm'):
        data.read_like(StringIO("pay\n$5\n$0\n"))


@pytest.mark.parametrize(
    "options, message",
    [
        (
            "--log y --target c --positive 1",
            'line \\d+, column "y": "0" has no logarithm',
        ),
        ("--log ward", '"ward" holds categories, so it has no logarithm'),
        ("--log age --categorical age", '"age" holds categories'),
        ("--log y", '"y" is not a feature, so it cannot be in --log'),
        ("--log wage", 'no column "wage"'),
        ("--log pay --per pay=10", "for a doubling"),
        ("--merge ward", "give a column and levels"),
        ("--merge ward=", 'two levels of "ward" or more'),
        ("--merge ward=east,EAST", 'two levels of "ward" or more'),
        ("--merge ward=east,centre", '"centre", which is not a level of "ward"'),
        ("--merge ward=east,west --merge ward=north,west", '"west" .* in two groups'),
        ("--merge ward=east,west,north,south", "only one level"),
        ("--merge y=0,1", '"y" is not a feature'),
        ("--interact ward:ward", "holds levels and not amounts"),
        ("--interact age:age,age:AGE", "twice"),
        ("--interact c:c --missing c=3", r'"c\^2" is redundant.*out of --interact'),
    ],
)
def test_a_bad_value_names_the_cause(run, write, options, message):
    status, out, err = run("explain", write("t.csv", RAW), *options.split())
    assert (status, out) == (2, "")
    assert re.search(message, err)


def test_a_name_that_an_option_would_repeat_is_refused():
    with pytest.raises(DataError, match=r'second column "age\^2"'):
        read(RAW.replace(",c,", ",age^2,"), interact="age:age")
    with pytest.raises(DataError, match="merge takes a dictionary"):
        read(merge=["east", "west"])
