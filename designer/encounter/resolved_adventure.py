"""An adventure with its party and encounters found, ready to be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from designer.encounter.adventures import Adventure, Hazard, Step
from designer.encounter.groups import Group, Placing, lineup_of
from designer.encounter.models import Encounter
from designer.encounter.resolved_encounter import Scene
from designer.encounter.settings import keys_of
from designer.games.catalogue import GAMES, Creature, Hero
from designer.games.d20 import rules as d20_rules
from designer.games.game import Game
from designer.games.sage import lists
from designer.games.sage import models as sage
from designer.games.sage.races import Race
from designer.games.terms import Surprised, WhoRolls
from designer.model.base import as_data, build, with_values
from designer.model.errors import Problem, Refusal
from designer.model.fields import spoken
from designer.model.stat_block import joined
from designer.sim.adventure import Itinerary, Stage
from designer.sim.dice import Amount
from designer.sim.hazards import D20Hazard, SageHazard
from designer.sim.hazards import Hazard as Sprung
from designer.sim.plan import Plan
from designer.sim.profile import Attack, AttackRoll, Profile
from designer.sim.profiles import filled, type_bits
from designer.sim.spec import Entrant, Lineup, Role

_WHO = {WhoRolls.ONE: "One hero", WhoRolls.BEST: "The best at it", WhoRolls.ALL: "Each hero"}
_SURPRISES = {Surprised.PARTY: "The party is surprised.", Surprised.FOES: "The foes are surprised."}


@dataclass(frozen=True)
class Outing:
    adventure: Adventure
    party: tuple[Hero, ...]
    files: Mapping[str, Encounter]  # with their references as from the adventure's folder
    creatures: Mapping[str, Creature]
    broken: Mapping[int, Problem]  # steps that cannot be played, and are passed over

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.adventure.system]

    @cached_property
    def heroes(self) -> tuple[Hero, ...]:
        """[book] Elves halve their Luck underground."""
        if not self.party:
            raise Refusal(
                Problem("there are no heroes; an adventure needs at least one", ("party",))
            )
        return tuple(
            _underground(hero) if self.adventure.underground else hero for hero in self.party
        )

    @cached_property
    def scenes(self) -> dict[int, Scene]:
        """Its fights, by their places among the steps."""
        steps = enumerate(self.adventure.steps)
        return {
            at: self.scene_of(step) for at, step in steps if step.is_fight and at not in self.broken
        }

    def scene_of(self, step: Step) -> Scene:
        return Scene(encounter_of(self.adventure, step, self.files), self.heroes, self.creatures)

    def name_of(self, at: int) -> str:
        step = self.adventure.steps[at]
        if step.name or step.rest is not None:
            return step.name or f"Rest ({step.rest}%)"
        if step.hazard:
            return step.hazard.name
        file = self.files.get(step.encounter or "")
        # Only fights are counted, so that a new rest renames no room.
        number = sum(each.is_fight for each in self.adventure.steps[: at + 1])
        return file.name if file else step.encounter or f"Room {number}"

    def trouble_at(self, at: int) -> str:
        """Why a step is left out. The file and line are given if they are not the step's own."""
        problem = self.broken[at]
        return problem.message if problem.field[:1] == ("steps",) else str(problem)

    def summary_of(self, at: int) -> str:
        step, game = self.adventure.steps[at], self.game
        if step.rest is not None:
            return f"Each hero gets back {step.rest}% of its full {game.hp_name}."
        hurried = "No time to heal first." if step.hurried else ""
        if step.hazard:
            return joined(_in_words(step.hazard, game), hurried, by=" ")
        if not (scene := self.scenes.get(at)):
            return ""
        side = scene.encounter.surprised
        return joined(f"{scene.describe()}.", _SURPRISES[side] if side else "", hurried, by=" ")

    def with_steps(self, steps: Sequence[Step]) -> "Outing":
        """They must be of the same files and creatures."""
        was = {self.adventure.steps[at]: problem for at, problem in self.broken.items()}
        broken = {at: was[step] for at, step in enumerate(steps) if step in was}
        return replace(self, adventure=with_values(self.adventure, steps=steps), broken=broken)

    def itinerary(self, plans: Sequence[Plan] = ()) -> Itinerary:
        """There is a plan for each fight, if for any."""
        if not self.scenes and not any(step.hazard for step in self.adventure.steps):
            raise Refusal(
                Problem("there is nothing to play yet; add a fight or a hazard", ("steps",))
            )
        stages, each_plan = [], iter(plans)
        for at, step in enumerate(self.adventure.steps):
            if step.hazard:
                stage = Stage(
                    self._against(step.hazard), self._sprung(step.hazard), 0, step.hurried
                )
            elif at in self.scenes:
                stage = Stage(self.scenes[at].lineup(), None, 0, step.hurried)
                stage.plan = next(each_plan, Plan())
            else:
                stage = Stage(None, None, step.rest or 0, step.hurried or step.rest is None)
                stage.is_rest = step.rest is not None
            stages.append(stage)
        return Itinerary(self._party_alone(), stages)

    def _party_alone(self) -> Lineup:
        return lineup_of(
            [Group(hero, Role.HERO, placing=Placing(stance=hero.stance)) for hero in self.heroes]
        )

    def _against(self, hazard: Hazard) -> Lineup:
        lineup = self._party_alone()
        luck = {
            "critical": d20_rules.critical_success(0).value,
            "fumble": d20_rules.critical_failure(0).value,
        }
        profile = filled(Profile(hazard.name, "hazard"), hp=1, **luck)
        lineup.entrants.append(Entrant(hazard.name, profile, Role.FOE, 1, 0))
        return lineup

    def _sprung(self, hazard: Hazard) -> Sprung:
        heroes, damage = (
            [hero for hero in self.heroes if isinstance(hero, sage.Hero)],
            Amount(hazard.damage),
        )
        if heroes:
            rolls = [_roll_of(hero, hazard) for hero in heroes]
            return SageHazard(hazard.who, rolls, hazard.target, damage, hazard.past_armour)
        roll = AttackRoll.MAGICAL if hazard.against == "def_mag" else AttackRoll.PHYSICAL
        numbers = {"bonus": hazard.test, "reach": 1, "damage_type": type_bits(hazard.damage_type)}
        return D20Hazard(hazard.who, filled(Attack(hazard.name, roll, damage), **numbers))


