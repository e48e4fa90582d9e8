"""An adventure in the other game: each fight at its own rating, and then the whole at its."""

from dataclasses import replace
from statistics import fmean

from designer.analysis.adventure_verdict import evening_verdict
from designer.analysis.rating import rating, severity
from designer.analysis.search.adventure import Balanced, balance_evening
from designer.analysis.search.encounter_in_other_game import ReferenceHeroes, by_counts
from designer.convert.either_game import combatant_in
from designer.encounter.adventures import DIFFICULTIES, Hazard
from designer.encounter.models import ReferenceParty
from designer.encounter.resolved_adventure import Outing
from designer.games.catalogue import GAMES, Hero
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.model.limits import USUAL_FIGHTS, USUAL_SEED
from designer.model.progress import Progress, part, unwatched

_A_DIFFICULTY = 4  # points of attack roll, for the 3 between two of SAGE's numbers
_AVERAGE_ROLL = 14  # that an average hazard must throw


def evening_in_other_game(
    outing: Outing,
    system: str,
    heroes_of: ReferenceHeroes,
    seed: int = USUAL_SEED,
    progress: Progress = unwatched,
) -> Balanced:
    found = evening_verdict(outing, USUAL_FIGHTS, seed, part(progress, 0, 0.15))
    party = ReferenceParty(level=_level(outing, system), size=len(outing.party))
    adventure = with_values(outing.adventure, system=system, party=party, steps=())
    other = replace(outing, adventure=adventure, party=heroes_of(system, party), broken={})
    steps, told = list(outing.adventure.steps), list[str]()
    for at, step in enumerate(steps):
        if step.hazard:
            steps[at] = with_values(step, hazard=_hazard(step.hazard, outing, other))
        elif fresh := found.steps[at].fresh:
            rows = [
                with_values(row, hp=None, pinned=False)
                for row in outing.scenes[at].encounter.creatures
            ]
            scene = other.scene_of(with_values(step, creatures=rows))
            stage = part(progress, 0.15 + 0.6 * at / len(steps), 0.15 + 0.6 * (at + 1) / len(steps))
            after = by_counts(scene, rating(fresh), seed, stage, severity(fresh).value)
            steps[at] = with_values(
                step, creatures=after.rows, surprised=after.scene.encounter.surprised
            )
            told += [f"{outing.name_of(at)}. {words}" for words in after.told]
    other = replace(other, adventure=with_values(adventure, steps=steps), broken=outing.broken)
    whole = balance_evening(other, found.rating, seed=seed, progress=part(progress, 0.75, 1))
    return replace(whole, before=found.tally, told=(*told, *whole.told))


def _level(outing: Outing, system: str) -> int:
    """That of its foes, where the game has levels."""
    if not GAMES[system].has_levels:
        return 1
    rows = (row for scene in outing.scenes.values() for row in scene.encounter.creatures)
    foes = (combatant_in(system, outing.creatures[row.creature], row.level) for row in rows)
    return round(fmean([foe.level for foe in foes if isinstance(foe, Levelled)] or [1]))


def _hazard(hazard: Hazard, outing: Outing, other: Outing) -> Hazard:
    """[house] About as hard to avoid, for the same share of a hero."""
    share = _mean_hp(other) / _mean_hp(outing)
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
    steps = (hazard.test + _AVERAGE_ROLL - _mean_defence(outing.party)) / _A_DIFFICULTY
    target = min(DIFFICULTIES.values(), key=lambda n: abs(n - DIFFICULTIES["average"] - 3 * steps))
    stat = "mind" if hazard.against == "def_mag" else "quickness"
    return Hazard.model_validate(values | {"target": target, "stat": stat})


def _mean_hp(outing: Outing) -> float:
    return fmean(outing.game.full_hp(hero) for hero in outing.party)


def _mean_defence(party: tuple[Hero, ...]) -> float:
    return fmean(hero.def_phy for hero in party if isinstance(hero, d20.Hero))
