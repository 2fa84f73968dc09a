"""Every question, by its name and its chapter."""

from __future__ import annotations

from typing import Union

from ...text import DataError, quoted
from ..exercises import Chapters, chapter_names
from . import (  # noqa: F401
    _questions_on_fitting,
    _questions_on_interpreting,
    _questions_on_predicting,
)
from ._calculation import MAKERS, Calculation
from ._derivation import Derivation
from ._questions_to_derive import DERIVATIONS

Question = Union[Derivation, Calculation]

_DERIVATIONS = {each.name: each for each in DERIVATIONS}
CHAPTER_OF = {name: str(each.chapter) for name, each in _DERIVATIONS.items()}
CHAPTER_OF.update({name: chapter for name, (chapter, _) in MAKERS.items()})


def questions(chapters: Chapters = "all") -> list[str]:
    """The names of those chapters' questions, in the order of the course."""
    wanted = chapter_names("all" if chapters is None else chapters)
    return [
        name for chapter in wanted for name in CHAPTER_OF if CHAPTER_OF[name] == chapter
    ]


def question(name: str, seed: int = 0) -> Question:
    """The question of that name. The seed draws a calculation's numbers.

    >>> question("sigmoid-derivative").check("e^-t / (1 + e^-t)^2\\n= p(1 - p)").status
    'correct'
    """
    if name not in CHAPTER_OF:
        raise DataError(f"there is no question {quoted(name)}. questions() lists them.")
    return _DERIVATIONS.get(name) or Calculation(name, seed)
