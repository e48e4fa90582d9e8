"""Advice on running a fight, found by playing it: how the foes open, and how to ease it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from designer.analysis import simulate
from designer.analysis.causes import foe_changes
from designer.analysis.rating import difficulty
from designer.encounter.changes import Change, ChangeKind, with_changes
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.terms import CreatureTactics, Morale
from designer.model.limits import DEFAULT_SEED
from designer.sim import events, turns
from designer.sim.d20.events import Attacked
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.plan import Plan
from designer.sim.sage.events import Contested, Exchanged, Shot
from designer.sim.spec import FightSpec
from designer.sim.state import Outcome

_WATCHED_FIGHTS, _TRIAL_FIGHTS = 20, 200
_MAX_RELIEFS, _MIN_RELIEF = 2, 0.02  # of difficulty


class Opening(NamedTuple):
    """What a creature does in its first turn."""

    advances: bool = False
    falls_back: bool = False
    uses: str = ""  # the name of an attack or a power


class Advice(NamedTuple):
    openings: dict[str, Opening]  # the commonest, by the creature's name
    reliefs: list[Change]  # the most helpful first


def advice_for(encounter: ResolvedEncounter, plan: Plan) -> Advice:
    return Advice(_openings(encounter.spec(), plan), _reliefs(encounter))


def _openings(spec: FightSpec, plan: Plan) -> dict[str, Opening]:
    seen, dice = defaultdict[str, Counter[Opening]](Counter), SeededDice(DEFAULT_SEED)
    fight = Fight(spec, dice, plan, recording=True)
    for _ in range(_WATCHED_FIGHTS):
        fight.reset()
        waiting = {foe for foe in fight.foes.figures if not foe.spec.is_summoned}
        while any(not foe.is_down for foe in waiting) and fight.outcome is Outcome.GOING:
            fight.events.clear()
            if (figure := turns.play_turn(fight)) and figure in waiting:
                waiting.remove(figure)
                seen[figure.profile.name][_opening(figure, fight.events)] += 1
    return {name: counts.most_common(1)[0][0] for name, counts in seen.items()}


def _opening(figure: Figure, happened: list[events.Event]) -> Opening:
    opening, actions = Opening(), {slot.action.name for slot in figure.slots}
    for event in (event for event in happened if getattr(event, "who", -1) == figure.number):
        match event:
            case events.Moved():
                opening = Opening(event.is_nearer, not event.is_nearer)
            case events.Used() if event.power in actions:
                return opening._replace(uses=event.power)
            case Attacked() | Exchanged() | Contested() | Shot():
                return opening._replace(uses=event.attack)
    return opening


def _reliefs(encounter: ResolvedEncounter) -> list[Change]:
    """The changes that help the party most, of those that a referee can make in mid-fight."""
    changes = list(_mercies(encounter))
    versions = [with_changes(encounter, [change]) for change in changes]
    playable = {
        c: v for c, v in zip(changes, versions, strict=True) if v.playable(v.record.creatures)
    }
    specs = [each.spec() for each in (encounter, *playable.values())]
    tallies = simulate.compare(specs, _TRIAL_FIGHTS, DEFAULT_SEED, rough=True)
    before, *after = (difficulty(tally).value for tally in tallies)
    gains = {change: before - value for change, value in zip(playable, after, strict=True)}
    helpful = sorted((c for c in gains if gains[c] >= _MIN_RELIEF), key=gains.__getitem__)
    best_of_each_kind = {change.kind: change for change in helpful}.values()
    return sorted(best_of_each_kind, key=gains.__getitem__, reverse=True)[:_MAX_RELIEFS]


def _mercies(encounter: ResolvedEncounter) -> Iterator[Change]:
    for change in foe_changes(encounter):
        is_fewer = change.kind is ChangeKind.COUNT and change.new < change.old
        is_gentler = change.kind is ChangeKind.TACTICS and change.new is CreatureTactics.TYPICAL
        if is_fewer or is_gentler or change.kind in (ChangeKind.REMOVE_ROW, ChangeKind.WITHOUT):
            yield change
    foes = [(index, row) for index, row in enumerate(encounter.record.creatures) if not row.is_ally]
    if encounter.record.morale is Morale.NEVER and sum(row.count for _, row in foes) > 2:
        yield Change(ChangeKind.MORALE, "", None, Morale.HALF, values={"morale": Morale.HALF})
    for index, row in foes:
        foe = encounter.combatant_of(row, index)
        if row.count == 1 and (hp := encounter.game.full_hp(foe)) > 1:
            yield Change(ChangeKind.HP, foe.name, hp, hp // 2, index, {"hp": hp - hp // 2})
