"""Mistakes that any exercise can show, known by how a function fails."""

from __future__ import annotations

import re

from ..exercises import Mistake

# What Python's error says, the name for it, and a plain sentence.
_ERRORS = [
    (
        r"for \^|bitwise_xor",
        "caret-for-power",
        "In Python, ^ is not a power. Powers are written with **, and math.exp(t) is "
        "eᵗ.",
    ),
    (
        r"can't multiply sequence|only concatenate list|operand type.*'list'",
        "list-arithmetic",
        "A list is not a number or a NumPy array, so arithmetic does not reach its "
        "entries. Work on one entry at a time.",
    ),
    (
        r"'list' object has no attribute '(T|shape|dot|sum|mean|max|size|reshape)'"
        r"|list indices must be integers or slices, not (tuple|list)"
        r"|only integer scalar arrays",
        "list-not-array",
        "The arguments are plain lists. To treat one as a NumPy array, convert it "
        "first.",
    ),
    (
        r"real number, not list|only (length-1|size-1|0-dimensional) arrays"
        r"|array with more than one element",
        "many-for-one",
        "That operation takes one number, and it was given a whole list or array.",
    ),
    (
        r"matmul|not aligned|could not be broadcast",
        "shapes",
        "The shapes of two arrays do not fit together. Print the shape of each.",
    ),
    (
        r"'(int|float|numpy.float64)' object is not callable",
        "missing-times",
        "A number is followed by a bracket. Python needs a * to multiply.",
    ),
    (
        r"'(list|tuple|Confusion)' object is not callable",
        "wrong-brackets",
        "To take an entry from a list, use square brackets.",
    ),
    (
        r"'(int|float)' object is not (iterable|subscriptable)"
        r"|'(int|float)' has no len",
        "one-for-many",
        "That is a single number, but you use it as a list. To count up to it, use "
        "range.",
    ),
    (
        r"indices must be integers or slices, not str",
        "not-a-dictionary",
        "That is not a dictionary. Take it apart by position: tp, fp, fn, tn = counts.",
    ),
    (
        r"lengths differ",
        "lengths-differ",
        "Two lists that must pair up, such as rows and their labels, are not equally "
        "long.",
    ),
    (
        r"math domain error|expected a (positive|nonnegative) input",
        "outside-domain",
        "You take the log of 0, or the log or root of a negative number. What exactly "
        "is inside the brackets?",
    ),
    (
        r"indices must be integers|cannot be interpreted as an integer",
        "entry-for-index",
        "Only a whole number can be a position. A loop over a list gives its entries, "
        "not their positions.",
    ),
    (
        r"assignment index out of range",
        "no-such-place",
        "You store into a place that the list does not have. Append, or make the list "
        "long enough first.",
    ),
    (
        r"^IndexError",
        "index-out-of-range",
        "You ask for a place beyond the end of a list. Positions start at 0; i counts "
        "the rows, and j the columns.",
    ),
    (
        r"^(NameError|UnboundLocalError)",
        "undefined-name",
        "That name has no value yet. Check its spelling, set it before you use it, or "
        "import it.",
    ),
    (
        r"module '\w+' has no attribute",
        "no-such-function",
        "The module has nothing of that name. The natural log is log, and eᵗ is "
        "exp(t).",
    ),
    (
        r"'NoneType'",
        "uses-none",
        "A value is None. Does a helper lack its return? Methods such as append "
        "return nothing.",
    ),
    (
        r"positional argument",
        "wrong-arguments",
        "A function got too many arguments or too few. Keep the def line as it was "
        "given.",
    ),
    (
        r"^EOFError",
        "reads-input",
        "input() has nobody to ask here. The function gets all that it needs from its "
        "arguments.",
    ),
]
PYTHON_ERRORS = {pattern: Mistake(name, hint) for pattern, name, hint in _ERRORS}


def mistake_behind(error: BaseException) -> Mistake | None:
    said = f"{type(error).__name__}: {error}"
    return next((m for text, m in PYTHON_ERRORS.items() if re.search(text, said)), None)


BY_BEHAVIOUR = {
    "borrowed": "This hands in the package's own answer. Earlier steps are yours to "
    "use, but write this one yourself.",
    "timeout": "It was still running when the time ran out. Is there an endless loop?",
    "out-of-memory": "It filled all its memory. Does a list grow without end?",
    "hidden-function": "You gave a variable the name of a function that you then call, "
    "as in sum = 0. That hides the function. Rename the variable.",
    "true-for-one": "You return True and False. The model multiplies these by weights, "
    "so return the numbers 1 and 0.",
    "print-not-return": "You print the answer. The caller gets only what you return.",
    "missing-return": "For this input, nothing comes back. Is a return statement "
    "missing?",
    "mutates-input": "You change a list that was passed in, so the caller loses its "
    "old values. Build a new list and return that.",
    "remembers-calls": "The same input gave two different answers, so the function "
    "remembers its earlier calls, or uses chance. A default such as g=[] is made only "
    "once, as is a variable outside the function. Start afresh inside it.",
    "extra-brackets": "The numbers are right, but they are nested too deeply. In "
    "NumPy, a column of shape (n, 1) is not a flat list.",
    "two-weights-only": "You are right when there are two weights, and wrong when "
    "there are more. Let a loop run over all of them.",
    "whole-numbers": "You are right for floats, but not for whole numbers. A NumPy "
    "array made from ints holds only ints, and drops the fractions.",
    "inexact": "Close, but not exact. Do you round, or type in a constant such as e?",
    "stray-constant": "You are off by an amount that does not depend on w, so a "
    "gradient check would not notice. Look for a stray term outside the logs.",
    "overflow": "Above about 709, exp overflows. Can you rewrite it so that exp never "
    "gets a large positive number?",
    "log-of-zero": "There the probability rounds to exactly 0 or 1, and you take log "
    "0. Can you work from the score, without forming the probability?",
    "clipped": "Clipping the probability, or adding a tiny number to it, caps the "
    "loss, and a worse forecast should always cost more. Can you work from the score, "
    "without the probability?",
}


def known(name: str) -> Mistake:
    return Mistake(name, BY_BEHAVIOUR[name])
