"""An adventure whose party, encounters and creatures have been looked up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from designer.encounter.adventure_spec import adventure_spec
from designer.encounter.adventures import Adventure, Step
from designer.encounter.groups import Group, can_fight
from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import keys_of
from designer.games.game import Game
from designer.games.registry import GAMES, Creature, Hero
from designer.games.terms import Play
from designer.i18n import tr
from designer.model.base import as_data, build, with_values
from designer.model.errors import InputError, Problem
from designer.sim.adventure import AdventureSpec
from designer.sim.plan import Plan


@dataclass(frozen=True)
class ResolvedAdventure:
    record: Adventure
    party: tuple[Hero, ...]
    files: Mapping[str, Encounter]  # their references are relative to the adventure's folder
    creatures: Mapping[str, Creature]
    broken: Mapping[int, Problem]  # steps that cannot be played, and are skipped
    play: Play = Play.TYPICAL  # of the party
    maps: Mapping[str, Map] = field(default_factory=dict)  # by the references in `files`

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.record.system]

    @cached_property
    def heroes(self) -> tuple[Hero, ...]:
        if not (party := list(filter(can_fight, self.party))):
            raise InputError(
                Problem(tr("there are no heroes; an adventure needs at least one"), ("party",))
            )
        return tuple(
            self.game.underground(hero) if self.record.underground else hero for hero in party
        )

    @cached_property
    def encounters(self) -> dict[int, ResolvedEncounter]:
        """The adventure's fights, by the indexes of their steps."""
        steps = enumerate(self.record.steps)
        return {
            index: self.resolve_step(step)
            for index, step in steps
            if step.is_fight and index not in self.broken
        }

    def resolve_step(self, step: Step) -> ResolvedEncounter:
        record = encounter_of(self.record, step, self.files)
        map_ = self.maps.get(step.encounter or "")
        return ResolvedEncounter(record, self.heroes, self.creatures, self.play, map_)

    def problem_at(self, index: int) -> str:
        """The reason that a step is left out, with the file and line if the fault is elsewhere."""
        problem = self.broken[index]
        return problem.message if problem.field[:1] == ("steps",) else str(problem)

    def all_groups(self, with_heroes: bool = False) -> list[Group]:
        """The groups of all of the adventure's fights."""
        fights = self.encounters.values()
        return [
            g for fight in fights for g in (fight.everyone() if with_heroes else fight.groups())
        ]

    def with_steps(self, steps: Sequence[Step]) -> "ResolvedAdventure":
        """A copy with other steps, which may refer only to the same files and creatures."""
        problems = {self.record.steps[index]: problem for index, problem in self.broken.items()}
        broken = {index: problems[step] for index, step in enumerate(steps) if step in problems}
        return replace(self, record=with_values(self.record, steps=steps), broken=broken)

    def short_way(self) -> "ResolvedAdventure | None":
        """The adventure without its optional steps. None if it has none, or has nothing else."""
        steps = [step for step in self.record.steps if not step.optional]
        short = self.with_steps(steps)
        return short if len(steps) < len(self.record.steps) and short.has_dangers else None

    @property
    def has_dangers(self) -> bool:
        return bool(self.encounters) or any(step.hazard for step in self.record.steps)

    def spec(self, plans: Sequence[Plan] = ()) -> AdventureSpec:
        """The adventure's spec. `plans` is either empty or has one plan for each fight."""
        if not self.has_dangers:
            raise InputError(
                Problem(tr("there is nothing to play yet; add a fight or a hazard"), ("steps",))
            )
        fights = {index: encounter.spec() for index, encounter in self.encounters.items()}
        return adventure_spec(self.record.steps, self.heroes, fights, plans)


def encounter_of(record: Adventure, step: Step, files: Mapping[str, Encounter]) -> Encounter:
    """A step's fight, in the adventure's game and with its party in place of the file's own."""
    file = files.get(step.encounter or "")
    values: dict[str, Any] = as_data(file) if file else {"name": "Room"}
    values["rules"] = {
        k: v for k, v in values.get("rules", {}).items() if k in keys_of(record.system)
    }
    if file and file.system != record.system:
        values["creatures"] = [with_values(row, hp=None) for row in file.creatures]
    own = {key: getattr(step, key) for key in ("name", "creatures", "distance", "surprised")}
    values |= {key: value for key, value in own.items() if value not in (None, "")}
    return build(
        Encounter, values | {"system": record.system, "party": record.party, "heroes": None}
    )
