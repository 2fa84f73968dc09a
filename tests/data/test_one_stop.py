"""One stop asks every question, and its last line answers them."""

import json
import pickle
import shlex
from io import StringIO
from math import log
from random import Random

import pytest
from pytest import approx

from purelogreg import DataError, LogisticRegression, read_csv

M = 120
TROUBLES = {
    "name": lambda rng, row, i: f"Person {chr(65 + i % 26)}{chr(97 + i // 26)}",
    "seen on": lambda rng, row, i: f"2024-03-{rng.randint(10, 28)}",
    "smoke": lambda rng, row, i: rng.choice([1, 2, 1, 2, 1, 2, 1, 2, 9]),
    "price ($)": lambda rng, row, i: -999 if i % 40 == 3 else rng.randint(10, 60),
    "size, cm": lambda rng, row, i: "<=5" if i == 7 else rng.randint(100, 200),
    "visits": lambda rng, row, i: rng.choice(["0", "1", "2", "3+"]),
    "sleep": lambda rng, row, i: f"{rng.randint(5, 9)} hours",
    "pair": lambda rng, row, i: i // 2 + 1,
    "entry": lambda rng, row, i: i + 101,
    "region_id": lambda rng, row, i: rng.randint(1, 4),
    "pipe": lambda rng, row, i: rng.choice(["", "briar"]),
    "empty": lambda rng, row, i: "",
    "seldom": lambda rng, row, i: rng.random() if i % 5 == 0 else "",
    "constant": lambda rng, row, i: 3,
    "months": lambda rng, row, i: 12 * row["age"],
    "lines (1=one)": lambda rng, row, i: (
        rng.choice(["a, b", "many"]) if row["phone"] else "no phone"
    ),
    "street": lambda rng, row, i: f"street {chr(97 + i % 24)}",
    "gene": lambda rng, row, i: rng.choice(["AA", "Aa", "aa"]),
}


def table(seed, troubles, m=M):
    rng, rows = Random(seed), []
    for i in range(m):
        row = {"age": rng.randint(20, 70), "phone": rng.randint(0, 1)}
        row.update({name: TROUBLES[name](rng, row, i) for name in troubles})
        rows.append({**row, "ill": rng.choice(["no", "yes"])})
    lines = [rows[0], *(row.values() for row in rows)]
    return "".join(",".join(f'"{cell}"' for cell in line) + "\n" for line in lines)


def some_troubles(seed):
    rng = Random(seed)
    return rng.sample(sorted(TROUBLES), rng.randint(1, 7))


def pasted(stop):
    """The arguments of the command that a stop ends with."""
    assert (stop.status, stop.out) == (2, "")
    words = shlex.split(stop.err.splitlines()[-1])
    return words[words.index("purelogreg") + 1 :]


@pytest.mark.parametrize("seed", range(60))
def test_the_last_line_never_meets_a_second_stop(run, write, seed):
    write("my data.csv", table(seed, some_troubles(seed)))
    command = [["fit"], ["evaluate"], ["predict", "my data.csv"]][seed % 3]
    asked = [*command, "my data.csv", *[[], ["--log", "age"]][seed % 4 == 0]]
    stop = run(*asked)
    if stop.status:  # a log can make a redundant column a real one
        assert pasted(stop)[: len(asked)] == asked
        assert run(*pasted(stop)).status == 0, stop.err


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(20))
def test_in_python_the_last_line_is_keywords_that_give_the_same_fit(run, write, seed):
    write("t.csv", table(seed, [*some_troubles(seed), "constant"]))
    given = {"drop": ["constant"], "missing": ["age=0"]}
    with pytest.raises(DataError) as stop:
        LogisticRegression().fit(read_csv("t.csv", **given))
    keywords = eval(f"dict({str(stop.value).splitlines()[-1]})")
    model = LogisticRegression().fit(read_csv("t.csv", **{**given, **keywords}))
    asked = ["fit", "t.csv", "--drop", "constant", "--missing", "age=0", "--json"]
    fit = json.loads(run(*pasted(run(*asked))).out)
    assert list(fit["weights"]) == model.weight_names_
    assert fit["log_likelihood"] == model.log_likelihood_
    assert str(pickle.loads(pickle.dumps(stop.value))) == str(stop.value)


