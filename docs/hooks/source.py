"""Put the package's own source beside the mathematics, in matching colours."""

import ast
import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from stepping import stepper

PACKAGE = Path(__file__).parents[2] / "purelogreg"
BESIDE = re.compile(r"^::: beside (\w+): (.+)\n((?s:.*?))^:::$", re.MULTILINE)
# \code{Python}{LaTeX}, where the LaTeX may hold braces two deep.
TERM = re.compile(r"\\code\{(.*?)\}\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
CALL = re.compile(r'<span class="n">(\w+)</span>(?=<span class="p">\()')
LEXER = PythonLexer(stripnl=False, ensurenl=False)
FORMATTER = HtmlFormatter(nowrap=True)
WIDTH = 68  # characters that fit in the column of code
COLOURS = 4  # in site.css

homes: dict[str, File] = {}  # the page that explains each function


def on_files(files: Files, config: MkDocsConfig) -> Files:
    homes.clear()
    for page in files.documentation_pages():
        for _, names, _ in BESIDE.findall(page.content_string):
            homes.update(dict.fromkeys(names.split(), page))
    for path in sorted(PACKAGE.glob("[a-z]*.py")):
        name, code = f"source/{path.stem}", path.read_text(encoding="utf-8")
        text = (
            f"---\nsearch: {{exclude: true}}\n---\n# purelogreg/{path.name}\n\n"
            f"[Download this file]({path.name}){{download='{path.name}'}}\n\n"
            f"```{{.py .wide}}\n{code}```"
        )
        files.append(File.generated(config, f"{name}.md", content=text))
        files.append(File.generated(config, f"{name}.py", content=code))
    return files


def on_page_markdown(markdown: str, page: Page, files: Files, **_: Any) -> str:
    if "::: credits" in markdown:
        credits = PACKAGE / "data" / "tables" / "CREDITS.md"
        markdown = markdown.replace("::: credits", credits.read_text(encoding="utf-8"))
    usual: dict[str, int] = {}  # the colour that each term first had on this page
    return BESIDE.sub(lambda b: two_columns(b, usual, page.file, files), markdown)


def two_columns(
    block: re.Match[str], usual: dict[str, int], here: File, files: Files
) -> str:
    module, names, text = block.groups()
    sources = {name: source_of(module, name) for name in names.split()}
    terms = colours_for(dict(TERM.findall(text)), usual)
    for term in terms:
        if not any(term in source for source in sources.values()):
            raise PluginError(f"There is no `{term}` in the code of {names}")
    text = TERM.sub(lambda t: rf"{{\color[HTML]{{00000{terms[t[1]]}}}{t[2]}}}", text)
    code = "".join(
        f'<span id="def-{name}">{listing(source, terms, here)}&#10;</span>'
        for name, source in sources.items()
    )
    is_part_one = here.src_uri.startswith(("steps/0", "steps/10"))
    steppers = "".join(
        stepper(module, name, source, is_part_one) for name, source in sources.items()
    )
    whole_file = files.src_uris[f"source/{module}.md"].url_relative_to(here)
    # A search leads here, since on a phone the code stands below its explanation.
    tops = "".join(f'<div id="def-{name}-explained"></div>\n' for name in sources)
    return (
        f'{tops}<div class="beside" markdown="1">\n'
        f'<div class="mathematics" markdown="1">\n\n{text}\n</div>\n'
        '<div class="code"><div class="highlight"><span class="filename">'
        f'<a href="{whole_file}">purelogreg/{module}.py</a></span>'
        f"<pre><code>{code}</code></pre></div>{steppers}</div>\n</div>"
    )


def colours_for(terms: dict[str, str], usual: dict[str, int]) -> dict[str, int]:
    """Choose a colour for each term, keeping any that it had earlier on the page."""
    if len(terms) > COLOURS:
        raise PluginError(f"There are only {COLOURS} colours for {list(terms)}")
    colours: dict[str, int] = {}
    for code in sorted(terms, key=lambda code: terms[code] not in usual):
        free = [k for k in range(COLOURS) if k not in colours.values()]
        wish = usual.setdefault(terms[code], free[0])
        colours[code] = wish if wish in free else free[0]
    return colours


def listing(source: str, terms: dict[str, int], here: File) -> str:
    """HTML for code, with its terms marked and its calls linked."""

    def link(call: re.Match[str]) -> str:
        if call[1] not in homes:
            return call[0]
        address = f"{homes[call[1]].url_relative_to(here)}#def-{call[1]}"
        return f'<a href="{address}">{call[1]}</a>'

    def piece(code: str) -> str:
        html = CALL.sub(link, highlight(code, LEXER, FORMATTER).rstrip("\n"))
        if code not in terms:
            return html
        return f'<span class="term term-{terms[code]}" tabindex="0">{html}</span>'

    any_term = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    lines = [
        re.split(f"({any_term})", line) if terms else [line]
        for line in source.splitlines()
    ]
    return "&#10;".join(
        f'<span class="code-line">{"".join(map(piece, line))}</span>' for line in lines
    )


def source_of(module: str, name: str) -> str:
    """The source of a function or class, without its docstring."""
    path = PACKAGE / f"{module}.py"
    source = path.read_text(encoding="utf-8") if path.exists() else ""
    for node in ast.parse(source).body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name == name:
            lines, docstring = source.splitlines(keepends=True), node.body[0]
            head = lines[node.lineno - 1 : docstring.lineno - 1]
            if len(head[0].rstrip()) > WIDTH:
                head[0] = re.sub(r"\((.*)\) ->", r"(\n    \1\n) ->", head[0])
            return "".join(head + lines[docstring.end_lineno : node.end_lineno])
    raise PluginError(f"There is no function {module}.{name}")
