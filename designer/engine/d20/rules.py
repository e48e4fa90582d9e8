"""A d20 attack."""

from typing import Final

from mypy_extensions import i64

from designer.engine.d20 import events
from designer.engine.fight import Fight
from designer.engine.figure import Figure
from designer.engine.lineup import Options
from designer.engine.profile import Attack, AttackRoll, Profile
from designer.games.d20 import tables

FACES: Final = 20
MOVES_A_TURN: Final = 2  # [book] when it does nothing else
_TYPE_MODIFIER: Final[i64] = tables.TYPE_MODIFIER


def defence(attack: Attack, target: Profile) -> i64:
    return target.def_mag if attack.roll is AttackRoll.MAGICAL else target.def_phy


def type_modifier(attack: Attack, target: Profile, options: Options) -> i64:
    """[book] −3 against a resistance, +3 against a weakness."""
    return _TYPE_MODIFIER * target.susceptibility(attack) if options.resistances else 0


def gap_of(face: i64, attack: Attack, target: Profile, options: Options) -> i64:
    """[book] By how much the roll passes the defence."""
    return face + attack.bonus + type_modifier(attack, target, options) - defence(attack, target)


def hits(face: i64, gap: i64, attacker: Profile) -> bool:
    """[book] On or above the defence, or with any critical. [house] A critical failure misses."""
    return face > attacker.fumble and (gap >= 0 or face >= attacker.critical)


def is_full_critical(face: i64, gap: i64, attacker: Profile) -> bool:
    return face >= attacker.critical and gap >= 0


def gap_bonus(gap: i64, critical: bool, options: Options) -> i64:
    """[book] For a critical, or for any hit with Progressive Damage. [house] Half the gap."""
    return gap // 2 if gap >= 0 and (critical or options.progressive_damage) else 0


def damage_of(base: i64, bonus: i64) -> i64:
    """[house] A hit deals at least 1."""
    return max(1, base + bonus)


def can_reach(fight: Fight, attacker: Figure, attack: Attack, target: Figure) -> bool:
    """[house] A shot may be made while engaged."""
    if attack.reach == 0 and fight.is_crowded(attacker, target):
        return False
    return attacker.gap_to(target) <= attack.reach


def roll_to_hit(fight: Fight, attacker: Figure, attack: Attack, target: Figure) -> tuple[i64, i64]:
    """The face, and the gap."""
    if attack.reach == 0:
        fight.join_melee(attacker, target)
    face = fight.dice.die(FACES)
    gap = gap_of(face, attack, target.profile, fight.options)
    if fight.watched:
        _tell_attack(fight, attacker, attack, target, face, gap)
    return face, gap


def make_attack(fight: Fight, attacker: Figure, attack: Attack, target: Figure) -> None:
    face, gap = roll_to_hit(fight, attacker, attack, target)
    if not hits(face, gap, attacker.profile):
        return
    critical = is_full_critical(face, gap, attacker.profile)
    base = attack.damage.highest if critical else fight.dice.roll(attack.damage)
    bonus = gap_bonus(gap, critical, fight.options)
    damage = damage_of(base, bonus)
    if fight.watched:
        fight.tell(events.Damaged(attack.damage.dice, None if critical else base, bonus, damage))
    fight.wound(target, damage, attacker)


def _tell_attack(
    fight: Fight, attacker: Figure, attack: Attack, target: Figure, face: i64, gap: i64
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
            defence(attack, target.profile),
            result,
        )
    )
