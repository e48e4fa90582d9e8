"""The order of turns at the table. The game's rule sets it, and the referee may change it.

The order that is shown is kept apart from the simulator's, which lists first those who have had
their turn in this round. So moving a figure never gives it a second turn, or costs it one.
"""

from designer.sim import turns
from designer.sim.figure import Figure
from designer.sim.state import Outcome, Status
from designer.tracker.table import Table

TURN_SIGN = "▸"


def settle(table: Table) -> None:
    """After any command: lists newcomers, sees if the fight is over, and has a turn under way."""
    fight, notes = table.fight, table.notes
    absent = {*notes.removed, *(figure.number for figure in table.awaited())}
    everyone = dict.fromkeys([*notes.order, *(figure.number for figure in fight.by_number)])
    notes.order = [number for number in everyone if number not in absent]
    fight.outcome = Outcome.GOING
    turns.judge(fight)
    if fight.active is not None:
        _follow_the_shown_order(table)
    elif not table.is_over:
        _begin_turn(table)
        settle(table)


def next_turn(table: Table, chosen: Figure | None = None) -> None:
    fight = table.fight
    if chosen and chosen is not (active := fight.active) and active:
        others = [figure for figure in fight.order if figure is not chosen]
        fight.turn = others.index(active)
        fight.order = [*others[: fight.turn + 1], chosen, *others[fight.turn + 1 :]]
        chosen.first_round, chosen.is_done = min(chosen.first_round, fight.round), False
    turns.end_turn(fight)
    if fight.outcome is Outcome.DRAW:  # only the simulator gives up after so many rounds
        fight.outcome = Outcome.GOING
    _begin_turn(table)


def move_to(table: Table, figure: Figure, place: int) -> None:
    order = table.notes.order
    order.remove(figure.number)
    order.insert(place, figure.number)


def are_alike(one: Figure, other: Figure) -> bool:
    return not one.is_hero and one.side is other.side and one.profile.key == other.profile.key


def has_had_its_turn(table: Table, figure: Figure) -> bool:
    return figure in table.fight.order[: table.fight.turn]


def group_the_like(table: Table) -> None:
    """[house] Like creatures take the place of the first of them to be listed in the encounter."""
    groups: dict[object, list[Figure]] = {}
    for figure in (
        figure for figure in table.fight.by_number if figure.number in table.notes.order
    ):
        key = figure.number if figure.is_hero else (figure.side.is_party, figure.profile.key)
        groups.setdefault(key, []).append(figure)

    def place(group: list[Figure]) -> int:
        acting = (f for f in group if f.is_up and f.first_round <= table.fight.round)
        return table.notes.order.index(next(acting, group[0]).number)

    table.notes.order = [f.number for group in sorted(groups.values(), key=place) for f in group]


def _begin_turn(table: Table) -> None:
    fight = table.fight
    while fight.active is None and not table.is_over:
        if fight.turn == len(fight.order):
            _begin_round(table)
        turns.skip_those_out(fight)
        if fight.turn == len(fight.order):
            turns.end_round(fight)
        elif not table.is_over:
            table.say(f"{TURN_SIGN} {table.name(fight.order[fight.turn])}")
            turns.begin_turn(fight)


def _begin_round(table: Table) -> None:
    """An order that is not rolled stays as the referee left it, with newcomers slotted in."""
    fight, notes = table.fight, table.notes
    before, opener = table.in_order(), fight.opener
    is_new = fight.combat.rolls_initiative() or not fight.order
    turns.begin_round(fight)
    if is_new:
        order = list(dict.fromkeys([*fight.order, *before]))
    else:
        late = [
            figure
            for figure in fight.order
            if figure not in before or figure.first_round == fight.round > figure.side.first_round
        ]
        order = [figure for figure in before if figure not in late]
        for figure in late:
            slower = (n for n, other in enumerate(order) if other.initiative < figure.initiative)
            order.insert(next(slower, len(order)), figure)
    gone = (f for f in fight.by_number if f not in order and f.status is not Status.AWAITED)
    notes.order = [f.number for f in (*order, *gone) if f.number not in notes.removed]
    if opener >= 0:
        return  # a typed file has said whose turn it is, and the simulator has seen to that
    if notes.together and is_new:
        group_the_like(table)
    fight.order, fight.turn, fight.has_newcomers = table.in_order(), 0, False


def _follow_the_shown_order(table: Table) -> None:
    fight = table.fight
    begun = fight.order[: fight.turn + 1]
    fight.order = begun + [figure for figure in table.in_order() if figure not in begun]
