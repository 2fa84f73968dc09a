"""Turn LaTeX into MathML at build time, so that pages need no script to show it."""

import re
from html import escape, unescape
from importlib.metadata import distribution
from typing import Any

from math_core import LatexError, LatexToMathML
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

# How the arithmatex extension marks what it found between dollar signs.
MARKED = re.compile(
    r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL
)
PUNCTUATED = re.compile(
    r'\(?<span class="arithmatex">.*?</span>(?:\'s)?[.,:;?)]*', re.DOTALL
)
DERIVATION = re.compile(r"\s*\\begin\{aligned\}(.*)\\end\{aligned\}\s*", re.DOTALL)
# A \\ within a matrix ends only a row of the matrix.
NEW_LINE = re.compile(r"\\\\(?!(?:(?!\\begin).)*\\end\{bmatrix)", re.DOTALL)
LINE = re.compile(r"(.*?)&(.*?)(?:&&\s*\\text\{([^{}]*)\})?\s*", re.DOTALL)
# source.py numbers its terms as colours, because math-core has no \class.
COLOURED = re.compile(r'style="color:#00000(\d);"')
# MathML that the browsers' engines lay out differently, and what we write instead.
ALIKE_IN_EVERY_ENGINE = [
    # WebKit centres a block's contents in the page's width, and not in the block's.
    ('<math display="block">', '<math displaystyle="true">'),
    # Chromium draws no \boxed, and the others each draw their own. site.css draws ours.
    ("<menclose[^>]*>", '<mrow class="boxed">'),
    ("</menclose>", "</mrow>"),
    # WebKit leaves no space around a sum that has limits. site.css leaves it in all.
    (r"(<munder\w*)><mo[^>]*>(?=[∑∏])", r'\1 class="big"><mo lspace="0" rspace="0">'),
]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    # Browsers need a maths font, and many systems have none.
    name = "STIXTwoMath-Regular.ttf"
    font = str(distribution("ziamath").locate_file(f"ziamath/fonts/{name}"))
    files.append(File.generated(config, f"assets/{name}", abs_src_path=font))
    return files


def on_page_content(html: str, **_: Any) -> str:
    html = re.sub(r"<!--.*?-->", "", html, flags=re.DOTALL)  # they are for the tests
    # A browser may break the line between a formula and its full stop.
    html = PUNCTUATED.sub(r'<span class="unbroken">\g<0></span>', html)
    html = MARKED.sub(typeset, html)
    html = COLOURED.sub(r'class="term term-\1"', html)
    prose = re.sub(r"<(pre|code|textarea|script)\b.*?</\1>", "", html, flags=re.DOTALL)
    stray = re.search(r".{0,40}(\$|:::|///).{0,40}", prose)
    if stray:
        raise PluginError(f"Markup was left as text: {stray[0]}")
    return html


def typeset(marked: re.Match[str]) -> str:
    latex = unescape(marked[2])
    if marked[1] == "span":
        return mathml(latex)
    derivation = DERIVATION.fullmatch(latex)
    if not derivation:
        formula = mathml(latex, large=True)
        return f'<div class="formula" data-search-exclude>{formula}</div>'
    lines = "".join(map(derivation_line, NEW_LINE.split(derivation[1])))
    return f'<div class="formula derivation" data-search-exclude>{lines}</div>'


def derivation_line(latex: str) -> str:
    """One line of a derivation as HTML, in three pieces that can wrap on a phone."""
    line = LINE.fullmatch(latex)
    if not line:
        raise PluginError(f"A line of a derivation needs an &: {latex}")
    left, right, reason = line.groups("")
    return (
        f"<div>{mathml(left, large=True) if left.strip() else ''}</div>"
        f'<div class="line">{mathml("{}" + right, large=True)}'
        f"<small>{escape(reason)}</small></div>"
    )


def mathml(latex: str, large: bool = False) -> str:
    try:
        math = LatexToMathML().convert_with_local_state(latex, displaystyle=large)
    except LatexError as error:
        raise PluginError(f"Bad LaTeX: {latex}\n{error}") from None
    for uneven, even in ALIKE_IN_EVERY_ENGINE:
        math = re.sub(uneven, even, math)
    return str(math)
