"""What every folder needs: the error for bad input, and words and numbers as text."""

from ._numbers import amount_text, p_text, ratio_text, ratios_text, significant
from ._spreadsheet import Verbatim, csv_text, encoding_for_excel
from ._terminal import WIDTH, aligned, bullet, labelled, paragraph, preformatted
from ._words import DataError, counted, cure, listed, quoted

__all__ = ["amount_text", "p_text", "ratio_text", "ratios_text", "significant"]
__all__ += ["Verbatim", "csv_text", "encoding_for_excel"]
__all__ += ["WIDTH", "aligned", "bullet", "labelled", "paragraph", "preformatted"]
__all__ += ["DataError", "counted", "cure", "listed", "quoted"]
