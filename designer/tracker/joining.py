"""Adds figures to a fight that has begun. The fight is made anew, and its figures renumbered."""

from collections.abc import Callable
from dataclasses import replace

from designer.games.terms import MAX_FIGURES
from designer.i18n import tr
from designer.model.errors import InputError
from designer.sim import saving
from designer.sim.state import FightState, Status
from designer.tracker.cast import Data
from designer.tracker.table import Table


def join(table: Table, entry: Data, count: int) -> None:
    """[house] Newcomers act from the next round, as summoned creatures do."""
    old, room, notes = table.fight, table.room, table.notes
    if len(old.figures) + count > MAX_FIGURES:
        raise InputError(tr("A fight holds at most {limit} figures.", limit=MAX_FIGURES))
    # A spec lists its heroes first, and summoned figures are numbered after all that it lists.
    at = len(table.encounter.heroes) if "hero" in entry else len(old.spec.figure_specs)
    table.enter(replace(room, joined=room.joined | {str(len(room.joined)): entry}))
    fight = table.fight
    state, fresh = saving.save(old), saving.save(fight)

    def renumbered(number: int) -> int:
        return number + count if number >= at else number

    _renumber(state, renumbered)
    for figure, saved in zip(old.by_number, state.figures, strict=True):
        if figure.spec.is_summoned:
            side = fight.party if figure.side.is_party else fight.foes
            saved.counted_as = side.prototypes[figure.profile.key].number
    state.figures[at:at] = newcomers = fresh.figures[at : at + count]
    for saved in newcomers:
        saved.status, saved.first_round = Status.AWAITED, old.round + 1
    state.party.has_guards |= fresh.party.has_guards
    state.foes.has_guards |= fresh.foes.has_guards
    saving.load(fight, state)
    for numbers in (notes.order, notes.hidden, notes.removed, notes.met):
        numbers[:] = map(renumbered, numbers)
    for use in notes.unplayed_uses:
        use[0] = renumbered(use[0])
    for figure in fight.by_number[at : at + count]:
        notes.names.insert(figure.number, table.free_name(figure.profile.name, count > 1))
        fight.bring_in(figure)


def _renumber(state: FightState, new: Callable[[int], int]) -> None:
    state.order, state.standing = list(map(new, state.order)), list(map(new, state.standing))
    for side in (state.party, state.foes):
        side.last_hit = new(side.last_hit)
    for figure in state.figures:
        figure.number, figure.counted_as = new(figure.number), new(figure.counted_as)
        figure.shot_by, figure.facing = new(figure.shot_by), new(figure.facing)
        for condition in figure.conditions:
            condition.source = new(condition.source)
