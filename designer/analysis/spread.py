"""The spread: how far the odds move when a fight is played in other ways."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product

from designer.analysis import simulate
from designer.analysis.rating import RATINGS, Rating, difficulty, rating
from designer.analysis.tally import Tally
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import Targeting
from designer.model.base import with_values
from designer.model.progress import Progress, sub_progress
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec

_DISTANCE_CHANGE, _MAX_DISTANCE = 3, 999
_FIGHTS_DIVISOR, _MIN_FIGHTS, _MAX_FIGHTS = 20, 100, 1000
_MIN_EFFECT = 0.04  # of difficulty, for an assumption to matter


@dataclass(frozen=True)
class PlayStyle:
    """One way to play a fight: whom each side attacks, and how far apart the sides start."""

    heroes: Targeting
    creatures: Targeting
    distance: int


class Assumption(StrEnum):
    """The name of one field of `PlayStyle`."""

    CREATURES = "creatures"
    HEROES = "heroes"
    DISTANCE = "distance"


@dataclass(frozen=True)
class Spread:
    usual: PlayStyle
    tallies: dict[PlayStyle, Tally]

    def of(self, share: str) -> tuple[float, float]:
        """The lowest and highest values of one of a tally's shares, such as `win`."""
        values = [getattr(tally, share).value for tally in self.tallies.values()]
        return min(values), max(values)

    @property
    def ratings(self) -> tuple[Rating, Rating]:
        """The easiest rating and the hardest."""
        ratings = sorted(map(rating, self.tallies.values()), key=RATINGS.index)
        return ratings[0], ratings[-1]

    def main_assumption(self) -> tuple[Assumption, PlayStyle, PlayStyle] | None:
        """The assumption that matters most, with its easiest and hardest styles, if any matters."""
        extremes = {assumption: self._extremes(assumption) for assumption in Assumption}
        effects = {
            assumption: self._difficulty(hardest) - self._difficulty(easiest)
            for assumption, (easiest, hardest) in extremes.items()
        }
        main = max(effects, key=effects.__getitem__)
        return (main, *extremes[main]) if effects[main] >= _MIN_EFFECT else None

    def _difficulty(self, style: PlayStyle) -> float:
        return difficulty(self.tallies[style]).value

    def _extremes(self, assumption: str) -> tuple[PlayStyle, PlayStyle]:
        """The easiest and hardest of the styles that differ from the usual in one assumption."""
        usual = {assumption: getattr(self.usual, assumption)}
        styles = [style for style in self.tallies if replace(style, **usual) == self.usual]
        return min(styles, key=self._difficulty), max(styles, key=self._difficulty)


def spread(
    encounter: ResolvedEncounter, tally: Tally, plan: Plan, seed: int, progress: Progress
) -> Spread:
    """Plays every pair of targetings, then nearer and further starts, then the extremes again."""
    record, rules = encounter.record, encounter.record.rules
    usual = PlayStyle(rules.hero_targeting, rules.creature_targeting, record.distance)
    many = max(_MIN_FIGHTS, min(_MAX_FIGHTS, tally.fights // _FIGHTS_DIVISOR))
    few = max(_MIN_FIGHTS, many // 4)
    tallies, plans = {usual: tally}, dict[PlayStyle, Plan]()

    def play(wanted: Iterable[PlayStyle], fights: int, stage: int) -> None:
        styles = [
            s for s in dict.fromkeys(wanted) if s not in tallies or tallies[s].fights < fights
        ]
        specs = [_spec(encounter, style) for style in styles]
        report = sub_progress(progress, stage / 3, (stage + 1) / 3)
        played = simulate.play(specs, [plans.get(s, plan) for s in styles], fights, seed, report)
        tallies.update(zip(styles, played, strict=True))

    def by_toll(style: PlayStyle) -> float:
        return tallies[style].toll.value

    def by_difficulty(style: PlayStyle) -> float:
        return difficulty(tallies[style]).value

    play((PlayStyle(*pair, usual.distance) for pair in product(Targeting, Targeting)), few, 0)
    distances = (
        max(0, usual.distance - _DISTANCE_CHANGE),
        min(_MAX_DISTANCE, usual.distance + _DISTANCE_CHANGE),
    )
    bases = (usual, min(tallies, key=by_difficulty), max(tallies, key=by_difficulty))
    play((replace(base, distance=distance) for base in bases for distance in distances), few, 1)
    extremes = [pick(tallies, key=key) for key in (by_toll, by_difficulty) for pick in (min, max)]
    if usual.distance:  # the best way to close in and shoot depends on the targets
        hardest, *others = sorted(tallies, key=by_toll)[::-1]
        extremes.append(next(style for style in others if style.heroes is not hardest.heroes))
        for style in dict.fromkeys(extremes):
            plans[style] = simulate.plan_for(_spec(encounter, style), 2 * many)
    play(extremes, many, 2)
    return Spread(usual, tallies)


def _spec(encounter: ResolvedEncounter, style: PlayStyle) -> FightSpec:
    targeting = {"hero_targeting": style.heroes, "creature_targeting": style.creatures}
    rules = with_values(encounter.record.rules, **targeting)
    record = with_values(encounter.record, rules=rules, distance=style.distance)
    return replace(encounter, record=record).spec()
