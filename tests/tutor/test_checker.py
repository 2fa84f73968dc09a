"""Each mistake is made by editing one line of a correct file, as a learner might."""

import json
from pathlib import Path

import pytest

from purelogreg.tutor.checker import check_source
from purelogreg.tutor.exercises import FIRST_FIVE, stubs
from tests.tutor.solutions import DECIMALS_AND_DIFFERENCES, LOOPS, ONE_LINERS

SIGMOID = LOOPS[LOOPS.index("if t < 0") : LOOPS.index("\n\ndef score")]
LOSS = "label * softplus(-t) + (1 - label) * softplus(t)"
TEXTBOOK_LOSS = "-label * math.log(p) - (1 - label) * math.log(1 - p)"
TERM = "(p - label) * row[j]"
STEP = "return [w[j] - learning_rate * g[j] for j in range(len(w))]"
PULL = "[0] + [2 * lam * weight for weight in w[1:]]"
THEIRS = "from purelogreg.gradient import gradient as theirs\n"
OWN = (
    "[sum((probability(w, x) - b) * x[j] for x, b in zip(X, y)) / len(X) "
    "for j in range(len(w))]"
)

# The function: [(the mistake's name, the right code, the wrong code), ...]
MISTAKES = {
    "sigmoid": [
        ("flipped-sign", SIGMOID, "return 1 / (1 + math.exp(t))"),
        ("missing-brackets", SIGMOID, "return 1 / 1 + math.e ** -t"),
        ("overflow", SIGMOID, "return 1 / (1 + math.exp(-t))"),
        ("overflow", SIGMOID, "return math.e ** t / (1 + math.e ** t)"),
        ("caret-for-power", SIGMOID, "return 1 / (1 + math.e ^ (-t))"),
        ("no-such-function", SIGMOID, "return 1 / (1 + math.exponential(-t))"),
        (None, SIGMOID, "return math.tanh(t)"),
        ("inexact", SIGMOID, "return 1 / (1 + 2.718**-t)"),
        ("inexact", SIGMOID, "return 1 / (1 + 2.71828**-t)"),
    ],
    "cross_entropy": [
        ("flipped-sign", "total +=", "total -="),
        ("flipped-sign", LOSS, TEXTBOOK_LOSS.replace(") - (", ") + (")),
        ("sum-not-mean", "total / len(y)", "total"),
        ("one-term-only", LOSS, "-label * math.log(p)"),
        ("one-term-only", LOSS, "0 if label else -math.log(1 - p)"),
        ("swapped-labels", LOSS, "-math.log(1 - p if label else p)"),
        ("wrong-log-base", LOSS, TEXTBOOK_LOSS.replace("log", "log10")),
        ("wrong-log-base", LOSS, TEXTBOOK_LOSS.replace("log", "log2")),
        ("signed-formula", LOSS, "math.log(1 + math.exp(-label * t))"),
        (
            "stray-constant",
            LOSS,
            "label * softplus(-t) + (1 - label) * (1 + softplus(t))",
        ),
        ("stray-constant", "total = 0", "total = 1"),
        ("log-of-zero", LOSS, TEXTBOOK_LOSS),
        ("log-of-zero", LOSS, "-math.log(sigmoid(t if label else -t))"),
        ("overflow", LOSS, "math.log(1 + math.exp(t)) - label * t"),
        ("clipped", LOSS, "-math.log(max(p if label else 1 - p, 1e-15))"),
        ("clipped", LOSS, "-math.log((p if label else 1 - p) + 1e-5)"),
        ("clipped", "t = score(w, row)", "t = max(-500, min(500, score(w, row)))"),
        ("hidden-function", "total = 0", "sum = 0; total = sum([0])"),
        ("hidden-function", "p = sigmoid(t)", "sigmoid = sigmoid(t)"),
        ("hidden-function", "total = 0", "len = total = 0"),
        ("missing-times", "total = 0", "sum = 0; total = 2(sum)"),
        ("squared-error", LOSS, "(p - label) ** 2"),
        ("wrong-divisor", "total / len(y)", "total / len(w)"),
    ],
    "gradient": [
        ("flipped-sign", TERM, "(label - p) * row[j]"),
        ("sum-not-mean", "entry / len(X)", "entry"),
        ("missing-feature", TERM, "p - label"),
        ("missing-sigmoid", "sigmoid(score(w, row))", "score(w, row)"),
        ("extra-derivative", TERM, TERM + " * p * (1 - p)"),
        ("last-row-only", "g[j] +=", "g[j] ="),
        ("overflow", "sigmoid(score(w, row))", "1 / (1 + math.exp(-score(w, row)))"),
        (
            "remembers-calls",
            "y):\n    g = [0] * len(w)",
            "y, g=[]):\n    g += [0] * (len(w) - len(g))",
        ),
        ("weight-for-feature", TERM, "(p - label) * w[j]"),
        ("one-term-score", TERM, "(sigmoid(w[j] * row[j]) - label) * row[j]"),
        ("two-weights-only", "g = [0] * len(w)", "w0, w1 = w; g = [0, 0]"),
        ("two-weights-only", "sigmoid(score(w, row))", "sigmoid(w[0] + w[1] * row[1])"),
        (
            "skips-first-row",
            "(w)\n    for row, label in zip(X, y)",
            "(w)\n    for row, label in zip(X[1:], y[1:])",
        ),
        ("return-inside-loop", "return [entry /", "    return [entry /"),
        ("print-not-return", "return [entry / len(X) for entry in g]", "print(g)"),
        ("index-out-of-range", TERM, "(p - label) * row[j + 1]"),
        (None, TERM, "(p - y[X.index(row)]) * row[j]"),
    ],
    "descent_step": [
        ("uphill", "w[j] - learning", "w[j] + learning"),
        ("mutates-input", STEP, f"w[:] = {STEP[7:]}; return w"),
        ("mutates-input", STEP, f"w[:] = {STEP[7:]}"),
        (
            "inexact",
            "w[j] - learning_rate * g[j]",
            "round(w[j] - learning_rate * g[j], 4)",
        ),
        (
            "inexact",
            "w[j] - learning_rate * g[j]",
            "round(w[j] - learning_rate * g[j], 7)",
        ),
        (
            "remembers-calls",
            f"learning_rate):\n    {STEP}",
            f"learning_rate, new=[]):\n    new += {STEP[7:]}; return new",
        ),
        (None, STEP, f"return ({STEP[8:-1]})"),  # each generator has its own address
        ("fixed-learning-rate", "learning_rate * g[j]", "g[j]"),
        ("fixed-learning-rate", "learning_rate * g[j]", "0.01 * g[j]"),
        ("list-arithmetic", STEP, "return w - learning_rate * g"),
        ("missing-times", "learning_rate * g[j]", "learning_rate(g[j])"),
        ("extra-brackets", STEP, f"return [{STEP[7:]}]"),
        (
            "whole-numbers",
            "[w[j] - learning_rate * g[j] for",
            "[type(w[j])(w[j] - learning_rate * g[j]) for",
        ),
        (None, STEP, "return [a - learning_rate * g[w.index(a)] for a in w]"),
    ],
    "l2_gradient": [
        ("penalized-intercept", PULL, "[2 * lam * weight for weight in w]"),
        ("missing-two", "2 * lam", "lam"),
        ("flipped-sign", "2 * lam", "-2 * lam"),
        ("skips-intercept", "[0] + [2", "[2"),
    ],
}
CORRECT = {name: {"status": "correct", "mistake": None} for name in MISTAKES}


