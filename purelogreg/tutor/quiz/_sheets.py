"""Papers to print, each with its own numbers, and their key."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from random import Random

from ...text import DataError, quoted
from ..exercises import Chapters
from ._catalogue import Question, question, questions
from ._derivation import Derivation
from ._display import as_html

_MOST_COPIES = 1000
_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
body {{ font: 11pt/1.35 Georgia, serif; max-width: 46em; margin: auto; }}
section + section {{ break-before: page; }}
li {{ break-inside: avoid; margin-bottom: 0.9em; }}
.blank {{ float: right; margin-left: 1em; padding: 0.8em 3.5em; border: 1px solid; }}
.room {{ height: 11em; margin-top: 0.4em; border: 1px solid; }}
.key {{ margin: 0.2em 0; font-weight: bold; white-space: pre-line; }}
li::after {{ content: ""; display: block; clear: both; }}
</style>
{sections}
"""


def sheets(
    path: str | PathLike[str],
    chapters: Chapters = "all",
    copies: int = 1,
    seed: int = 0,
    force: bool = False,
) -> tuple[Path, Path]:
    """Write printable papers of questions, and their key. Returns the two paths."""
    papers = Path(path)
    if papers.suffix.lower() != ".html":
        raise DataError("the papers are a web page, so give a name that ends in .html.")
    if not (isinstance(copies, int) and 1 <= copies <= _MOST_COPIES):
        raise DataError(f"`copies=` must be a whole number from 1 to {_MOST_COPIES:,}.")
    key = papers.with_name(f"{papers.stem}-key{papers.suffix}")
    for file in (papers, key):
        if not force and (file.exists() or file.is_symlink()):
            raise DataError(
                f"{quoted(file)} already exists. Choose another name, or use "
                "`force=True` to replace it."
            )
    drawn = list(enumerate(_draw(questions(chapters), copies, Random(seed)), 1))
    for file, title, section in [(papers, "Papers", _paper), (key, "Key", _key)]:
        sections = "\n".join(section(number, paper) for number, paper in drawn)
        file.write_text(_PAGE.format(title=title, sections=sections), encoding="utf-8")
    return papers, key


def _draw(names: list[str], copies: int, rng: Random) -> list[list[Question]]:
    papers: dict[tuple[str, ...], list[Question]] = {}
    for _ in range(50 * copies):
        paper = [question(name, rng.randrange(10**9)) for name in names]
        papers.setdefault(tuple(each.text for each in paper), paper)
        if len(papers) == copies:
            return list(papers.values())
    raise DataError(
        f"those chapters have too few questions for {copies:,} different papers."
    )


def _paper(number: int, paper: list[Question]) -> str:
    items = "".join(
        f'<li>{as_html(q.text)} Show each step.<div class="room"></div></li>\n'
        if q.kind == "derivation"
        else f'<li><span class="blank"></span>{as_html(q.text)}</li>\n'
        for q in paper
    )
    return (
        f"<section>\n<h2>Logistic regression: paper {number}</h2>\n"
        f"<p>Name: {'_' * 40}</p>\n<p>Here log is the natural log, and σ is the "
        f"sigmoid. An exact fraction or expression will do for any "
        f"answer.</p>\n<ol>\n{items}</ol>\n</section>"
    )


def _key(number: int, paper: list[Question]) -> str:
    items = ""
    for q in paper:
        solution = q.typeset_solution() if isinstance(q, Derivation) else q.solution
        items += f'<li>{as_html(q.text)}<p class="key">{as_html(solution)}</p></li>\n'
    return f"<section>\n<h2>Key to paper {number}</h2>\n<ol>\n{items}</ol>\n</section>"
