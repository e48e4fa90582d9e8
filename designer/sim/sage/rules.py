"""SAGE's strikes and runs."""

from typing import Final

from mypy_extensions import i64

from designer.games.sage import tables
from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.sage import events, luck, stats
from designer.sim.sage.rolls import Total, action_total, wound_of

MOVES_A_RUN: Final = 2  # [book]
_LONG_TARGET: Final[i64] = tables.LONG_TARGET


def run(fight: Fight, figure: Figure, toward: Figure, squares: i64) -> None:
    """[book] Up to twice its Quickness."""
    most = MOVES_A_RUN * stats.speed(figure)
    if squares > most:
        most += fight.dice.dice(figure.modifiers.run_dice)
    if most > 0:
        fight.move(figure, toward, min(squares, most))
        pay_for_run(figure)


def pay_for_run(figure: Figure) -> None:
    """[house] It costs a strike only if the runner has Actions."""
    if figure.profile.has_actions:
        stats.spend_strike(figure, in_melee=False)


def can_be_made(attack: AttackProfile, gap: i64, engaged: bool) -> bool:
    """[house] No shot while engaged, but magic, breath and webs need no room to draw."""
    return gap <= attack.reach and not (engaged and needs_room(attack))


def needs_room(attack: AttackProfile) -> bool:
    return attack.roll is AttackRoll.SHOT and not attack.magical


def can_wound(attack: AttackProfile, target: Profile) -> bool:
    if target.undead and not attack.hurts_undead:
        return False
    return attack.magical or not target.immune_to_plain


def is_bane(attack: AttackProfile, target: Profile) -> bool:
    return bool(attack.bane) and attack.bane in target.sorts


def bonus_dice(attack: AttackProfile, target: Profile) -> i64:
    return attack.bonus + is_bane(attack, target) + target.susceptibility(attack)


def attack_dice(attacker: Figure, attack: AttackProfile, target: Figure) -> i64:
    """With those that conditions and boosts add."""
    dice = bonus_dice(attack, target.profile)
    if attacker.conditions or target.conditions:
        ours = attacker.modifiers
        dice += ours.test + ours.steps_against(target.modifiers, attack.reach == 0)
    return dice


def is_halved(attack: AttackProfile, target: Profile) -> bool:
    return attack.edged and target.half_from_edges


def target_number(attack: AttackProfile, gap: i64) -> i64:
    return attack.target_number if gap <= attack.short_range else _LONG_TARGET


def fending_dice(defender: Figure) -> i64:
    """[house] Lithe helps one who only fends off, not one who strikes back."""
    return defender.profile.parry_dice + defender.modifiers.dodge_dice


def exchange(
    fight: Fight,
    attacker: Figure,
    attack: AttackProfile,
    defender: Figure,
    counter: AttackProfile | None,
) -> None:
    """[book] Opposed Strength, and the winner wounds. With no counter it only fends off."""
    fight.join_melee(attacker, defender)
    fog = attacker.modifiers.fogged or defender.modifiers.fogged
    dice = attack_dice(attacker, attack, defender) + luck.dice_for_a_roll(fight, attacker)
    ours = action_total(fight.dice, stats.strength(attacker), dice - fog)
    dice = fending_dice(defender) if counter is None else attack_dice(defender, counter, attacker)
    theirs = action_total(fight.dice, stats.strength(defender), dice - fog)
    if fight.watched:
        name = None if counter is None else counter.name
        fight.tell(
            events.Exchanged(attacker.number, attack.name, defender.number, ours, name, theirs)
        )
    _note_double(fight, attacker, ours)
    if counter is not None:
        _note_double(fight, defender, theirs)
    if ours.value > theirs.value:
        land(fight, attacker, attack, defender, ours.is_critical)
    elif theirs.value > ours.value and counter is not None:
        land(fight, defender, counter, attacker, theirs.is_critical)


