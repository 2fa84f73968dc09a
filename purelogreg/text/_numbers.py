"""Counts, odds ratios and p-values as they are printed."""


def significant(value: float, digits: int = 4) -> str:
    """A number as text, to that many significant digits.

    >>> significant(15.0429), significant(0.5), significant(1234.5), significant(2e-9)
    ('15.04', '0.5000', '1234', '2.000e-09')
    """
    return f"{value + 0.0:#.{digits}g}".rstrip(".")  # adding 0.0 turns -0.0 into 0.0


def amount_text(count: float) -> str:
    return f"{count:,.0f}" if count % 1 == 0 else significant(count)


def ratio_text(ratio: float, digits: int = 4) -> str:
    if 1e-3 <= ratio < min(10**digits - 0.5, 1e4):
        return significant(ratio, digits)
    return (
        f"{ratio:.0f}"
        if ratio == 0 or 1 < ratio < 1e4
        else f"{ratio:.{max(digits - 3, 1)}e}"
    )


def ratios_text(low: float, high: float, least: int = 4) -> str:
    """An interval as "low to high", or "" if eight digits cannot tell its ends apart.

    It has enough digits to tell each end from the other, and from 1.
    """
    for digits in range(least, 9):
        ends = ratio_text(low, digits), ratio_text(high, digits)
        if ends[0] != ends[1] and (digits == 8 or 1 not in map(float, ends)):
            return " to ".join(ends)
    return ""


def p_text(p: float) -> str:
    if p < 0.001:
        return "<.001"
    return f"{p:.5f}" if round(p, 3) == 0.05 else f"{p:.3f}"  # which side of 0.05?
