"""Deriving, calculating and stepping through, in the page."""

import re

import pytest
from playwright.sync_api import expect

from docs.hooks.questions import DIRECTIVE
from docs.hooks.source import BESIDE
from purelogreg.tutor import check, question, questions
from tests.docs.cells import Cell
from tests.docs.layout import CHAPTERS, address_of
from tests.docs.test_work import SAVED, download, load, sample, store

CHAPTER = "steps/01-sigmoid.html"


def test_every_question_is_in_its_chapter_once():
    placed = [
        (name, int(path.name[:2]), bool(title))
        for path in CHAPTERS
        for name, title in DIRECTIVE.findall(path.read_text(encoding="utf-8"))
    ]
    known = [
        (q.name, q.chapter, q.kind == "derivation") for q in map(question, questions())
    ]
    assert sorted(placed) == sorted(known)


def test_a_derivation_is_judged_saved_and_counted(page, address, downloads):
    page.goto(address + CHAPTER)
    box = page.locator("[data-question=sigmoid-derivative]")
    field, status = box.locator("textarea"), box.get_by_role("status")
    box.locator("summary").press("Enter")
    field.fill("e^-t/(1 + e^-t)^2\np(p - 1)")
    field.press("Control+Enter")
    expect(status).to_contain_text("Line 2 is false. One sign")
    expect(box.locator(".lines li:first-child mfrac")).to_be_visible()
    expect(box.locator(".lines b")).to_have_text(["✓ true", "✗ false"])
    expect(box.locator("li[data-mark=false] .formula")).to_have_text("p·(p−1)")
    expect(box.locator(".working [data-mark=false]")).to_have_text("p(p - 1)")
    expect(box.locator("summary")).to_contain_text("started")
    box.get_by_role("button", name="Hint").click()
    expect(box.locator(".hints li:visible")).to_have_count(1)

    asked = len(downloads)
    field.fill("<img onerror>\np = p # <img src>\n" + "p = p\n" * 10 + "p @")
    field.press("Control+Enter")
    expect(status).to_contain_text('"@" is not a symbol')
    expect(box.locator(".lines")).to_contain_text("<img onerror>")
    expect(box.locator("img")).to_have_count(0)
    assert field.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    field.fill("p - p^2")
    box.get_by_role("button", name="Check").press("Enter")
    expect(status).to_have_text("✓ Correct.")
    expect(box.locator(".check")).to_be_focused()
    assert len(downloads) == asked  # the same Python answers them all

    page.reload()
    expect(field).to_have_value("p - p^2")
    page.goto(address + "index.html")
    expect(page.locator("td:has([href*='01-sigmoid'])")).to_contain_text(
        "1 of 2 derivations"
    )


def test_another_brings_its_own_numbers_and_solution(page, address, downloads):
    page.goto(address + CHAPTER)
    box = page.locator("[data-question=score-for-a-share]")
    first, second = (question("score-for-a-share", seed) for seed in (0, 1))
    box.get_by_role("button", name="Another").click()
    page.reload()
    expect(box.locator(".task")).to_have_text(second.text)
    expect(box.locator(".solution")).to_contain_text(second.answer.replace("-", "−"))
    for typed, said in [(first.answer, "not it"), (second.answer, "Correct")]:
        box.locator("input").fill(typed)
        box.locator("input").press("Enter")
        expect(box.get_by_role("status")).to_contain_text(said)
    box.get_by_role("button", name="Another").click()
    expect(box.get_by_role("status")).to_be_empty()
    expect(box.locator(".state")).to_have_text("✓ solved before")


def test_another_never_has_the_answer_just_shown(visit):
    box = visit("steps/13-evaluation.html").locator("[data-question=area-by-pairs]")
    answers = []
    for _ in range(21):
        answers.append(box.locator(".solution").text_content().split()[-1])
        box.get_by_role("button", name="Another").click()
    assert all(a != b for a, b in zip(answers, answers[1:]))


@pytest.mark.parametrize("width, height", [(375, 667), (1280, 720)])
def test_the_verdict_is_on_the_screen(page, address, downloads, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(address + CHAPTER)
    box = page.locator("[data-question=sigmoid-derivative]")
    box.locator("summary").click()
    box.locator("textarea").fill("p = 1/(1 + e^-t)\n" * 7 + "p(1 - p)")
    box.locator(".check").evaluate("button => button.scrollIntoView(false)")
    box.locator(".check").click()
    expect(box.get_by_role("status")).to_have_text("✓ Correct.")
    expect(box.get_by_role("status")).to_be_in_viewport(ratio=1)


def test_with_no_script_a_question_and_its_answer_still_read(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / CHAPTER).as_uri())
        box = page.locator("[data-question=score-for-a-share]")
        box.locator("summary").click()
        assert re.match(r"Question 1\. Of 5 .*−1\.39\.", box.inner_text(), re.DOTALL)
        assert page.locator(":is(.derive, .stepper, .check):visible").count() == 0


def test_format_3_opens_whole_from_storage_and_from_a_download(page, address):
    text = (SAVED / "format-3.txt").read_text(encoding="utf-8")
    store(page, address, sample("format-3.json"))
    file = download(page)
    assert file.read_text(encoding="utf-8") == text
    assert check(file)[0].correct == 1
    page.evaluate("localStorage.clear()")
    expect(load(page, text)).to_contain_text("question logit, odds, one-more-unit")
    stored = page.evaluate("({ ...localStorage })")
    assert {k: v for k, v in stored.items() if "purelogreg" in k} == sample(
        "format-3.json"
    )


def test_focus_stays_on_run_and_stop(page, address, downloads):
    page.goto(address + CHAPTER)
    cell = Cell(page)
    cell.write("while True: pass")
    for button, status in [(".run", "Running"), (".stop", "Stopped")]:
        cell.box.locator(button).press("Enter")
        expect(cell.status).to_contain_text(status)
        expect(cell.box.locator(button)).to_be_focused()


def test_on_a_phone_a_table_scrolls_and_an_error_wraps(page, address, downloads):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(address + CHAPTER)
    output = Cell(page).submit("print('a  ' * 30); raise ValueError('b ' * 200)")
    expect(output).to_contain_text("ValueError")
    assert 600 < output.evaluate("output => output.scrollWidth") < 900


def test_a_sum_grows_row_by_row(visit):
    page = visit("steps/05-gradient.html")
    stepper = page.locator("[data-function=partial_derivative]")
    seen = []
    for _ in range(10):
        stepper.get_by_role("button", name="Next line").press("Enter")
        line = page.locator("#def-partial_derivative .current").inner_text().strip()
        if line.startswith("total +="):
            lit = stepper.locator("[data-lit]").count()
            seen.append((stepper.locator(".changed").inner_text(), lit))
    assert seen == [("0 → 1", 3), ("0 → 1 → -1.5", 3)]
    assert line == "return total / m"
    expect(stepper.locator("dd").last).to_have_text("-0.75")
    expect(stepper.locator("[data-lit]")).to_have_text("1m")


@pytest.mark.parametrize("path", CHAPTERS[:10], ids=lambda path: path.stem)
def test_each_function_of_part_one_steps_and_lights_its_formula(visit, path):
    page = visit(address_of(path))
    for _, names, _ in BESIDE.findall(path.read_text(encoding="utf-8")):
        for name in names.split():
            stepper, lit = page.locator(f"[data-function={name}]"), 0
            while stepper.locator(".next").inner_text() == "Next line":
                stepper.locator(".next").dispatch_event("click")
                lit += stepper.locator("[data-lit]").count()
            assert lit, name
