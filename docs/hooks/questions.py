"""Put the package's questions on the pages, and number the pages' own beside them."""

import json
import re
from html import escape
from importlib import import_module
from itertools import count
from typing import Any

from mkdocs.exceptions import PluginError

# A derivation has a bar and a title after its name.
DIRECTIVE = re.compile(r"^::: (?:question|derive) ([\w-]+)(?: \| (.+))?$", re.MULTILINE)
SEEDS = 20  # so that "Another" needs no Python
TYPING = 'autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"'
HOW = (
    "Type an equation to a line, or an expression that equals what is asked for. "
    "You may name things, as in <code>k = 1 + e^2</code>, and use <i>let</i>, "
    "<i>if</i> and <i>so</i>. Put other words after a <code>#</code>. "
    "Ctrl+Enter checks."
)


def on_page_markdown(markdown: str, **_: Any) -> str:
    numbers = count(1)
    markdown = DIRECTIVE.sub(box, markdown)
    return re.sub(
        r"\bQuestion\.(?=\*\*|</)", lambda _: f"Question {next(numbers)}.", markdown
    )


def quiz() -> Any:
    return import_module("purelogreg.tutor.quiz")


def box(directive: re.Match[str]) -> str:
    name, title = directive.groups()
    if name not in quiz().questions():
        raise PluginError(f"There is no question {name}")
    return derivation(name, title) if title else calculation(name)


def derivation(name: str, title: str) -> str:
    question, as_html = quiz().question(name), quiz().as_html
    hints = "".join(f"<li hidden>{as_html(hint)}</li>" for hint in question.hints)
    return (
        f'<details class="question derive" data-question="{name}" hidden '
        f"data-search-exclude><summary>Derive it yourself: {escape(title)} "
        '<span class="state"></span></summary>'
        f'<p id="ask-{name}">{as_html(question.text)} '
        f"<small>{escape(question.typing)} {HOW}</small></p>"
        '<div class="working"><div aria-hidden="true"></div>'
        f'<textarea aria-labelledby="ask-{name}" {TYPING}></textarea></div>'
        '<p class="bar"><button class="check">Check</button>'
        '<button class="hint">Hint</button></p>'
        '<p role="status"></p><ol class="lines"></ol><p role="alert"></p>'
        f'<ol class="hints" aria-live="polite">{hints}</ol></details>'
    )


def calculation(name: str) -> str:
    drawn: dict[str, tuple[int, str, str, str]] = {}
    for seed in range(SEEDS):
        question = quiz().question(name, seed)
        texts = map(quiz().as_html, [question.text, question.solution])
        drawn.setdefault(question.text, (seed, question.answer, *texts))
    *_, task, solution = next(iter(drawn.values()))
    data = json.dumps(list(drawn.values()), ensure_ascii=False).replace("<", r"\u003c")
    return (
        f'<div class="calculation" '
        f'data-question="{name}"><p><strong>Question.</strong> <span id="ask-{name}" '
        f'class="task" aria-live="polite">{task}</span></p><p class="bar" hidden '
        f'data-search-exclude><input aria-labelledby="ask-{name}" placeholder="Your '
        f'answer" {TYPING}><button class="check">Check</button><button '
        f'class="another">Another</button><span class="state"></span></p>'
        '<p role="status"></p><ul class="lines"></ul>'
        '<p role="alert"></p><details class="success" '
        f"data-search-exclude><summary>Answer</summary><p "
        f'class="solution">{solution}</p></details><script '
        f'type="application/json">{data}</script></div>'
    )