def encounter_of(adventure: Adventure, step: Step, files: Mapping[str, Encounter]) -> Encounter:
    """A step's fight, in the adventure's game and with its party in place of the file's own."""
    file = files.get(step.encounter or "")
    values: dict[str, Any] = as_data(file) if file else {"name": "Room"}
    values["rules"] = {
        k: v for k, v in values.get("rules", {}).items() if k in keys_of(adventure.system)
    }
    if file and file.system != adventure.system:
        values["creatures"] = [with_values(row, hp=None) for row in file.creatures]
    own = {key: getattr(step, key) for key in ("name", "creatures", "distance", "surprised")}
    values |= {key: value for key, value in own.items() if value not in (None, "")}
    return build(
        Encounter, values | {"system": adventure.system, "party": adventure.party, "heroes": None}
    )


def _in_words(hazard: Hazard, game: Game[Any]) -> str:
    who, damage = _WHO[hazard.who], game.write_dice(hazard.damage)
    if game.has_levels:
        defence, harm = (
            spoken(hazard.against).upper().replace("DEF", "Def"),
            joined(damage, hazard.damage_type or "", by=" "),
        )
        return f"{who} is attacked at {hazard.test:+} against {defence}, for {harm}."
    helps = joined(
        f"+1D for {hazard.skill}" if hazard.skill else "", "−1D for a halfling" * hazard.climb
    )
    roll = joined(f"2D + {hazard.stat.title()}", helps and f"({helps})", by=" ")
    armour = "past" if hazard.past_armour else "less"
    return f"{who} rolls {roll} for {hazard.target}, or takes {damage} {armour} armour."


def _underground(hero: Hero) -> Hero:
    if not (isinstance(hero, sage.Hero) and hero.race is Race.ELF):
        return hero
    return with_values(hero, stats=with_values(hero.stats, luck=(hero.stats.luck or 0) // 2))


def _roll_of(hero: sage.Hero, hazard: Hazard) -> tuple[int | None, int]:
    """[book] Its stat, and a die for each time that it took the skill. A halfling climbs at −1D."""
    dice = hero.ranks(lists.split(hazard.skill)[0]) if hazard.skill else 0
    stat = None if hazard.stat == "luck" else getattr(hero.stats, hazard.stat)
    return stat, dice - (hazard.climb and hero.race is Race.HALFLING)
