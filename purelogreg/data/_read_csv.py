"""Read a table with the user's options, or stop with every question about it."""

from __future__ import annotations

from math import inf
from typing import Any, Iterable, Mapping, Sequence

from ..text import DataError, listed, quoted
from ._cells import key
from ._dataset import Dataset
from ._options import Options, normalised
from ._planning import planned
from ._questions import Question, Stop, ask, read_or_stop
from ._redundancy import weight_questions
from ._source import BUNDLED, BundledName, Source, format_in, is_bundled, read_table
from ._table import MAX_CELLS, MAX_COLUMNS, Table


def load_dataset(name: str, **choices: Any) -> Dataset:
    """A bundled table. It takes read_csv's choices of columns.

    >>> load_dataset("pencil").y
    [1, 0, 0, 1, 1, 1, 0]
    """
    if name not in BUNDLED:
        raise DataError(
            f"there is no bundled table {quoted(name)}. There are: {listed(BUNDLED)}."
        )
    return read_csv(BundledName(name), **choices)


def read_csv(
    source: Source,
    *,
    target: str | None = None,
    positive: object = None,
    features: Iterable[str] | None = None,
    drop: Iterable[str] | None = None,
    categorical: Iterable[str] | None = None,
    missing: Iterable[object] | None = None,
    id: str | None = None,
    count: str | None = None,
    trials: str | None = None,
    reference: Mapping[str, object] | None = None,
    order: Mapping[str, Iterable[object]] | None = None,
    merge: Mapping[str, Iterable[object]] | None = None,
    log: Iterable[str] | None = None,
    interact: Iterable[str] | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    encoding: str = "utf-8",
) -> Dataset:
    """Read a path, an open file or a frame. The target is the last column by default.

    >>> from io import StringIO
    >>> data = read_csv(StringIO("ward,cured\\neast,no\\nwest,yes\\neast,yes"))
    >>> data.feature_names, data.X, data.labels, data.y
    (['ward=west'], [[0.0], [1.0], [0.0]], ['no', 'yes'], [0, 1, 1])
    """
    options = dict(locals())
    return read_for_fit(options.pop("source"), options)


def read_for_fit(source: Source, given: Options) -> Dataset:
    """read_csv, with its options in a dictionary that may also hold the fit's C."""
    options = normalised(given)
    if is_bundled(source):
        usual = BUNDLED[source]
        target = options["target"] = options.get("target") or usual.target
        if usual.count_column and not options.keys() & {"count", "trials"}:
            options["count"] = usual.count_column
        offered = usual.features + options.get("categorical", [])
        features = [name for name in offered if key(name) != key(target)]
        options["features"] = options.get("features") or features
    # A file far too wide is refused unread. One a little too wide may yet fit.
    widest = 2 * MAX_COLUMNS + len(options.get("drop", []))
    widest = MAX_CELLS if options.get("features") else widest
    table = read_table(source, format_in(options), widest=widest)
    data = _read_or_stop(table, options)
    data.packed = table.packed()
    return data


def stop_for(questions: list[Question], data: Dataset) -> Stop | None:
    """The stop for any questions about a dataset, with those that they lead to."""
    try:
        if questions and data.packed:
            _read_or_stop(data.packed.unpacked(), data.options, questions)
    except Stop as stop:
        return stop.with_traceback(None)
    return Stop.at(questions, data.options, None) if questions else None


def _read_or_stop(
    table: Table, given: Options, found: Sequence[Question] = ()
) -> Dataset:
    def read(options: Options) -> Dataset:
        data = planned(table, options)
        # These cost a fit's first step, so without another question the fit asks them.
        if options != given and options.get("C", inf) == inf:
            ask(weight_questions(data))
        return data

    return read_or_stop(read, given, found)
