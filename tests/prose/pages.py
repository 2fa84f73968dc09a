"""Hold a page's words to the numbers that the package computes."""

import re
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def says(page, *phrases):
    """Fail unless docs/<page>.md has each phrase, wherever its lines break."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    text = " ".join(
        text.replace("\n>", "\n").split()
    )  # a quotation's lines start with >
    absent = [phrase for phrase in phrases if phrase not in text]
    assert not absent, f"{page} does not say {absent}"


def printed_by(page, marker, edits=None):
    """What the page's example that holds `marker` prints, after a reader's edits."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    (code,) = [
        c for c in re.findall(r"```python.*\n((?s:.*?))```", text) if marker in c
    ]
    for old, new in (edits or {}).items():
        assert old in code
        code = code.replace(old, new)
    with redirect_stdout(StringIO()) as output:
        exec(code, {})
    return output.getvalue()
