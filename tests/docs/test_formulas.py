"""The mathematics on the pages is true, and the code beside it computes the same."""

import ast
import re
from pathlib import Path

import pytest
from sympy.parsing.latex.errors import LaTeXParsingError

from tests.docs.formulas import blocks_in, check
from tests.test_architecture import PACKAGE, STEPS

ROOT = Path(__file__).parents[2]
PAGES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((ROOT / "docs").rglob("*.md"))
}
BLOCKS = {
    f"{page}-{number}": block
    for page, markdown in PAGES.items()
    for number, block in enumerate(blocks_in(markdown), 1)
}
EXCUSED = [name for name, block in BLOCKS.items() if block.marker == "not evaluated"]
SECTIONS = re.findall(
    r"\n::: beside (\w+): (.+)\n((?s:.*?))\n:::", "".join(PAGES.values())
)


@pytest.mark.parametrize("name", [name for name in BLOCKS if name not in EXCUSED])
def test_each_line_equals_the_next(name):
    check(BLOCKS[name])


@pytest.mark.parametrize("name", EXCUSED)
def test_a_block_that_is_not_evaluated_names_a_real_test(name):
    path, test = BLOCKS[name].target.split("::")
    assert f"def {test}(" in (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("step", STEPS)
def test_every_public_function_is_on_a_page(step):
    body = ast.parse((PACKAGE / f"{step}.py").read_bytes()).body
    defined = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    shown = " ".join(names for module, names, _ in SECTIONS if module == step)
    assert {name for name in defined if name[0] != "_"} == set(shown.split())


def test_every_function_is_tied_to_a_formula_beside_it():
    for _, names, text in SECTIONS:
        blocks = blocks_in(text)
        for name in names.split():
            assert any(
                block.marker == "not evaluated"
                or re.search(rf"\b{name}\(", block.target)
                for block in blocks
            ), name


@pytest.mark.parametrize(
    "page, right, wrong",
    [
        ("05-gradient", r"&= (\sigma(t_i) - 1)", r"&= (\sigma(t_i) + 1)"),
        ("04-loss", r"(1 - y_i) \log(1 - p_i)]}", r"(1 - y_i) (\log(1 - p_i) - 1)]}"),
        ("09-penalty", r"\lambda \sum_{j=1}^{n}", r"\lambda \sum_{j=0}^{n}"),
        ("01-sigmoid", "equals: sigmoid(-t)", "equals: sigmoid(t)"),
    ],
)
def test_one_slip_in_a_chapter_is_caught(page, right, wrong):
    with pytest.raises(AssertionError, match=" is .*, but "):
        for block in blocks_in(PAGES[page].replace(right, wrong)):
            check(block)


def test_an_unmarked_block_that_does_not_parse_fails():
    with pytest.raises(LaTeXParsingError):
        check(*blocks_in(r"$$ t = \sigma(t $$"))
