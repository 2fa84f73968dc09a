"""Questions that check themselves: derivations, and calculations with fresh numbers.

reading a line  _clauses, _tokens and _parser; _scope for its symbols
its mark        _line_verdict and _working, by _comparison, _arithmetic and _ambiguity
what is said    _feedback, _mistakes and _display
the questions   _derivation and _calculation; the files named _questions_... hold them
all of them     _catalogue, and _sheets to print them
"""

from ._catalogue import CHAPTER_OF, Question, question, questions
from ._display import as_html, line_as_html
from ._sheets import sheets

__all__ = [
    "CHAPTER_OF",
    "Question",
    "as_html",
    "line_as_html",
    "question",
    "questions",
    "sheets",
]
