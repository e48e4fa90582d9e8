"""An encounter with its party and creatures found, ready to be played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from designer.convert.either_game import combatant_in
from designer.encounter.groups import Group, Placing, SetUp, fight_spec
from designer.encounter.models import Encounter, HeroSetup, Row
from designer.encounter.rows import combatant_of
from designer.games.catalogue import GAMES, Combatant, Creature, Hero
from designer.games.d20.models import D20Creature, D20Hero
from designer.games.d20.rules import LevelledCreature
from designer.games.game import Game
from designer.games.terms import MAX_FIGURES
from designer.model.errors import InputError, Problem
from designer.sim.spec import FightSpec, Role


@dataclass(frozen=True)
class ResolvedEncounter:
    """Where a method takes rows, they stand in for the encounter's own."""

    record: Encounter
    party: tuple[Hero, ...]
    creatures: Mapping[str, Creature]

    @property
    def system(self) -> str:
        return self.record.system

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.system]

    @cached_property
    def heroes(self) -> tuple[Group, ...]:
        """Those who are there, as they come."""
        states = {state.name.casefold(): (at, state) for at, state in enumerate(self.record.heroes)}
        present = []
        for hero in self.party:
            at, state = states.pop(hero.name.casefold(), (0, HeroSetup(name=hero.name)))
            if state.absent:
                continue
            if state.wounds >= (full := self.game.full_hp(hero)):
                message = (
                    f"{hero.name} has only {full} {self.game.hp_name}; use less, or absent: true"
                )
                raise InputError(Problem(message, ("heroes", at, "wounds")))
            placing = Placing(stance=hero.stance)
            present.append(Group(hero, Role.HERO, 1, state.wounds, state.luck, placing=placing))
        for at, stranger in states.values():
            names = ", ".join(hero.name for hero in self.party)
            message = f"nobody in the party is called {stranger.name}; use one of: {names}"
            raise InputError(Problem(message, ("heroes", at, "name")))
        if not present:
            raise InputError(Problem("there are no heroes; a fight needs at least one", ("party",)))
        return tuple(present)

    @property
    def level(self) -> int:
        """The party's, on average."""
        levels = [h.combatant.level for h in self.heroes if isinstance(h.combatant, D20Hero)]
        return round(sum(levels) / len(levels)) if levels else 1

    def level_of(self, row: Row) -> int | None:
        """The level it is played at, where it has one."""
        creature = self.creatures[row.creature]
        if isinstance(creature, D20Creature):
            return row.level or creature.level
        combatant = combatant_in(self.system, creature, row.level)
        return combatant.level if isinstance(combatant, LevelledCreature) else None

    def combatant_of(self, row: Row, at: int) -> Combatant:
        try:
            return combatant_of(self.system, self.creatures[row.creature], row)
        except InputError as refusal:
            placed = (replace(p, field=("creatures", at, *p.field)) for p in refusal.problems)
            raise InputError(*placed) from None

    def groups(self, rows: Sequence[Row] | None = None) -> list[Group]:
        """The allies, and then the foes."""
        counts = Counter[tuple[Combatant, Role, str, Placing]]()
        for at, row in enumerate(self.record.creatures if rows is None else rows):
            role = Role.ALLY if row.is_ally else Role.FOE
            placing = Placing(row.arrives, row.behind, row.stance, row.leader)
            plays_as = "" if row.weapons else self.creatures[row.creature].name
            counts[self.combatant_of(row, at), role, plays_as, placing] += row.count
        groups = (
            Group(combatant, role, count, plays_as=plays_as, placing=placing)
            for (combatant, role, plays_as, placing), count in counts.items()
        )
        return sorted(groups, key=lambda group: group.role is Role.FOE)

    def everyone(self, rows: Sequence[Row] | None = None) -> list[Group]:
        return [*self.heroes, *self.groups(rows)]

    def playable(self, rows: Sequence[Row]) -> bool:
        return self._problem_with(rows) is None

    def spec(self, rows: Sequence[Row] | None = None) -> FightSpec:
        if problem := self._problem_with(self.record.creatures if rows is None else rows):
            raise InputError(problem)
        record = self.record
        set_up = SetUp(record.surprised, record.frontage, record.morale)
        return fight_spec(self.everyone(rows), record.distance, record.rules, set_up)

    def describe(self, rows: Sequence[Row] | None = None) -> str:
        return ", ".join(map(_described, self.groups(rows)))

    def _problem_with(self, rows: Sequence[Row]) -> Problem | None:
        if all(row.is_ally for row in rows):
            return Problem("there are no foes; add at least one creature", ("creatures",))
        if (figures := len(self.heroes) + sum(row.count for row in rows)) > MAX_FIGURES:
            message = f"{figures} figures with the heroes; a fight holds at most {MAX_FIGURES}"
            return Problem(message, ("creatures",))
        return None


def _described(group: Group) -> str:
    text = f"{group.count} × {group.combatant.name}"
    if isinstance(group.combatant, LevelledCreature):
        text += f" (level {group.combatant.level})"
    if group.placing.arrives > 1:
        text += f" in round {group.placing.arrives}"
    return f"{text} as an ally" if group.role is Role.ALLY else text
