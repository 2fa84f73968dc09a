"""Files as surveys and statistics programs write them: codes, ticks, IDs and labels."""

import json
import re
import shlex
from io import StringIO
from random import Random

import pytest

from purelogreg import DataError, LogisticRegression, read_csv

AGES = [31, 42, 53, 44, 35, 56, 47, 38]
SMOKER = ["no", "yes", "no", "yes", "yes", "no", "no", "yes"]
ILL = [0, 0, 1, 1, 0, 0, 1, 1]
X = [[age, float(smoker == "yes")] for age, smoker in zip(AGES, SMOKER)]


def table(*more, **columns):
    """The eight patients, with some columns changed or put first, and more lines."""
    usual = {"age": AGES, "smoker": SMOKER, "ill": ILL}
    columns = {
        **{k: v for k, v in columns.items() if k not in usual},
        **usual,
        **columns,
    }
    rows = [columns, *zip(*columns.values())]
    return "\n".join([*(",".join(map(str, row)) for row in rows), *more]) + "\n"


def read(text, **options):
    return read_csv(StringIO(text), **options)


def as_(no, yes, column=SMOKER):
    return [yes if cell in ("yes", 1) else no for cell in column]


@pytest.mark.parametrize("code", [".", "#NULL!", "#VALUE!", "#NAME?", "#NV", "<NA>"])
def test_a_usual_code_is_missing_among_words_and_numbers(code):
    data = read(table(f"{code},no,1", f"40,{code},1", f"40,no,{code}"))
    assert (data.X, data.y, data.rows_dropped) == (X, ILL, 3)


def test_given_codes_are_the_only_ones_and_carry_over():
    text = table("-999.0,no,1", "40,NA,1", "41,NA,0", "40,,1")
    data = read(text, missing=[-999])
    assert (data.feature_names[1:], data.rows_dropped) == (
        ["smoker=no", "smoker=yes"],
        2,
    )
    assert data.read_like(StringIO("age,smoker\n-999,no\n999,NA\n")).X == [[999, 0, 0]]


@pytest.mark.parametrize(
    "ages", [[90, 99, 20], [63, 99, 0], [-99, -80, 0], [99, 100, 101]]
)
def test_nines_among_values_near_them_are_numbers(ages):
    assert len(read(table(*(f"{age},no,1" for age in ages))).X) == 11


def test_nines_in_new_rows_are_asked_about():
    with pytest.raises(DataError, match=r'line 2.*missing=\["age=999"\]'):
        read(table("NA,no,1")).read_like(StringIO("age,smoker\n999,no\n"))


@pytest.mark.parametrize(
    "cells, name",
    [
        (as_("", "x"), "smoker=x"),
        (as_("", 1), "smoker"),
        (as_("", "Smoker"), "smoker=Smoker"),
        (["N", "Y", "no", "yes", "TRUE", "N", "no", "Y"], "smoker=yes"),
        (["F", "M", "female", "male", "m", "f", "f", "M"], "smoker=male"),
        (as_("NO", "YES"), "smoker=YES"),
    ],
)
def test_two_answers_however_they_are_typed(cells, name):
    data = read(table("40,NA,1", smoker=cells))
    assert (data.X, data.feature_names[1].lower()) == (X, name.lower())
    assert data.read_like(StringIO(table(smoker=cells))).X == X


@pytest.mark.parametrize("levels", ["+ -", "A AB B", "T Y N F", "NO N S"])
def test_levels_that_only_look_like_codes_or_synonyms(levels):
    cells = (levels.split() * 4)[:8]
    assert len(read(table(smoker=cells)).feature_names) == len(levels.split())


@pytest.mark.parametrize(
    "no, yes",
    [
        ("control", "case"),
        ("Not fraud", "Fraud"),
        ("healthy", "diseased"),
        ("normal", "abnormal"),
        ("no event", "event"),
        ("non-fatal", "fatal"),
        ("unaffected", "affected"),
        ("well", "unwell"),
        ("healthy", "not healthy"),
        ("2. No", "1. Yes"),
        ("-", "+"),
        ("alive", "dead"),
        ("nobody", "north"),
    ],
)
def test_the_label_that_says_that_nothing_happened_is_0(no, yes):
    text = table(ill=as_(no, yes, ILL))
    assert (read(text).y, read(text).labels) == (ILL, [no, yes])
    assert read(text, positive=no).labels == [yes, no]


