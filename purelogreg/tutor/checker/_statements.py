"""Cut a learner's file into statements that can be run one at a time."""

from __future__ import annotations

import ast
import re
import warnings
from codecs import BOM_UTF8
from contextlib import suppress
from typing import Iterator, NamedTuple, Sequence

FILE_NAME = "<the learner's file>"  # what a traceback calls it
ANY_NAME = "*"
# A line at the margin starts a statement, unless it carries one on.
_START = re.compile(rb"(?![\s#)\]}]|(else|elif|except|finally)\b)|# In\[|# ?%%")
# An assignment, or a `def` that is misspelt or left out.
_MEANT_TO_DEFINE = re.compile(
    r"[\w, ]+(?==)|(?!if |while |assert |print)(\w+ +\w+|\w+(?= *\(.*\) *[:=]))"
)
_COMMENT_OR_STRING = re.compile(r"""#.*|("{3}|'{3})[\s\S]*?\1|".*?"|'.*?'""")
_FOR_JUPYTER = re.compile(rb"(\s*)((\w+\s*=\s*)?[%!?].*|[\w.]+\?+)(\s*)")


class Statement(NamedTuple):
    line: int | None
    defines: list[str]
    code: ast.stmt | Exception  # or why it cannot be read
    functions: Sequence[str] = ()  # the names among those that a `def` gives
    words: Sequence[str] = ()  # those in its code, if it cannot be read

    def mentions(self) -> set[str]:
        """Every name in its code, apart from its comments and strings."""
        if isinstance(self.code, Exception):
            return set(self.words)
        return {node.id for node in ast.walk(self.code) if isinstance(node, ast.Name)}

    def is_stub(self) -> bool:
        """Whether it is a function that only raises NotImplementedError."""
        if not isinstance(self.code, ast.FunctionDef):
            return False
        last = self.code.body[-1]
        raises = isinstance(last, ast.Raise) and "NotImplementedError" in ast.dump(last)
        return raises and len(self.code.body) <= 2


def is_notebook(source: bytes) -> bool:
    """Whether the code came from a notebook, with a `# In[…]` line above each cell."""
    return b"# In[" in source


def statements_in(source: bytes) -> list[Statement]:
    """Split source into statements. A syntax error spoils only its own statement."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        whole = _read(source.splitlines(keepends=True), 0, is_notebook(source))
        if not isinstance(whole, Exception):
            return whole
        if not _is_text(source):
            error = UnicodeError(
                "Python cannot decode the text. Save the file as UTF-8"
            )
            return [Statement(None, [ANY_NAME], error)]
        lines = source.lstrip(BOM_UTF8).splitlines(keepends=True)
        return list(_salvaged(lines, is_notebook(source)))


def _salvaged(lines: list[bytes], in_notebook: bool) -> Iterator[Statement]:
    """Split source that has syntax errors into readable and unreadable statements."""
    starts = [i for i, line in enumerate(lines) if i == 0 or _START.match(line)]
    starts.append(len(lines))
    k = 0
    while k < len(starts) - 1:
        start = starts[k]
        first = piece = _read(lines[start : starts[k + 1]], start, in_notebook)
        end = k + 1
        while _is_unfinished(piece, lines[starts[end - 1]]) and end < len(starts) - 1:
            end += 1
            piece = _read(lines[start : starts[end]], start, in_notebook)
        if isinstance(piece, Exception):
            end = k + 1
            while lines[starts[end - 1]].startswith(b"@") and end < len(starts) - 1:
                end += 1  # a broken decorator costs its function
            assert isinstance(first, Exception)
            text = b"".join(lines[start : starts[end]]).decode()
            error = piece if text.startswith("@") else first
            piece = [_unreadable_statement(start + 1, text, error)]
        yield from piece
        k = end


def _unreadable_statement(line: int, text: str, error: Exception) -> Statement:
    """A statement with a syntax error, and the names that it was meant to define."""
    functions = re.findall(r"^ {0,3}def[ :]*(\w+)", text, re.MULTILINE)
    names = functions + re.findall(r"^\s*(?:def|class) *(\w+)", text, re.MULTILINE)
    opening = text.partition("\n")[0]
    if re.search(r"\b(import|from)\b", opening) and not functions:
        names += re.findall(r"\w+|\*", text)
    elif found := _MEANT_TO_DEFINE.match(opening):
        names += re.findall(r"\w+", found[0])
    words = re.findall(r"\w+", _COMMENT_OR_STRING.sub(" ", text))
    return Statement(line, names, error, functions, words)


def _is_unfinished(piece: object, last_start: bytes) -> bool:
    """Whether a failed parse needs more lines: an open bracket, string or decorator."""
    if not isinstance(piece, Exception):
        return False
    is_open = re.search("never closed|triple-quoted|EOF", str(piece))
    return bool(is_open) or last_start.startswith(b"@")


def _read(
    lines: list[bytes], above: int, in_notebook: bool
) -> list[Statement] | Exception:
    """Parse lines into statements, or return the error.

    A line such as `%time` is dropped only if Python refuses it, as `% 2` may continue a
    sum.
    """
    while True:
        try:
            return list(_parsed(b"\n" * above + b"".join(lines)))
        except (SyntaxError, ValueError) as error:
            at = (getattr(error, "lineno", None) or 0) - above - 1
            magic = _FOR_JUPYTER.fullmatch(lines[at]) if 0 <= at < len(lines) else None
            if not magic or (magic[1] and not in_notebook):
                return error
            lines = [*lines[:at], magic[1] + b"pass\n", *lines[at + 1 :]]


def _is_text(source: bytes) -> bool:
    with suppress(UnicodeError):
        return "\0" not in source.decode()
    return False


def _parsed(source: bytes) -> Iterator[Statement]:
    # Compiling finds errors that parsing does not, such as a stray `return`.
    compile(source, FILE_NAME, "exec", dont_inherit=True)
    for node in ast.parse(source).body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            # In `import matplotlib, math`, the first must not cost the second.
            for alias in node.names:
                one = type(node)(**{**vars(node), "names": [alias]})
                yield Statement(node.lineno, _defined_by(one), one)
        else:
            functions = [node.name] if isinstance(node, ast.FunctionDef) else []
            yield Statement(node.lineno, _defined_by(node), node, functions)


def _defined_by(node: ast.AST) -> list[str]:
    """The global names that a statement assigns, defines or imports."""
    if isinstance(node, ast.alias):
        return [node.asname or node.name.split(".")[0]]
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return [node.name]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return [node.id]
    return [name for part in ast.iter_child_nodes(node) for name in _defined_by(part)]
