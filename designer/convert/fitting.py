"""[house] Moves a converted creature's SAGE numbers until it is as dangerous as it was in d20."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, log

from designer.convert.danger import Estimate, SageChange, SageEstimator
from designer.games.sage import models as sage
from designer.games.sage.models import SageCreature
from designer.games.sage.tables import TIER_RANGES
from designer.model import combos
from designer.model.dice import Dice
from designer.model.fields import PER_ROUND

# A gap is the logarithm of how many it takes in d20, less that of how many it takes in SAGE.
_CLOSE, _HELD = 0.03, 0.28  # the gap at which fitting stops, and the largest that is still a match
_SLACK = 0.06  # a creature may stay this much too strong, since weakening it spoils its character
# SAGE has no levels, so a creature of a high level is made a little harder, within its rating.
_MARGIN, _MARGIN_PER_LEVEL, _MAX_MARGIN = 0.10, 0.008, 0.18
# The price of one step up and of one step down. Each further step costs that much more, so that no
# one number runs away. A boss that hits too hard should not lose its Health for it.
_PRICES = {
    "strength": (3.0, 2.0),
    "health": (1.0, 3.0),
    "armour": (2.5, 5.0),
    "damage": (2.0, 2.0),
    "strikes": (5.0, 5.0),
}
_RATIOS = [*map(Fraction, ("1/3", "1/2", "2/3", "3/2", "2", "3", "4", "6"))]


@dataclass(frozen=True)
class Fit:
    change: SageChange
    gap: float  # below 0, it is still weaker than in d20

    @property
    def ratio(self) -> Fraction:
        """How many to use in SAGE in place of each one in d20."""
        if abs(self.gap) <= _HELD:
            return Fraction(1)
        return min(_RATIOS, key=lambda ratio: abs(log(ratio) + self.gap))

    @property
    def is_too_weak(self) -> bool:
        return self.gap < -_HELD


def fit(original: Estimate, level: int, creature: SageCreature, pinned: Collection[str]) -> Fit:
    """Takes the cheapest steps, within the creature's tier, until the same number is Challenging.

    `pinned` names the fields of `SageChange` that must not move.
    """
    if not original.offence:  # it hurts nobody, so there is no danger to keep
        return Fit(SageChange(), 0.0)
    # A lone monster's rating swings more with its strength, so it gets less leeway.
    leeway = min(1.0, max(0.4, original.log_count / log(4)))
    margin = min(_MARGIN + _MARGIN_PER_LEVEL * level, _MAX_MARGIN)
    wanted = original.log_count - leeway * margin
    estimator = SageEstimator(creature)
    change, room = SageChange(), _room(creature)
    gap = wanted - estimator.estimate(change).log_count
    step = 1 if gap < 0 else -1
    while gap < -_CLOSE if step > 0 else gap > _CLOSE + leeway * _SLACK:
        options = []
        for key, prices in _PRICES.items():
            if key not in pinned and (by := getattr(change, key) + step) in room[key]:
                moved = replace(change, **{key: by})
                left = wanted - estimator.estimate(moved).log_count
                if (gain := abs(gap) - abs(left)) > 0.005:
                    options.append((prices[step < 0] * abs(by) / gain**0.5, key, moved, left))
        if not options:
            break
        *_, change, gap = min(options)
    return Fit(change, gap)


def _room(creature: SageCreature) -> dict[str, range]:
    """How far each number may move and stay among the book's creatures of its tier."""
    choices, limits = combos.choices(creature.attacks), TIER_RANGES[creature.tier]
    now = {
        "strength": creature.stats.strength,
        "health": creature.stats.health,
        "armour": creature.armour.points,
        "damage": max((attack.damage.mean for attack in creature.attacks), default=0),
        "strikes": max((len(combos.strikes(choice)) for choice in choices), default=0),
    }
    floors = {key: TIER_RANGES[sage.Tier.BASIC][key][0] for key in now}
    floors |= {"health": limits["health"][0], "damage": Dice(1).mean}
    down = {key: floor(now[key] - floors[key]) for key in now}
    up = {key: floor(limits[key][1] - now[key]) for key in now}
    leads = [choice[0].per_round for choice in choices]
    down["strikes"] = max(leads, default=1) - 1
    up["strikes"] = min(up["strikes"], PER_ROUND.high - max(leads, default=PER_ROUND.high))
    up["damage"] *= bool(choices)
    return {key: range(-max(0, down[key]), max(0, up[key]) + 1) for key in now}