@pytest.mark.parametrize(
    "name", ["id", "rownames", "PassengerId", "Subject ID", "patient", "X", "No."]
)
def test_an_id_is_no_feature_unless_it_is_named_as_one(name):
    text = table(**{name: range(1, 9)})
    assert (read(text).X, read(text).ids) == (X, list("12345678"))
    assert read(text, features=[name, "age"]).feature_names == [name, "age"]
    assert read(text, id="").feature_names[0] == name
    assert LogisticRegression().fit(read(text)).standard_errors_


@pytest.mark.parametrize("name", ["lipid", "paid", "year", "index", "valid"])
def test_other_names_are_features(name):
    assert read(table(**{name: AGES[::-1]})).feature_names[0] == name


def test_an_id_is_not_the_default_target_and_an_answer_is_no_id():
    data = read("patient,y,id\n" + "yes,0,1\nno,1,2\nyes,1,3\nno,0,4\n")
    assert (data.feature_names, data.target, data.id) == (["patient=yes"], "y", "id")


@pytest.mark.parametrize(
    "name, options",
    [("patient", {}), ("patient", {"drop": "patient"}), ("who", {"id": "who"})],
)
def test_ids_that_repeat_leave_no_standard_errors(name, options):
    text = table(row_id=range(8), **{name: [1, 1, 2, 2, 3, 3, 4, 4]})
    model = LogisticRegression().fit(read(text, **options))
    assert (len(model.weights_), model.standard_errors_) == (3, None)
    assert f'share their "{name}"' in " ".join(model.summary().split())


def test_the_two_labels_of_one_row_of_trials_are_no_repeat():
    data = read("id,dose,n,k\n1,0,10,3\n2,1,10,6\n3,2,10,7\n", trials="n")
    assert LogisticRegression().fit(data).standard_errors_


COUNTS = "ward,drug,n,cured\n" + "a,new,9,no\na,new,7,yes\na,old,5,no\na,old,2,yes\n"
COUNTS += "b,new,3,no\nb,new,8,yes\nb,old,6,no\nb,old,4,yes\n"


@pytest.mark.parametrize(
    "text, options",
    [
        ("ward,n,k\na,40,12\nAll,90,42\nb,50,30\n", {"trials": "n"}),
        (COUNTS + "Both,new,12,no\nBoth,new,15,yes\n", {"count": "n"}),
        (COUNTS + "a,(all),14,no\nb,(all),9,no\n", {"count": "n", "drop": "ward"}),
        ("name,x,y\nA,1,0\nAll,7,1\nB,2,1\nC,4,0\n", {"drop": "name"}),
    ],
)
def test_a_row_that_sums_the_others_is_refused(text, options):
    with pytest.raises(DataError, match=r"line \d+.*marks a total"):
        read(text, **options)


def test_a_level_that_is_no_sum_may_be_called_all():
    text = "shots,n,k\nnone,40,12\nall,70,42\nsome,50,30\n"
    assert read(text, trials="n").observations == 160


OPTION = r"""(?<= )--[a-z]+(?:=(?= )|[ =](?:"[^"]*"|'[^']*'|\S+))"""


def offered(err):
    """The options in a stop's questions, without the command that ends it."""
    return re.findall(OPTION, err.partition("\nTo take")[0])


LONG = "How much did you pay (in $), on a usual day of the last month, in all?!"
# The file, the cell that the question shows, and the rows used after each option.
QUESTIONS = {
    "a dash among words": (table("40,-,1", "41,-,0", "NA,no,1"), "-", [8, 10]),
    "two dashes": (table("40,--,1", "41,--,0"), "--", [8, 10]),
    "-999": (table("-999,no,1", "NA,no,0"), "-999", [8, 9]),
    "98 and 99": (table("98,no,1", "99,no,0"), "99", [8, 10]),
    "-99 among incomes": (table("-99,no,1", "9000,no,0"), "-99", [9, 10]),
    "as NumPy writes it": (table("9.990e+02,no,1"), "9.990e+02", [8, 9]),
    "NA among regions": (table("40,NA,1", smoker=as_("EU", "US")), "NA", [8, 9]),
    "genotypes": (table(smoker=["AA", "Aa", "aa", "Aa"] * 2), "Aa", [8]),
    "one value or blank": (table(smoker=as_("", "pipe")), "pipe", [8, 8]),
    "a topic or a person": (
        table(subject=["art", "law", "Ann", "art"] * 2),
        "art",
        [8, 8, 8],
    ),
    "two IDs": (table(id=[1, 2, 3, 3] * 2, patient=[1, 2, 3, 4] * 2), "id", [8, 8]),
    "counts": (COUNTS, "9", [8, 8]),
    "a long name": (
        table(**{f'"{LONG}"': as_("", "pipe", ILL[1:] + [0])}),
        "pipe",
        [8, 8],
    ),
}


