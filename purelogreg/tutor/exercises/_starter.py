"""A learner's file: the starter, and the lines that say which chapters it holds."""

from __future__ import annotations

import re
from textwrap import indent
from typing import Iterable, Union

from ...text import DataError, quoted
from ._chapters import CHAPTERS

Chapters = Union[str, int, Iterable[int], None]

FIRST_FIVE = [1, 4, 5, 7, 9]  # what a file holds if it does not say
_NAMES = [f"{c}{part}" for c in CHAPTERS for part in ("ab" if c == 11 else [""])]
# The starter has this first, but a student's name may come above or before it.
_DECLARED = re.compile(rb"# *purelogreg chapters: *([^#\r\n]*)")
# Work downloaded from the site has one of these above each chapter's code.
_PART = re.compile(rb"^# ==== purelogreg chapter (\d+) ====\r?$", re.MULTILINE)
_OPENING = '''\
"""Logistic regression, in your own code. Replace each `raise` with a formula.

Every argument is a number or a plain list. Return a number or a new list, and
leave the arguments as you found them.

    w   the n + 1 weights; w[0] is the intercept
    X   m rows of n + 1 numbers; each row already starts with a 1
    y   m labels, each 0 or 1

The score of row i is t_i = w[0] * X[i][0] + ... + w[n] * X[i][n].
"""

import math


'''


def starter(chapters: Chapters = None) -> str:
    """The text of a file of exercises to fill in, for chapters such as "1-7,12"."""
    chosen = FIRST_FIVE if chapters is None else chapter_numbers(chapters)
    first_line = f"# purelogreg chapters: {','.join(map(str, chosen))}\n"
    return first_line + _OPENING + "\n\n".join(map(stubs, chosen))


def stubs(chapter: int) -> str:
    texts = []
    for exercise in CHAPTERS[chapter]:
        text = f"Chapter {chapter}.\n\n{exercise.task}\n"
        task = indent(text, "    ").lstrip()
        texts.append(
            f"def {exercise.name}({', '.join(exercise.parameters)}):\n"
            f'    """{task}    """\n    raise NotImplementedError\n'
        )
    return "\n\n".join(texts)


def chapter_names(chapters: str | int | Iterable[int]) -> list[str]:
    """The chapters in a list, as the course names them.

    >>> chapter_names("12, 10-11")
    ['10', '11a', '11b', '12']
    """
    text = ",".join(
        map(str, [chapters] if isinstance(chapters, (str, int)) else chapters)
    )
    if text.strip().lower() == "all":
        return list(_NAMES)
    chosen: set[str] = set()
    for part in text.lower().split(","):
        ends = [_places_of(end.strip().lstrip("0")) for end in re.split("[-–]", part)]
        if len(ends) > 2 or not all(ends) or ends[0][0] > ends[-1][-1]:
            raise DataError(
                f"{quoted(text)} is not a list of chapters. They run from 1 to "
                f"{max(CHAPTERS)}: write such as 1-7,12 or all."
            )
        chosen.update(_NAMES[ends[0][0] : ends[-1][-1] + 1])
    return sorted(chosen, key=_NAMES.index)


def _places_of(chapter: str) -> list[int]:
    return [k for k, name in enumerate(_NAMES) if chapter in (name, name.rstrip("ab"))]


def chapter_numbers(chapters: str | int | Iterable[int]) -> list[int]:
    """The numbers of the chapters in a list that have exercises: 11a is 11."""
    names = [name for name in chapter_names(chapters) if name != "11b"]
    if not names:
        raise DataError("chapter 11b has no exercise. Chapter 11's is in 11a.")
    return [int(name.rstrip("a")) for name in names]


def names_in(chapters: Iterable[int]) -> list[str]:
    return [exercise.name for chapter in chapters for exercise in CHAPTERS[chapter]]


def declared_in(source: bytes) -> list[int] | None:
    found = _DECLARED.search(source)
    return (
        chapter_numbers(found[1].decode("utf-8", "replace").strip()) if found else None
    )


def parts_of(source: bytes) -> dict[int, bytes]:
    """Split a download from the site into each chapter's code, keeping line numbers."""
    marks = list(_PART.finditer(source))
    ends = [mark.start() for mark in marks[1:]] + [len(source)]
    return {
        int(mark[1]): b"\n" * source.count(b"\n", 0, mark.start())
        + source[mark.start() : end]
        for mark, end in zip(marks, ends)
    }
