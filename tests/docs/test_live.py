"""The editor, and the Run button with the real Pyodide."""

import mimetypes
from runpy import run_path

import pytest
from playwright.sync_api import expect

from tests.docs.cells import Cell
from tests.docs.sites import PINNED, build_one_page, local_pyodide, served

CHAPTER = "steps/01-sigmoid.html"


def test_a_cell_runs_and_an_endless_one_can_be_stopped(page, address, downloads):
    page.goto(address + CHAPTER)
    cell = Cell(page)
    assert downloads == []
    expect(cell.submit("print(1)\n1 / 0")).to_contain_text('"your code", line 2')
    expect(cell.submit("while True: print('again')")).to_contain_text("not shown")
    cell.click("Stop")
    expect(cell.status).to_have_text("Stopped.")
    expect(cell.submit("print(6 * 7, end='')")).to_have_text("42")


def test_an_error_outlasts_a_long_output(page, address, downloads):
    page.goto(address + CHAPTER)
    cell = Cell(page)
    expect(cell.submit("print('a ' * 40_000); 1 / 0")).to_contain_text("ZeroDivision")
    expect(cell.status).to_have_text("Stopped by the error below.")


def test_only_quotes_that_python_would_refuse_are_straightened(
    page, address, downloads
):
    page.goto(address + CHAPTER)
    cell = Cell(page)
    code = """print('it’s', "“so”", “we’re”, ‘Bo’s’)  # ‘a’"""
    expect(cell.submit(code)).to_have_text("it’s “so” we’re Bo’s")
    assert cell.code() == """print('it’s', "“so”", "we’re", 'Bo’s')  # ‘a’"""


def test_a_file_that_is_edited_is_never_fitted_as_it_was(
    page, address, downloads, tmp_path
):
    page.goto(address + "your-data.html")
    cell, file = Cell(page), tmp_path / "t.csv"
    cell.write("print(open('yours.csv').read())")
    for text in ["first", "the second"]:
        file.write_text(text)
        with page.expect_file_chooser() as dialog:
            cell.click("Choose your CSV file")
        dialog.value.set_files(file)
        expect(cell.output).to_have_text(text)
    file.write_text("and a third one")
    cell.click("Run")
    expect(cell.status).to_contain_text("t.csv has changed since you chose it")
    expect(cell.output).to_be_hidden()


def test_each_run_starts_clean_and_says_what_the_page_lacks(page, address, downloads):
    page.goto(address + CHAPTER)
    cell = Cell(page)
    expect(cell.submit("import math; math.pi = 3; input()")).to_have_text(
        "error: input() has nobody to ask here. Put the value in the code."
    )
    expect(cell.submit("import math; print(math.pi > 3)")).to_have_text("True")
    expect(cell.submit("import numpy")).to_contain_text("the page has no NumPy")


def test_an_example_prints_what_the_build_printed(page, address, downloads):
    page.goto(address + "steps/10-newton.html")
    cell = Cell(page)
    built = cell.output.inner_text()
    cell.click("Run")
    expect(cell.status).to_have_text("Done.")
    expect(cell.output).to_have_text(built)


def test_every_cell_of_the_analysis_runs(page, address, downloads):
    page.goto(address + "analysis.html")
    for box in page.locator(".live").all():
        cell = Cell(page, name=box.get_attribute("data-name"))
        built = cell.output.inner_text()
        cell.click("Run")
        expect(cell.status).to_have_text("Done.")
        expect(cell.output).to_contain_text(built)
    expect(page.locator(".paper")).to_be_hidden()  # the run has replaced the table
    expect(page.frame_locator(".output iframe").locator("table")).to_contain_text(
        "0.646"
    )