@pytest.mark.parametrize("text, cell, rows", QUESTIONS.values(), ids=list(QUESTIONS))
def test_a_question_shows_the_cell_and_each_answer_can_be_pasted(
    run, write, text, cell, rows
):
    status, out, err = run("fit", write("t.csv", text))
    assert (status, out, f'"{cell}"' in err) == (2, "", True)
    options = offered(err)
    fits = [run("fit", "t.csv", "--C=1", "--json", *shlex.split(o)) for o in options]
    assert [json.loads(fit.out)["rows_used"] for fit in fits] == rows


@pytest.mark.parametrize(
    "command", ["fit", "predict t.csv", "evaluate", "explain", "trace"]
)
def test_every_command_takes_missing_order_and_id(run, write, command):
    write("t.csv", table("P9,-999,no,1", who=[f"P{i}" for i in range(8)]))
    options = ["t.csv", "--missing", "age=-999", "--id", "who", "--C", "1"]
    options += ["--order", "smoker=yes,no"]
    status, _, err = run(*command.split(), *options)
    assert (status, "dropped 1 row" in err) == (0, True)


def survey(seed, **columns):
    """Sixty answers. A column is given as the values to deal out over and over."""
    rng = Random(seed)
    cells = {name: (list(values) * 60)[:60] for name, values in columns.items()}
    cells["age"] = [rng.randint(20, 70) for _ in range(60)]
    cells["ill"] = cells.pop("ill", None) or [rng.randint(0, 1) for _ in range(60)]
    rows = [cells, *zip(*cells.values())]
    return "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)


CODED = [
    [1, 2, 1, 2, 9],
    [1, 2, 3, 4, 5, 8, 9],
    [1, 2, 3, 4, 5, 6, 7, 9],
    [1, 2, 7, 1, 2],
    [31, 45, 52, 60, -9],
    [0, 150, 2000, -1],
    [1, 2, 2, 1, 98],
    [10, 12, 16, 88, 97],
    [1, "", 1, "", -9],
]
REAL = [
    range(10),
    [-1, 0, 1],
    [-1, 1],
    [-2, -1, 1, 2],
    [4, 6, 8],
    [0, 1, 2, 3, 4, 5, 8],
    [999, 999, 999, 3, 6],
    range(1, 20),
    [0, 9],
    [-9, 1],
    ["yes", "-"],
]


@pytest.mark.parametrize("values", REAL, ids=str)
def test_a_scale_is_not_asked_about(values):
    assert read(survey(0, answer=values)).rows_used == 60


def test_a_long_code_is_asked_about_even_beside_one_other_value():
    with pytest.raises(DataError, match='"-999" stands apart'):
        read(survey(0, answer=[1, 1, -999]))


def test_a_code_belongs_to_its_own_column():
    text = survey(0, smoke=[1, 2, 1, 2, 9], school=[8, 9, 10, 11, "NA", 99])
    with pytest.raises(DataError, match='column "school": "99"'):
        read(text, missing=["smoke=9"])
    data = read(text, missing=["Smoke=9", "school=99"])
    assert (data.rows_used, {x[1] for x in data.X}) == (32, {8, 9, 10, 11})
    new = data.read_like(StringIO("smoke,school,age\n9,9,30\n1,9,30\n"))
    assert new.X == [[1, 9, 30]]
    with pytest.raises(DataError, match='no column "smokes"'):
        read(text, missing=["smokes=9"])


def test_a_tick_box_keeps_its_rows_beside_a_code():
    data = read(survey(0, smoker=[1, "", -9]), missing=[-9])
    assert [x[0] for x in data.X] == [1, 0] * 20


