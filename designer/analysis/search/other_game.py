"""Converts an encounter or an adventure to the other game, keeping its rating and party size."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import Any

from designer.analysis import simulate
from designer.analysis.adventure_verdict import adventure_verdict
from designer.analysis.rating import Rating, aim_of, difficulty, rating
from designer.analysis.search.adventure import balance_adventure
from designer.analysis.search.changes import Prices
from designer.analysis.search.limits import Limits
from designer.analysis.search.rebalance import LeftBehind, Proposal, rebalance_by_prices
from designer.analysis.search.ways import Way
from designer.convert.either_game import combatant_in
from designer.encounter.adventures import DIFFICULTIES, Hazard
from designer.encounter.changes import Change
from designer.encounter.models import Encounter, ReferenceParty, Row
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import keys_of
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Hero
from designer.games.registry import GAMES, Hero, other_game
from designer.games.terms import MAX_FIGURES
from designer.model.base import as_data, build, with_values
from designer.model.dice import Dice
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress

ReferenceHeroes = Callable[[str, ReferenceParty], tuple[Hero, ...]]

_ROUGH_FIGHTS = 200
_FIGURES_PER_HERO = 6
_MAX_PARTY_LEVELS = 3  # that are tried until one reaches the rating
# A changed creature costs as much as a dozen more figures.
_COUNTS_FIRST = Prices(
    figure=10,
    further_figure=4,
    level=60,
    far_level=60,
    template=60,
    weapon=60,
    quarter_of_hp=60,
    wave=90,
    summons=120,
    attack=120,
    minion_boss=300,
    ability=200,
    whole_kind=30,
    another_boss=40,
    max_boss_levels=8,
    max_total=700,
)
_ROLL_PER_DIFFICULTY = 4  # points of d20 attack roll, for one step between SAGE's difficulties
_AVERAGE_ROLL = 14  # that a hazard of average difficulty needs on the d20


def in_other_game(
    played: ResolvedEncounter | ResolvedAdventure,
    heroes_of: ReferenceHeroes,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Proposal[Any]:
    system = other_game(played.record.system).system
    if isinstance(played, ResolvedAdventure):
        return _adventure_in(played, system, heroes_of, seed, progress)
    return _encounter_in(played, system, heroes_of, seed, progress)


def _encounter_in(
    encounter: ResolvedEncounter,
    system: str,
    heroes_of: ReferenceHeroes,
    seed: int,
    progress: Progress,
) -> Proposal[ResolvedEncounter]:
    before, _ = simulate.measure(encounter.spec(), seed, sub_progress(progress, 0, 0.2))
    target, size = rating(before), len(encounter.heroes)
    levels = range(1, 2)
    if GAMES[system].has_levels:
        levels = _levels_near(_in_game(encounter, system, ReferenceParty(size=size), heroes_of))
    parties = (ReferenceParty(level=level, size=size, play=encounter.play) for level in levels)
    starts = [_in_game(encounter, system, party, heroes_of) for party in parties]
    specs, stage = [start.spec() for start in starts], sub_progress(progress, 0.2, 0.3)
    tallies = simulate.compare(specs, _ROUGH_FIGHTS, seed, stage, rough=True)
    # Where several levels are alike, as when all are hopeless, the lowest loss ratio comes first.
    errors = [(round(abs(difficulty(t).value - aim_of(target)), 1), t.loss_ratio) for t in tallies]
    order, proposals = sorted(range(len(starts)), key=errors.__getitem__), []
    for number, index in enumerate(order[:_MAX_PARTY_LEVELS]):
        stage = sub_progress(progress, 1 - 0.7 * 0.4**number, 1 - 0.7 * 0.4 ** (number + 1))
        proposals.append(_rebalance_by_counts(starts[index], target, seed, stage))
        if proposals[-1].reached:
            break
    best = max(proposals, key=lambda proposal: proposal.reached)
    return replace(best, before=before, left_behind=_left_behind(encounter, system))


def _adventure_in(
    adventure: ResolvedAdventure,
    system: str,
    heroes_of: ReferenceHeroes,
    seed: int,
    progress: Progress,
) -> Proposal[ResolvedAdventure]:
    """Converts each fight at its own rating, and then balances the whole to the adventure's."""
    verdict = adventure_verdict(adventure, DEFAULT_FIGHTS, seed, sub_progress(progress, 0, 0.15))
    party = ReferenceParty(
        level=_party_level(adventure, system), size=len(adventure.party), play=adventure.play
    )
    record = with_values(adventure.record, system=system, party=party, steps=())
    other = replace(adventure, record=record, party=heroes_of(system, party), broken={})
    steps, changes = list(adventure.record.steps), list[Change]()
    fights_progress = sub_progress(progress, 0.15, 0.75)
    for index, step in enumerate(steps):
        if step.hazard:
            steps[index] = with_values(step, hazard=_hazard(step.hazard, adventure, other))
        elif fresh := verdict.steps[index].fresh:
            rows = _portable_rows(adventure.encounters[index])
            fight = other.resolve_step(with_values(step, creatures=rows))
            stage = sub_progress(fights_progress, index / len(steps), (index + 1) / len(steps))
            room = _rebalance_by_counts(fight, rating(fresh), seed, stage, difficulty(fresh).value)
            steps[index] = with_values(step, creatures=room.after.record.creatures)
            number = list(adventure.encounters).index(index)
            changes += [replace(change, fight=number) for change in room.changes]
    other = replace(other, record=with_values(record, steps=steps), broken=adventure.broken)
    stage = sub_progress(progress, 0.75, 1)
    (whole,) = balance_adventure(other, verdict.rating, seed=seed, progress=stage, ways=[Way.MIXED])
    return replace(whole, before=verdict.tally, changes=(*changes, *whole.changes))


