"""Questions with fresh numbers: in the library, in a terminal and on paper."""

import re
from io import StringIO
from pathlib import Path

import pytest

from purelogreg.tutor import question, questions
from purelogreg.tutor.exercises import CHAPTERS

NAMES = [name for name in questions() if question(name).kind == "calculation"]

# Each worked with a pencil, from the question's text at seed 0.
BY_HAND = {
    "score-for-a-share": "log(1/4)",
    "nudged-probability": "0.8 + 0.8*0.2*0.4",
    "patients-probability": "1/(1 + e^-1.5)",
    "odds-ratio-from-shares": "(4/2)/(1/3)",
    "one-more-unit": "2/5",
    "likelihood-of-three": "0.25*0.8*0.6",
    "term-from-a-score": "-log(8)",
    "mean-loss": "-log(0.5*0.8*0.8)/3",
    "one-sure-mistake": "-(9 log(0.99) + log(0.001))/10",
    "slope-at-zero": "(3/2 + 2 - 1)/3",
    "slope-for-a-group": "(3 - 1)/6",
    "matrix-times-weights": "-1 + 3 + 2",
    "transpose-times-errors": "(2 - 3 - 1 - 1)/2",
    "one-descent-step": "1 - 2*0.4",
    "steps-on-a-parabola": "(-3)^2",
    "standardise-a-new-row": "25/5",
    "loss-from-a-margin": "log(1 + e^3)",
    "logistic-against-hinge": "log(1 + e^-2)",
    "penalty-from-C": "(1 + 9)/2",
    "lambda-that-settles": "1/(2 log(3))",
    "newton-on-a-parabola": "24/8",
    "newton-for-an-intercept": "4(7/12 - 1/2)",
    "curvature-at-zero": "(4 + 9)/8",
    "end-of-an-interval": "e^(0.3 - 1.96*0.25)",
    "rows-for-a-smaller-error": "200*25",
    "wald-statistic": "-1.5/0.6",
    "likelihood-ratio-statistic": "2(87 - 83)",
    "aic-of-a-model": "10 + 188",
    "precision-of-flags": "10/40",
    "precision-of-a-screening": "0.0095/(0.0095 + 0.099)",
    "threshold-from-costs": "1/10",
    "area-by-pairs": "(1.5 + 3)/6",
    "share-in-a-bin": "120/200 - 0.3",
    "deviation-of-a-column": "sqrt(10)",
    "columns-at-degree-two": "20 + 20*21/2",
    "rows-in-each-fit": "800*4/5",
    "count-the-fits": "5*3*10 + 1",
    "steps-in-some-epochs": "2*53",
    "step-on-one-row": "-2*0.5*4",
    "softmax-of-large-scores": "3/6",
    "error-of-the-true-class": "7/10 - 1",
    "new-reference": "2 + 1.5",
    "slope-in-a-group": "e^0.5",
    "slope-with-counts": "(7/2 + 9/2)/10",
    "real-risk": "1/7",
    "relative-risk": "0.6/0.2",
    "average-effect-of-two": "80(0.21 + 0.24)/2",
    "pearson-residual": "-0.9/0.3",
    "bin-in-standard-errors": "(49 - 40)/sqrt(36)",
    "weight-from-two-bells": "8/25",
    "least-loss": "-0.6 log(0.6) - 0.4 log(0.4)",
    "slope-of-a-hidden-weight": "-1/2 * 2 * 1/4 * 2",
    "count-the-weights": "6*10 + 7",
}


@pytest.mark.parametrize("name", NAMES)
def test_a_calculation_agrees_with_a_pencil_and_names_its_mistakes(name):
    assert question(name).check(BY_HAND[name]).status == "correct"
    drawn = [question(name, seed) for seed in range(20)]
    assert len({q.answer for q in drawn}) >= 4
    for q in drawn:
        assert q.check(q.answer).status == "correct"
        assert not re.search(r"\d\.\d{5}|nan|inf", q.text + q.solution)
        for _, value, _ in q._drawn.mistakes:
            verdict = q.check(f"{value:.12f}")
            assert verdict.status == "wrong" and verdict.mistake
    slips = [slip for q in drawn for slip in q._drawn.mistakes]
    named = {
        q.check(f"{x:.12f}").mistake for q in drawn for _, x, _ in q._drawn.mistakes
    }
    assert named == {name for name, _, _ in slips}  # none always hides behind another


def test_every_chapter_has_some():
    assert {question(name).chapter for name in NAMES} == set(CHAPTERS)


