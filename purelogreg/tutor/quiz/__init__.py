"""Questions that check themselves: derivations, and calculations with fresh numbers.

reading a line  _clauses, _tokens and _parser; _scope and _definitions for its symbols
its verdict     _line_verdict, by _comparison and _arithmetic; _mistakes and _display
the questions   _derivation and _calculation; the files named _questions_... hold them
all of them     _catalogue, and _sheets to print them
"""

from ._catalogue import CHAPTER_OF, Question, question, questions
from ._display import as_html, as_mathml
from ._sheets import sheets

__all__ = [
    "CHAPTER_OF",
    "Question",
    "as_html",
    "as_mathml",
    "question",
    "questions",
    "sheets",
]
