"""The checked ways to act in a fight: move, attack and use a power.

A referee's commands and the tactics both come through these three functions. Each returns a
`Refusal` and changes nothing, or else does what was asked and returns None. What a turn allows in
each game is in that game's `combat.py`.

Each is a check and then a deed. A referee who overrules the check calls the deed alone.
"""

from mypy_extensions import i64

from designer.games.terms import Trigger
from designer.sim import events
from designer.sim.board import NO_WAY
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Slot
from designer.sim.hooks import Refusal
from designer.sim.profile import AttackProfile


def move(fight: Fight, figure: Figure, goal: i64, landmark: Figure | None) -> Refusal | None:
    refusal = check_move(fight, figure, goal)
    if refusal is None:
        make_move(fight, figure, goal, landmark)
    return refusal


def attack(fight: Fight, figure: Figure, weapon: AttackProfile, target: Figure) -> Refusal | None:
    refusal = check_attack(fight, figure, weapon, target)
    if refusal is None:
        make_attack(fight, figure, weapon, target)
    return refusal


def use_power(fight: Fight, figure: Figure, slot: Slot, target: Figure) -> Refusal | None:
    refusal = check_power(fight, figure, slot, target)
    if refusal is None:
        make_use(fight, figure, slot, target)
    return refusal


def check_move(fight: Fight, figure: Figure, goal: i64) -> Refusal | None:
    refusal = _check_turn(fight, figure)
    return _check_move(fight, figure, goal) if refusal is None else refusal


def check_attack(
    fight: Fight, figure: Figure, weapon: AttackProfile, target: Figure
) -> Refusal | None:
    refusal = _check_turn(fight, figure)
    if refusal is None:
        refusal = fight.combat.check_attack(fight, figure, weapon)
    return _check_foe(fight, figure, target, weapon.reach) if refusal is None else refusal


def check_power(fight: Fight, figure: Figure, slot: Slot, target: Figure) -> Refusal | None:
    refusal = _check_turn(fight, figure)
    return _check_power(fight, figure, slot, target) if refusal is None else refusal


def make_move(fight: Fight, figure: Figure, goal: i64, landmark: Figure | None) -> None:
    """Walks toward a position, and stops short if a front rank is in the way.

    The log says where the figure ends by its distance from `landmark`.
    """
    squares = fight.combat.roll_move(fight, figure, fight.board.move_cost(figure, goal))
    arrive(fight, figure, fight.board.walk(figure, goal, squares), landmark)


def arrive(fight: Fight, figure: Figure, end: i64, landmark: Figure | None) -> None:
    """Pays for a move, and puts the figure at its end."""
    board = fight.board
    moved = board.move_cost(figure, end) % NO_WAY
    fight.combat.pay_for_move(figure, moved)
    if moved > 0:
        is_harmed = board.cross(figure, end)
        if fight.recording and landmark is not None:
            gap = board.gap(end, landmark.position, 0)
            is_nearer = gap <= figure.gap_to(landmark, 0)
            fight.emit(events.Moved(figure.number, moved, landmark.number, gap % NO_WAY, is_nearer))
        fight.place(figure, end)
        if is_harmed:
            fight.hurt_by_ground(figure)


def make_attack(fight: Fight, figure: Figure, weapon: AttackProfile, target: Figure) -> None:
    figure.side.struck_in_round = fight.round
    fight.combat.attack(fight, figure, weapon, target)


def make_use(fight: Fight, figure: Figure, slot: Slot, target: Figure) -> None:
    fight.combat.pay_for_action(figure, slot.action)
    fight.use(figure, slot, target)


def _check_turn(fight: Fight, figure: Figure) -> Refusal | None:
    if fight.active is not figure:
        return Refusal.NOT_ITS_TURN
    if figure.is_done or not figure.is_up or figure.modifiers.loses_turn:
        return Refusal.CANNOT_ACT
    return None


def _check_move(fight: Fight, figure: Figure, goal: i64) -> Refusal | None:
    """[house] A figure that is afraid goes no nearer to its nearest foe."""
    if figure.modifiers.held:
        return Refusal.HELD
    limit = fight.combat.max_move(figure)
    if limit == 0:
        return Refusal.NO_MOVE_LEFT
    cost = fight.board.move_cost(figure, goal)
    if cost > limit:
        return Refusal.NO_PATH if cost >= NO_WAY else Refusal.TOO_FAR
    foe = figure.nearest_foe() if figure.modifiers.afraid else None
    if foe is not None and fight.board.gap(goal, foe.position, 0) < figure.gap_to(foe, 0):
        return Refusal.AFRAID
    return None


def _check_power(fight: Fight, figure: Figure, slot: Slot, target: Figure) -> Refusal | None:
    action = slot.action
    if action.trigger is not Trigger.ACTION:
        return Refusal.NOT_AN_ACTION
    if not slot.is_ready():
        return Refusal.NOT_READY
    refusal = fight.combat.check_action(figure, action)
    if refusal is not None:
        return refusal
    if action.is_for_foes:
        return _check_foe(fight, figure, target, action.reach)
    is_allowed = target.side is figure.side and action.allows_friend(figure, target)
    return None if is_allowed else Refusal.WRONG_TARGET


def _check_foe(fight: Fight, figure: Figure, target: Figure, reach: i64) -> Refusal | None:
    """[house] A figure that is charmed does nothing against its charmer."""
    if target.side is figure.side or not target.is_up:
        return Refusal.WRONG_TARGET
    if target.number == figure.modifiers.charmer:
        return Refusal.CHARMED
    distance = figure.distance_to(target)
    if distance > reach:
        return Refusal.OUT_OF_SIGHT if distance >= NO_WAY else Refusal.OUT_OF_REACH
    return Refusal.NO_ROOM if reach == 0 and fight.is_crowded(figure, target) else None
