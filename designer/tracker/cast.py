"""A fight's own copy of its encounter or adventure, so that later edits cannot change the fight."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from designer.encounter.adventures import Adventure
from designer.encounter.groups import Group, hero_group
from designer.encounter.maps import Map
from designer.encounter.models import Encounter, Row
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import FigureSource, ResolvedEncounter
from designer.encounter.rows import combatant_of
from designer.games.registry import Hero
from designer.games.terms import Play
from designer.model.base import as_data, build, with_values
from designer.model.errors import Problem
from designer.model.links import Link, with_links
from designer.model.record import Record
from designer.sim.spec import Allegiance, FightSpec
from designer.storage import records

Data = dict[str, Any]
NO_STEP = -1  # in place of an adventure's step, for an encounter that is run by itself


@dataclass(frozen=True)
class ResolvedFight(ResolvedEncounter):
    """An encounter with those who have joined it since, to be played on from a saved state."""

    joined: tuple[Group, ...] = ()
    start: str = ""

    @cached_property
    def heroes(self) -> tuple[Group, ...]:
        late = (replace(g, play=self.play) for g in self.joined if g.allegiance is Allegiance.HERO)
        return (*self.without_newcomers().heroes, *late)

    def groups(self, rows: Any = None) -> list[Group]:
        late = (group for group in self.joined if group.allegiance is not Allegiance.HERO)
        return [*super().groups(rows), *late]

    def figure_sources(self, rows: Any = None) -> list[FigureSource]:
        """A late hero has no starting cell, so it gets an index beyond `party_at`."""
        planned = self.without_newcomers()
        sources, first = planned.figure_sources(rows), len(planned.heroes)
        late = [FigureSource(None, len(self.record.party_at))] * (len(self.heroes) - first)
        return [*sources[:first], *late, *sources[first:]]

    def spec(self, rows: Any = None) -> FightSpec:
        return replace(super().spec(rows), start=self.start)

    def without_newcomers(self) -> ResolvedEncounter:
        """The encounter as it was planned."""
        return ResolvedEncounter(self.record, self.party, self.creatures, self.play, self.map)


@dataclass(frozen=True)
class Room:
    """What decides who is in a fight. It is plain data, and is saved with the fight's state."""

    step: int = NO_STEP
    carried: list[Data] = field(default_factory=list)  # each hero's wounds and uses on arrival
    joined: dict[str, Data] = field(default_factory=dict)  # by 0, 1…: a row, or a hero's name


@dataclass(frozen=True)
class Cast:
    played: ResolvedEncounter | ResolvedAdventure
    party_file: str  # a reference from the library's folder. Empty for the reference party
    key: str  # tells this evening from any other

    @classmethod
    def of(cls, played: ResolvedEncounter | ResolvedAdventure, party_file: str = "") -> Self:
        """It is read back from its own data, so that it plays exactly as it will when reopened."""
        return cls.from_data(cls(played, party_file, uuid.uuid4().hex).to_data())

    @property
    def adventure(self) -> ResolvedAdventure | None:
        return self.played if isinstance(self.played, ResolvedAdventure) else None

    def party_with(self, carried: list[Data]) -> tuple[Hero, ...]:
        if not carried:
            return self.played.party
        pairs = zip(self.played.party, carried, strict=True)
        return tuple(with_values(hero, **values) for hero, values in pairs)

    def fight_in(self, room: Room) -> ResolvedFight:
        played = replace(self.played, party=self.party_with(room.carried))
        plain = played.encounters[room.step] if isinstance(played, ResolvedAdventure) else played
        joined = tuple(_group_of(plain, played.party, entry) for entry in room.joined.values())
        return ResolvedFight(
            plain.record, plain.party, plain.creatures, plain.play, plain.map, joined
        )

    def to_data(self) -> Data:
        played, adventure = self.played, self.adventure
        party = {"type": "party", "system": played.record.system, "name": "Party"}
        files = adventure.files if adventure else {}
        return {
            "key": self.key,
            "record": as_data(played.record),
            "party": as_data_with_summons(records.from_data(party | {"heroes": played.party})),
            "party_file": self.party_file,
            "play": played.play.value,
            "creatures": {
                name: as_data_with_summons(creature) for name, creature in played.creatures.items()
            },
            "maps": {name: as_data(map_) for name, map_ in _maps_of(played).items()},
            "files": {name: as_data(file) for name, file in files.items()},
            "broken": {str(i): p.message for i, p in adventure.broken.items()} if adventure else {},
        }

    @classmethod
    def from_data(cls, data: Data) -> Self:
        record, play = records.from_data(data["record"]), Play(data["play"])
        heroes = from_data_with_summons(data["party"]).heroes
        creatures = {name: from_data_with_summons(each) for name, each in data["creatures"].items()}
        maps = {name: build(Map, each) for name, each in data["maps"].items()}
        played: ResolvedEncounter | ResolvedAdventure
        if isinstance(record, Adventure):
            files = {name: build(Encounter, file) for name, file in data["files"].items()}
            broken = {int(i): Problem(message) for i, message in data["broken"].items()}
            played = ResolvedAdventure(record, heroes, files, creatures, broken, play, maps)
        else:
            encounter = build(Encounter, data["record"])
            map_ = maps.get("")
            played = ResolvedEncounter(encounter, heroes, creatures, play, map_)
        return cls(played, data["party_file"], data["key"])


def _maps_of(played: ResolvedEncounter | ResolvedAdventure) -> Mapping[str, Map]:
    if isinstance(played, ResolvedAdventure):
        return played.maps
    return {"": played.map} if played.map else {}


def as_data_with_summons(record: Record) -> Data:
    """A creature or a party as plain data, with a copy of everything that it can summon."""
    keys, summoned = dict[str, str](), dict[str, Data]()

    def pack(_: object, link: Link) -> Link:
        if link.digest not in keys:
            keys[link.digest] = key = f"summoned/{len(keys)}"
            summoned[key] = as_data(with_links(link.creature, pack))
        return Link(keys[link.digest])

    return {"record": as_data(with_links(record, pack)), "summoned": summoned}


def from_data_with_summons(data: Data) -> Any:
    links = dict[str, Link]()

    def unpack(_: object, link: Link) -> Link:
        if (key := link.reference) not in links:
            links[key] = Link(key, with_links(records.from_data(data["summoned"][key]), unpack))
        return links[key]

    return with_links(records.from_data(data["record"]), unpack)


def _group_of(encounter: ResolvedEncounter, party: tuple[Hero, ...], entry: Data) -> Group:
    if "hero" in entry:
        return hero_group(next(hero for hero in party if hero.name == entry["hero"]))
    row, creature = build(Row, entry["row"]), from_data_with_summons(entry["creature"])
    allegiance = Allegiance.ALLY if row.is_ally else Allegiance.FOE
    combatant = combatant_of(encounter.system, creature, row)
    return Group(combatant, allegiance, row.count, plays_as=creature.name, play=row.tactics)
