"""[house] Converts an ability to the other game, with the same trigger, effects and limits.

Healing keeps its share of its owner's HP. In SAGE, damage keeps its share of a typical hero's HP.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from math import ceil, copysign
from typing import Any

from designer.games import wording
from designer.games.abilities import MAX_TARGETS, Ability, Boost
from designer.games.d20 import effects as d20
from designer.games.d20 import rules, tables
from designer.games.d20.abilities import D20Boost
from designer.games.d20.rules import LevelledCreature
from designer.games.d20.tables import AttackKind
from designer.games.effects import (
    AbilityContext,
    EffectGroup,
    ResolvedEffect,
    effect_groups,
    has_amount,
)
from designer.games.sage import effects as sage
from designer.games.sage.abilities import SageBoost
from designer.games.sage.lists import Item, Skill, Spell
from designer.games.sage.models import SageCreature
from designer.games.terms import HEALING_EFFECTS, ON_ONE_FOE, EffectKind, Target, Trigger
from designer.i18n import ENGLISH, in_english, in_language
from designer.model.base import as_data, build, field_specs
from designer.model.dice import Dice
from designer.model.fields import IntField
from designer.model.links import Link

MAX_RANGE = 24
# Roughly the numbers of the reference parties' heroes.
_HERO_HP_AT_LEVEL_1, _HERO_HP_PER_LEVEL, _HERO_HEALTH, _HERO_ARMOUR = 9, 6, 8, 2
_IN_BOTH_GAMES = ("hp", "half_hp")
_CONTESTS = {
    AttackKind.MELEE: "strength",
    AttackKind.RANGED: "quickness",
    AttackKind.MAGIC: "mind against mind or spirit",
}
_KINDS = {"strength": AttackKind.MELEE, "health": AttackKind.MELEE, "quickness": AttackKind.RANGED}
_FOR_A_FRIEND = {"kind": "boost", "target": "friend", "turns": 3}
# The d20 abilities that stand for SAGE's skills, spells and items, where there is an equivalent.
D20_EQUIVALENTS: dict[str, dict[str, Any]] = {
    Spell.MAGIC_BOLT: {"effect": {"kind": "damage", "range": 16}},
    Spell.FORCE_FIST: {"effect": {"kind": "damage"}},
    Spell.HEAL: {"effect": {"kind": "heal"}},
    Spell.CURE_POISON: {"effect": {"kind": "cure", "condition": "poisoned"}},
    Spell.REMOVE_FEAR: {"effect": {"kind": "cure", "condition": "afraid"}},
    Spell.STRENGTH: {"effect": _FOR_A_FRIEND | {"boost": {"test": 6}}},
    Spell.INVISIBILITY: {"effect": _FOR_A_FRIEND | {"boost": {"test": 3, "def_phy": 3}}},
    Skill.CHEAT_DEATH: {
        "trigger": "drop",
        "effect": {"kind": "heal", "target": "self", "amount": 1},
    },
    Item.POTION_OF_HEALING: {"uses": 1, "effect": {"kind": "heal", "target": "self"}},
}


class _AbilityConverter(ABC):
    def __init__(self, owner: AbilityContext) -> None:
        self.owner = owner

    def convert(self, ability: Ability) -> dict[str, Any]:
        """The keys of the converted ability."""
        trigger = ability.fires_on
        effects, aim, target = list[dict[str, Any]](), dict[str, Any](), None
        for group in effect_groups(ability, self.owner):
            before, aim = aim, self._aim(group, trigger)
            if group.target is target and all(v in (None, before.get(k)) for k, v in aim.items()):
                # Otherwise it would share the targets and the roll of the previous group.
                aim |= {"targets": group.targets or MAX_TARGETS}
                aim |= {"range": self.roll(group, trigger)["range"]}
            target, (lead, *rest) = group.target, group.effects
            effects.append(self._effect(lead, group, trigger) | aim)
            effects += [self._effect(effect, group, trigger) for effect in rest]
        with in_language(ENGLISH):  # the text goes into the record
            numbers = self.owner.live_numbers()
            numbers = {key: text for key, text in numbers.items() if key not in _IN_BOTH_GAMES}
            text = self.text(wording.filled_in(ability.text, numbers | self.numbers()))
        values = as_data(ability) | {"text": text}
        if len(effects) == 1:
            return values | {"effect": effects[0], "effects": None}
        return values | {"effect": None, "effects": effects}

    def numbers(self) -> dict[str, str]:
        """The live numbers, such as `{damage}`, that the other game writes differently."""
        return {}

    def text(self, text: str) -> str:
        return text

    def link(self, link: Link) -> Link:
        return link

    @abstractmethod
    def amount(self, effect: ResolvedEffect, trigger: Trigger) -> Dice: ...

    @abstractmethod
    def boost(self, boost: Mapping[str, int]) -> dict[str, int]: ...

    @abstractmethod
    def roll(self, group: EffectGroup, trigger: Trigger) -> dict[str, Any]:
        """The keys that give an effect group's roll and range."""

    def _effect(
        self, effect: ResolvedEffect, group: EffectGroup, trigger: Trigger
    ) -> dict[str, Any]:
        values: dict[str, Any] = {"kind": effect.kind, "condition": effect.condition}
        values |= {"turns": effect.turns, "damage_type": effect.damage_type}
        if effect.kind is EffectKind.SUMMON and effect.creature:
            return values | {"creature": self.link(effect.creature), "count": effect.count}
        if effect.kind is EffectKind.BOOST:
            values["boost"] = self.boost(effect.boost)
        if has_amount(effect):
            values["amount"] = self.amount(effect, trigger) if effect.amount.highest > 0 else Dice()
        return values | {"target": group.target}

    def _aim(self, group: EffectGroup, trigger: Trigger) -> dict[str, Any]:
        is_default_aim = group.targets == 1 and trigger is not Trigger.ALWAYS
        aim = {"targets": None if is_default_aim else group.targets, **self.roll(group, trigger)}
        aim |= {"area": group.area} if group.area else {}
        is_on_one = group.target is Target.FOE and trigger in ON_ONE_FOE and group.targets == 1
        return aim | {"range": None} if is_on_one else aim