@pytest.mark.parametrize(
    "troubles, added",
    [
        (["name", "seen on"], ["--drop", "name,seen on"]),
        (["smoke", "price ($)"], ["--missing", "smoke=9,price ($)=-999"]),
        (["size, cm"], ["--missing", '"size, cm=<=5"']),
        (["visits", "sleep"], ["--categorical", "visits,sleep"]),
        (["entry", "pair"], ["--drop", "entry", "--id", "pair"]),
        (["pair", "street"], ["--id", "pair", "--drop", "street"]),
        (["region_id"], ["--categorical", "region_id"]),
        (["empty", "seldom"], ["--drop", "empty,seldom"]),
        (["constant", "months"], ["--drop", "constant,months"]),
        (["lines (1=one)"], ["--merge", '"lines (1=one)"="a, b",no phone']),
    ],
    ids=str,
)
def test_the_first_answers(run, write, troubles, added):
    stop = run("fit", write("t.csv", table(0, troubles)))
    assert pasted(stop) == ["fit", "t.csv", *added]
    assert stop.err.count(" Use --") == len(troubles)


def test_two_columns_can_be_answered_differently(run, write):
    err = run("fit", write("t.csv", table(0, ["smoke", "price ($)"]))).err
    assert (
        "--missing smoke=9 if it is missing, or --missing smoke= if it is real" in err
    )
    fit = run("fit", "t.csv", "--missing=smoke=", "--missing=price ($)=-999", "--json")
    assert json.loads(fit.out)["rows_dropped"] == 3


def test_merging_a_redundant_level_keeps_the_rest_of_its_column(run, write):
    """The model has all that the columns can say: a probability for each group."""
    text = "phone,lines,n,k\n0,zero,40,10\n1,one,40,20\n1,two,40,30\n"
    asked = ["fit", write("t.csv", text), "--trials", "n", "--json"]
    stop = run(*asked)
    assert "--drop" not in stop.err
    weights = json.loads(run(*pasted(stop)).out)["weights"]
    assert weights == approx(
        {"(intercept)": -log(3), "phone": log(3), "lines=two": log(3)}
    )


def test_a_penalised_fit_is_not_asked_to_drop_a_redundant_column(run, write):
    write("t.csv", table(0, ["name", "months"]))
    assert pasted(run("fit", "t.csv", "--C", "1"))[-2:] == ["--drop", "name"]
    assert pasted(run("trace", "t.csv"))[-2:] == ["--drop", "name"]
    assert pasted(run("evaluate", "t.csv", "--C", "1,inf"))[-1] == "name,months"


def test_one_stop_covers_both_files(run, write):
    write("new.csv", "age,phone,months\n30,1,360\n-999,0,480\n")
    stop = run("predict", write("t.csv", table(0, ["months"])), "new.csv")
    assert "- in new.csv, line 3" in stop.err
    assert run(*pasted(stop)).out.endswith("\n2,,\n")


def test_a_stop_about_the_second_file_alone_names_that_file(run, write):
    write("new.csv", "age,phone\n30,1\nnot  known,0\n")
    stop = run("predict", write("t.csv", table(0, [])), "new.csv", "--missing", "ill=?")
    assert "error: new.csv: line 3" in stop.err
    assert run(*pasted(stop)).out.endswith("\n2,,\n")


def test_a_fault_that_no_option_mends_is_listed_and_gets_no_command(run, write):
    text = table(0, ["name"]) + '"30,5","1","Zed","no"\n"30.5","1","Zoe","no"\n'
    *_, question, fault = run("fit", write("t.csv", text)).err.splitlines()
    assert "--drop name" in question and "decimal mark" in fault
    files = write("t.csv", table(0, ["name"])), write("new.csv", "age\n30\n")
    assert 'no column "phone"' in run("predict", *files).err.splitlines()[-1]


def test_naming_a_column_in_features_keeps_the_others_as_they_were(run, write):
    err = run("fit", write("t.csv", table(0, ["seldom", "pair"]))).err
    assert '--features "age,phone,seldom" to fit the rows that have it' in err
    data = read_csv("t.csv", features=["age", "phone", "seldom"])
    assert (data.rows_used, data.feature_names) == (M / 5, ["age", "phone", "seldom"])


