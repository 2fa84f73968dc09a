"""The findings, as a page of text."""

from __future__ import annotations

from ..fitting import what_was_fitted, what_was_merged
from ..text import (
    bullet,
    counted,
    labelled,
    p_text,
    paragraph,
    ratio_text,
    ratios_text,
    significant,
)
from ._findings import Effect, Findings, Line
from ._odds_ratios import Ratio

_CAUTION = (
    "A weight is not a cause. These figures say what goes with what in this table. A "
    "column that is missing from it could change or reverse them. They also assume "
    "that the cases are independent, which no check here can show."
)


def terminal_page(found: Findings) -> str:
    opening = " ".join(
        [
            f"Explaining {what_was_fitted(found.result)}.",
            *what_was_merged(found.result.table),
            *found.cautions(),
        ]
    )
    parts = [[paragraph(opening)]]
    if not found.why_no_ratios:
        parts += [_odds(found), _probability(found)]
        parts += [_tests(found), _checks(found)] if found.tests else []
        parts.append([paragraph(_CAUTION)])
    return "\n\n".join("\n".join(part) for part in parts)


def _shown(found: Findings) -> list[Line]:
    """The lines to print: all but the 0 of a column of 0s and 1s."""
    references = found.result.table.references
    return [line for line in found.lines if line.name or line.feature in references]


def _table(rows: list[tuple[str, list[str]]]) -> list[str]:
    names, cells = zip(*rows)
    padded = [row + [""] * (len(cells[0]) - len(row)) for row in cells]
    return [line.rstrip() for line in labelled(list(names), padded)]


def _odds(found: Findings) -> list[str]:
    rows = [("", ["odds ratio", "95% interval", "alone", "95% interval"])]
    for line in _shown(found):
        cells = [*ratio_cells(line.adjusted), *ratio_cells(line.alone)]
        if line.within:
            cells[:2] = "", ""
        rows.append((found.caption_of(line), cells if line.name else ["reference"]))
        for at, ratio in (line.within or {}).items():
            rows.append((f"  where {at}", ratio_cells(ratio)))
    gloss = (
        "An odds ratio multiplies the odds, with the other columns held fixed. It "
        "compares a level with its reference, or a number with one that is less by the "
        "amount shown. If the interval holds 1, the data do not show an effect. "
        '"Alone" ignores the other columns: where it differs, they matter to the story.'
    )
    has_within = any(line.within for line in found.lines)
    pairs = found.result.table.interactions if has_within else []
    if any(pair.is_square for pair in pairs):
        gloss += (
            " With a square the ratio depends on where the number starts, so it is "
            "given for the change from each of its quartiles."
        )
    if not all(pair.is_square for pair in pairs):
        gloss += (
            " Under an interaction the ratio depends on the partner, so it is given at "
            "each of the partner's levels, or at its quartiles."
        )
    if len(found.result.expansion.terms) > len(found.result.table.terms):
        gloss += (
            " A column inside a power has no single ratio: read its average effect."
        )
    return ["The odds", *_table(rows), "", paragraph(gloss)]


def ratio_cells(ratio: Ratio, digits: int = 4) -> list[str]:
    """An odds ratio and its interval as text, with digits enough to differ from 1."""
    value, interval = ratio
    text = "-"
    if value is not None:
        needed = (k for k in range(digits, 9) if abs(value - 1) >= 10 ** (1 - k) * 3)
        text = ratio_text(value, next(needed, 8) if abs(value - 1) > 1e-9 else digits)
    if interval is None or interval[0] is None:
        return [text, "-"]
    high = float("inf") if interval[1] is None else interval[1]
    return [text, ratios_text(interval[0], high, digits) or "-"]


def _probability(found: Findings) -> list[str]:
    rows = [("", ["average effect", "std err"])]
    for line in _shown(found):
        cells = _in_points(found.effects[line.name]) if line.name else ["reference"]
        rows.append((found.caption_of(line), cells))
    gloss = (
        "The average effect is in points: +5 is the step from 40% to 45%. For a "
        "number, it is the mean slope, times the amount shown. For a level or a column "
        "of 0s and 1s, it compares giving that to every case with giving them the "
        "reference."
    )
    if any(map(_is_impossible, found.effects.values())):
        gloss += (
            " An effect past 100 points is not shown, as no slope holds that far: "
            "choose a smaller unit with per."
        )
    return ["The probability", *_table(rows), "", paragraph(gloss)]


