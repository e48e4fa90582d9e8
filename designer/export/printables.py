"""Lists the creatures and heroes that a record gives to print or export.

The window imports this module as it starts, so whatever loads the simulator is imported late.
"""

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
from designer.games.registry import GAMES, Combatant, Creature, Hero, Party, game_of
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.record import Record
from designer.model.stat_block import StatBlock
from designer.model.translating import as_spelt_in
from designer.storage import portraits
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord

if TYPE_CHECKING:
    from designer.encounter.figures import NamedFigure
    from designer.encounter.resolved_encounter import ResolvedEncounter


@dataclass(frozen=True)
class Printable:
    """A creature or a hero, with all that a card, a standee or an export needs to know of it."""

    source: Creature | Hero
    system: str
    portrait: Path | None = None
    level: int | None = None
    copies: int = 1
    portrait_warning: str = ""
    row: Row | None = None  # an encounter's row, if it changes the creature
    figures: tuple[str, ...] = ()  # the names of its figures, as on the encounter's sheet
    is_summoned: bool = False  # it is here only because another combatant summons it
    paper_only: bool = False  # it is printed with its summoner, and left out of other exports

    @property
    def name(self) -> str:
        return self._in_game(self.system).name if self.row else self.source.name

    @property
    def is_hero(self) -> bool:
        return not isinstance(self.source, Creature)

    @property
    def combatant(self) -> Combatant:
        return self._in_game(self.system) if isinstance(self.source, Creature) else self.source

    def blocks(self, game: str = "own") -> list[StatBlock]:
        """The stat blocks for the print option `game`. A hero is never converted."""
        if not isinstance(self.source, Creature):
            return [game_of(self.source).stat_block(self.source)]
        systems = {"own": [self.system], "both": list(GAMES)}.get(game, [game])
        if self.row:
            return [GAMES[system].stat_block(self._in_game(system)) for system in systems]
        return [block_in(system, self.source, self.level) for system in systems]

    def numbers(self, system: str) -> dict[str, Any]:
        """The numbers that `show --json` prints for a creature."""
        return GAMES[system].as_json(self._in_game(system))

    def _in_game(self, system: str) -> Combatant:
        assert isinstance(self.source, Creature)
        if not self.row:
            return combatant_in(system, self.source, self.level)
        hp = self.row.hp if system == self.system else None  # they are in the encounter's game
        return combatant_of(system, self.source, with_values(self.row, level=self.level, hp=hp))


def printables_of(
    library: Library, record: Record, folder: Path | None, for_table: bool = False
) -> list[Printable]:
    """A record's printables. An encounter gives each kind of creature that it has or can summon.

    `for_table` adds the rest of what play needs: whatever a lone creature or a hero summons, and an
    encounter's party. The party has no copies, because it needs standees and sheets but no cards.
    """
    record = library.completed(record, folder)
    if isinstance(record, Creature | Party):
        sources: Sequence[Creature | Hero] = (
            record.heroes if isinstance(record, Party) else [record]
        )
        own = [_printable(library, source, record.system, folder) for source in sources]
        if not for_table or not any(summons_of(printable.combatant) for printable in own):
            return own
        summoned = _summoned_by(library, {printable.combatant: folder for printable in own})
        return own + _with_figures(summoned, _figures_of([each.combatant for each in own]))
    if not isinstance(record, Encounter | Adventure):
        return []
    party = _party_of(library, record, folder) if for_table else []
    if isinstance(record, Encounter):
        return _creatures_of(library, record, folder, for_table) + party
    from designer.storage.adventures import resolve_adventure

    printables: dict[Combatant, Printable] = {}
    for encounter in resolve_adventure(library, record, folder).encounters.values():
        for printable in _creatures_of(library, encounter.record, folder, for_table):
            key = printable.combatant
            printables[key] = merged(printables.get(key, printable), printable)
    return [*printables.values(), *party]


def printables_in(
    library: Library, stored: StoredRecord, for_table: bool = False
) -> list[Printable]:
    """Like `printables_of` for a stored record, with the file and line in any error."""
    with stored.locating_errors():
        return printables_of(library, stored.record, stored.path.parent, for_table)


