"""Gives an ability of the catalogue the numbers that suit one creature, in its own game."""

from collections.abc import Callable
from math import copysign
from typing import Any

from designer.convert.abilities import AbilityToSage, d20_dice, sage_dice
from designer.design.catalogue import FOLLOWER, CatalogueAbility, CatalogueEffect
from designer.games.abilities import Ability
from designer.games.d20 import rules
from designer.games.d20.abilities import D20Ability
from designer.games.d20.models import D20Creature
from designer.games.effects import has_amount
from designer.games.registry import Creature
from designer.games.sage import rules as sage_rules
from designer.games.sage.abilities import SageAbility
from designer.games.sage.models import SageCreature
from designer.games.terms import ON_ONE_FOE, EffectKind, Trigger
from designer.model import combos
from designer.model.base import as_data, build, with_values
from designer.model.dice import Dice
from designer.model.links import Link

_WRITTEN_FOR_LEVEL = 4
_MAX_DAMAGE_BOOST = 50
_HERO_ARMOUR = 2  # in SAGE, what a typical hero takes off each wound
_MAX_SAGE_DAMAGE = 12.0  # the mean of the book's heaviest weapons is about this
_REPEATING = (*ON_ONE_FOE, Trigger.TURN, Trigger.ALWAYS)
_DEFAULT_SHARES = {EffectKind.CONDITION: 25, EffectKind.REGENERATE: 25}

AmountFor = Callable[[CatalogueEffect, float, bool], Dice]


def ability_for(creature: Creature, ability: CatalogueAbility, follower: Link) -> Ability:
    """An ability as it would stand in a creature's file. A summons brings the `follower`."""
    if isinstance(creature, D20Creature):
        return _for_d20(creature, ability, follower)
    return _for_sage(creature, ability, follower)


def blow_and_round(creature: Creature) -> tuple[float, float]:
    """The mean damage of a creature's heaviest attack, and of its best round if all of it hits."""
    if isinstance(creature, SageCreature):
        blow = max((attack.damage.mean for attack in creature.attacks), default=Dice(2).mean)
        return blow, blow * sage_rules.strikes(creature).value
    levelled = rules.at_level(creature)
    means = [
        [max(1.0, levelled.damage(attack).value.mean) for attack in combos.strikes(choice)]
        for choice in combos.choices(creature.attacks)
    ] or [[rules.curve("melee", creature.level).value.mean]]
    return max(map(max, means)), max(map(sum, means))


def _for_d20(creature: D20Creature, ability: CatalogueAbility, follower: Link) -> D20Ability:
    blow, whole_round = blow_and_round(creature)

    def amount(effect: CatalogueEffect, share: float, is_of_a_blow: bool) -> Dice:
        mean = share * (blow if is_of_a_blow else whole_round)
        return d20_dice(mean, effect.attack or "magic")

    return _in_d20_terms(ability, amount, creature.level, follower, creature)


def _for_sage(creature: SageCreature, ability: CatalogueAbility, follower: Link) -> SageAbility:
    blow, whole_round = blow_and_round(creature)

    def amount(effect: CatalogueEffect, share: float, is_of_a_blow: bool) -> Dice:
        # About half of a round's melee attacks lose their exchange, so a round is not their sum.
        wound = share * max(1.0, blow - _HERO_ARMOUR)
        wound *= 1 if is_of_a_blow else (whole_round / max(1.0, blow)) ** 0.5
        armour = _HERO_ARMOUR if effect.kind is EffectKind.DAMAGE else 0
        return sage_dice(min(_MAX_SAGE_DAMAGE, wound + armour))

    written = _in_d20_terms(ability, amount, _WRITTEN_FOR_LEVEL, follower, creature)
    converted = build(SageAbility, _KeepingAmounts().convert(written))
    pairs = zip(converted.all_effects, written.all_effects, strict=True)
    return converted.with_effects([with_values(new, target=old.target) for new, old in pairs])


class _KeepingAmounts(AbilityToSage):
    """Converts an ability's rolls and boosts to SAGE. Its amounts are in SAGE's terms already."""

    def __init__(self) -> None:
        owner = D20Creature(name="Owner", level=_WRITTEN_FOR_LEVEL, base_hp=8)
        super().__init__(rules.at_level(owner), 1, lambda _: Dice(2), lambda link: link)

    def amount(self, effect: Any, trigger: Trigger) -> Dice:
        amount: Dice = effect.amount
        return amount


def _in_d20_terms(
    ability: CatalogueAbility, amount: AmountFor, level: int, follower: Link, owner: Creature
) -> D20Ability:
    effects = []
    for effect in ability.all_effects:
        assert isinstance(effect, CatalogueEffect)
        values = as_data(effect)
        share = values.pop("share", _DEFAULT_SHARES.get(effect.kind, 100)) / 100
        if has_amount(effect) and not effect.amount:
            is_of_a_blow = effect.kind in _DEFAULT_SHARES or ability.fires_on in _REPEATING
            values["amount"] = amount(effect, share, is_of_a_blow)
        if effect.kind is EffectKind.DAMAGE and not effect.damage_type:
            values["damage_type"] = _weapons_type(owner, effect.attack)
        if effect.boost and (damage := effect.boost.damage):
            scaled = min(_MAX_DAMAGE_BOOST, max(1, round(abs(damage) * level / _WRITTEN_FOR_LEVEL)))
            values["boost"]["damage"] = int(copysign(scaled, damage))
        if effect.creature and effect.creature.reference == FOLLOWER:
            values["creature"] = follower
        effects.append(values)
    own = {key: value for key, value in as_data(ability).items() if key not in ("roles", "natures")}
    return build(D20Ability, own | {"effect": None, "effects": None}).with_effects(effects)


def _weapons_type(creature: Creature, roll: str | None) -> str | None:
    """The damage type of the creature's own attack that is most like a roll."""
    alike = [a for a in creature.attacks if (a.kind == "melee") == (roll == "melee")]
    return next((attack.damage_type for attack in alike or creature.attacks), None)
