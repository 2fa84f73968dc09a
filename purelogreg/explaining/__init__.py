"""Say what each feature does in a fitted model, and check the fit.

The rows flow one way through these files:

profile   _profile_likelihood, by _constrained_newton on the _loss_surface
figures   _odds_ratios, _average_effects and _row_checks
joined    _explain, into _findings, which an _explanation holds
words     _terminal_page, or _paper_table in one of the _formats
"""

from ._explain import explain
from ._explanation import Explanation
from ._formats import check_table_path
from ._odds_ratios import changes_per

__all__ = ["Explanation", "changes_per", "check_table_path", "explain"]
