"""The commands that read a table."""

from __future__ import annotations

import os
import re
import warnings
from argparse import Namespace
from contextlib import contextmanager, nullcontext
from itertools import repeat
from math import inf
from typing import Any, Container, Iterator

from ..data import (
    Dataset,
    Stop,
    describe,
    read_csv,
    read_for_fit,
    stop_for,
    weight_questions,
)
from ..decision import accuracy
from ..fitting import (
    LogisticRegression,
    Settings,
    answers,
    check_threshold,
    cures_for_separation,
    each_count,
    outcomes,
    result_of,
    what_is_separated,
)
from ..sigmoid import sigmoid
from ..text import DataError, counted, csv_text
from ._console import progress, tell
from ._json import of_evaluation, of_explanation, of_fit


def run_describe(args: Namespace) -> int:
    with _opening(args.data) as source:
        description = describe(source, **_table_options(args))
    for note in description.notes:
        tell("note", note)
    print(description.table())
    return 0


def run_fit(args: Namespace) -> int:
    _check_plot(args.plot, [args.data])
    model, data = _model(args), _read(args)
    with _working("fitting") as update:
        model.fit(data, on_progress=update)
    print(of_fit(model, data) if args.json else model.summary())
    if args.plot:
        from ..report import plot_fit  # most runs need not wait for this

        with progress("drawing"):
            plot_fit(model, data).save(args.plot)
    return 0


def run_predict(args: Namespace) -> int:
    from ..held_out import log_loss  # fit need not wait for this

    check_threshold(args.threshold)
    model = _model(args)
    data, new = _read_both(args, args.new, keep_unlabelled=True)
    with _working("fitting") as update:
        model.fit(data, on_progress=update)
        if model.wholly_separated_:
            result = result_of(model)
            raise DataError(
                f"the classes are separated: {what_is_separated(result)}, so no best "
                "weights exist, and a probability would depend only on where the "
                f"solver stopped. {cures_for_separation(result)}"
            )
        update("predicting")
        scores = model.decision_function(new) if new.X else []
        intervals = model.predict_interval(new) if new.X and args.interval else []
    said = answers(scores, args.threshold)
    tell("note", f"the probability is that of {data.target} = {data.labels[1]}")
    names = ["probability", "predicted", *(["low", "high"] if args.interval else [])]
    cells = {
        row: [sigmoid(t), y, *ends]
        for row, t, y, ends in zip(new.rows, scores, said, intervals or repeat([]))
    }
    ids = [new.id, *new.ids_by_row] if new.ids_by_row else None
    for row in range(new.rows_used + new.rows_dropped + 1):
        own = [row, *cells.get(row, [""] * len(names))] if row else ["row", *names]
        print(*own, *([_id_cell(ids[row])] if ids else []), sep=",")

    rows = zip(new.y or [], scores, said, each_count(new))
    labelled = [row for row in rows if row[0] is not None]
    if labelled:
        y, scores, said, counts = map(list, zip(*labelled))
        tell(
            "note",
            f"accuracy {accuracy(outcomes(y, said, counts)):.1%} and log loss "
            f"{log_loss(scores, y, counts):.4f} on "
            + counted(sum(counts), "labelled case" if new.counts else "labelled row"),
        )
    return 0


def _id_cell(id: str | None) -> str:
    """An ID as a cell of CSV. One of digits is kept, so that tables can be joined."""
    is_plain = re.fullmatch(r"\d*|[^\W\d][\w.-]*", id or "")
    return id or "" if is_plain else csv_text([[id]])[:-1]


def run_evaluate(args: Namespace) -> int:
    from ..held_out import evaluate

    _check_plot(args.plot, [args.data, args.test or ""])
    check_threshold(args.threshold)
    model = _model(args)
    data, test = (
        (_read(args), None) if args.test is None else _read_both(args, args.test)
    )
    settings = _given(args, ["folds", "threshold", "seed"])
    with _working("evaluating") as update:
        result = evaluate(
            model, data, test, **settings, C=args.choices, on_progress=update
        )
    for note in result.notes if args.json else []:
        tell("note", note)
    print(of_evaluation(result) if args.json else result)
    if args.plot:
        from ..report import plot_evaluation

        with progress("drawing"):
            plot_evaluation(result).save(args.plot)
    return 0


