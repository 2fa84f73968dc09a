"""The README shows the package's own code. Its other examples run as doctests."""

import ast
import inspect
import re
from pathlib import Path

from purelogreg.gradient import gradient

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")


def statements(source):
    return [ast.dump(statement) for statement in ast.parse(source).body[0].body]


def test_the_function_on_the_first_screen_is_the_real_one():
    shown = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]
    _docstring, *body = statements(inspect.getsource(gradient))
    assert statements(shown) == body
