"""Dice by table: one 16-bit draw picks a total, however many dice make it up.

Each total's share of a table is within 1 in 65,536 of its exact chance.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from designer.core.dice import Dice
from designer.fight.arrays import Array

DRAWS = 1 << 16


class Roller:
    def __init__(self, seed: Sequence[int]) -> None:
        self._bits = np.random.PCG64(np.random.SeedSequence(seed))

    def draws(self, count: int) -> Array:
        return self._bits.random_raw(-(-count // 4)).view("<u2")[:count]

    def roll(self, dice: Dice, count: int) -> Array:
        return _table(dice.count, dice.sides).take(self.draws(count)) + np.int32(dice.flat)


class DiceRack:
    """Several sets of dice side by side, so that each fight can roll its own."""

    def __init__(self, sets: Sequence[Dice]) -> None:
        shapes = {
            shape: n for n, shape in enumerate(dict.fromkeys((d.count, d.sides) for d in sets))
        }
        self._tables = np.concatenate([_table(*shape) for shape in shapes])
        self._starts = np.array([shapes[d.count, d.sides] * DRAWS for d in sets], np.intp)
        self._flat = np.array([dice.flat for dice in sets], np.int32)

    def roll(self, which: Array, roller: Roller) -> Array:
        totals: Array = self._tables[self._starts[which] + roller.draws(len(which))]
        return totals + self._flat.take(which)


def outcomes(dice: Dice) -> tuple[Array, Array]:
    """Every total, and its chance."""
    return np.arange(dice.lowest, dice.highest + 1), np.array(dice.odds())


def spread(values: Array, chances: Array, size: int = DRAWS) -> Array:
    """A table in which each value has its share of the places."""
    edges = np.rint(np.cumsum(chances) / chances.sum() * size).astype(np.intp)
    return np.repeat(values.astype(np.int16), np.diff(edges, prepend=0))


@lru_cache(maxsize=128)
def _table(count: int, sides: int) -> Array:
    return spread(*outcomes(Dice(count, sides)))
