"""Sets up the table as a fight's file says, when that file has been typed by hand."""

from designer.encounter.fights import FightRecord, TypedFigure
from designer.games.terms import Trigger
from designer.i18n import mark, tr
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.translating import as_spelt_in
from designer.sim import turns
from designer.sim.figure import Figure
from designer.sim.state import Status
from designer.tracker import overrides
from designer.tracker.cast import Cast, Room
from designer.tracker.table import Table

_MAX_NAMED = 30


def typed_table(record: FightRecord, cast: Cast) -> Table:
    """The fight just before its round begins, so that each playing can roll its own order."""
    table = Table(cast, Room())
    fight, listed = table.fight, set[int]()
    for figure in table.awaited():
        if figure.spec.arrives < record.round:
            overrides.set_status(fight, figure, Status.UP)
            figure.first_round = figure.spec.arrives
    fight.round, fight.has_newcomers = record.round - 1, True
    fight.party.moved_in_round = fight.foes.moved_in_round = fight.round
    for index, typed in enumerate(record.figures):
        figure = _named(table, typed.name, ("figures", index, "name"))
        if figure.number in listed:
            message = tr("{name} is listed twice", name=typed.name)
            raise InputError(Problem(message, ("figures", index, "name")))
        listed.add(figure.number)
        _set(table, figure, typed, ("figures", index))
    for figure in (f for f in fight.by_number if f.is_up and f.first_round < record.round):
        overrides.catch_up(fight, figure, Trigger.START)
        if 2 * figure.hp <= figure.profile.hp:
            figure.has_been_at_half = True
            overrides.catch_up(fight, figure, Trigger.HALF)
    if record.turn:
        fight.opener = _opener(table, record).number
    turns.judge(fight)
    fight.events.clear()
    return table


def _opener(table: Table, record: FightRecord) -> Figure:
    figure = _named(table, record.turn, ("turn",))
    if not (
        figure.is_up or (figure.status is Status.AWAITED and figure.spec.arrives == record.round)
    ):
        message = tr("{name} is not in the fight, so it cannot have the turn", name=record.turn)
        raise InputError(Problem(message, ("turn",)))
    return figure


def _named(table: Table, name: str, field: FieldPath) -> Figure:
    names = table.notes.names
    if (known := as_spelt_in(names, name)) in names:
        return table.figure(names.index(known))
    message = mark("nobody in the fight is called {name}; use one of: {names}")
    raise InputError(Problem(tr(message, name=name, names=", ".join(names[:_MAX_NAMED])), field))


def _set(table: Table, figure: Figure, typed: TypedFigure, at: FieldPath) -> None:
    if typed.hp is not None:
        if typed.hp > (full := figure.profile.hp):
            values = {"name": typed.name, "full": full, "hp": table.game.hp_name}
            raise InputError(Problem(tr("{name} has only {full} {hp}", **values), (*at, "hp")))
        overrides.set_hp(table.fight, figure, typed.hp)
    if typed.luck is not None:
        figure.luck = typed.luck
    for each in typed.conditions:
        overrides.give_condition(table.fight, figure, each.condition, each.turns, each.amount)
    slots = {slot.action.name: slot for slot in figure.all_slots}
    for name in typed.used:
        if (known := as_spelt_in(slots, name)) not in slots:
            message = tr(
                "it has no ability “{name}”; use one of: {names}", name=name, names=", ".join(slots)
            )
            raise InputError(Problem(message, (*at, "used")))
        slots[known].used += 1
