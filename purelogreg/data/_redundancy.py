"""Columns whose weights the rows cannot determine, unless there is a penalty."""

from __future__ import annotations

from statistics import median_low

from ..counts import weighted_hessian
from ..linalg import Matrix, SingularMatrixError, cholesky, transpose
from ..text import counted, listed, quoted
from ._dataset import Dataset
from ._ids import leaving_out
from ._questions import Answer, Question, dropping
from ._table import Column

_MANY_GROUPS, _TINY_GROUP = 10, 5


def weight_questions(data: Dataset) -> list[Question]:
    return tiny_group_questions(data) or redundancy_questions(data)


def tiny_group_questions(data: Dataset) -> list[Question]:
    """A question for each category that has a weight for each of many tiny groups."""
    questions = []
    for feature in (f for f in data.features if len(f.places) + 1 >= _MANY_GROUPS):
        sizes = [0.0] * (len(feature.places) + 1)
        places = [feature.level_in(x_i) for x_i in data.X]
        for k, c_i in zip(places, data.counts or [1] * len(places)):
            sizes[k] += c_i
        if 2 * sum(size for size in sizes if size <= _TINY_GROUP) > sum(sizes):
            problem = (
                f"column {quoted(feature.name)} has {len(sizes)} levels, and most "
                f"cases are in a level of {_TINY_GROUP} or fewer. A weight for each "
                "would inflate the other odds ratios. Matched sets need conditional "
                'logistic regression: see "Matched pairs" in moving-on.md.'
            )
            column = Column(feature.name, [*map(str, places)], [])
            answers = leaving_out(column, data.ids_repeat)
            answers.append(Answer({"C": 1}, "in the fit, if you only predict"))
            questions.append(Question(feature.name, problem, answers))
    return questions


def redundancy_questions(data: Dataset, C: float | None = 1) -> list[Question]:
    """A question for each feature that repeats earlier columns, in whole or in part.

    C is a penalty that would let it stay, if there is one.
    """
    penalty = [Answer({"C": C}, "in the fit, for a penalty")] if C else []
    n = sum(len(feature.places) for feature in data.features)
    if n >= len(data.X):
        return [Question("", f"{too_few_rows(data, n + 1)}.", penalty)]
    columns = transpose(data.X)[:n]
    centres = [median_low(column) for column in columns]
    X = [[1.0, *(x - centre for x, centre in zip(x_i, centres))] for x_i in data.X]
    kept, _ = independent_columns(
        weighted_hessian([0.0] * (n + 1), X, data.counts or [1] * len(X))
    )
    questions = []
    for feature in data.features:
        lost = [k for k, j in enumerate(feature.places, 1) if j + 1 not in kept]
        if feature.levels and 0 < len(lost) < len(feature.places):
            levels = [feature.levels[k] for k in lost]
            problem = (
                f"in column {quoted(feature.name)}, {listed(levels)} can be worked out "
                "from earlier columns, and so can have no weight"
            )
            merge = {feature.column: [[feature.levels[0], *levels]]}
            answers = [Answer({"merge": merge}, "to count that as the reference")]
        elif lost:
            is_constant = len(set(columns[feature.places[0]])) == 1
            problem = why_redundant(feature.name, is_constant)
            answers = [dropping(feature.column)] * (len(data.features) > 1)
        else:
            continue
        questions.append(Question(feature.column, f"{problem}.", answers + penalty))
    return questions


def too_few_rows(data: Dataset, weight_count: int) -> str:
    return f"{counted(len(data.X), 'row')} cannot determine {weight_count} weights"


def why_redundant(name: str, is_constant: bool) -> str:
    if is_constant:
        return (
            f"column {quoted(name)} has the same value in every row, so it only "
            "repeats the intercept"
        )
    return (
        f"column {quoted(name)} is redundant: to within rounding it is a weighted sum "
        "of the columns before it, so its own weight cannot be told from theirs"
    )


def independent_columns(G: Matrix) -> tuple[list[int], Matrix]:
    """The columns that earlier ones do not repeat, and the Cholesky factor of those."""
    kept = [*range(len(G))]
    while True:
        try:
            return kept, cholesky([[G[j][k] for k in kept] for j in kept])
        except SingularMatrixError as error:
            del kept[error.column]
