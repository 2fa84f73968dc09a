"""Cells of code that the reader can edit and run."""

from html import escape
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url


def on_post_page(html: str, page: Page, config: MkDocsConfig, **_: Any) -> str:
    """Only a page with a cell loads the editor."""
    if 'class="live"' not in html:
        return html
    python = "pyodide/" if config.extra["host_python"] else config.extra["pyodide_url"]
    editor = get_relative_url("assets/editor.js", page.url)
    script = f'<script defer src="{editor}" data-pyodide="{escape(python)}"></script>'
    return html.replace("</head>", f"{script}</head>", 1)


def cell(code: str, output: str, chapter: int = 0, chooser: bool = False) -> str:
    """A cell that runs its code, or checks it as the exercise of a chapter."""
    file = '<p class="bar"><label>Your CSV file: <input type="file"></label></p>'
    output = output or '<pre class="output"></pre>'
    return (
        f'<div class="live" data-chapter="{chapter}" data-search-exclude>'
        f'{file if chooser else ""}<pre class="source">{verbatim(code)}</pre>'
        f'<p class="bar"><button class="run" disabled>{"Check" if chapter else "Run"}'
        '</button><button class="stop" disabled>Stop</button>'
        '<button class="reset" disabled>Start again</button>'
        '<span role="status">Running code here needs JavaScript.</span></p>'
        f'<p role="alert"></p>{output}</div>'
    )


def verbatim(text: str) -> str:
    """HTML on one line, so that Markdown leaves it alone."""
    return escape(text).replace("\n", "&#10;")
