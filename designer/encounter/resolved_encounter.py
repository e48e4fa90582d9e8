"""An encounter with its party and creatures found, ready to be played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from designer.convert.either_game import combatant_in
from designer.encounter.groups import Group, Placing, SetUp, lineup_of
from designer.encounter.models import Encounter, HeroState, Row
from designer.encounter.rows import fielded
from designer.games.catalogue import GAMES, Combatant, Creature, Hero
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.games.game import Game
from designer.games.terms import MOST_FIGURES
from designer.model.errors import Problem, Refusal
from designer.sim.spec import Lineup, Role


@dataclass(frozen=True)
class Scene:
    """Where a method takes rows, they stand in for the encounter's own."""

    encounter: Encounter
    party: tuple[Hero, ...]
    creatures: Mapping[str, Creature]

    @property
    def system(self) -> str:
        return self.encounter.system

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.system]

    @cached_property
    def heroes(self) -> tuple[Group, ...]:
        """Those who are there, as they come."""
        states = {
            state.name.casefold(): (at, state) for at, state in enumerate(self.encounter.heroes)
        }
        present = []
        for hero in self.party:
            at, state = states.pop(hero.name.casefold(), (0, HeroState(name=hero.name)))
            if state.absent:
                continue
            if state.wounds >= (full := self.game.full_hp(hero)):
                message = (
                    f"{hero.name} has only {full} {self.game.hp_name}; use less, or absent: true"
                )
                raise Refusal(Problem(message, ("heroes", at, "wounds")))
            placing = Placing(stance=hero.stance)
            present.append(Group(hero, Role.HERO, 1, state.wounds, state.luck, placing=placing))
        for at, stranger in states.values():
            names = ", ".join(hero.name for hero in self.party)
            message = f"nobody in the party is called {stranger.name}; use one of: {names}"
            raise Refusal(Problem(message, ("heroes", at, "name")))
        if not present:
            raise Refusal(Problem("there are no heroes; a fight needs at least one", ("party",)))
        return tuple(present)

    @property
    def level(self) -> int:
        """The party's, on average."""
        levels = [h.combatant.level for h in self.heroes if isinstance(h.combatant, d20.Hero)]
        return round(sum(levels) / len(levels)) if levels else 1

    def level_of(self, row: Row) -> int | None:
        """The level it is played at, where it has one."""
        creature = self.creatures[row.creature]
        if isinstance(creature, d20.Creature):
            return row.level or creature.level
        combatant = combatant_in(self.system, creature, row.level)
        return combatant.level if isinstance(combatant, Levelled) else None

    def fielded(self, row: Row, at: int) -> Combatant:
        try:
            return fielded(self.system, self.creatures[row.creature], row)
        except Refusal as refusal:
            placed = (replace(p, field=("creatures", at, *p.field)) for p in refusal.problems)
            raise Refusal(*placed) from None

    def groups(self, rows: Sequence[Row] | None = None) -> list[Group]:
        """The allies, and then the foes."""
        counts = Counter[tuple[Combatant, Role, str, Placing]]()
        for at, row in enumerate(self.encounter.creatures if rows is None else rows):
            role = Role.ALLY if row.is_ally else Role.FOE
            placing = Placing(row.arrives, row.behind, row.stance, row.leader)
            plays_as = "" if row.weapons else self.creatures[row.creature].name
            counts[self.fielded(row, at), role, plays_as, placing] += row.count
        groups = (
            Group(combatant, role, count, plays_as=plays_as, placing=placing)
            for (combatant, role, plays_as, placing), count in counts.items()
        )
        return sorted(groups, key=lambda group: group.role is Role.FOE)

    def everyone(self, rows: Sequence[Row] | None = None) -> list[Group]:
        return [*self.heroes, *self.groups(rows)]

    def playable(self, rows: Sequence[Row]) -> bool:
        return self._problem_with(rows) is None

    def lineup(self, rows: Sequence[Row] | None = None) -> Lineup:
        if problem := self._problem_with(self.encounter.creatures if rows is None else rows):
            raise Refusal(problem)
        encounter = self.encounter
        set_up = SetUp(encounter.surprised, encounter.frontage, encounter.morale)
        return lineup_of(self.everyone(rows), encounter.distance, encounter.rules, set_up)

    def describe(self, rows: Sequence[Row] | None = None) -> str:
        return ", ".join(map(_described, self.groups(rows)))

    def _problem_with(self, rows: Sequence[Row]) -> Problem | None:
        if all(row.is_ally for row in rows):
            return Problem("there are no foes; add at least one creature", ("creatures",))
        if (figures := len(self.heroes) + sum(row.count for row in rows)) > MOST_FIGURES:
            message = f"{figures} figures with the heroes; a fight holds at most {MOST_FIGURES}"
            return Problem(message, ("creatures",))
        return None


def _described(group: Group) -> str:
    text = f"{group.count} × {group.combatant.name}"
    if isinstance(group.combatant, Levelled):
        text += f" (level {group.combatant.level})"
    if group.placing.arrives > 1:
        text += f" in round {group.placing.arrives}"
    return f"{text} as an ally" if group.role is Role.ALLY else text
