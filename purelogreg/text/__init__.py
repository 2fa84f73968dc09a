"""What every folder needs: the error for bad input, and help with words."""

from ._spreadsheet import Verbatim, csv_text, encoding_for_excel
from ._terminal import WIDTH, aligned, labelled, paragraph, preformatted, significant
from ._words import DataError, counted, cure, listed, quoted

__all__ = ["WIDTH", "DataError", "aligned", "counted", "cure", "labelled", "listed"]
__all__ += ["Verbatim", "csv_text", "encoding_for_excel"]
__all__ += ["paragraph", "preformatted", "quoted", "significant"]
