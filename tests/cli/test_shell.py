"""The options and commands that a message offers can be pasted, on any system."""

import os
import posixpath
import re
import shlex
import sys

import pytest

from purelogreg.cli import _shell
from purelogreg.cli._arguments import parse

NAMES = [
    "age",
    "price ($)",
    "$5,000-$9,999",
    "US$m",
    "<=60 & >5",
    "it's 5%",
    'a "b" | c',
    "-1",
    "back\\",
    "größe!",
    "dose (1=low)",
]


def split_on_windows(line):
    """The words that a program gets, by the rules of Microsoft's C library."""
    words, word, is_quoted = [], "", False
    previous = ""
    for token in re.findall(r'\\*"|.', line + " "):
        if token.endswith('"'):
            pairs, is_escaped = divmod(len(token) - 1, 2)
            was_closed = previous.endswith('"') and not is_quoted and token == '"'
            word += "\\" * pairs + '"' * (is_escaped or was_closed)
            is_quoted ^= not is_escaped
        elif token == " " and not is_quoted:
            words, word = [*words, word], ""
        else:
            # cmd or PowerShell would act on any other sign that is outside quotes.
            assert is_quoted or re.fullmatch(r"[\w./:=+\\-]", token), line
            word += token
        previous = token
    assert not re.search(r"\$\w", line)  # a variable, to PowerShell
    assert not re.search(r' "[^ ]*\$"\w', line)  # which would end a quoted word there
    return words


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_command_reads_back_as_it_was_meant(monkeypatch, platform, name):
    monkeypatch.setattr(_shell, "_program", lambda: "purelogreg")
    added = {"drop": [name, "x"], "merge": {name: [[name, "b"]]}, "id": name}
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        line = _shell.command(["fit", "C:\\my data\\US$m.csv", "--id="], added)
    _, *words = (shlex.split if platform == "linux" else split_on_windows)(line)
    args = parse(words)
    assert (args.data, args.id) == ("C:\\my data\\US$m.csv", name)
    assert (args.drop, args.merge) == ([name, "x"], [(name, [name, "b"])])


def test_windows_gets_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert _shell.as_options("drop", ["price ($)"]) == ['--drop "price ($)"']


def test_no_option_is_put_after_two_dashes():
    line = _shell.command(["fit", "--", "-t.csv"], {"drop": ["a"]})
    assert line.endswith(" fit --drop a -- -t.csv")


@pytest.mark.parametrize(
    "platform, script, python, on_path, start",
    [
        ("linux", "__main__.py", "/bin/python3", "/bin/python3", "python3 -m"),
        (
            "linux",
            "/env/purelogreg",
            "/env/python",
            "/env/purelogreg",
            "purelogreg fit",
        ),
        ("linux", "__main__.py", "/env/python3", "/bin/python3", "/env/python3 -m"),
        ("linux", "__main__.py", "/my work/env/python", "", "./env/python -m"),
        ("win32", "__main__.py", "/Program Files/python.exe", "/bin/py", "py -m"),
    ],
)
def test_the_command_starts_the_same_program(
    monkeypatch, platform, script, python, on_path, start
):
    def which(name):
        return on_path if os.path.basename(on_path) == name else None

    monkeypatch.setattr("shutil.which", which)
    with monkeypatch.context() as patch:
        patch.setattr(os, "getcwd", lambda: "/my work")
        patch.setattr(os, "path", posixpath)
        for name, value in [("platform", platform), ("argv", [script])]:
            patch.setattr(sys, name, value)
        patch.setattr(sys, "executable", python)
        patch.setattr(sys, "prefix", sys.base_prefix)
        line = _shell.command(["fit"], {})
    assert line.startswith(start)
