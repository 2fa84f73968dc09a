"""A table as numbers, with what its columns, labels and rows stand for."""

from __future__ import annotations

from copy import copy
from typing import Any, Sequence

from ..linalg import Matrix, Vector, transpose
from ..text import DataError, listed, quoted
from ._cells import key
from ._counted_rows import Cases
from ._features import Feature
from ._ids import ids_in, repeats
from ._interactions import Interaction, Term, multiplied, terms_of
from ._levels import matcher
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
        self._schema: Schema | None = None

    @classmethod
    def made_by(
        cls, schema: Schema, table: Table, cases: Cases, columns: list[Vector], y: Any
    ) -> Dataset:
        terms, target = schema.terms(), schema.target
        X = multiplied([*map(list, zip(*columns))], terms)
        data = cls(X, y, [term.name for term in terms], target.name, target.labels())
        data.rows = [i + 1 for i in cases.rows]
        data.counts = None if cases.counts is None else [*cases.counts]
        rows_in_file = len(table.column(schema.features[0].name).cells)
        data.rows_used, data.rows_dropped = (
            cases.rows_used,
            rows_in_file - cases.rows_used,
        )
        ids = table.columns.get(key(schema.id or ""))
        data.id, data.ids = schema.id, ids_in(ids.only(cases.rows)) if ids else None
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

    def with_rows(self, X: Matrix, y: Any) -> Dataset:
        """A copy of this dataset that holds other rows, with the same columns."""
        data = copy(self)
        data.X, data.y, data.counts, data.ids = X, y, None, None
        data.rows, data.rows_used = list(range(1, len(X) + 1)), len(X)
        return data

    def only(self, places: Sequence[int]) -> Dataset:
        """A copy with only the rows at those places, and their labels and counts."""
        data = copy(self)
        for name in ("X", "y", "rows", "counts", "ids"):
            entries = getattr(self, name)
            setattr(data, name, entries and [entries[i] for i in places])
        return data

    def written_out(self) -> Dataset:
        """A copy with no counts, in which each row is repeated as its count says."""
        if self.counts is None:
            return self
        if any(c_i % 1 for c_i in self.counts):
            raise DataError(
                "this needs a row for each case, and row weights that are not whole "
                "numbers count no cases. Leave them out, or use class_weight."
            )
        if self.observations * len(self.feature_names) > MAX_CELLS:
            raise DataError(
                f"this needs a row for each of the {self.observations:,.0f} cases, and "
                f"that would pass the limit of {MAX_CELLS:,} cells. Divide the counts "
                "down to a sample."
            )
        data = self.only([i for i, c in enumerate(self.counts) for _ in range(int(c))])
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
        schema = self._schema
        table, cases, columns = schema.read_more(source, keep_unlabelled, **options)
        y = schema.target.code(cases.labels, table.notes) if cases.labels else None
        return Dataset.made_by(schema, table, cases, columns, y)

    def coded_like(self, other: Dataset) -> Matrix:
        """This dataset's rows, recoded into the columns of another dataset."""
        if (
            self.features is other.features
            and self.feature_names == other.feature_names
        ):
            return self.X
        own = {key(feature.name): feature for feature in self.features}
        named = dict(zip(self.feature_names, transpose(self.X)))
        columns = []
        for wanted in other.features:
            found, names = own.get(key(wanted.name)), wanted.coded_names()
            if found and found.levels and wanted.levels:
                columns += _recoded(self.X, found, wanted.levels)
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


def _recoded(X: Matrix, found: Feature, levels: list[str]) -> list[Vector]:
    """A category's 0/1 columns, rebuilt for another list of levels."""
    assert found.levels
    names = list(map(matcher(levels), found.levels))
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
