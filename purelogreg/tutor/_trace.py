"""Gradient descent with every number shown, for checking homework."""

from __future__ import annotations

from math import inf, isfinite
from typing import Iterator

from ..data import Dataset
from ..fitting import INTERCEPT, compared_with, lam_for
from ..gradient import gradient
from ..linalg import Matrix, Vector, pairs
from ..loss import cross_entropy, row_loss
from ..optimizer import descent_step
from ..penalty import l2_gradient, penalized_total_gradient
from ..probability import add_intercept, linear_score
from ..sigmoid import sigmoid
from ..text import DataError, aligned, listed, paragraph

_LONGEST_TABLE = 24
_ROWS_AT_EACH_END = 5


def trace(
    data: Dataset,
    *,
    steps: int = 2,
    learning_rate: float = 1.0,
    weights: Vector | None = None,
    C: float = inf,
) -> Iterator[str]:
    """Lines of text that show plain gradient descent, on the columns as given."""
    if not (steps > 0 and 0 < learning_rate < inf):
        raise DataError("`steps=` and `learning_rate=` must be positive numbers.")
    data = data.written_out()
    X, y, lam, m = add_intercept(data.X), data.y, lam_for(C), len(data.X)
    w = [0.0] * len(X[0]) if weights is None else list(weights)
    if len(w) != len(X[0]) or not all(map(isfinite, w)):
        raise DataError(
            f"`weights=` needs {len(X[0])} numbers, one for each of "
            f"{listed([INTERCEPT, *data.feature_names])}."
        )
    names = "".join(f", x{j} is {name}" for j, name in enumerate(data.feature_names, 1))
    label = f"{data.target} = {data.labels[1]}"
    meaning = "" if label == "y = 1" else f" y is 1 where {label}."
    yield paragraph(f"m = {m:,} rows. x0 is 1{names}.{meaning}")
    yield from map(paragraph, compared_with(data))
    for step in range(1, steps + 1):
        yield f"\nStep {step}, from w = {_vector(w)}\n"
        J, g = cross_entropy(w, X, y), gradient(w, X, y)
        yield from _table(w, X, y, J, g)
        yield f"\n  J      = {_fixed(m * J)} / {m} = {_fixed(J)}"
        for j, g_j in enumerate(g):
            yield f"  ∂J/∂w{j} = {_fixed(m * g_j)} / {m} = {_fixed(g_j)}"
        if lam:
            pull = [pull_j / m for pull_j in l2_gradient(w, lam)]
            yield f"  With λ = {lam:g}, the penalty adds 2λw / m = {_vector(pull)}"
            g = [g_j / m for g_j in penalized_total_gradient(w, X, y, lam)]
        yield ""
        new_w = descent_step(w, g, learning_rate)
        for j, new_w_j in enumerate(new_w):
            change = f"{learning_rate:g} · ({_fixed(g[j])})"
            yield f"  w{j} ← {_fixed(w[j])} − {change} = {_fixed(new_w_j)}"
        w = new_w
    yield f"\nNow w = {_vector(w)}, where J = {_fixed(cross_entropy(w, X, y))}."


def _table(w: Vector, X: Matrix, y: Vector, J: float, g: Vector) -> list[str]:
    m, js = len(X), range(len(w))
    heading = ["i", *(f"x{j}" for j in js), "y", "t", "σ(t)", "loss", "σ(t)−y"]
    heading += [f"(σ−y)x{j}" for j in js]
    rows = [heading]
    for i, (x_i, y_i) in enumerate(pairs(X, y), 1):
        if m <= _LONGEST_TABLE or min(i, m + 1 - i) <= _ROWS_AT_EACH_END:
            t_i = linear_score(w, x_i)
            terms = gradient(w, [x_i], [y_i])  # the gradient of one row is its term
            error = terms[0]  # since x0 is 1
            worked = [t_i, sigmoid(t_i), row_loss(t_i, y_i), error, *terms]
            rows.append(
                [f"{v:.12g}" for v in (i, *x_i, y_i)] + list(map(_fixed, worked))
            )
        elif i == _ROWS_AT_EACH_END + 1:
            rows.append(["..."] + [""] * (len(heading) - 1))
    sums = [_fixed(m * mean) for mean in (J, *g)]
    rows.append(["sum", *[""] * (len(w) + 3), sums[0], sums[1], *sums[1:]])
    *lines, total = aligned(rows)
    table = [line.rstrip() for line in lines] + ["-" * len(total), total]
    if m > _LONGEST_TABLE:
        table.append(f"The sums are over all {m:,} rows.")
    return table


def _fixed(value: float) -> str:
    """A number to four decimal places, or with an exponent if it is tiny or huge."""
    if not isfinite(value):
        raise DataError(
            "the numbers have outgrown floating point. Use a smaller `learning_rate=`, "
            "smaller `weights=` or a larger `C=`."
        )
    if abs(value) < 1e-12:  # rounding error
        return "0.0000"
    return f"{value:.4f}" if 1e-3 <= abs(value) < 1e7 else f"{value:.2e}"


def _vector(w: Vector) -> str:
    return f"({', '.join(map(_fixed, w))})"
