"""From a CSV file or a frame to a Dataset. A column goes by three names on the way:

Column   the text of one of the file's columns
Feature  how that becomes numbers: as it is, or as a 0/1 column for each level
Term     a column of numbers that gets a weight: one of those, or a product of them

_planning runs the stages in order, and a _schema repeats them on new rows. A stage
returns its _questions, and _read_csv gathers them into one stop.
"""

from ._dataset import Dataset
from ._describe import describe
from ._features import Feature
from ._interactions import Interaction, Term, multiplied
from ._levels import matcher
from ._questions import Stop, first_answers
from ._read_csv import load_dataset, read_csv, read_for_fit, stop_for
from ._redundancy import (
    independent_columns,
    redundancy_questions,
    tiny_group_questions,
    too_few_rows,
    weight_questions,
    why_redundant,
)
from ._table import MAX_CELLS, MAX_COLUMNS

__all__ = ["MAX_CELLS", "MAX_COLUMNS", "Dataset", "Feature", "Interaction", "Term"]
__all__ += ["describe", "load_dataset", "matcher", "multiplied", "read_csv"]
# For cli/, which ends a stop with a command.
__all__ += ["Stop", "first_answers", "read_for_fit", "weight_questions"]
# For fitting/, which finds out whether the weights can be determined.
__all__ += ["independent_columns", "redundancy_questions", "stop_for"]
__all__ += ["tiny_group_questions", "too_few_rows", "why_redundant"]
