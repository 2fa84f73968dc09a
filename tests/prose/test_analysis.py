"""The numbers in the prose of the worked analysis."""

import csv
import re
from pathlib import Path
from statistics import mean

import pytest

import purelogreg
from purelogreg import LogisticRegression, evaluate, explain, load_dataset
from tests.prose.pages import printed_by, says

TABLE = Path(purelogreg.__file__).parent / "data" / "tables" / "titanic.csv"
PEOPLE = list(csv.DictReader(TABLE.read_text(encoding="utf-8").splitlines()))
KEPT = [person for person in PEOPLE if person["age"]]
LOST = [person for person in PEOPLE if not person["age"]]


def count(people, **cells):
    return sum(all(person[c] == cells[c] for c in cells) for person in people)


def share(people, **cells):
    return f"{count(people, **cells) / len(people):.0%}"


def fitted(**revisions):
    features = ["sex", "pclass", "age"]
    data = load_dataset(
        "titanic", features=features, categorical=["pclass"], **revisions
    )
    return LogisticRegression().fit(data), data


def bins_out(meaning):
    beyond = sum(abs(each.residual) > each.expected_range for each in meaning.bins)
    return beyond, len(meaning.bins)


@pytest.fixture(scope="module")
def final():
    return fitted(interact=["sex:pclass"], log=["age"])


def test_the_table_and_what_is_odd_in_it():
    boats, bodies = ([p for p in PEOPLE if p[column]] for column in ("boat", "body"))
    assert count(bodies, survived="1") == 0 and count(PEOPLE, parch="9") == 2
    youngest = min(float(person["age"]) for person in KEPT)
    assert round(12 * youngest) == 2
    says(
        "analysis",
        f"its {len(PEOPLE):,} passengers, of whom {count(PEOPLE, survived='1')}",
        f"The least `age` is {youngest}",
        f"`age` is missing for {len(LOST)} people",
        f"The least `fare` is {min(float(p['fare']) for p in PEOPLE if p['fare']):g},",
        f"Of the {len(boats)} who have one, {count(boats, survived='1')} survived",
        f"all {len(bodies)} who have one died",
    )


def test_first_class_had_more_women_older_people_and_survivors():
    classes = [[person for person in KEPT if person["pclass"] == c] for c in "123"]
    for measure in (
        lambda person: person["sex"] == "female",
        lambda person: float(person["age"]),
        lambda person: int(person["survived"]),
    ):
        first, *others = (mean(map(measure, people)) for people in classes)
        assert first > max(others)


def test_who_is_lost():
    third = share(LOST, pclass="3"), share(KEPT, pclass="3")
    lived = share(LOST, survived="1"), share(KEPT, survived="1")
    says(
        "analysis",
        f"costs {len(LOST)} rows",
        "{} were in third class, against {} of".format(*third),
        "And {} survived, against {}".format(*lived),
        f"our {len(KEPT):,} rows",
        f"Of {len(PEOPLE):,} passengers we used the {len(KEPT):,}",
        f"of whom {count(KEPT, survived='1')} survived",
        f"The {len(LOST)} passengers with no age",
        "third class ({} against {})".format(*third),
        "survived ({} against {})".format(*lived),
    )


def test_the_first_model_and_its_faults():
    meaning = explain(*fitted())
    assert meaning.influential_rows[0]["cooks_distance"] < 0.1
    assert max(each["variance_inflation"] for each in meaning.effects.values()) < 3
    by_age = {
        "    return f": "    # return f",
        "# For age, return this instead:": "return",
    }
    printed = printed_by("analysis", "group_of") + printed_by(
        "analysis", "group_of", by_age
    )
    rows = re.findall(r"(?m)^(\w+ \d) +(\d+) +(\S+) +(\S+)$", printed)
    ones = {group: int(ones) for group, ones, _, _ in rows}
    expected = {group: round(float(expected)) for group, _, expected, _ in rows}
    for c in "12":
        assert ones[f"women {c}"] > expected[f"women {c}"]
        assert ones[f"men {c}"] < expected[f"men {c}"]
    says(
        "analysis",
        "{} of the {} bins".format(*bins_out(meaning)),
        f"worst is {max(2 * b.residual / b.expected_range for b in meaning.bins):.1f}",
        f"expects {expected['women 3']} women to survive, and only {ones['women 3']}",
        f"expects {expected['men 3']} men, and {ones['men 3']} did",
        f"{ones['under 5']} children under five survived",
        f"the first model expects {expected['under 5']}",
    )


def test_the_revisions(final):
    first, second = fitted()[0].aic_, fitted(interact=["sex:pclass"])[0].aic_
    richer = fitted(interact=["sex:pclass", "age:pclass"], log=["age"])
    by_class = explain(*richer).effects["log(age)"]["within"].values()
    assert all(ratio["interval"][1] < 1 for ratio in by_class)
    says(
        "analysis",
        f"a further {final[0].aic_ - richer[0].aic_:.1f}",
        "gave {:.2f}, {:.2f} and {:.2f}".format(*(r["odds_ratio"] for r in by_class)),
        f"lowers the AIC by {first - second:.1f},",
        f"lowers it by {second - final[0].aic_:.1f} more",
    )


def test_the_final_model_and_the_paragraph(final):
    meaning, result = explain(*final), evaluate(*final)
    age, men = meaning.effects["log(age)"], meaning.effects["sex=male"]["within"]
    first, second, third = (
        [ratio["odds_ratio"], *ratio["interval"]] for ratio in men.values()
    )
    assert bins_out(meaning) == (1, 20)
    says(
        "analysis",
        "Now 1 bin of 20 is out",
        "One of 20 bins",
        f"right for {result.accuracy:.0%} of passengers",
        f"is right for {result.baseline_accuracy:.0%}",
        f"The *AUC* is {result.auc:.2f}",
        f"the AUC was {result.auc:.2f}",
        "{:.3f} times a woman's in first class (95% interval {:.3f} to {:.3f})".format(
            *first
        ),
        "{:.3f} times in second ({:.3f} to {:.3f})".format(*second),
        "{:.2f} times in third ({:.2f} to {:.2f})".format(*third),
        "{:.2f} times the odds ({:.2f} to {:.2f})".format(
            age["odds_ratio"], *age["interval"]
        ),
        f"The {age['odds_ratio']:.2f} for age",
        f"that ratio is {age['odds_ratio_alone']:.2f}",
        f"Cook's distance was {meaning.influential_rows[0]['cooks_distance']:.2f}",
    )
