"""Files with counts or trials, a chosen reference level, and interactions."""

import json
import re
from io import StringIO
from math import log

import pytest
from pytest import approx

from purelogreg import DataError, load_dataset, read_csv
from purelogreg.categories import interaction

FREQ = "admitted,sex,Freq\nyes,m,30\nno,m,10\nyes,f,20\nno,f,20\n"
DOSES = "dose,exposed,killed\n1,10,0\n2,10,3\n3,12,8\n4,9,9\n"
TEST = "variant,visitors,sales\nA,1000,50\nB,1000,70\n"
WARDS = "ward,sex,dose,y\n" + "".join(
    f"{ward},{sex},{dose},{dose % 2}\n"
    for ward in "abc"
    for sex in "fm"
    for dose in (1, 2)
)


def read(text, **options):
    return read_csv(StringIO(text), **options)


def test_a_count_is_neither_a_feature_nor_the_target():
    data = read("sex,admitted,Freq\nm,yes,30\nm,no,10\nf,no,20\n", count="freq")
    assert (data.target, data.feature_names) == ("admitted", ["sex=m"])
    assert (data.counts, data.rows_used, data.observations) == ([30, 10, 20], 3, 60)
    assert read(WARDS).counts is None


def test_k_of_n_is_a_row_for_each_label_that_occurs():
    data = read(DOSES, trials="exposed")
    assert list(zip(data.rows, data.y, data.counts)) == [
        *[(1, 0, 10), (2, 1, 3), (2, 0, 7)],
        *[(3, 1, 8), (3, 0, 4), (4, 1, 9)],
    ]
    assert (data.X[1:3], data.rows_used) == ([[2], [2]], 4)


def test_as_many_entries_as_lines_are_still_told_apart():
    data = read("dose,n,k\n1,0,0\n2,5,3\n", trials="n")
    assert data.X == [[2], [2]]


def test_a_test_of_two_variants(run, write):
    options = ["--trials", "visitors", "--json"]
    fit = json.loads(run("fit", write("t.csv", TEST), *options).out)
    assert fit["weights"]["variant=B"] == approx(log(70 / 930) - log(50 / 950))
    assert (fit["rows_used"], fit["observations"]) == (2, 2000)


def test_a_level_or_label_that_is_never_counted_is_absent():
    data = read(FREQ + "yes,a,0\nmaybe,m,0\n", target="admitted", count="Freq")
    assert (data.feature_names, data.references) == (["sex=m"], {"sex": "f"})
    assert (data.rows_used, data.rows_dropped, data.notes) == (6, 0, [])


@pytest.mark.parametrize(
    "cell, count", [("1200.0", 1200), ("1 200", 1200), ("3e9", 3e9)]
)
def test_counts_as_people_write_them(cell, count):
    assert read(f"x,y,c\n0,0,{cell}\n1,1,5\n", count="c").counts == [count, 5]


@pytest.mark.parametrize(
    "cell, message",
    [
        ("-3", "is negative"),
        ("2.5", "is not whole"),
        ("", "is missing"),
        ("NA", "is missing"),
        ("many", "is not a number"),
        ("1e99", "is past the limit"),
        ('"1,200"', "could mean 1200 or 1.2"),
    ],
)
@pytest.mark.parametrize("tally", ["count", "trials"])
def test_a_bad_count_names_its_line(cell, message, tally):
    with pytest.raises(DataError, match=f'line 3, column "c": .* {message}'):
        read(f"x,y,c\n0,0,4\n1,1,{cell}\n2,0,3\n", **{tally: "c"})


