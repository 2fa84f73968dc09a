"""Put each chapter's exercise on its page, and list the mistakes that are known."""

import json
import re
from html import escape
from importlib import import_module
from typing import Any

from cells import cell, example_names
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from questions import DIRECTIVE


def on_page_markdown(markdown: str, page: Page, files: Files, **_: Any) -> str:
    chapter = re.match(r"steps/(\d\d)-", page.file.src_uri)
    if chapter:
        return with_exercise(markdown, int(chapter[1]))
    blocks = {
        "work": lambda: work_panel(files),
        "exercises": exercise_table,
        "mistakes": mistakes,
    }
    pattern = rf"^::: ({'|'.join(blocks)})$"
    return re.sub(pattern, lambda name: blocks[name[1]](), markdown, flags=re.MULTILINE)


def work_panel(files: Files) -> str:
    """The HTML of the buttons that download and load the reader's work."""
    questions = {
        page.name: questions_on(page.content_string)
        for page in files.documentation_pages()
        if page.src_uri.startswith("steps/")
    }
    return (
        f'<div class="work" data-examples="{" ".join(example_names(files))}" '
        f'data-questions="{escape(json.dumps(questions))}">'
        '<button class="download">Download my work</button>'
        '<button class="load">Load a download</button><input type="file" hidden>'
        '<p role="status"></p><details class="note" hidden data-search-exclude>'
        "<summary>Your edits to examples that the course no longer has</summary>"
        "</details></div>"
    )


def questions_on(markdown: str) -> dict[str, list[str]]:
    """A page's self-checking questions, under the words that the page uses for them."""
    found = DIRECTIVE.findall(markdown)
    return {
        "derivations": [name for name, title in found if title],
        "checked questions": [name for name, title in found if not title],
    }


def tutor(module: str) -> Any:
    return import_module(f"purelogreg.tutor.{module}")


def with_exercise(markdown: str, chapter: int) -> str:
    chapters = tutor("exercises").CHAPTERS
    for heading in ["Practice", *(exercise.section for exercise in chapters[chapter])]:
        if f"\n## {heading}\n" not in markdown:
            raise PluginError(f'Chapter {chapter} needs the heading "{heading}"')
    names = in_code(exercise.name for exercise in chapters[chapter])
    earlier = (
        " The functions of [earlier exercises](../exercises.md) are ready to call by "
        "name, whether or not you have written them."
    )
    task = (
        f"## Practice\n\n**Write {names} yourself**, without looking back at the code. "
        f"Replace each `raise` line, and click Check.{earlier if chapter > 1 else ''}"
    )
    code = "import math\n\n\n" + tutor("exercises").stubs(chapter)
    editor = cell(code, chapter=chapter)
    return markdown.replace("## Practice\n", f"{task}\n\n{editor}\n")


def exercise_table() -> str:
    rows = ["| Chapter | Write |", "|---|---|"]
    for chapter, exercises in tutor("exercises").CHAPTERS.items():
        step = exercises[0].solution.__module__.split(".")[-1]
        link = f"[Chapter {chapter}](steps/{chapter:02}-{step}.md#practice)"
        rows.append(f"| {link} | {in_code(exercise.name for exercise in exercises)} |")
    return "\n".join(rows)


def mistakes() -> str:
    rows = ["| Function | Mistakes |", "|---|---|"]
    for exercises in tutor("exercises").CHAPTERS.values():
        for exercise in exercises:
            known = filter(None, [*exercise.mistakes, exercise.at_extremes])
            rows.append(f"| `{exercise.name}` | {in_code(m.name for m in known)} |")
    general = tutor("checker._general_mistakes")
    names = [*general.BY_BEHAVIOUR, *(m.name for m in general.PYTHON_ERRORS.values())]
    return "\n".join([*rows, f"| any | {in_code(names)} |"])


def in_code(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in dict.fromkeys(names))