def test_an_output_belongs_to_the_code_above_it(page, address, downloads):
    page.on("dialog", lambda question: question.accept())
    page.goto(address + CHAPTER)
    cell = Cell(page)
    built, out_of_date = cell.output.inner_text(), cell.box.locator(".stale")
    cell.write("print(6 * 7)")
    expect(out_of_date).to_have_text(built)
    cell.submit()
    expect(cell.status).to_have_text("Done.")
    expect(cell.output).to_have_text("42")
    expect(out_of_date).to_have_count(0)
    cell.click("Start again")
    expect(cell.output).to_have_text(built)
    expect(out_of_date).to_have_count(0)

    cell.write("print(6 * 7)")
    page.reload()
    expect(cell.editor).to_have_text("print(6 * 7)")
    expect(cell.output).to_be_hidden()
    cell.click("Start again")
    expect(cell.output).to_have_text(built)


@pytest.mark.parametrize("exercise", [False, True])
def test_what_was_printed_outlasts_stop(page, address, downloads, exercise):
    page.goto(address + CHAPTER)
    cell = Cell(page, exercise)
    endless = "def sigmoid(t):\n    print('I got', t)\n    while True: pass\n"
    call = "" if exercise else "sigmoid(0)"
    expect(cell.submit(endless + call)).to_contain_text("I got")
    cell.click("Stop")
    expect(cell.status).to_have_text("Stopped.")
    expect(cell.output).to_contain_text("I got")


def test_a_figure_on_the_last_line_is_drawn(page, address, downloads):
    page.goto(address + CHAPTER)
    picture = Cell(page).submit(
        "from purelogreg import *; from purelogreg.report import *\n"
        "data = load_dataset('pencil'); plot_fit(LogisticRegression().fit(data), data)"
    )
    expect(picture.locator("img")).to_have_js_property("naturalWidth", 800)


def test_a_chosen_file_is_fitted_without_leaving_the_browser(page, address, downloads):
    sent = []
    page.context.on("request", lambda r: sent.append((r.method, r.post_data)))
    page.goto(address + "your-data.html")
    cell = Cell(page)

    def choose(text):
        file = {"name": "t.csv", "mimeType": "text/csv", "buffer": text.encode()}
        cell.box.locator("input").set_input_files(file)

    choose("<i>é</i>;cured\n" + "0;yes\n0;no\n0;no\n1;yes\n1;yes\n1;yes\n1;no\n" * 4)
    expect(cell.output.locator("img")).to_have_count(3)
    expect(cell.output).to_contain_text("<i>é</i> 1.792")
    table = cell.output.frame_locator("iframe").locator("table")
    expect(table).to_contain_text("<i>é</i>")
    with page.expect_download() as started:
        cell.output.get_by_text("Download table.html").click()
    assert "6.00 (" in started.value.path().read_text(encoding="utf-8")
    assert set(sent) == {("GET", None)}
    choose("name,x,y\nAnt,1,0\nBee,2,1\nCat,3,0\nDog,4,1\n")
    expect(cell.output).to_contain_text("4 rows and 3 columns")
    expect(cell.output).to_contain_text('Use `drop=["name"]` to leave the column out')
    expect(cell.output.locator("img")).to_have_count(0)
    cell.write(
        cell.code().replace("drop=[]", 'drop=["name"]').replace("log=[]", 'log=["x"]')
    )
    cell.click("Run")
    expect(cell.output).to_contain_text("log(x), per doubling")


@pytest.mark.parametrize(
    "name", ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
)
def test_a_failed_download_says_why_and_can_be_retried(page, address, downloads, name):
    page.context.route(PINNED + name, lambda route: route.abort())
    page.goto(address + CHAPTER)
    cell = Cell(page)
    cell.submit("print(6 * 7)")
    expect(cell.status).to_contain_text(name)
    page.context.unroute(PINNED + name)
    cell.click("Run")
    expect(cell.output).to_have_text("42")


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"])
def test_a_download_that_stalls_is_given_up(page, address, downloads, name):
    held = []
    page.context.route(PINNED + name, lambda route: held.append(route))
    page.clock.install()
    page.goto(address + CHAPTER)
    cell = Cell(page)
    cell.submit()
    for _ in range(60):  # each file that does arrive starts the count again
        page.wait_for_timeout(500)
        page.clock.fast_forward(31_000)
        if "nothing arrived" in cell.status.inner_text():
            break
    expect(cell.status).to_contain_text("nothing arrived for 30 seconds")
    expect(cell.box.locator(".run")).to_be_enabled()
    for route in held:
        route.abort()


