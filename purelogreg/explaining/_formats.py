"""The paper's table as Markdown, HTML, LaTeX or CSV. Users' text stays text in each."""

from __future__ import annotations

import os
import re
import warnings
from typing import Callable
from unicodedata import normalize

from ..text import DataError, csv_text, encoding_for_excel, quoted
from ._paper_table import SIGNATURE, PaperTable

_PAGE = '<!DOCTYPE html>\n<meta charset="utf-8">\n<title>Odds ratios</title>\n'
_LATEX = {
    **{sign: "\\" + sign for sign in "&%$#_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*-`"},  # or they join what stands beside them
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "—": "---",
    "–": "--",
    **dict(zip("‘’“”", ["`", "'", "``", "''"])),
    "€": r"\texteuro{}",
    "…": r"\dots{}",
}
_GREEK = (
    r"\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda "
    r"\mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega "
    r"A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P \Sigma T \Upsilon "
    r"\Phi X \Psi \Omega \mu \epsilon \phi \Omega \Delta"
)
_SIGNS = r"- \times \infty \le \ge \ne \approx \pm \to \leftarrow \uparrow \downarrow"
_MATHS = {
    **dict(
        zip(
            "αβγδεζηθικλμνξοπρςστυφχψωΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩµϵϕ\u2126∆",
            _GREEK.split(),
        )
    ),
    **dict(zip("−×∞≤≥≠≈±→←↑↓", _SIGNS.split())),
    **{low: f"_{digit}" for digit, low in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    **{high: f"^{sign}" for sign, high in zip("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")},
}
_LATEX.update({sign: f"${maths}$" for sign, maths in _MATHS.items()})
# What pdflatex's default font lacks: other scripts, and a few Latin letters.
_NEEDS_FONT = re.compile(r"[^\0-\u017e]|[«»ÐðÞþĄąĘęĮįŲųĐđĦħĸĿŀŉŊŋŦŧ]")
_FONT_ADVICE = (
    "pdflatex cannot print {}. Compile with xelatex or lualatex, after "
    r"\usepackage{{fontspec}} and \setmainfont with a font that has those letters."
)


def _markdown(table: PaperTable) -> str:
    def plain(text: str) -> str:
        text = re.sub(r"[\\`*_\[\]|#]", r"\\\g<0>", " ".join(text.split()))
        return re.sub(r"[&<>~$^@]", lambda sign: f"&#{ord(sign[0])};", text)

    def line(cells: list[str]) -> str:
        return f"| {' | '.join(map(plain, cells))} |\n".replace("&#60;0.0", "<0.0")

    rule = "|---|---|" + "--:|" * (len(table.heading) - 2) + "\n"
    rows = "".join(map(line, table.rows))
    return f"{line(table.heading)}{rule}{rows}\n{plain(table.footnote)}\n"


def html_table(table: PaperTable) -> str:
    """The table as HTML, with inline styles, which a word processor keeps."""
    from html import escape  # slow to import

    def row(cells: list[str], tag: str, rules: list[str]) -> str:
        style = "".join(f"border-{side}:1px solid #888;" for side in rules)
        sides = ["left", "left"] + ["right;white-space:nowrap"] * (len(cells) - 2)
        parts = [
            f'<{tag} style="{style}padding:2px '
            f'6px;text-align:{side}">{escape(cell)}</{tag}>'
            for cell, side in zip(cells, sides)
        ]
        return f"<tr>{''.join(parts)}</tr>\n"

    body = "".join(row(cells, "td", []) for cells in table.rows[:-1])
    return (
        '<table style="border-collapse:collapse;font-size:10pt">\n'
        f"<thead>{row(table.heading, 'th', ['top', 'bottom'])}</thead>\n"
        f"<tbody>{body}{row(table.rows[-1], 'td', ['bottom'])}</tbody>\n</table>\n"
        f'<p style="font-size:9pt;max-width:50em">{escape(table.footnote)}</p>\n'
    )


def _latex(table: PaperTable) -> str:
    """The table in LaTeX. It needs no package, unless it holds another script."""

    def plain(text: str) -> str:
        return " ".join(normalize("NFC", text).split()).translate(str.maketrans(_LATEX))

    def stacked(title: str) -> str:
        parts = re.split(r" (?=\(95|= )", title, maxsplit=1)
        return r"\shortstack[r]{" + r"\\".join(map(plain, parts)) + "}"

    heading = table.heading[:2] + [*map(stacked, table.heading[2:])]
    rows = [" & ".join(map(plain, cells)) + r" \\" for cells in table.rows]
    lines = [
        r"\begin{table}[htbp]\scriptsize\setlength{\tabcolsep}{3pt}",
        r"\renewcommand{\arraystretch}{1.25}",
        r"\makebox[\linewidth]{\begin{tabular}{ll" + "r" * (len(heading) - 2) + "}",
        *[
            r"\hline\noalign{\smallskip}",
            " & ".join(heading) + r" \\",
            r"\hline",
            *rows,
        ],
        *[r"\hline", r"\end{tabular}}", r"\par\smallskip", plain(table.footnote)],
        r"\end{table}",
    ]
    if lacking := "".join(dict.fromkeys(_NEEDS_FONT.findall("".join(lines)))):
        advice = _FONT_ADVICE.format(quoted(lacking))
        lines.insert(1, f"% {advice}")
        warnings.warn(advice, stacklevel=4)
    return "\n".join(lines) + "\n"


def _csv(table: PaperTable) -> str:
    blanks = [""] * (len(table.heading) - 1)
    return csv_text([table.heading, *table.rows, [table.footnote, *blanks]])


# For each suffix, how to write the table and how that text starts.
_FORMATS: dict[str, tuple[Callable[[PaperTable], str], str]] = {
    ".md": (_markdown, "| Feature | Level |"),
    ".html": (lambda table: _PAGE + html_table(table), _PAGE),
    ".tex": (_latex, r"\begin{table}[htbp]\scriptsize"),
    ".csv": (_csv, '"Feature","Level",'),
}


def check_table_path(path: str | os.PathLike[str]) -> str:
    """Check that a table may be written at the path, and return its suffix.

    A table may replace an earlier one, but never a report or data.
    """
    suffix, folder = os.path.splitext(path)[1].lower(), os.path.dirname(path) or "."
    if suffix not in _FORMATS:
        raise DataError(f"a table's file name must end in {', '.join(_FORMATS)}.")
    if not os.path.isdir(folder):
        raise DataError(f"there is no folder {quoted(folder)} to write the table in.")
    if os.path.exists(path):
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            text = file.read()
        ending = re.escape(SIGNATURE) + r'(</p>|\\end\{table\}|[\s",])*$'
        if text and not (
            text.startswith(_FORMATS[suffix][1]) and re.search(ending, text)
        ):
            raise DataError(
                f"the table would overwrite {quoted(os.fspath(path))}, which holds "
                "something else. Give another name."
            )
    return suffix


def save(table: PaperTable, path: str | os.PathLike[str]) -> None:
    suffix = check_table_path(path)
    text = _FORMATS[suffix][0](table)
    encoding = encoding_for_excel(text) if suffix == ".csv" else "utf-8"
    with open(path, "w", encoding=encoding) as file:
        file.write(text)
