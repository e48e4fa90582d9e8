"""Dice and distances, in the ways that 5e blocks write them."""

import re
from functools import lru_cache
from math import ceil

from designer.model.dice import plain_signs

FEET_PER_METRE = 3  # so that the usual walk is our usual move
_FEET_PER_SQUARE = 5
_DICE = r"(?:\d{1,3} ?)?d\d{1,3}\b"
ROLL = rf"{_DICE}(?: ?(?:\+ ?-|[+-]|plus) ?(?:{_DICE}|\d{{1,3}}\b)){{0,6}}"
# “9 (2d6 + 2)”, “(2d6 + 2)”, “2d6 + 2 (9)”, “2d6 + 2” or “9”.
AMOUNT = (
    rf"(?<![\w.])(?P<amount>(?:\d{{1,4}} ?)?\( ?{ROLL}[^()]{{0,30}}\)"
    rf"|{ROLL}(?: ?\(\d{{1,4}}\))?|\d{{1,4}}\b(?: ?\([^()]{{1,20}}\))?)"
)
_ANY_ROLL = re.compile(rf"(?<![a-z\d]){ROLL}")
_TERM = re.compile(r"(-?) ?(?:(\d*) ?d(\d+)|(\d+))")
_AVERAGE = re.compile(rf"(?<![\w,.])(\d{{1,4}}) ?\( ?({ROLL}) ?\)")
_SPLIT_NUMBER = re.compile(r"(?<![\w,./-])[1-9](?: \d ?\d| \d|\d \d)(?![\w/-]|[,.]\d| xp)", re.I)
_NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?"
_DISTANCE = re.compile(
    rf"(?<![\w.,])({_NUMBER})(?: ?/ ?({_NUMBER}))?([ -]?)"
    r"(?:(m|met(?:re|er)s?|yds?|yards?)\b(?:\.(?= [a-z]|,))?|(?<= )(squares)\b|(?<=\d)'(?!\w))",
    re.IGNORECASE,
)


@lru_cache(maxsize=512)  # the same few scores and facts are asked for again and again
def clean_text(text: str) -> str:
    """The text with distances in feet, and with the usual errors of a scan or a PDF corrected."""
    text = re.sub(r"(?<=\d)( ?)[—‒](?= ?\d)", r"\1-", plain_signs(text))
    text = re.sub(r"\b[lI](?=\d?d\d)", "1", text)
    text = re.sub(r"(?<=\d)D(?=\d)", "d", text)
    text = re.sub(rf"\[( ?{ROLL} ?)\]", r"(\1)", text)
    text = _SPLIT_NUMBER.sub(lambda number: number[0].replace(" ", ""), text)
    return _DISTANCE.sub(_in_feet, text)


def has_dice(text: str) -> bool:
    return bool(_ANY_ROLL.search(text))


def mean_of(amount: str) -> float:
    """The mean of an `AMOUNT`. Dice are believed before the average beside them."""
    is_unknown_sum = re.match(rf"\d+ ?\( ?(?>{ROLL}) ?[+x×*-]", amount)  # “10 (2d6 + STR)”
    if is_unknown_sum or not (roll := _ANY_ROLL.search(amount)):
        return float(re.split(r"\D", amount)[0])
    terms = (
        (-1 if minus else 1) * (int(flat) if flat else int(count or 1) * (int(sides) + 1) / 2)
        for minus, count, sides, flat in _TERM.findall(roll[0])
    )
    return max(1, sum(terms))


def wrong_averages(text: str) -> list[tuple[str, float]]:
    """Finds amounts like “9 (2d6 + 20)” whose average is wrong, each with the mean of its dice."""
    amounts = ((match[0], int(match[1]), mean_of(match[2])) for match in _AVERAGE.finditer(text))
    return [(written, mean) for written, average, mean in amounts if abs(average - mean) > 1]


def _in_feet(distance: re.Match[str]) -> str:
    unit = FEET_PER_METRE if distance[4] else _FEET_PER_SQUARE if distance[5] else 1
    numbers = (float(part.replace(",", ".")) for part in distance.group(1, 2) if part)
    feet = "/".join(str(ceil(number * unit)) for number in numbers)
    return f"{feet}-foot" if distance[3] == "-" else f"{feet} feet"
