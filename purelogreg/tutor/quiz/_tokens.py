"""Cut typed mathematics into tokens. What is not understood is an error."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Iterator, Mapping, NamedTuple
from unicodedata import normalize

LETTER = "[A-Za-zΑ-Ωα-ωℓŷ]"
_SUBSCRIPT = r"(?:_\{[\w,]+\}|_[^\W_]+|[0-9₀-₉ᵢⱼₖ]|\[\w\])*"
IDENTIFIER = rf"{LETTER}+{_SUBSCRIPT}"

_FUNCTIONS = ["exp", "log", "log1p", "sqrt", "abs", "tanh", "cosh", "logit"]
# Each spelling of a function or a sign, with its token's kind and value.
_WORDS = {
    **{name: ("function", name) for name in _FUNCTIONS},
    **dict.fromkeys(["sigmoid", "sigma", "sig", "σ"], ("function", "σ")),
    "sigmoid derivative": ("function", "σ'"),
    "log_sigmoid": ("function", "log σ"),
    "ln": ("function", "log"),
    "√": ("function", "sqrt"),
    "½": ("number", "0.5"),
    **dict.fromkeys(["derivative of", "slope of"], ("derivative", "")),
    **dict.fromkeys(["with respect to", "wrt", "w.r.t.", "along"], ("along", "")),
    **dict.fromkeys(["cdot", "times"], ("*", "")),
    **dict.fromkeys(["frac", "dfrac"], ("frac", "")),
    "plus": ("+", ""),
    "minus": ("-", ""),
    "over": ("/", ""),
}
_SIGNS = dict(zip("−–—·⋅×∗÷[]{}′’", "---****/()()''"), **{"**": "^"})
# Spacing, LaTeX's layout, a module's name and "the" have no value of their own.
_LAYOUT = re.compile(r"\s+|\\(left|right|[,;!\\])|[\\$&]|(math|np)\.|\b[Tt]he\b")
_NUMBER = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2}(?![0-9]))?")
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ᵗˢʸʷᶻˣ]+")
_BARS = re.compile(r"(\|\|?|‖)([^|‖]+)\1")
_INDICES = re.compile(
    r"(_?\{[ijk,]+\}|_?[ijk]|\[[ijk](, ?[ijk])?\]|[ᵢⱼₖ]|\^\{?\(i\)\}?|⁽ⁱ⁾)*"
)
_D = r"(?:d|∂|\\partial\b)"
# The bar of a derivative: the /d of dp/dt, or the _d of dp_dt, or the second d of dpdt.
_BAR = re.compile(rf"/\s*(?P<bracket>\()?\s*{_D}(?=\s*[\w(\\])|_?d(?=\w)")
# \frac{dp}{dt} and (d/dt) are rewritten without their brackets.
_BRACKETED_DERIVATIVE = re.compile(
    rf"\\d?frac\{{({_D}.*?)\}}\{{({_D}(?:[^{{}}]|\{{\w+\}})*)\}}|\(({_D})/({_D}\w+)\)"
)
_ROW_QUANTITIES = set("tpysxLhzu")  # these may carry the row's index, i


class Unreadable(ValueError):
    """Why a line cannot be read, where, and the unknown word if that is the cause."""

    def __init__(
        self, why: str, column: int = 1, word: str = "", line: int | None = None
    ) -> None:
        super().__init__(why)
        self.column, self.word, self.line = column, word, line


class Token(NamedTuple):
    kind: str  # number, symbol, unknown, function, d, /d, end and so on, or a sign
    value: str
    column: int
    text: str  # as it was typed; for an unknown letter, the word that holds it
    follows_closely: bool = False  # with no space before it


def tokens_of(text: str, names: Mapping[str, str], column: int) -> list[Token]:
    """The text's tokens. `names` gives the symbol for each spelling of one."""
    text = _BRACKETED_DERIVATIVE.sub(
        lambda found: "/".join(filter(None, found.groups())).center(len(found[0])), text
    )
    text = re.sub(r"(d2\w+/d[a-z])2", r"\1²", text)
    return [*_tokens(text, names, column), Token("end", "", column + len(text), "")]


def _tokens(text: str, names: Mapping[str, str], column: int) -> Iterator[Token]:
    at, is_close, in_derivative = 0, False, False
    while at < len(text):
        layout = _LAYOUT.match(text, at)
        if layout and not text.startswith("\\partial", at):
            at, is_close = layout.end(), is_close and not layout[0].isspace()
            continue
        found, end = _next_tokens(text, at, names, column, in_derivative)
        for kind, value in found:
            typed = _word_at(text, at) if kind == "unknown" else text[at:end]
            yield Token(kind, value, column + at, typed, is_close)
            in_derivative = kind == "d" or (in_derivative and kind != "/d")
        at, is_close = end, True


def _next_tokens(
    text: str, at: int, names: Mapping[str, str], column: int, in_derivative: bool
) -> tuple[list[tuple[str, str]], int]:
    """The kind and value of what starts at that place, and where it ends."""
    if in_derivative and (bar := _BAR.match(text, at)):
        return [("/d", bar["bracket"] or "")], bar.end()
    if number := _NUMBER.match(text, at):
        return [("number", number[0])], number.end()
    if short := _RAISED.match(text, at) or _BARS.match(text, at):
        is_power = short.re is _RAISED
        long = f"^({normalize('NFKC', short[0])})" if is_power else f"abs({short[2]})"
        return [each[:2] for each in _tokens(long, names, column + at)], short.end()
    if text[at] in '"″':
        return [("'", "")] * 2, at + 1
    typed = "**" if text.startswith("**", at) else text[at]
    kind, value, end = _longest_name(text, at, names)
    if not kind and _SIGNS.get(typed, typed) in "+-*/^()'%,=":
        return [(_SIGNS.get(typed, typed), "")], at + len(typed)
    d = re.compile(_D).match(text, at)
    if d and end <= d.end() and (not kind or re.match(r"d[\w()]*\s*/\s*d", text[at:])):
        return [("d", "")], d.end()
    if kind:
        return [(kind, value)], end
    letter = re.compile(LETTER + _SUBSCRIPT).match(text, at)
    word = _word_at(text, at)
    if letter and not re.match(f"{LETTER}{{3}}", word.lstrip("d")):
        return [("unknown", plain_name(letter[0]))], letter.end()
    if text[at] in "!≠<>≤≥≈~":
        raise Unreadable(f'Only = can be checked, not "{text[at]}".', column + at)
    raise unknown_word(word, column + max(text.rfind(word, 0, at + len(word)), 0))


