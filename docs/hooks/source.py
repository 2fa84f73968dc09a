"""Put the package's own source beside the mathematics, and its tests on pages."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).parents[2]
BESIDE = re.compile(r"^::: beside (\w+): (.+)\n((?s:.*?))^:::$", re.MULTILINE)
WIDTH = 68  # characters that fit in the column of code


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for test in sorted((ROOT / "tests" / "steps").glob("test_*.py")):
        paths = [test, ROOT / "tests" / "tables.py"]
        listings = [listing(path, path.read_text(encoding="utf-8")) for path in paths]
        command = f"python3 -m pytest {test.relative_to(ROOT).as_posix()}"
        page = [f"# Worked examples\n\nTo run these: `{command}`", *listings]
        if "tests.tables" not in listings[0]:
            page.pop()
        name = f"worked/{test.stem}.md"
        files.append(File.generated(config, name, content="\n\n".join(page)))
    return files


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    if page.file.src_uri.startswith("worked/"):
        return markdown
    credits = ROOT / "purelogreg" / "data" / "tables" / "CREDITS.md"
    markdown = markdown.replace("::: credits", credits.read_text(encoding="utf-8"))
    return BESIDE.sub(two_columns, markdown)


def two_columns(block: re.Match[str]) -> str:
    module, names, mathematics = block.groups()
    code = "\n\n".join(source_of(module, name) for name in names.split())
    return (
        '<div class="beside" markdown="1">\n'
        f'<div class="mathematics" markdown="1">\n\n{mathematics}\n</div>\n'
        '<div class="code" markdown="1">\n\n'
        f"{listing(ROOT / 'purelogreg' / f'{module}.py', code)}\n\n</div>\n</div>"
    )


def listing(path: Path, code: str) -> str:
    return f'```py title="{path.relative_to(ROOT).as_posix()}"\n{code}```'


def source_of(module: str, name: str) -> str:
    """The function without its docstring, whose formula the page gives in full."""
    try:
        source = inspect.getsource(getattr(import_module(f"purelogreg.{module}"), name))
    except (ImportError, AttributeError):
        raise PluginError(f"There is no function {module}.{name}") from None
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    docstring, lines = function.body[0], source.splitlines(keepends=True)
    del lines[docstring.lineno - 1 : docstring.end_lineno]
    if len(lines[0].rstrip()) > WIDTH:
        lines[0] = re.sub(r"\((.*)\) ->", r"(\n    \1\n) ->", lines[0])
    return "".join(lines)
