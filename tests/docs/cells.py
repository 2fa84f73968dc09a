"""A cell on a page, used as a reader would use it."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=90_000)  # Python starts afresh for each run


def homes_of_examples(site):
    """The page that each named cell is on."""
    return {
        name: path.relative_to(site).as_posix()
        for path in site.rglob("*.html")
        for name in re.findall(r'"live" data-name="(.+?)"', path.read_text("utf-8"))
    }


class Cell:
    def __init__(self, page, exercise=False, name=None):
        self.page = page
        example = f"[data-name='{name}']" if name else "[data-name]"
        self.box = page.locator(
            f".live{'[data-chapter]' if exercise else example}"
        ).first
        self.editor = self.box.locator(".cm-content, textarea")
        self.output = self.box.locator(".output")
        self.status = self.box.get_by_role("status")

    def write(self, code):
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(code)

    def click(self, name):
        self.box.get_by_role("button", name=name).click()

    def submit(self, code=None):
        expect(self.box.locator(".run")).to_be_enabled()  # the last run has ended
        if code is not None:
            self.write(code)
        self.editor.press("Control+Enter")
        return self.output

    def code(self):
        if self.box.locator("textarea").count():
            return self.editor.input_value()
        self.editor.scroll_into_view_if_needed()  # it draws only what is in view
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())
