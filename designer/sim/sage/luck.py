"""Luck, the Potion of Fortune, and Cheat Death."""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import RollFor, at_least
from designer.sim.estimates import worth_of_saving
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Action, ActionKind
from designer.sim.sage import events
from designer.sim.sage.conditions import FORTUNATE, lasting

_MEAN_OF_A_DIE: Final = 3.5


def dice_for_a_roll(fight: Fight, attacker: Figure) -> i64:
    """[book] A point of Luck adds 1D to a roll. [house] Points kept for wounds are not spent."""
    kept = fight.options.luck_per_fight - attacker.luck_on_wounds
    if not fight.options.luck_on_rolls or attacker.luck <= kept:
        return 0
    dice = _spend_a_point(fight, attacker)
    if fight.recording:
        fight.emit(events.LuckOnRoll(attacker.number, dice))
    return dice


def after_luck(fight: Fight, victim: Figure, wound: i64) -> i64:
    """[book] A point of Luck takes 1D off a wound. [house] It is kept for one that would kill."""
    may_spend = victim.luck > 0 and victim.luck_on_wounds < fight.options.luck_per_fight
    if wound < victim.hp or not may_spend:
        return wound
    victim.luck_on_wounds += 1
    dice = _spend_a_point(fight, victim)
    fight.announce(victim, RollFor.LUCK)
    amount = fight.dice.d6(dice)
    if fight.recording:
        fight.emit(events.LuckOnWound(victim.number, amount, dice))
    return at_least(0, wound - amount)


def after_cheat_death(fight: Fight, victim: Figure, wound: i64) -> i64:
    """[house] Cheat Death leaves 1 Health, once for each time that the skill was taken."""
    if wound < victim.hp or victim.deaths_cheated >= victim.modifiers.lives:
        return wound
    victim.deaths_cheated += 1
    if fight.recording:
        fight.emit(events.CheatedDeath(victim.number))
    return victim.hp - 1


def _spend_a_point(fight: Fight, figure: Figure) -> i64:
    """Spends a point of Luck, and returns the number of dice that it is worth."""
    figure.luck -= 1
    dice, fortune = 1 + figure.modifiers.luck_dice, figure.find_condition(FORTUNATE.name)
    if fortune is not None:
        fight.end_condition(figure, fortune)
    return dice


class FortunePotion(Action):
    """[book] Restores its owner's Luck, and makes the next point worth 1D more.

    [house] The owner may then spend as much Luck on wounds as in a new fight.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.POTION)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        user.luck, user.luck_on_wounds = max(user.luck, user.profile.luck), 0
        fight.give_condition(user, lasting(FORTUNATE), user)

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        return user.profile.luck > 0

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return user if self._points_regained(fight, user) > 0 else None

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        dice = self._points_regained(fight, user) + 1
        return worth_of_saving(user.side, _MEAN_OF_A_DIE * float(dice))

    def _points_regained(self, fight: Fight, user: Figure) -> i64:
        """How many more points the owner could spend on wounds after drinking."""
        limit = fight.options.luck_per_fight
        return min(user.profile.luck, limit) - min(user.luck, limit - user.luck_on_wounds)
