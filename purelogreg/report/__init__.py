"""Pictures of results."""

from ._evaluation_plots import plot_evaluation
from ._explanation_plots import plot_explanation
from ._fit_plots import plot_boundary, plot_fit

__all__ = ["plot_boundary", "plot_evaluation", "plot_explanation", "plot_fit"]
