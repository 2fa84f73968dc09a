"""Give the search index plain formulas, and an entry for each function and term."""

import json
import re
from html import escape, unescape
from importlib import import_module
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.pages import Page
from source import BESIDE

MATHS = re.compile(r"<math\b.*?</math>", re.DOTALL)
BETWEEN = {"msub": "_", "munder": "_", "msup": "^", "mfrac": "/"}
LOWERED = dict(zip("0123456789ijk", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ", strict=True))
BLOCK = re.compile(r"</?(?:p|li|td)\b[^>]*>")
TERM = re.compile(r'<em id="(word-[\w-]+)">(.*?)</em>', re.DOTALL)  # see words.py

contents: dict[str, str] = {}


@event_priority(100)
def before_indexing(context: Any, page: Page, config: MkDocsConfig, **_: Any) -> None:
    contents[page.url], entries = page.content, ""
    page.content = MATHS.sub(flattened, page.content)
    glossary = Path(config.docs_dir, "glossary.md")
    links = glossary.read_text(encoding="utf-8") if glossary.exists() else ""
    for passage in BLOCK.split(page.content):
        for address, term in TERM.findall(passage):
            if f"({page.file.src_uri}#{address})" in links:  # italics also give stress
                # The passage leaves its section, so that its result leads to it.
                page.content = page.content.replace(f">{passage}</p>", "></p>", 1)
                title = term[0].upper() + term[1:]
                entries += f'<h2 id="{address}">{title}</h2><p>{passage}</p>'
    page.content += entries
    for module, names, _ in BESIDE.findall(page.file.content_string):
        for name in names.split():
            function = vars(import_module(f"purelogreg.{module}"))[name]
            formula = escape(function.__doc__.splitlines()[0])
            address = f"def-{name}-explained"  # see source.py
            page.content += f'<h2 id="{address}">{name}()</h2><p>{formula}</p>'


@event_priority(-100)
def after_indexing(context: Any, page: Page, **_: Any) -> None:
    page.content = contents.pop(page.url)


on_page_context = CombinedEvent(before_indexing, after_indexing)


def on_post_build(config: MkDocsConfig) -> None:
    """Rank the places that define a word above headings that only start like it."""
    path = Path(config.site_dir, "search", "search_index.json")
    index = json.loads(path.read_text(encoding="utf-8"))
    for entry in index["docs"]:
        if re.search(r"#word-|^glossary\.html#", entry["location"]):
            entry["boost"] = 2
        elif entry["location"] == "index.html":
            entry["boost"] = 0.5  # its "Logistic" would answer any search with "log"
    path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def flattened(math: re.Match[str]) -> str:
    xml = re.sub(r"&\w+;", lambda entity: escape(unescape(entity[0])), math[0])
    return escape(as_text(fromstring(xml)))


def as_text(node: Element) -> str:
    """MathML on one line, such as 1/(1 + e^(−t))."""
    parts = list(map(as_text, node))
    text = (node.text or "").strip()
    if node.tag == "msub" and all(letter in LOWERED for letter in parts[1]):
        return parts[0] + "".join(map(LOWERED.__getitem__, parts[1]))
    if node.tag in BETWEEN:
        return BETWEEN[node.tag].join(map(grouped, parts))
    if node.tag == "msubsup":
        return f"{parts[0]}_{grouped(parts[1])}^{grouped(parts[2])}"
    if node.tag == "msqrt":
        return "√" + grouped("".join(parts))
    if node.tag == "mi" and len(text) > 1:  # such as log
        return f" {text} "
    if text in ("=", "+", "−", "⋅", "×", "<", ">", "≈", "≥", "←") and not node.get(
        "lspace"
    ):
        return f" {text} "
    return text + " " * (text == ",") + "".join(parts)


def grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\w.′⊤]+|\([^()]*\)|.", text) else f"({text})"
