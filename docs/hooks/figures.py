"""Draw each `::: figure` at every setting of its sliders, for figures.js to show."""

import json
import re
from html import escape
from importlib import import_module
from itertools import product
from typing import Any

from mkdocs.exceptions import PluginError

FIGURE = re.compile(r"^::: figure (\w+): (\w+)\n((?s:.*?))^:::$", re.MULTILINE)
VALUE = re.compile(r"\\val\{(\w+)\}")
# A number's HTML crosses Markdown and LaTeX in hexadecimal, which neither will touch.
NOTE = re.compile(r"(<mtext>|\\text\{)@([0-9a-f]+)@(?:</mtext>|\})")


def on_page_markdown(markdown: str, **_: Any) -> str:
    return FIGURE.sub(figure, markdown)


def on_page_content(html: str, **_: Any) -> str:
    def number(note: re.Match[str]) -> str:
        tag = "mn" if note[1] == "<mtext>" else "span"
        return f"<{tag} {bytes.fromhex(note[2]).decode()}</{tag}>"

    return NOTE.sub(number, html)


def figure(block: re.Match[str]) -> str:
    module, name, text = block.groups()
    try:
        drawing = vars(import_module(f"docs.hooks.drawings.{module}"))[name]
    except (ModuleNotFoundError, KeyError) as missing:
        raise PluginError(f"There is no figure {module}.{name}: {missing}") from None
    sliders = getattr(drawing, "sliders", {})
    first = drawing(**{key: slider.start for key, slider in sliders.items()})

    def note(value: re.Match[str]) -> str:
        if value[1] not in first.numbers:
            raise PluginError(f"The figure {name} has no number {value[1]}")
        kind = "number lit" if value[1] in first.lit else "number"
        shown = escape(first.numbers[value[1]])
        html = f'class="{kind}" data-number="{value[1]}">{shown}'
        return rf"\text{{@{html.encode().hex()}@}}"

    caption, _, readout = VALUE.sub(note, text).partition("\n\n")
    charts = "".join(
        f'<div class="chart">{"".join(svg(chart))}</div>\n\n' for chart in first.charts
    )
    parts = [
        f'<figure id="figure-{name}" markdown="1">',
        f'<figcaption markdown="span">{caption.strip()}</figcaption>',
        f'<div class="panels" data-search-exclude markdown="1">\n{charts}',
        f'<div class="readout" markdown="1">\n\n{readout}\n</div>' if readout else "",
    ]
    if sliders:
        inputs = "".join(control(f"{name}-{key}", s) for key, s in sliders.items())
        parts.append(f'<div class="controls">{inputs}</div>')
        parts.append(f'<script type="application/json">{frame_table(drawing)}</script>')
    return "\n".join([*parts, "</div>", "</figure>"])


def control(name: str, slider: Any) -> str:
    """The HTML of a slider, which is disabled until the script starts."""
    start, texts = slider.values.index(slider.start), slider.texts()
    buttons = (
        '<span class="buttons"><button class="step" disabled>Step</button>'
        '<button class="play" disabled>Play</button></span>'
    )
    return (
        f'<div class="control"><label for="{name}">{escape(slider.label)}</label>'
        f'<input type="range" id="{name}" max="{len(texts) - 1}" value="{start}" '
        f'data-texts="{escape(json.dumps(texts))}" autocomplete="off" disabled>'
        f'<output for="{name}" aria-hidden="true">{escape(texts[start])}</output>'
        f"{buttons if slider.plays else ''}</div>"
    )


def frame_table(drawing: Any) -> str:
    """Draw a figure at every setting of its sliders, with the last turning fastest.

    A frame lists its pieces by number, so what does not move is stored once.
    """
    pieces: dict[str, int] = {}
    frames = []
    for values in product(*(slider.values for slider in drawing.sliders.values())):
        frame = drawing(**dict(zip(drawing.sliders, values)))
        charts = [
            [pieces.setdefault(piece, len(pieces)) for piece in svg(chart)]
            for chart in frame.charts
        ]
        frames.append({"charts": charts, "numbers": frame.numbers, "lit": frame.lit})
    data = {"pieces": list(pieces), "frames": frames}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", r"\u003c")


def svg(chart: Any) -> list[str]:
    return str(import_module("purelogreg.report._svg").draw(chart)).split("\n")
