"""An adventure in the other game: each fight at its own rating, and then the whole at its."""

from dataclasses import replace
from statistics import fmean

from designer.analysis.adventure_verdict import adventure_verdict
from designer.analysis.rating import difficulty, rating
from designer.analysis.search.adventure import Balanced, balance_adventure
from designer.analysis.search.encounter_in_other_game import ReferenceHeroes, by_counts
from designer.convert.either_game import combatant_in
from designer.encounter.adventures import DIFFICULTIES, Hazard
from designer.encounter.models import ReferenceParty
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.games.catalogue import GAMES, Hero
from designer.games.d20.models import D20Hero
from designer.games.d20.rules import LevelledCreature
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress

_A_DIFFICULTY = 4  # points of attack roll, for the 3 between two of SAGE's numbers
_AVERAGE_ROLL = 14  # that an average hazard must throw


def adventure_in_other_game(
    adventure: ResolvedAdventure,
    system: str,
    heroes_of: ReferenceHeroes,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Balanced:
    found = adventure_verdict(adventure, DEFAULT_FIGHTS, seed, sub_progress(progress, 0, 0.15))
    party = ReferenceParty(level=_level(adventure, system), size=len(adventure.party))
    record = with_values(adventure.record, system=system, party=party, steps=())
    other = replace(adventure, record=record, party=heroes_of(system, party), broken={})
    steps, told = list(adventure.record.steps), list[str]()
    for at, step in enumerate(steps):
        if step.hazard:
            steps[at] = with_values(step, hazard=_hazard(step.hazard, adventure, other))
        elif fresh := found.steps[at].fresh:
            rows = [
                with_values(row, hp=None, pinned=False)
                for row in adventure.encounters[at].record.creatures
            ]
            encounter = other.resolve_step(with_values(step, creatures=rows))
            stage = sub_progress(
                progress, 0.15 + 0.6 * at / len(steps), 0.15 + 0.6 * (at + 1) / len(steps)
            )
            after = by_counts(encounter, rating(fresh), seed, stage, difficulty(fresh).value)
            steps[at] = with_values(
                step, creatures=after.rows, surprised=after.encounter.record.surprised
            )
            told += [f"{adventure.name_of(at)}. {words}" for words in after.told]
    other = replace(other, record=with_values(record, steps=steps), broken=adventure.broken)
    whole = balance_adventure(
        other, found.rating, seed=seed, progress=sub_progress(progress, 0.75, 1)
    )
    return replace(whole, before=found.tally, told=(*told, *whole.told))


def _level(adventure: ResolvedAdventure, system: str) -> int:
    """That of its foes, where the game has levels."""
    if not GAMES[system].has_levels:
        return 1
    rows = (
        row for encounter in adventure.encounters.values() for row in encounter.record.creatures
    )
    foes = (combatant_in(system, adventure.creatures[row.creature], row.level) for row in rows)
    return round(fmean([foe.level for foe in foes if isinstance(foe, LevelledCreature)] or [1]))


def _hazard(hazard: Hazard, adventure: ResolvedAdventure, other: ResolvedAdventure) -> Hazard:
    """[house] About as hard to avoid, for the same share of a hero."""
    share = _mean_hp(other) / _mean_hp(adventure)
    mean = max(1, round(hazard.damage.mean * share))
    count = min(20, int(mean / Dice(1).mean))
    values = {
        "name": hazard.name,
        "who": hazard.who,
        "damage": Dice(count, 6, int(mean - Dice(count).mean)),
    }
    if other.game.has_levels:
        steps = (hazard.target - DIFFICULTIES["average"]) / 3
        test = round(_mean_defence(other.party) - _AVERAGE_ROLL + _A_DIFFICULTY * steps)
        return Hazard.model_validate(values | {"test": max(-10, min(60, test))})
    steps = (hazard.test + _AVERAGE_ROLL - _mean_defence(adventure.party)) / _A_DIFFICULTY
    target = min(DIFFICULTIES.values(), key=lambda n: abs(n - DIFFICULTIES["average"] - 3 * steps))
    stat = "mind" if hazard.against == "def_mag" else "quickness"
    return Hazard.model_validate(values | {"target": target, "stat": stat})


def _mean_hp(adventure: ResolvedAdventure) -> float:
    return fmean(adventure.game.full_hp(hero) for hero in adventure.party)


def _mean_defence(party: tuple[Hero, ...]) -> float:
    return fmean(hero.def_phy for hero in party if isinstance(hero, D20Hero))
