"""SAGE's two rolls, the Action Total and the wound, with their exact odds."""

from functools import cache, lru_cache
from typing import Any

import numpy as np

from designer.core.dice import Dice, signed
from designer.fight.arrays import Array
from designer.fight.rolls import DRAWS, Roller, outcomes, spread

FAILED = -1
MOST_DICE = 6  # more bonus or penalty dice than the rules can put on one roll
_FAILING = -1000
_PAIRS = [(first, second) for first in range(1, 7) for second in range(1, 7)]
_PAIR_EDGES = [round(n * DRAWS / len(_PAIRS)) for n in range(len(_PAIRS) + 1)]


def action_total(dice: Any, stat: Any) -> Array:
    """[book] At least 0. A failure is below every total, and ties only with another."""
    total: Array = np.maximum(dice + stat, 0) - (dice == _FAILING)
    return total


def wound(rolled: Any, least: Any, halved: Any, armour: Any) -> Array:
    """[book] Dice less armour. [house] Half damage rounds up, before armour."""
    result: Array = np.maximum((np.maximum(rolled, least) + halved >> halved) - armour, 0)
    return result


class Roll:
    """An Action Total in each of several fights."""

    def __init__(self, roller: Roller, stat: Array, bonus: Any = 0) -> None:
        self.stat, self.bonus = stat, bonus
        self.draws = roller.draws(len(stat))
        self.dice = _table().take((bonus + MOST_DICE) * DRAWS + self.draws.astype(np.intp))
        self.total = action_total(self.dice, stat)

    @property
    def double(self) -> Array:
        """The face that both base dice show, or 0."""
        return _doubles().take(self.draws)

    def __str__(self) -> str:
        first, second = _PAIRS[int(np.searchsorted(_PAIR_EDGES, self.draws[0], "right")) - 1]
        if self.total[0] == FAILED:
            return "1+1, a failure"
        bonus = int(np.ravel(self.bonus)[0])
        why = ["1D for the 12"] * (first + second == 12) + [f"{signed(bonus)}D"] * bool(bonus)
        extra = f" {signed(int(self.dice[0]) - first - second)} ({', '.join(why)})" * bool(why)
        return f"{first}+{second}{extra} +{self.stat[0]} = {self.total[0]}"


@cache
def chance_to_beat(stat: int, bonus: int, other_stat: int, other_bonus: int) -> float:
    (ours, our_odds), (theirs, their_odds) = _totals(stat, bonus), _totals(other_stat, other_bonus)
    return float((np.outer(our_odds, their_odds) * (ours[:, None] > theirs)).sum())


@cache
def chance_to_reach(stat: int, bonus: int, target: int) -> float:
    totals, chances = _totals(stat, bonus)
    return float(chances[totals >= target].sum())


@lru_cache(maxsize=1 << 12)
def mean_wound(dice: Dice, least: int, halved: int, armour: int) -> float:
    totals, chances = outcomes(dice)
    return float((wound(totals, least, halved, armour) * chances).sum())


def _after_pair(base: int, bonus: int) -> tuple[Array, Array]:
    """[book] Base dice of 2 fail; base dice of 12 add 1D, once."""
    if base == 2:
        return np.array([_FAILING]), np.ones(1)
    added, taken = Dice(max(bonus, 0) + (base == 12)), Dice(max(-bonus, 0))
    chances = np.convolve(added.odds(), taken.odds())
    return base + added.lowest - taken.highest + np.arange(len(chances)), chances


@cache
def _totals(stat: int, bonus: int) -> tuple[Array, Array]:
    dice, chances = zip(*(_after_pair(sum(pair), bonus) for pair in _PAIRS), strict=True)
    totals = action_total(np.concatenate(dice), stat) - FAILED
    summed = np.bincount(totals, np.concatenate(chances) / len(_PAIRS))
    return np.arange(len(summed)) + FAILED, summed


@cache
def _table() -> Array:
    sizes = np.diff(_PAIR_EDGES).tolist()
    return np.concatenate(
        [
            spread(*_after_pair(sum(pair), bonus), size)
            for bonus in range(-MOST_DICE, MOST_DICE + 1)
            for pair, size in zip(_PAIRS, sizes, strict=True)
        ]
    )


@cache
def _doubles() -> Array:
    return np.repeat(np.array([a * (a == b) for a, b in _PAIRS], np.int8), np.diff(_PAIR_EDGES))
