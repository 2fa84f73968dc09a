"""`describe` shows what each column holds, and asks nothing."""

import re
from io import StringIO

import pytest

from purelogreg import describe

COLUMNS = {
    "patient": [f"P{i}" for i in range(30)],
    "glucose": [0] * 4 + [*range(80, 132, 2)],
    "age": ["NA", *range(21, 49), -999],
    "region": [1, 2, 3, 4, 4] * 6,
    "ward": ["east", "west", "West"] * 10,
    "seen": [f"2024-01-{day:02}" for day in range(1, 31)],
    "pay": ['"1,200"', 980] * 15,
    "dose": [*range(40, 69), "2.O"],
    "box": ["x", ""] * 15,
    "empty": [""] * 30,
}
TEXT = "".join(
    ",".join(map(str, row)) + "\n" for row in [COLUMNS, *zip(*COLUMNS.values())]
)


def lines_of(description):
    """Each column's line, joined up again where it was wrapped."""
    lines = re.sub(r"\n +", " ", str(description)).split("\n\n")[1].splitlines()
    return {line.split()[0]: " ".join(line.split()[1:]) for line in lines}


@pytest.mark.parametrize(
    "name, start",
    [
        ("patient", "an ID 0 30 different values"),
        (
            "glucose",
            "numbers 0 0 to 130, median 101; a spike of 4 rows at 0, and the next "
            "value is 80",
        ),
        ("age", 'in doubt 1 -999 to 48, median 34. "-999" stands apart'),
        ("region", "numbers 0 1 to 4, median 3: 1 (6), 2 (6), 3 (6), 4 (12)"),
        ("ward", "levels 0 east (10), west (20)"),
        ("seen", 'in doubt 0 30 different values. "2024-01-01" looks like a date'),
        ("pay", 'in doubt 0 2 different values. "1,200" could mean 1200 or 1.2'),
        ("dose", 'in doubt 0 30 different values. "2.O" is not a finite number'),
        ("box", "levels 0 (blank) (15), x (15)"),
        ("empty", "empty 30"),
    ],
)
def test_each_kind_of_column(name, start):
    assert lines_of(describe(StringIO(TEXT)))[name].startswith(start)


def test_it_shows_what_the_options_do():
    options = {"missing": ["glucose=0"], "log": "glucose", "merge": {"region": [3, 4]}}
    found = lines_of(describe(StringIO(TEXT), target="ward", drop="seen", **options))
    assert found["log(glucose)"].startswith("numbers 4 4.38203 to 4.86753")
    assert found["region"] == "levels 0 1 (6), 2 (6), 3 (18)"
    assert found["ward"].startswith("the target") and found["seen"].startswith(
        "left out"
    )
    with pytest.raises(TypeError, match="'logs'"):
        describe(StringIO(TEXT), logs=["age"])


def test_the_command_fits_a_terminal(run, write):
    text = TEXT.replace("ward", "the ward in which the patient was first seen")
    status, out, err = run("describe", write("t.csv", text), "--interact", "age:age")
    assert (status, out.splitlines()[0]) == (0, "30 rows and 10 columns.")
    assert out.split()[-3:] == ["age^2", "a", "product"]
    assert max(map(len, out.splitlines())) <= 80 and "`" not in out
    assert 'note: read "West" as "west"' in err
    assert 'Note: read "West" as "west"' in str(describe("t.csv"))


def test_a_name_stays_text_in_jupyter():
    assert "&lt;b&gt;" in describe(StringIO("<b>,y\n1,0\n2,1\n"))._repr_html_()
