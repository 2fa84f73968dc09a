"""The one way from a table and settings to a fitted result."""

from __future__ import annotations

from itertools import compress
from typing import Collection, NamedTuple

from ..data import Dataset, Term
from ..decision import Confusion, accuracy, decide
from ..features import standardize
from ..linalg import (
    Matrix,
    SingularMatrixError,
    Vector,
    cholesky,
    inverse,
    matrix_times_vector,
)
from ..newton import standard_errors
from ..probability import add_intercept, linear_score
from ..sigmoid import sigmoid
from ..text import DataError
from ..uncertainty import aic, p_value, probability_interval, score_standard_error
from ._expansion import Expansion, expand
from ._problem import CountedProblem, Problem, centred_problem, uncentre
from ._row_weights import each_count, fitted_counts, outcomes, why_no_errors
from ._separation import (
    finite_weights,
    separated_by_one_column,
    separated_rows,
    undetermined_directions,
)
from ._settings import Progress, Settings, ignore_progress, lam_for
from ._solvers import SOLVERS, is_separated


class Separation(NamedTuple):
    names: list[str]  # of the features or levels that cause it
    cases: float  # how many are separated
    weights: list[float | None]  # the limit of each weight, or None if it has none


class Result(NamedTuple):
    settings: Settings
    table: Dataset  # its names, levels and labels, without the rows
    expansion: Expansion
    weights: Vector
    centres: Vector
    centred_weights: Vector  # for the columns less their centres
    covariance: Matrix | None  # of the centred weights
    why_no_errors: str
    standard_errors: Vector | None
    p_values: Vector | None
    log_likelihood: float
    null_log_likelihood: float
    aic: float | None
    rows_used: int
    confusion: Confusion
    status: str
    separated: list[bool]  # for each row, if the status is "separated"
    separation: Separation | None  # the same, and only if its cause was asked for
    losses: Vector

    @property
    def estimates(self) -> list[float | None]:
        """The weights, with None for any that separation leaves with no best value."""
        return self.separation.weights if self.separation else [*self.weights]

    @property
    def pseudo_r_squared(self) -> float | None:
        """McFadden's: the share of the intercept's own loss that the features save."""
        if self.status != "converged":
            return None
        return 1 - self.log_likelihood / self.null_log_likelihood

    def scores(self, X: Matrix) -> Vector:
        rows = add_intercept(self.expansion.apply(X))
        return [linear_score(self.weights, x_i) for x_i in rows]

    def intervals(self, X: Matrix) -> Matrix:
        """The 95% interval of each row's probability."""
        if self.covariance is None:
            raise DataError(
                "a prediction's interval needs standard errors, and there are none, "
                f"because {self.why_no_errors}."
            )
        w, V = self.centred_weights, self.covariance
        rows = standardize(
            self.expansion.apply(X), self.centres, [1.0] * len(self.centres)
        )
        return [[*probability_interval(w, V, x_i, 0.95)] for x_i in add_intercept(rows)]


class RedundantTerm(Exception):
    """Raised when a term is a weighted sum of the terms before it."""

    def __init__(self, term: Term, problem: Problem, j: int) -> None:
        self.term, self.weight_count = term, len(problem.X[0])
        self.is_constant = problem.extents[j].spread == 0


def solve(
    data: Dataset,
    settings: Settings,
    on_progress: Progress = ignore_progress,
    without: Collection[Term] = (),
    finds_cause: bool = True,
) -> Result:
    settings = settings.checked()
    expansion = expand(data, settings)
    terms = [term for term in expansion.terms if term not in without]
    expansion = expansion._replace(terms=terms)
    problem = problem_for(data, expansion, settings)
    try:
        solution = SOLVERS[settings.solver](problem, settings, on_progress)
    except SingularMatrixError as error:
        raise RedundantTerm(
            terms[error.column - 1], problem, error.column - 1
        ) from None

    w, losses, status, _ = solution
    if (
        status == "not_converged"
        and not problem.lam
        and _hides_separation(problem, settings)
    ):
        status, solution = "separated", solution._replace(direction=[])
    separated, separation = [], None
    if status == "separated":
        separated = separated_rows(problem, solution, on_progress)
        status = status if any(separated) else "not_converged"
    if any(separated) and finds_cause:
        from ._separated_by import separated_by  # most fits need not wait for this

        on_progress("finding what separates the rows")
        directions = undetermined_directions(problem, separated)
        separation = Separation(
            separated_by(data, terms, problem, separated, w, directions),
            sum(compress(each_count(data), separated)),
            finite_weights(problem, separated, w, directions),
        )

    weights, V, errors = uncentre(w, problem.centres), None, None
    why_none = why_no_errors(data, settings)
    if status == "converged" and not why_none:
        try:
            V = inverse(problem.hessian(w))
        except SingularMatrixError:
            status = "not_converged"
    if V:
        # The user's intercept is the score of the row where every feature is 0.
        origin = [1.0] + [-centre for centre in problem.centres]
        errors = [score_standard_error(V, origin), *standard_errors(V)[1:]]
    if status != "converged":
        why_none = "the fit did not converge"
    said = decide(matrix_times_vector(problem.X, w), 0)
    for i in compress(range(len(said)), separated):
        said[i] = data.y[i]  # as it will be, even if the solver stopped short of that
    # With no penalty the last loss is −ℓ/m, which spares a pass over the rows.
    ell = problem.log_likelihood(w) if problem.lam else -problem.size * losses[-1]
    return Result(
        settings,
        data.with_rows([], []),
        expansion,
        weights,
        problem.centres,
        centred_weights=w,
        covariance=V,
        why_no_errors=why_none,
        standard_errors=errors,
        p_values=list(map(p_value, weights, errors)) if errors else None,
        log_likelihood=ell,
        null_log_likelihood=problem.null_log_likelihood(),
        aic=aic(ell, len(w)) if errors else None,
        rows_used=data.rows_used,
        confusion=outcomes(data.y, said, data.counts),
        status=status,
        separated=separated,
        separation=separation,
        losses=losses,
    )


def _hides_separation(problem: Problem, settings: Settings) -> bool:
    """Whether rounding, in huge counts or near-duplicate columns, hid a separation."""
    if isinstance(problem, CountedProblem) and is_separated(problem):
        return True
    rows = range(len(problem.X))
    return not settings.max_iter and bool(separated_by_one_column(problem, rows))


def problem_for(
    data: Dataset,
    expansion: Expansion,
    settings: Settings,
    centres: Vector | None = None,
) -> Problem:
    rows, c = expansion.apply(data.X), fitted_counts(data, settings)
    return centred_problem(
        rows, data.y, c, lam_for(settings.C), expansion.names(), centres
    )


def can_start(data: Dataset, settings: Settings) -> bool:
    """Whether a fit with these settings could take its first step."""
    try:
        problem = problem_for(data, expand(data, settings), settings)
        cholesky(problem.hessian([0.0] * len(problem.X[0])))
    except (DataError, SingularMatrixError):
        return False
    return True


def answers(scores: Vector, threshold: float) -> Vector:
    if threshold == 0.5:  # a tiny score keeps its sign, but its p rounds to 1/2
        return decide(scores, 0)
    return decide([sigmoid(t_i) for t_i in scores], threshold)


def baseline(counts: Confusion) -> tuple[int, float]:
    """The commoner label, and the accuracy of always answering it."""
    ones, zeros = counts.tp + counts.fn, counts.fp + counts.tn
    if ones > zeros:
        return 1, accuracy(Confusion(ones, zeros, 0, 0))
    return 0, accuracy(Confusion(0, 0, ones, zeros))
