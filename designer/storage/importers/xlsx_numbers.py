"""A stored number as its format shows it."""

import re
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

# Quoted or escaped text, padding, colours and conditions.
_DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_FIXED_POINT = re.compile(r"[^0#?/E]*[0#,]+(?:\.([0#?]*))?[^0#?/E]*")


def shown(number: float, code: str, epoch: datetime) -> str:
    """Units, currency signs and padding are left off, since the fields take bare numbers."""
    if code == "General":
        return f"{number:.15g}"
    if is_date_format(code):
        return _date(number, code, epoch)
    pattern = _DECORATION.sub("", code).split(";")[0]
    if "%" in pattern:
        return f"{_rounded(number * 100, pattern)}%"
    return _rounded(number, pattern)


def _date(number: float, code: str, epoch: datetime) -> str:
    try:
        moment = from_excel(number, epoch, timedelta=is_timedelta_format(code))
    except (OverflowError, ValueError):
        return "########"  # as a spreadsheet shows a date beyond its calendar
    if isinstance(moment, datetime) and moment.time() == time():
        return str(moment.date())
    return str(moment)


def _rounded(number: float, pattern: str) -> str:
    text = f"{number:.15g}"
    if not (fixed := _FIXED_POINT.fullmatch(pattern)):
        return text
    places = len(fixed[1] or "")
    rounded = Decimal(text).scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    return f"{float(rounded):.15g}"
