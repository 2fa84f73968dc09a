"""Questions about a table, and the one stop that asks them all.

The later questions depend on the answers to the earlier ones. So the table is read
again with the first answer to each, until it raises no more.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Iterable, NamedTuple, Sequence

from ..text import DataError, cure
from ._cells import match_name
from ._options import NAME_FEATURES, Options, combined, named_by

if TYPE_CHECKING:
    from ._dataset import Dataset

_LEAVE_THE_FEATURES = {"drop", "id", "count", "trials"}


class Answer(NamedTuple):
    options: Options
    when: str  # such as "if it is missing"

    def __str__(self) -> str:
        cures = [cure(keyword, value) for keyword, value in self.options.items()]
        return f"{' with '.join(cures)} {self.when}".strip()


class Question(NamedTuple):
    column: str
    problem: str
    answers: list[Answer]  # the safest first, or none if the file needs mending

    def __str__(self) -> str:
        answers = ", or ".join(map(str, self.answers))
        return f"{self.problem} Use {answers}." if answers else self.problem


def dropping(name: str) -> Answer:
    return Answer({"drop": [name]}, "to leave the column out")


class Unanswered(Exception):
    """Carries the questions of one stage out of the reading."""


def ask(questions: Iterable[Question]) -> None:
    if questions := list(questions):
        raise Unanswered(*questions)


class Stop(DataError):
    """All the questions about a table. Its last line has the keywords to paste."""

    questions: list[Question]
    data: Dataset | None  # as the first answers read it, if they are enough
    file = ""  # the name of the second file, if it is only about that

    @classmethod
    def at(
        cls, questions: list[Question], given: Options, data: Dataset | None
    ) -> Stop:
        lines, added = cls.lines(questions), first_answers(questions)
        if data:
            options = combined(given, added)
            keywords = [cure(key, options[key])[1:-1] for key in added if key != "C"]
            lines += [
                "To take each first answer, read the table with these keywords. Each "
                "replaces any keyword of that name that you have already given.",
                ", ".join(keywords),
            ] * bool(keywords)
        stop = cls("\n".join(lines))
        stop.questions, stop.data = questions, data
        return stop

    def about(self, name: str, after: Stop | None) -> Stop:
        """This stop as one about a second file, after any about the first."""
        if not after:
            self.file = name
            return self
        own = [q._replace(problem=f"in {name}, {q.problem}") for q in self.questions]
        return Stop.at(after.questions + own, {}, after.data and self.data)

    def followed_by(self, error: DataError) -> Stop:
        return Stop.at([*self.questions, _remaining(error)], {}, None)

    @staticmethod
    def lines(questions: list[Question]) -> list[str]:
        if len(questions) == 1:
            return [str(questions[0])]
        return [
            f"{len(questions)} things are in doubt.",
            *(f"- {q}" for q in questions),
        ]


def _remaining(error: DataError) -> Question:
    return Question("", f"With each first answer, {error}", [])


def first_answers(questions: list[Question]) -> Options:
    added: Options = {}
    for question in (question for question in questions if question.answers):
        added = combined(added, question.answers[0].options)
    return added


def read_or_stop(
    read: Callable[[Options], Dataset], given: Options, found: Sequence[Question] = ()
) -> Dataset:
    """The dataset, if reading it raises no question and none is `found` already."""
    asked = _joined([], found, given)
    while all(question.answers for question in asked):
        try:
            data = read(combined(given, first_answers(asked)))
        except Unanswered as more:
            asked = _joined(asked, more.args, given)
        except DataError as error:
            if not asked:
                raise
            asked.append(_remaining(error))
        else:
            if not asked:
                return data
            raise Stop.at([_naming_features(q, data) for q in asked], given, data)
    raise Stop.at([_naming_features(q, None) for q in asked], given, None)


def _joined(
    asked: list[Question], more: Sequence[Question], given: Options
) -> list[Question]:
    """The questions so far with more added, in one line if a column is left out."""
    for question in more:
        options = combined(given, first_answers(asked))
        named = named_by(NAME_FEATURES, options)
        # A table has one ID, and `id` does not leave out a column named as a feature.
        no_id = "id" in options or match_name(question.column, named)
        answers = [a for a in question.answers if not (no_id and "id" in a.options)]
        if any(earlier.problem.endswith(question.problem) for earlier in asked):
            answers = []  # its answer did not help, and asking again would never end
        name, problem = question.column, question.problem
        if answers and _LEAVE_THE_FEATURES & answers[0].options.keys():
            # The column's earlier answers are not needed, but they explain this one.
            for earlier in (q for q in asked[::-1] if q.column == name):
                first, *others = earlier.answers
                problem = (
                    f"{earlier.problem} With {Answer(first.options, '')}, {problem}"
                )
                answers += [a for a in others if a not in answers]
            asked = [earlier for earlier in asked if earlier.column != name]
        asked = [*asked, Question(name, problem, answers)]
    return asked


def _naming_features(question: Question, data: Dataset | None) -> Question:
    """The question with the other features added to any answer that names one."""
    answers = []
    for options, when in question.answers:
        if "features" in options and data:
            others = [feature.column for feature in data.features]
            options = combined({"features": others}, options)
        elif "features" in options:
            options, when = {}, f"`features=`, naming it among the others, {when}"
        answers.append(Answer(options, when))
    return question._replace(answers=answers)
