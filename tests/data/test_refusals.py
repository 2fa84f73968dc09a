"""A file that is wrong or ambiguous gets a message with the cause and the cure."""

import pytest

from purelogreg import DataError, read_csv
from purelogreg.data import _table

CLEAN = "dose,cured\n0.5,1\n2,0\n3,0\n1.25,1\n"


def column_of(*cells):
    return "a,y\n" + "".join(f"{cell},{i % 2}\n" for i, cell in enumerate(cells))


def twice(pattern):
    return column_of(*map(pattern.format, "12341234"))


# What is wrong: (the file, its options, what the message must say)
FAULTS = {
    "typo": (CLEAN.replace("3", "3O"), "", ["line 4", '"dose"', '"3O"']),
    "typo in the first row": (CLEAN.replace("0.5", "O.5"), "", ["line 2", '"O.5"']),
    "typo and no header": ("O.5,1\n2,0\n3,1\n", "", ["line 1", "--header"]),
    "line numbers count titles": ("Title\n\n" + CLEAN + "x,1\n", "", ["line 8"]),
    "mostly words": (column_of("low", "low", "3"), "", ['"3"', "--categorical"]),
    "infinity": (CLEAN.replace("3", "inf"), "", ["line 4", "finite"]),
    "overflow": (CLEAN.replace("3", "1e999"), "", ["line 4", "finite"]),
    "underscore": (CLEAN.replace("3", "1_0"), "", ["line 4", '"1_0"']),
    "two decimal marks": (CLEAN.replace("3", '"3,5"'), "", ["line 4", "decimal mark"]),
    "1,200": (column_of('"1,200"', "980"), "", ["line 2", '"1,200"', "--decimal"]),
    "1,200 among points": (column_of("0.5", '"1,200"'), "", ["line 3", "--decimal"]),
    "1.200 by semicolons": ("a;y\n1.200;1\n980;0\n", "", ["line 2", "--decimal"]),
    "1.200 by commas": ("a\tb\ty\n1.200\t0,5\t1\n9\t2\t0\n", "", ["--decimal"]),
    "1.200 by tabs": ("a\ty\n1.200\t1\n3.500\t0\n", "", ["line 2", "--decimal"]),
    "totals": ("id,a,y\nA,1,0\nB,2,1\nTotal:,3,1\n", "--drop id", ["line 4", "totals"]),
    "footnote": (CLEAN + "Source: a clinic\n", "", ["line 6", "delete that line"]),
    "long row": (CLEAN.replace("3", "3,5"), "", ["line 4", "3 cells"]),
    "short row": (CLEAN.replace("3,0", "3"), "", ["line 4", "1 cell"]),
    "every row long": ("a,y\n0,5,1\n7,5,0\n2,5,1\n", "", ["line 1", "2 names"]),
    "every row short": ("a,b,y\n5,1\n7,0\n2,1\n", "", ["line 1", "3 names"]),
    "unnamed column": ("a,,y\n1,2,0\n3,4,1\n", "", ["line 1", "Name each column"]),
    "open quote": ('y,a,b\n1,2,x\n0,3,"y\n1,4,z\n', "--drop b", ["line 3", "quote"]),
    "open quote, then words": (
        'y,a,b\n1,2,"x\nThe end\n',
        "--drop b",
        ["line 2", "quote"],
    ),
    "ditto marks": ('y,a,b\n1,2,x\n0,3,"\n1,4,"\n', "--drop b", ["line 3", "quote"]),
    "far too wide": (("5," * 20_000 + "1\n") * 9, "", ["20,001", "--features"]),
    "a cure in a name": (
        "`header=0`,y\n1,0\nx,1\n2,1\n3,0\n",
        "",
        ["--categorical '`header=0`'"],
    ),
    "repeated name": ("a,a,y\n1,2,0\n3,4,1\n", "", ["two columns", '"a"']),
    "numbers as names": ("0,1,2\n5,6,0\n7,9,1\n", "", ["line 1", "--header"]),
    "two numbers as names": ("0,1\n0.5,0\n7.0,1\n", "", ["line 1", "--header"]),
    "and an index": (",0,1\n0,5,0\n1,7,1\n", "", ["line 1", "--header"]),
    "names": (column_of("Ant", "Bee", "Cat", "Dog"), "", ["name", "--drop a"]),
    "dates": (twice("2024-01-0{}"), "", ["date", "--drop"]),
    "written dates": (twice("{} Jan 2024"), "", ["date"]),
    "times": (twice("{}:30"), "", ["time", "--drop"]),
    "money": (column_of(*["$5", "€7", "$6", "€8"] * 2), "", ["line 2", "symbol"]),
    "units": (twice("{} kg"), "", ["line 2", "unit"]),
    "third label": (CLEAN + "4,2\n", "", ["line 6", '"cured"', "--positive"]),
    "one label": ("a,y\n1,1\n2,1\n", "", ['"y"', "--target"]),
    "one label left": ("a,y\n1,x\n2,\n3,x\n", "", ['1 in "y"', "Fill in"]),
    "unknown label": (CLEAN, "--positive yes", ['"yes"', '"0", "1"']),
    "unknown column": (CLEAN, "--target cure", ['"cure"', '"cured"']),
    "target as feature": (CLEAN, "--features cured", ["target"]),
    "all features dropped": (
        "a,b,y\n1,2,0\n",
        "--features a --drop a",
        ["no features"],
    ),
    "empty column": ("a,b,y\n1,,0\n2,,1\n", "", ['"b" is missing in 2', "--drop b"]),
    "one column": ("a:y\n1:0\n2:1\n", "", ["--delimiter"]),
    "empty": ("\n", "", ["empty"]),
    "header alone": ("dose,cured\n", "", ["no rows"]),
    "no such header": (CLEAN, "--header 9", ["line 9"]),
    "other encoding": ("dosé,y\n1,0\n".encode("cp1252"), "", ["--encoding"]),
    "spreadsheet": (b"PK\x03\x04\x14\x00\xa4\xf1", "", ["spreadsheet", "CSV"]),
    "spreadsheet decoded": (b"PK\x03\x04", "--encoding latin-1", ["spreadsheet"]),
    "many levels": (column_of(*range(101)), "--categorical a", ["101", "100"]),
    "many columns": ("5," * 201 + "1\n" + "6," * 201 + "0\n", "", ["201", "200"]),
}


@pytest.mark.parametrize("text, options, words", FAULTS.values(), ids=list(FAULTS))
def test_the_message_names_the_cause(run, write, text, options, words):
    status, out, err = run("fit", write("data.csv", text), *options.split())
    assert (status, out) == (2, "")
    for word in ["error: data.csv", *words]:
        assert word in err


def test_the_limit_on_cells(run, write, monkeypatch):
    monkeypatch.setattr(_table, "MAX_CELLS", 7)
    assert "more than 7 cells" in run("fit", write("data.csv", CLEAN)).err


def test_the_cure_is_in_the_callers_own_terms(run, write):
    write("data.csv", column_of("Ant", "Bee", "Cat", "Dog"))
    assert (
        "--drop a to leave the column out, or --categorical a if"
        in run("fit", "data.csv").err
    )
    with pytest.raises(DataError, match=r'drop=\["a"\]') as caught:
        read_csv("data.csv")
    assert "--" not in str(caught.value)
