"""Say what each feature does in a fitted model, and check the fit.

The rows flow one way through these files:

profile   _profile_likelihood, by _constrained_newton on the _loss_surface
figures   _odds_ratios, _average_effects and _row_checks
joined    _explain, into _findings, which the _result holds
words     _terminal_page, or _paper_table in one of the _formats
"""

from ._explain import explain
from ._formats import check_table_path
from ._odds_ratios import Ratio, changes_per
from ._result import Explanation

__all__ = ["Explanation", "Ratio", "changes_per", "check_table_path", "explain"]
