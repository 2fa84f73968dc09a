"""Read mathematics as people type it. Nothing that is typed is ever run.

Python's parser knows neither 2p nor log p, and gives e^-st one reading where people
have two. This one finds each reading, the likeliest first.
"""

from __future__ import annotations

from typing import Any, Iterator, Mapping, Sequence, Tuple

from ._tokens import Token, Unreadable, unknown_word

Tree = Tuple[Any, ...]  # such as ("/", ("number", "1"), ("symbol", "p"))

_DEEPEST = 20  # brackets within brackets
_MOST_READINGS = 32
_T, _ONE = ("symbol", "t"), ("number", "1")
_FACTORS = ("symbol", "unknown", "function", "d", "frac", "(")


def readings(
    tokens: list[Token], parameters: Mapping[str, str], variables: Sequence[str]
) -> Iterator[Tree]:
    """Each tree that the tokens can mean.

    `parameters` has the symbols that stand for formulas, with the parameter of each
    that is a function. `variables` are those along which a prime may differentiate.
    """
    waiting: list[list[bool]] = [[]]
    for _ in range(_MOST_READINGS):
        if not waiting:
            return
        parser = _Parser(tokens, parameters, variables, waiting.pop(0))
        try:
            yield parser.whole()
        except Unreadable:
            if not parser.forced:  # only the likeliest reading has to make sense
                raise
        for place in range(len(parser.forced), len(parser.choices)):
            waiting.append([*parser.choices[:place], not parser.choices[place]])


def subtrees(tree: Tree) -> Iterator[Tree]:
    waiting = [tree]
    while waiting:
        yield (part := waiting.pop())
        waiting += [inner for inner in part if isinstance(inner, tuple)]


