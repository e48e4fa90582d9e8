"""[house] The d20 game's words, and the defaults and rolls of its abilities."""

from dataclasses import dataclass
from typing import ClassVar

from designer.games.conditions import ConditionRule
from designer.games.d20 import rules, tables
from designer.games.d20.abilities import D20Effect
from designer.games.d20.models import D20Hero
from designer.games.d20.rules import LevelledCreature
from designer.games.d20.tables import AttackKind
from designer.games.effects import AbilityContext
from designer.games.terms import EffectKind, Trigger
from designer.games.vocabulary import Vocabulary
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.dice import Dice, signed
from designer.model.labels import Translated

D20Combatant = LevelledCreature | D20Hero


class D20Vocabulary(Vocabulary):
    hp_name = Translated(mark("HP"))
    when_down = Translated(mark("When it drops"))
    boost_messages: ClassVar = {
        "test": mark("{change} to attack"),
        "damage": mark("{change} damage"),
        "def_phy": mark("{change} Def PHY"),
        "def_mag": mark("{change} Def MAG"),
        "speed": mark("{change} m a move"),
    }

    def write_dice(self, dice: Dice) -> str:
        return str(dice)

    def write_distance(self, distance: int) -> str:
        return tr("{distance} m", distance=distance)

    def rule_text(self, rule: ConditionRule) -> str:
        return tr(rule.d20_text)


@dataclass(frozen=True)
class D20Roll:
    """The attack roll of an effect."""

    kind: str
    test: int

    def __str__(self) -> str:
        return f"{AttackKind(self.kind).label} {signed(self.test)}"


class D20AbilityContext(D20Vocabulary, AbilityContext):
    def __init__(self, combatant: D20Combatant) -> None:
        self.combatant = combatant
        if isinstance(combatant, LevelledCreature):
            self.hp, self.abilities = combatant.hit_points().value, combatant.creature.abilities
        else:
            self.hp, self.abilities = combatant.hp, combatant.abilities

    def at_own_level(self, effect: D20Effect) -> D20Effect:
        for step in sorted(effect.steps, key=lambda step: step.level):
            if step.level <= self.combatant.level:
                numbers = {key: value for key, value in step if value and key != "level"}
                effect = with_values(effect, **numbers)
        return effect

    def default_amount(self, effect: D20Effect) -> Dice:
        """An amount that repeats each round is the level. Any other is on the standard curve."""
        level = self.combatant.level
        if effect.kind in (EffectKind.REGENERATE, EffectKind.CONDITION):
            return Dice(flat=level)
        return rules.curve(effect.attack or AttackKind.MAGIC, level).value

    def roll(self, effect: D20Effect) -> D20Roll:
        kind = effect.attack or AttackKind.MAGIC
        return D20Roll(kind, self._test(kind))

    def reach(self, effect: D20Effect, trigger: Trigger) -> int:
        if effect.range and trigger is not Trigger.ACTION:
            return effect.range
        return rules.reach(effect.attack or AttackKind.MAGIC, effect.range)

    def live_numbers(self) -> dict[str, str]:
        combatant, level = self.combatant, self.combatant.level
        if isinstance(combatant, LevelledCreature):
            defences = combatant.physical_defence().value, combatant.magical_defence().value
        else:
            defences = combatant.def_phy, combatant.def_mag
        tests = (signed(self._test(kind)) for kind in AttackKind)
        damage = rules.curve(AttackKind.MELEE, level).value
        numbers = (self.hp, self.hp // 2, level, *defences, *tests, damage)
        return dict(zip(tables.LIVE_NUMBERS, map(str, numbers), strict=True))

    def _test(self, kind: str) -> int:
        combatant = self.combatant
        if isinstance(combatant, LevelledCreature):
            return combatant.modifier(kind).value
        # A hero's own attack of that kind has its training in it, so it comes first.
        attacks = [attack for attack in combatant.attacks if attack.kind == kind]
        characteristic = combatant.characteristics()[tables.ATTACK_STAT[kind]]
        if characteristic is not None and not attacks:
            return characteristic + combatant.level
        return max((a.test for a in attacks or combatant.attacks), default=combatant.level)
