"""Give each typed line its mark, which is the worst of its statements' marks."""

from __future__ import annotations

import re

from ._ambiguity import second_meaning
from ._arithmetic import TooMuchWork
from ._clauses import LONGEST, REASON, clauses_of, plain_text
from ._feedback import LineVerdict, unread_line
from ._tokens import Unreadable
from ._working import Working

_MOST_LINES = 30
_WORST_FIRST = ["unchecked", "false", "case", "true", "definition"]
_CONTINUES = re.compile(r"\s*=(?!=*>)")


def mark_lines(answer: str, working: Working) -> dict[int, LineVerdict]:
    """The verdict on each line that has something before its #, by its number."""
    lines = answer.splitlines()
    texts = {n: text for n, text in enumerate(map(plain_text, lines), 1) if text}
    verdicts: dict[int, LineVerdict] = {}
    for k, (number, text) in enumerate(list(texts.items())[: _MOST_LINES + 1]):
        names, answers = dict(working.scope.own), working.answers[:]
        since_last = "\n".join(lines[max(verdicts, default=0) : number])
        working.unread += " ".join(re.findall("#.*", since_last)) + " "
        try:
            if k == _MOST_LINES:
                raise TooMuchWork(f"An answer may have {_MOST_LINES} lines.")
            if len(text) > LONGEST:
                raise Unreadable(f"A line may have {LONGEST} characters.", LONGEST + 1)
            below = list(texts.values())[k + 1 :]
            verdict = _mark(lines[number - 1], text, below, working)
        except Unreadable as error:
            verdict = unread_line(lines[number - 1], error)
            working.scope.own, working.unread = names, working.unread + text
        if verdict.has_failed:  # so nothing may rest on it
            # Work on the answer itself goes on past a line that is only words.
            is_remark = not verdict.mismatch and "=" not in text
            if not (is_remark and any([tree] == working.above for tree, _ in answers)):
                working.head = working.above = []
            working.answers = answers
            if verdict.mark == "unchecked":
                working.unchecked = working.unchecked or number
        verdicts[number] = verdict
    return verdicts


def _mark(typed: str, text: str, below: list[str], working: Working) -> LineVerdict:
    """The verdict on one line, given its plain text and that of those below it."""
    continued = [bool(_CONTINUES.match(t)) for t in below]
    found = REASON.search(text)
    reason = found[0] if found and not working.scope.is_formula(found[0]) else ""
    tail = reason or "=" * (text.endswith("=") and continued[:1] == [True])
    clauses, ending = clauses_of(text[: len(text) - len(tail)])
    cases = [working.case_in(clause) for clause in clauses]
    for clause, case, before in zip(clauses, cases, ["", *cases]):
        if case and before:
            raise Unreadable("Give one case at a time.", clause.sides[0].column)
        if clause.joint == ":" and not before:
            why = "Only a case takes a colon. Write = after a name, and / for a ratio."
            raise Unreadable(why, clause.sides[0].column - 1)
    working.unread += reason
    working.above = working.head if any(cases) else working.above
    # An expression that the lines below continue, but not to the end, is an aside.
    is_start = continued[:1] == [True] and not all(continued)
    marks = {}
    # What follows "where" is judged first, as it may define what comes before it.
    for k in sorted(range(len(clauses)), key=lambda k: not clauses[k].is_aside):
        # A case comes first in "if y = 1, p", and last in "p if y = 1".
        earlier, later = cases[k::-1], cases[k:]
        case = next(filter(None, earlier if cases[0] else later + earlier), "")
        doubt = second_meaning([text, *below], reason, clauses[k], cases.count(""))
        marks[k] = working.judge(clauses[k], case, doubt, is_start)

    shown = []
    for k, clause in enumerate(clauses):
        shown += [("words", clause.joint + " =" * clause.continues), marks[k].tree]
    shown += [("words", " ".join([ending, tail, *re.findall("#.*", typed)]))]
    worst = min(marks.values(), key=lambda each: _WORST_FIRST.index(each.mark))
    details = [each.detail for each in marks.values() if each.mark == worst.mark]
    return worst._replace(
        tree=("line", *shown),
        detail=" and ".join(dict.fromkeys(details)),
        has_failed=any(each.has_failed for each in marks.values()),
        must_change=any(each.must_change for each in marks.values()),
    )
