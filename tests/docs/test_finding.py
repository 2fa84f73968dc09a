"""Finding a thing, coming back to the same place, and printing."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

RESULT = ".md-search-result__link"


def search(page, words):
    page.get_by_role("textbox", name="Search").press_sequentially(words)


@pytest.mark.parametrize(
    "words, place",
    [
        ("overfitting", "09-penalty"),
        ("confounding", "20-effects"),
        ("regularization", "glossary"),
    ],
)
def test_search_works_from_a_file(visit, words, place):
    page = visit("index.html")
    search(page, words)
    expect(page.locator(f"{RESULT}[href*='{place}']").first).to_be_visible()


@pytest.mark.parametrize("words", ["log_sigmoid", "log_sigmoid()"])
def test_a_functions_own_place_comes_first(visit, words):
    page = visit("index.html")
    search(page, words)
    first = page.locator(".md-search-result__item").first
    expect(first.locator("[href*='sigmoid.html#def-log_sigmoid']")).to_be_visible()


def test_an_excerpt_has_its_formulas_in_plain_text(site):
    index = (
        (site / "search" / "search_index.json").read_bytes().decode("unicode_escape")
    )
    assert "σ(t) = 1/(1 + e^(−t))" in " ".join(index.split())


@pytest.mark.parametrize(
    "words", ["log loss", "p value", "odds ratio", "MLE", "LDA", "lasso", "posterior"]
)
def test_a_terms_own_passage_comes_first(visit, words):
    page = visit("index.html")
    search(page, words)
    expect(page.locator(".md-search-result__item").first).to_contain_text(
        re.compile(words.replace(" ", "[ -]"), re.IGNORECASE)
    )


def test_an_anchor_comes_before_the_remembered_place(page, address):
    page.goto(address + "steps/05-gradient.html")
    page.locator(".more a").click()
    page.goto(address + "steps/05-gradient.html?back#check-it-without-calculus")
    page.wait_for_timeout(300)  # the old place would have been restored by now
    expect(page.locator("#check-it-without-calculus")).to_be_in_viewport()


@pytest.mark.parametrize("by_link", [True, False])
def test_coming_back_keeps_the_place_and_the_folds(page, address, by_link):
    page.goto(address + "steps/05-gradient.html")
    page.get_by_text("a shorter route to the same formula").click()
    page.locator(".more a").click()
    page.get_by_text("Back to 5.").first.click() if by_link else page.go_back()
    expect(page.locator("#a-second-route")).to_be_visible()
    expect(page.locator(".more a")).to_be_in_viewport()


def test_each_visit_to_a_chapter_keeps_its_own_place(page, address):
    places = ["#check-it-without-calculus", "#one-weight"]
    for place in places:
        page.goto(address + "steps/05-gradient.html")
        page.locator(place).evaluate("heading => heading.scrollIntoView()")
        page.evaluate("window.isTheSamePage = true")
        page.goto(address + "glossary.html")
    for place in reversed(places):
        page.go_back()
        # Playwright turns the back/forward cache off, so the page is loaded afresh.
        assert not page.evaluate("window.isTheSamePage")
        page.wait_for_timeout(300)  # a wrong place would have been restored by now
        expect(page.locator(place)).to_be_in_viewport()
        page.go_back()


@pytest.mark.parametrize("width, height", [(375, 667), (800, 600), (667, 375)])
def test_a_slider_in_focus_is_marked_and_has_its_chart(page, site, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto((site / "steps" / "07-optimizer.html").as_uri())
    figure = page.locator("#figure-descent")
    figure.evaluate("figure => { figure.tabIndex = -1; figure.focus() }")
    page.evaluate("scrollTo(0, 0)")
    slider, chart = figure.locator("input").first, figure.locator(".chart").first
    while not slider.evaluate("slider => slider === document.activeElement"):
        page.keyboard.press("Tab")
    expect(slider).to_have_css("outline-style", "solid")
    expect(chart).to_be_in_viewport(ratio=1)
    expect(slider).to_be_in_viewport(ratio=1)
    box = chart.bounding_box()
    assert (
        box["y"] + box["height"] <= figure.locator(".controls").bounding_box()["y"] + 1
    )


def test_paper_has_dark_terms_and_its_answers_at_the_end(page, site):
    page.emulate_media(color_scheme="dark")
    page.goto((site / "steps" / "05-gradient.html").as_uri())
    term = page.locator("math .term-0").first
    expect(term).to_have_css("color", "rgb(125, 181, 255)")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(term).to_have_css("color", "rgb(23, 101, 194)")
    assert page.locator("details.success:visible").count() == 0
    labels = ["Try it.", "Question 1.", "Question 2.", "Question 3."]
    expect(page.locator("article > .answers:last-child p > strong")).to_have_text(
        labels
    )


def test_an_exercise_that_runs_past_a_page_is_printed_whole(visit):
    page = visit("steps/05-gradient.html")
    lines = [f"line_{k}_of_mine" for k in range(90)]
    page.locator(".live[data-chapter] .cm-content").fill("\n".join(lines))
    paper = PdfReader(io.BytesIO(page.pdf(format="A4")))
    printed = "".join(sheet.extract_text() for sheet in paper.pages)
    assert [line for line in lines if line not in printed] == []
