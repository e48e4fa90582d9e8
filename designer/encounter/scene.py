"""An encounter with its party and creatures found, ready to be played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from designer.convert.either_game import combatant_in
from designer.core.problems import Problem, Refusal
from designer.encounter.lineups import Group, lineup_of
from designer.encounter.models import Encounter, HeroState, Row
from designer.encounter.settings import MOST_FIGURES
from designer.engine.lineup import Lineup, Role
from designer.games.catalogue import GAMES, Creature, Hero
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.games.game import Game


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
            present.append(Group(hero, Role.HERO, wounds=state.wounds, luck=state.luck))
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

    def groups(self, rows: Sequence[Row] | None = None) -> list[Group]:
        """The allies, and then the foes."""
        counts = Counter[tuple[str, int | None, Role]]()
        for row in self.encounter.creatures if rows is None else rows:
            role = Role.ALLY if row.is_ally else Role.FOE
            counts[row.creature, self.level_of(row), role] += row.count
        groups = (
            Group(combatant_in(self.system, self.creatures[reference], level), role, count)
            for (reference, level, role), count in counts.items()
        )
        return sorted(groups, key=lambda group: group.role is Role.FOE)

    def everyone(self, rows: Sequence[Row] | None = None) -> list[Group]:
        return [*self.heroes, *self.groups(rows)]

    def playable(self, rows: Sequence[Row]) -> bool:
        return self._problem_with(rows) is None

    def lineup(self, rows: Sequence[Row] | None = None) -> Lineup:
        if problem := self._problem_with(self.encounter.creatures if rows is None else rows):
            raise Refusal(problem)
        return lineup_of(self.everyone(rows), self.encounter.distance, self.encounter.rules)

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
    return f"{text} as an ally" if group.role is Role.ALLY else text
