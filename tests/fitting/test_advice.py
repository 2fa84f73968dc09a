"""Each cure that a message offers is tried, exactly as it is printed."""

import json
import random
import re
import shlex

import pytest
from pytest import approx


def table(header, row):
    draw = random.Random(3)
    rows = [[*row(draw, i), draw.randint(0, 1)] for i in range(80)]
    return header + ",y\n" + "".join(",".join(map(str, r)) + "\n" for r in rows)


YEARS = table("year", lambda draw, i: [2000 + i % 12])
SITES = table("region,site", lambda draw, i: ["nnss"[i % 4], "abss"[i % 4]])
HUGE_TWINS = table("a,b", lambda draw, i: [1e7 * i, 2e7 * i])
NEVER_BOTH = table("a,b", lambda draw, i: [i * (i % 2), i * (1 - i % 2)])
CONSTANT = table("a", lambda draw, i: [7])
SEXES = table("sex,age", lambda draw, i: [1 + i % 2, draw.randint(20, 70)])


@pytest.mark.parametrize(
    "text, options, cures",
    [
        (YEARS, "--degree 3", ["--standardize", "--degree 2", "--C 1"]),
        (SITES, "", ["--merge site=a,s", "--C 1"]),
        (HUGE_TWINS, "", ["--drop b", "--C 1e-06"]),
        (NEVER_BOTH, "--degree 2", ["--degree 1", "--C 1"]),
        (CONSTANT, "", ["--C 1"]),
    ],
)
@pytest.mark.parametrize("command", ["fit", "evaluate"])
def test_every_cure_works(run, write, command, text, options, cures):
    asked = [command, write("t.csv", text), *options.split()]
    status, _, err = run(*asked)
    offered = re.findall(
        r"--\w+(?: [^ )]+)?", err.replace('"', "").split("\nTo take")[0]
    )
    assert (status, offered) == (2, cures)
    for cure in cures:
        assert run(*asked, *shlex.split(cure)).status == 0


def test_a_column_of_two_values_is_not_squared(run, write):
    """Coded 0 and 1 or 1 and 2, with the product made by hand, it is one model."""
    fit = json.loads(run("fit", write("t.csv", SEXES), "--degree", "2", "--json").out)
    assert list(fit["weights"])[1:] == ["sex", "age", "sex*age", "age^2"]
    rows = [line.split(",") for line in SEXES.splitlines()[1:]]
    by_hand = [f"{s},{a},{int(s) * int(a)},{int(a) ** 2},{y}\n" for s, a, y in rows]
    write("hand.csv", "s,a,sa,aa,y\n" + "".join(by_hand))
    expected = json.loads(run("fit", "hand.csv", "--json").out)["weights"]
    assert list(fit["weights"].values()) == approx(list(expected.values()))
    assert 'Left out: "sex^2"' in run("fit", "t.csv", "--degree", "2").out


@pytest.mark.parametrize(
    "command, message",
    [
        ("predict pencil pencil --threshold 50", "--threshold must be"),
        ("evaluate pencil --threshold 50", "--threshold must be"),
        ("fit pencil --plot nowhere/p.svg", "there is no folder nowhere"),
        ("evaluate pencil --plot folder.svg", "cannot write folder.svg"),
        ("fit pencil --degree 0", "--degree must be"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(
    run, tmp_path, monkeypatch, command, message
):
    (tmp_path / "folder.svg").mkdir()
    monkeypatch.setattr("purelogreg.cli._table_commands._read", pytest.fail)
    status, _, err = run(*command.split())
    assert (status, message in err) == (2, True)