def _is_impossible(effect: Effect) -> bool:
    return abs(effect["average_effect"] or 0) > 1


def _in_points(effect: Effect) -> list[str]:
    if _is_impossible(effect):
        return ["-", "-"]
    size, error = effect["average_effect"], effect["average_effect_se"]
    cells = ["-" if x is None else significant(100 * x, 3) for x in (size, error)]
    return ["+" * ((size or 0) > 0) + cells[0], cells[1]]


def _tests(found: Findings) -> list[str]:
    assert found.tests and found.chi_squares
    rows = [("", ["χ²", "df", "p"])]
    for name, test in found.chi_squares.items():
        cells = [
            f"{test['statistic']:,.2f}",
            str(test["df"]),
            p_text(found.tests[name]),
        ]
        rows.append((name, cells))
    gloss = (
        "These are likelihood-ratio tests. χ² is twice the log-likelihood that is lost "
        "without the column, and df counts its weights. p is the chance that a useless "
        "column would gain this much. A small p says that the column is needed, not "
        "that its effect is large."
    )
    pairs = found.result.table.interactions
    if any(pair.is_square for pair in pairs):
        gloss += " A column is dropped with its square, which is also tested alone."
    if not all(pair.is_square for pair in pairs):
        gloss += " The parts of an interaction are not tested."
    return ["Dropping a whole column", *_table(rows), "", paragraph(gloss)]


def _checks(found: Findings) -> list[str]:
    checks = [_binned_residuals(found), _influence(found)]
    inflation = {n: e["variance_inflation"] or 0 for n, e in found.effects.items()}
    name = max(inflation, key=inflation.__getitem__)
    if len(inflation) > 1 and inflation[name]:
        has_products = any(len(t.factors) > 1 for t in found.result.expansion.terms)
        checks.append(
            f"Variance inflation{', products aside,' * has_products} is largest for "
            f"{name}: {inflation[name]:,.1f}. "
            "Past about 10, other columns are so like it that its own weight is "
            "poorly known. Powers and interactions raise it harmlessly."
        )
    return ["Checks", *map(bullet, checks)]


def _binned_residuals(found: Findings) -> str:
    beyond = [each for each in found.bins if abs(each.residual) > each.expected_range]
    said = (
        "Binned residuals: cases with like probabilities are grouped, and in "
        f"{len(beyond)} of {counted(len(found.bins), 'bin')} the share of 1s is more "
        "than two standard errors from the prediction."
    )
    cause = "suggests a missing column, power or interaction."
    if not beyond:
        return f"{said} A bend in their plot still {cause}"
    worst = min(beyond, key=lambda each: each.p_value)
    p, share = worst.probability, abs(worst.probability + worst.residual)
    said += f" The worst has {share:.1%} for a predicted {p:.1%}"
    if worst.expected_range:
        distance = 2 * abs(worst.residual) / worst.expected_range
        said += f", which is {distance:,.1f} standard errors out"
    if worst.p_value * len(found.bins) < 0.05:
        return f"{said}. Chance seldom gives so wide a miss, so it {cause}"
    return (
        f"{said}. That is a near miss, and chance often gives 1 or 2 of those in 20 "
        f"bins. More than that, or a bend in their plot, {cause}"
    )


def _influence(found: Findings) -> str:
    rows, result = found.influential_rows or [], found.result
    by_id = all(row.get("id") for row in rows)
    names = []
    for row in rows:
        name = row["id"] if by_id else row["row"]
        names.append(f"{name} ({significant(row['cooks_distance'], 2)})")
    which = (
        f"They are named by {result.table.id}."
        if by_id
        else "Row 1 is the first under the header."
    )
    one = "the row" if result.rows_used == sum(result.confusion) else "one of its cases"
    return (
        f"Most influential rows, with Cook's distance: {', '.join(names)}. {which} The "
        f"distance estimates how far the weights would move without {one}. Look "
        "into any near 1, or several times the rest."
    )
