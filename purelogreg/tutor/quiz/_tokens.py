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
    "sigmoid_derivative": ("function", "σ'"),
    "log_sigmoid": ("function", "log σ"),
    "ln": ("function", "log"),
    "√": ("function", "sqrt"),
    "½": ("number", "0.5"),
    **dict.fromkeys([r"\cdot", r"\times"], ("*", "")),
    **dict.fromkeys([r"\frac", r"\dfrac", r"\tfrac"], ("frac", "")),
}
_SIGNS = dict(zip("·⋅∙×∗÷[]{}′’.", "*****/()()''*"), **{"**": "^"})
# Spaces, a bracket's size and a module's name have no value.
_LAYOUT = re.compile(
    r"\s+|\\(left|right|[bB]igg?[lr]?)(?![a-z])\\?|(math|np)\.(?=[a-z])"
)
# The dot in (1 - y).1/p is no decimal point.
_NUMBER = re.compile(
    r"([0-9]+\.?[0-9]*|(?<![\w)\]}])\.[0-9]+)([eE][-+]?[0-9]{1,2}(?![0-9]))?%?"
)
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ᵗˢʸʷᶻˣ]+")
_BARS = re.compile(r"(\|\|?|‖)([^|‖]+)\1")
# A row's number may follow a symbol, and changes nothing in a question on one row.
_ROW = r"(?:_i|_\{i\}|ᵢ|\[i\]|\^\{?\(i\)\}?|⁽ⁱ⁾)?"
_D = r"(?:d|∂|\\partial\b)"
# The bar of a derivative: the /d of dp/dt, or the _d of dp_dt, or the second d of dpdt.
_BAR = re.compile(rf"/\s*(?P<bracket>\()?\s*{_D}(?=\s*[\w(\\])|_?d(?=\w)")
# \frac{dp}{dt} and (d/dt) are rewritten without their brackets.
_BRACKETED_DERIVATIVE = re.compile(
    rf"\\[dt]?frac\{{({_D}.*?)\}}\{{({_D}(?:[^{{}}]|\{{\w+\}})*)\}}|\(({_D})/({_D}\w+)\)"
)


class Unreadable(ValueError):
    """Why a line cannot be read, and where."""

    def __init__(self, why: str, column: int = 1) -> None:
        super().__init__(why)
        self.column = column


class Token(NamedTuple):
    kind: str  # number, symbol, unknown, function, d, /d, end and so on, or a sign
    value: str
    column: int
    text: str  # as it was typed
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
        if layout := _LAYOUT.match(text, at):
            at, is_close = layout.end(), is_close and not layout[0].isspace()
            continue
        found, end = _next_tokens(text, at, names, column, in_derivative)
        for kind, value in found:
            yield Token(kind, value, column + at, text[at:end], is_close)
            in_derivative = kind == "d" or (in_derivative and kind != "/d")
        at, is_close = end, True


def _next_tokens(
    text: str, at: int, names: Mapping[str, str], column: int, in_derivative: bool
) -> tuple[list[tuple[str, str]], int]:
    """The kind and value of what starts at that place, and where it ends."""
    bar = _BAR.match(text, at) if in_derivative else None
    if bar and (text[at] == "/" or re.search(r"d\w+$", text[:at])):  # not u dv + v du
        return [("/d", bar["bracket"] or "")], bar.end()
    if number := _NUMBER.match(text, at):
        return [("number", number[0])], number.end()
    if short := _RAISED.match(text, at) or _BARS.match(text, at):
        is_power = short.re is _RAISED
        long = f"^({normalize('NFKC', short[0])})" if is_power else f"abs({short[2]})"
        inner = _tokens(long.replace("−", "-"), names, column + at)
        return [each[:2] for each in inner], short.end()
    if text[at] in '"″':
        return [("'", "")] * 2, at + 1
    typed = "**" if text.startswith("**", at) else text[at]
    kind, value, end = _longest_name(text, at, names)
    if not kind and _SIGNS.get(typed, typed) in "+-*/^()',=":
        return [(_SIGNS.get(typed, typed), "")], at + len(typed)
    d = re.compile(_D).match(text, at)
    if d and end <= d.end() and (not kind or re.match(r"d[\w()]*\s*/\s*d", text[at:])):
        return [("d", "")], d.end()
    if kind:
        return [(kind, value)], end
    letter = re.compile(LETTER + _SUBSCRIPT).match(text, at)
    word = _word_at(text, at)
    if letter and not re.match(f"{LETTER}{{2}}", word.lstrip("d")):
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
    return Unreadable(why, column)


