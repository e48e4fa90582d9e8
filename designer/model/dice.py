"""Dice expressions: reading, writing, means and exact odds."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from designer.i18n import mark, tr

MAX_DICE = 100
MAX_SIDES = 100
MAX_FLAT = 9999

_EXPRESSION = re.compile(r"(\d{0,9})d(\d{0,9})([+-]\d{1,9})?|([+-]?\d{1,9})")


def plain_signs(text: str) -> str:
    """Turns dashes back into the minus signs that a word processor replaced."""
    return text.replace("−", "-").replace("–", "-")


def signed(value: int) -> str:
    """A number with its sign, using a real minus: “+2” or “−1”."""
    return f"{value:+d}".replace("-", "−")


@dataclass(frozen=True)
class Dice:
    """Some dice and a flat number: 2d6+1. With a count of 0, it is only the number."""

    count: int = 0
    sides: int = 6
    flat: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        compact = re.sub(r" ?([d+-]) ?", r"\1", " ".join(plain_signs(text).lower().split()))
        match = _EXPRESSION.fullmatch(compact)
        if not match or not any(match.group(1, 2, 4)):
            message = mark("“{text}” is not dice; write them like 2d6+1, 2D+1, d8 or 3")
            raise ValueError(tr(message, text=text[:40]))
        count, sides, flat, constant = match.groups()
        dice = cls(int(count or 1), int(sides or 6), int(flat or 0))
        if constant:
            dice = cls(flat=int(constant))
        if dice.count > MAX_DICE or not 1 <= dice.sides <= MAX_SIDES:
            message = mark("use at most {dice} dice of 1 to {sides} sides")
            raise ValueError(tr(message, dice=MAX_DICE, sides=MAX_SIDES))
        if abs(dice.flat) > MAX_FLAT:
            raise ValueError(tr("add or subtract at most {limit}", limit=MAX_FLAT))
        return dice if dice.count else cls(flat=dice.flat)

    def __str__(self) -> str:
        return self._written(f"d{self.sides}")

    def sage(self) -> str:
        """The dice in SAGE's notation, which leaves out the sides of a six-sided die: 2D+1."""
        return self._written("D" if self.sides == 6 else f"D{self.sides}")

    def _written(self, die: str) -> str:
        if not self.count:
            return str(self.flat)
        return f"{self.count}{die}{self.flat:+d}" if self.flat else f"{self.count}{die}"

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.flat

    @property
    def lowest(self) -> int:
        return self.count + self.flat

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.flat

    def plus(self, *, dice: int = 0, flat: int = 0) -> "Dice":
        return Dice(self.count + dice, self.sides, self.flat + flat)

    def __add__(self, flat: int) -> "Dice":
        return self.plus(flat=flat)

    def odds(self) -> tuple[float, ...]:
        """The chance of each total, from the lowest to the highest."""
        return _odds(self.count, self.sides)


@cache
def _odds(count: int, sides: int) -> tuple[float, ...]:
    odds = [1.0]
    for _ in range(count):
        sums = [0.0] * sides + list(accumulate(odds + [0.0] * (sides - 1)))
        odds = [(high - low) / sides for low, high in zip(sums, sums[sides:], strict=False)]
    return tuple(odds)
