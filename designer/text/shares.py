"""Writes chances and other shares as percentages, or in everyday words."""

from designer import i18n
from designer.analysis.tally import Share
from designer.i18n import mark, number, tr, tr_plural

_NEARLY_ALL = 0.965
# What a chance is counted out of, by its least distance from 0 or 1. Ratings change at 1 in 10, so
# a smaller chance is not rounded up to that.
_STEPS = ((0.095, 10), (0.065, 12), (0.035, 20), (0, 100))
_FRACTIONS = {
    1 / 4: mark("a quarter"),
    1 / 3: mark("a third"),
    1 / 2: mark("half"),
    2 / 3: mark("two thirds"),
    3 / 4: mark("three quarters"),
}
_ROUGH_FRACTIONS = {1 / 10: mark("a tenth"), 1 / 5: mark("a fifth"), 0.9: mark("nearly all")}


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


def of_the_fights(share: float, is_adventure: bool = False) -> str:
    """How often something happens, as a referee would say it: “in half of the fights”."""
    if share >= _NEARLY_ALL:
        return tr("almost every time")
    if fraction := _nearest(_FRACTIONS, share, 0.05 if 0.4 < share < 0.6 else 0.035):
        if is_adventure:
            return tr("in {fraction} of the evenings", fraction=fraction)
        return tr("in {fraction} of the fights", fraction=fraction)
    return times_in(share)


def times_in(share: float) -> str:
    """A chance as “9 times in 10”. Near 0 and 1 it counts in finer steps."""
    edge = min(share, 1 - share)
    out_of = next(parts for least, parts in _STEPS if edge >= least)
    times = max(1, min(out_of - 1, round(share * out_of)))
    return tr_plural("{count} time in {all}", "{count} times in {all}", times, all=out_of)


def part_of(share: float) -> str:
    """The nearest everyday fraction: “a third”."""
    return _nearest(_FRACTIONS | _ROUGH_FRACTIONS, share, 1)


def _nearest(fractions: dict[float, str], share: float, within: float) -> str:
    nearest = min(fractions, key=lambda fraction: abs(fraction - share))
    return tr(fractions[nearest]) if abs(nearest - share) <= within else ""
