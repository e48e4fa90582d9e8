"""One fight, turn by turn: what happened, and how everyone stood afterwards."""

import pickle
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import zip_longest

from designer.analysis.planning import plan_score
from designer.analysis.tally import Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress
from designer.sim import saving, turns
from designer.sim.adventure import AdventureRun, AdventureSpec
from designer.sim.dice import SeededDice
from designer.sim.events import Event
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ConditionSpec
from designer.sim.plan import Plan
from designer.sim.spec import Allegiance, FightSpec
from designer.sim.state import Outcome, Status
from designer.sim.state_json import ready_to_play_on
from designer.sim.totals import Totals

_CANDIDATES = 60  # the fights that the one shown is picked from
_MAX_RUNS = 1000  # of an adventure, in search of that many which reach a step


class Fortune(Enum):
    """The share of fights that go better for the party than the one shown."""

    TYPICAL = 0.5
    BAD = 0.95


@dataclass(frozen=True)
class ReplayFigure:
    """What does not change about a figure during a replay."""

    name: str
    allegiance: Allegiance
    full_hp: int
    has_luck: bool


@dataclass(frozen=True)
class Snapshot:
    """How one figure stands at one moment."""

    hp: int
    position: int
    status: Status
    conditions: tuple[ConditionSpec, ...]
    luck: int


@dataclass(frozen=True)
class Moment:
    """The fight after one turn, or before the first."""

    round: int
    actor: int | None
    events: tuple[Event, ...]
    figures: tuple[Snapshot, ...]  # by number, without those who are yet to be summoned
    open_doors: tuple[int, ...] = ()


@dataclass(frozen=True)
class Replay:
    spec: FightSpec
    cast: tuple[ReplayFigure, ...]  # by number
    moments: tuple[Moment, ...]
    outcome: Outcome
    rounds: int
    toll: float

    @cached_property
    def positions(self) -> range:
        """The stretch of the line that anyone stands on during the fight."""
        positions = {figure.position for moment in self.moments for figure in moment.figures}
        return range(min(positions), max(positions) + 1)


def replay(
    spec: FightSpec,
    plan: Plan,
    seed: int,
    fortune: Fortune = Fortune.TYPICAL,
    progress: Progress = no_progress,
) -> Replay:
    """Plays some fights, and records the one that went as well for the party as `fortune` says."""
    pickled = pickle.dumps(spec)
    batches = [Batch(pickled, plan, seed, range(n, n + 1)) for n in range(_CANDIDATES)]
    number = _pick(dict(enumerate(WORKERS.play(batches, progress))), fortune)
    fight = Fight(spec, SeededDice(seed, number), plan, recording=True)
    if start := ready_to_play_on(fight):
        saving.load(fight, start)
    return record(fight, progress)


def replay_step(
    spec: AdventureSpec, index: int, seed: int, fortune: Fortune, progress: Progress = no_progress
) -> Replay:
    """Like `replay`, for the fight at one step of an adventure, among the runs that reach it."""
    adventure = AdventureRun(spec, SeededDice(seed))

    def arrive(run: int) -> Fight | None:
        adventure.reset()
        is_going = all(adventure.take_step(step, run) is Outcome.WIN for step in range(index))
        return adventure.arrive_at(index, run) if is_going else None

    played: dict[int, Totals] = {}
    for run in range(_MAX_RUNS):
        progress(len(played) / _CANDIDATES)
        if len(played) == _CANDIDATES:
            break
        if fight := arrive(run):
            turns.play(fight)
            played[run] = Totals(fight.spec)
            played[run].count(fight)
    if not played:
        raise InputError(tr("The party almost never gets this far, so there is no fight to show."))
    fight = arrive(_pick(played, fortune))
    assert fight
    fight.recording = True
    return record(fight, progress)


def _pick(played: dict[int, Totals], fortune: Fortune) -> int:
    """The number of the fight that went as well for the party as `fortune` says."""
    best_first = sorted(played, key=lambda number: plan_score(Tally(played[number])))
    return best_first[int(fortune.value * len(played))]


def record(fight: Fight, progress: Progress = no_progress) -> Replay:
    """Lets the tactics play a fight that is recording, and keeps each turn."""
    moments = [Moment(0, None, (), tuple(map(_snapshot, fight.by_number)))]
    while fight.outcome is Outcome.GOING:
        progress(1)
        actor = turns.play_turn(fight)
        if events := tuple(fight.events):
            fight.events.clear()
            # Unchanged snapshots are shared, since a fight of 200 figures can have 20,000 moments.
            pairs = zip_longest(moments[-1].figures, fight.by_number)
            now = tuple(old if old and _is_unchanged(f, old) else _snapshot(f) for old, f in pairs)
            number, doors = actor.number if actor else None, tuple(fight.board.open_doors)
            moments.append(Moment(fight.round, number, events, now, doors))
    heroes = [figure for figure in fight.figures if figure.is_hero]
    toll = sum(int(hero.wounds) for hero in heroes) / sum(int(hero.profile.hp) for hero in heroes)
    return Replay(fight.spec, _cast(fight), tuple(moments), fight.outcome, fight.round, toll)


def _cast(fight: Fight) -> tuple[ReplayFigure, ...]:
    cast, figures = [], fight.by_number
    for number, figure in enumerate(figures):
        name, profile = figure.spec.name, figure.profile
        if figure.spec.is_summoned:
            namesakes = sum(other.profile.name == profile.name for other in figures[:number])
            name = f"{profile.name} {namesakes + 1}"
        cast.append(ReplayFigure(name, figure.spec.allegiance, profile.hp, figure.spec.luck > 0))
    return tuple(cast)


def _snapshot(figure: Figure) -> Snapshot:
    conditions = tuple(condition.spec for condition in figure.conditions)
    return Snapshot(figure.hp, figure.position, figure.status, conditions, figure.luck)


def _is_unchanged(figure: Figure, old: Snapshot) -> bool:
    now = (figure.hp, figure.position, figure.status, figure.luck)
    is_same = now == (old.hp, old.position, old.status, old.luck)
    return is_same and not figure.conditions and not old.conditions
