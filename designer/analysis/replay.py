"""One fight, turn by turn: what was rolled, and how everyone then stood."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import zip_longest

from designer.analysis.planning import plan_score
from designer.analysis.tally import Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.model.dice import Dice
from designer.model.progress import Progress, no_progress
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight, Outcome
from designer.sim.figure import Figure, Status
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec, Role
from designer.text.fight_log import Narrator

_CANDIDATES = 60
_ENDINGS = {
    Outcome.WIN: "The party wins",
    Outcome.LOSS: "The party is beaten",
    Outcome.DRAW: "It is a draw",
}


class Fortune(Enum):
    """The share of fights that go better for the party than the one shown."""

    TYPICAL = 0.5
    BAD = 0.95


@dataclass(frozen=True)
class FigureState:
    hp: int
    place: int
    status: Status
    conditions: tuple[str, ...]
    luck: int


@dataclass(frozen=True)
class ReplayFigure:
    name: str
    role: Role
    full_hp: int
    has_luck: bool


@dataclass(frozen=True)
class Moment:
    """After one turn, or before the first."""

    round: int
    actor: int | None
    lines: tuple[str, ...]
    figures: tuple[FigureState, ...]  # in the order of the cast, as far as it has come


@dataclass(frozen=True)
class Replay:
    spec: FightSpec
    cast: tuple[ReplayFigure, ...]  # the lineup's, and then those whom this fight summoned
    moments: tuple[Moment, ...]
    ending: str

    @cached_property
    def places(self) -> range:
        """From the furthest back that anyone stands to the furthest forward."""
        places = {figure.place for moment in self.moments for figure in moment.figures}
        return range(min(places), max(places) + 1)

    def log(self) -> list[str]:
        return [*(line for moment in self.moments for line in moment.lines), self.ending]


def replay(
    spec: FightSpec,
    plan: Plan,
    write_dice: Callable[[Dice], str],
    seed: int,
    fortune: Fortune = Fortune.TYPICAL,
    progress: Progress = no_progress,
) -> Replay:
    """Picked from a number of fights by how hard each was."""
    pickled = pickle.dumps(spec)
    batches = [Batch(pickled, plan, seed, range(n, n + 1)) for n in range(_CANDIDATES)]
    hardships = [plan_score(Tally(totals)) for totals in WORKERS.play(batches, progress)]
    number = sorted(range(_CANDIDATES), key=hardships.__getitem__)[int(fortune.value * _CANDIDATES)]
    fight = Fight(spec, SeededDice(seed, number), plan, watched=True)
    return record(fight, write_dice, progress)


def record(
    fight: Fight, write_dice: Callable[[Dice], str], progress: Progress = no_progress
) -> Replay:
    names = [entrant.name for entrant in fight.spec.figure_specs]
    narrator = Narrator(names, write_dice)
    figures = sorted(fight.figures, key=lambda figure: figure.number)
    moments = [Moment(0, None, (), tuple(map(_state, figures)))]
    while fight.outcome is Outcome.GOING:
        progress(1)
        actor = fight.step()
        for newcomer in fight.figures[len(figures) :]:
            namesakes = sum(each.profile.name == newcomer.profile.name for each in figures)
            names.append(f"{newcomer.profile.name} {namesakes + 1}")
            figures.append(newcomer)
        lines = tuple(map(narrator.line, fight.events))
        fight.events.clear()
        if lines:
            # Most are as they were, and a long fight of 200 figures has 20,000 moments.
            pairs = zip_longest(moments[-1].figures, figures)
            states = tuple(old if old and _is_as(now, old) else _state(now) for old, now in pairs)
            moments.append(Moment(fight.round, actor.number if actor else None, lines, states))
    heroes = [figure for figure in figures if figure.entrant.role is Role.HERO]
    toll = sum(int(hero.wounds) for hero in heroes) / sum(int(hero.profile.hp) for hero in heroes)
    ending = f"{_ENDINGS[fight.outcome]} in round {fight.round}, with a toll of {toll:.0%}."
    named = zip(names, figures, strict=True)
    cast = tuple(
        ReplayFigure(name, each.entrant.role, each.profile.hp, each.entrant.luck > 0)
        for name, each in named
    )
    return Replay(fight.spec, cast, tuple(moments), ending)


def _state(figure: Figure) -> FigureState:
    labels = tuple(condition.tag() for condition in figure.conditions)
    return FigureState(figure.hp, figure.place, figure.status, labels, figure.luck)


def _is_as(figure: Figure, old: FigureState) -> bool:
    now = (figure.hp, figure.place, figure.status, figure.luck)
    unchanged = now == (old.hp, old.place, old.status, old.luck)
    return unchanged and not figure.conditions and not old.conditions
