"""Every control of every figure, worked as a reader would work it."""

import random
import re
from importlib import import_module

import pytest
from playwright.sync_api import expect

from docs.hooks.figures import FIGURE, VALUE
from purelogreg import load_dataset
from purelogreg.gradient import gradient
from purelogreg.loss import cross_entropy
from purelogreg.probability import add_intercept
from purelogreg.report._svg import draw
from tests.docs.formulas import agree, blocks_in
from tests.docs.layout import DOCS, address_of, assert_well_laid_out, resize
from tests.docs.test_formulas import notation_of
from tests.tables import X, y

FIGURES = [
    (path, vars(import_module(f"docs.hooks.drawings.{module}"))[name], text)
    for path in sorted(DOCS.rglob("*.md"))
    for module, name, text in FIGURE.findall(path.read_text(encoding="utf-8"))
]
MOVING = [figure for figure in FIGURES if hasattr(figure[1], "sliders")]
each_moving_figure = pytest.mark.parametrize(
    "path, drawing, text", MOVING, ids=[figure[1].__name__ for figure in MOVING]
)

SHOWN = """(figure) => ({
    charts: [...figure.querySelectorAll(".chart")].map((chart) => chart.innerHTML),
    numbers: [...figure.querySelectorAll(".number")].map(
        (n) => [n.dataset.number, n.textContent, n.classList.contains("lit")]),
    values: [...figure.querySelectorAll("output")].map((value) => value.textContent),
})"""


def start_of(drawing):
    return {key: slider.start for key, slider in drawing.sliders.items()}


def assert_shows(figure, drawing, setting):
    """The page has just what Python draws for this setting. Return what that is."""
    shown, frame = figure.evaluate(SHOWN), drawing(**setting)
    for html, chart in zip(shown["charts"], frame.charts, strict=True):
        marks = r' (?:points|d|cx|cy)="(.*?)"'
        assert re.findall(marks, html) == re.findall(marks, draw(chart))
    assert shown["numbers"]
    for name, text, lit in shown["numbers"]:
        assert (text, lit) == (frame.numbers[name], name in frame.lit)
    sliders = drawing.sliders.items()
    assert shown["values"] == [
        s.texts()[s.values.index(setting[k])] for k, s in sliders
    ]
    return shown


@each_moving_figure
def test_keys_and_a_finger_move_the_picture_and_the_numbers(visit, path, drawing, text):
    page = visit(address_of(path))
    figure, setting = page.locator(f"#figure-{drawing.__name__}"), start_of(drawing)
    tracks = {
        name: figure.get_by_label(slider.label, exact=True)
        for name, slider in drawing.sliders.items()
    }

    def assert_at(name, place):
        setting[name] = drawing.sliders[name].values[place]
        assert_well_laid_out(page)
        return assert_shows(figure, drawing, setting)

    for name, track in tracks.items():
        seen = []
        for key, place in [("Home", 0), ("End", -1), ("ArrowLeft", -2)]:
            track.press(key)
            seen.append(assert_at(name, place))
        assert seen[0]["charts"] != seen[1]["charts"]
        assert seen[0]["numbers"] != seen[1]["numbers"]

    resize(page, 375)
    for name, track in tracks.items():
        track.press("Home")
        assert_at(name, 0)
        track.tap(position={"x": track.bounding_box()["width"] - 2, "y": 15})
        assert_at(name, -1)


@pytest.mark.parametrize("path", sorted({f[0] for f in MOVING}), ids=address_of)
def test_without_javascript_the_first_frame_shows(browser, site, path):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / address_of(path)).as_uri())
        for drawing in [figure[1] for figure in MOVING if figure[0] == path]:
            figure = page.locator(f"#figure-{drawing.__name__}")
            assert_shows(figure, drawing, start_of(drawing))
            assert figure.locator(":enabled").count() == 0


PLAYERS = [
    pytest.param(path, drawing, name, id=drawing.__name__)
    for path, drawing, _ in MOVING
    for name, slider in drawing.sliders.items()
    if slider.plays
]


@pytest.mark.parametrize("path, drawing, name", PLAYERS)
def test_step_play_and_pause(page, visit, path, drawing, name):
    page.clock.install(time=0)
    figure = visit(address_of(path), 375).locator(f"#figure-{drawing.__name__}")
    page.clock.pause_at(3600)
    values, start = drawing.sliders[name].values, start_of(drawing)
    place = values.index(start[name])
    for button, lands_on in [
        (["Step"], place + 1),
        (["Play", "Pause"], place + 2),
        (["Play"], -1),
        (["Step"], 0),
    ]:
        for label in button:
            figure.get_by_role("button", name=label).press("Enter")
        page.clock.run_for(30_000)
        assert_shows(figure, drawing, {**start, name: values[lands_on]})
    expect(figure.locator(".play")).to_have_text("Play")


@each_moving_figure
def test_the_sums_beside_a_figure_are_true(path, drawing, text):
    rng = random.Random(0)
    for _ in range(8):
        setting = {key: rng.choice(s.values) for key, s in drawing.sliders.items()}
        numbers = drawing(**setting).numbers
        filled = VALUE.sub(lambda v, n=numbers: f"{{{n[v[1]]}}}", text).replace(
            "−", "-"
        )
        for block, template in zip(blocks_in(filled), blocks_in(text)):
            lines = zip(block.lines(), template.lines())
            sums = [line for (_, line), (_, blank) in lines if r"\val" in blank]
            first, *others = [notation_of(path.stem).values(s)[0] for s in sums]
            for other in others:
                # The numbers shown are rounded.
                assert agree(first, other, slack=0.011, share=0.02), (setting, sums)


def number(page, figure, name):
    text = page.locator(f"#figure-{figure} [data-number={name}]").first.text_content()
    return float(text.replace("−", "-"))


def test_the_numbers_on_show_are_the_packages(visit):
    page = visit("index.html")
    page.get_by_label("middle").fill("10")  # 65 °F
    page.get_by_label("steepness").fill("6")  # 0.24
    flights = load_dataset("challenger")
    loss = cross_entropy([0.24 * 65, -0.24], add_intercept(flights.X), flights.y)
    assert number(page, "fit_by_hand", "loss") == round(loss, 4)

    page = visit("steps/05-gradient.html")
    page.locator("#uphill-w0").press("End")
    page.locator("#uphill-w1").press("Home")
    shown = [number(page, "uphill", name) for name in ("g0", "g1")]
    assert shown == [round(g_j, 3) for g_j in gradient([1.4, 0], X, y)]
