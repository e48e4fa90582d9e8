"""Whom to attack."""

from typing import Final

from mypy_extensions import i64

from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ANYWHERE, NO_TARGET, Aim
from designer.sim.spec import Preference


class Weapons(Aim):
    """At the foes that a figure can hurt, from where it would rather stand."""

    def __init__(self, engaged: bool) -> None:
        self.engaged = engaged

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        matchup = figure.matchups[foe.kind]
        if matchup.best_round <= 0:
            return NO_TARGET
        reach = matchup.engaged_stand_off if self.engaged else matchup.stand_off
        if reach == 0 and fight.is_crowded(figure, foe):
            return ANYWHERE + figure.gap_to(foe)
        return at_least(0, figure.gap_to(foe) - reach)


WHEN_FREE: Final = Weapons(engaged=False)
WHEN_ENGAGED: Final = Weapons(engaged=True)


def pick_target(fight: Fight, figure: Figure, aim: Aim, stride: i64) -> Figure | None:
    """The one its side prefers among those in reach after a stride, or else the nearest.

    Ties go to the more dangerous, and then fall by lot. Sleepers are left to the last.
    """
    foes = figure.side.foes.standing
    if figure.modifiers.charmer >= 0:
        foes = [foe for foe in foes if foe.number != figure.modifiers.charmer]
    if figure.side.foes.has_sleepers:
        awake = [foe for foe in foes if not foe.modifiers.asleep]
        if any(aim.shortfall(fight, figure, foe) != NO_TARGET for foe in awake):
            foes = awake
    if not foes:
        return None
    prefers = None if aim.seeks_danger() else figure.side.prefers
    # Most often the favourite of them all is in reach, and the rest need not be looked at.
    foe = _favourite(fight, foes, prefers)
    if not foe.picked and 0 <= aim.shortfall(fight, figure, foe) <= stride:
        return foe
    nearest = _nearest(fight, figure, foes, aim, stride)
    return _favourite(fight, nearest, prefers) if nearest else None


def is_still_a_target(figure: Figure, foe: Figure) -> bool:
    """For the rest of the attacks of a turn."""
    return foe.is_up and not foe.modifiers.asleep and foe.number != figure.modifiers.charmer


def pick_in_reach(fight: Fight, figure: Figure, aim: Aim, stride: i64) -> Figure | None:
    foe = pick_target(fight, figure, aim, stride)
    return foe if foe is not None and aim.shortfall(fight, figure, foe) <= stride else None


def pick_several(fight: Fight, figure: Figure, aim: Aim, first: Figure, most: i64) -> list[Figure]:
    """Different foes, all in reach."""
    targets: list[Figure] = []
    foe: Figure | None = first
    while foe is not None:
        foe.picked = True
        targets.append(foe)
        foe = pick_in_reach(fight, figure, aim, 0) if len(targets) < most else None
    for target in targets:
        target.picked = False
    return targets


def _nearest(
    fight: Fight, figure: Figure, foes: list[Figure], aim: Aim, stride: i64
) -> list[Figure]:
    nearest: list[Figure] = []
    least: i64 = 0
    for foe in foes:
        shortfall = NO_TARGET if foe.picked else aim.shortfall(fight, figure, foe)
        if shortfall != NO_TARGET:
            beyond = at_least(0, shortfall - stride)
            if not nearest or beyond < least:
                nearest, least = [foe], beyond
            elif beyond == least:
                nearest.append(foe)
    return nearest


def _favourite(fight: Fight, foes: list[Figure], prefers: Preference | None) -> Figure:
    """With no preference, the most dangerous."""
    if prefers is Preference.RANDOM:
        return foes[fight.dice.lot(len(foes))]
    best = foes[0]
    ties: i64 = 0
    for foe in foes:
        if prefers is not None and foe.hp != best.hp:
            if (foe.hp < best.hp) == (prefers is Preference.WEAKEST):
                best, ties = foe, 1
        elif foe.danger > best.danger:
            best, ties = foe, 1
        elif foe.danger == best.danger:
            ties += 1
            if ties > 1 and fight.dice.lot(ties) == ties - 1:
                best = foe
    return best