class AbilityToSage(_AbilityConverter):
    def __init__(
        self,
        combatant: LevelledCreature,
        health: int,
        weapon: Callable[[Dice | None], Dice],
        summoned: Callable[[Link], Link],
    ) -> None:
        """`weapon` gives the SAGE damage for an attack's own dice, or for the curve if None."""
        super().__init__(d20.D20AbilityContext(combatant))
        self.combatant, self.health = combatant, health
        self.weapon, self.summoned = weapon, summoned

    def numbers(self) -> dict[str, str]:
        return {"damage": self.weapon(None).sage(), "hp_name": sage.SageAbilityContext.hp_name}

    def text(self, text: str) -> str:
        """Writes distances out, because the text may go to Comments, which has no live numbers."""
        return wording.with_distances(text, lambda n: "1 square" if n == 1 else f"{n} squares")

    def link(self, link: Link) -> Link:
        return self.summoned(link)

    def amount(self, effect: ResolvedEffect, trigger: Trigger) -> Dice:
        mean, level = effect.amount.mean, self.combatant.level
        if effect.kind in HEALING_EFFECTS:
            return sage_dice(mean * self.health / self.owner.hp)
        if effect.kind is EffectKind.DAMAGE and trigger is Trigger.ACTION:
            return self.weapon(Dice(flat=round(mean * self.combatant.creature.level / level)))
        return sage_dice(mean * _HERO_HEALTH / _hero_hp(level) + _armour_against(effect))

    def boost(self, boost: Mapping[str, int]) -> dict[str, int]:
        keys = {"test": ("dice", 1 / tables.CONDITION_MODIFIER), "def_phy": ("armour", 0.5)}
        return _scaled(boost, keys | {"damage": ("damage", 0.5), "def_mag": ("", 0)}, SageBoost)

    def roll(self, group: EffectGroup, trigger: Trigger) -> dict[str, Any]:
        reach = {"range": min(group.reach, MAX_RANGE) if group.reach else None}
        if not group.roll:
            return reach
        is_bolt = any(effect.kind is EffectKind.DAMAGE for effect in group.effects)
        is_shot = group.roll.kind == AttackKind.RANGED or (is_bolt and group.reach)
        if is_shot:
            return reach | {"contest": None if trigger is Trigger.ACTION else "quickness"}
        return reach | {"contest": _CONTESTS[group.roll.kind]}


