"""The mistakes of every exercise that adds up a term for each row.

Such an exercise takes w, X, and then any lists with an entry for each row: `*y`.
"""

from __future__ import annotations

from itertools import accumulate
from typing import Any, Callable

from ...linalg import Matrix, Vector, dot, matrix_times_vector, transpose
from ...sigmoid import sigmoid, sigmoid_derivative
from ._exercise import Exercise, Wrong


def times(factor: float, value: Any) -> Any:
    """A number, a vector or a matrix, scaled."""
    if isinstance(value, list):
        return [times(factor, entry) for entry in value]
    return factor * value


def added(terms: list[Any]) -> Any:
    """The sum of some numbers, vectors or matrices."""
    if isinstance(terms[0], list):
        return [added(entries) for entries in transpose(terms)]
    return sum(terms)


def scored(w: Vector, X: Matrix, y: Vector) -> list[tuple[float, float]]:
    """Each row's score and label."""
    return list(zip(matrix_times_vector(X, w), y))


def add_score_mistakes(exercise: Exercise, answer: Callable[..., Any]) -> None:
    """Add the usual mistakes in computing a row's score to an exercise.

    answer(score, *arguments) must give the exercise's answer if score(w, x) is used.
    """

    @exercise.mistake("missing-intercept")
    def _(*given: Any) -> Wrong:
        """Your score leaves out w[0]. Where does the sum over j start?"""
        yield answer(lambda w, x: dot(w[1:], x[1:]), *given)

    @exercise.mistake("intercept-twice")
    def _(*given: Any) -> Wrong:
        """You add w[0] apart from the sum, but each row already starts with its 1."""
        yield answer(lambda w, x: w[0] + dot(w, x), *given)
        yield answer(lambda w, x: w[0] + dot(w[1:], x[:-1]), *given)

    @exercise.mistake("skips-last-feature")
    def _(*given: Any) -> Wrong:
        """Your score leaves out the last feature. There are n + 1 weights."""
        yield answer(lambda w, x: dot(w[:-1], x[:-1]), *given)

    @exercise.mistake("last-term-only")
    def _(*given: Any) -> Wrong:
        """Your score holds only its last term. Does the loop add to it, or replace
        it?"""
        yield answer(lambda w, x: w[-1] * x[-1], *given)


def add_loop_mistakes(exercise: Exercise, mean: bool = True, flip: bool = True) -> None:
    """Add the usual mistakes of a loop over the rows to an exercise.

    `mean` is False for a plain sum. `flip` adds the mistake of using −t for t.
    """
    right = exercise.solution

    def terms(scores: Vector, X: Matrix, *y: Vector) -> list[Any]:
        """What each row would add to the total if these were the scores."""
        result = []
        for i in range(len(X)):
            w = [scores[i]] + [0.0] * len(X[i][1:])  # weights that give this score
            result.append(right(w, [X[i]], *[[column[i]] for column in y]))
        return result

    def with_scores(scores: Vector, X: Matrix, *y: Vector) -> Any:
        return times(1 / len(X) if mean else 1, added(terms(scores, X, *y)))

    def by_row(score: Callable[..., float], w: Vector, X: Matrix, *y: Vector) -> Any:
        return with_scores([score(w, x_i) for x_i in X], X, *y)

    def only(rows: slice, w: Vector, X: Matrix, *y: Vector) -> Wrong:
        if X[rows]:
            answer = right(w, X[rows], *[column[rows] for column in y])
        else:
            answer = times(0, right(w, X, *y))
        yield answer
        if mean:  # it may still be divided by the number of all the rows
            yield times(len(X[rows]) / len(X), answer)

    @exercise.mistake("flipped-sign")
    def _(*given: Any) -> Wrong:
        """Your answer has the wrong sign. Check each minus, and which way round you
        subtract."""
        yield times(-1, right(*given))

    @exercise.mistake("last-row-only")
    def _(*given: Any) -> Wrong:
        """Only the last row counts. Does your loop add to the total, or replace it?
        Is that line indented far enough?"""
        yield from only(slice(-1, None), *given)

    @exercise.mistake("return-inside-loop")
    def _(*given: Any) -> Wrong:
        yield from only(slice(0, 1), *given)

    @exercise.mistake("skips-first-row")
    def _(*given: Any) -> Wrong:
        """The first row is left out. The book counts from 1, and Python from 0."""
        yield from only(slice(1, None), *given)

    @exercise.mistake("skips-last-row")
    def _(*given: Any) -> Wrong:
        """The last row is left out. A range already stops one short of its end."""
        yield from only(slice(0, -1), *given)

    @exercise.mistake("score-not-reset")
    def _(w: Vector, X: Matrix, *y: Vector) -> Wrong:
        """Each row's score starts from the one before. Where do you set it to 0?"""
        yield with_scores(list(accumulate(matrix_times_vector(X, w))), X, *y)

    @exercise.mistake("stale-score")
    def _(w: Vector, X: Matrix, *y: Vector) -> Wrong:
        """Every row gets the last row's score. Work it out inside the loop that uses
        it."""
        yield with_scores([dot(w, X[-1])] * len(X), X, *y)

    if flip:

        @exercise.mistake("flipped-score")
        def _(w: Vector, X: Matrix, *y: Vector) -> Wrong:
            """You use −t where t belongs. Look at the sign in the exponent."""
            yield right(times(-1, w), X, *y)

    add_score_mistakes(exercise, by_row)
    if not mean:
        return

    @exercise.mistake("sum-not-mean")
    def _(w: Vector, X: Matrix, *y: Vector) -> Wrong:
        """You return the sum over the rows, not their mean: the 1/m is missing."""
        yield times(len(X), right(w, X, *y))

    @exercise.mistake("wrong-divisor")
    def _(w: Vector, X: Matrix, *y: Vector) -> Wrong:
        """Your sum is right, but not what you divide it by. m counts the rows, and it
        divides once."""
        m, n, answer = len(X), len(w) - 1, right(w, X, *y)
        for divisor in (n + 1, n, m * (n + 1), m * m, 2 * m, 1 / m, m - 1):
            yield times(m / divisor, answer)

    @exercise.mistake("divides-inside-loop")
    def _(w: Vector, X: Matrix, *y: Vector) -> Wrong:
        """You divide the running total by m again for every row. Is that line
        indented too far?"""
        total = times(0, right(w, X, *y))
        for term in terms(matrix_times_vector(X, w), X, *y):
            total = times(1 / len(X), added([total, term]))
        yield total


