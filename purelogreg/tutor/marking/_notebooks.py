"""The Python in a file, which may be a notebook, whatever its name."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import Container, NamedTuple

from ...text import DataError
from ..exercises import CHAPTERS, names_in

# Jupyter runs the rest of such a cell as it would without that line.
_PLAIN_MAGICS = ("time", "capture", "prun")
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)\n?")
_WRITEFILE = re.compile(r"\s*%%(?:write)?file +(\w+\.py) *\n")
_PROMPT = re.compile(r"(?m)^(>>>|\.\.\.|In \[\d+\]:| *\.{3,}:)( |$)")
# A function at the margin, with the indented lines below it.
_DEFINITION = re.compile(
    r"(?m)^(?:def +(\w+)|(\w+) *= *lambda)(.*(?:\n(?![^\s#)]).*)*)"
)


class Code(NamedTuple):
    source: bytes
    is_notebook: bool = False
    modules: dict[str, str] = {}  # the files that its %%writefile cells make


def code_in(content: bytes, name: str, is_named: bool) -> Code:
    """The Python in a file's content. Raises DataError if it holds none.

    A file that the teacher names by itself may have any suffix.
    """
    suffix = "".join(re.findall(r"\.\w+$", name.lower()))
    may_be_code = is_named or suffix in (".py", ".ipynb", ".txt", ".json", "")
    cells = _cells_in(content) if may_be_code else None
    if cells is not None:
        script = "".join(f"# In[ ]:\n{_as_run(cell)}\n" for cell in cells)
        written = filter(None, map(_WRITEFILE.match, cells))
        modules = {found[1]: found.string[found.end() :] for found in written}
        return Code(script.encode(errors="replace"), True, modules)
    if suffix == ".ipynb":
        raise DataError("it is not a notebook that Jupyter has saved")
    if suffix == ".py":
        return Code(content)
    if is_named and (content.startswith((b"%PDF", b"{\\rtf")) or b"\0" in content):
        raise DataError("it is not plain text. Save the code as UTF-8, in a .py file")
    # Browsers and course systems drop a suffix, or add one.
    if is_named or (may_be_code and answers_in(Code(content), names_in(CHAPTERS))):
        return Code(content)
    raise DataError(
        "it is not a .py, .ipynb or .zip file. Rename it if it holds Python"
    )


def _cells_in(content: bytes) -> list[str] | None:
    """The code cells, or None if it is no notebook."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        cells = json.loads(content)["cells"]
        return [
            "".join(c["source"]).rstrip() for c in cells if c["cell_type"] == "code"
        ]
    return None


def answers_in(code: Code, exercises: Container[str]) -> dict[str, str]:
    """The text of each of those exercises that it attempts. Nothing is run."""
    # Without its zeros, UTF-16 still shows which functions it holds.
    source = code.source.replace(b"\0", b"").decode("ascii", errors="ignore")
    text = "\n".join([*code.modules.values(), source])
    return {
        function or variable: re.sub(r"#.*|\s", "", body)
        for function, variable, body in _DEFINITION.findall(text)
        if (function or variable) in exercises and "NotImplementedError" not in body
    }


def _as_run(cell: str) -> str:
    magic = _CELL_MAGIC.match(cell)
    if magic and magic[1] not in _PLAIN_MAGICS:
        return "\n" * cell.count("\n")  # so that later lines keep their numbers
    if magic:
        cell = "\n" * magic[0].count("\n") + cell[magic.end() :]
    # Jupyter takes the first line's indent off every line that has it.
    indent = re.match(r"(?:[ \t]*\n)*([ \t]*)", cell)
    cell = re.sub(f"(?m)^{indent[1] if indent else ''}", "", cell)
    # It also takes off pasted prompts, if one of the first two lines has one.
    if re.match(r"\s*(.*\n)?(>>>|In \[\d+\]:)", cell):
        return _PROMPT.sub("", cell)
    return cell
