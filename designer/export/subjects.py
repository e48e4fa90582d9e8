"""What a record gives to print or export: a creature, a party's heroes, an encounter's cast."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.convert.either_game import (
    block_in,
    combatant_in,
    summoned_by,
    summons_of,
)
from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter, ReferenceParty, Row
from designer.encounter.rows import combatant_of
from designer.games.catalogue import GAMES, Combatant, Creature, Hero, Party, game_of
from designer.games.d20.rules import LevelledCreature
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.record import Record
from designer.model.stat_block import StatBlock
from designer.storage import portraits
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord

if TYPE_CHECKING:
    from designer.encounter.figures import NamedFigure
    from designer.encounter.resolved_encounter import ResolvedEncounter


@dataclass(frozen=True)
class Printable:
    source: Creature | Hero
    system: str
    portrait: Path | None = None
    level: int | None = None
    copies: int = 1
    portrait_warning: str = ""
    row: Row | None = None  # of an encounter, where that changes the creature
    figures: tuple[str, ...] = ()  # of it in an encounter, named as on the sheet
    is_summoned: bool = False  # it is here only because another subject summons it
    paper_only: bool = False  # it is printed with its summoner, and left out of other exports

    @property
    def name(self) -> str:
        return self._fielded(self.system).name if self.row else self.source.name

    @property
    def is_hero(self) -> bool:
        return not isinstance(self.source, Creature)

    @property
    def combatant(self) -> Combatant:
        return self._fielded(self.system) if isinstance(self.source, Creature) else self.source

    def at(self, level: int | None) -> "Printable":
        return replace(self, level=level or self.level)

    def blocks(self, game: str = "own") -> list[StatBlock]:
        """A hero is never converted."""
        if not isinstance(self.source, Creature):
            return [game_of(self.source).stat_block(self.source)]
        systems = {"own": [self.system], "both": list(GAMES)}.get(game, [game])
        if self.row:
            return [GAMES[system].stat_block(self._fielded(system)) for system in systems]
        return [block_in(system, self.source, self.level) for system in systems]

    def numbers(self, system: str) -> dict[str, Any]:
        """What `show --json` prints of a creature."""
        return GAMES[system].as_json(self._fielded(system))

    def _fielded(self, system: str) -> Combatant:
        """A row's HP are in its encounter's game."""
        assert isinstance(self.source, Creature)
        if not self.row:
            return combatant_in(system, self.source, self.level)
        hp = self.row.hp if system == self.system else None
        return combatant_of(system, self.source, with_values(self.row, level=self.level, hp=hp))


def printables_of(
    library: Library, record: Record, folder: Path | None, for_table: bool = False
) -> list[Printable]:
    """An encounter gives one card for each kind of creature that is in it, or may be summoned.

    `for_table` adds the rest of what play needs: what a lone creature or a hero summons, and an
    encounter's party. That comes with no copies: it needs standees and sheets, but no cards.
    """
    record = library.completed(record, folder)
    if isinstance(record, Creature | Party):
        sources: Sequence[Creature | Hero] = (
            record.heroes if isinstance(record, Party) else [record]
        )
        own = [_subject(library, source, record.system, folder) for source in sources]
        if not for_table or not any(summons_of(printable.combatant) for printable in own):
            return own
        summoned = _summoned_by(library, {printable.combatant: folder for printable in own})
        return own + _with_figures(summoned, _figures_of([each.combatant for each in own]))
    assert isinstance(record, Encounter | Adventure)
    party = _party_of(library, record, folder) if for_table else []
    if isinstance(record, Encounter):
        return _cast_of(library, record, folder, for_table) + party
    from designer.storage.adventures import resolve_adventure  # only now, with the engine

    found: dict[Combatant, Printable] = {}
    for encounter in resolve_adventure(library, record, folder).encounters.values():
        for printable in _cast_of(library, encounter.record, folder, for_table):
            key = printable.combatant
            found[key] = merged(found.get(key, printable), printable)
    return [*found.values(), *party]


def printables_in(
    library: Library, stored: StoredRecord, for_table: bool = False
) -> list[Printable]:
    try:
        return printables_of(library, stored.record, stored.path.parent, for_table)
    except InputError as refusal:
        raise InputError(*stored.located(refusal.problems)) from None


def encounter_to_print(
    library: Library, record: Encounter, folder: Path | None, with_party: bool
) -> "ResolvedEncounter":
    """A party that cannot be found does not stop its foes from being printed."""
    from designer.encounter.resolved_encounter import ResolvedEncounter  # only now, with the engine

    creatures = {
        row.creature: library.creature(row.creature, folder, ("creatures", at, "creature"))
        for at, row in enumerate(record.creatures)
    }
    if with_party:
        with suppress(InputError):
            if (
                encounter := ResolvedEncounter(record, library.heroes(record, folder), creatures)
            ).heroes:
                return encounter
    return ResolvedEncounter(record, (), creatures)


def _cast_of(
    library: Library, record: Encounter, folder: Path | None, with_party: bool
) -> list[Printable]:
    from designer.encounter.figures import named_figures  # only now, with the engine

    encounter = encounter_to_print(library, record, folder, with_party)
    found, folders = dict[Combatant, Printable](), dict[Combatant, Path | None]()
    for at, row in enumerate(record.creatures):
        home = _folder_of(library, row.creature, folder)
        printable = _subject(library, encounter.creatures[row.creature], record.system, home)
        changed = replace(printable, row=row) if row.changes_its_creature else printable
        key = encounter.combatant_of(row, at)
        found[key], folders[key] = changed.at(row.level), home
    for key, printable in _summoned_by(library, folders).items():
        found[key] = replace(printable, paper_only=False)
    if encounter.party:
        home = _folder_of(library, record.party, folder)
        heroes = {group.combatant: home for group in encounter.heroes}
        for key, printable in _summoned_by(library, heroes).items():
            found.setdefault(key, printable)
    return _with_figures(
        found, named_figures(encounter.everyone() if encounter.party else encounter.groups())
    )


def _summoned_by(
    library: Library, folders: Mapping[Combatant, Path | None]
) -> dict[Combatant, Printable]:
    """All the other creatures that some combatants can summon. Each comes with its folder."""
    found, summoners = dict[Combatant, Printable](), list(folders.items())
    for summoner, folder in summoners:  # which grows, as what is summoned may summon
        for link in (link for link in summons_of(summoner) if link.creature):
            summoned = summoned_by(summoner, link.creature)
            if summoned not in folders and summoned not in found:
                home = _folder_of(library, link.reference, folder)
                level = summoned.level if isinstance(summoned, LevelledCreature) else None
                printable = _subject(library, link.creature, game_of(summoner).system, home)
                found[summoned] = replace(printable, level=level, is_summoned=True, paper_only=True)
                summoners.append((summoned, home))
    return found


def _figures_of(combatants: list[Combatant]) -> list["NamedFigure"]:
    """The figures of a fight with one of each of these."""
    # Only now, with the engine.
    from designer.encounter.figures import named_figures
    from designer.encounter.groups import Group
    from designer.sim.spec import Role

    return named_figures([Group(combatant, Role.FOE) for combatant in combatants])


def _with_figures(
    printables: Mapping[Combatant, Printable], figures: list["NamedFigure"]
) -> list[Printable]:
    return [
        replace(printable, figures=tuple(f.name for f in figures if f.group.combatant == combatant))
        for combatant, printable in printables.items()
    ]


def _party_of(
    library: Library, record: Encounter | Adventure, folder: Path | None
) -> list[Printable]:
    """A party that cannot be found does not stop its foes from being printed."""
    try:
        heroes = library.heroes(record, folder)
    except InputError:
        return []
    home = _folder_of(library, record.party, folder)
    states = record.heroes if isinstance(record, Encounter) else ()
    absent = {state.name.casefold() for state in states if state.absent}
    return [
        replace(_subject(library, hero, record.system, home), copies=0)
        for hero in heroes
        if hero.name.casefold() not in absent
    ]


def _folder_of(
    library: Library, reference: str | ReferenceParty, beside: Path | None
) -> Path | None:
    path = library.find(reference, beside) if isinstance(reference, str) else None
    return path.parent if path else None


def merged(one: Printable, other: Printable) -> Printable:
    """Two subjects of the same combatant as one, with the figures that either needs."""
    return replace(
        one if one.portrait or not other.portrait else other,
        figures=_reused(one.figures + other.figures),
        is_summoned=one.is_summoned and other.is_summoned,
        paper_only=one.paper_only and other.paper_only,
    )


def _reused(names: tuple[str, ...]) -> tuple[str, ...]:
    """From fight to fight. “Goblin 1” also serves for a lone “Goblin”."""
    return tuple(name for name in dict.fromkeys(names) if f"{name} 1" not in names)


def _subject(
    library: Library, source: Creature | Hero, system: str, folder: Path | None
) -> Printable:
    warning = portraits.warning(source, folder, library.folder)
    return Printable(source, system, portraits.path_of(source, folder), portrait_warning=warning)
