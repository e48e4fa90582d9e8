"""[house] Scales 5e's numbers to d20.

Challenge rating sets the level. HP, armour class, attack bonus and damage then keep their
proportion to what is typical of that rating, so a stronger monster stays stronger.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, sqrt

from designer.convert.dnd5e.amounts import FEET_PER_METRE
from designer.games.d20 import rules, tables
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import BASE_HP
from designer.model.dice import Dice

# A plain Medium creature, which a typical monster becomes.
PLAIN_BASE_HP, PLAIN_DEFENCE, PLAIN_TEST = 8, 12, 2
LEGENDARY_HP, LEGENDARY_DAMAGE = 2, 1.5
MIN_BOSS = 2  # no challenge below it deals a boss's damage
_HP_AT_1, _HP_GROWTH = 30, 0.72


def metres(feet: int) -> int:
    return max(1, min(200, round(feet / FEET_PER_METRE)))


def challenge_for(hp: int) -> float:
    """Guesses a challenge rating from hit points."""
    rating = float(min(30, (hp / _HP_AT_1) ** (1 / _HP_GROWTH)))
    return round(rating) or round(rating * 8) / 8


@dataclass(frozen=True)
class ChallengeScale:
    """The scale for a monster, from curves of typical values fitted to 5e's own monsters."""

    challenge: float
    hp: int
    is_legendary: bool
    best_round: float  # the mean damage of its best round in 5e

    @property
    def exact_level(self) -> float:
        """The level, unrounded."""
        return 3 * sqrt(self.challenge or 1 / 64)

    @property
    def level(self) -> int:
        return LEVEL.clamp(round(self.exact_level))

    @property
    def typical_armour_class(self) -> float:
        return 12 + self._challenge_to(0.62)

    @property
    def hp_share(self) -> float:
        return self.hp / (_HP_AT_1 * self._challenge_to(_HP_GROWTH))

    @property
    def base_hp(self) -> int:
        total = PLAIN_BASE_HP * self.exact_level * self.hp_share
        total *= LEGENDARY_HP if self.is_legendary else 1
        return BASE_HP.clamp(round(total / self.level))

    def defence(self, armour_class: int) -> int:
        """Def PHY, before its level is added."""
        return PLAIN_DEFENCE + round(armour_class - self.typical_armour_class)

    def test(self, bonus: int | None) -> int:
        """An attack test, before its level is added."""
        return PLAIN_TEST + (
            0 if bonus is None else round(bonus - 3 - 1.3 * self._challenge_to(0.65))
        )

    def damage(self, mean: float) -> float:
        typical = 9 * self._challenge_to(0.65)
        best = self.best_round or typical
        # Its rating already says how hard it hits, so only part of the difference is kept.
        share = min(2.0, max(0.5, sqrt(best / typical)))
        share *= LEGENDARY_DAMAGE if self.is_legendary else 1
        in_a_round = tables.DAMAGE_PER_LEVEL["standard"] * self.exact_level * share
        if self.challenge < MIN_BOSS:
            in_a_round = min(in_a_round, rules.boss_mean(self.level) - 0.75)
        return min(200, mean * in_a_round / best)

    def dice(self, kind: str, mean: float, max_per_level: float = 200) -> Dice:
        scaled = min(self.damage(mean), max_per_level * self.level)
        if scaled < 2:
            return Dice(flat=1) if scaled < 1.25 else Dice(1, 2)
        if scaled < 3:
            return Dice(1, 4)
        return rules.dice_near(kind, Fraction(floor(2 * scaled) + 1, 2))

    def healing(self, hp: float) -> int:
        """Converts healing so that it keeps its share of the monster's HP."""
        return max(1, min(200, round(hp * self.base_hp * self.level / self.hp)))

    def _challenge_to(self, power: float) -> float:
        return float(max(self.challenge, 1 / 16) ** power)
