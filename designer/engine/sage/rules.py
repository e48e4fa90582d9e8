"""SAGE's strikes and runs."""

from typing import Final

from mypy_extensions import i64

from designer.engine.fight import Fight
from designer.engine.figure import Figure
from designer.engine.profile import Attack, AttackRoll, Profile
from designer.engine.sage import events, stats
from designer.engine.sage.rolls import Total, action_total, wound_of
from designer.games.sage import tables

MOVES_A_RUN: Final = 2  # [book]
_LONG_TARGET: Final[i64] = tables.LONG_TARGET


def run(fight: Fight, figure: Figure, toward: Figure, squares: i64) -> None:
    """[book] Up to twice its Quickness. [house] It costs a strike only if it has Actions."""
    most = MOVES_A_RUN * stats.speed(figure)
    if squares > most:
        most += fight.dice.dice(figure.modifiers.run_dice)
    if most > 0:
        fight.move(figure, toward, min(squares, most))
        if figure.profile.has_actions:
            stats.spend_strike(figure, in_melee=False)


def can_be_made(attack: Attack, gap: i64, engaged: bool) -> bool:
    """[house] No shot while engaged, but magic, breath and webs need no room to draw."""
    return gap <= attack.reach and not (engaged and needs_room(attack))


def needs_room(attack: Attack) -> bool:
    return attack.roll is AttackRoll.SHOT and not attack.magical


def can_wound(attack: Attack, target: Profile) -> bool:
    if target.undead and not attack.hurts_undead:
        return False
    return attack.magical or not target.immune_to_plain


def is_bane(attack: Attack, target: Profile) -> bool:
    return bool(attack.bane) and attack.bane in target.sorts


def bonus_dice(attack: Attack, target: Profile) -> i64:
    return attack.bonus + is_bane(attack, target) + target.susceptibility(attack)


def is_halved(attack: Attack, target: Profile) -> bool:
    return attack.edged and target.half_from_edges


def target_number(attack: Attack, gap: i64) -> i64:
    return attack.target_number if gap <= attack.short_range else _LONG_TARGET


def fending_dice(defender: Figure) -> i64:
    """[house] Lithe helps one who only fends off, not one who strikes back."""
    return defender.profile.parry_dice + defender.modifiers.dodge_dice


def exchange(
    fight: Fight, attacker: Figure, attack: Attack, defender: Figure, counter: Attack | None
) -> None:
    """[book] Opposed Strength, and the winner wounds. With no counter it only fends off."""
    fight.join_melee(attacker, defender)
    fog = attacker.modifiers.fogged or defender.modifiers.fogged
    dice = bonus_dice(attack, defender.profile) + _luck_die(fight, attacker)
    ours = action_total(fight.dice, stats.strength(attacker), dice - fog)
    dice = fending_dice(defender) if counter is None else bonus_dice(counter, attacker.profile)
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
        land(fight, attacker, attack, defender)
    elif theirs.value > ours.value and counter is not None:
        land(fight, defender, counter, attacker)


def contest(fight: Fight, attacker: Figure, attack: Attack, target: Figure) -> None:
    """[book] Quickness against Quickness, as for a web or a vampire's bite."""
    if attack.reach == 0:
        fight.join_melee(attacker, target)
    dice = bonus_dice(attack, target.profile) + _luck_die(fight, attacker)
    ours = stats.roll(fight, attacker, stats.quickness(attacker), dice)
    dodge = stats.roll(fight, target, stats.quickness(target), target.modifiers.dodge_dice)
    if fight.watched:
        fight.tell(events.Contested(attacker.number, attack.name, target.number, ours, dodge))
    if ours.value > dodge.value:
        land(fight, attacker, attack, target)


def shoot(fight: Fight, attacker: Figure, attack: Attack, target: Figure) -> None:
    """[book] 2D + Quickness, against a number that goes by the range."""
    if attack.roll is not AttackRoll.SURE:
        dice = bonus_dice(attack, target.profile) + _luck_die(fight, attacker)
        shot = stats.roll(fight, attacker, stats.quickness(attacker), dice)
        needs = target_number(attack, attacker.gap_to(target))
        if fight.watched:
            fight.tell(events.Shot(attacker.number, attack.name, target.number, shot, needs))
        if shot.value < needs:
            return
    land(fight, attacker, attack, target)


def land(fight: Fight, attacker: Figure, attack: Attack, target: Figure) -> None:
    """[house] Armour stops spells and breath too. Poison and holds follow any hit."""
    profile = target.profile
    if not can_wound(attack, profile):
        return
    more: i64 = 1 if is_bane(attack, profile) else 0
    if attack.roll is AttackRoll.EXCHANGE:
        more += attacker.modifiers.melee_damage_dice
    if attack.edged:
        more += attacker.modifiers.edge_damage_dice
    rolled = fight.dice.roll(attack.damage) + fight.dice.dice(more)
    halved = is_halved(attack, profile)
    wound = wound_of(rolled, attack.least_damage, halved, profile.armour)
    if fight.watched and attack.damage.highest + more > 0:
        dice, shown = attack.damage.dice.plus(dice=more), max(rolled, attack.least_damage)
        fight.tell(events.Landed(attacker.number, dice, shown, halved, profile.armour, wound))
    fight.wound(target, wound, attacker)
    for rider in attack.riders:
        if target.is_up:
            rider.land(fight, attacker, target)


def _luck_die(fight: Fight, attacker: Figure) -> i64:
    """[book] A Luck point adds 1D to a roll. [house] Only those not kept for wounds."""
    kept = fight.options.luck_per_fight - attacker.luck_on_wounds
    if not fight.options.luck_on_rolls or attacker.luck <= kept:
        return 0
    attacker.luck -= 1
    if fight.watched:
        fight.tell(events.LuckHelped(attacker.number))
    return 1


def _note_double(fight: Fight, figure: Figure, total: Total) -> None:
    if total.double > 1:
        for trait in figure.traits:
            trait.on_double(fight, figure)
