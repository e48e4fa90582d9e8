"""How far to go."""

from mypy_extensions import i64

from designer.engine.fight import Fight
from designer.engine.figure import Figure, Side
from designer.engine.hooks import ANYWHERE
from designer.engine.plan import Approach


def stride_of(fight: Fight, figure: Figure, speed: i64) -> i64:
    """How far it looks for a target in one move. It does not leave one melee for another."""
    return 0 if fight.is_engaged(figure) else min(speed, _pace(fight, figure.side))


def willing_to_go(fight: Fight, figure: Figure, foe: Figure, reach: i64, moves: i64) -> i64:
    """The squares that it would go to have the foe in reach, if its legs allow."""
    wanted, side = figure.gap_to(foe) - reach, figure.side
    if wanted <= 0:
        return 0
    stalled = _is_stalled(fight, side)
    if stalled and side.approach is Approach.HOLD:
        side.approach = Approach.TOGETHER
    most = moves * _pace(fight, side)
    if side.approach is Approach.HOLD and wanted > most:
        return 0
    if (reach == 0 or side.approach is Approach.HOLD) and figure.keeps_back and not stalled:
        most = min(most, _room_behind_leaders(figure, foe))
    return min(wanted, most)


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
            room = max(room, max(0, (friend.place - figure.place) * direction))
    return room if room >= 0 else ANYWHERE
