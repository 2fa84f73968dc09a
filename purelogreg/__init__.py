"""Binary logistic regression, derived step by step in plain Python.

A file at the top of this package is mathematics. Read them in this order:

    Part I    sigmoid, probability, likelihood, loss, gradient,
              vectorized, optimizer, margin, penalty, newton
    Part II   uncertainty, decision, evaluation, features,
              validation, stochastic, softmax
    Part III  categories, counts, effects, residuals
    Part IV   origins, network
    Appendix  linalg

A folder is tooling around them. docs/reference.md lists its public names.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .data import describe, load_dataset, read_csv
    from .explaining import explain
    from .fitting import FitWarning, LogisticRegression
    from .held_out import evaluate
    from .text import DataError

__all__ = [
    "DataError",
    "FitWarning",
    "LogisticRegression",
    "describe",
    "evaluate",
    "explain",
    "load_dataset",
    "read_csv",
]
__version__ = "2.0.0"

_FOLDERS = {
    "DataError": "text",
    "FitWarning": "fitting",
    "LogisticRegression": "fitting",
    "describe": "data",
    "evaluate": "held_out",
    "explain": "explaining",
    "load_dataset": "data",
    "read_csv": "data",
}


def __getattr__(name: str) -> Any:
    """Load the tooling only when it is asked for, as a step needs none of it."""
    if name not in _FOLDERS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_FOLDERS[name]}", __name__), name)


def __dir__() -> "list[str]":
    return [*globals(), *__all__]
