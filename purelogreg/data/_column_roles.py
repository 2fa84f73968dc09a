"""Which column is the target, which are features, and which are left out."""

from __future__ import annotations

from typing import NamedTuple

from ..text import DataError, cure, listed, quoted
from ._counted_rows import CountColumn, choose_count_column
from ._ids import id_columns, ids_in, repeats
from ._options import NAME_CATEGORIES, NAME_FEATURES, Options, named_by
from ._table import Table


class Roles(NamedTuple):
    target: str
    features: list[str]
    ids: list[str]
    counter: CountColumn | None
    categories: set[str]  # the columns that an option says are categories
    named: set[str]  # those that an option says are features
    has_id: bool  # whether the ID is settled, by an option or by repeating


def choose_columns(table: Table, options: Options) -> Roles:
    target, id = options.get("target"), options.get("id")
    counter = choose_count_column(table, options.get("count"), options.get("trials"))
    dropped, chosen = set(options["drop"]), options["features"]
    categories = named_by(NAME_CATEGORIES, options)
    named = named_by(NAME_FEATURES, options)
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
    kept = [name for name in table.columns if name not in unused]
    if len(kept) < 2:
        how = "If the columns were split wrongly, use `delimiter=`."
        if dropped:
            how = "`drop=` leaves too few."
        elif left_out:
            fit_it = cure("features", left_out)
            how = f"{listed(left_out)} is an ID. Use {fit_it} to fit it."
        raise DataError(
            f"a fit needs two columns or more, for a feature and the target. {how}"
        )
    label = (given or kept)[-1]
    if not chosen:
        table.notes.extend(
            f"left out {quoted(name)}, which is an ID" for name in left_out
        )
    if label in chosen:
        raise DataError(
            f"column {quoted(label)} is the target, so it cannot be in "
            "`features=`. To predict another column, use `target=`."
        )
    if chosen and dropped.issuperset(chosen):
        raise DataError("`drop=` leaves no features. Choose some with `features=`.")
    names = [name for name in chosen or kept if name != label and name not in dropped]
    for keyword in ("reference", "order", "merge", "log"):
        for name in sorted({*options[keyword]} - {*names, *dropped}):
            raise DataError(
                f"column {quoted(name)} is not a feature, so it cannot be in "
                f"`{keyword}=`. The features are {listed(names, most=30)}."
            )
    has_id = id is not None or any(repeats(ids_in(table.column(n))) for n in ids)
    return Roles(label, names, ids, counter, categories, named, has_id)
