"""One file for each chapter: its tasks, their inputs and their known mistakes."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Dict, List

from .._exercise import Exercise
from ._inputs import EXAMPLE

__all__ = ["CHAPTERS", "EXAMPLE"]


def _exercises_in(file: str) -> List[Exercise]:
    defined = vars(import_module(f".{file}", __name__)).values()
    return [value for value in defined if isinstance(value, Exercise)]


# A file named _05_gradient.py holds chapter 5.
CHAPTERS: Dict[int, List[Exercise]] = {
    int(file[1:3]): _exercises_in(file)
    for file in sorted(module.name for module in iter_modules(__path__))
    if file[1:3].isdigit()
}