def run_explain(args: Namespace) -> int:
    from ..explaining import changes_per, check_table_path, explain  # slow to load

    _check_plot(args.plot, [args.data])
    if args.table is not None:
        check_table_path(args.table)
    model, data = _model(args), _read(args)
    per = dict(args.per)
    changes_per(per, data)  # a bad value is refused before the fit
    with _working("explaining") as update:
        model.fit(data, on_progress=update)
        result = explain(model, data, per=per, on_progress=update)
    if args.table is not None:
        with _working("writing"):
            result.save(args.table)
    print(of_explanation(result) if args.json else result)
    if args.plot:
        from ..report import plot_explanation

        with progress("drawing"):
            plot_explanation(result).save(args.plot)
    return 0


def run_trace(args: Namespace) -> int:
    from ..tutor import trace

    settings = _given(args, ["steps", "weights", "learning_rate", "C"])
    for line in trace(_read(args), **settings):
        print(line)
    return 0


def _given(args: Namespace, names: Container[str]) -> dict[str, Any]:
    """The options of those names that the user gave."""
    return {k: v for k, v in vars(args).items() if k in names and v is not None}


def _table_options(args: Namespace) -> dict[str, Any]:
    merge: dict[str, list[list[str]]] = {}
    for column, group in args.merge:
        merge.setdefault(column, []).append(group)
    options = _given(args, read_csv.__kwdefaults__ or {})
    return {
        **options,
        "reference": dict(args.reference),
        "order": dict(args.order),
        "merge": merge,
    }


def _weakest_penalty(args: Namespace) -> float:
    """The largest C of the command. With a finite one, no column is redundant."""
    if args.command == "trace":  # descent needs no penalty for that
        return 1
    return float(max(vars(args).get("choices") or [vars(args).get("C") or inf]))


def _read(args: Namespace) -> Dataset:
    with _opening(args.data) as source:
        data = read_for_fit(
            source, {**_table_options(args), "C": _weakest_penalty(args)}
        )
    for note in data.notes:
        tell("note", note)
    return data


def _read_both(args: Namespace, path: str, **options: Any) -> tuple[Dataset, Dataset]:
    """Read DATA and a second file. One stop has the questions about both."""
    if args.data == path == "-":
        raise DataError("only one of the two files can be standard input.")
    try:
        data, stop = _read(args), None
    except Stop as first:
        if not first.data:
            raise
        data, stop = first.data, first
    try:
        with _opening(path) as source:
            new = data.read_like(source, **options)
    except Stop as second:
        if not stop and _weakest_penalty(args) == inf:
            stop = stop_for(weight_questions(data), data)
        raise second.about(name_of(path), after=stop) from None
    except DataError as error:
        raise stop.followed_by(error) if stop else error from None
    if stop:
        raise stop
    for note in new.notes:
        tell("note", f"{path}: {note}")
    return data, new


def name_of(path: str) -> str:
    return "standard input" if path == "-" else path


@contextmanager
def _opening(path: str) -> Iterator[str | int]:
    """Yield the path or standard input, and put its name on any error in reading."""
    try:
        # Someone may be typing standard input, so no status line is drawn over it.
        with nullcontext() if path == "-" else progress("reading"):
            yield 0 if path == "-" else path
    except FileNotFoundError:
        raise DataError(
            f"{path}: no such file. --help lists the bundled tables."
        ) from None
    except Stop:
        raise
    except DataError as error:
        raise DataError(f"{name_of(path)}: {error}") from None


def _model(args: Namespace) -> LogisticRegression:
    if args.solver != "gd" and (args.learning_rate or 0) > 1:
        tell("note", "Newton's method caps the learning rate at 1; try --solver gd")
    settings = _given(args, LogisticRegression.__init__.__kwdefaults__ or {})
    Settings(**settings).checked()
    return LogisticRegression(**settings)


@contextmanager
def _working(activity: str) -> Iterator[Any]:
    """Yield a function that shows progress, and afterwards print any warnings."""
    with warnings.catch_warnings(record=True) as caught, progress(activity) as update:
        warnings.simplefilter("always")
        yield update
    for warning in caught:
        tell("warning", warning.message)


def _check_plot(plot: str | None, inputs: list[str]) -> None:
    if plot is None:
        return
    if not plot.lower().endswith(".svg"):
        raise DataError("--plot writes SVG, so give a file name that ends in .svg.")
    folder = os.path.dirname(plot) or "."
    if not os.path.isdir(folder):
        raise DataError(f"--plot cannot write {plot}: there is no folder {folder}.")
    exists = os.path.exists(plot)
    if os.path.isdir(plot) or not os.access(plot if exists else folder, os.W_OK):
        raise DataError(f"--plot cannot write {plot}. Give another name or folder.")
    for path in filter(os.path.exists, inputs if exists else []):
        if os.path.samefile(plot, path):
            raise DataError(f"--plot would overwrite {path}. Give another name.")