@pytest.mark.parametrize(
    "text, options, message",
    [
        (DOSES + "5,4,7\n", "--trials exposed", 'line 6.*"7" is more than the 4'),
        (DOSES + "5,4,\n", "--trials exposed", 'line 6, column "killed".*missing'),
        (DOSES, "--trials exposed --count dose", "not both"),
        (DOSES, "--trials killed --target killed", "cannot also be the target"),
        (DOSES, "--count n", 'no column "n"'),
        (DOSES, "", "third label.*--trials"),
        (TEST, "", "--trials"),
        (FREQ, "", "--count Freq"),
        (
            FREQ + "yes,Sum,50\nno,Sum,30\n",
            "--count Freq --target admitted",
            "line 6.*a total",
        ),
        ("x,y,c\n0,0,0\n1,1,0\n", "--count c", "every count is 0"),
        (WARDS, "--reference ward=z", 'level "z" in column "ward", which has "a"'),
        (WARDS, "--reference dose=1", "--categorical dose"),
        (WARDS, "--reference y=1", '"y" is not a feature'),
        (WARDS, "--reference ward", "such as ward=west"),
        (WARDS, "--interact ward:WARD", 'square of "ward", which holds levels'),
        (WARDS, "--interact ward:y", '"y" is not a feature'),
        (WARDS, "--interact ward:sex:dose", "there are not two"),
        (WARDS, "--interact ward:sex,sex:ward", "twice"),
        (WARDS + "d,f,1,0\n" * 2, "--interact sex:ward", 'both "sex=m" and "ward=d"'),
        (WARDS, "--class-weight even", 'must be "balanced"'),
    ],
)
def test_bad_input_names_the_cause(run, write, text, options, message):
    status, out, err = run("fit", write("t.csv", text), *options.split())
    assert (status, out) == (2, "")
    assert re.search(message, err)


def test_an_interaction_past_the_limit_is_named():
    rows = "".join(f"a{i % 20},b{i // 20},{i % 2}\n" for i in range(400))
    with pytest.raises(DataError, match='399 columns.*Leave "a:b" out'):
        read("a,b,y\n" + rows, interact="a:b")


@pytest.mark.parametrize("text", [FREQ, FREQ.replace("no,f,20\n", "")])
def test_a_table_of_counts_is_asked_about(run, write, text):
    write("t.csv", text)
    status, _, err = run("fit", "t.csv", "--target", "admitted", "--C", "1")
    assert (status, "--count Freq" in err) == (2, True)
    assert read(text, target="admitted", count="Freq").notes == []


def test_ordinary_tables_are_not_taken_for_counts():
    for name in ["pencil", "challenger", "penguins", "tumours"]:
        assert "count" not in str(load_dataset(name).notes)
    assert read("x,age,y\n0.5,30,0\n1.5,41,1\n2.5,35,0\n3.5,52,1\n").notes == []


def test_the_reference_goes_first_and_products_go_last():
    data = read(WARDS, reference={"Ward": "C"}, interact=["sex:ward", "dose:sex"])
    assert data.feature_names == [
        *["ward=a", "ward=b", "sex=m", "dose"],
        *["sex=m:ward=a", "sex=m:ward=b", "dose:sex=m"],
    ]
    new = data.read_like(StringIO("dose,sex,ward\n3,m,b\n3,f,c\n"))
    assert new.X == [[0, 1, 1, 3, 0, 1, 3], [0, 0, 0, 3, 0, 0, 0]]


@pytest.mark.parametrize(
    "new, note",
    [
        ("dose\n1\n2\n3\n", ""),
        ("dose,killed\n1,4\n2,5\n3,6\n", ""),
        ("dose,exposed,killed\n1,0,0\n2,,\n3,4,3\n", "75.0%.*on 4 labelled cases"),
    ],
)
def test_each_new_row_gets_one_prediction_with_or_without_counts(run, write, new, note):
    files = write("t.csv", DOSES), write("new.csv", new)
    _, out, err = run("predict", *files, "--trials", "exposed")
    assert re.findall(r"^(\d),0\.\d+,(\d)$", out, re.M) == list(zip("123", "001"))
    assert (len(out.splitlines()), "accuracy" in err) == (4, bool(note))
    assert re.search(note, err)


def test_an_interaction_is_step_18s_product():
    data = load_dataset("berkeley", interact="sex:department")
    departments, sexes = [x[:5] for x in data.X], [x[5:6] for x in data.X]
    assert [x_i[6:] for x_i in data.X] == interaction(sexes, departments)