def _longest_name(text: str, at: int, names: Mapping[str, str]) -> tuple[str, str, int]:
    """The longest known name that starts there, so that px is p and then x."""
    best = ("", "", at)
    spellings = [(name, ("symbol", symbol)) for name, symbol in names.items()]
    for spelling, (kind, value) in [*spellings, *_WORDS.items()]:
        found = pattern_of(spelling).match(text, at)
        end = found.end() if found else at
        # A digit or a subscript would make it another name, and a word such as "ex" is
        # no product with e.
        can_go_on = kind == "symbol" or spelling == "log"
        goes_on = can_go_on and re.match("[0-9₀-₉]|_(?!d)", text[end:])
        is_in_word = value == "e" and not re.match(r"\^|\*\*|[⁻ᵗʷ]", text[end:])
        if end > best[2] and not (goes_on or is_in_word and _word_at(text, at) != "e"):
            best = (kind, value, end)
    return best


def _word_at(text: str, at: int) -> str:
    """The identifier that holds that place, or else its one character."""
    for word in re.finditer(rf"\\?{IDENTIFIER}", text):
        if word.start() <= at < word.end():
            return word[0]
    return text[at]


def plain_name(typed: str) -> str:
    """One spelling for each name.

    >>> plain_name(" old  odds"), plain_name("w_{new}"), plain_name("H[j]")
    ('old odds', 'w_new', 'H_j')
    """
    name = typed.replace("\\ell", "ℓ").replace("\\mid", "|")
    name = re.sub(r"(?:_\{|\[) *(.*?) *[}\]]", r"_\1", name)
    name = re.sub(r"^ *\\|\^(?=\*)", "", name)
    name = re.sub("[₀-₉ᵢⱼₖ]+", lambda found: "_" + normalize("NFKC", found[0]), name)
    return " ".join(re.sub("[′’]", "'", name).split())


@lru_cache(maxsize=1000)
def pattern_of(name: str) -> re.Pattern[str]:
    """Matches the name as people spell it. Case matters only in a short one."""
    parts = [r"\\?"] if re.match("[A-Za-z]{2}", name) else []  # as LaTeX spells log
    row = _ROW * (name[0] in "tpysxLhzu")
    for piece in re.findall(r"_[^\W_]+|.", name):
        if piece[0] == "_" and piece != "_":
            index = piece[1:]
            lowered = index.translate(str.maketrans("0123456789ijk", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ"))
            forms = rf"[_ ]?{index}|_\{{{index}\}}|\[{index}\]|{lowered}"
            parts.append(f"{row}(?:{forms})")
        else:
            parts.append(_FLEXIBLE.get(piece, re.escape(piece)))
    is_long = re.search(f"{LETTER}{{3}}|[(]|^ln$", name.partition("_")[0])
    return re.compile("".join(parts) + row, re.IGNORECASE if is_long else 0)


_FLEXIBLE = {
    " ": r"[\s_-]*",
    "=": r"\s*==?\s*\+?",
    "'": "['′’]",
    "ℓ": r"(?:ℓ|\\ell)",
    "*": r"\^?\*",
    ")": r"\s*(?:\|[\w,; ]*)?\)",  # P(y | x) is P(y)
}