def unknown_word(word: str, column: int) -> Unreadable:
    why = f'"{word[:20]}" is not a symbol that this question has.'
    if re.fullmatch(f"{LETTER}{{2,}}", word):
        why += " Put a # before a remark, or define the name with =."
    elif re.fullmatch(IDENTIFIER, word):
        why += f" Say what it is, as in {word[:20]} = …"
    return Unreadable(why, column, word)


def _longest_name(text: str, at: int, names: Mapping[str, str]) -> tuple[str, str, int]:
    """The longest known name that starts there, so that px is p and then x."""
    best = ("", "", at)
    spellings = [(name, ("symbol", symbol)) for name, symbol in names.items()]
    for spelling, (kind, value) in [*spellings, *_WORDS.items()]:
        found = pattern_of(spelling).match(text, at)
        if not found:
            continue
        end = found.end()
        if kind == "symbol":
            value, end = _with_indices(text, end, value, names)
        # A digit or a subscript would make it another name, and a word such as "step"
        # is no product with e.
        goes_on = re.match("[0-9_₀-₉]", text[end:]) and not text.startswith("_d", end)
        is_in_word = value == "e" and _word_at(text, at) != text[at]
        if (goes_on and kind == "symbol") or re.match("log[0-9_]", text[at : end + 1]):
            value = value if spelling in ("log1p", "log_sigmoid") else ""
        if is_in_word and not re.match(r"\^|\*\*|[⁻ᵗʷ]", text[end:]):
            continue
        if end > best[2] and (value or kind not in ("symbol", "function")):
            best = (kind, value, end)
    if best[0] or not text[at].isalpha():
        return best
    # With no symbol x, x_j may still be one.
    value, end = _with_indices(text, at + 1, text[at].lower(), names)
    is_whole = not re.match("[0-9_]", text[end:]) or text.startswith("_d", end)
    return ("symbol", value, end) if "_" in value and is_whole else best


def _with_indices(
    text: str, at: int, symbol: str, names: Mapping[str, str]
) -> tuple[str, int]:
    """Read indices after a symbol. Returns the indexed symbol or "", and its end."""
    found = _INDICES.match(text, at)
    assert found
    indices = set(re.findall("[ijk]", normalize("NFKC", found[0])))
    letter = symbol.partition("#")[0]
    if letter in _ROW_QUANTITIES:
        indices.discard("i")
    if indices:
        symbol = names.get(f"{letter}_{''.join(sorted(indices))}", "")
    return symbol, found.end()


def _word_at(text: str, at: int) -> str:
    """The identifier that holds that place, or else its one character."""
    for word in re.finditer(IDENTIFIER, text):
        if word.start() <= at < word.end():
            return word[0]
    return text[at]


def is_prose(text: str) -> bool:
    """Whether it has a word that no formula could hold."""
    known = " ".join(
        [*_WORDS, "lambda alpha slope answer learning rate loss odds"]
    ).split()
    words = re.findall("[a-z]{4,}", text.lower())  # a shorter one may be a product
    return any(word not in known and re.search("[aeiou]", word) for word in words)


def plain_name(typed: str) -> str:
    """One spelling for each name.

    >>> plain_name(" the  old odds"), plain_name("w_{new}"), plain_name("H[j]")
    ('old odds', 'w_new', 'H_j')
    """
    typed = typed.replace("\\ell", "ℓ")
    name = re.sub(r"\b[Tt]he\b|\\text|[\\${}\]]|\^(?=\*)", "", typed).replace("[", "_")
    name = re.sub("[₀-₉ᵢⱼₖ]+", lambda found: "_" + normalize("NFKC", found[0]), name)
    return " ".join(re.sub("[′’]", "'", name).split())


@lru_cache(maxsize=1000)
def pattern_of(name: str) -> re.Pattern[str]:
    """Matches the name as people spell it. Case matters only in a short one."""
    parts = []
    for piece in re.findall(r"_[^\W_]+|.", name):
        if piece[0] == "_" and piece != "_":
            index = piece[1:]
            lowered = index.translate(str.maketrans("0123456789ijk", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ"))
            parts.append(rf"(?:[_ ]?{index}|_\{{{index}\}}|\[{index}\]|{lowered})")
        else:
            parts.append(_FLEXIBLE.get(piece, re.escape(piece)))
    is_long = re.search(f"{LETTER}{{3}}|[(]|^ln$", name.partition("_")[0])
    return re.compile("".join(parts), re.IGNORECASE if is_long else 0)


_FLEXIBLE = {
    " ": r"[\s_-]*(?:the\s+)?",
    "=": r"\s*==?\s*\+?",
    "-": "[-−]",
    "'": "['′’]",
    "*": r"\^?\*",
    ")": r"\s*(?:\|[\w,; ]*)?\)",  # P(y | x) is P(y)
}