class _Parser:
    """Makes one reading. `forced` settles the first few ambiguous places."""

    def __init__(
        self,
        tokens: list[Token],
        parameters: Mapping[str, str],
        variables: Sequence[str],
        forced: list[bool],
    ) -> None:
        self.tokens, self.parameters, self.variables = tokens, parameters, variables
        self.forced, self.at, self.depth = forced, 0, 0
        self.choices: list[bool] = []

    def whole(self) -> Tree:
        tree = self._sum(self._product())
        if self._next.kind != "end":
            raise self._out_of_place()
        return tree

    @property
    def _next(self) -> Token:
        return self.tokens[self.at]

    def _take(self, *kinds: str) -> str:
        kind = self._next.kind if self._next.kind in kinds else ""
        self.at += bool(kind)
        return kind

    def _choose(self, likelier: bool) -> bool:
        is_forced = len(self.choices) < len(self.forced)
        self.choices.append(self.forced[len(self.choices)] if is_forced else likelier)
        return self.choices[-1]

    def _out_of_place(self) -> Unreadable:
        token, kinds = self._next, [each.kind for each in self.tokens]
        why = f'"{token.text}" is out of place.'
        if token.kind == "end":
            why = "It ends too soon."
        elif token.kind == ",":
            why += " A decimal has a point, as 0.5 has."
        elif token.kind == ")" and kinds.count(")") > kinds.count("("):
            why = f'"{token.text}" closes no bracket.'
        return Unreadable(why, token.column)

    def _factor_follows(self) -> bool:
        """Whether a product goes on with no sign, as 2p does and 1 2 does not."""
        if self._next.kind == "number":
            return self.tokens[self.at - 1].kind != "number"
        return self._next.kind in _FACTORS

    def _sum(self, tree: Tree) -> Tree:
        while sign := self._take("+", "-"):
            tree = (sign, tree, self._product())
        return tree

    def _product(self) -> Tree:
        tree = self._signed()
        while (sign := self._take("*", "/")) or self._factor_follows():
            is_bracketed, right = self._next.kind == "(", self._signed()
            while sign == "/" and self._factor_follows():  # as in 1/2x
                if not self._choose(self._next.follows_closely and not is_bracketed):
                    break
                right = ("*", right, self._signed())
            tree = (sign or "*", tree, right)
        return tree

    def _signed(self) -> Tree:
        self.depth += 1
        if self.depth > _DEEPEST:
            why = f"It is nested more than {_DEEPEST} deep."
            raise Unreadable(why, self._next.column)
        sign = self._take("+", "-")
        tree = self._signed() if sign else self._power(self._primed())
        self.depth -= 1
        return ("negative", tree) if sign == "-" else tree

    def _power(self, base: Tree) -> Tree:
        if not self._take("^"):
            return base
        is_closed = self._next.kind == "("
        exponent = self._signed()
        while base == ("symbol", "e") and not is_closed:  # as in e^-st and e^-x^2/2
            sign = self._next.kind if self._next.kind in "*/" else ""
            after = self.tokens[self.at + bool(sign)]
            if after.kind != ("number" if sign == "/" else "symbol"):
                break
            if not self._choose(self._next.follows_closely and not sign):
                break
            exponent = (self._take(sign) or "*", exponent, self._power(self._atom()))
        return ("^", base, exponent)

    def _primed(self) -> Tree:
        tree = self._atom()
        while self._take("'"):
            tree = self._prime_of(tree)
        return tree

    def _prime_of(self, tree: Tree) -> Tree:
        """The tree for a prime, as in u′: a derivative in one of the variables."""
        if not self.variables:
            why = "Say what the derivative is along, as in dp/dt."
            raise Unreadable(why, self.tokens[self.at - 1].column)
        first, *others = (("symbol", name) for name in self.variables)
        for other in others:
            if other != tree and self._choose(False):
                return self._slope(other, tree)
        return self._slope(first, tree)

    def _slope(self, variable: Tree, tree: Tree) -> Tree:
        if tree[0] == "unknown":  # nothing says how it depends on the variable
            raise unknown_word(tree[1], self.tokens[self.at - 1].column)
        return ("slope", variable, tree)

    def _atom(self) -> Tree:
        token = self._next
        kind = self._take("number", *_FACTORS)
        if kind == "symbol" and token.value in self.parameters:
            return self._formula(token.value)
        if kind in ("number", "symbol", "unknown"):
            return (kind, token.value)
        if kind == "(":
            inner = self._sum(self._product())
            if self._take(")"):
                return inner
            if any(each.kind == ")" for each in self.tokens[self.at :]):
                raise self._out_of_place()
            raise Unreadable("A bracket is not closed.", token.column)
        if kind == "frac" and self._next.kind == "(":
            return ("/", self._atom(), self._atom())
        if kind == "function":
            return self._call(token.value)
        if kind == "d":
            ahead = (t.kind for t in self.tokens[self.at :] if t.kind in ("d", "/d"))
            return self._leibniz() if next(ahead, "") == "/d" else self._differential()
        raise self._out_of_place()

    def _formula(self, name: str) -> Tree:
        """Parse a defined symbol with any primes and arguments: p, L(w) or f'(2t)."""
        tree, parameter, primes = ("symbol", name), self.parameters[name], 0
        while self._take("'"):
            primes += 1
        inside = self._bracket_ahead()
        symbols = [token.value for token in inside if token.kind == "symbol"]
        is_list = all(t.kind == ("symbol", ",")[k % 2] for k, t in enumerate(inside))
        argument = None
        if parameter and inside and (name not in symbols or self._choose(False)):
            argument = self._atom()
        elif len(inside) % 2 and is_list and name not in symbols:
            # L(w) is L, but p(x) may be px.
            is_certain = symbols == ["t"] or len(symbols) > 1 or primes
            if is_certain or self._choose(True):
                self.at += len(inside) + 2
                parameter = symbols[0]
        elif "t" in symbols and not {name, "e"} & set(symbols) and self._choose(False):
            argument, parameter = self._atom(), "t"  # as in p(-t)
        for _ in range(primes):
            along = ("symbol", parameter)
            tree = ("slope", along, tree) if parameter else self._prime_of(tree)
        if argument is None or argument[1:] == (parameter,):
            return tree
        return ("at", name.partition("#")[0] + "′" * primes, argument, parameter, tree)

    def _bracket_ahead(self) -> list[Token]:
        """The tokens inside the bracket that comes next, if one does."""
        depth = 0
        for end in range(self.at, len(self.tokens)):
            depth += {"(": 1, ")": -1}.get(self.tokens[end].kind, 0)
            if depth <= 0:
                return self.tokens[self.at + 1 : end]
        return []

    def _differential(self) -> Tree:
        """Parse what follows the d of du: how far u moves with the first variable."""
        column, tree = self._next.column, self._signed()
        if not self.variables or "number" in (tree[0], self._next.kind):
            raise Unreadable("Write a derivative as in dp/dt.", column)
        along = self.variables[0]
        if tree[0] == "symbol" and tree[1] not in (along, *self.parameters):
            raise Unreadable(f"{tree[1]} is held fixed here.", column)
        return ("differential", *self._slope(("symbol", along), tree)[1:])

    def _leibniz(self) -> Tree:
        """Parse a derivative in d notation: dp/dt, d/dt (…) or d²L/dw²."""
        is_second = self._take_square() or self._take_two()
        top = None if self._next.kind == "/d" else self._signed()
        while top and self._factor_follows():
            top = ("*", top, self._signed())
        is_bracketed = self._next.value == "("
        if not self._take("/d"):
            raise self._out_of_place()
        variables = [self._variable()]
        if is_second and (self._take_square() or self._take_two()):
            variables *= 2
        elif is_second and self._take("d"):
            variables.append(self._variable())
        if len(variables) != 1 + is_second or (is_bracketed and not self._take(")")):
            raise self._out_of_place()
        tree = top or self._operand(is_derivative=True)
        for variable in variables:
            tree = self._slope(variable, tree)
        return tree

    def _take_square(self) -> bool:
        values = [each.value or each.kind for each in self.tokens[self.at :][:4]]
        for form in (["^", "2"], ["^", "(", "2", ")"]):
            if values[: len(form)] == form:
                self.at += len(form)
                return True
        return False

    def _take_two(self) -> bool:
        is_two = self._next.value == "2" and self._next.follows_closely
        return is_two and bool(self._take("number"))

    def _variable(self) -> Tree:
        """Parse the variable of a derivative, such as the t of dp/dt."""
        token = self._next
        if self._take("symbol", "unknown"):
            return (token.kind, token.value)
        if token.value == "σ" and self._take("function"):
            if [each.value for each in self._bracket_ahead()] == ["t"]:
                self._atom()
            return ("call", "σ", _T)
        return self._atom()

    def _call(self, name: str) -> Tree:
        while name in ("σ", "σ'") and self._take("'"):
            name += "'"
        exponent = self._atom() if self._take("^") else None  # as in σ²(t)
        inside = [token.value for token in self._bracket_ahead()]
        may_be_either = "σ" in inside or self._next.kind == "symbol"
        if name[0] == "σ" and (self._choose(True) if may_be_either else not inside):
            inner = _T  # σ alone is σ(t), as it is twice in σ(1 − σ)
        elif not inside:
            inner = self._operand(is_derivative=False)
        else:
            inner = self._atom()
            if name == "log" and self._next.kind == "^" and self._choose(False):
                inner = self._power(inner)
        if exponent and exponent[0] != "number":  # σ^-1 would mean the inverse
            raise Unreadable("Put the power after the bracket.", self._next.column)
        return (
            ("^", ("call", name, inner), exponent)
            if exponent
            else ("call", name, inner)
        )

    def _operand(self, is_derivative: bool) -> Tree:
        """Parse what log or d/dt acts on, where no bracket shows its end."""
        is_open = self._next.kind != "("
        tree = self._signed()
        signs = ("*", "/") if is_derivative else ("/",)
        while self._next.kind in signs or self._factor_follows():
            if self._next.kind == "function" and not is_derivative:
                break
            if not self._choose(self._next.follows_closely):
                break
            tree = (self._take(*signs) or "*", tree, self._signed())
        may_be_sum = is_open and (is_derivative or tree == _ONE)  # as in log 1-p
        if may_be_sum and self._next.kind in "+-" and self._choose(False):
            return self._sum(tree)
        return tree
