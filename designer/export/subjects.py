"""What a record gives to print or export: a creature, a party's heroes, an encounter's cast."""

from dataclasses import dataclass, replace
from pathlib import Path

from designer.convert.either_game import block_in
from designer.core.problems import Refusal
from designer.core.record import Record
from designer.core.statblock import StatBlock
from designer.encounter.models import Encounter
from designer.games.catalogue import GAMES, Creature, Hero, Party, game_of
from designer.library import portraits
from designer.library.lookup import Library
from designer.library.records import Stored


@dataclass(frozen=True)
class Subject:
    source: Creature | Hero
    system: str
    portrait: Path | None = None
    level: int | None = None
    copies: int = 1
    portrait_warning: str = ""

    def at(self, level: int | None) -> "Subject":
        return replace(self, level=level or self.level)

    def blocks(self, game: str = "own") -> list[StatBlock]:
        """A hero is never converted."""
        if not isinstance(self.source, Creature):
            return [game_of(self.source).stat_block(self.source)]
        systems = {"own": [self.system], "both": list(GAMES)}.get(game, [game])
        return [block_in(system, self.source, self.level) for system in systems]


def subjects_of(library: Library, record: Record, folder: Path | None) -> list[Subject]:
    """An encounter gives one card for each kind of creature in it."""
    if isinstance(record, Creature):
        return [_subject(library, record, record.system, folder)]
    if isinstance(record, Party):
        return [Subject(hero, record.system) for hero in record.heroes]
    assert isinstance(record, Encounter)
    found = {}
    for at, row in enumerate(record.creatures):
        creature = library.creature(row.creature, folder, ("creatures", at, "creature"))
        path = library.find(row.creature, folder)
        subject = _subject(library, creature, record.system, path.parent if path else None)
        found[path, row.level or getattr(creature, "level", 0)] = subject.at(row.level)
    return list(found.values())


def _subject(library: Library, creature: Creature, system: str, folder: Path | None) -> Subject:
    warning = portraits.warning(creature, folder, library.folder)
    return Subject(creature, system, portraits.path_of(creature, folder), portrait_warning=warning)


def subjects_in(library: Library, stored: Stored) -> list[Subject]:
    try:
        return subjects_of(library, stored.record, stored.path.parent)
    except Refusal as refusal:
        raise Refusal(*stored.located(refusal.problems)) from None
