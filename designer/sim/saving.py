"""Takes a `FightState` from a fight, and puts one into any fight of the same spec."""

from designer.sim.fight import Fight
from designer.sim.state import FightState, FigureState


def save(fight: Fight) -> FightState:
    state = FightState()
    state.round, state.turn, state.outcome = fight.round, fight.turn, fight.outcome
    state.turn_has_begun = fight.active is not None
    state.sides_have_met, state.has_newcomers = fight.sides_have_met, fight.has_newcomers
    state.opener, state.open_doors = fight.opener, fight.board.open_doors.copy()
    state.party.copy_from(fight.party)
    state.foes.copy_from(fight.foes)
    for figure in fight.by_number:
        saved = FigureState()
        saved.copy_from(figure)
        state.figures.append(saved)
    if fight.round:
        state.order = [int(figure.number) for figure in fight.order]
    else:
        state.turn = 0  # before the first round, a fight still holds the order of its last playing
    state.standing = [int(f.number) for f in fight.party.standing + fight.foes.standing]
    return state


def load(fight: Fight, state: FightState) -> None:
    """Makes the fight stand as the state says. Its dice and its plan stay as they are."""
    fight.round, fight.turn, fight.outcome = state.round, state.turn, state.outcome
    fight.sides_have_met, fight.has_newcomers = state.sides_have_met, state.has_newcomers
    fight.opener = state.opener
    fight.board.set_open_doors(state.open_doors)
    fight.party.copy_from(state.party)
    fight.foes.copy_from(state.foes)
    fight.dismiss_summoned()
    for saved in state.figures:
        _load_figure(fight, saved)
    fight.order = [fight.by_number[number] for number in state.order]
    fight.active = fight.order[state.turn] if state.turn_has_begun else None
    fight.party.standing, fight.foes.standing, fight.heroes_up = [], [], 0
    for number in state.standing:
        figure = fight.by_number[number]
        figure.side.standing.append(figure)
        fight.heroes_up += figure.is_hero


def _load_figure(fight: Fight, saved: FigureState) -> None:
    if saved.number == len(fight.by_number):
        for prototype in fight.cast:
            if prototype.number == saved.counted_as:
                fight.add_clone(prototype)
    figure = fight.by_number[saved.number]
    had_conditions = bool(figure.conditions)
    figure.copy_from(saved)
    figure.set_status(saved.status)
    figure.has_cooldowns = bool(figure.all_slots)
    if had_conditions or figure.conditions:
        figure.update_modifiers()
