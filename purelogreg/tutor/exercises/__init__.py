"""What is set: a file for each chapter, with its tasks, inputs and known mistakes."""

from ._chapters import CHAPTERS
from ._exercise import FAILURES, Arguments, Exercise, Function, Mistake
from ._inputs import EXAMPLE
from ._starter import (
    FIRST_FIVE,
    Chapters,
    chapter_names,
    chapter_numbers,
    declared_in,
    names_in,
    parts_of,
    starter,
    stubs,
)

__all__ = ["CHAPTERS", "EXAMPLE", "FAILURES", "FIRST_FIVE", "Arguments", "Chapters"]
__all__ += ["Exercise", "Function", "Mistake", "chapter_names", "chapter_numbers"]
__all__ += ["declared_in", "names_in", "parts_of", "starter", "stubs"]
