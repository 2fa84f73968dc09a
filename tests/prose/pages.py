"""Hold a page's words to the numbers that the package computes."""

from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def says(page, *phrases):
    """Fail unless docs/<page>.md has each phrase, wherever its lines break."""
    text = " ".join((DOCS / f"{page}.md").read_text(encoding="utf-8").split())
    absent = [phrase for phrase in phrases if phrase not in text]
    assert absent == []
