"""What each of a creature's abilities adds to its threat, and how often it is used."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.convert.either_game import combatant_in
from designer.core.limits import USUAL_SEED
from designer.core.model import with_values
from designer.core.progress import Progress, part, unwatched
from designer.encounter.lineups import lineup_of
from designer.engine import IS_COMPILED
from designer.engine.lineup import Lineup
from designer.games.catalogue import Creature, Hero
from designer.odds import simulate
from designer.odds.search.threat import against, threat
from designer.odds.tally import Tally

_FIGHTS = 3000 if IS_COMPILED else 300
_NOISE = 0.03 if IS_COMPILED else 0.1


@dataclass(frozen=True)
class Worth:
    added: float  # to the pressure of the same fight without it, as a share
    uses: float | None  # by one figure in a fight. None: it is always on

    def __str__(self) -> str:
        if abs(self.added) < _NOISE:
            adds = "Hardly changes its threat"
        elif self.added > 0:
            adds = f"Adds {self.added:.0%} to its threat"
        else:
            adds = f"Takes {-self.added:.0%} off its threat"
        if self.uses is None:
            return f"{adds} · always on"
        if self.uses < 0.05:
            return f"{adds} · {'seldom' if self.uses else 'never'} used"
        return f"{adds} · used {self.uses:.1f} times a fight"


def worths(
    creature: Creature, heroes: Sequence[Hero], progress: Progress = unwatched
) -> dict[int, Worth]:
    """By each played ability's place in its list, in the fight that `threat` finds."""
    system, abilities = creature.system, creature.abilities
    count = threat(combatant_in(system, creature), heroes, progress=part(progress, 0, 0.4)).count
    played = [at for at, ability in enumerate(abilities) if ability.all_effects]
    # Named by their places, since two may have one name.
    numbered = [with_values(ability, name=str(at)) for at, ability in enumerate(abilities)]
    lists = [numbered, *(numbered[:at] + numbered[at + 1 :] for at in played)]
    versions = (combatant_in(system, with_values(creature, abilities=each)) for each in lists)
    lineups = [lineup_of(against(heroes, version, count)) for version in versions]
    whole, *without = simulate.compare(lineups, _FIGHTS, USUAL_SEED, part(progress, 0.4, 1))
    return {
        at: Worth(whole.pressure / tally.pressure - 1, _uses(lineups[0], whole, str(at), count))
        for at, tally in zip(played, without, strict=True)
    }


def _uses(lineup: Lineup, tally: Tally, name: str, count: int) -> float | None:
    listed = len(lineup.entrants)
    for action in lineup.entrants[-1].profile.actions:
        if action.name == name and (action.happens or action.always_guards):
            figures = tally.totals.figures[listed - count : listed]
            return sum(each.uses[action.index] for each in figures) / count / tally.fights
    return None
