"""What a record gives to print or export: a creature, a party's heroes, an encounter's cast."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from designer.convert.either_game import block_in, combatant_in, with_their_summons
from designer.core.model import with_values
from designer.core.problems import Refusal
from designer.core.record import Record
from designer.core.statblock import StatBlock
from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter, Row
from designer.encounter.rows import fielded
from designer.encounter.scene import Scene
from designer.games.catalogue import GAMES, Combatant, Creature, Hero, Party, game_of
from designer.games.d20.rules import Levelled
from designer.library import portraits
from designer.library.lookup import Library
from designer.library.outings import outing_of
from designer.library.records import Stored


@dataclass(frozen=True)
class Subject:
    source: Creature | Hero
    system: str
    portrait: Path | None = None
    level: int | None = None
    copies: int = 1
    portrait_warning: str = ""
    row: Row | None = None  # of an encounter, where that changes the creature

    @property
    def name(self) -> str:
        return self._fielded(self.system).name if self.row else self.source.name

    def at(self, level: int | None) -> "Subject":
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
        return fielded(system, self.source, with_values(self.row, level=self.level, hp=hp))


def subjects_of(library: Library, record: Record, folder: Path | None) -> list[Subject]:
    """An encounter gives one card for each kind of creature that is in it, or may be summoned."""
    record = library.completed(record, folder)
    if isinstance(record, Creature):
        return [_subject(library, record, record.system, folder)]
    if isinstance(record, Party):
        return [Subject(hero, record.system) for hero in record.heroes]
    if isinstance(record, Adventure):
        fights = (scene.encounter for scene in outing_of(library, record, folder).scenes.values())
        found_once = {
            (subject.name, subject.level): subject
            for fight in fights
            for subject in subjects_of(library, fight, folder)
        }
        return list(found_once.values())
    assert isinstance(record, Encounter)
    found: dict[Combatant, Subject] = {}
    for at, row in enumerate(record.creatures):
        creature = library.creature(row.creature, folder, ("creatures", at, "creature"))
        path = library.find(row.creature, folder)
        subject = _subject(library, creature, record.system, path.parent if path else None)
        combatant = Scene(record, (), {row.creature: creature}).fielded(row, at)
        changed = replace(subject, row=row) if row.changes_its_creature else subject
        found[combatant] = changed.at(row.level)
    for summoned in with_their_summons(found)[len(found) :]:
        source = summoned.creature if isinstance(summoned, Levelled) else summoned
        assert isinstance(source, Creature)
        found[summoned] = Subject(source, record.system, level=getattr(summoned, "level", None))
    return list(found.values())


def _subject(library: Library, creature: Creature, system: str, folder: Path | None) -> Subject:
    warning = portraits.warning(creature, folder, library.folder)
    return Subject(creature, system, portraits.path_of(creature, folder), portrait_warning=warning)


def subjects_in(library: Library, stored: Stored) -> list[Subject]:
    try:
        return subjects_of(library, stored.record, stored.path.parent)
    except Refusal as refusal:
        raise Refusal(*stored.located(refusal.problems)) from None
