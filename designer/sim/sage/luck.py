"""Luck, and the other last words on a wound."""

from typing import ClassVar

from mypy_extensions import i64

from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Modifiers
from designer.sim.hooks import Condition
from designer.sim.sage import events


class Fortunate(Condition):
    """After a Potion of Fortune, its next point is worth 1D more."""

    label: ClassVar[str] = "fortunate"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.luck_dice += 1


def dice_for_a_roll(fight: Fight, attacker: Figure) -> i64:
    """[book] A point adds 1D to a roll. [house] Only those not kept for wounds."""
    kept = fight.options.luck_per_fight - attacker.luck_on_wounds
    if not fight.options.luck_on_rolls or attacker.luck <= kept:
        return 0
    dice = _spend(fight, attacker)
    if fight.watched:
        fight.tell(events.LuckHelped(attacker.number, dice))
    return dice


def eased(fight: Fight, victim: Figure, wound: i64) -> i64:
    """[book] A point takes 1D off. [house] It is kept for a wound that would kill."""
    allowed = victim.luck > 0 and victim.luck_on_wounds < fight.options.luck_per_fight
    if wound < victim.hp or not allowed:
        return wound
    victim.luck_on_wounds += 1
    dice = _spend(fight, victim)
    by = fight.dice.dice(dice)
    if fight.watched:
        fight.tell(events.LuckEased(victim.number, by, dice))
    return at_least(0, wound - by)


def cheated(fight: Fight, victim: Figure, wound: i64) -> i64:
    """[house] Cheat Death leaves it 1 Health, once for each time that the skill was taken."""
    if wound < victim.hp or victim.deaths_cheated >= victim.modifiers.lives:
        return wound
    victim.deaths_cheated += 1
    if fight.watched:
        fight.tell(events.CheatedDeath(victim.number))
    return victim.hp - 1


def _spend(fight: Fight, figure: Figure) -> i64:
    """Gives the dice that the point is worth."""
    figure.luck -= 1
    more = figure.modifiers.luck_dice
    if more:
        fight.end_condition(figure, next(c for c in figure.conditions if isinstance(c, Fortunate)))
    return 1 + more