def test_an_answer_that_leads_to_a_drop_is_still_explained(run, write):
    rows = "".join(f"{i},{-999 if i % 9 == 0 else 1},{i % 2}\n" for i in range(18))
    stop = run("fit", write("t.csv", "x,dose,y\n" + rows))
    assert "With --missing dose=-999, column" in stop.err
    assert pasted(stop)[2:] == ["--drop", "dose"]


def test_a_total_in_a_column_that_is_dropped_is_never_fitted(run, write):
    rows = "".join(f"Ward {c},{i + 1},{i % 2}\n" for i, c in enumerate("ABCDEF"))
    err = run("fit", write("t.csv", f"name,beds,y\n{rows}Total,21,1\n")).err
    assert "Delete such lines" in err.splitlines()[-1]


def test_the_cure_for_an_id_that_repeats_makes_no_other_id_a_feature():
    rows = "".join(f"{i + 1},{i // 2},{i % 5},{i % 3 % 2}\n" for i in range(40))
    text = "rownames,ID,x,y\n" + rows
    data = read_csv(StringIO(text))
    assert '`id=""` with `drop=["ID", "rownames"]`' in data.notes[-1]
    cured = read_csv(StringIO(text), id="", drop=["ID", "rownames"])
    assert (cured.X, cured.ids_repeat) == (data.X, False)


def test_an_id_that_repeats_is_not_displaced_by_an_answer(run, write):
    rows = "".join(f"P{i % 20},{i // 2 + 1},{i % 7},{i % 2}\n" for i in range(60))
    stop = run("fit", write("t.csv", "patient,batch,x,y\n" + rows))
    assert pasted(stop)[2:] == ["--drop", "batch"] and "--id" not in stop.err


def last_column(values, rival=True):
    rng = Random(0)
    first = ["died", "lived"] if rival else range(50)
    rows = (f"{rng.choice(first)},{rng.randint(20, 70)},{x}\n" for x in values)
    return "outcome,age,last\n" + "".join(rows)


@pytest.mark.parametrize(
    "text, added, absent",
    [
        (last_column([*range(18, 48)] * 2), "--target outcome", "--count --missing"),
        (last_column([*"SSSSSSSCCQ"] * 6), "--target outcome", "--missing"),
        (last_column([*"ny" * 30, "?!"]), "--missing last=?!", "--count"),
        (last_column([*"abc"] * 20, rival=False), "--positive c", "--missing --target"),
        ("dose,n,k\n1,10,0\n2,10,3\n3,12,8\n", "--trials n", "--count"),
        (
            "ill,sex,Freq\nyes,m,30\nno,m,10\nyes,f,20\nno,f,25\n",
            "--count Freq --target ill",
            "--trials --missing",
        ),
    ],
    ids=["ages", "ports", "a typo", "three labels", "trials", "counts"],
)
def test_a_last_column_without_two_labels(run, write, text, added, absent):
    stop = run("fit", write("t.csv", text))
    assert pasted(stop)[2:] == added.split()
    assert not any(option in stop.err for option in absent.split())
    assert run(*pasted(stop)).status == 0


@pytest.mark.parametrize("words", [["<=60", ">60"], ["<=20", "20-50", ">50"]])
def test_two_or_three_words_are_levels(words):
    rows = "".join(f"{words[i % len(words)]},{i // 6 % 2}\n" for i in range(24))
    assert read_csv(StringIO("age,y\n" + rows)).features[0].levels == words


def test_names_that_differ_in_their_capitals_are_two_columns():
    text = "class,x,Class\n1,5,no\n2,6,yes\n1,7,yes\n3,5,no\n"
    data = read_csv(StringIO(text), missing=["class=3"], interact=["class:X"])
    assert (data.target, data.feature_names) == ("Class", ["class", "x", "class:x"])
    new = data.read_like(StringIO("X,class\n5,2\n"))
    assert (new.X, new.y) == ([[2, 5, 10]], None)
    with pytest.raises(DataError, match='no column "class"'):
        data.read_like(StringIO("x,Class\n5,no\n"))
    with pytest.raises(DataError, match='no column "CLASS".*"class", "x", "Class"'):
        read_csv(StringIO(text), target="CLASS")
