"""Reading on a phone, which lays a page out differently from a narrow window."""

import pytest
from playwright.sync_api import expect

from tests.docs.test_finding import RESULT, search

CUT_OFF = """() => [...document.querySelectorAll("article pre, article pre > code")]
    .filter((block) => block.scrollWidth > block.clientWidth + 1)
    .map((block) => block.textContent)"""


@pytest.fixture
def phone(browser):
    screen = {"width": 390, "height": 844}
    with browser.new_context(viewport=screen, is_mobile=True, has_touch=True) as phone:
        phone.route("https://**", lambda route: route.abort())
        yield phone.new_page()


def follow_a_result(phone, words, link):
    phone.locator(".md-header__button[for=__search]").tap()
    search(phone, words)
    phone.locator(f"{RESULT}[href*='{link}']").first.tap()
    phone.wait_for_timeout(1000)  # the theme would have scrolled back by now


def test_a_result_on_the_same_page_is_reached(phone, address):
    phone.goto(address + "steps/23-network.html")
    follow_a_result(phone, "backpropagation", "23-network.html#")
    expect(phone.locator("#word-backpropagation")).to_be_in_viewport()


def test_a_result_for_one_word_leads_to_its_sentence(phone, address):
    phone.goto(address + "index.html")
    follow_a_result(phone, "MLE", "03-likelihood.html#")
    expect(phone.locator("article").get_by_text("or MLE")).to_be_in_viewport()


def test_a_result_for_a_function_starts_at_its_explanation(phone, address):
    phone.goto(address + "index.html")
    follow_a_result(phone, "partial_derivative", "#def-partial_derivative")
    block = phone.locator(".beside:has(#def-partial_derivative)")
    expect(block.locator("p").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("name", ["11-uncertainty", "11b-luck", "21-residuals"])
def test_the_answer_to_try_it_is_not_cut_off(phone, address, name):
    phone.set_viewport_size({"width": 375, "height": 667})
    phone.goto(f"{address}steps/{name}.html")
    output = phone.locator("#try-it ~ .live .output").first
    expect(output).not_to_be_empty()
    assert output.evaluate("output => output.scrollWidth <= output.clientWidth")


def test_back_from_a_result_returns_to_the_same_place(phone, address):
    phone.goto(address + "steps/05-gradient.html")
    heading = phone.locator("#check-it-without-calculus")
    heading.scroll_into_view_if_needed()
    follow_a_result(phone, "backpropagation", "23-network")
    phone.go_back()
    expect(heading).to_be_in_viewport()


def test_no_worked_example_is_cut_off(phone, site):
    pages = sorted(site.glob("worked/*.html"))
    assert len(pages) >= 23
    for path in pages:
        phone.goto(path.as_uri())
        assert phone.evaluate(CUT_OFF) == [], path.name
        assert phone.evaluate("innerWidth") == 390, path.name


def test_the_worked_examples_are_in_reach_from_the_middle(phone, address):
    phone.goto(address + "steps/05-gradient.html")
    heading = phone.locator("#check-it-without-calculus")
    heading.scroll_into_view_if_needed()
    phone.locator("header").get_by_role("link", name="Worked examples").tap()
    phone.get_by_text("Back to 5.").first.tap()
    expect(heading).to_be_in_viewport()
    assert "?back" not in phone.url


def test_the_glossary_leaves_a_words_explanation_in_view(phone, address):
    phone.goto(address + "glossary.html")
    phone.locator("article").get_by_role("link", name="Residual", exact=True).tap()
    word = phone.locator("em:target")
    expect(word).to_have_text("residual")
    expect(word).to_be_in_viewport()
    assert word.bounding_box()["y"] > 300
