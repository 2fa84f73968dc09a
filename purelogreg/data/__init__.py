"""From a CSV file or a frame to a Dataset. A column goes by three names on the way:

Column   the text of one of the file's columns
Feature  how that becomes numbers: as it is, or as a 0/1 column for each level
Term     a column of numbers that gets a weight: one of those, or a product of them

_read_csv runs the stages in order, and a _schema repeats them on new rows.
"""

from ._dataset import Dataset
from ._features import Feature
from ._interactions import Interaction, Term, multiplied
from ._levels import matcher
from ._read_csv import load_dataset, read_csv
from ._table import MAX_CELLS, MAX_COLUMNS

__all__ = ["MAX_CELLS", "MAX_COLUMNS", "Dataset", "Feature", "Interaction", "Term"]
__all__ += ["load_dataset", "matcher", "multiplied", "read_csv"]