class AbilityToD20(_AbilityConverter):
    def __init__(self, creature: SageCreature, level: int, hp: int) -> None:
        super().__init__(sage.SageAbilityContext(creature))
        self.level, self.hp = level, hp

    def amount(self, effect: ResolvedEffect, trigger: Trigger) -> Dice:
        if effect.kind in HEALING_EFFECTS:
            return d20_dice(effect.amount.mean * self.hp / self.owner.hp)
        return self.harm(effect.amount.mean)

    def harm(self, mean: float) -> Dice:
        """Converts mean damage as a weapon's is converted: 2D is the standard curve."""
        return d20_dice(mean * rules.curve(AttackKind.MAGIC, self.level).value.mean / Dice(2).mean)

    def boost(self, boost: Mapping[str, int]) -> dict[str, int]:
        keys = {"dice": ("test", tables.CONDITION_MODIFIER), "armour": ("def_phy", 2)}
        return _scaled(boost, keys | {"damage": ("damage", 2)}, D20Boost)

    def roll(self, group: EffectGroup, trigger: Trigger) -> dict[str, Any]:
        if not group.roll:
            return {"range": group.reach or None}
        kind = _KINDS.get(group.roll.contest.own) if group.roll.contest else AttackKind.RANGED
        if kind is AttackKind.MELEE and group.reach:
            kind = AttackKind.RANGED
        return {"range": group.reach or None, "attack": kind or AttackKind.MAGIC}


def _hero_hp(level: int) -> int:
    return _HERO_HP_AT_LEVEL_1 + _HERO_HP_PER_LEVEL * (level - 1)


def _armour_against(effect: ResolvedEffect) -> int:
    return _HERO_ARMOUR if effect.kind is EffectKind.DAMAGE else 0


def sage_dice(mean: float) -> Dice:
    """SAGE dice with about this mean. A small one is a plain number."""
    mean = max(1.0, min(mean, 99.0))
    count = int((mean + 0.5) / Dice(1).mean)
    return Dice(count, 6, int(mean - Dice(count).mean) if count else round(mean))


def d20_dice(mean: float, kind: str = AttackKind.MAGIC) -> Dice:
    """The dice of one kind of attack with about this mean. A small one is a plain number."""
    target = max(1, min(round(mean), 200))
    is_small = target < Dice(1, tables.DIE[kind]).mean
    return Dice(flat=target) if is_small else rules.dice_near(kind, target)


def _scaled(
    boost: Mapping[str, int], keys: Mapping[str, tuple[str, float]], into: type[Boost]
) -> dict[str, int]:
    """A boost in the other game's keys, rounded away from 0. Keys not in `keys` are unchanged."""
    scaled = {}
    for key, number in boost.items():
        name, factor = keys.get(key, (key, 1))
        if factor and isinstance(kind := field_specs(into)[name].kind, IntField):
            scaled[name] = kind.clamp(int(copysign(ceil(abs(number) * factor), number)))
    return scaled


def is_book_spell(ability: Ability) -> bool:
    """Checks whether an ability is exactly the d20 equivalent of the SAGE spell of its name."""
    equivalent = D20_EQUIVALENTS.get(in_english(ability.name))
    return equivalent is not None and ability == build(
        type(ability), {"name": ability.name} | equivalent
    )