@pytest.mark.parametrize("source", [LOOPS, ONE_LINERS, DECIMALS_AND_DIFFERENCES])
def test_any_correct_solution_passes(run, write, source):
    status, out, _ = run("check", write("mine.py", source), "--json")
    assert (status, json.loads(out)) == (0, CORRECT)


@pytest.mark.parametrize(
    "function, mistake, right, wrong",
    [(function, *case) for function, cases in MISTAKES.items() for case in cases],
)
def test_a_mistake_is_named_once(function, mistake, right, wrong):
    verdicts = check_source(LOOPS.replace(right, wrong), FIRST_FIVE).verdicts
    verdicts[function].pop("ordinary_inputs", None)
    assert verdicts == {**CORRECT, function: {"status": "wrong", "mistake": mistake}}


def test_the_report_shows_an_input_a_hint_and_the_chapter(run, write):
    write("mine.py", LOOPS.replace("w[j] - learning", "w[j] + learning"))
    report = " ".join(run("check", "mine.py").out.split())
    assert "w = [1, 2] g = [4, -2] learning_rate = 0.5" in report
    assert "expected [-1, 3] got [3, 1]" in report
    assert "points uphill" in report and "chapter 7" in report


def test_the_starter_is_all_missing_and_is_never_overwritten(run):
    assert run("exercise", "mine.py").status == 0
    status, out, _ = run("check", "mine.py", "--json")
    assert status == 1
    assert json.loads(out) == {
        n: {"status": "missing", "mistake": None} for n in CORRECT
    }
    Path("mine.py").write_text("my work")
    assert run("exercise", "mine.py").status == 2
    assert Path("mine.py").read_text() == "my work"


@pytest.mark.parametrize("typed", ["crossentropy", "CrossEntropy", "cross_entorpy"])
@pytest.mark.parametrize("stub", ["", stubs(4)])
def test_a_misspelt_name_is_asked_about(typed, stub):
    report = check_source(LOOPS.replace("cross_entropy", typed) + stub, FIRST_FIVE)
    assert f"is {typed}, on line 15, meant to be cross_entropy?" in str(report)
    assert report.points == 4


