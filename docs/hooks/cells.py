"""Cells of code that the reader can edit and run."""

import re
from html import escape
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

LIVE = re.compile(r"^```python\b(.*\blive\b.*)", re.MULTILINE)


def example_names(files: Files) -> list[str]:
    """The names of the site's editable examples, under which edits are saved."""
    homes: dict[str, str] = {}
    for page in files.documentation_pages():
        for name in map(name_in, LIVE.findall(page.content_string)):
            if name in homes:
                pages = f"{homes[name]} and {page.src_uri}"
                raise PluginError(f"Two cells are named {name}, in {pages}")
            homes[name] = page.src_uri
    return list(homes)


def name_in(options: str) -> str:
    found = re.fullmatch(r" *live (?:csv |mine )?name=([a-z0-9-]+) *", options)
    if not found:
        raise PluginError(
            f"The cell `python {options.strip()}` needs one name at its end, of small "
            "letters, digits and hyphens, such as `python live name=newton-steps`"
        )
    return found[1]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    example_names(files)  # so that a bad name stops the build at once
    return files


def on_post_page(html: str, page: Page, config: MkDocsConfig, **_: Any) -> str:
    """Add Pyodide's address to a page, and the editor's script if it has a cell."""
    python = "pyodide/" if config.extra["host_python"] else config.extra["pyodide_url"]
    editor = get_relative_url("assets/editor.js", page.url)
    head = f'<meta data-pyodide="{escape(python)}">'
    if 'class="live"' in html:
        head += f'<script defer src="{editor}"></script>'
    return html.replace("</head>", f"{head}</head>", 1)


def cell(
    code: str, output: str = "", name: str = "", chapter: int = 0, chooser: bool = False
) -> str:
    """The HTML of an editable cell: a named example, or a chapter's exercise."""
    identity = f'data-name="{name}"' if name else f'data-chapter="{chapter}"'
    file = (
        '<p class="bar"><button class="choose">Choose your CSV file</button>'
        '<input type="file" hidden><span></span></p>'
    )
    output = output or '<pre class="output"></pre>'
    return (
        f'<div class="live" {identity} data-search-exclude>'
        f'{file if chooser else ""}<pre class="source">{verbatim(code)}</pre>'
        f'<p class="bar"><button class="run" disabled>{"Check" if chapter else "Run"}'
        '</button><button class="stop" disabled>Stop</button>'
        '<button class="reset" disabled>Start again</button>'
        '<span role="status">Running code here needs JavaScript.</span></p>'
        f'<p role="alert"></p>{output}</div>'
    )


def verbatim(text: str) -> str:
    """Escape text as HTML on one line, so that Markdown leaves it alone."""
    return escape(text).replace("\n", "&#10;")
