"""[house] A SAGE creature or hero, as its abilities need to know it."""

from dataclasses import dataclass

from designer.games.effects import AbilityContext
from designer.games.sage import rules, tables
from designer.games.sage.abilities import Contest, SageEffect
from designer.games.sage.models import SageCombatant
from designer.games.terms import EffectKind, Trigger
from designer.model.dice import Dice
from designer.model.errors import counted

_BOOST_WORDS = {
    "per_round": "{} strike{s} a round",
    "dice": "{}D to attack",
    "damage": "{} damage",
    "armour": "{} armour",
    "speed": "{} to its move",
}
_DEFAULT_AMOUNTS = {EffectKind.DAMAGE: Dice(2), EffectKind.HEAL: Dice(1)}
_IN_MELEE = Contest("strength", ("strength",))


@dataclass(frozen=True)
class SageRoll:
    stat: int
    contest: Contest | None  # None: a shot

    def __str__(self) -> str:
        dice = Dice(2, 6, self.stat).sage()
        if not self.contest:
            return f"{dice}, needs {tables.SHORT_TARGET}"
        return f"{dice} against {' or '.join(map(str.title, self.contest.resisted_by))}"


class SageAbilityContext(AbilityContext):
    hp_name = "Health"
    falls = "dies"
    boost_words = _BOOST_WORDS

    def __init__(self, combatant: SageCombatant) -> None:
        self.combatant = combatant
        self.hp, self.abilities = combatant.stats.health, combatant.abilities

    def usual_amount(self, effect: SageEffect) -> Dice:
        return _DEFAULT_AMOUNTS.get(effect.kind, Dice(flat=1))

    def roll(self, effect: SageEffect) -> SageRoll:
        """With no contest it is like an attack: a shot if it has a range, and else Strength."""
        contest = effect.contest or (None if effect.range else _IN_MELEE)
        stat = contest.own if contest else "quickness"
        return SageRoll(rules.inner_stat(self.combatant, stat), contest)

    def reach(self, effect: SageEffect, trigger: Trigger) -> int:
        contest = effect.contest or (_IN_MELEE if trigger is Trigger.ACTION else None)
        by_strength = contest is not None and contest.own == _IN_MELEE.own
        return effect.range or (0 if by_strength else tables.DEFAULT_RANGE)

    def write_dice(self, dice: Dice) -> str:
        return dice.sage()

    def write_distance(self, distance: int) -> str:
        return counted(distance, "square")

    def live_numbers(self) -> dict[str, str]:
        stats = (rules.inner_stat(self.combatant, stat) for stat in tables.LIVE_NUMBERS[2:-1])
        numbers = (self.hp, self.hp // 2, *stats, rules.armour(self.combatant).value)
        return dict(zip(tables.LIVE_NUMBERS, map(str, numbers), strict=True))
