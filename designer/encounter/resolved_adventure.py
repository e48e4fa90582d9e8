"""An adventure with its party and encounters found, ready to be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from designer.encounter.adventure_spec import adventure_spec
from designer.encounter.adventures import Adventure, Hazard, Step
from designer.encounter.models import Encounter
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import keys_of
from designer.games.catalogue import GAMES, Creature, Hero
from designer.games.game import Game
from designer.games.terms import Surprised, WhoRolls
from designer.model.base import as_data, build, with_values
from designer.model.errors import InputError, Problem
from designer.model.fields import key_as_words
from designer.model.stat_block import joined
from designer.sim.adventure import AdventureSpec
from designer.sim.plan import Plan

_WHO = {WhoRolls.ONE: "One hero", WhoRolls.BEST: "The best at it", WhoRolls.ALL: "Each hero"}
_SURPRISES = {Surprised.PARTY: "The party is surprised.", Surprised.FOES: "The foes are surprised."}


@dataclass(frozen=True)
class ResolvedAdventure:
    record: Adventure
    party: tuple[Hero, ...]
    files: Mapping[str, Encounter]  # with their references as from the adventure's folder
    creatures: Mapping[str, Creature]
    broken: Mapping[int, Problem]  # steps that cannot be played, and are passed over

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.record.system]

    @cached_property
    def heroes(self) -> tuple[Hero, ...]:
        if not self.party:
            raise InputError(
                Problem("there are no heroes; an adventure needs at least one", ("party",))
            )
        return tuple(
            self.game.underground(hero) if self.record.underground else hero for hero in self.party
        )

    @cached_property
    def encounters(self) -> dict[int, ResolvedEncounter]:
        """Its fights, by their places among the steps."""
        steps = enumerate(self.record.steps)
        return {
            at: self.resolve_step(step)
            for at, step in steps
            if step.is_fight and at not in self.broken
        }

    def resolve_step(self, step: Step) -> ResolvedEncounter:
        return ResolvedEncounter(
            encounter_of(self.record, step, self.files), self.heroes, self.creatures
        )

    def name_of(self, at: int) -> str:
        step = self.record.steps[at]
        if step.name or step.rest is not None:
            return step.name or f"Rest ({step.rest}%)"
        if step.hazard:
            return step.hazard.name
        file = self.files.get(step.encounter or "")
        # Only fights are counted, so that a new rest renames no room.
        number = sum(each.is_fight for each in self.record.steps[: at + 1])
        return file.name if file else step.encounter or f"Room {number}"

    def problem_at(self, at: int) -> str:
        """Why a step is left out. The file and line are given if they are not the step's own."""
        problem = self.broken[at]
        return problem.message if problem.field[:1] == ("steps",) else str(problem)

    def summary_of(self, at: int) -> str:
        step, game = self.record.steps[at], self.game
        if step.rest is not None:
            return f"Each hero gets back {step.rest}% of its full {game.hp_name}."
        hurried = "No time to heal first." if step.hurried else ""
        if step.hazard:
            return joined(_in_words(step.hazard, game), hurried, by=" ")
        if not (encounter := self.encounters.get(at)):
            return ""
        side = encounter.record.surprised
        return joined(f"{encounter.describe()}.", _SURPRISES[side] if side else "", hurried, by=" ")

    def with_steps(self, steps: Sequence[Step]) -> "ResolvedAdventure":
        """They must be of the same files and creatures."""
        was = {self.record.steps[at]: problem for at, problem in self.broken.items()}
        broken = {at: was[step] for at, step in enumerate(steps) if step in was}
        return replace(self, record=with_values(self.record, steps=steps), broken=broken)

    def spec(self, plans: Sequence[Plan] = ()) -> AdventureSpec:
        """There is a plan for each fight, if for any."""
        if not self.encounters and not any(step.hazard for step in self.record.steps):
            raise InputError(
                Problem("there is nothing to play yet; add a fight or a hazard", ("steps",))
            )
        fights = {at: encounter.spec() for at, encounter in self.encounters.items()}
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


def _in_words(hazard: Hazard, game: Game[Any]) -> str:
    who, damage = _WHO[hazard.who], game.write_dice(hazard.damage)
    if game.has_levels:
        defence, harm = (
            key_as_words(hazard.against).upper().replace("DEF", "Def"),
            joined(damage, hazard.damage_type or "", by=" "),
        )
        return f"{who} is attacked at {hazard.test:+} against {defence}, for {harm}."
    helps = joined(
        f"+1D for {hazard.skill}" if hazard.skill else "", "−1D for a halfling" * hazard.climb
    )
    roll = joined(f"2D + {hazard.stat.title()}", helps and f"({helps})", by=" ")
    armour = "past" if hazard.past_armour else "less"
    return f"{who} rolls {roll} for {hazard.target}, or takes {damage} {armour} armour."
