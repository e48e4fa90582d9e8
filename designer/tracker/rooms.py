"""What the heroes carry out of a fight, and their way to an adventure's next room."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from designer.encounter.adventure_spec import adventure_spec
from designer.encounter.groups import can_fight, carried_by
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.games.registry import Hero
from designer.games.sage.lists import Skill
from designer.games.terms import UsesPer
from designer.i18n import tr
from designer.sim.adventure import AdventureRun, HeroState
from designer.sim.dice import SeededDice
from designer.sim.state import Outcome
from designer.text.adventures import step_title
from designer.tracker.cast import Cast, Data
from designer.tracker.table import Table


@dataclass(frozen=True)
class Arrival:
    carried: list[Data]  # for each hero of the party
    step: int  # the last one that was reached
    has_fight: bool  # at that step
    lines: list[str]


def carried_out(table: Table) -> list[Data]:
    """The wounds, Luck and uses of each hero of the party, as the fight has left them."""
    if table.notes.at_the_end:
        return table.notes.at_the_end
    states = []
    for figure in (figure for figure in table.fight.by_number if figure.is_hero):
        states.append(state := HeroState(figure.spec))
        state.reset()
        state.leave(figure)
        state.begin_step()
    return _carried(table.cast.party_with(table.room.carried), states)


def steps_ahead(table: Table) -> list[int]:
    adventure = table.cast.adventure
    ahead = range(table.notes.passed + 1, len(adventure.record.steps)) if adventure else ()
    return [index for index in ahead if adventure and index not in adventure.broken]


def rest_of_the_evening(table: Table, skipped: Collection[int]) -> ResolvedAdventure | None:
    """The steps that are left, for the party as it now is. None if nothing is left to play."""
    party = table.cast.party_with(carried_out(table))
    if not (table.cast.adventure and any(map(can_fight, party))):
        return None
    adventure = replace(table.cast.adventure, party=party)
    steps = [adventure.record.steps[i] for i in steps_ahead(table) if i not in skipped]
    return rest if (rest := adventure.with_steps(steps)).has_dangers else None


def travel(cast: Cast, carried: list[Data], indexes: Sequence[int], seed: int) -> Arrival:
    """Plays some steps as the simulator would, and stops at the start of the first fight."""
    assert cast.adventure
    adventure = replace(cast.adventure, party=cast.party_with(carried))
    fights = [at for at, index in enumerate(indexes) if index in adventure.encounters][:1]
    indexes = indexes[: fights[0] + 1] if fights else indexes
    specs = {at: adventure.encounters[indexes[at]].spec() for at in fights}
    steps = [adventure.record.steps[index] for index in indexes]
    run = AdventureRun(adventure_spec(steps, adventure.heroes, specs, ()), SeededDice(seed))
    run.reset()
    for hero in run.heroes:
        hero.needs_first_aid = hero.hp < hero.profile.hp
    lines = []
    for at, index in enumerate(indexes):
        before = [hero.hp for hero in run.heroes]
        is_going = (
            bool(run.arrive_at(at, 0)) if at in specs else run.take_step(at, 0) is Outcome.WIN
        )
        lines.append(step_title(adventure, index))
        lines += [
            "  " + tr("{name}: {old} → {new}", name=hero.spec.name, old=old, new=hero.hp)
            for hero, old in zip(run.heroes, before, strict=True)
            if hero.hp != old
        ]
        if not is_going:
            return Arrival(
                _carried(adventure.party, run.heroes), len(adventure.record.steps), False, lines
            )
    for hero in run.heroes:
        hero.begin_step()
    return Arrival(_carried(adventure.party, run.heroes), indexes[-1], bool(fights), lines)


def _carried(party: Sequence[Hero], states: Sequence[HeroState]) -> list[Data]:
    """A hero who has no state took no part, and keeps what it had."""
    carried, left = [], list(states)
    for hero in party:
        values = carried_by(hero)
        named = (state for state in left if state.profile.name == hero.name and can_fight(hero))
        if state := next(named, None):
            left.remove(state)
            values = {key: value for key, value in _values_of(state).items() if key in values}
        carried.append(values)
    return carried


def _values_of(hero: HeroState) -> Data:
    lasting = (a for a in hero.profile.actions if a.uses and a.uses_per is not UsesPer.FIGHT)
    used = [action.name for action in lasting for _ in range(hero.used[action.index])]
    return {
        "wounds": hero.profile.hp - hero.hp,
        "luck_spent": max(0, hero.profile.luck - hero.luck),
        "used": used + [str(Skill.CHEAT_DEATH)] * hero.deaths_cheated,
    }
