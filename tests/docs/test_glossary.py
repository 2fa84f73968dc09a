"""Each term and abbreviation that a chapter brings in can be looked up."""

import re

import pytest

from docs.hooks.words import CODE_OR_ITALIC
from tests.docs.layout import CHAPTERS, DOCS

GLOSSARY = (DOCS / "glossary.md").read_text(encoding="utf-8")
HEADWORDS = [
    headword.lower().removesuffix("s").split()
    for headword in re.findall(r"### \[(.+?)\]", GLOSSARY)
]
CODE_OR_MATHS = re.compile(r"```.*?```|<!--.*?-->|\$\$.*?\$\$|`.*?`|\$.*?\$", re.DOTALL)
# Italics also give stress, and capitals also number the parts.
NOT_TERMS = {
    *("any", "are", "below", "better", "causes", "column", "differences", "every"),
    *("falls", "female", "its", "mean", "newest", "nothing", "order", "squared"),
    *("these", "this", "with", "those four", "for the reference alone"),
    *("at the same depth of bill", "who applied to the same department"),
    *("II", "III", "IV", "CSV"),
}


def has_headword(term, page):
    """Whether a headword links to the term's own place, or has its words."""
    words = term.lower().removesuffix("s").split()
    address = f"{page}#word-{'-'.join(term.lower().split())})".replace("'", "")
    return address in GLOSSARY or any(
        head[k : k + len(words)] == words
        for head in HEADWORDS
        for k in range(len(head))
    )


@pytest.mark.parametrize(
    "path", [*CHAPTERS, DOCS / "linear-algebra.md"], ids=lambda path: path.stem
)
def test_every_new_word_has_a_headword(path):
    text = path.read_text(encoding="utf-8")
    terms = {
        " ".join(found[1].split())
        for found in CODE_OR_ITALIC.finditer(text)
        if found[1]
    }
    terms.update(re.findall(r"\b[A-Z][A-Z0-9]+\b", CODE_OR_MATHS.sub("", text)))
    assert [
        t for t in sorted(terms - NOT_TERMS) if not has_headword(t, path.name)
    ] == []
