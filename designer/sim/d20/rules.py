"""A d20 attack."""

from typing import Final

from mypy_extensions import i64

from designer.games.d20 import tables
from designer.sim.bounds import at_least
from designer.sim.d20 import events
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.spec import RuleOptions

FACES: Final = 20
MOVES_A_TURN: Final = 2  # [book] when it does nothing else
_TYPE_MODIFIER: Final[i64] = tables.TYPE_MODIFIER
_A_STEP: Final[i64] = tables.CONDITION_MODIFIER


def defence(attack: AttackProfile, target: Profile) -> i64:
    return target.def_mag if attack.roll is AttackRoll.MAGICAL else target.def_phy


def type_modifier(attack: AttackProfile, target: Profile, options: RuleOptions) -> i64:
    """[book] −3 against a resistance, +3 against a weakness."""
    return _TYPE_MODIFIER * target.susceptibility(attack) if options.resistances else 0


def gap_of(face: i64, attack: AttackProfile, target: Profile, options: RuleOptions) -> i64:
    """[book] By how much the roll passes the defence."""
    return face + attack.bonus + type_modifier(attack, target, options) - defence(attack, target)


def hits(face: i64, gap: i64, attacker: Profile) -> bool:
    """[book] On or above the defence, or with any critical. [house] A critical failure misses."""
    return face > attacker.fumble and (gap >= 0 or face >= attacker.critical)


def is_full_critical(face: i64, gap: i64, attacker: Profile) -> bool:
    return face >= attacker.critical and gap >= 0


def gap_bonus(gap: i64, critical: bool, options: RuleOptions) -> i64:
    """[book] For a critical, or for any hit with Progressive Damage. [house] Half the gap."""
    return gap // 2 if gap >= 0 and (critical or options.progressive_damage) else 0


def damage_of(base: i64, bonus: i64) -> i64:
    """[house] A hit deals at least 1."""
    return at_least(1, base + bonus)


def can_reach(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> bool:
    """[house] A shot may be made while engaged."""
    if attack.reach == 0 and fight.is_crowded(attacker, target):
        return False
    return attacker.gap_to(target) <= attack.reach


def shift_of(attacker: Figure, attack: AttackProfile, target: Figure) -> i64:
    """[house] What conditions and boosts add to the roll."""
    ours = attacker.modifiers
    return ours.test + _A_STEP * ours.steps_against(target.modifiers, attack.reach == 0)


def defence_boost(attack: AttackProfile, target: Figure) -> i64:
    modifiers = target.modifiers
    return modifiers.def_mag if attack.roll is AttackRoll.MAGICAL else modifiers.def_phy


def make_attack(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> bool:
    """True if it hits. An ability's may have no damage."""
    if attack.reach == 0:
        fight.join_melee(attacker, target)
    else:
        target.note_shot(attacker)
    face = fight.dice.die(FACES)
    gap = gap_of(face, attack, target.profile, fight.options)
    if attacker.conditions or target.conditions:
        gap += shift_of(attacker, attack, target) - defence_boost(attack, target)
    if fight.watched:
        _tell_attack(fight, attacker, attack, target, face, gap)
    if not hits(face, gap, attacker.profile):
        return False
    critical = is_full_critical(face, gap, attacker.profile)
    if attack.is_weapon:
        victim = fight.taker_of_hit(target) if target.side.has_guards else target
        deal(fight, attacker, attack, victim, critical, gap_bonus(gap, critical, fight.options))
        if attacker.heeds_hits or victim.heeds_hits:
            fight.after_hit(attacker, attack, victim, critical)
    elif attack.deals_damage:
        deal(fight, attacker, attack, target, critical, gap_bonus(gap, critical, fight.options))
    return True


def deal(
    fight: Fight,
    attacker: Figure,
    attack: AttackProfile,
    victim: Figure,
    critical: bool,
    bonus: i64,
) -> None:
    """[house] A boost adds to weapons alone. One who is weakened deals half, rounded up."""
    modifiers = attacker.modifiers
    base = attack.damage.highest if critical else fight.dice.roll(attack.damage)
    boost = modifiers.damage if attack.is_weapon else 0
    damage = damage_of(base + boost, bonus)
    if modifiers.weakened:
        damage = (damage + 1) // 2
    if fight.watched:
        rolled, halved = None if critical else base, modifiers.weakened
        fight.tell(events.Damaged(attack.damage.dice, rolled, bonus, damage, boost, halved))
    fight.wound(victim, damage, attacker)


def _tell_attack(
    fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure, face: i64, gap: i64
) -> None:
    profile = attacker.profile
    if not hits(face, gap, profile):
        result = events.Result.FUMBLE if face <= profile.fumble else events.Result.MISS
    elif is_full_critical(face, gap, profile):
        result = events.Result.CRITICAL
    else:
        result = events.Result.HIT if gap >= 0 else events.Result.SHORT_CRITICAL
    fight.tell(
        events.Attacked(
            attacker.number,
            attack.name,
            target.number,
            face,
            attack.bonus,
            type_modifier(attack, target.profile, fight.options),
            attack.roll is AttackRoll.MAGICAL,
            defence(attack, target.profile) + defence_boost(attack, target),
            result,
            shift_of(attacker, attack, target),
        )
    )