def contest(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> None:
    """[book] Quickness against Quickness, as for a web or a vampire's bite."""
    _aim(fight, attacker, attack, target)
    dice = attack_dice(attacker, attack, target) + luck.dice_for_a_roll(fight, attacker)
    ours = stats.roll(fight, attacker, stats.quickness(attacker), dice)
    dodge = stats.roll(fight, target, stats.quickness(target), target.modifiers.dodge_dice)
    if fight.watched:
        fight.tell(events.Contested(attacker.number, attack.name, target.number, ours, dodge))
    if ours.value > dodge.value:
        land(fight, attacker, attack, target, ours.is_critical)


def oppose(fight: Fight, user: Figure, attack: AttackProfile, target: Figure) -> bool:
    """[house] An ability's stat against the best of those that resist it. A tie does nothing."""
    _aim(fight, user, attack, target)
    dice = attack_dice(user, attack, target)
    ours = stats.roll(fight, user, stats.value_of(user, attack.stat), dice)
    theirs = stats.roll(fight, target, stats.best_of(target, attack.resisted_by), 0)
    if fight.watched:
        fight.tell(events.Opposed(user.number, attack.name, target.number, ours, theirs))
    if ours.value > theirs.value:
        land(fight, user, attack, target)
    return ours.value > theirs.value


def shoot(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> bool:
    """[book] 2D + Quickness, against a number that goes by the range. True if it hits."""
    target.note_shot(attacker)
    critical = False
    if attack.roll is not AttackRoll.SURE:
        dice = attack_dice(attacker, attack, target) + luck.dice_for_a_roll(fight, attacker)
        shot = stats.roll(fight, attacker, stats.quickness(attacker), dice)
        needs = target_number(attack, attacker.gap_to(target))
        if fight.watched:
            fight.tell(events.Shot(attacker.number, attack.name, target.number, shot, needs))
        if shot.value < needs:
            return False
        critical = shot.is_critical
    land(fight, attacker, attack, target, critical)
    return True


def land(
    fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure, critical: bool = False
) -> None:
    """[house] Poison, holds and triggers follow any hit, though armour stop its damage."""
    victim = fight.taker_of_hit(target) if target.side.has_guards and attack.is_weapon else target
    if not attack.deals_damage or not can_wound(attack, victim.profile):
        return
    fight.wound(victim, _roll_wound(fight, attacker, attack, victim), attacker)
    for rider in attack.riders:
        if victim.is_up:
            rider.land(fight, attacker, victim)
    if attack.is_weapon and (attacker.heeds_hits or victim.heeds_hits):
        fight.after_hit(attacker, attack, victim, critical)


def _roll_wound(fight: Fight, attacker: Figure, attack: AttackProfile, victim: Figure) -> i64:
    """[house] Armour stops spells and breath too. A boost adds to weapons alone."""
    profile, modifiers = victim.profile, attacker.modifiers
    more: i64 = 1 if is_bane(attack, profile) else 0
    if attack.roll is AttackRoll.EXCHANGE:
        more += modifiers.melee_damage_dice
    if attack.edged:
        more += modifiers.edge_damage_dice
    boost = modifiers.damage if attack.is_weapon else 0
    rolled = fight.dice.roll(attack.damage) + fight.dice.dice(more) + boost
    halved = is_halved(attack, profile) or modifiers.weakened
    armour = at_least(0, profile.armour + victim.modifiers.armour)
    wound = wound_of(rolled, attack.least_damage, halved, armour)
    if fight.watched and attack.damage.highest + more + boost > 0:
        dice = attack.damage.dice.plus(dice=more, flat=boost)
        shown = max(rolled, attack.least_damage)
        fight.tell(events.Landed(attacker.number, dice, shown, halved, armour, wound))
    return wound


def _aim(fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure) -> None:
    if attack.reach == 0:
        fight.join_melee(attacker, target)
    else:
        target.note_shot(attacker)


def _note_double(fight: Fight, figure: Figure, total: Total) -> None:
    if total.double > 1:
        for trait in figure.traits:
            trait.on_double(fight, figure)
