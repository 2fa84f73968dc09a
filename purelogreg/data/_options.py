"""The options of read_csv as one dictionary, to which an answer can add."""

from __future__ import annotations

from typing import Any, Callable, Dict, Iterable, Mapping

from ..text import DataError
from ._table import Table

Options = Dict[str, Any]

NAME_CATEGORIES = ("categorical", "order", "merge")
NAME_FEATURES = (*NAME_CATEGORIES, "features", "log")
_LISTS = ("features", "drop", "categorical", "missing", "log", "interact")


def as_names(given: Any) -> list[str]:
    """An option's value as a list of text, whether it has one entry or several."""
    return [str(name) for name in given] if _is_list(given) else [str(given)]


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def normalised(given: Options) -> Options:
    """The options that were given, each as a list or a dictionary if it may be one."""
    options = {keyword: value for keyword, value in given.items() if value is not None}
    if isinstance(options.get("missing"), Mapping):
        raise DataError('missing takes a list, such as ["smoke=9", "school=99"].')
    for keyword in options.keys() & _LISTS:
        options[keyword] = as_names(options[keyword])
    if options.get("missing") == []:  # so that it means the same when it is added to
        options["missing"] = [""]
    for keyword in options.keys() & _DICTIONARIES:
        if not isinstance(options[keyword] or {}, Mapping):
            raise DataError(
                f"{keyword} takes a dictionary, with a key for each column."
            )
        form = _DICTIONARIES[keyword]
        options[keyword] = {
            str(c): form(x) for c, x in (options[keyword] or {}).items()
        }
    return options


def _as_groups(given: Any) -> list[list[str]]:
    entries = list(given) if _is_list(given) else [given]
    are_groups = any(map(_is_list, entries))
    return [as_names(group) for group in entries] if are_groups else [as_names(entries)]


_DICTIONARIES: dict[str, Callable[[Any], Any]]
_DICTIONARIES = {"reference": str, "order": as_names, "merge": _as_groups}


def resolved(given: Options, table: Table) -> Options:
    """The options with each column spelt as the table spells it, and no list absent."""
    options = dict(given)
    for keyword in ("features", "drop", "categorical", "log"):
        names = [table.column(name).name for name in given.get(keyword, [])]
        options[keyword] = list(dict.fromkeys(names))
    for keyword in _DICTIONARIES:
        options[keyword] = {}
        for name, value in given.get(keyword, {}).items():
            own = {table.column(name).name: value}
            options[keyword] = combined(options[keyword], own)
    return options


def named_by(keywords: Iterable[str], options: Options) -> set[str]:
    """The columns that any of those keywords names."""
    return {name for keyword in keywords for name in options.get(keyword, [])}


def combined(old: Any, new: Any) -> Any:
    """Options with more added, as a repeated option adds on the command line."""
    if isinstance(old, dict):
        return {**old, **{key: combined(old.get(key), new[key]) for key in new}}
    return old + new if isinstance(old, list) else new
