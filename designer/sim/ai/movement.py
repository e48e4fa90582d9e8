"""How far a figure chooses to move."""

from mypy_extensions import i64

from designer.sim import rules
from designer.sim.board import NO_WAY
from designer.sim.dice import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.hooks import ANYWHERE
from designer.sim.plan import Approach


def stride_of(fight: Fight, figure: Figure, speed: i64) -> i64:
    """How far a figure looks for a target in one move. Few leave one melee for another."""
    if (fight.is_engaged(figure) and not figure.style.roams) or _stays_put(fight, figure):
        return 0
    return speed if figure.advances else min(speed, _pace(fight, figure.side))


def willing_to_go(fight: Fight, figure: Figure, foe: Figure, reach: i64, moves: i64) -> i64:
    """The squares that a figure would move to have a foe in reach, if it were fast enough."""
    wanted, side = figure.gap_to(foe, reach), figure.side
    if wanted == 0 or wanted >= NO_WAY or _stays_put(fight, figure):
        return 0
    if figure.advances:
        return wanted
    stalled = _is_stalled(fight, side)
    if stalled and side.approach is Approach.HOLD:
        side.approach = Approach.TOGETHER
    limit = moves * _pace(fight, side)
    if side.doorway >= 0 and not side.has_left_doorway:
        side.has_left_doorway = stalled or not is_outnumbered(side.standing, side.foes.standing)
        if not side.has_left_doorway:
            limit = min(limit, _room_before_doorway(figure, foe))
    if side.approach is Approach.HOLD and wanted > limit:
        return 0
    if (reach == 0 or side.approach is Approach.HOLD) and figure.keeps_back and not stalled:
        limit = min(limit, _room_behind_leaders(figure, foe))
    return min(wanted, limit)


def distance_after(figure: Figure, foe: Figure, reach: i64, squares: i64) -> i64:
    """How far a figure expects to be from a foe, once it has moved so many squares toward it."""
    if squares == 0:
        return figure.distance_to(foe)
    if squares >= figure.gap_to(foe, reach):
        return reach
    return at_least(reach + 1, figure.distance_to(foe) - squares)


def approach(fight: Fight, figure: Figure, foe: Figure, reach: i64, squares: i64) -> None:
    """Moves a figure toward having a foe in reach, by so many squares or as far as it can."""
    if fight.on_map and squares >= figure.gap_to(foe, reach):
        squares = max(squares, fight.combat.free_move(figure))  # it may have to go round others
    squares = min(squares, fight.combat.max_move(figure))
    if squares > 0:
        goal = fight.board.toward(figure, foe.position, reach, squares, fight.dice)
        if goal != figure.position:
            rules.move(fight, figure, goal, foe)


def keep_distance(fight: Fight, figure: Figure, limit: i64) -> None:
    """Moves a skirmisher back from the nearest foe, as far as its shot allows."""
    foe, board = figure.nearest_foe(), fight.board
    if foe is None:
        return
    reach = figure.matchups[foe.kind].best_distance
    if limit > 0 and reach > figure.distance_to(foe):
        goal = board.away_from(figure, foe.position, limit, reach)
        if board.walk(figure, goal, limit) != figure.position:
            rules.move(fight, figure, goal, foe)


def leave_harm(fight: Fight, figure: Figure) -> None:
    """Moves a figure off damaging ground."""
    goal = fight.board.out_of_harm(figure, fight.combat.free_move(figure))
    if goal != figure.position:
        rules.move(fight, figure, goal, figure.nearest_foe())


def is_outnumbered(friends: list[Figure], foes: list[Figure]) -> bool:
    """Whether more foes are bound for melee than a side has figures."""
    attackers: i64 = 0
    for foe in foes:
        attackers += foe.wants_melee
    return attackers > len(friends)


def _room_before_doorway(figure: Figure, foe: Figure) -> i64:
    """How far a figure can go without passing its side's doorway, if that is on its way."""
    board, doorway = figure.board, figure.side.doorway
    lead = board.lead(doorway, figure.position, foe.position)
    is_on_the_way = lead >= board.gap(figure.position, doorway, 0)
    return lead if is_on_the_way else ANYWHERE


def _stays_put(fight: Fight, figure: Figure) -> bool:
    """A figure stops holding its ground when it is shot from further than it can answer."""
    if figure.holds_ground and figure.shot_by >= 0:
        shooter = fight.by_number[figure.shot_by]
        reach = figure.matchups[shooter.kind].longest_reach
        figure.holds_ground = figure.distance_to(shooter) <= reach
    return figure.holds_ground or figure.modifiers.afraid


def _pace(fight: Fight, side: Side) -> i64:
    return ANYWHERE if side.approach is Approach.CHARGE or fight.sides_have_met else side.pace


def _is_stalled(fight: Fight, side: Side) -> bool:
    """Whether a whole round has passed in which a side did nothing and no foe moved."""
    last_active = max(max(side.moved_in_round, side.struck_in_round), side.foes.moved_in_round)
    return fight.round - last_active > 1


def _room_behind_leaders(figure: Figure, foe: Figure) -> i64:
    """How far a frail figure can go without passing the foremost of its sturdy friends."""
    room: i64 = -1
    for friend in figure.side.standing:
        if friend.leads:
            lead = figure.board.lead(friend.position, figure.position, foe.position)
            room = max(room, at_least(0, lead))
    return room if room >= 0 else ANYWHERE
