"""Step 18. Columns for a feature that is a word. Here X has no column of ones."""

from typing import List, TypeVar

from .linalg import Matrix, pairs

_Level = TypeVar("_Level")  # usually a word


def indicators(values: List[_Level], levels: List[_Level]) -> Matrix:
    """A row for each value, with a 0/1 column for each level but the first.

    >>> indicators(["c", "a"], levels=["a", "b", "c"])
    [[0.0, 1.0], [0.0, 0.0]]
    """
    rows = []
    for value in values:
        row = []
        for level in levels[1:]:  # levels[0] is the reference
            if value == level:
                row.append(1.0)
            else:
                row.append(0.0)
        rows.append(row)
    return rows


def interaction(a: Matrix, b: Matrix) -> Matrix:
    """Each column of a times each column of b: a₁b₁, a₁b₂, ..., a₂b₁, ...

    >>> interaction([[2, 3]], [[10, 100]])
    [[20, 200, 30, 300]]
    """
    rows = []
    for a_i, b_i in pairs(a, b):
        row = []
        for a_ij in a_i:
            for b_ik in b_i:
                row.append(a_ij * b_ik)
        rows.append(row)
    return rows
