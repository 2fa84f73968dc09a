"""The columns that are fitted: the user's, standardised and multiplied if asked."""

from __future__ import annotations

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, inf, isfinite, prod
from typing import NamedTuple

from ..counts import weighted_scales
from ..data import MAX_CELLS, MAX_COLUMNS, Dataset, Variable
from ..features import column_scales, standardize
from ..linalg import Matrix, Vector, transpose
from ..text import DataError, listed, quoted
from ._settings import Settings

_LARGEST_SCALE = 1e100  # the Hessian squares each value, and floats end near 1e308


class Term(NamedTuple):
    """One fitted column: the product of these columns of the table."""

    name: str
    factors: tuple[int, ...]


class Expansion(NamedTuple):
    terms: list[Term]
    scales: tuple[Vector, Vector] | None = None  # a mean and deviation for each column
    idle: tuple[str, ...] = ()  # powers that were left out, as they add nothing

    def names(self) -> list[str]:
        return [term.name for term in self.terms]

    def places_of(self, variable: Variable) -> list[int]:
        """Where its own terms are, and every power and product that it is part of."""
        own = set(variable.columns)
        return [k for k, term in enumerate(self.terms) if own & set(term.factors)]

    def apply(self, X: Matrix) -> Matrix:
        rows = standardize(X, *self.scales) if self.scales else X
        factors = [term.factors for term in self.terms]
        if factors != [(j,) for j in range(len(X[0]))]:
            rows = [[prod([x_i[j] for j in js]) for js in factors] for x_i in rows]
        if rows is not X and not all(isfinite(sum(row)) for row in rows):
            raise DataError("a power of a value is too large for floating point.")
        return rows


def expand(data: Dataset, settings: Settings) -> Expansion:
    """Measurements and their powers, then columns of 0s and 1s, then interactions."""
    names = data.feature_names
    own = [j for variable in data.variables for j in variable.columns]
    changing = settings.degree > 1 or settings.standardize
    values = [set(column) for column in transpose(data.X)] if changing else []
    measured = [j for j in own if changing and not values[j] <= {0, 1}]
    others = [Term(names[j], (j,)) for j in own if j not in measured]
    crossed = [pair for crossing in data.crossings for pair in crossing.factors()]
    others += map(Term, names[len(own) :], crossed)
    if not measured:
        return Expansion(others)

    _check_size(len(measured), len(others), len(data.X), settings.degree)
    for j in measured:
        check_scale(names[j], max(values[j]) - min(values[j]))
    terms, idle = [], []
    for size in range(1, settings.degree + 1):
        for factors in combinations_with_replacement(measured, size):
            powers = Counter(factors).items()
            name = "*".join(names[j] + f"^{k}" * (k > 1) for j, k in powers)
            # On k different values, the k-th power is a weighted sum of the lower ones.
            repeats = size > 1 and any(k >= len(values[j]) for j, k in powers)
            if repeats and settings.C == inf:
                idle.append(name)
            elif factors not in crossed and factors[::-1] not in crossed:
                terms.append(Term(name, factors))
    terms += others
    twice = [name for name, n in Counter(term.name for term in terms).items() if n > 1]
    if twice:
        raise DataError(
            f"`degree=` makes a second column {listed(twice)}. Rename yours, or leave "
            "it out."
        )
    scales = _scales(data, measured) if settings.standardize else None
    return Expansion(terms, scales, tuple(idle))


def check_scale(name: str, spread: float) -> None:
    if spread and not 1 / _LARGEST_SCALE < spread < _LARGEST_SCALE:
        raise DataError(
            f"column {quoted(name)} varies by about {spread:g}, which floating "
            "point cannot square safely. Change its unit."
        )


def _check_size(measured: int, others: int, m: int, degree: int) -> None:
    # Past the limit the exact count does not matter, and it could be vast.
    width = comb(measured + min(degree, MAX_COLUMNS + 1), measured) - 1 + others
    if degree > 1 and (width > MAX_COLUMNS or width * m > MAX_CELLS):
        raise DataError(
            f"degree {degree} would pass the limit of {MAX_COLUMNS} columns or "
            f"{MAX_CELLS:,} cells. Use a lower `degree=`, or fewer features."
        )


def _scales(data: Dataset, measured: list[int]) -> tuple[Vector, Vector]:
    """A mean of 0 and a deviation of 1 leave the other columns as they are."""
    X, c = data.X, data.counts
    means, deviations = weighted_scales(X, c) if c else column_scales(X)
    for j in set(range(len(means))).difference(measured):
        means[j], deviations[j] = 0.0, 1.0
    return means, deviations
