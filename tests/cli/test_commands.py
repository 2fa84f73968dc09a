"""The demo, fit and predict."""

import csv
import json
from math import log

import pytest
from pytest import approx

import purelogreg

# Red is cured 1 time in 3, and blue 3 times in 4.
TRAINING = (
    "team,cured\n" + "red,yes\n" + "red,no\n" * 2 + "blue,yes\n" * 3 + "blue,no\n"
)


def test_the_demo_fits_on_one_screen(run):
    status, out, err = run()
    assert (status, err) == (0, "")
    for expected in ["σ(tᵢ) − yᵢ", "15.04", "-0.232", "31 °F", "0.9996"]:
        assert expected in out
    assert "(0.1957, 15.39)" in out  # (23/2 - 7)/23 and (1600/2 - 446)/23
    assert len(out.splitlines()) <= 24
    assert max(map(len, out.splitlines())) <= 80


def test_help_and_version(run):
    assert "examples:" in run("--help").out
    assert purelogreg.__version__ in run("--version").out


def test_json(run, write):
    result = json.loads(run("fit", write("t.csv", TRAINING + "red,\n"), "--json").out)
    assert result.pop("iterations") > 0
    assert result == {
        "status": "converged",
        "separated_by": [],
        "rows_used": 7,
        "rows_dropped": 1,
        "observations": 7,
        "references": {"team": "blue"},
        "target": "cured",
        "positive": "yes",
        "weights": approx({"(intercept)": log(3), "team=red": -log(6)}),
        "standard_errors": approx(
            {"(intercept)": (4 / 3) ** 0.5, "team=red": (17 / 6) ** 0.5}
        ),
        "p_values": approx({"(intercept)": 0.341388, "team=red": 0.2871187}),
        "log_likelihood": approx(-log(64)),
        "null_log_likelihood": approx(4 * log(4 / 7) + 3 * log(3 / 7)),
        "aic": approx(4 + 2 * log(64)),
        "pseudo_r_squared": approx(1 + log(64) / (4 * log(4 / 7) + 3 * log(3 / 7))),
    }


def test_a_warning_goes_to_standard_error_and_the_result_stands(run):
    options = ["--solver", "gd", "--learning-rate", "1e308", "--json"]
    status, out, err = run("fit", "challenger", *options)
    result = json.loads(out, parse_constant=pytest.fail)
    assert (status, result["status"], result["standard_errors"]) == (
        0,
        "diverged",
        None,
    )
    assert err.startswith("warning: gradient descent diverged")


def test_the_positive_label_flips_the_signs(run):
    result = json.loads(run("fit", "pencil", "--positive", "0", "--json").out)
    assert result["weights"]["x"] == approx(-log(6))


def test_a_file_outranks_a_bundled_table_of_the_same_name(run, write):
    assert "cured = yes" in run("fit", write("pencil", TRAINING)).out


@pytest.mark.parametrize(
    "command, message",
    [
        ("fit nowhere.csv", "no such file"),
        ("fit .", "error: ."),
        ("fit pencil --C 0", "C must be"),
        ("fit pencil --C 1e-308", "too small"),
        ("trace --C 1e-320", "too small"),
        ("fit pencil --max-iter 0", "--max-iter must be"),
        ("fit pencil --solver adam", '"newton" or "gd"'),
        ("fit pencil --encoding klingon", "unknown"),
        ("fit pencil --delimiter ab", "one character"),
        ("fit pencil --plot data.csv", ".svg"),
        ("fit pencil --plot nowhere/p.svg", "nowhere/p.svg"),
        ("predict - -", "only one"),
        ("trace --weights 1", "needs 2 numbers"),
        ("trace --weights 1,nan", "give numbers"),
        ("trace --steps 0", "positive"),
        ("check nowhere.py", "nowhere.py"),
    ],
)
def test_bad_usage(run, command, message):
    status, out, err = run(*command.split())
    assert (status, out) == (2, "")
    assert message in err


def test_a_plot_never_overwrites_the_data(run, write):
    assert "overwrite" in run("fit", write("t.svg", TRAINING), "--plot", "./t.svg").err
    assert run("fit", "t.svg").status == 0


def test_a_line_end_in_a_list_of_names_is_a_space(run):
    assert run("fit", "penguins", "--drop", "year\r,body_mass_g\r").status == 0


