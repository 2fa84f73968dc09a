"""What a well laid-out page is, in any browser."""

from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
CHAPTERS = sorted(DOCS.glob("steps/*.md"))
# The style sheet has two sizes of code for a laptop, and one column for a phone.
WIDTHS = [1440, 1280, 375]

# The theme slides its menu when the width changes, which would widen the page a moment.
STILL = "* { transition: none !important }"

CUT_OFF = """(boxes) => boxes
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent.slice(0, 80))"""

FAULTS = """(document) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const named = (fault) => (e) => [fault, e.localName, e.textContent.slice(0, 80)];
    const laptop = document.defaultView.innerWidth > 1000;

    const listings = ":is(.beside, .homework) pre > code, .pencil, .output";
    const tooWide = (element) => element.scrollWidth > element.clientWidth + 1;
    const wraps = (math) => [...math.children].map(box)
        .filter((b) => b.width && b.height)
        .some((b, k, bs) => k && b.left < bs[k - 1].left - 1 && b.top > bs[k - 1].top);
    const unstretched = (rows) => box(rows.nextSibling).height < 0.8 * box(rows).height;
    const misplaced = (section) => {
        const [text, source] = [...section.children].map(box);
        return laptop ? source.left < text.right : source.top < text.bottom - 1;
    };
    return [
        ...all("html, .formula").filter(tooWide).map(named("cut off")),
        ...(laptop ? all(listings) : []).filter(tooWide).map(named("cut off")),
        ...all("math").filter(wraps).map(named("wraps")),
        ...all("mtable:has(+ mo)").filter(unstretched).map(named("short bracket")),
        ...all(".beside").filter(misplaced).map(named("code out of place")),
    ];
}"""


def address_of(path):
    return path.relative_to(DOCS).with_suffix(".html").as_posix()


def assert_well_laid_out(page):
    assert page.evaluate(f"({FAULTS})(document)") == [], page.viewport_size


def resize(page, width):
    page.set_viewport_size({"width": width, "height": 900})