def add_gradient_mistakes(exercise: Exercise) -> None:
    """Add the usual mistakes to an exercise whose answer is the gradient of J."""
    right = exercise.solution
    add_loop_mistakes(exercise)

    def with_errors(errors: Vector, X: Matrix) -> Vector:
        """The gradient, with these in the place of each σ(t) − y."""
        return [dot(errors, column) / len(X) for column in transpose(X)]

    @exercise.mistake("missing-feature")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """Every entry equals the intercept's. The chain rule's last factor, the slope
        of the score in that weight, is missing."""
        yield right(w, X, y)[:1] * len(w)

    @exercise.mistake("missing-sigmoid")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """You compare the label with the raw score, as linear regression does. The
        score is not yet a probability."""
        yield with_errors([t - y_i for t, y_i in scored(w, X, y)], X)

    @exercise.mistake("extra-derivative")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """You have a spare factor σ(1 − σ). The derivative of the log cancels it."""
        rows = scored(w, X, y)
        errors = [(sigmoid(t) - y_i) * sigmoid_derivative(t) for t, y_i in rows]
        yield with_errors(errors, X)

    @exercise.mistake("missing-brackets")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """The label is subtracted in the wrong place. What exactly goes into σ, and
        what exactly is multiplied by the feature?"""
        yield with_errors([sigmoid(t - y_i) for t, y_i in scored(w, X, y)], X)
        sum_of_p = sum(sigmoid(dot(w, x_i)) for x_i in X)
        yield [(sum_of_p - dot(y, column)) / len(X) for column in transpose(X)]

    @exercise.mistake("weight-for-feature")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """You multiply the error by the weight. What is the slope of the score in
        w[j]?"""
        yield times(right(w, X, y)[0], w)

    @exercise.mistake("total-not-reset")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """Each entry carries on from the one before. Where do you set the total to
        0?"""
        yield list(accumulate(right(w, X, y)))

    @exercise.mistake("one-term-score")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """You take σ of w[j] * X[i][j] alone. A row has one score, which uses all the
        weights."""
        yield [right([w[j]], [[x_i[j]] for x_i in X], y)[0] for j in range(len(w))]

    @exercise.mistake("skips-intercept")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        """The intercept is a weight too, and needs its own entry. Where does j
        start?"""
        yield right(w, X, y)[1:]
        yield [0] + right(w, X, y)[1:]

    @exercise.mistake("one-number")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        yield sum(right(w, X, y))
        yield sum(right(w, X, y)) / len(w)

    @exercise.mistake("broadcast")
    def _(w: Vector, X: Matrix, y: Vector) -> Wrong:
        p = [sigmoid(dot(w, x_i)) for x_i in X]
        yield transpose([with_errors([p_i - y_k for p_i in p], X) for y_k in y])
        yield transpose([with_errors([p_k - y_i for y_i in y], X) for p_k in p])
