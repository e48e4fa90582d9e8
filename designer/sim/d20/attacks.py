"""A d20 attack: the roll to hit, criticals, and damage."""

from typing import Final

from mypy_extensions import i64

from designer.games.d20 import tables
from designer.sim.d20 import events
from designer.sim.dice import RollFor, at_least
from designer.sim.events import InCover
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.guarding import who_takes_hit
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.spec import RuleOptions

FACES: Final = 20
_TYPE_MODIFIER: Final[i64] = tables.TYPE_MODIFIER
_POINTS_PER_STEP: Final[i64] = tables.CONDITION_MODIFIER


def defence(attack: AttackProfile, target: Profile) -> i64:
    return target.def_mag if attack.roll is AttackRoll.MAGICAL else target.def_phy


def type_modifier(attack: AttackProfile, target: Profile, options: RuleOptions) -> i64:
    """[book] An attack is at −3 against a resistance, and +3 against a weakness."""
    return _TYPE_MODIFIER * target.susceptibility(attack) if options.resistances else 0


def margin_of(face: i64, attack: AttackProfile, target: Profile, options: RuleOptions) -> i64:
    """[book] How far a roll is above the target's defence. The book calls this the gap."""
    return face + attack.bonus + type_modifier(attack, target, options) - defence(attack, target)


def hits(face: i64, margin: i64, attacker: Profile) -> bool:
    """[book] A roll hits if it meets the defence or is a critical. [house] A fumble misses."""
    return face > attacker.fumble and (margin >= 0 or face >= attacker.critical)


def is_full_critical(face: i64, margin: i64, attacker: Profile) -> bool:
    """[book] A critical deals its maximum damage only if it also meets the defence."""
    return face >= attacker.critical and margin >= 0


def margin_bonus(margin: i64, critical: bool, options: RuleOptions) -> i64:
    """[book] A critical adds damage, as does any hit with Progressive Damage.

    [house] It adds half the margin.
    """
    return margin // 2 if margin >= 0 and (critical or options.progressive_damage) else 0


def damage_of(base: i64, bonus: i64) -> i64:
    """[house] A hit deals at least 1."""
    return at_least(1, base + bonus)


def make_attack(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> bool:
    """Rolls an attack and deals its damage, if it has any. Returns True on a hit."""
    fight.note_attack(attacker, attack, target)
    fight.announce(attacker, RollFor.ATTACK)
    face = fight.dice.die(FACES)
    margin = margin_of(face, attack, target.profile, fight.options)
    if attacker.conditions or target.conditions:
        margin += _condition_modifier(attacker, attack, target) - _defence_boost(attack, target)
    cover = fight.cover_steps(attacker, attack, target)
    margin -= _POINTS_PER_STEP * cover
    if fight.recording:
        if cover:
            fight.emit(InCover(target.number))
        _emit_attack(fight, attacker, attack, target, face, margin)
    if not hits(face, margin, attacker.profile):
        return False
    critical = is_full_critical(face, margin, attacker.profile)
    bonus = margin_bonus(margin, critical, fight.options)
    if attack.is_weapon:
        victim = who_takes_hit(fight, target) if target.side.has_guards else target
        deal_damage(fight, attacker, attack, victim, critical, bonus)
        if attacker.has_hit_triggers or victim.has_hit_triggers:
            fight.fire_hit_triggers(attacker, attack, victim, critical)
    elif attack.deals_damage:
        deal_damage(fight, attacker, attack, target, critical, bonus)
    return True


def deal_damage(
    fight: Fight,
    attacker: Figure,
    attack: AttackProfile,
    victim: Figure,
    critical: bool,
    bonus: i64,
) -> None:
    """[house] A boost adds to weapons alone. A weakened attacker deals half, rounded up."""
    modifiers = attacker.modifiers
    fight.announce(attacker, RollFor.DAMAGE)
    base = attack.damage.highest if critical else fight.dice.roll(attack.damage)
    boost = modifiers.damage if attack.is_weapon else 0
    damage = damage_of(base + boost, bonus)
    if modifiers.weakened:
        damage = (damage + 1) // 2
    if fight.recording:
        rolled, halved = None if critical else base, modifiers.weakened
        fight.emit(events.Damaged(attack.damage.dice, rolled, bonus, damage, boost, halved))
    fight.wound(victim, damage, attacker)


def _condition_modifier(attacker: Figure, attack: AttackProfile, target: Figure) -> i64:
    """[house] What conditions and boosts add to an attack roll."""
    ours = attacker.modifiers
    return ours.test + _POINTS_PER_STEP * ours.steps_against(target.modifiers, attack.reach == 0)


def _defence_boost(attack: AttackProfile, target: Figure) -> i64:
    modifiers = target.modifiers
    return modifiers.def_mag if attack.roll is AttackRoll.MAGICAL else modifiers.def_phy


def _emit_attack(
    fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure, face: i64, margin: i64
) -> None:
    profile = attacker.profile
    if not hits(face, margin, profile):
        result = events.HitResult.FUMBLE if face <= profile.fumble else events.HitResult.MISS
    elif is_full_critical(face, margin, profile):
        result = events.HitResult.CRITICAL
    else:
        result = events.HitResult.HIT if margin >= 0 else events.HitResult.SHORT_CRITICAL
    fight.emit(
        events.Attacked(
            attacker.number,
            attack.name,
            target.number,
            face,
            attack.bonus,
            type_modifier(attack, target.profile, fight.options),
            attack.roll is AttackRoll.MAGICAL,
            defence(attack, target.profile) + _defence_boost(attack, target),
            result,
            _condition_modifier(attacker, attack, target)
            - _POINTS_PER_STEP * fight.cover_steps(attacker, attack, target),
        )
    )
