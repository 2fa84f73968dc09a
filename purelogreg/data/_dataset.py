"""A table as numbers, with what its columns, labels and rows stand for."""

from __future__ import annotations

from copy import copy
from typing import Any, Sequence

from ..linalg import Matrix, Vector, transpose
from ..text import DataError, cure, listed, quoted
from ._cells import match_name
from ._counted_rows import Cases
from ._features import Feature
from ._ids import ids_in, repeats
from ._interactions import Interaction, Term, multiplied, terms_of
from ._options import Options, combined, normalised
from ._questions import read_or_stop
from ._schema import Schema
from ._source import Source
from ._table import MAX_CELLS, Table


class Dataset:
    """Rows `X` with no column of ones, labels `y` as 0 and 1, and their names."""

    def __init__(
        self,
        X: Matrix,
        y: Any,
        feature_names: list[str],
        target: str = "y",
        labels: Sequence[str] = ("0", "1"),
    ) -> None:
        self.X, self.y, self.feature_names = X, y, feature_names
        self.target, self.labels = target, list(labels)
        self.rows = list(range(1, len(X) + 1))
        self.rows_used, self.rows_dropped = len(X), 0
        self.counts: Vector | None = None
        self.id: str | None = None
        self.ids: list[str | None] | None = None
        self.notes: list[str] = []
        self.ids_by_row: list[str | None] | None = None  # for dropped rows too
        self.packed: Table | None = None  # the text, to be read again with answers
        self._schema: Schema | None = None

    @classmethod
    def made_by(
        cls, schema: Schema, table: Table, cases: Cases, columns: list[Vector], y: Any
    ) -> Dataset:
        terms, target = schema.terms(), schema.target
        own = [f.transformed(columns[j]) for f in schema.features for j in f.places]
        X = multiplied([*map(list, zip(*own))], terms)
        data = cls(X, y, [term.name for term in terms], target.name, target.labels())
        data.rows = [i + 1 for i in cases.rows]
        data.counts = None if cases.counts is None else [*cases.counts]
        rows_in_file = len(table.column(schema.features[0].column).cells)
        data.rows_used, data.rows_dropped = (
            cases.rows_used,
            rows_in_file - cases.rows_used,
        )
        data.id = schema.id
        if ids := table.columns.get(schema.id or ""):
            data.ids, data.ids_by_row = ids_in(ids.only(cases.rows)), ids_in(ids)
        data.notes, data._schema = table.notes, schema
        return data

    def __repr__(self) -> str:
        return f"<Dataset of {len(self.X)} rows, with features {self.feature_names}>"

    @property
    def was_read(self) -> bool:
        """Whether these columns are still those that read_csv made."""
        terms = self._schema.terms() if self._schema else []
        return [term.name for term in terms] == self.feature_names

    @property
    def features(self) -> list[Feature]:
        if self._schema and self.was_read:
            return self._schema.features
        return [Feature(name, [j]) for j, name in enumerate(self.feature_names)]

    @property
    def interactions(self) -> list[Interaction]:
        return self._schema.interactions if self._schema and self.was_read else []

    @property
    def terms(self) -> list[Term]:
        """For each column of X, its name and the features' columns that make it."""
        return terms_of(self.features, self.interactions)

    @property
    def references(self) -> dict[str, str]:
        """For each category, the level that the others are compared with."""
        return {f.name: f.levels[0] for f in self.features if f.levels and f.places}

    @property
    def observations(self) -> float:
        return len(self.X) if self.counts is None else sum(self.counts)

    @property
    def ids_repeat(self) -> bool:
        """Whether two rows of the file have the same ID."""
        return repeats(list(dict(zip(self.rows, self.ids or [])).values()))

    @property
    def options(self) -> Options:
        """The keywords that the table was read with."""
        return self._schema.options if self._schema else {}

    def cure(self, keyword: str, value: Any) -> str:
        """A remedy that adds to a keyword, and keeps what that already holds."""
        return cure(keyword, combined(self.options.get(keyword), value))

    def with_rows(self, X: Matrix, y: Any) -> Dataset:
        """A copy of this dataset that holds other rows, with the same columns."""
        data = copy(self)
        data.X, data.y, data.counts, data.ids = X, y, None, None
        data.ids_by_row = data.packed = None
        data.rows, data.rows_used = list(range(1, len(X) + 1)), len(X)
        return data

    def only(self, places: Sequence[int]) -> Dataset:
        """A copy with only the rows at those places, and their labels and counts."""
        data = copy(self)
        for name in ("X", "y", "rows", "counts", "ids"):
            entries = getattr(self, name)
            setattr(data, name, entries and [entries[i] for i in places])
        return data

    def whole_counts(self) -> list[int]:
        """How many cases each row stands for. Other row weights are an error."""
        if any(c_i % 1 for c_i in self.counts or []):
            raise DataError(
                "this needs whole cases, and row weights that are not whole numbers "
                "count none. Leave them out, or use class_weight."
            )
        return [*map(int, self.counts or [1] * len(self.X))]

    def written_out(self) -> Dataset:
        """A copy with no counts, in which each row is repeated as its count says."""
        if self.counts is None:
            return self
        counts = self.whole_counts()
        if self.observations * len(self.feature_names) > MAX_CELLS:
            raise DataError(
                f"this needs a row for each of the {self.observations:,.0f} cases, and "
                f"that would pass the limit of {MAX_CELLS:,} cells. Divide the counts "
                "down to a sample."
            )
        data = self.only([i for i, c in enumerate(counts) for _ in range(c)])
        data.counts, data.rows_used = None, len(data.X)
        return data

    def read_like(
        self, source: Source, *, keep_unlabelled: bool = False, **options: Any
    ) -> Dataset:
        """Read new rows, coded with this table's columns and categories.

        The options are `delimiter`, `decimal`, `header`, `encoding` and `missing`. All
        but `header` start as they were given for this table.
        """
        if self._schema is None:
            raise DataError("read_like needs a table from read_csv or load_dataset.")
        schema, missing = self._schema, options.pop("missing", None)
        given = normalised({"missing": missing}) or self.options
        text = schema.new_table(source, options)

        def read(answered: Options) -> Dataset:
            codes = answered.get("missing", [])
            table, cases, columns = schema.read_more(text, codes, keep_unlabelled)
            y = schema.target.code(cases.labels, table.notes) if cases.labels else None
            return Dataset.made_by(schema, table, cases, columns, y)

        return read_or_stop(read, given)

    def coded_like(self, other: Dataset) -> Matrix:
        """This dataset's rows, recoded into the columns of another dataset."""
        if (
            self.features is other.features
            and self.feature_names == other.feature_names
        ):
            return self.X
        own = {feature.name: feature for feature in self.features}
        named = dict(zip(self.feature_names, transpose(self.X)))
        columns = []
        for wanted in other.features:
            found = own.get(match_name(wanted.name, own) or "")
            names = wanted.coded_names()
            if found and found.levels and wanted.levels:
                columns += _recoded(self.X, found, wanted)
            elif named.keys() >= set(names):
                columns += [named[name] for name in names]
            else:
                raise DataError(
                    f"these rows have the columns {listed(self.feature_names)}, but "
                    f"the model was fitted on {listed(other.feature_names)}. Use the "
                    "same names, or read them with data.read_like(...)."
                )
            if wanted.is_zero_or_one and not set(columns[-1]) <= {0, 1}:
                unknown = [f"{x:g}" for x in sorted(set(columns[-1]) - {0, 1})]
                raise _unknown(wanted.name, unknown, ["0", "1"])
        return multiplied(transpose(columns), other.terms)


def _recoded(X: Matrix, found: Feature, wanted: Feature) -> list[Vector]:
    """A category's 0/1 columns, rebuilt for the levels of another."""
    assert found.levels and wanted.levels
    levels, match = wanted.levels, wanted.matcher()
    if any(match(level) != match(to) for level, to in found.merged.items()):
        raise DataError(
            f"these rows merge levels of {quoted(found.name)} that the model keeps "
            "apart. Read them with data.read_like(...)."
        )
    names = list(map(match, found.levels))
    places = [found.level_in(x_i) for x_i in X]
    unknown = [found.levels[k] for k in sorted(set(places)) if names[k] is None]
    if unknown:
        raise _unknown(found.name, unknown, levels)
    return [[float(names[k] == level) for k in places] for level in levels[1:]]


def _unknown(name: str, unknown: list[str], levels: list[str]) -> DataError:
    return DataError(
        f"column {quoted(name)} holds {listed(unknown)}, but the model knows only "
        f"{listed(levels)}. Correct or leave out those rows."
    )