def test_a_helper_is_not_taken_for_a_misspelling():
    report = check_source("def log_sigmoid(t): pass\ndef l2_gradient(): pass", [1, 5])
    assert str(report).count("missing (no function of that name)") == 2


def test_later_functions_can_be_written_first(run, write):
    write("mine.py", LOOPS.replace(SIGMOID, "raise NotImplementedError"))
    assert run("check", "mine.py").out.splitlines()[:2] == [
        "sigmoid: missing (line 5 raises NotImplementedError)",
        "cross_entropy: correct",
    ]


@pytest.mark.parametrize(
    "right, wrong, status, message",
    [
        ("total = 0", "total = = 0", 1, "Line 16 has a syntax error"),
        ("total = 0", "total = zero", 1, "Line 16 raised NameError"),
        ("total = 0", "total = input()", 1, "Line 16 raised EOFError"),
        ("total = 0", "raise SystemExit", 1, "Line 16 raised SystemExit"),
        ("total = 0", "total = 0; print(w)", 0, "Line 16 prints"),
        ("import math", "import maths", 1, "Line 2 raised ModuleNotFoundError"),
        ("return total / len(y)", "total / len(y)", 1, "return statement missing"),
        ("[entry / len(X) for entry in g]", "g[0]", 1, "line 23 should return a list"),
        (
            "def descent",
            "gradient = [0]\ndef descent",
            1,
            "31 makes gradient a variable",
        ),
        ("def descent_step", "def decent_step", 1, "no function of that name"),
        ("return total / len(y)", "    return total / len(y)", 1, "inside the loop"),
        ("return [entry /", "    return [entry /", 1, "inside the loop"),
        ("math.exp(-t))\n", "2.718**-t)\n", 1, "Close, but not exact"),
        (STEP, f"w[:] = {STEP[7:]}; return w", 1, "now w = [-1, 3]"),
    ],
)
def test_slips_get_the_learners_line_number(run, write, right, wrong, status, message):
    result = run("check", write("mine.py", LOOPS.replace(right, wrong)))
    assert result.status == status
    assert message in " ".join(result.out.split())


def test_the_textbook_formula_is_wrong_but_may_earn_part_marks(run, write):
    write("mine.py", LOOPS.replace(LOSS, TEXTBOOK_LOSS).replace("2 * lam", "lam"))
    assert json.loads(run("check", "mine.py", "--json").out) == {
        **CORRECT,
        "cross_entropy": {
            "status": "wrong",
            "mistake": "log-of-zero",
            "ordinary_inputs": True,
        },
        "l2_gradient": {"status": "wrong", "mistake": "missing-two"},
    }


@pytest.mark.parametrize(
    "wrong, error",
    [
        ("import = math", "SyntaxError: invalid syntax"),
        ("import maths as math", "ModuleNotFoundError: No module named 'maths'"),
    ],
)
def test_what_stopped_the_file_is_in_the_json(run, write, wrong, error):
    out = run(
        "check", write("mine.py", LOOPS.replace("import math", wrong)), "--json"
    ).out
    assert json.loads(out)["sigmoid"] == {
        "status": "missing",
        "mistake": None,
        "error": error,
        "line": 2,
    }


@pytest.mark.parametrize(
    "line, shown",
    [
        ("w.append(w); return w", "now w = [1, 2, [...]]"),
        ("return range(10**12)", "got [0, 1, 2,"),
        ("return 10**5000", "got inf"),
        ("return 1j", "got 1j"),
        ("return 'uphill'", "got 'uphill'"),
    ],
)
def test_any_value_can_be_judged_and_shown(line, shown):
    report = check_source(LOOPS.replace(STEP, line), FIRST_FIVE)
    assert (report.correct, shown in str(report)) == (4, True)


def test_an_unknown_mistake_gets_the_smallest_input_that_fails():
    report = check_source("def l2_gradient(w, lam): return [7] * len(w)", [9])
    assert "w = [2, 3] lam = 0 expected [0, 0] got [7, 7]" in " ".join(
        str(report).split()
    )


@pytest.mark.parametrize(
    "source, mistake",
    [
        ("from purelogreg.gradient import gradient", "borrowed"),
        ("from purelogreg.vectorized import matrix_gradient as gradient", "borrowed"),
        (
            f"{THEIRS}def gradient(w, X, y): return [g + 0 for g in theirs(w, X, y)]",
            "borrowed",
        ),
        (f"{THEIRS}def gradient(w, X, y): print(theirs(w, X, y)); return {OWN}", None),
        (
            "from purelogreg.probability import probability\n"
            f"def gradient(w, X, y): return {OWN}",
            None,
        ),
    ],
)
def test_the_packages_own_answer_is_not_the_learners(source, mistake):
    verdict = check_source(source, [5]).verdicts["gradient"]
    assert verdict == {"status": "wrong" if mistake else "correct", "mistake": mistake}
