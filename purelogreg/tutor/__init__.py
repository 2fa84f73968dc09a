"""Learning by doing: the row-by-row trace, the exercises and their checker."""

from ..report import trace
from ._marking import check
from ._report import gradebook
from ._starter import starter

__all__ = ["check", "gradebook", "starter", "trace"]
