"""The columns that are fitted: the user's, standardised and multiplied if asked."""

from __future__ import annotations

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, isfinite
from typing import NamedTuple

from ..data import MAX_CELLS, MAX_COLUMNS, Dataset, Feature, Term, multiplied
from ..features import standardize
from ..linalg import Matrix, Vector, transpose
from ..text import DataError, listed, quoted
from ._row_weights import scales_of
from ._settings import Settings

_LARGEST_SCALE = 1e100  # the Hessian squares each value, and floats end near 1e308


class Expansion(NamedTuple):
    terms: list[Term]
    scales: tuple[Vector, Vector] | None = None  # a mean and deviation for each column
    idle: tuple[str, ...] = ()  # powers that were left out, as they add nothing

    def names(self) -> list[str]:
        return [term.name for term in self.terms]

    def places_of(self, feature: Feature) -> list[int]:
        """The indexes of the terms that involve a feature, alone or in a product."""
        own = set(feature.places)
        return [k for k, term in enumerate(self.terms) if own & set(term.factors)]

    def entangled(self) -> set[int]:
        """The columns that occur in a power or a product, and so have no one effect."""
        return {j for term in self.terms if len(term.factors) > 1 for j in term.factors}

    def apply(self, X: Matrix) -> Matrix:
        rows = standardize(X, *self.scales) if self.scales else X
        rows = multiplied(rows, self.terms)
        if rows is not X and not all(isfinite(sum(row)) for row in rows):
            raise DataError("a power of a value is too large for floating point.")
        return rows


def expand(data: Dataset, settings: Settings) -> Expansion:
    """Plan the terms to fit: the table's columns, then any powers and products."""
    names, terms = data.feature_names, data.terms
    changing = settings.degree > 1 or settings.standardize
    values = [set(column) for column in transpose(data.X)] if changing else []
    own = [j for feature in data.features for j in feature.places]
    measured = [j for j in own if changing and not values[j] <= {0, 1}]
    if not measured:
        return Expansion(terms)

    crossed = [term.factors for term in terms]
    _check_size(len(measured), len(terms) - len(measured), len(data.X), settings.degree)
    for j in measured:
        check_scale(names[j], max(values[j]) - min(values[j]))
    idle = []
    for size in range(2, settings.degree + 1):
        for factors in combinations_with_replacement(measured, size):
            powers = Counter(factors).items()
            name = "*".join(names[j] + f"^{k}" * (k > 1) for j, k in powers)
            # On k different values, the k-th power is a weighted sum of the lower ones.
            if any(k >= max(len(values[j]), 2) for j, k in powers):
                idle.append(name)
            elif factors not in crossed and factors[::-1] not in crossed:
                terms.append(Term(name, factors))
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
    """Each column's mean and deviation, or 0 and 1 for a column that is left alone."""
    means, deviations = scales_of(data.X, data.counts)
    for j in set(range(len(means))).difference(measured):
        means[j], deviations[j] = 0.0, 1.0
    return means, deviations
