"""The value of a tree, to so many digits that rounding fools no comparison."""

from __future__ import annotations

import operator
from decimal import Context, Decimal, DecimalException, Overflow, localcontext
from random import Random
from typing import Callable, Mapping

from ._parser import Tree
from ._tokens import Unreadable

_PRECISE = Context(prec=100, Emax=900_000)
_NUDGE = Decimal("1e-20")  # for central differences, whose error is its square
DIFFERENTIAL = Decimal("0.13")  # the value of dt, which is not 1 so that it counts
_TOLERANCE = Decimal("1e-22")
_CANCELLED_DIGITS = 50  # a difference that loses more is not to be trusted
_MOST_WORK, _COSTLY = 300_000, 100  # in additions; a log or a power is costly
_ONE = Decimal(1)
_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


def _sigmoid(t: Decimal) -> Decimal:
    return 1 / (1 + (-t).exp())


_FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "exp": Decimal.exp,
    "log": Decimal.ln,
    "log1p": lambda u: (1 + u).ln(),
    "sqrt": Decimal.sqrt,
    "abs": abs,
    "tanh": lambda t: 2 * _sigmoid(2 * t) - 1,
    "cosh": lambda t: (t.exp() + (-t).exp()) / 2,
    "logit": lambda p: (p / (1 - p)).ln(),
    "log σ": lambda t: _sigmoid(t).ln(),
    "σ": _sigmoid,
    "σ'": lambda t: _sigmoid(t) * _sigmoid(-t),
    "σ''": lambda t: _sigmoid(t) * _sigmoid(-t) * (1 - 2 * _sigmoid(t)),
}


class TooMuchWork(Unreadable):
    """The answer has used up its budget."""


class Budget:
    """Counts the work on one answer, so that every answer gets a quick verdict."""

    def __init__(self) -> None:
        self._left = _MOST_WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise TooMuchWork("The answer is too much to work out. Shorten it.")


class Point:
    """A value for each variable, from which the other symbols' formulas follow."""

    def __init__(
        self,
        variables: Mapping[str, Decimal],
        formulas: Mapping[str, Tree],
        budget: Budget,
        seed: int = 0,  # for the values of letters that the question does not have
        order: int = 0,  # how many derivatives this point lies within
    ) -> None:
        self._variables, self._formulas = dict(variables), formulas
        self._budget, self._seed, self._order = budget, seed, order
        self._known: dict[str, Decimal] = {}
        self._nudged: dict[str, list[Point]] = {}

    def value(self, tree: Tree) -> Decimal | None:
        """The tree's value, or None if it has none here, as log(−1) has not."""
        try:
            with localcontext(_PRECISE):
                value = self._value(tree)
        except (Overflow, RecursionError):
            raise Unreadable("It is too large to work out.") from None
        except DecimalException:
            return None
        return value if value.is_finite() else None

    def where(self, values: Mapping[str, Decimal], deeper: int = 0) -> Point:
        """This point, with those symbols held at those values."""
        variables, order = {**self._variables, **values}, self._order + deeper
        self._budget.spend(5)
        return Point(variables, self._formulas, self._budget, self._seed, order)

    def _value(self, tree: Tree) -> Decimal:
        kind, *parts = tree
        self._budget.spend(_COSTLY if kind in ("call", "^") else 1)
        if kind == "number":
            return Decimal(parts[0].rstrip("%")) / (100 if "%" in parts[0] else 1)
        if kind in ("symbol", "unknown"):
            return self._symbol(parts[0])
        if kind == "negative":
            return -self._value(parts[0])
        if kind == "call":
            return _FUNCTIONS[parts[0]](self._value(parts[1]))
        if kind == "at":
            _, argument, parameter, body = parts
            return self.where({parameter: self._value(argument)})._value(body)
        if kind == "slope":
            return self._slope(*parts)
        if kind == "differential":
            return self._slope(*parts) * DIFFERENTIAL
        if tree[:2] == ("^", ("symbol", "e")):  # exp is far quicker than a power
            return self._value(parts[1]).exp()
        left, right = map(self._value, parts)
        if kind == "^":
            self._budget.spend(_COSTLY * (right != right.to_integral() or right > 99))
            return left**right if right else _ONE
        result: Decimal = _OPERATORS[kind](left, right)
        lost = left.adjusted() - max(result.adjusted() if result else 0, 0)
        if kind in "+-" and left and lost > _CANCELLED_DIGITS:
            raise Overflow
        return result

    def _symbol(self, name: str) -> Decimal:
        if name not in self._variables and name not in self._formulas:
            drawn = Random(f"{name} {self._seed}").uniform(0.2, 0.9)
            self._variables[name] = Decimal(drawn)
        if name in self._variables:
            return self._variables[name]
        if name not in self._known:
            self._known[name] = self._value(self._formulas[name])
        return self._known[name]

    def _slope(self, along: Tree, tree: Tree) -> Decimal:
        """The derivative of `tree` with respect to `along`, by a central difference."""
        if self._order == 2:
            raise Unreadable("It has too many derivatives inside each other.")
        self._value(along)  # an unknown letter in it becomes a variable
        for name, value in list(self._variables.items()):
            if name not in self._nudged:
                moves = [{name: value + step} for step in (_NUDGE, -_NUDGE)]
                self._nudged[name] = [self.where(move, deeper=1) for move in moves]
            above, below = self._nudged[name]
            run = above._value(along) - below._value(along)
            if abs(run) > _NUDGE**4:  # anything less is only rounding
                return (above._value(tree) - below._value(tree)) / run
        raise Unreadable("A derivative must be along something that varies.")


def are_equal(a: Decimal | None, b: Decimal | None) -> bool:
    if a is None or b is None:
        return False
    return abs(a - b) <= _TOLERANCE * max(abs(b), _ONE)