@pytest.mark.parametrize(
    "typed, status, mistake",
    [
        ("−1.39", "correct", None),
        ("-1,39", "correct", None),
        ("t = ln(1/4) = -1.386", "correct", None),
        ("-1.4", "wrong", None),
        ("-1.38", "wrong", "rounding"),
        ("1.39", "wrong", "lost-sign"),
        ("1/4", "wrong", "missing-log"),
        ("-0.60", "wrong", "wrong-log-base"),
        ("log(-4)", "wrong", "outside-domain"),
        ("about -1.39", "correct", None),
        ("t ≈ -1.39", "correct", None),
        ("2 + 2 = -1.39", "unreadable", None),
        ("t != -1.39", "unreadable", None),
        ("-t = -1.39", "unreadable", None),
        ("-1.39 rows", "unreadable", None),
        ("minus one", "unreadable", None),
        ("σ", "unreadable", None),
        ("score = about －1.39", "correct", None),
        ("", "unreadable", None),
    ],
)
def test_a_number_as_people_type_it(typed, status, mistake):
    verdict = question("score-for-a-share").check(typed)
    assert (verdict.status, verdict.mistake) == (status, mistake)


def test_a_number_may_have_the_questions_own_unit():
    rows, points = map(question, ["rows-for-a-smaller-error", "average-effect-of-two"])
    assert rows.check("About 5,000 rows.").status == "correct"
    assert points.check("18 points").status == points.check("18%").status == "correct"
    assert "the number alone" in rows.check("5000 more").message


@pytest.mark.parametrize(
    "words", ["minus about", "it's about", "not", "minus ~", "twice the loss =", "half"]
)
def test_a_word_before_a_number_is_never_dropped(words):
    q = question("logistic-against-hinge")
    verdict = q.check(f"{words} {q.answer}")
    assert (verdict.status, verdict.marks) == ("unreadable", {1: "unchecked"})
    assert "the number alone" in verdict.message
    assert q.check(f"hinge loss = {q.answer}").shown == [f"hinge loss = {q.answer}"]


def test_the_two_sittings_of_chapter_11_can_be_chosen():
    first, second = questions("11a"), questions("11b")
    assert first and second and first + second == questions(11)
    assert questions("10-11a") == questions(10) + first


def test_thousands_and_halves():
    assert question("rows-for-a-smaller-error").check("5,000").status == "correct"
    assert question("curvature-at-zero").answer == "1.63"  # 13/8


def test_the_quiz_in_a_terminal(run, monkeypatch):
    typed = ["1/(1+e^t)", "?", "p - 1", "add them", "1 - p", "", "log(1/4)", "quit"]
    monkeypatch.setattr("sys.stdin", StringIO("\n".join(typed)))
    status, out, _ = run("quiz", "--chapters", "1", "--seed", "0")
    said = ["1/(1 + e^t)    ✓ true", "True so far", "Put −t", "✗ false", "One sign"]
    said += ["2> ", "not checked", "3> ", "Correct. Not checked: line 2."]
    said += ["= p(1 - p)", "Of 5 patients", "1 of 3 at the first try, and 1 more"]
    assert status == 0
    assert re.search(".*".join(map(re.escape, said)), out, re.DOTALL)


def sections(name):
    return Path(name).read_text(encoding="utf-8").split("<section>")[1:]


def test_each_paper_has_its_own_numbers_and_the_key_stands_apart(run):
    options = ["--chapters", "1-7", "--copies", "30", "--seed", "4"]
    assert run("sheets", "a.html", *options).status == 0
    papers, key = sections("a.html"), sections("a-key.html")
    assert len({paper.partition("<ol>")[2] for paper in papers}) == len(key) == 30
    assert papers[0].count("<li>") == key[0].count("<li>") == len(questions("1-7"))
    assert papers[0].count('"room"') == 12 and key[0].count("The answer is") == 16
    for task in re.findall(r"(?:</span>|<li>)(\w[^<.]+)", papers[0]):
        assert task in key[0]
    assert "The answer is" not in "".join(papers)
    run("sheets", "b.html", *options)
    run("sheets", "c.html", *options[:-1], "5")
    assert sections("b.html") == papers != sections("c.html")


@pytest.mark.parametrize("precious", ["a.html", "a-key.html"])
def test_sheets_overwrites_nothing_unless_told(run, write, precious):
    write(precious, "mine")
    status, _, err = run("sheets", "a.html")
    assert status != 0 and "--force" in err
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]
    assert run("sheets", "a.html", "--force").status == 0
    assert sections(precious)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["a.pdf"], ".html"),
        (["a.html", "--copies", "0"], "--copies"),
        (["a.html", "--chapters", "8", "--copies", "200"], "too few"),
    ],
)
def test_sheets_says_what_it_cannot_do(run, arguments, cause):
    assert cause in run("sheets", *arguments).err
    assert not list(Path().iterdir())
