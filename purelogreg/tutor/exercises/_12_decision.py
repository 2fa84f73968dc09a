"""Chapter 12's exercises."""

from itertools import permutations

from ...decision import Confusion, accuracy, confusion, precision, recall
from ...linalg import Vector
from ._exercise import Exercise, Function, Mistake, Wrong

CONFUSION = Exercise(
    confusion,
    "The four outcomes",
    "The tuple of counts (tp, fp, fn, tn), from two lists of 0s and 1s",
    ordinary=[
        ([1, 0, 0], [1, 1, 1]),
        ([1, 0, 0, 1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
        ([0, 1, 1, 1], [0, 1, 1, 0]),
    ],
)


@CONFUSION.mistake("swapped-errors")
def _(y: Vector, said: Vector) -> Wrong:
    """False positives and false negatives have changed places. The second word is
    what we said, not what was true."""
    yield confusion(said, y)


@CONFUSION.mistake("swapped-counts")
def _(y: Vector, said: Vector) -> Wrong:
    """Some counts are in each other's places. Check each condition, and the order in
    which you return them."""
    counts = confusion(y, said)
    for order in permutations(range(4)):
        if order not in [(0, 1, 2, 3), (0, 2, 1, 3)]:
            yield [counts[place] for place in order]


@CONFUSION.mistake("return-inside-loop")
def _(y: Vector, said: Vector) -> Wrong:
    yield confusion(y[:1], said[:1])


@CONFUSION.mistake("skips-a-row")
def _(y: Vector, said: Vector) -> Wrong:
    """The first or the last row is left out. Check the ends of your range."""
    yield confusion(y[1:], said[1:])
    yield confusion(y[:-1], said[:-1])


@CONFUSION.mistake("else-catches-too-much")
def _(y: Vector, said: Vector) -> Wrong:
    """Some rows are counted twice. An else belongs only to the last if above it."""
    tp, fp, fn, tn = confusion(y, said)
    for caught_by_last_if in (tp, fp, fn):
        yield tp, fp, fn, len(y) - caught_by_last_if


@CONFUSION.mistake("entry-for-index")
def _(y: Vector, said: Vector) -> Wrong:
    """You use the labels as positions, so you see only the first two rows. A loop
    over a list gives its entries."""
    yield confusion([y[int(i)] for i in y], [said[int(i)] for i in y])


@CONFUSION.mistake("counts-nothing")
def _(y: Vector, said: Vector) -> Wrong:
    """No condition is ever true. Do you compare a whole list with a number?"""
    yield 0, 0, 0, 0


@CONFUSION.mistake("does-not-add")
def _(y: Vector, said: Vector) -> Wrong:
    """No count gets past 1. Does your loop add to it, or set it afresh?"""
    yield [min(count, 1) for count in confusion(y, said)]
    yield confusion(y[-1:], said[-1:])


def _ratio(right: Function, other: Function, task: str) -> Exercise:
    """Build the exercise for precision or recall, which count different errors."""
    empty = Confusion(0, 0, 2, 5) if right is precision else Confusion(0, 2, 0, 5)
    tables = [Confusion(3, 1, 2, 7), Confusion(5, 8, 1, 2), Confusion(0, 4, 3, 1)]
    exercise = Exercise(
        right,
        "Beyond accuracy",
        f"{task}, or math.nan if there are none.\n"
        "counts is what confusion returns, so start with: tp, fp, fn, tn = counts",
        ordinary=[(counts,) for counts in tables],
        extreme=[(empty,), (Confusion(0, 0, 0, 4),)],
        at_extremes=Mistake(
            "empty-ratio", "With nothing to divide by, the answer is not a number."
        ),
        together=[f"{right.__name__}(confusion([1, 0, 0, 1], [1, 1, 1, 0]))"],
    )

    def instead(counts: Confusion) -> Wrong:
        yield other(counts)

    hint = f"That is {other.__name__}. Which errors belong under the line?"
    exercise.mistakes.append(Mistake(f"{other.__name__}-instead", hint, instead))

    @exercise.mistake("wrong-counts")
    def _(counts: Confusion) -> Wrong:
        """You divide the wrong counts. Say in words which rows it is a share of."""
        tp, fp, fn, tn = counts
        yield accuracy(counts)
        yield 1 - right(counts)
        yield tn / (tn + fp)
        yield tn / (tn + fn)
        for whole in (sum(counts), tp + tn, fp + fn, fp if right is precision else fn):
            yield tp / whole

    @exercise.mistake("missing-brackets")
    def _(counts: Confusion) -> Wrong:
        """Python divides before it adds, so you divide by one count alone."""
        yield counts.tp / counts.tp + (counts.fp if right is precision else counts.fn)

    @exercise.mistake("whole-division")
    def _(counts: Confusion) -> Wrong:
        """Your answer is rounded down. In Python, // is not /."""
        yield int(right(counts))

    return exercise


PRECISION = _ratio(
    precision, recall, "Of the rows that we called 1, the share that were"
)
RECALL = _ratio(recall, precision, "Of the rows that were 1, the share that we caught")
