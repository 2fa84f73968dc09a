"""Every page, in a real browser, on a laptop and on a phone."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [
    path.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for path in sorted((ROOT / "docs").rglob("*.md"))
] + [f"worked/{path.stem}.html" for path in sorted(ROOT.glob("tests/steps/test_*.py"))]

PROSE = """() => {
    const copy = document.querySelector("article").cloneNode(true);
    copy.querySelectorAll("pre, code, textarea").forEach((code) => code.remove());
    return copy.textContent;
}"""
CUT_OFF = """(boxes) => boxes
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent.slice(0, 80))"""


@pytest.mark.parametrize("width", [1440, 1280, 375])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_reads_well_from_a_file(page, site, name, width):
    problems, requests = [], []
    page.on("console", lambda m: problems.append(m.text) if m.type == "error" else None)
    page.on("pageerror", problems.append)
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": width, "height": 900})
    page.goto((site / name).as_uri())
    page.evaluate("document.fonts.ready")

    assert problems == []
    assert [url for url in requests if not url.startswith(site.as_uri())] == []
    assert re.findall(r"\\\w+|\$|[_^]\{", page.evaluate(PROSE)) == []
    assert page.locator("html").evaluate_all(CUT_OFF) == []
    on_a_laptop = width > 1000
    for section in page.locator(".beside").all():
        formula = section.locator(".mathematics").bounding_box()
        code = section.locator(".code").bounding_box()
        if on_a_laptop:
            assert code["x"] >= formula["x"] + formula["width"]
        else:
            assert code["y"] >= formula["y"] + formula["height"] - 1
    if on_a_laptop:
        boxes = page.locator(".formula, .beside pre > code, .output, textarea")
        assert boxes.evaluate_all(CUT_OFF) == []