# Pyodide, but once it has all its files it says so, and waits to be told to go on.
SLOW_TO_START = """
import * as real from "./real.mjs";
export async function loadPyodide(options) {
  const python = await real.loadPyodide(options);
  const channel = new BroadcastChannel("start");
  await new Promise((goOn) => {
    channel.onmessage = goOn;
    channel.postMessage("waiting");
  });
  return python;
}
"""


def test_a_slow_start_is_not_taken_for_a_stalled_download(page, address, downloads):
    def serve(name, **content):
        headers = {"Access-Control-Allow-Origin": "*"}
        page.context.route(
            PINNED + name, lambda route: route.fulfill(headers=headers, **content)
        )

    serve("real.mjs", path=local_pyodide() / "pyodide.mjs")
    serve("pyodide.mjs", body=SLOW_TO_START, content_type="text/javascript")
    page.clock.install()
    page.goto(address + CHAPTER)
    page.evaluate(
        "window.starts = 0; window.channel = new BroadcastChannel('start');"
        "channel.addEventListener('message', () => { starts += 1 })"
    )
    cell = Cell(page)
    cell.submit("print(6 * 7)")
    for start in (1, 2):  # the second is that of the spare, which began before its job
        page.wait_for_function(f"starts === {start}", timeout=90_000)
        if start == 2:
            cell.submit("print(6 * 7 * 2)")
        page.clock.fast_forward(31_000)
        assert "Starting Python" in cell.status.inner_text()
        page.evaluate("channel.postMessage('go on')")
        expect(cell.output).to_have_text(str(42 * start))


def test_the_pinned_pyodide_has_its_guard_for_ios_18():
    """There, a WebAssembly feature that Python uses elsewhere crashes the page."""
    script = (local_pyodide() / "pyodide.asm.mjs").read_text(encoding="utf-8")
    assert script.count("iPad|iPhone") == 1


def test_a_site_that_hosts_python_needs_no_other_server(page, tmp_path, monkeypatch):
    build_one_page(tmp_path, "```python live name=one\npass\n```", HOST_PYTHON="1")
    course = tmp_path / "course"
    assert "Mozilla Public" in (course / "assets/pyodide/LICENSE.txt").read_text(
        "utf-8"
    )
    for suffix in (".js", ".mjs", ".wasm"):  # as a Windows registry may have them
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    with served(course, run_path(course / "serve.py")["Handler"]) as address:
        page.goto(address + "index.html")
        expect(Cell(page).submit("print(6 * 7)")).to_have_text("42")


def test_from_a_file_the_page_says_why_run_is_off(visit):
    cell = Cell(visit(CHAPTER))
    expect(cell.box.locator(".run")).to_be_disabled()
    expect(cell.status).to_contain_text("opened from a file")


def test_the_keys_of_the_editor(page, address):
    page.goto(address + CHAPTER)
    cell = Cell(page, exercise=True)
    cell.write("#")
    page.keyboard.type("\n")
    page.keyboard.press("Tab")
    page.keyboard.type('return "p."')
    assert cell.code() == '#\n    return "p."'
    expect(cell.box.locator(".cm-lineNumbers")).to_contain_text("12")
    page.keyboard.press("Escape")
    page.keyboard.type("nps")
    expect(cell.box.locator(".run")).to_be_focused()
    page.locator("h1").click()
    page.keyboard.type("n")
    page.wait_for_timeout(300)
    assert page.url == address + CHAPTER


def test_a_phone_does_not_zoom_or_correct(visit):
    editor = Cell(visit(CHAPTER, 375), exercise=True).editor
    expect(editor).to_have_css("font-size", "16px")
    expect(editor).to_have_attribute("autocorrect", "off")
