"""From a CSV file to a table of text, and from the table to numbers."""

from ._dataset import Dataset
from ._read import load_dataset, read_csv
from ._table import MAX_CELLS, MAX_COLUMNS
from ._variables import Variable, same_level

__all__ = ["MAX_CELLS", "MAX_COLUMNS", "Dataset", "Variable", "load_dataset"]
__all__ += ["read_csv", "same_level"]
