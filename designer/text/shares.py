"""Shares, in words."""

from designer.analysis.tally import Share


def percent(share: float) -> str:
    """Never a flat 0% or 100% for what did happen, or did not always."""
    text = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < share < 1 else text


def interval(share: Share) -> str:
    return f"{share.low * 100:.1f}–{share.high:.1%}"


def between(low: float, high: float) -> str:
    least, most = round(100 * low), round(100 * high)
    return percent((low + high) / 2) if least == most else f"{least}–{most}%"
