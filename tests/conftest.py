"""Fixtures for running the command line as a user would."""

from pathlib import Path
from typing import NamedTuple

import pytest

from purelogreg.cli._main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def write(tmp_path, monkeypatch):
    """write(name, text) makes a file in an empty working folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, content):
        Path(name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return name

    return write_file


@pytest.fixture
def run(write, capsys):
    """run("fit", "pencil") runs a command in that folder."""

    def run_command(*argv):
        try:
            status = main(list(argv))
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run_command
