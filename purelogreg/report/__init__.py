"""Pictures of results, and the trace of a descent."""

from ._forest import plot_explanation
from ._judgement import plot_evaluation
from ._plots import plot_boundary, plot_fit
from ._trace import trace

__all__ = ["plot_boundary", "plot_evaluation", "plot_explanation", "plot_fit", "trace"]
