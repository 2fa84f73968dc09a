"""The questions, asked in a terminal."""

from __future__ import annotations

from argparse import Namespace
from contextlib import suppress
from random import randrange
from typing import TYPE_CHECKING

from ..text import paragraph

if TYPE_CHECKING:
    from ..tutor.quiz import Question

_HOW = (
    "Type a number, a fraction or an expression. In a derivation, type one line at a "
    "time. ? gives a hint, an empty line shows the answer and moves on, and quit stops."
)


def run_quiz(args: Namespace) -> int:
    from ..tutor.quiz import CHAPTER_OF, question, questions

    with suppress(ImportError):  # Windows edits a line without it
        import readline  # noqa: F401  (importing it gives input() the arrow keys)

    names, outcomes = questions(args.chapters), []
    seed = randrange(10**9) if args.seed is None else args.seed
    print(paragraph(_HOW))
    with suppress(EOFError):
        for number, name in enumerate(names, 1):
            print(f"\n{number} of {len(names)}, from chapter {CHAPTER_OF[name]}")
            outcomes.append(_ask(question(name, seed)))
    score = f"You got {outcomes.count('at once')} of {len(outcomes)} at the first try"
    if "with help" in outcomes:
        score += f", and {outcomes.count('with help')} more after a hint or a mistake"
    print(f"\n{paragraph(score)}.")
    return 0


def _ask(asked: Question) -> str:
    """Ask one question, and return how it was solved: at once, with help, or not."""
    print(paragraph(f"{asked.text} {getattr(asked, 'typing', '')}"))
    kept: list[str] = []
    hints, outcome = iter(asked.hints), "at once"
    is_derivation = asked.kind == "derivation"
    while typed := input(f"{len(kept) + 1}> " if is_derivation else "> ").strip():
        if typed == "quit":
            raise EOFError
        if typed == "?":
            hint = next(hints, None)
            print(paragraph(hint or "There are no more hints.", "  "))
            outcome = "with help" if hint else outcome
            continue
        verdict = asked.check("\n".join([*kept, typed]))
        line = verdict.lines.get(len(kept) + 1)
        if line:
            print(f"  {verdict.shown[-1]}    {line.label}")
            print(paragraph(verdict.message, "  "))
        if verdict.status == "correct":
            return outcome
        if verdict.status == "wrong":
            outcome = "with help"
        elif is_derivation and not (line and line.must_change):
            kept.append(typed)  # a line that fails is left out, to be typed again
    print("\n".join(paragraph(line, "  ") for line in asked.solution.splitlines()))
    return "not"
