"""SAGE's attacks: the melee exchange, contests, shots, and the damage of a hit."""

from typing import Final

from mypy_extensions import i64

from designer.games.sage import tables
from designer.sim.dice import RollFor, at_least
from designer.sim.events import InCover
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.guarding import who_takes_hit
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.sage import events, luck, stats, strikes
from designer.sim.sage.rolls import (
    CRITICAL_PAIR,
    ActionTotal,
    action_dice,
    total_of,
    wound_of,
)

_LONG_TARGET: Final[i64] = tables.LONG_TARGET


def needs_room(attack: AttackProfile) -> bool:
    """[house] Nobody shoots while in melee, but magic, breath and webs need no room."""
    return attack.roll is AttackRoll.SHOT and not attack.magical


def can_wound(attack: AttackProfile, target: Profile) -> bool:
    if target.undead and not attack.hurts_undead:
        return False
    return attack.magical or not target.immune_to_plain


def is_bane(attack: AttackProfile, target: Profile) -> bool:
    """[book] A Bane Blade adds 1D to its roll and its damage against one family of creatures."""
    return bool(attack.bane) and attack.bane in target.families


def bonus_dice(attack: AttackProfile, target: Profile) -> i64:
    return attack.bonus + is_bane(attack, target) + target.susceptibility(attack)


def is_halved(attack: AttackProfile, target: Profile) -> bool:
    return attack.edged and target.half_from_edges


def target_number(attack: AttackProfile, distance: i64) -> i64:
    return attack.target_number if distance <= attack.short_range else _LONG_TARGET


def fending_dice(defender: Figure) -> i64:
    """[house] Lithe helps a defender who only fends off, and not one who strikes back."""
    return defender.profile.parry_dice + defender.modifiers.dodge_dice


def exchange(fight: Fight, attacker: Figure, attack: AttackProfile, defender: Figure) -> None:
    """[book] Both roll Strength, and the winner wounds. A defender who fends off cannot wound."""
    counter = _strike_back(fight, defender, attacker)
    fight.note_attack(attacker, attack, defender)
    fog = attacker.modifiers.fogged or defender.modifiers.fogged
    # Plain numbers in place of two `ActionTotal`s, since most of a SAGE fight is spent here.
    our_bonus = (
        _attack_dice(attacker, attack, defender) + luck.dice_for_a_roll(fight, attacker) - fog
    )
    fight.announce(attacker, RollFor.ACTION_TOTAL)
    our_first, our_second, our_extra = action_dice(fight.dice, our_bonus)
    dice = fending_dice(defender) if counter is None else _attack_dice(defender, counter, attacker)
    fight.announce(defender, RollFor.ACTION_TOTAL)
    first, second, extra = action_dice(fight.dice, dice - fog)
    our_strength, strength = stats.strength(attacker), stats.strength(defender)
    if fight.recording:
        blow = ActionTotal(our_first, our_second, our_extra, our_strength, our_bonus)
        answer = ActionTotal(first, second, extra, strength, dice - fog)
        name = None if counter is None else counter.name
        fight.emit(
            events.Exchanged(attacker.number, attack.name, defender.number, blow, name, answer)
        )
    _note_double(fight, attacker, our_first, our_second)
    if counter is not None:
        _note_double(fight, defender, first, second)
    ours = total_of(our_first + our_second, our_extra, our_strength)
    theirs = total_of(first + second, extra, strength)
    if ours > theirs:
        hit(fight, attacker, attack, defender, our_first + our_second == CRITICAL_PAIR)
    elif theirs > ours and counter is not None:
        hit(fight, defender, counter, attacker, first + second == CRITICAL_PAIR)


