"""Which column is the target, which are features, and which are left out."""

from __future__ import annotations

from typing import Collection, NamedTuple

from ..text import DataError, cure, listed, quoted
from ._counted_rows import CountColumn
from ._ids import id_columns, refuse_possible_ids
from ._table import Table


class Roles(NamedTuple):
    target: str
    features: list[str]
    ids: list[str]


def choose_columns(
    table: Table,
    target: str | None,
    features: list[str],
    drop: list[str],
    counter: CountColumn | None,
    id: str | None,
    named: Collection[str],
) -> Roles:
    """The names of the target, of the features and of the IDs."""
    dropped = {table.column(name).name for name in drop}
    chosen = list(dict.fromkeys(table.column(name).name for name in features))
    given = [] if target is None else [table.column(str(target)).name]
    if counter and counter.name in chosen + given:
        raise DataError(
            f"column {quoted(counter.name)} says how many cases a row stands for, so "
            "it cannot also be the target or a feature."
        )
    counting = [counter.name] if counter else []
    taken = {*named, *given, *counting} - dropped
    ids = [column.name for column in id_columns(table, id, taken)]
    if set(ids) & set(given):
        raise DataError(
            f"column {quoted(given[0])} cannot be both the ID and the target."
        )
    left_out = [name for name in ids if name not in {*named, *dropped}]
    unused = {*dropped, *counting, *left_out}
    kept = [c.name for c in table.columns.values() if c.name not in unused]
    if len(kept) < 2:
        how = "If the columns were split wrongly, use `delimiter=`."
        if left_out:
            how = (
                f"{listed(left_out)} is an ID. Use {cure('features', left_out)} to fit "
                f"it."
            )
        raise DataError(
            f"a fit needs two columns or more, for a feature and the target. {how}"
        )
    label = (given or kept)[-1]
    if not chosen:
        table.notes.extend(
            f"left out {quoted(name)}, which is an ID" for name in left_out
        )
        names = [name for name in kept if name != label]
        if id != "":
            refuse_possible_ids([*map(table.column, names)], named, id or "")
        return Roles(label, names, ids)
    if label in chosen:
        raise DataError(
            f"column {quoted(label)} is the target, so it cannot be in "
            "`features=`. To predict another column, use `target=`."
        )
    if dropped.issuperset(chosen):
        raise DataError("`drop=` leaves no features. Choose some with `features=`.")
    return Roles(label, [name for name in chosen if name not in dropped], ids)
