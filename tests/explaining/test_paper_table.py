"""The table to hand in, in each of its formats."""

import csv
from pathlib import Path
from xml.etree import ElementTree

import pytest

from purelogreg import LogisticRegression, explain, load_dataset
from purelogreg.explaining._odds_ratios import Ratio
from purelogreg.explaining._paper_table import _ratio

LEVELS = ["$x^2_&%", "<b>|\\", "=1+1", "[a]*"]
AWKWARD = "kind,y\n" + "".join(f"{level},{y}\n" for level in LEVELS for y in "011")


def cells(path):
    with open(path, encoding="utf-8-sig") as file:
        return list(csv.reader(file))


def test_a_logged_number_is_summarised_in_its_own_units(tmp_path):
    """The Titanic's dead had a mean age of 30.5, and its survivors of 28.9."""
    data = load_dataset("titanic", log=["age"])
    explain(LogisticRegression().fit(data), data).save(tmp_path / "table.md")
    table = (tmp_path / "table.md").read_text(encoding="utf-8")
    assert "| 30.5 (13.9) | 28.9 (15.1) |" in table and "before any logarithm" in table


def test_what_the_table_holds(run):
    features = "--features=body_mass_g,island"
    run("explain", "penguins", features, "--per=body_mass_g=100", "--table=t.csv")
    heading, mass, reference, *_, (footnote, *_) = cells("t.csv")
    assert heading[2:5] == ["Cases", "sex = female", "sex = male"]
    assert mass[:5] == ["body_mass_g", "per 100", "333", "3,862 (666)", "4,546 (788)"]
    assert (mass[5], mass[7]) == ("1.13 (1.10 to 1.17)", "<0.001")
    assert reference[:7] == ["island", "Biscoe", "163", "80 (49%)", "83 (51%)"] + 2 * [
        "reference"
    ]
    for fact in ["sex = male (against female)", "333 rows", "11 rows were", "profile"]:
        assert fact in footnote


@pytest.fixture
def table_in(run, write):
    def table(suffix):
        assert (
            run("explain", write("d.csv", AWKWARD), f"--table=t.{suffix}").status == 0
        )
        return Path(f"t.{suffix}").read_text(encoding="utf-8-sig")

    return table


def test_text_stays_text(table_in):
    html = table_in("html")
    table = ElementTree.fromstring(html[html.index("<table") : html.index("<p ")])
    assert {row[1].text for row in table.iter("tr")} == {"Level", *LEVELS}
    assert '"\'=1+1"' in table_in("csv")
    assert r"\$x\textasciicircum{}2\_\&\%" in table_in("tex")
    assert r"| &#60;b&#62;\|\\ |" in table_in("md")


@pytest.mark.parametrize("suffix", ["md", "html", "tex", "csv"])
def test_a_table_replaces_only_a_table(run, write, table_in, suffix):
    assert table_in(suffix) == table_in(suffix)
    report = table_in(suffix) + "My own discussion of these results, at some length."
    status, _, err = run("explain", "d.csv", "--table", write(f"t.{suffix}", report))
    assert (status, "would overwrite" in err) == (2, True)
    assert Path(f"t.{suffix}").read_text(encoding="utf-8") == report


def test_jupyter_shows_the_table():
    data = load_dataset("berkeley")
    html = explain(LogisticRegression().fit(data), data)._repr_html_()
    assert html.startswith("<table") and "0.905 (0.772 to 1.060)" in html


@pytest.mark.parametrize(
    "ratio, text",
    [
        (Ratio(1.00012, [0.991, 1.0093]), "1.00 (0.99 to 1.01)"),
        (Ratio(1.00012, [1.00005, 1.0002]), "1.0001 (1.0001 to 1.0002)"),
        (Ratio(7.364, [1.073, 149.159]), "7.36 (1.07 to 149.16)"),
        (Ratio(None, [2.51, None]), "— (2.5 to ∞)"),
    ],
)
def test_a_cell_has_one_number_of_decimals(ratio, text):
    assert _ratio(ratio) == text


def test_a_number_with_two_values_has_a_row_of_counts_for_each(run, write):
    write("d.csv", "smoke,n,k\n1,10,2\n2,20,15\n")
    run("explain", "d.csv", "--trials=n", "--table=t.csv")
    assert [row[1:5] for row in cells("t.csv")[1:4]] == [
        ["per 1", "30", "", ""],
        ["at 1", "10", "8 (80%)", "2 (20%)"],
        ["at 2", "20", "5 (25%)", "15 (75%)"],
    ]


@pytest.mark.parametrize(
    "name, is_latin", [("APOE ε4 ≠ µg é", True), ("возраст", False)]
)
def test_latex_spells_out_greek_and_advises_on_other_scripts(
    run, write, name, is_latin
):
    write("d.csv", f"{name},n,k\n0,10,2\n1,20,15\n")
    err = run("explain", "d.csv", "--trials=n", "--table=t.tex").err
    text = Path("t.tex").read_text(encoding="utf-8")
    assert (r"APOE $\varepsilon$4 $\ne$ $\mu$g é" in text) == is_latin
    assert ("xelatex" in text) == ("xelatex" in err) != is_latin
