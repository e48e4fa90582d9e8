"""[house] Adjusts a converted creature's SAGE numbers until it has the same threat as in d20."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, log

from designer.convert.threat import SageChange, SageEstimator, ThreatEstimate
from designer.games.sage import models as sage
from designer.games.sage.models import SageCreature
from designer.games.sage.tables import TIER_RANGES
from designer.model import combos
from designer.model.dice import Dice
from designer.model.fields import PER_ROUND

# A gap is the logarithm of the threat in d20 minus the logarithm of the threat in SAGE.
_TARGET_GAP, _MAX_MATCHING_GAP = 0.03, 0.28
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
        """The number of SAGE creatures to use in place of each d20 one."""
        if abs(self.gap) <= _MAX_MATCHING_GAP:
            return Fraction(1)
        return min(_RATIOS, key=lambda ratio: abs(log(ratio) + self.gap))

    @property
    def is_too_weak(self) -> bool:
        return self.gap < -_MAX_MATCHING_GAP


def fit(
    original: ThreatEstimate, level: int, creature: SageCreature, pinned: Collection[str]
) -> Fit:
    """Takes the cheapest steps, within the creature's tier, until the same number is Challenging.

    `pinned` names the fields of `SageChange` that must not move.
    """
    if not original.offence:  # it hurts nobody, so there is no threat to keep
        return Fit(SageChange(), 0.0)
    # A lone monster's rating swings more with its strength, so it gets less leeway.
    leeway = min(1.0, max(0.4, original.log_count / log(4)))
    margin = min(_MARGIN + _MARGIN_PER_LEVEL * level, _MAX_MARGIN)
    wanted = original.log_count - leeway * margin
    estimator = SageEstimator(creature)
    change, allowed = SageChange(), _allowed_changes(creature)
    gap = wanted - estimator.estimate(change).log_count
    step = 1 if gap < 0 else -1
    while gap < -_TARGET_GAP if step > 0 else gap > _TARGET_GAP + leeway * _SLACK:
        options = []
        for key, prices in _PRICES.items():
            if key not in pinned and (by := getattr(change, key) + step) in allowed[key]:
                moved = replace(change, **{key: by})
                new_gap = wanted - estimator.estimate(moved).log_count
                if (gain := abs(gap) - abs(new_gap)) > 0.005:
                    options.append((prices[step < 0] * abs(by) / gain**0.5, key, moved, new_gap))
        if not options:
            break
        *_, change, gap = min(options)
    return Fit(change, gap)


def _allowed_changes(creature: SageCreature) -> dict[str, range]:
    """The changes to each number that keep it within the book's range for the creature's tier."""
    choices, limits = combos.choices(creature.attacks), TIER_RANGES[creature.tier]
    current = {
        "strength": creature.stats.strength,
        "health": creature.stats.health,
        "armour": creature.armour.points,
        "damage": max((attack.damage.mean for attack in creature.attacks), default=0),
        "strikes": max((len(combos.strikes(choice)) for choice in choices), default=0),
    }
    floors = {key: TIER_RANGES[sage.Tier.BASIC][key][0] for key in current}
    floors |= {"health": limits["health"][0], "damage": Dice(1).mean}
    down = {key: floor(current[key] - floors[key]) for key in current}
    up = {key: floor(limits[key][1] - current[key]) for key in current}
    leads = [choice[0].per_round for choice in choices]
    down["strikes"] = max(leads, default=1) - 1
    up["strikes"] = min(up["strikes"], PER_ROUND.high - max(leads, default=PER_ROUND.high))
    up["damage"] *= bool(choices)
    return {key: range(-max(0, down[key]), max(0, up[key]) + 1) for key in current}
