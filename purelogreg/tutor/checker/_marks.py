"""One student's marks, as text and as data."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...text import paragraph

PART_MARK = 0.75  # for a function that fails only at extreme inputs


class ExerciseResult(NamedTuple):
    status: str  # "correct", "wrong" or "missing"
    mistake: str | None = None
    hint: str = ""
    evidence: str = ""
    ordinary_inputs: bool = False  # right on those, but not at extremes
    error: str | None = None  # what kept the function from running
    line: int | None = None
    is_in_doubt: bool = False  # the error may have cost a right answer its mark

    @property
    def works(self) -> bool:
        """Whether the function is right on ordinary inputs."""
        return self.status == "correct" or self.ordinary_inputs

    @property
    def points(self) -> float:
        return 1 if self.status == "correct" else PART_MARK * self.ordinary_inputs


NOT_REACHED = ExerciseResult("missing", hint="not reached")


class Marks:
    def __init__(self, path: str) -> None:
        self.path = path
        self.student, self.id = path, ""
        self.late: bool | None = None
        self.held = ""  # why no mark can be given yet, and what to do
        self.reason = ""  # for a low mark, if no one exercise's error explains it
        self.notes: list[str] = []
        self.results: dict[str, ExerciseResult] = {}
        self.printed = ""

    @property
    def verdicts(self) -> dict[str, dict[str, Any]]:
        """Each exercise's status and mistake as a dictionary, for JSON."""
        extras = ["ordinary_inputs", "error", "line"]
        return {
            name: {
                key: value
                for key, value in verdict._asdict().items()
                if key in ("status", "mistake") or (key in extras and value)
            }
            for name, verdict in self.results.items()
        }

    @property
    def correct(self) -> int:
        return sum(verdict.status == "correct" for verdict in self.results.values())

    @property
    def points(self) -> float | None:
        if self.held:
            return None
        return sum(verdict.points for verdict in self.results.values())

    @property
    def error(self) -> str:
        """The gradebook's `error`. It is never empty for a held row or a mark of 0."""
        errors = [result.error or "" for result in self.results.values()]
        return next(filter(None, [self.held, self.reason, *errors]), "")

    def __repr__(self) -> str:
        lines = [paragraph(note) + "\n" for note in self.notes]
        for name, verdict in self.results.items():
            detail = verdict.mistake if verdict.status == "wrong" else verdict.hint
            lines.append(
                f"{name}: {verdict.status}" + (f" ({detail})" if detail else "")
            )
            if verdict.status == "wrong":
                lines += filter(
                    None, [verdict.evidence, paragraph(verdict.hint, "    ")]
                )
                lines.append("")
        total = f"{self.correct} of {len(self.results)} correct."
        if self.held:
            total = paragraph(f"No mark yet. {self.held}")
        elif self.points != self.correct:
            total += (
                f" With {PART_MARK} for each that fails only at the extremes, that is "
                f"{self.points:g} points."
            )
        if self.reason:
            total += f"\n{paragraph(self.reason)}"
        return "\n".join(lines).rstrip() + f"\n\n{total}"
