"""The answers in typed_answers.txt, and false lines to put among them."""

import re
from pathlib import Path


def _answers():
    """Each answer's question, text, verdict and marks."""
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    for name, block in re.findall(r"(?m)^\[(.+)\]\n((?:.+\n)+)", text):
        for status, rows in re.findall(r"(?m)^(\w+)((?: .+\n)+)", block):
            marks, lines = zip(*(row.split(None, 1) for row in rows.splitlines()))
            yield name, "\n".join(lines), status, list(marks)


ANSWERS = list(_answers())

# Some hold for one label, and some would hold if a differential were 1.
FALSE_LINES = {
    "sigmoid-derivative": [
        "= p(1 + p)",
        "ans = p(1 + p)",
        "ans = p(1 + p) = p + p^2",
        "dp = p(1 - p) dt dt",
        "d(e^-t) = e^-t dt",
        "so 1 - p = 1/(1 + e^-t) (by symmetry)",
        "-p^2",
    ],
    "row-gradient": [
        "dL/dw = (p + y)x",
        "= (p - 2y)x",
        "L = -log p",
        "dL = (p - y) dw",
        "dt = dw",
        r"\frac{dL}{dt} = y - p = -(p - y)",
        "if y = 0, dL/dw = (p - 1)x",
        "dp/dt = p(1 - p), dt/dw = w",
    ],
    "row-loss": ["L = -log(1 - p)", "= y log p", "L = -log p if y = 0"],
    "row-probability": ["p^y + (1 - p)^(1 - y)", "P = p", "y = 1: 1 - p"],
    "logit": ["t = p/(1 - p)", "= log p", "e^t = (1 - p)/p"],
}
