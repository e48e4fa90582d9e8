"""An encounter's verdict: its odds, its rating, and what else the fights showed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from designer.analysis import coverage, replay, simulate
from designer.analysis.causes import Cause, encounter_causes
from designer.analysis.rating import BookRating, Rating, book_rating, rating
from designer.analysis.replay import Fortune, Replay
from designer.analysis.spread import Spread, spread
from designer.analysis.tally import Tally
from designer.encounter.groups import Group
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.base import with_values
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim import IS_COMPILED
from designer.sim.plan import Plan

# The simulator is some twenty times slower when it is not compiled.
_FIRST_FIGHTS, WINDOW_FIGHTS = (500, DEFAULT_FIGHTS) if IS_COMPILED else (60, 2000)
_MAX_NEIGHBOUR_ROWS = 12


class Remaining(NamedTuple):
    """The mean amount of something that is left after a fight, and the full amount."""

    mean: float
    full: int


@dataclass(frozen=True)
class HeroResult:
    """One hero's state at the end of the fight, on average."""

    name: str
    down: float  # the chance of being down
    hp: Remaining
    luck: Remaining | None
    uses: dict[str, Remaining]  # by the name of each power that has limited uses


@dataclass(frozen=True)
class Verdict:
    encounter: ResolvedEncounter
    tally: Tally
    seed: int
    plan: Plan
    book: BookRating | None
    invulnerable: coverage.Invulnerable
    unused_powers: list[tuple[str, tuple[str, ...]]]
    # The window shows a verdict before these are known.
    causes: list[Cause] | None = None
    spread: Spread | None = None

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    def heroes_standing(self) -> dict[int, float]:
        """The chance that each number of heroes is still up at the end, from all to none."""
        by_down, heroes = self.tally.totals.by_heroes_down, len(self.encounter.heroes)
        return {heroes - down: fights / self.tally.fights for down, fights in enumerate(by_down)}

    def hero_results(self) -> list[HeroResult]:
        fights, results = self.tally.fights, []
        heroes = self.encounter.spec().figure_specs[: len(self.encounter.heroes)]
        for hero, totals in zip(heroes, self.tally.totals.figures, strict=False):
            hp = Remaining(totals.hp / fights, hero.profile.hp)
            luck = Remaining(totals.luck / fights, hero.profile.luck) if hero.profile.luck else None
            uses = {
                action.name: Remaining(
                    action.uses - totals.uses[action.index] / fights, action.uses
                )
                for action in hero.profile.actions
                if action.uses
            }
            results.append(HeroResult(hero.name, totals.downs / fights, hp, luck, uses))
        return results

    def damage_dealt(self) -> list[tuple[Group | str, float]]:
        """The mean damage in a fight from each group, and then from each summoned creature."""
        figures, fights = (
            iter(self.tally.totals.figures[len(self.encounter.heroes) :]),
            self.tally.fights,
        )
        damage: list[tuple[Group | str, float]] = [
            (group, sum(next(figures).dealt for _ in range(group.count)) / fights)
            for group in self.encounter.groups()
        ]
        summoned = zip(self.encounter.spec().summonable, figures, strict=True)
        return damage + [(figure.name, totals.dealt / fights) for figure, totals in summoned]

    def replay(self, fortune: Fortune, draw: int = 0, progress: Progress = no_progress) -> Replay:
        """Replays one fight by the verdict's plan. Each value of `draw` gives another fight."""
        return replay.replay(self.encounter.spec(), self.plan, self.seed + draw, fortune, progress)


def verdict(
    encounter: ResolvedEncounter,
    fights: int = DEFAULT_FIGHTS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Verdict:
    """The odds, without the causes or the spread."""
    plan = simulate.plan_for(encounter.spec(), fights, sub_progress(progress, 0, 0.3))
    return _play(encounter, plan, fights, seed, sub_progress(progress, 0.3, 1))


def with_causes(verdict: Verdict, progress: Progress = no_progress) -> Verdict:
    """The verdict with its causes and its spread."""
    encounter, tally, seed = verdict.encounter, verdict.tally, verdict.seed
    causes = encounter_causes(encounter, tally, verdict.plan, seed, sub_progress(progress, 0, 0.6))
    stage = sub_progress(progress, 0.6, 1)
    return replace(verdict, causes=causes, spread=spread(encounter, tally, seed, stage))


def verdicts(
    encounter: ResolvedEncounter, earlier: Verdict | None = None, progress: Progress = no_progress
) -> Iterator[Verdict]:
    """Yields a quick verdict for the window, then the full one, and then that with its causes.

    The quick verdict has no time to find a plan, so it uses the plan of the `earlier` verdict.
    """
    plan = earlier.plan if earlier else Plan()
    yield _play(encounter, plan, _FIRST_FIGHTS, DEFAULT_SEED, sub_progress(progress, 0, 0.1))
    yield (full := verdict(encounter, WINDOW_FIGHTS, progress=sub_progress(progress, 0.1, 0.5)))
    yield with_causes(full, sub_progress(progress, 0.5, 1))


def _play(
    encounter: ResolvedEncounter, plan: Plan, fights: int, seed: int, progress: Progress
) -> Verdict:
    spec = encounter.spec()
    (tally,) = simulate.play([spec], [plan], fights, seed, progress)
    invulnerable, unused = coverage.invulnerable(spec), coverage.unused_powers(spec, tally)
    return Verdict(encounter, tally, seed, plan, book_rating(encounter), invulnerable, unused)


@dataclass(frozen=True)
class Neighbours:
    """The odds with one fewer and one more of a creature, or None where that leaves no fight."""

    name: str
    row: Row
    fewer: Tally | None
    more: Tally | None


def neighbours(
    encounter: ResolvedEncounter, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> list[Neighbours]:
    rows = encounter.record.creatures
    # Rows that make the same group are tried only once.
    by_group = {encounter.groups([with_values(row, count=1)])[0]: i for i, row in enumerate(rows)}
    indexes = list(by_group.values())[:_MAX_NEIGHBOUR_ROWS]
    versions = [_with_count_changed(rows, index, change) for index in indexes for change in (-1, 1)]
    playable = [encounter.with_values(creatures=v) for v in versions if encounter.playable(v)]
    played = iter(simulate.rate(playable, WINDOW_FIGHTS, seed, progress))
    tallies = [next(played) if encounter.playable(version) else None for version in versions]
    return [
        Neighbours(encounter.combatant_of(rows[index], index).name, rows[index], fewer, more)
        for index, fewer, more in zip(indexes, tallies[::2], tallies[1::2], strict=True)
    ]


def _with_count_changed(rows: tuple[Row, ...], index: int, change: int) -> tuple[Row, ...]:
    count = rows[index].count + change
    changed = [with_values(rows[index], count=count)] if count else []
    return (*rows[:index], *changed, *rows[index + 1 :])
