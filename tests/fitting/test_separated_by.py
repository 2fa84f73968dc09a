"""A separated fit names its cause, and prints no weight that has no best value."""

import json
import shlex
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from purelogreg import FitWarning, LogisticRegression, read_csv


def table(label, m=200):
    """Random rows. label(row) gives a row's y, or None to leave it to chance."""
    rng, lines = Random(0), ["a,b,c,job,spent,y"]
    for _ in range(m):
        row = {name: round(rng.gauss(0, 1), 3) for name in "abc"}
        row["job"] = rng.choice(["clerk", "clerk", "guard", "nurse", "pilot"])
        row["spent"] = rng.choice([0, 0, rng.randint(1, 50)])
        y = rng.randint(0, 1) if label(row) is None else int(label(row))
        lines.append(",".join(map(str, [*row.values(), y])))
    return "\n".join(lines) + "\n"


def guards(row):
    return 1 if row["job"] == "guard" else None


CAUSES = [
    (lambda row: row["b"] > 0.3, {}, ["b"]),
    (lambda row: row["b"] > 0.3, {"interact": "a:b"}, ["b"]),
    (lambda row: row["a"] + row["c"] > 0, {}, ["a", "c"]),
    (lambda row: row["a"] ** 2 > 1, {"interact": "a:a"}, ["a^2"]),
    (lambda row: row["spent"] > 0 or None, {}, ["spent"]),
    (guards, {}, ["job=guard"]),
    (guards, {"reference": {"job": "guard"}}, ["job=guard"]),
    (lambda row: row["job"] < "n", {}, ["job"]),
    (lambda row: row["spent"] > 0 or guards(row), {}, ["spent", "job=guard"]),
]


@pytest.mark.parametrize(
    "label, options, names", CAUSES, ids=[str(c[1:]) for c in CAUSES]
)
def test_the_fewest_names(write, label, options, names):
    data = read_csv(write("t.csv", table(label)), **options)
    with pytest.warns(FitWarning, match="the classes are separated") as caught:
        model = LogisticRegression().fit(data)
    assert model.separated_by_ == names
    assert all(f'"{name}"' in str(caught[0].message) for name in names)
    assert LogisticRegression(C=1).fit(data).separated_by_ == []


@pytest.mark.parametrize("solver", ["newton", "gd"])
def test_the_other_weights_are_those_of_the_other_rows(run, write, solver):
    text = table(guards)
    write("rest.csv", "".join(x for x in text.splitlines(True) if "guard" not in x))
    expected = json.loads(run("fit", "rest.csv", "--json").out)["weights"]
    asked = ["fit", write("t.csv", text), "--solver", solver, "--max-iter", "100"]
    fit = json.loads(run(*asked, "--json").out)
    assert fit["weights"].pop("job=guard") is None
    assert (fit["weights"], fit["pseudo_r_squared"]) == (approx(expected), None)
    assert "job=guard -" in " ".join(run(*asked).out.split())


@pytest.mark.parametrize(
    "label, option, given",
    [
        (guards, "--merge", []),
        (guards, "--merge", ["--merge", "job=nurse,pilot"]),
        (lambda row: row["spent"] > 0 or None, "--drop", ["--drop", "a"]),
    ],
)
def test_the_cure_works(run, write, label, option, given):
    asked = ["fit", write("t.csv", table(label)), *given, "--json"]
    err = run(*asked).err
    cure = err[err.index(option) :].partition(". ")[0].rstrip(")")
    assert json.loads(run(*asked, *shlex.split(cure)).out)["status"] == "converged"


def test_a_whole_separation_shows_no_wrong_row_and_no_weight(run, write):
    write("t.csv", table(lambda row: row["b"] > 0.3))
    out = run("fit", "t.csv", "--solver", "gd", "--max-iter", "3").out
    assert "100.0%" in out and "tends to 0" in out
    assert '"b" predicts all 200 cases' in run("predict", "t.csv", "t.csv").err
    assert '"b" predicts all 160 cases' in run("evaluate", "t.csv").err


def test_explain_counts_the_cases_that_its_figures_rest_on(run, write):
    text = table(lambda row: row["spent"] > 0 or None)
    rest = sum(line.split(",")[4] == "0" for line in text.splitlines())
    out = run("explain", write("t.csv", text), "--table", "t.md").out
    for said in (" ".join(out.split()), Path("t.md").read_text(encoding="utf-8")):
        assert f'"spent" predicts {200 - rest} of the 200 cases' in said
        assert f"rest on the other {rest} cases" in said
    assert json.loads(run("explain", "t.csv", "--json").out)["separated_by"] == [
        "spent"
    ]


def test_an_average_effect_past_100_points_is_not_printed(run, write):
    rows = "".join(f"{i / 1e6},{int(i % 4 < i / 10)}\n" for i in range(1, 40))
    out = " ".join(run("explain", write("t.csv", "share,y\n" + rows)).out.split())
    assert "std err share, per 1 - -" in out and "choose a smaller unit" in out
    assert "past 100" not in run("explain", "t.csv", "--per", "share=1e-6").out


def test_near_duplicate_columns_do_not_hide_a_separation(monkeypatch):
    """Their rounding can keep Newton's direction from ever looking harmless."""
    monkeypatch.setattr("purelogreg.fitting._solvers.hurts_no_row", lambda *_: False)
    with pytest.warns(FitWarning, match='"x1" predicts 2 of the 6'):
        LogisticRegression().fit([[0], [0], [0], [0], [1], [2]], [0, 1, 0, 1, 1, 1])


def test_weights_that_did_not_converge_are_not_called_weights(run):
    assert "stopped at" in run("fit", "challenger", "--max-iter", "1").out
