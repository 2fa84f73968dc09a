"""Paragraphs and tables for an 80-column terminal."""

from __future__ import annotations

import textwrap

WIDTH = 80


def paragraph(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )


def bullet(text: str) -> str:
    """A paragraph as an item of a list, with its later lines indented."""
    return "- " + paragraph(text, "  ")[2:]


def preformatted(text: str) -> str:
    """Text as preformatted HTML, for Jupyter to show."""
    from html import escape  # slow to import

    return f"<pre>{escape(text)}</pre>"


def aligned(rows: list[list[str]]) -> list[str]:
    """Rows of cells as lines of text, with each column set flush right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]


def labelled(labels: list[str], rows: list[list[str]]) -> list[str]:
    """A table with row labels. A label that does not fit gets a line of its own."""
    lines = aligned(rows)
    room = WIDTH - len(lines[0]) - 2
    width = max(len(label) if len(label) <= room else 0 for label in labels)
    table = []
    for label, line in zip(labels, lines):
        if len(label) > width:
            table += textwrap.wrap(label, WIDTH)
            label = ""
        table.append((label.ljust(width + 2) if room >= 0 else "") + line)
    return table
