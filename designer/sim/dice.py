"""Where a fight's dice come from: a seed, or a script."""

from typing import Final

from mypy_extensions import i64

from designer.model.dice import Dice

_LOW_HALF: Final = 0xFFFFFFFF
# Marsaglia's multiply-with-carry. No product passes 63 bits, so C and Python give the same dice.
_MULTIPLIER: Final = 2083801278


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


class DiceSource:
    def die(self, sides: i64) -> i64:
        raise NotImplementedError

    def lot(self, among: i64) -> i64:
        """From 0 to one less, for what is left to chance though no die is rolled for it."""
        raise NotImplementedError

    def dice(self, count: i64) -> i64:
        """Of six sides."""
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
    """Each numbered fight has its own stream, so it is the same whoever plays it, and whenever."""

    def __init__(self, seed: int, fight: i64 = 0) -> None:
        self._key: i64 = _stirred(_stirred(seed & _LOW_HALF) ^ (seed >> 32 & _LOW_HALF))
        self._state: i64 = 0
        self.turn_to(fight)

    def __getnewargs__(self) -> tuple[object, ...]:
        return (0,)

    def turn_to(self, fight: i64) -> None:
        low = _stirred(_stirred(fight & _LOW_HALF) ^ self._key)
        carry = 1 + (_stirred(low ^ (fight & _LOW_HALF)) >> 2)
        self._state = carry << 32 | low

    def die(self, sides: i64) -> i64:
        return self._below(sides) + 1

    def lot(self, among: i64) -> i64:
        return self._below(among)

    def _below(self, limit: i64) -> i64:
        state = _MULTIPLIER * (self._state & _LOW_HALF) + (self._state >> 32)
        self._state = state
        return (state & _LOW_HALF) * limit >> 32


class ScriptedDice(DiceSource):
    """Dice that were rolled elsewhere. A lot that is not given falls on the first."""

    def __init__(self, faces: list[int], lots: list[int]) -> None:
        self.faces = faces
        self.lots = lots

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.faces,
            self.lots,
        )

    def die(self, sides: i64) -> i64:
        if not self.faces:
            raise ValueError(f"the script has no face left for a d{sides}")
        face = self.faces.pop(0)
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} has no face {face}")
        return face

    def lot(self, among: i64) -> i64:
        return self.lots.pop(0) % among if self.lots else 0


def _stirred(bits: i64) -> i64:
    """32 bits to 32 others, so that neighbouring numbers give unrelated streams."""
    for _ in range(3):
        bits = (bits ^ bits >> 16) * 0x45D9F3B + 1 & _LOW_HALF
    return bits ^ bits >> 16
