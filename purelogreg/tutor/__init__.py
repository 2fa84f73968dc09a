"""Learning by doing. Each folder has one job:

exercises  the functions to write, and their known mistakes
checker    judging one learner's code
marking    marking a class
quiz       questions that check themselves

_trace shows gradient descent row by row.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._trace import trace
    from .exercises import starter
    from .marking import check, gradebook
    from .quiz import question, questions, sheets

__all__ = ["check", "gradebook", "question", "questions", "sheets", "starter", "trace"]

_HOMES = {"check": "marking", "gradebook": "marking", "starter": "exercises"}
_HOMES["trace"] = "_trace"


def __getattr__(name: str) -> Any:
    """Import a public name on first use, so that marking's processes start fast."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES.get(name, 'quiz')}", __name__), name)
