"""How far the odds move with the way that the fight is played."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product

from designer.analysis import simulate
from designer.analysis.rating import RATINGS, Measure, Rating, difficulty, rated_by, rating
from designer.analysis.tally import Tally
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import Targeting
from designer.model.base import with_values
from designer.model.progress import Progress, sub_progress
from designer.sim.plan import Plan
from designer.text.shares import percent

A_FEW_SQUARES = 3
_SHARE_OF_FIGHTS, _MIN_FIGHTS, _MAX_FIGHTS = 20, 100, 1000
_FURTHEST = 999
_SLIGHT = 0.04  # of severity
_TARGETS = {
    Targeting.WEAKEST: "gang up on the weakest",
    Targeting.RANDOM: "pick their targets at random",
    Targeting.STRONGEST: "go for the strongest",
}


@dataclass(frozen=True)
class Way:
    heroes: Targeting
    creatures: Targeting
    distance: int


_ASSUMPTIONS = {
    "creatures": "whom the creatures attack",
    "heroes": "whom the heroes attack",
    "distance": "how far apart the sides start",
}


@dataclass(frozen=True)
class Spread:
    usual: Way
    tallies: dict[Way, Tally]

    def of(self, share: str) -> tuple[float, float]:
        values = [getattr(tally, share).value for tally in self.tallies.values()]
        return min(values), max(values)

    @property
    def ratings(self) -> tuple[Rating, Rating]:
        found = sorted(map(rating, self.tallies.values()), key=RATINGS.index)
        return found[0], found[-1]

    @property
    def summary(self) -> str:
        easiest, hardest = self.ratings
        if easiest is hardest:
            return f"{easiest} however it is played"
        return f"{easiest} to {hardest}, by how it is played"

    def sentence(self, someone_down_label: str) -> str:
        """The one assumption that matters most."""
        ends = {key: self._ends(key) for key in _ASSUMPTIONS}
        key = max(ends, key=lambda key: self._severity(ends[key][1]) - self._severity(ends[key][0]))
        easiest, hardest = ends[key]
        if self._severity(hardest) - self._severity(easiest) < _SLIGHT:
            return "Neither side's choice of targets, nor a few squares of distance, matters much."
        low, high = self.tallies[easiest], self.tallies[hardest]
        name, share = {
            Measure.TOLL: ("the toll is", "toll"),
            Measure.DEATHS: (someone_down_label.lower(), "any_down"),
            Measure.DEFEATS: ("the party loses", "not_won"),
        }[rated_by(high)]
        least, most = (percent(getattr(tally, share).value) for tally in (low, high))
        return (
            f"What matters most is {_ASSUMPTIONS[key]}: {name} {least} {_when(easiest, key)}, "
            f"and {most} {_when(hardest, key)}."
        )

    def _severity(self, way: Way) -> float:
        return difficulty(self.tallies[way]).value

    def _ends(self, key: str) -> tuple[Way, Way]:
        """The easiest and the hardest of the ways that differ from the usual in this alone."""
        usual = {key: getattr(self.usual, key)}
        ways = [way for way in self.tallies if replace(way, **usual) == self.usual]
        return min(ways, key=self._severity), max(ways, key=self._severity)


def spread(
    encounter: ResolvedEncounter, tally: Tally, plan: Plan, seed: int, progress: Progress
) -> Spread:
    """Every pair of targetings, then a few squares either way from the usual and the ends."""
    record, rules = encounter.record, encounter.record.rules
    usual = Way(rules.hero_targeting, rules.creature_targeting, record.distance)
    most = max(_MIN_FIGHTS, min(_MAX_FIGHTS, tally.fights // _SHARE_OF_FIGHTS))
    tallies, plans = {usual: tally}, dict[Way, Plan]()

    def play(wanted: Iterable[Way], fights: int, stage: int) -> None:
        ways = [w for w in dict.fromkeys(wanted) if w not in tallies or tallies[w].fights < fights]
        specs, watch = (
            [_played(encounter, way).spec() for way in ways],
            sub_progress(progress, stage / 3, (stage + 1) / 3),
        )
        played = simulate.play(specs, [plans.get(w, plan) for w in ways], fights, seed, watch)
        tallies.update(zip(ways, played, strict=True))

    def ends() -> list[Way]:
        measures = (lambda way: tallies[way].toll.value, lambda way: difficulty(tallies[way]).value)
        return [pick(tallies, key=measure) for measure in measures for pick in (min, max)]

    few = max(_MIN_FIGHTS, most // 4)
    play((Way(*pair, usual.distance) for pair in product(Targeting, Targeting)), few, 0)
    gaps = [max(0, usual.distance - A_FEW_SQUARES), min(_FURTHEST, usual.distance + A_FEW_SQUARES)]
    play((replace(way, distance=gap) for way, gap in product([usual, *ends()[2:]], gaps)), few, 1)
    furthest = ends()
    if usual.distance:  # then how best to close and shoot turns on who is aimed at
        by_toll = sorted(tallies, key=lambda way: tallies[way].toll.value)
        furthest += [next(way for way in reversed(by_toll) if way.heroes is not by_toll[-1].heroes)]
        for way in dict.fromkeys(furthest):
            plans[way] = simulate.plan_for(_played(encounter, way).spec(), 2 * most, seed)
    play(furthest, most, 2)
    return Spread(usual, tallies)


def _played(encounter: ResolvedEncounter, way: Way) -> ResolvedEncounter:
    targets = {"hero_targeting": way.heroes, "creature_targeting": way.creatures}
    rules = with_values(encounter.record.rules, **targets)
    return replace(
        encounter, record=with_values(encounter.record, rules=rules, distance=way.distance)
    )


def _when(way: Way, key: str) -> str:
    if key != "distance":
        return f"if they {_TARGETS[getattr(way, key)]}"
    return f"from {way.distance} squares" if way.distance else "if they start engaged"