def contest(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> None:
    """[book] Quickness against Quickness, as for a web or a vampire's bite."""
    fight.note_attack(attacker, attack, target)
    dice = _attack_dice(attacker, attack, target) + luck.dice_for_a_roll(fight, attacker)
    ours = stats.roll(fight, attacker, stats.quickness(attacker), dice)
    dodge = stats.roll(fight, target, stats.quickness(target), target.modifiers.dodge_dice)
    if fight.recording:
        fight.emit(events.Contested(attacker.number, attack.name, target.number, ours, dodge))
    if ours.value > dodge.value:
        hit(fight, attacker, attack, target, ours.is_critical)


def oppose(fight: Fight, user: Figure, attack: AttackProfile, target: Figure) -> bool:
    """[house] An ability's stat against the best of those that resist it. A tie does nothing."""
    fight.note_attack(user, attack, target)
    dice = _attack_dice(user, attack, target)
    ours = stats.roll(fight, user, stats.value_of(user, attack.stat), dice)
    theirs = stats.roll(fight, target, stats.best_of(target, attack.resisted_by), 0)
    if fight.recording:
        fight.emit(events.Opposed(user.number, attack.name, target.number, ours, theirs))
    if ours.value > theirs.value:
        hit(fight, user, attack, target)
    return ours.value > theirs.value


def shoot(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> bool:
    """[book] 2D + Quickness, against a number that depends on the range. Returns True on a hit."""
    target.note_shot(attacker)
    critical = False
    if attack.roll is not AttackRoll.SURE:
        dice = _attack_dice(attacker, attack, target) + luck.dice_for_a_roll(fight, attacker)
        cover = fight.cover_steps(attacker, attack, target)
        if cover and fight.recording:
            fight.emit(InCover(target.number))
        shot = stats.roll(fight, attacker, stats.quickness(attacker), dice - cover)
        needs = target_number(attack, attacker.distance_to(target))
        if fight.recording:
            fight.emit(events.Shot(attacker.number, attack.name, target.number, shot, needs))
        if shot.value < needs:
            return False
        critical = shot.is_critical
    hit(fight, attacker, attack, target, critical)
    return True


def hit(
    fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure, critical: bool = False
) -> None:
    """[house] Poison, holds and triggers follow any hit, even if armour stops its damage."""
    is_guarded = target.side.has_guards and attack.is_weapon
    victim = who_takes_hit(fight, target) if is_guarded else target
    if not attack.deals_damage or not can_wound(attack, victim.profile):
        return
    fight.wound(victim, _roll_wound(fight, attacker, attack, victim), attacker)
    for rider in attack.riders:
        if victim.is_up:
            rider.apply(fight, attacker, victim)
    if attack.is_weapon and (attacker.has_hit_triggers or victim.has_hit_triggers):
        fight.fire_hit_triggers(attacker, attack, victim, critical)


def _strike_back(fight: Fight, defender: Figure, attacker: Figure) -> AttackProfile | None:
    """Spends a defender's strike on a counter-attack, if it is able to make one."""
    modifiers = defender.modifiers
    if modifiers.held or modifiers.helpless or modifiers.charmer == attacker.number:
        return None
    if not strikes.has_one(defender, for_melee=True):
        return None
    counter = fight.tactics.choose_counter(defender, attacker)
    if counter is None or not strikes.can_make(defender, counter):
        return None
    strikes.spend_on(defender, counter)
    return counter


def _attack_dice(attacker: Figure, attack: AttackProfile, target: Figure) -> i64:
    """An attack's bonus dice, with those that conditions and boosts add."""
    dice = bonus_dice(attack, target.profile)
    if attacker.conditions or target.conditions:
        ours = attacker.modifiers
        dice += ours.test + ours.steps_against(target.modifiers, attack.reach == 0)
    return dice


def _roll_wound(fight: Fight, attacker: Figure, attack: AttackProfile, victim: Figure) -> i64:
    """[house] Armour stops spells and breath too. A boost adds to weapons alone."""
    profile, modifiers = victim.profile, attacker.modifiers
    extra_dice: i64 = 1 if is_bane(attack, profile) else 0
    if attack.roll is AttackRoll.EXCHANGE:
        extra_dice += modifiers.melee_damage_dice
    if attack.edged:
        extra_dice += modifiers.edge_damage_dice
    boost: i64 = 0
    if attack.is_weapon:
        boost = modifiers.damage
    fight.announce(attacker, RollFor.DAMAGE)
    rolled = fight.dice.roll(attack.damage) + boost
    if extra_dice:
        rolled += fight.dice.d6(extra_dice)
    halved = is_halved(attack, profile) or modifiers.weakened
    armour = at_least(0, profile.armour + victim.modifiers.armour)
    wound = wound_of(rolled, attack.min_damage, halved, armour)
    if fight.recording and attack.damage.highest + extra_dice + boost > 0:
        dice = attack.damage.dice.plus(dice=extra_dice, flat=boost)
        shown = max(rolled, attack.min_damage)
        fight.emit(events.Hit(attacker.number, dice, shown, halved, armour, wound))
    return wound


def _note_double(fight: Fight, figure: Figure, first: i64, second: i64) -> None:
    if first == second and first > 1:
        for trait in figure.traits:
            trait.on_double(fight, figure)
