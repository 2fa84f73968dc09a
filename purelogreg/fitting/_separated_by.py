"""The fewest features or levels that we can find which cause a separation."""

from __future__ import annotations

from typing import NamedTuple

from ..data import Dataset, Feature, Term
from ..linalg import Matrix, Vector
from ._problem import Problem
from ._separation import is_determined, separated_rows, split_by

_LEAST_WORK = 10**7  # about three seconds of trial fits, in the units of _work


class _Group(NamedTuple):
    """A feature, or a product of features, and its columns in the problem."""

    name: str
    places: list[int]  # counted from 0, after the intercept
    category: Feature | None = None

    def level_names(self) -> list[str]:
        levels = self.category.levels if self.category else None
        return [f"{self.name}={level}" for level in levels or []]


def separated_by(
    data: Dataset,
    terms: list[Term],
    problem: Problem,
    separated: list[bool],
    w: Vector,
    directions: Matrix,
) -> list[str]:
    """Names that between them account for every separated row.

    Those that need no help are found exactly, and the one with most rows comes first.
    Trial fits find any that work only together.
    """
    groups, rest = _groups(data, terms), [*range(len(separated))]
    names: list[str] = []
    while any(separated[i] for i in rest) and len({data.y[i] for i in rest}) == 2:
        found = [_alone(group, data, problem, rest) for group in groups]
        own, rows = max(found, key=lambda each: len(each[1]))
        if not rows:
            together = _together(groups, problem, separated, rest, w, directions)
            is_enough = names and _separate(
                together, problem, separated, [*range(len(separated))]
            )
            names = ([] if is_enough else names) + [group.name for group in together]
            break
        names, rest = names + own, [i for i in rest if i not in rows]
    levels = {x for g in groups if g.name in names for x in g.level_names()}
    return [name for name in dict.fromkeys(names) if name not in levels]


def _groups(data: Dataset, terms: list[Term]) -> list[_Group]:
    groups = []
    for feature in data.features:
        own = [(j,) for j in feature.places]
        places = [k for k, term in enumerate(terms) if term.factors in own]
        groups += [
            _Group(feature.name, places, feature if feature.levels else None)
        ] * bool(places)
    return groups + [
        _Group(t.name, [k]) for k, t in enumerate(terms) if len(t.factors) > 1
    ]


def _alone(
    group: _Group, data: Dataset, problem: Problem, rows: list[int]
) -> tuple[list[str], set[int]]:
    """The rows that a group separates by itself, and its name or its levels' names."""
    category = group.category
    if not (category and category.levels):
        values = [problem.X[i][group.places[0] + 1] for i in rows]
        return [group.name], {
            rows[k] for k in split_by(values, [data.y[i] for i in rows])
        }
    members: dict[int, list[int]] = {}
    for i in rows:
        members.setdefault(category.level_in(data.X[i]), []).append(i)
    pure = sorted(k for k in members if len({data.y[i] for i in members[k]}) == 1)
    names = [group.level_names()[k] for k in pure]
    are_most = 2 * len(pure) > len(category.levels)
    return [group.name] if are_most else names, {i for k in pure for i in members[k]}


def _together(
    groups: list[_Group],
    problem: Problem,
    separated: list[bool],
    rows: list[int],
    w: Vector,
    directions: Matrix,
) -> list[_Group]:
    """Few groups that separate those rows between them. The search is cut short."""
    work_left = max(_LEAST_WORK, 2 * _work(len(rows), len(w)))

    def can_move(k: int) -> bool:
        unit = [float(j == k + 1) for j in range(len(w))]
        varies = len({problem.X[i][k + 1] for i in rows}) > 1
        return varies and not is_determined(unit, problem, directions)

    def strength(group: _Group) -> float:
        return max(abs(w[k + 1]) * problem.extents[k].spread for k in group.places)

    def are_enough(some: list[_Group]) -> bool:
        nonlocal work_left
        work_left -= _work(len(rows), sum(len(group.places) for group in some))
        return work_left > 0 and _separate(some, problem, separated, rows)

    moving = [group for group in groups if any(map(can_move, group.places))]
    kept, size = sorted(moving or groups, key=strength, reverse=True), 2
    while size < len(kept) and not are_enough(kept[:size]):
        size *= 2
    kept = kept[:size]
    for group in kept[::-1]:
        others = [other for other in kept if other is not group]
        kept = others if len(others) > 1 and are_enough(others) else kept
    return [group for group in groups if group in kept]


def _work(m: int, n: int) -> int:
    """What a fit costs. The passes over the rows take as long as six columns more."""
    return m * (n + 6) ** 2


def _separate(
    groups: list[_Group], problem: Problem, separated: list[bool], rows: list[int]
) -> bool:
    """Whether the groups separate each of those rows that the whole model does."""
    places = [k for group in groups for k in group.places]
    cases = [(1.0, *(problem.X[i][k + 1] for k in places), problem.y[i]) for i in rows]
    distinct = list(dict.fromkeys(cases))  # a row's copies change nothing
    X, y = [[*case[:-1]] for case in distinct], [case[-1] for case in distinct]
    part = Problem(X, y, 0, [problem.extents[k] for k in places])
    found = dict(zip(distinct, separated_rows(part)))
    return all(found[case] for case, i in zip(cases, rows) if separated[i])