def predictions(out):
    header, *lines = out.splitlines()
    assert header == "row,probability,predicted"
    return [[float(c) if c else None for c in line.split(",")] for line in lines]


def test_predict_matches_columns_by_name_and_keeps_every_row(run, write):
    write("new.csv", "id;TEAM\n1;Blue\n2;NA\n3;red\n")
    status, out, err = run("predict", write("t.csv", TRAINING), "new.csv")
    expected = [[1, approx(3 / 4), 1], [2, None, None], [3, approx(1 / 3), 0]]
    assert (status, predictions(out)) == (0, expected)
    assert "cured = yes" in err
    assert "accuracy" not in err


@pytest.mark.parametrize("new", ["x\n1,0\n", "Monday\n\nx\n1.0\n", "y,x\n,1.0\n"])
def test_predict_reads_a_single_case(run, write, new):
    """The score is -log 2 + (log 6)/2, so the odds are √6/2."""
    write("t.csv", "x,y\n0,1\n0,0\n0,0\n" + "2,1\n" * 3 + "2,0\n")
    out = run("predict", "t.csv", write("new.csv", new)).out
    assert predictions(out) == [[1, approx(6**0.5 / (2 + 6**0.5)), 1]]


def test_predict_ends_each_line_with_the_id_as_text(run, write):
    header, *lines = TRAINING.splitlines()
    write(
        "t.csv", f"id,{header}\n" + "".join(f"{i},{x}\n" for i, x in enumerate(lines))
    )
    write("new.csv", 'team,ID\nred,007\n,P2\nred,"=1,2"\nred,NA\n')
    rows = list(
        csv.reader(run("predict", "t.csv", "new.csv", "--interval").out.split())
    )
    assert [row[5:] for row in rows] == [["id"], ["007"], ["P2"], ["'=1,2"], [""]]
    assert rows[2][:5] == ["2", "", "", "", ""]
    assert predictions(run("predict", "t.csv", write("new.csv", "team\nred\n")).out)


def test_a_two_in_a_column_of_zeros_and_ones_is_an_unknown_level(run, write):
    status, _, err = run("predict", "pencil", write("new.csv", "x\n1\n2\n"))
    assert (status, 'line 3, column "x": "2" is not in the training' in err) == (
        2,
        True,
    )


def test_a_number_far_outside_the_data_is_predicted_and_named(run, write):
    _, out, err = run("predict", "challenger", write("t.csv", "temperature\n50\n31\n"))
    assert predictions(out)[1] == [2, approx(0.9996, abs=1e-4), 1]
    assert "from 53 to 81, and is far outside that in row 2 (31)." in err


def test_predict_counts_a_lone_missing_cell_but_not_an_empty_line(run, write):
    _, out, err = run("predict", "pencil", write("new.csv", 'x\n""\n0\n\n1\n'))
    assert [p for _, p, _ in predictions(out)] == [None, approx(1 / 3), approx(3 / 4)]
    assert "without counting empty lines" in err


def test_predict_scores_itself_where_it_has_labels(run, write):
    """The losses are log(4/3) and log 3, whose mean is log 2."""
    write("new.csv", "cured,team\nyes,blue\nyes,red\n,red\n")
    err = run("predict", write("t.csv", TRAINING), "new.csv").err
    assert "accuracy 50.0% and log loss 0.6931 on 2 labelled rows" in err


def test_predict_without_headers_goes_by_position(run, write):
    write("t.csv", TRAINING.partition("\n")[2].replace("red", "0").replace("blue", "1"))
    out = run("predict", "t.csv", write("new.csv", "1\n0\n")).out
    assert [p for _, p, _ in predictions(out)] == approx([3 / 4, 1 / 3])
    out = run("predict", "t.csv", write("new.csv", "1\n")).out
    assert predictions(out) == [[1, approx(3 / 4), 1]]
    assert "in order" in run("predict", "t.csv", write("new.csv", "5,1,0\n6,0,1\n")).err


@pytest.mark.parametrize(
    "new, message",
    [
        ("team\nred\ngreen\n", 'new.csv: line 3, column "team": "green"'),
        ("team,cured\nred,maybe\n", '"maybe"'),
        ("side,cured\nred,no\n", 'no column "team"'),
    ],
)
def test_predict_refuses_what_training_never_saw(run, write, new, message):
    status, out, err = run("predict", write("t.csv", TRAINING), write("new.csv", new))
    assert (status, out) == (2, "")
    assert message in err
