"""What `explain` returns."""

from __future__ import annotations

from os import PathLike

from ._findings import Findings
from ._formats import html_table, save
from ._paper_table import paper_table
from ._terminal_page import terminal_page


class Explanation:
    """The result of `explain`. A figure that is absent or infinite is None."""

    def __init__(self, found: Findings) -> None:
        self.status, self.references = (
            found.result.status,
            found.result.table.references,
        )
        self.per, self.one_outcome = found.per, found.one_outcome
        separation = found.result.separation
        self.separated_by = separation.names if separation else []
        self.effects, self.influential_rows = found.effects, found.influential_rows
        self.tests, self.chi_squares = found.tests, found.chi_squares
        self.bins, self._found = found.bins, found

    def __repr__(self) -> str:
        return terminal_page(self._found)

    def _repr_html_(self) -> str:
        return html_table(paper_table(self._found))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the table for a paper, as .md, .html, .tex or .csv."""
        save(paper_table(self._found), path)
