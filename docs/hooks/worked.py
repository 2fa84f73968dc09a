"""Make a page of homework from each chapter's tests, and link the two."""

import ast
import re
from html import escape
from pathlib import Path
from textwrap import dedent
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from source import BESIDE

TESTS = Path(__file__).parents[2] / "tests"
CHAPTER = re.compile(r"steps/(\d\db?)-(\w+)\.md")
# A heading is made from a test's name, which lacks these capitals and marks.
SPELLINGS = [
    *("AIC", "AUC", "F1", "ROC", "VIF", "XOR"),
    *("Bayes'", "Cholesky", "Cook's", "Hessian", "Newton", "Pearson", "Wald"),
    *("chi-squared", "cross-entropy", "cut-off", "log-likelihood", "log-odds"),
    *("p-value", "scikit-learn", "sum, not"),
]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for chapter in files.documentation_pages():
        if names := names_for(chapter):
            test = names[1]
            page = homework(TESTS / "steps" / f"{test}.py", chapter)
            files.append(File.generated(config, f"worked/{test}.md", content=page))
    return files


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    names = names_for(page.file)
    if not names:
        return markdown
    module, test = names
    up = "../" * page.file.src_uri.count("/")
    title, rest = markdown.split("\n", 1)
    more = (
        f"More sums to follow: the [worked examples]({up}worked/{test}.md).\n{{.more}}"
    )
    rest = rest.replace("\n## In short\n", f"\n{more}\n\n## In short\n")
    return (
        f"{title}\n\n[purelogreg/{module}.py]({up}source/{module}.md) · "
        f"[Worked examples]({up}worked/{test}.md){{.worked}}\n{{.byline}}\n{rest}"
    )


def names_for(page: File) -> tuple[str, str] | None:
    """The module and the test file of a page, if it is a chapter."""
    if page.src_uri == "linear-algebra.md":
        return "linalg", "test_linalg"
    chapter = CHAPTER.fullmatch(page.src_uri)
    if not chapter:
        return None
    module = BESIDE.findall(page.content_string)[0][0]
    return module, f"test_{chapter[1]}_{chapter[2]}"


def homework(path: Path, chapter: File) -> str:
    title = chapter.content_string.split("\n")[0].removeprefix("# ")
    back = f"[← Back to {title}](../{chapter.src_uri}?back)"  # see reading.js
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    tests = [
        node
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    ]
    examples = [example(number, test, lines) for number, test in enumerate(tests, 1)]
    for test in reversed(tests):
        del lines[first_line(test) - 1 : test.end_lineno]
    given = [code("\n".join(lines), path)]
    if "tests.tables" in source:
        tables = TESTS / "tables.py"
        given.append(code(tables.read_text(encoding="utf-8"), tables))
    parts = [
        "---\nsearch: {boost: 0.1}\n---",  # a search should offer the chapter first
        f"# {title}: worked examples",
        back + "\n{.byline}",
        "Do each with a pencil. The code beside it says that the package gets the same "
        "answer: `assert` complains if what follows is false, and `approx` allows for "
        f"rounding. To run them all: `python3 -m pytest tests/steps/{path.name}`",
        "/// aside | The imports and tables that these examples use",
        *given,
        "///",
        *examples,
        back,
    ]
    return "\n\n".join(parts)


def example(number: int, test: ast.FunctionDef, lines: list[str]) -> str:
    docstring = ast.get_docstring(test)
    assert docstring, f"{test.name} needs its pencil work, as a docstring"
    decorators = lines[first_line(test) - 1 : test.lineno - 1]
    body = dedent("\n".join(lines[test.body[0].end_lineno : test.end_lineno]))
    pencil_work = "".join(map(paragraph, docstring.split("\n\n")))
    check = "\n".join([*decorators, body])
    return (
        f"## {number}. {heading(test.name)}\n\n"
        '<div class="homework" markdown="1">\n<div class="mathematics">'
        f"{pencil_work}</div>\n"
        '<div class="code" markdown="1">\n\n'
        f"```py\n{check}\n```\n\n</div>\n</div>"
    )


def heading(name: str) -> str:
    title = name.removeprefix("test_").replace("_", " ")
    for spelling in SPELLINGS:
        plain = re.sub(r"[',]", "", spelling).replace("-", " ")
        title = re.sub(rf"\b{plain}(?=s?\b)", spelling, title, flags=re.IGNORECASE)
    return title[0].upper() + title[1:]


def paragraph(text: str) -> str:
    """Prose may wrap, but sums that are laid out in columns keep their shape."""
    is_sums = "  " in text or all("=" in line for line in text.split("\n"))
    if "\n" in text and is_sums:
        lines = "&#10;".join(map(in_columns, text.split("\n")))
        return f'<pre class="pencil">{lines}</pre>'
    return f"<p>{escape(text)}</p>"


def in_columns(line: str) -> str:
    """A line with each column marked, so that a narrow screen breaks between them."""
    columns = re.sub(r"\S+( \S+)*", r"<span>\g<0></span>", escape(line))
    return f"<span>{columns}</span>"


def code(text: str, path: Path) -> str:
    text = re.sub(r"\n{4,}", "\n\n\n", text.strip())
    return f'```py title="{path.relative_to(TESTS.parent).as_posix()}"\n{text}\n```'


def first_line(test: ast.FunctionDef) -> int:
    return min(node.lineno for node in [test, *test.decorator_list])
