"""The usual mistakes in algebra: what to say of each, and how to recognise it."""

from __future__ import annotations

from typing import Iterator, Sequence

from ._arithmetic import are_equal
from ._comparison import Mismatch, alike, reading_with, values_of
from ._parser import Tree, subtrees

HINTS = {
    "lost-sign": "One sign is wrong. Check where each minus came from.",
    "upside-down": "Something is one over what it should be.",
    "missing-brackets": "Only the first term is under the fraction bar. Add brackets.",
    "outside-domain": "For some values it divides by 0, or takes the log or the "
    "root of a number that has none.",
    "chain-rule": "The chain rule also multiplies by the slope of what is inside.",
    "power-rule": "The slope of 1/u is −1/u², and that of u² is 2u.",
    "log-of-a-sum": "The log of a sum does not split. Only that of a product does.",
    "log-of-a-quotient": "The log of a/b is log a − log b, not one log over another.",
    "log-of-a-power": "The log of a power is a multiple: log(a^y) is y·log a.",
    "spare-derivative": "There is a σ′ too many. It cancels, or was used already.",
    "odds-for-log-odds": "The odds and their log have been mixed up.",
    "missing-log": "That is the probability. You want its log.",
    "swapped-labels": "The label 1 goes with p, and the label 0 with 1 − p.",
    "one-label-only": "That holds for one of the two labels only.",
    "missing-two": "A factor of 2 is missing, or is on the wrong side.",
    "score-for-probability": "The score t stands where the probability p should.",
    "missing-factor": "One factor has been left out.",
    "misplaced-sign": "The label's sign multiplies the score, inside the power.",
    "partly-expanded": "A factor or a divisor must reach every term of its bracket.",
    "square-of-a-sum": "A square has a middle term: (a − b)² is a² − 2ab + b².",
    "kept-constant": "The label is a constant, so its slope is 0.",
    "change-only": "That is the change. The question asks for what it leads to.",
    "odds-for-probability": "Those are the odds. You want the probability.",
    "extra-log": "That is the log of it.",
    "other-share": "A share stands where 1 minus that share should, or the reverse.",
    "wrong-sigmoid": "The unit's own sigmoid has the slope h(1 − h).",
    "sum-for-product": "A power of 0 gives 1, which leaves a product alone, but not a "
    "sum.",
    "power-of-a-sum": "A sum in a power makes a product: e^(a + b) is e^a·e^b.",
}

# These can be made only in setting the formula up, or in differentiating it.
_FIRST_STEP = {"chain-rule", "power-rule", "spare-derivative", "kept-constant"}
_FIRST_STEP |= {"wrong-sigmoid", "swapped-labels", "change-only", "misplaced-sign"}


def name_of_mistake(
    mismatch: Mismatch,
    listed: list[tuple[str, Tree]],  # the question's own, with what each leads to
    label: str,  # the label's symbol, if the answer depends on it
) -> str | None:
    """The mistake that makes a side differ from the values that it should have."""
    _, tree, found, wanted, points, route = mismatch
    opposite = [x and -x for x in found]
    if alike(opposite, wanted):
        return "lost-sign"
    for name, form in listed:
        signs = [found] if name == "lost-sign" else [found, opposite]
        is_it = any(reading_with(values, [form], points) for values in signs)
        if is_it and _is_possible(name, route):
            return name
    sums = [part[1] for part in subtrees(tree) if part[0] in "+-"]
    if any(part[::2] == ("/", ("number", "1")) for part in sums):
        return "missing-brackets"
    for name, mended in _mendings(tree):
        if reading_with(wanted, [mended], points):
            return name
    if None in found:
        return "outside-domain"
    labels = values_of(("symbol", label), points) if label else []
    right = [are_equal(x, y) for x, y in zip(found, wanted)]
    if any(right == [each == one for each in labels] for one in labels):
        return "one-label-only"
    return None


def _is_possible(mistake: str, route: Sequence[Tree]) -> bool:
    """Whether that mistake could be made next, after the steps written so far."""
    worked = []
    for tree in route:
        kinds = {part[1] if part[0] == "call" else part[0] for part in subtrees(tree)}
        if tree[0] != "symbol" and not kinds & {"slope", "σ'"}:
            worked.append(kinds)
    if mistake.startswith("log-of"):
        return not worked or "log" in worked[-1]
    return not worked or mistake not in _FIRST_STEP


def _mendings(tree: Tree) -> Iterator[tuple[str, Tree]]:
    """Each tree that one small change gives, and the mistake that the change undoes."""
    kind, *parts = tree
    yield "lost-sign", ("negative", tree)
    if kind in "+-":
        yield "lost-sign", ("-" if kind == "+" else "+", *parts)
    if kind == "/":
        yield "upside-down", ("/", parts[1], parts[0])
    if kind in "+-/" and all(part[:2] == ("call", "log") for part in parts):
        name = "log-of-a-quotient" if kind == "/" else "log-of-a-sum"
        yield name, ("call", "log", (kind, parts[0][2], parts[1][2]))
    if kind in "+-" and parts[0][0] in "*/":
        (sign, a, b), c = parts
        yield "partly-expanded", (sign, (kind, a, c), b)
        yield "partly-expanded", (sign, a, (kind, b, c))
        if a[0] in "*/":
            yield "partly-expanded", (a[0], (kind, (sign, a[1], b), c), a[2])
    if kind in "+-" and all(part[::2] == ("^", ("number", "2")) for part in parts):
        yield "square-of-a-sum", ("^", (kind, parts[0][1], parts[1][1]), parts[0][2])
    if kind == "symbol" and parts[0] in ("p", "q", "y"):
        yield "other-share", ("-", ("number", "1"), tree)
    if tree[:2] == ("-", ("number", "1")):
        yield "other-share", parts[1]
    for place, part in enumerate(tree):
        for name, mended in _mendings(part) if isinstance(part, tuple) else []:
            yield name, (*tree[:place], mended, *tree[place + 1 :])
