"""Judge a model on rows that it was not fitted to."""

from ._evaluate import evaluate
from ._measures import Evaluation, log_loss

__all__ = ["Evaluation", "evaluate", "log_loss"]
