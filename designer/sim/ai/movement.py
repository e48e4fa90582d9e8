"""How far to go."""

from mypy_extensions import i64

from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.hooks import ANYWHERE
from designer.sim.plan import Approach


def stride_of(fight: Fight, figure: Figure, speed: i64) -> i64:
    """How far it looks for a target in one move. It does not leave one melee for another."""
    if fight.is_engaged(figure) or _stays_put(figure):
        return 0
    return speed if figure.advances else min(speed, _pace(fight, figure.side))


def willing_to_go(fight: Fight, figure: Figure, foe: Figure, reach: i64, moves: i64) -> i64:
    """The squares that it would go to have the foe in reach, if its legs allow."""
    wanted, side = figure.gap_to(foe) - reach, figure.side
    if wanted <= 0 or _stays_put(figure):
        return 0
    if figure.advances:
        return wanted
    stalled = _is_stalled(fight, side)
    if stalled and side.approach is Approach.HOLD:
        side.approach = Approach.TOGETHER
    most = moves * _pace(fight, side)
    if side.approach is Approach.HOLD and wanted > most:
        return 0
    if (reach == 0 or side.approach is Approach.HOLD) and figure.keeps_back and not stalled:
        most = min(most, _room_behind_leaders(figure, foe))
    return min(wanted, most)


def keep_distance(fight: Fight, figure: Figure, most: i64) -> bool:
    """A skirmisher steps back from the nearest foe, as far as its shot allows. True if it did."""
    nearest: Figure | None = None
    for foe in figure.side.foes.standing:
        if nearest is None or figure.gap_to(foe) < figure.gap_to(nearest):
            nearest = foe
    if nearest is None:
        return False
    place, wanted = figure.place, figure.matchups[nearest.kind].stand_off - figure.gap_to(nearest)
    fight.withdraw(figure, nearest, min(most, wanted))
    return figure.place != place


def _stays_put(figure: Figure) -> bool:
    """One who holds gives that up when it is shot from further than it can answer."""
    shooter = figure.shot_by if figure.holds_ground else None
    if shooter is not None:
        figure.holds_ground = figure.gap_to(shooter) <= figure.matchups[shooter.kind].longest_reach
    return figure.holds_ground or figure.modifiers.afraid


def _pace(fight: Fight, side: Side) -> i64:
    return ANYWHERE if side.approach is Approach.CHARGE or fight.sides_have_met else side.pace


def _is_stalled(fight: Fight, side: Side) -> bool:
    """Whether a whole round has passed in which it did nothing and no foe came nearer."""
    last_stir = max(max(side.moved_in_round, side.struck_in_round), side.foes.moved_in_round)
    return fight.round - last_stir > 1


def _room_behind_leaders(figure: Figure, foe: Figure) -> i64:
    """The frail go no further than the foremost of the sturdy."""
    direction = 1 if foe.place > figure.place else -1
    room: i64 = -1
    for friend in figure.side.standing:
        if friend.leads:
            room = max(room, at_least(0, (friend.place - figure.place) * direction))
    return room if room >= 0 else ANYWHERE
