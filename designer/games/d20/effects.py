"""[house] A d20 creature or hero, as its abilities need to know it."""

from dataclasses import dataclass

from designer.games.d20 import rules, tables
from designer.games.d20.abilities import D20Effect
from designer.games.d20.models import D20Hero
from designer.games.d20.rules import LevelledCreature
from designer.games.d20.tables import AttackKind
from designer.games.effects import AbilityContext
from designer.games.terms import EffectKind, Trigger
from designer.games.vocabulary import Vocabulary
from designer.i18n import mark, tr, tr_plural
from designer.model.base import with_values
from designer.model.dice import Dice, signed
from designer.model.labels import Translated


class D20Vocabulary(Vocabulary):
    hp_name = Translated(mark("HP"))
    when_down = Translated(mark("When it drops"))
    boost_keys = ("per_round", "test", "damage", "def_phy", "def_mag", "speed")

    def write_dice(self, dice: Dice) -> str:
        return str(dice)

    def write_distance(self, distance: int) -> str:
        return tr("{distance} m", distance=distance)

    def write_boost(self, key: str, change: int) -> str:
        if key == "per_round":
            return tr_plural(
                "{change} attack a round",
                "{change} attacks a round",
                abs(change),
                change=signed(change),
            )
        messages = {
            "test": mark("{change} to attack"),
            "damage": mark("{change} damage"),
            "def_phy": mark("{change} Def PHY"),
            "def_mag": mark("{change} Def MAG"),
            "speed": mark("{change} m a move"),
        }
        return tr(messages[key], change=signed(change))


@dataclass(frozen=True)
class D20Roll:
    kind: str
    test: int

    def __str__(self) -> str:
        return f"{AttackKind(self.kind).label} {signed(self.test)}"


class D20AbilityContext(D20Vocabulary, AbilityContext):
    def __init__(self, combatant: LevelledCreature | D20Hero) -> None:
        self.combatant = combatant
        if isinstance(combatant, LevelledCreature):
            self.hp, self.abilities = combatant.hit_points().value, combatant.creature.abilities
        else:
            self.hp, self.abilities = combatant.hp, combatant.abilities

    def stepped(self, effect: D20Effect) -> D20Effect:
        for step in sorted(effect.steps, key=lambda step: step.level):
            if step.level <= self.combatant.level:
                numbers = {key: value for key, value in step if value and key != "level"}
                effect = with_values(effect, **numbers)
        return effect

    def usual_amount(self, effect: D20Effect) -> Dice:
        """What comes each round is the level. What comes once is on the standard curve."""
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
        one, level = self.combatant, self.combatant.level
        if isinstance(one, LevelledCreature):
            defences = one.physical_defence().value, one.magical_defence().value
        else:
            defences = one.def_phy, one.def_mag
        tests = (signed(self._test(kind)) for kind in AttackKind)
        damage = rules.curve(AttackKind.MELEE, level).value
        numbers = (self.hp, self.hp // 2, level, *defences, *tests, damage)
        return dict(zip(tables.LIVE_NUMBERS, map(str, numbers), strict=True))

    def _test(self, kind: str) -> int:
        one = self.combatant
        if isinstance(one, LevelledCreature):
            return one.modifier(kind).value
        # A hero's sheet has no characteristics, so his best attack of that kind stands in.
        alike = [attack for attack in one.attacks if attack.kind == kind] or one.attacks
        return max((attack.test for attack in alike), default=one.level)
