"""An encounter whose party and creatures have been looked up."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple, Self

from designer.convert.either_game import combatant_in, with_their_summons
from designer.encounter.groups import Group, Placing, SetUp, can_fight, fight_spec, hero_group
from designer.encounter.maps import Map
from designer.encounter.models import Encounter, HeroSetup, Row
from designer.encounter.on_a_map import Start, check_that_sides_meet, on_a_map
from designer.encounter.rows import combatant_of
from designer.games.conditions import ConditionName
from designer.games.game import Game
from designer.games.registry import GAMES, Combatant, Creature, Hero, game_of
from designer.games.terms import MAX_FIGURES, CreatureTactics, Play
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.errors import InputError, Problem
from designer.model.translating import as_spelt_in
from designer.sim.spec import Allegiance, FightSpec


class FigureSource(NamedTuple):
    row: int | None  # None for a hero
    place: int  # in its row, or in the party


@dataclass(frozen=True)
class ResolvedEncounter:
    """An encounter that is ready to play. A method's `rows` replace the record's own rows."""

    record: Encounter
    party: tuple[Hero, ...]
    creatures: Mapping[str, Creature]
    play: Play = Play.TYPICAL  # of the party
    map: Map | None = None

    @property
    def system(self) -> str:
        return self.record.system

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.system]

    @cached_property
    def heroes(self) -> tuple[Group, ...]:
        """The heroes who are not absent, with the wounds and Luck that they start with."""
        known, listed = [hero.name for hero in self.party], enumerate(self.record.heroes)
        states = {as_spelt_in(known, state.name): (index, state) for index, state in listed}
        present = []
        for hero in self.party:
            index, state = states.pop(hero.name, (0, HeroSetup(name=hero.name)))
            if state.absent or not can_fight(hero):
                continue
            if state.wounds >= (full := self.game.full_hp(hero)):
                message = tr(
                    "{name} has only {full} {hp}; use less, or absent: true",
                    name=hero.name,
                    full=full,
                    hp=self.game.hp_name,
                )
                raise InputError(Problem(message, ("heroes", index, "wounds")))
            group = hero_group(hero, self.play)
            luck = group.luck if state.luck is None else state.luck
            present.append(replace(group, wounds=state.wounds or group.wounds, luck=luck))
        for index, stranger in states.values():
            names = ", ".join(hero.name for hero in self.party)
            message = tr(
                "nobody in the party is called {name}; use one of: {names}",
                name=stranger.name,
                names=names,
            )
            raise InputError(Problem(message, ("heroes", index, "name")))
        if not present:
            raise InputError(
                Problem(tr("there are no heroes; a fight needs at least one"), ("party",))
            )
        return tuple(present)

    @property
    def level(self) -> int:
        """The heroes' mean level, or 1 in a game without levels."""
        return round(fmean(self.game.level(hero.combatant) or 1 for hero in self.heroes))

    def level_of(self, row: Row) -> int | None:
        """The level that a row's creature is played at, or is converted from, if it has one."""
        creature = self.creatures[row.creature]
        game = game_of(creature) if game_of(creature).has_levels else self.game
        return game.level(combatant_in(game.system, creature, row.level))

    def combatant_of(self, row: Row, index: int) -> Combatant:
        try:
            return combatant_of(self.system, self.creatures[row.creature], row)
        except InputError as error:
            placed = (replace(p, field=("creatures", index, *p.field)) for p in error.problems)
            raise InputError(*placed) from None

    def tactics_of(self, row: Row, index: int) -> CreatureTactics:
        own = row.tactics or self.game.tactics(self.combatant_of(row, index))
        return own or CreatureTactics.TYPICAL

    def with_values(self, **values: Any) -> Self:
        """A copy whose record has other values. Its rows may name only the same creatures."""
        return replace(self, record=with_values(self.record, **values))

    def groups(self, rows: Sequence[Row] | None = None) -> list[Group]:
        """The groups of allies, and then of foes. Rows that are alike make one group."""
        return [group for group, _ in self._groups_and_figures(rows)]

    def figure_sources(self, rows: Sequence[Row] | None = None) -> list[FigureSource]:
        """Where each figure of the spec comes from, in the spec's order."""
        places = {hero.name: index for index, hero in enumerate(self.party)}
        heroes = [FigureSource(None, places[hero.combatant.name]) for hero in self.heroes]
        return heroes + [each for _, sources in self._groups_and_figures(rows) for each in sources]

    def _groups_and_figures(
        self, rows: Sequence[Row] | None
    ) -> list[tuple[Group, list[FigureSource]]]:
        alike: dict[Group, list[FigureSource]] = {}
        for index, row in enumerate(self.record.creatures if rows is None else rows):
            group = Group(
                self.combatant_of(row, index),
                Allegiance.ALLY if row.is_ally else Allegiance.FOE,
                plays_as="" if row.weapons else self.creatures[row.creature].name,
                placing=Placing(row.arrives, row.behind, row.stance, row.leader),
                play=row.tactics,
            )
            alike.setdefault(group, []).extend(FigureSource(index, n) for n in range(row.count))
        counted = ((replace(group, count=len(each)), each) for group, each in alike.items())
        return sorted(counted, key=lambda pair: pair[0].allegiance is Allegiance.FOE)

    def everyone(self, rows: Sequence[Row] | None = None) -> list[Group]:
        return [*self.heroes, *self.groups(rows)]

    def playable(self, rows: Sequence[Row]) -> bool:
        if self.map is None:
            return self._problem_with(rows) is None
        with suppress(InputError):
            return bool(self.spec(rows))
        return False

    def spec(self, rows: Sequence[Row] | None = None) -> FightSpec:
        if problem := self._problem_with(self.record.creatures if rows is None else rows):
            raise InputError(problem)
        spec = self.unchecked_spec(rows)
        if self.map:
            check_that_sides_meet(spec)
        return spec

    def unchecked_spec(self, rows: Sequence[Row] | None = None) -> FightSpec:
        """The spec, though it may have no fight in it. It still shows where everyone starts."""
        record = self.record
        set_up = SetUp(record.surprised, None if self.map else record.frontage, record.morale)
        spec = fight_spec(self.everyone(rows), record.distance, record.rules, set_up)
        if self.map is None:
            return spec
        listed = record.creatures if rows is None else rows
        starts = [self._start_of(source, listed) for source in self.figure_sources(rows)]
        return on_a_map(spec, self.map, starts, self.game.units_in_two_cells)

    def _start_of(self, source: FigureSource, rows: Sequence[Row]) -> Start | None:
        cells = self.record.party_at if source.row is None else rows[source.row].at
        field = ("party_at",) if source.row is None else ("creatures", source.row, "at")
        return (cells[source.place], field) if source.place < len(cells) else None

    def conditions(self) -> dict[str, str]:
        """The conditions that anyone in the fight can give, each with its rules text."""
        everyone = with_their_summons(group.combatant for group in self.everyone())
        given = {name for combatant in everyone for name in self.game.conditions_given(combatant)}
        in_order = (name for name in (*ConditionName, *sorted(given)) if name in given)
        return {name: self.game.condition_text(name) for name in in_order}

    def _problem_with(self, rows: Sequence[Row]) -> Problem | None:
        if all(row.is_ally for row in rows):
            return Problem(tr("there are no foes; add at least one creature"), ("creatures",))
        if (figures := len(self.heroes) + sum(row.count for row in rows)) > MAX_FIGURES:
            message = tr(
                "{count} figures with the heroes; a fight holds at most {limit}",
                count=figures,
                limit=MAX_FIGURES,
            )
            return Problem(message, ("creatures",))
        return None
