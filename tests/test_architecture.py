"""A file at the top of the package is mathematics; a folder is tooling around it."""

import ast
import re
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "purelogreg"
STEPS = [
    "linalg",
    "sigmoid",
    "probability",
    "likelihood",
    "loss",
    "gradient",
    "vectorized",
    "optimizer",
    "margin",
    "penalty",
    "newton",
    "uncertainty",
    "decision",
    "evaluation",
    "features",
    "validation",
    "stochastic",
    "softmax",
    "categories",
    "counts",
    "effects",
    "residuals",
    "origins",
    "network",
]
STANDARD = {"math", "operator", "statistics", "itertools", "random", "typing"}
# A folder may import only those before it, so there can be no cycle.
FOLDERS = [
    "text",
    "data",
    "fitting",
    "held_out",
    "explaining",
    "report",
    "tutor",
    "cli",
]


def imported_by(path):
    """Each name that a file imports, split at its dots."""
    home = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), home)
            names += [f"{module}.{alias.name}" for alias in node.names]
    return [name.split(".") for name in names]


def imports_of(path):
    """The parts of this package that a file imports, and the outside modules."""
    paths = imported_by(path)
    inside = {path[1] for path in paths if path[0] == "purelogreg"}
    return inside - {"__version__"}, {path[0] for path in paths} - {"purelogreg"}


def test_every_file_and_folder_has_its_place():
    found = {path.stem for path in PACKAGE.glob("[a-z]*") if path.name != "py.typed"}
    assert found == {*STEPS, *FOLDERS}


@pytest.mark.parametrize("step", STEPS)
def test_a_step_imports_only_mathematics_and_earlier_steps(step):
    inside, outside = imports_of(PACKAGE / f"{step}.py")
    assert inside <= set(STEPS[: STEPS.index(step)])
    assert outside <= STANDARD


@pytest.mark.parametrize("step", STEPS)
def test_a_step_imports_another_only_to_call_its_functions(step):
    names = [name for name in imported_by(PACKAGE / f"{step}.py") if len(name) == 3]
    called = {module for _, module, name in names if name.islower()}
    assert {module for _, module, _ in names} <= called | {"linalg"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_steps_and_earlier_folders(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        assert imports_of(path)[0] <= {*STEPS, *FOLDERS[: FOLDERS.index(folder) + 1]}


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_no_private_name_of_another(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for top, *rest in imported_by(path):
            if top == "purelogreg" and rest[0] != folder:
                assert not re.search(r"\b_[a-z]", " ".join(rest)), path


def test_the_command_line_reads_no_private_attribute():
    for path in (PACKAGE / "cli").glob("*.py"):
        assert not re.search(r"[\w)]\._[a-z]", path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("folder", FOLDERS[:-1])
def test_only_the_command_line_names_its_options(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        assert not re.search(r"--[a-zC]", path.read_text(encoding="utf-8")), path


@pytest.mark.skipif(sys.version_info < (3, 10), reason="the list came with Python 3.10")
def test_only_the_standard_library_is_imported():
    for path in PACKAGE.rglob("*.py"):
        callers = {"numpy", "sklearn"} if path.name == "_sklearn.py" else set()
        assert imports_of(path)[1] - callers <= sys.stdlib_module_names


@pytest.mark.parametrize("step", STEPS)
def test_every_step_function_has_a_doctest(step):
    for node in ast.parse((PACKAGE / f"{step}.py").read_bytes()).body:
        if isinstance(node, ast.FunctionDef):
            assert ">>>" in ast.get_docstring(node)
