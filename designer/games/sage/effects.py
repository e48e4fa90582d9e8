"""[house] SAGE's words, and the defaults and rolls of its abilities."""

from dataclasses import dataclass
from typing import ClassVar

from designer.games.conditions import ConditionRule
from designer.games.effects import AbilityContext
from designer.games.sage import rules, tables
from designer.games.sage.abilities import Contest, SageEffect
from designer.games.sage.models import SageCombatant
from designer.games.terms import EffectKind, Trigger
from designer.games.vocabulary import Vocabulary
from designer.i18n import mark, tr, tr_plural
from designer.model.dice import Dice
from designer.model.labels import Translated

_DEFAULT_AMOUNTS = {EffectKind.DAMAGE: Dice(2), EffectKind.HEAL: Dice(1)}
_IN_MELEE = Contest("strength", ("strength",))


class SageVocabulary(Vocabulary):
    hp_name = Translated(mark("Health"))
    when_down = Translated(mark("When it dies"))
    boost_messages: ClassVar = {
        "dice": mark("{change}D to attack"),
        "damage": mark("{change} damage"),
        "armour": mark("{change} armour"),
        "speed": mark("{change} to its move"),
    }

    def write_dice(self, dice: Dice) -> str:
        return dice.sage()

    def write_distance(self, distance: int) -> str:
        return tr_plural("{count} square", "{count} squares", distance)

    def rule_text(self, rule: ConditionRule) -> str:
        return tr(rule.sage_text)


@dataclass(frozen=True)
class SageRoll:
    """The roll of an effect: 2D + a stat, in a contest or as a shot."""

    stat: int
    contest: Contest | None  # None: a shot

    def __str__(self) -> str:
        dice = Dice(2, 6, self.stat).sage()
        if not self.contest:
            return tr("{dice}, needs {target}", dice=dice, target=tables.SHORT_TARGET)
        return tr(
            "{own} against {theirs}", own=dice, theirs=tables.stat_labels(self.contest.resisted_by)
        )


class SageAbilityContext(SageVocabulary, AbilityContext):
    def __init__(self, combatant: SageCombatant) -> None:
        self.combatant = combatant
        self.hp, self.abilities = combatant.stats.health, combatant.abilities

    def default_amount(self, effect: SageEffect) -> Dice:
        return _DEFAULT_AMOUNTS.get(effect.kind, Dice(flat=1))

    def roll(self, effect: SageEffect) -> SageRoll:
        """Without a contest, an effect with a range is a shot, and any other uses Strength."""
        contest = effect.contest or (None if effect.range else _IN_MELEE)
        stat = contest.own if contest else "quickness"
        return SageRoll(rules.stat_value(self.combatant, stat), contest)

    def reach(self, effect: SageEffect, trigger: Trigger) -> int:
        contest = effect.contest or (_IN_MELEE if trigger is Trigger.ACTION else None)
        by_strength = contest is not None and contest.own == _IN_MELEE.own
        return effect.range or (0 if by_strength else tables.DEFAULT_RANGE)

    def live_numbers(self) -> dict[str, str]:
        stats = (rules.stat_value(self.combatant, stat) for stat in tables.LIVE_NUMBERS[2:-1])
        numbers = (self.hp, self.hp // 2, *stats, rules.armour(self.combatant).value)
        return dict(zip(tables.LIVE_NUMBERS, map(str, numbers), strict=True))
