"""Builds the profile of a d20 creature or hero."""

from designer.games.d20 import rules, tables
from designer.games.d20.effects import D20AbilityContext, D20Roll
from designer.games.d20.models import D20Attack, D20Hero, D20HeroAttack
from designer.games.d20.rules import LevelledCreature
from designer.games.d20.tables import AttackKind
from designer.model import combos
from designer.model.dice import Dice
from designer.sim.ability_builder import AbilityBuilder, FindSummoned
from designer.sim.dice import Amount
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.profiles import key_of_record, numbered, type_bits, with_attributes


class _D20AbilityBuilder(AbilityBuilder):
    def set_roll(self, attack: AttackProfile, roll: object) -> None:
        assert isinstance(roll, D20Roll)
        attack.roll, attack.bonus = _roll_of(roll.kind), roll.test


def profile_of(combatant: LevelledCreature | D20Hero, find_summoned: FindSummoned) -> Profile:
    rolls: list[tuple[D20Attack | D20HeroAttack, int, Dice]]
    if isinstance(combatant, LevelledCreature):
        record = combatant.creature
        rolls = [(a, combatant.test(a).value, combatant.damage(a).value) for a in record.attacks]
        hp, initiative = combatant.hit_points().value, combatant.initiative().value
        def_phy, def_mag = combatant.physical_defence().value, combatant.magical_defence().value
        cha = record.characteristics.cha
    else:
        rolls = [(attack, attack.test, attack.damage) for attack in combatant.attacks]
        hp, initiative, cha = combatant.hp, combatant.init, combatant.cha
        def_phy, def_mag = combatant.def_phy, combatant.def_mag

    owner = combatant.creature if isinstance(combatant, LevelledCreature) else combatant
    attacks = {
        listed: _attack(listed.name, listed.kind, test, damage, listed.range, listed.damage_type)
        for listed, test, damage in rolls
    }
    choices = combos.choices([listed for listed, _, _ in rolls])
    abilities = _D20AbilityBuilder(D20AbilityContext(combatant), find_summoned)
    profile = with_attributes(
        Profile(combatant.name, key_of_record(owner, abilities.summons_keys, combatant.level, hp)),
        hp=hp,
        speed=owner.speed,
        attacks=numbered(list(attacks.values())),
        longest_reach=max((attack.reach for attack in attacks.values()), default=0),
        points_per_step=tables.CONDITION_MODIFIER,
        actions=numbered(abilities.actions),
        traits=abilities.traits,
        **abilities.profile_values,
        resists=type_bits(*owner.resistances),
        weak_to=type_bits(*owner.weaknesses),
        initiative=initiative,
        def_phy=def_phy,
        def_mag=def_mag,
        critical=rules.critical_success(cha).value,
        fumble=rules.critical_failure(cha).value,
    )
    profile.set_combos([[attacks[one] for one in combos.strikes(choice)] for choice in choices])
    return profile


def _attack(
    name: str, kind: str, test: int, damage: Dice, reach: int | None, damage_type: str | None
) -> AttackProfile:
    attack = AttackProfile(name, _roll_of(kind), Amount(damage))
    return with_attributes(
        attack,
        is_weapon=True,
        bonus=test,
        reach=rules.reach(kind, reach),
        damage_type=type_bits(damage_type),
    )


def _roll_of(kind: str) -> AttackRoll:
    return AttackRoll.MAGICAL if kind == AttackKind.MAGIC else AttackRoll.PHYSICAL
