"""An encounter with its party and creatures found, ready to be played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from designer.convert.either_game import combatant_in
from designer.core.problems import Problem, Refusal
from designer.encounter.models import Encounter, Row
from designer.fight.lineup import Lineup, Seat, full_hp
from designer.fight.settings import MOST_FIGURES
from designer.games.catalogue import GAMES, Creature, Hero
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.games.game import Game
from designer.games.sage import models as sage


@dataclass(frozen=True)
class Group:
    """All the copies of one creature on one side, however many rows list them."""

    reference: str
    figure: Levelled | sage.Creature
    count: int
    ally: bool


@dataclass(frozen=True)
class Scene:
    encounter: Encounter
    party: tuple[Hero, ...]
    creatures: Mapping[str, Creature]
    _figures: dict[tuple[str, int | None], Levelled | sage.Creature] = field(
        default_factory=dict, init=False, compare=False
    )

    @property
    def system(self) -> str:
        return self.encounter.system

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.system]

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """The heroes who are there."""
        states = {c.name.casefold(): (at, c) for at, c in enumerate(self.encounter.heroes)}
        seats = []
        for hero in self.party:
            at, state = states.pop(hero.name.casefold(), (0, None))
            if not state:
                seats.append(Seat(hero))
            elif not state.absent:
                if state.wounds >= full_hp(hero):
                    message = f"{hero.name} has only {full_hp(hero)} HP; use less, or absent: true"
                    raise Refusal(Problem(message, ("heroes", at, "wounds")))
                seats.append(Seat(hero, state.wounds, state.luck))
        for at, stranger in states.values():
            names = ", ".join(hero.name for hero in self.party)
            message = f"nobody in the party is called {stranger.name}; use one of: {names}"
            raise Refusal(Problem(message, ("heroes", at, "name")))
        if not seats:
            raise Refusal(Problem("there are no heroes; a fight needs at least one", ("party",)))
        return tuple(seats)

    @property
    def level(self) -> int:
        """The party's, on average."""
        levels = [seat.figure.level for seat in self.seats if isinstance(seat.figure, d20.Hero)]
        return round(sum(levels) / len(levels)) if levels else 1

    def figure(self, reference: str, level: int | None) -> Levelled | sage.Creature:
        if (reference, level) not in self._figures:
            self._figures[reference, level] = combatant_in(
                self.system, self.creatures[reference], level
            )
        return self._figures[reference, level]

    def level_of(self, row: Row) -> int | None:
        """The level it is played at, where it has one."""
        creature = self.creatures[row.creature]
        if isinstance(creature, d20.Creature):
            return row.level or creature.level
        figure = self.figure(row.creature, row.level)
        return figure.level if isinstance(figure, Levelled) else None

    def groups(self, rows: Sequence[Row] | None = None) -> list[Group]:
        counts = Counter[tuple[str, int | None, bool]]()
        for row in self.encounter.creatures if rows is None else rows:
            counts[row.creature, self.level_of(row), row.is_ally] += row.count
        groups = (
            Group(name, self.figure(name, level), count, ally)
            for (name, level, ally), count in counts.items()
        )
        return sorted(groups, key=lambda group: not group.ally)

    def playable(self, rows: Sequence[Row]) -> bool:
        room = len(self.seats) + sum(row.count for row in rows) <= MOST_FIGURES
        return room and any(not row.is_ally for row in rows)

    def lineup(self, rows: Sequence[Row] | None = None) -> Lineup:
        """With its own creatures, or with others in their place."""
        groups = self.groups(rows)
        allies, foes = (
            tuple(g.figure for g in groups if g.ally == ally for _ in range(g.count))
            for ally in (True, False)
        )
        if not foes:
            raise Refusal(Problem("there are no foes; add at least one creature", ("creatures",)))
        if (figures := len(self.seats) + len(allies) + len(foes)) > MOST_FIGURES:
            message = f"{figures} figures with the heroes; a fight holds at most {MOST_FIGURES}"
            raise Refusal(Problem(message, ("creatures",)))
        return Lineup(
            self.system, self.seats, foes, allies, self.encounter.distance, self.encounter.rules
        )

    def describe(self, rows: Sequence[Row] | None = None) -> str:
        return ", ".join(
            f"{group.count} × {group.figure.name}"
            + (f" (level {group.figure.level})" if isinstance(group.figure, Levelled) else "")
            + (" as an ally" if group.ally else "")
            for group in self.groups(rows)
        )