def encounter_to_print(
    library: Library, record: Encounter, folder: Path | None, with_party: bool
) -> "ResolvedEncounter":
    """Resolves an encounter. If its party cannot be found, it is resolved without heroes."""
    from designer.encounter.resolved_encounter import ResolvedEncounter

    creatures = {
        row.creature: library.creature(row.creature, folder, ("creatures", index, "creature"))
        for index, row in enumerate(record.creatures)
    }
    if with_party:
        with suppress(InputError):
            encounter = library.resolve_encounter(record, folder)
            if encounter.heroes:
                return encounter
    return ResolvedEncounter(record, (), creatures)


def _creatures_of(
    library: Library, record: Encounter, folder: Path | None, with_party: bool
) -> list[Printable]:
    from designer.encounter.figures import named_figures

    encounter = encounter_to_print(library, record, folder, with_party)
    printables, folders = dict[Combatant, Printable](), dict[Combatant, Path | None]()
    for index, row in enumerate(record.creatures):
        home = _folder_of(library, row.creature, folder)
        printable = _printable(library, encounter.creatures[row.creature], record.system, home)
        key = encounter.combatant_of(row, index)
        changes = row if row.changes_its_creature else None
        printables[key], folders[key] = replace(printable, row=changes, level=row.level), home
    for key, printable in _summoned_by(library, folders).items():
        printables[key] = replace(printable, paper_only=False)
    if encounter.party:
        home = _folder_of(library, record.party, folder)
        heroes = {group.combatant: home for group in encounter.heroes}
        for key, printable in _summoned_by(library, heroes).items():
            printables.setdefault(key, printable)
    return _with_figures(
        printables, named_figures(encounter.everyone() if encounter.party else encounter.groups())
    )


def _summoned_by(
    library: Library, folders: Mapping[Combatant, Path | None]
) -> dict[Combatant, Printable]:
    """Every other creature that can be summoned. `folders` holds each summoner's folder."""
    printables, summoners = dict[Combatant, Printable](), list(folders.items())
    for summoner, folder in summoners:  # the list grows, as a summoned creature may summon
        for link in (link for link in summons_of(summoner) if link.creature):
            summoned = summoned_by(summoner, link.creature)
            if summoned not in folders and summoned not in printables:
                home = _folder_of(library, link.reference, folder)
                level = game_of(summoned).level(summoned)
                printable = _printable(library, link.creature, game_of(summoner).system, home)
                printables[summoned] = replace(
                    printable, level=level, is_summoned=True, paper_only=True
                )
                summoners.append((summoned, home))
    return printables


def _figures_of(combatants: list[Combatant]) -> list["NamedFigure"]:
    """The figures of a fight with one of each combatant."""
    from designer.encounter.figures import named_figures
    from designer.encounter.groups import Group
    from designer.sim.spec import Allegiance

    return named_figures([Group(combatant, Allegiance.FOE) for combatant in combatants])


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
    """The heroes who are present, with no copies. A party that cannot be found gives none."""
    try:
        heroes = library.heroes(record, folder)
    except InputError:
        return []
    home = _folder_of(library, record.party, folder)
    states = record.heroes if isinstance(record, Encounter) else ()
    names = [hero.name for hero in heroes]
    absent = {as_spelt_in(names, state.name) for state in states if state.absent}
    return [
        replace(_printable(library, hero, record.system, home), copies=0)
        for hero in heroes
        if hero.name not in absent
    ]


def _folder_of(
    library: Library, reference: str | ReferenceParty, beside: Path | None
) -> Path | None:
    path = library.find(reference, beside) if isinstance(reference, str) else None
    return path.parent if path else None


def merged(one: Printable, other: Printable) -> Printable:
    """Two printables of the same combatant as one, with the figures that either needs."""
    names = dict.fromkeys(one.figures + other.figures)
    return replace(
        one if one.portrait or not other.portrait else other,
        # The standee “Goblin 1” also serves for a lone “Goblin”.
        figures=tuple(name for name in names if f"{name} 1" not in names),
        is_summoned=one.is_summoned and other.is_summoned,
        paper_only=one.paper_only and other.paper_only,
    )


def _printable(
    library: Library, source: Creature | Hero, system: str, folder: Path | None
) -> Printable:
    warning = portraits.warning(source, folder, library.folder)
    return Printable(source, system, portraits.path_of(source, folder), portrait_warning=warning)