def _rebalance_by_counts(
    encounter: ResolvedEncounter,
    target: Rating,
    seed: int,
    progress: Progress,
    near: float | None = None,
) -> Proposal[ResolvedEncounter]:
    """`near` is given for a fight in an adventure, which needs only rough odds."""
    foes, size = sum(row.count for row in encounter.record.creatures), len(encounter.heroes)
    limits = Limits(min(max(_FIGURES_PER_HERO * size, 2 * foes), MAX_FIGURES - size))
    return rebalance_by_prices(encounter, target, limits, _COUNTS_FIRST, seed, progress, near)


def _portable_rows(encounter: ResolvedEncounter) -> list[Row]:
    return [with_values(row, hp=None, pinned=False) for row in encounter.record.creatures]


def _in_game(
    encounter: ResolvedEncounter, system: str, party: ReferenceParty, heroes_of: ReferenceHeroes
) -> ResolvedEncounter:
    """The encounter in another game. Its rows name the same creatures, which convert in play."""
    rules = as_data(encounter.record.rules)
    values = as_data(encounter.record) | {"system": system, "party": party, "heroes": None}
    values["rules"] = {key: value for key, value in rules.items() if key in keys_of(system)}
    values["creatures"] = _portable_rows(encounter)
    return replace(encounter, record=build(Encounter, values), party=heroes_of(system, party))


def _levels_near(encounter: ResolvedEncounter) -> range:
    """The party levels that are within two of the foes' mean level."""
    foes = [row for row in encounter.record.creatures if not row.is_ally]
    mean = round(fmean([encounter.level_of(row) or 1 for row in foes], [row.count for row in foes]))
    return range(LEVEL.clamp(mean - 2), LEVEL.clamp(mean + 2) + 1)


def _left_behind(encounter: ResolvedEncounter, system: str) -> tuple[LeftBehind, ...]:
    record = encounter.record
    parts = {
        LeftBehind.PARTY: isinstance(record.party, str),
        LeftBehind.WOUNDS: any(not hero.absent for hero in record.heroes),
        LeftBehind.ROW_HP: any(row.hp for row in record.creatures),
        LeftBehind.SETTINGS: any(key not in keys_of(system) for key in as_data(record.rules)),
    }
    return tuple(part for part, is_there in parts.items() if is_there)


def _party_level(adventure: ResolvedAdventure, system: str) -> int:
    """The mean level of the adventure's foes, or 1 in a game without levels."""
    if not GAMES[system].has_levels:
        return 1
    rows = (row for fight in adventure.encounters.values() for row in fight.record.creatures)
    foes = (combatant_in(system, adventure.creatures[row.creature], row.level) for row in rows)
    return round(fmean([GAMES[system].level(foe) or 1 for foe in foes] or [1]))


def _hazard(hazard: Hazard, adventure: ResolvedAdventure, other: ResolvedAdventure) -> Hazard:
    """[house] A hazard that is about as hard to avoid, and costs the same share of a hero's HP."""
    mean = max(1, round(hazard.damage.mean * (_mean_hp(other) / _mean_hp(adventure))))
    count = min(20, int(mean / Dice(1).mean))
    damage = Dice(count, 6, int(mean - Dice(count).mean))
    values, average = (
        {"name": hazard.name, "who": hazard.who, "damage": damage},
        DIFFICULTIES["average"],
    )
    if other.game.hazards_attack:
        steps = (hazard.target - average) / 3
        test = round(_mean_defence(other.party) - _AVERAGE_ROLL + _ROLL_PER_DIFFICULTY * steps)
        return Hazard.model_validate(values | {"test": max(-10, min(60, test))})
    steps = (hazard.test + _AVERAGE_ROLL - _mean_defence(adventure.party)) / _ROLL_PER_DIFFICULTY
    target = min(DIFFICULTIES.values(), key=lambda number: abs(number - average - 3 * steps))
    stat = "mind" if hazard.against == "def_mag" else "quickness"
    return Hazard.model_validate(values | {"target": target, "stat": stat})


def _mean_hp(adventure: ResolvedAdventure) -> float:
    return fmean(adventure.game.full_hp(hero) for hero in adventure.party)


def _mean_defence(party: tuple[Hero, ...]) -> float:
    return fmean(hero.def_phy for hero in party if isinstance(hero, D20Hero))
