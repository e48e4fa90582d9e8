"""Where a fight's dice come from: a seed, or a script. `table_dice.py` has a third source."""

from enum import Enum, auto
from typing import Final

from mypy_extensions import i64

from designer.model.dice import Dice

_LOW_HALF: Final = 0xFFFFFFFF
# Marsaglia's multiply-with-carry. No product passes 63 bits, so C and Python give the same dice.
_MULTIPLIER: Final = 2083801278


def at_least(floor: i64, number: i64) -> i64:
    """The same as `max`, which in compiled code would make a Python object of each number."""
    return number if number > floor else floor


class Amount:
    """Dice such as 2d6+1, in a form that compiled code reads quickly."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.count: i64 = dice.count
        self.sides: i64 = dice.sides
        self.flat: i64 = dice.flat
        self.highest: i64 = dice.highest
        self.mean = max(0.0, dice.mean)

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.dice,)


NOTHING: Final = Amount(Dice())


class RollFor(Enum):
    """What the next dice are for, so that a referee can be asked for them."""

    ATTACK = auto()  # the d20
    ACTION_TOTAL = auto()  # SAGE's two base dice, and then any bonus or penalty dice
    DAMAGE = auto()
    AMOUNT = auto()  # of a power or a condition
    LUCK = auto()


class DiceSource:
    def announce(self, figure: i64, purpose: RollFor) -> None:
        """Says whose the next dice are. A fight does so only while it is recording."""

    def die(self, sides: i64) -> i64:
        raise NotImplementedError

    def pick(self, count: i64) -> i64:
        """A random index below `count`, for a choice that no die is rolled for."""
        raise NotImplementedError

    def d6(self, count: i64) -> i64:
        """The sum of some six-sided dice."""
        return self._sum(count, 6)

    def roll(self, amount: Amount) -> i64:
        return self._sum(amount.count, amount.sides) + amount.flat

    def _sum(self, count: i64, sides: i64) -> i64:
        total: i64 = 0
        while count > 0:
            total += self.die(sides)
            count -= 1
        return total


class SeededDice(DiceSource):
    """Random dice. Each numbered fight has its own stream, so any worker plays it the same way."""

    def __init__(self, seed: int, fight: i64 = 0) -> None:
        self._key: i64 = _hashed(_hashed(seed & _LOW_HALF) ^ (seed >> 32 & _LOW_HALF))
        self._state: i64 = 0
        self.start_stream(fight)

    def start_stream(self, fight: i64) -> None:
        low = _hashed(_hashed(fight & _LOW_HALF) ^ self._key)
        carry = 1 + (_hashed(low ^ (fight & _LOW_HALF)) >> 2)
        self._state = carry << 32 | low

    def die(self, sides: i64) -> i64:
        return self._below(sides) + 1

    def pick(self, count: i64) -> i64:
        return self._below(count)

    def _sum(self, count: i64, sides: i64) -> i64:
        total = at_least(0, count)
        while count > 0:
            total += self._below(sides)
            count -= 1
        return total

    def _below(self, limit: i64) -> i64:
        state = _MULTIPLIER * (self._state & _LOW_HALF) + (self._state >> 32)
        self._state = state
        return (state & _LOW_HALF) * limit >> 32


class ScriptedDice(DiceSource):
    """Dice whose faces are given in advance. When the picks run out, the first item is picked."""

    def __init__(self, faces: list[int], picks: list[int]) -> None:
        self.faces = faces
        self.picks = picks

    def die(self, sides: i64) -> i64:
        if not self.faces:
            raise ValueError(f"the script has no face left for a d{sides}")
        face = self.faces.pop(0)
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} has no face {face}")
        return face

    def pick(self, count: i64) -> i64:
        return self.picks.pop(0) % count if self.picks else 0


def _hashed(bits: i64) -> i64:
    """Mixes 32 bits, so that neighbouring numbers give unrelated streams."""
    for _ in range(3):
        bits = (bits ^ bits >> 16) * 0x45D9F3B + 1 & _LOW_HALF
    return bits ^ bits >> 16
