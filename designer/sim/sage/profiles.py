"""Builds the profile of a SAGE creature or hero."""

from designer.games.conditions import ConditionName
from designer.games.sage import lists, models, rules, tables
from designer.games.sage.effects import SageAbilityContext, SageRoll
from designer.games.sage.lists import Item, SageTrait
from designer.games.sage.models import SageAttack, SageCombatant, SageCreature
from designer.model import combos
from designer.model.dice import Dice
from designer.sim.ability_builder import AbilityBuilder, FindSummoned
from designer.sim.dice import Amount
from designer.sim.hooks import Action, ConditionKind, Rider, Trait
from designer.sim.powers import Regeneration
from designer.sim.profile import AttackProfile, AttackRoll, Profile, SageStat
from designer.sim.profiles import key_of_record, numbered, type_bits, with_attributes
from designer.sim.sage.holds import GRABBED, HoldRider
from designer.sim.sage.poison import PoisonRider
from designer.sim.sage.power_list import POWERS, make_power
from designer.sim.sage.stats import when_weary

PLAYED = {*POWERS, *rules.COUNTED_IN}  # the skills, spells and items that the simulator plays
# The attacks that can strike back come first in a combo.
_COMBO_ORDER = [AttackRoll.EXCHANGE, AttackRoll.CONTEST, AttackRoll.SHOT]


class _SageAbilityBuilder(AbilityBuilder):
    def set_roll(self, attack: AttackProfile, roll: object) -> None:
        assert isinstance(roll, SageRoll)
        if roll.contest:
            attack.roll, attack.stat = AttackRoll.STATS, SageStat[roll.contest.own.upper()]
            attack.resisted_by = [SageStat[stat.upper()] for stat in roll.contest.resisted_by]
        else:
            attack.roll, attack.target_number = AttackRoll.SHOT, tables.SHORT_TARGET

    def kind_of(self, condition: str) -> ConditionKind:
        """[house] An ability's `held` is a grab, escaped on Strength, that also ends in time."""
        return GRABBED if condition is ConditionName.HELD else super().kind_of(condition)


def profile_of(
    combatant: SageCombatant, find_summoned: FindSummoned, all_have_actions: bool = False
) -> Profile:
    choices = rules.choices(combatant)
    if combatant.count_of(Item.WAND_OF_FIRE):
        choices.append((rules.wand_of_fire(),))
    if not any(attack.is_melee for attack in combatant.attacks):
        choices.append((rules.unarmed(),))
    attacks = {listed: _attack(combatant, listed) for choice in choices for listed in choice}
    made_together = [
        sorted(
            (attacks[a] for a in combos.strikes(choice)), key=lambda a: _COMBO_ORDER.index(a.roll)
        )
        for choice in (choices if isinstance(combatant, SageCreature) else [])
    ]
    exchanges = [attack for attack in attacks.values() if attack.roll is AttackRoll.EXCHANGE]
    stats, natures = combatant.stats, combatant.all_traits
    has_actions = all_have_actions or rules.uses_actions(combatant)
    abilities = _SageAbilityBuilder(SageAbilityContext(combatant), find_summoned)
    profile = with_attributes(
        Profile(combatant.name, key_of_record(combatant, abilities.summons_keys)),
        **abilities.profile_values,
        hp=stats.health,
        speed=stats.quickness,
        attacks=numbered(list(attacks.values())),
        resists=type_bits(*combatant.resistances),
        weak_to=type_bits(*combatant.weaknesses),
        strength=stats.strength,
        quickness=stats.quickness,
        mind=rules.stat_value(combatant, "mind"),
        spirit=rules.stat_value(combatant, "spirit"),
        luck=rules.luck(combatant),
        armour=rules.armour(combatant).value,
        has_actions=has_actions,
        strikes=tables.ACTIONS[stats.quickness] if has_actions else 0,
        weary_strikes=tables.ACTIONS[when_weary(stats.quickness)] if has_actions else 0,
        longest_reach=max((attack.reach for attack in attacks.values()), default=0),
        parry_dice=max((attack.bonus for attack in exchanges), default=0),
        undead=SageTrait.UNDEAD in natures,
        evil=SageTrait.EVIL in natures,
        half_from_edges=SageTrait.HALF_FROM_EDGES in natures,
        immune_to_plain=SageTrait.IMMUNE_TO_PLAIN in natures,
        families=[lists.class_key(word) for word in _families(combatant)],
    )
    profile.set_combos(made_together)
    powers = [
        make_power(name, count, profile) for name in POWERS if (count := combatant.count_of(name))
    ]
    if combatant.regeneration:
        powers.append(Regeneration("Regeneration", Amount(Dice(flat=combatant.regeneration))))
    powers += [*abilities.actions, *abilities.traits]
    profile.actions = numbered([power for power in powers if isinstance(power, Action)])
    profile.traits = [power for power in powers if isinstance(power, Trait)]
    return profile


def _families(combatant: SageCombatant) -> list[str]:
    kin = [combatant.family, *combatant.tags] if isinstance(combatant, SageCreature) else []
    return [*combatant.all_traits, combatant.name, *kin]


def _attack(owner: SageCombatant, listed: SageAttack) -> AttackProfile:
    wielded = rules.wield(owner, listed)
    short = 0 if listed.is_melee else listed.range or tables.DEFAULT_RANGE
    if listed.contest:
        roll = AttackRoll.CONTEST
    else:
        roll = AttackRoll.EXCHANGE if listed.is_melee else AttackRoll.SHOT
    return with_attributes(
        AttackProfile(listed.name, roll, Amount(wielded.damage)),
        is_weapon=True,
        bonus=wielded.bonus_dice,
        reach=short and max(short, listed.long_range or 0),
        damage_type=type_bits(listed.damage_type),
        short_range=short,
        target_number=tables.SHORT_TARGET,
        min_damage=int(rules.is_unarmed(listed)),
        is_last_resort=listed not in owner.attacks and rules.is_unarmed(listed),
        edged=listed.edged,
        magical=wielded.magical,
        bane=lists.class_key(wielded.bane),
        riders=_riders(listed),
    )


def _riders(listed: SageAttack) -> list[Rider]:
    found: list[Rider] = []
    if poison := listed.poison:
        sleeps = poison.effect is models.PoisonEffect.SLEEP
        found.append(PoisonRider(poison.strength, Amount(poison.damage), sleeps))
    if hold := listed.hold:
        on_quickness = hold.escape is models.Escape.QUICKNESS
        found.append(HoldRider(on_quickness, hold.target or 0, Amount(hold.damage or Dice())))
    return found
