"""The order of a fight: rounds, turns, and who has won."""

from designer.games.terms import Trigger
from designer.sim import clock, events
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.modifiers import NOBODY
from designer.sim.spec import MAX_ROUNDS
from designer.sim.state import Outcome


def play(fight: Fight) -> None:
    """Lets the tactics play the fight to its end, from wherever it stands."""
    while fight.outcome is Outcome.GOING:
        play_turn(fight)


def play_turn(fight: Fight) -> Figure | None:
    """Lets the tactics play one turn, or the rest of it. Returns whose turn it was, if anyone's."""
    if fight.active is None:
        begin_turn(fight)
    figure = fight.active
    if figure is not None and not figure.is_done:
        if fight.recording:
            _take_recorded_turn(fight, figure)
        else:
            fight.tactics.take_turn(fight, figure)
    end_turn(fight)
    return figure


def begin_turn(fight: Fight) -> None:
    """Begins the next turn, and a round if one is due. A round of surprise may have no turn."""
    if fight.turn == len(fight.order):
        begin_round(fight)
    if fight.turn < len(fight.order) and fight.outcome is Outcome.GOING:
        fight.active = figure = fight.order[fight.turn]
        if figure.has_turn_triggers or figure.conditions:
            _start_of_turn(fight, figure)


def end_turn(fight: Fight) -> None:
    """Ends the turn that has begun, and the round if that was its last."""
    figure = fight.active
    if figure is not None:
        if figure.conditions:
            clock.end_turn(fight, figure)
        fight.active = None
        fight.turn += 1
        judge(fight)
        skip_those_out(fight)
    if fight.turn == len(fight.order) and fight.outcome is Outcome.GOING:
        end_round(fight)


def begin_round(fight: Fight) -> None:
    fight.round += 1
    if fight.recording:
        fight.emit(events.RoundBegan(fight.round))
    for figure in fight.figures:
        figure.begin_round()
        if figure.has_cooldowns:
            clock.begin_round(figure)
    for rule in fight.set_up_rules:
        rule.on_round(fight)
    fight.combat.settle_initiative(fight)
    if fight.has_triggers:
        for figure in fight.order:
            if figure.is_up and figure.first_round == fight.round:
                fight.fire(figure, Trigger.START, figure, None)
                fight.fire_half_trigger(figure, figure)
    if fight.has_triggers or fight.has_set_up_rules:
        judge(fight)
    fight.turn = 0
    if fight.opener != NOBODY:
        _start_at_opener(fight)
    skip_those_out(fight)


def end_round(fight: Fight) -> None:
    for figure in fight.figures:
        if figure.conditions:
            clock.end_round(fight, figure)
        for trait in figure.traits:
            if figure.is_up:
                trait.on_round_end(fight, figure)
    judge(fight)
    if fight.outcome is Outcome.GOING and fight.round >= MAX_ROUNDS:
        fight.outcome = Outcome.DRAW


def _start_at_opener(fight: Fight) -> None:
    """[house] Where the order is fixed, those before the opener have had their turns.

    Where it is rolled, nothing says who has, so the opener goes first and the rest follow.
    """
    opener, fight.opener = fight.by_number[fight.opener], NOBODY
    if opener in fight.order and fight.combat.rolls_initiative():
        fight.order.remove(opener)
        fight.order.insert(0, opener)
    elif opener in fight.order:
        fight.turn = fight.order.index(opener)


def _start_of_turn(fight: Fight, figure: Figure) -> None:
    for condition in figure.conditions.copy():
        if condition.kind.hurts_each_turn and figure.is_up and condition in figure.conditions:
            if fight.recording:
                fight.emit(events.Suffered(figure.number, condition.spec))
            source = fight.by_number[condition.source]
            fight.wound(figure, fight.roll(condition.spec.amount), source)
    if figure.has_turn_triggers:
        fight.fire(figure, Trigger.ALWAYS, figure, None)
        if not figure.modifiers.loses_turn:
            fight.fire(figure, Trigger.TURN, figure, None)
    clock.begin_turn(figure)
    if figure.is_up and not figure.modifiers.loses_turn:
        _try_to_recover(fight, figure)
        return
    figure.is_done = True
    if figure.is_up and fight.recording:
        fight.emit(events.LostTurn(figure.number))


def _try_to_recover(fight: Fight, figure: Figure) -> None:
    """A figure stands up, or struggles against a hold, before it does anything else."""
    for condition in figure.conditions.copy():
        condition.kind.before_acting(fight, figure, condition)
        may_stand = condition.kind.lasts_until_standing and not figure.modifiers.held
        if may_stand and fight.combat.pay_to_stand(figure):
            fight.end_condition(figure, condition)


def _take_recorded_turn(fight: Fight, figure: Figure) -> None:
    """Plays a turn, and records it as a wait if nothing came of it."""
    events_before, could_act = len(fight.events), fight.combat.can_act(figure)
    fight.tactics.take_turn(fight, figure)
    foes = figure.side.foes.standing
    if could_act and foes and len(fight.events) == events_before:
        can_hurt = [figure.matchups[foe.kind].can_hurt for foe in foes]
        fight.emit(events.Waited(figure.number, not any(can_hurt)))


def skip_those_out(fight: Fight) -> None:
    while fight.turn < len(fight.order):
        figure = fight.order[fight.turn]
        if figure.is_up and figure.first_round <= fight.round:
            return
        fight.turn += 1


def judge(fight: Fight) -> None:
    """[house] The party has lost with its last hero, whatever its allies and foes are doing."""
    if fight.has_set_up_rules:
        for rule in fight.set_up_rules:
            rule.before_judging(fight)
    if fight.heroes_up == 0:
        fight.outcome = Outcome.LOSS
    elif not fight.foes.standing and not fight.foes.awaited:
        fight.outcome = Outcome.WIN