def stops(seed):
    """Tables that are each asked one question."""
    rng = Random(seed)
    name = rng.choice(["smoke", "Q 7", "dose, mg", "größe"])
    pairs = [k // 2 + 1 for k in range(60)]
    yield survey(seed, **{name: rng.choice(CODED)})
    yield survey(seed, b=["no", "yes", "-", "?"])
    yield survey(seed, **{name: rng.choice([pairs, range(60), range(1, 21)])})
    yield survey(seed, **{name: rng.sample(pairs, 60)})
    yield survey(seed, region_id=range(1, rng.randint(4, 7)))
    yield survey(seed, drug=["A", "B"] * 29 + ["A", "average"])


@pytest.mark.parametrize("seed", range(8))
def test_each_option_that_a_stop_offers_is_taken_and_matters(run, write, seed):
    for text in stops(seed):
        status, _, err = run("fit", write("t.csv", text))
        options = offered(err)
        fits = [run("fit", "t.csv", "--json", *shlex.split(each)) for each in options]
        assert (status, {fit.status for fit in fits}) == (2, {0}), err
        assert len({fit.out for fit in fits}) == len(fits) > 1


def test_a_third_label_is_offered_as_missing():
    with pytest.raises(DataError, match=r'missing=\["ill=refused"\]'):
        read(survey(0, ill=["no", "yes", "no", "yes", "refused"]))


def test_a_name_alone_changes_neither_the_target_nor_the_standard_errors():
    assert read(table(ill=as_(1, 2, ILL)).replace("ill", "class_id")).y == ILL
    for options in [{"drop": "region_id"}, {"categorical": "region_id"}]:
        assert not read(survey(0, region_id=range(4)), **options).ids_repeat
    assert not read(table(id=["a7x", "A7x", *"bcdefg"])).ids_repeat


def test_a_weight_for_each_pair_needs_a_penalty():
    data = read(survey(0, pair=[k // 2 for k in range(60)]), categorical="pair")
    with pytest.raises(DataError, match="conditional logistic regression"):
        LogisticRegression().fit(data)
    assert LogisticRegression(C=1).fit(data).status_ == "converged"


@pytest.mark.parametrize(
    "levels",
    [
        ["0", "1-5", "6-10", "11+"],
        ["<25", "25-44", "45-64", ">64"],
        ["under 25", "25 to 100", "over 100", "unknown"],
        ["site 2", "site 10", "ward 1"],
        ["(-0.001, 5.0]", "(5.0, 30.0]", "(30.0, 100.0]"],
        ["(5, 30]", "(30, 45]", "(45, 100]"],
        ["0.5-1.5", "1.5-10.5", "10.5-20.5"],
        ["$5,000-$9,999", "$10,000-$19,999", "$20,000+"],
    ],
    ids=str,
)
def test_levels_that_hold_numbers_are_ordered_by_them(levels):
    categorical = ["band"] * (levels[0] == "0")
    data = read(survey(0, band=levels[::-1]), categorical=categorical)
    assert data.features[0].levels == levels


def test_an_order_holds_in_the_table_whatever_the_reference(run, write):
    write("t.csv", survey(0, dose=["high", "low", "medium"]))
    order = ["--order", "dose=low,Medium,high"]
    for reference, more in [("low", []), ("medium", ["--reference", "dose=medium"])]:
        out = run("explain", "t.csv", *order, *more).out
        assert re.findall(r"dose=(\w+)", out)[:3] == ["low", "medium", "high"]
        assert re.search(rf"dose={reference} +reference", out)
    for levels in ["low,high", "low,low,medium,high", "low,medium,high,none"]:
        assert "each level" in run("fit", "t.csv", "--order", f"dose={levels}").err


def test_a_level_with_one_outcome_is_not_the_reference():
    text = "answer,n,k\nDon't know,5,0\nNo,20,5\nYes,20,9\n"
    assert read(text, trials="n").references == {"answer": "No"}


def test_a_currency_sign_or_percent_is_read_past():
    data = read(survey(0, pay=["$15,937", "-$20", "NA"], share=["77%", "5.5 %"]))
    assert [x[:2] for x in data.X[:2]] == [[15937, 77], [-20, 5.5]]
    assert data.read_like(StringIO("pay,share,age\n$40,6%,30\n")).X == [[40, 6, 30]]
    with pytest.raises(DataError, match="€40"):
        data.read_like(StringIO("pay,share,age\n€40,6%,30\n"))
