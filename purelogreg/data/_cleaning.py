"""The cleaning of a table's cells, which is the same for new rows as for the first."""

from __future__ import annotations

from typing import Collection

from ._features import Feature
from ._missing_codes import Entry, blanked, missing_codes
from ._numbers import shared_sign, without_signs
from ._questions import Question
from ._table import Table
from ._tick_boxes import meaning_of_blank, tick_questions, with_blanks_filled


def cleaned(
    table: Table,
    features: list[Feature],
    labels: list[str],
    missing: list[Entry],
    categories: Collection[str] | None,
) -> tuple[Table, list[Feature], list[Question]]:
    """The table with its tick boxes filled, its missing cells empty and no signs.

    The features come back knowing their tick boxes and signs. For new rows they know
    those already, and `categories` is None.
    """
    asked = [*(feature.column for feature in features), *labels]
    spans = {feature.column: feature.span for feature in features if feature.span}
    codes, questions = missing_codes(table, missing, asked, spans)
    if categories is not None:
        features = list(features)
        for k, feature in enumerate(features):
            column, own = table.column(feature.column), codes[feature.column]
            is_category = feature.column in categories
            unticked = meaning_of_blank(column, own, is_category)
            sign = "" if is_category else shared_sign(column, own)
            features[k] = feature._replace(unticked=unticked, sign=sign)
            questions += [] if unticked else tick_questions(column, own)
    # Tick boxes are filled first, while a blank still differs from a missing code.
    table = with_blanks_filled(table, {f.column: f.unticked for f in features})
    table = blanked(table, codes)
    return (
        without_signs(table, {f.column: f.sign for f in features}),
        features,
        questions,
    )
