"""The verdicts on one file, as text, as data and as a row of a gradebook."""

from __future__ import annotations

import csv
import io
from typing import Any, NamedTuple

from ..text import paragraph
from ._starter import names_in
from .exercises import CHAPTERS


class Verdict(NamedTuple):
    status: str  # "correct", "wrong" or "missing"
    mistake: str | None = None
    hint: str = ""
    evidence: str = ""
    ordinary_inputs: bool = False  # right on those, but not at extremes or in company
    error: str | None = None  # what kept the function from running
    line: int | None = None


NOT_REACHED = Verdict("missing", hint="not reached")


class Report:
    def __init__(self, path: str) -> None:
        self.path = path
        self.notes: list[str] = []
        self._verdicts: dict[str, Verdict] = {}
        self._printed = ""

    @property
    def verdicts(self) -> dict[str, dict[str, Any]]:
        """Each function's status and mistake, and what else applies."""
        extras = ["ordinary_inputs", "error", "line"]
        return {
            name: {
                key: value
                for key, value in verdict._asdict().items()
                if key in ("status", "mistake") or (key in extras and value)
            }
            for name, verdict in self._verdicts.items()
        }

    @property
    def correct(self) -> int:
        return sum(verdict.status == "correct" for verdict in self._verdicts.values())

    def __repr__(self) -> str:
        lines = [paragraph(note) + "\n" for note in self.notes]
        for name, verdict in self._verdicts.items():
            detail = verdict.hint if verdict.status == "missing" else verdict.mistake
            lines.append(
                f"{name}: {verdict.status}" + (f" ({detail})" if detail else "")
            )
            if verdict.status == "wrong":
                lines += filter(
                    None, [verdict.evidence, paragraph(verdict.hint, "    ")]
                )
                lines.append("")
        total = f"{self.correct} of {len(self._verdicts)} correct."
        return "\n".join(lines).rstrip() + f"\n\n{total}"


def gradebook(reports: list[Report]) -> str:
    """CSV, with a row for each file and a column for each exercise that was set."""
    names = [n for n in names_in(CHAPTERS) if any(n in r._verdicts for r in reports)]
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(["file", *names, "correct", "error"])
    for report in reports:
        verdicts = report._verdicts
        marks = [_mark(verdicts[name]) if name in verdicts else "" for name in names]
        error = next((v.error for v in verdicts.values() if v.error), "")
        writer.writerow(
            [_as_text(report.path), *marks, report.correct, _as_text(error)]
        )
    return table.getvalue()


def _mark(verdict: Verdict) -> str:
    status = "ordinary inputs only" if verdict.ordinary_inputs else verdict.status
    return f"{status}: {verdict.mistake}" if verdict.mistake else status


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell such as =1+1, and turns 007 into 7, unless ' leads."""
    is_safe = cell[:1].isalpha() or (
        cell[:1] in "./_0123456789" and cell.endswith((".py", ".ipynb"))
    )
    return cell if is_safe or not cell else f"'{cell}"
