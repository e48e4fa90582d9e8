"""Writes chances and other shares as percentages."""

from designer import i18n
from designer.analysis.tally import Share
from designer.i18n import number, tr


def percent(share: float) -> str:
    """A whole percentage. Only what never or always happened is written as 0% or 100%."""
    if 0 < share < 1 and round(100 * share) in (0, 100):
        return f"<{i18n.percent(0.01)}" if share < 0.5 else f">{i18n.percent(0.99)}"
    return i18n.percent(share)


def interval(share: Share) -> str:
    """A share's 95% interval: “72.2–87.5%”."""
    return tr("{low}–{high}%", low=number(100 * share.low, 1), high=number(100 * share.high, 1))


def between(low: float, high: float) -> str:
    """A range of shares, or one percentage if both ends round to it."""
    if round(100 * low) == round(100 * high):
        return percent((low + high) / 2)
    return tr("{low}–{high}%", low=round(100 * low), high=round(100 * high))
