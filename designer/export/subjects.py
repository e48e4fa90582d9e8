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
from designer.games.catalogue import GAMES, Combatant, Creature, Hero, Party, game_of
from designer.games.d20.rules import Levelled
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
    row: Row | None = None  # of an encounter, where that changes the creature
    figures: tuple[str, ...] = ()  # of it in an encounter, named as on the sheet

    @property
    def name(self) -> str:
        return self._fielded(self.system).name if self.row else self.source.name

    @property
    def is_hero(self) -> bool:
        return not isinstance(self.source, Creature)

    @property
    def combatant(self) -> Combatant:
        return self._fielded(self.system) if isinstance(self.source, Creature) else self.source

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


def subjects_of(
    library: Library, record: Record, folder: Path | None, with_party: bool = False
) -> list[Subject]:
    """An encounter gives one card for each kind of creature that is in it, or may be summoned.

    Its party comes with no copies: it needs standees and sheets, but gets no cards unasked.
    """
    record = library.completed(record, folder)
    if isinstance(record, Creature):
        return [_subject(library, record, record.system, folder)]
    if isinstance(record, Party):
        return [_subject(library, hero, record.system, folder) for hero in record.heroes]
    assert isinstance(record, Encounter | Adventure)
    party = _party_of(library, record, folder) if with_party else []
    if isinstance(record, Encounter):
        return _cast_of(library, record, folder) + party
    from designer.library.outings import outing_of  # only now, with the engine

    found: dict[Combatant, Subject] = {}
    for scene in outing_of(library, record, folder).scenes.values():
        for subject in _cast_of(library, scene.encounter, folder):
            earlier = found.get(key := subject.combatant, subject)
            pictured = earlier if earlier.portrait else subject  # a summons comes with no portrait
            found[key] = replace(pictured, figures=_reused(earlier.figures + subject.figures))
    return [*found.values(), *party]


def subjects_in(library: Library, stored: Stored, with_party: bool = False) -> list[Subject]:
    try:
        return subjects_of(library, stored.record, stored.path.parent, with_party)
    except Refusal as refusal:
        raise Refusal(*stored.located(refusal.problems)) from None


def _cast_of(library: Library, encounter: Encounter, folder: Path | None) -> list[Subject]:
    # Only now, with the engine.
    from designer.encounter.figures import named_figures
    from designer.encounter.scene import Scene

    found, creatures = dict[Combatant, Subject](), dict[str, Creature]()
    scene = Scene(encounter, (), creatures)
    for at, row in enumerate(encounter.creatures):
        creature = library.creature(row.creature, folder, ("creatures", at, "creature"))
        creatures[row.creature], path = creature, library.find(row.creature, folder)
        subject = _subject(library, creature, encounter.system, path.parent if path else None)
        changed = replace(subject, row=row) if row.changes_its_creature else subject
        found[scene.fielded(row, at)] = changed.at(row.level)
    for summoned in with_their_summons(found)[len(found) :]:
        source = summoned.creature if isinstance(summoned, Levelled) else summoned
        assert isinstance(source, Creature)
        found[summoned] = Subject(source, encounter.system, level=getattr(summoned, "level", None))
    figures = named_figures(scene.groups())
    return [
        replace(subject, figures=tuple(f.name for f in figures if f.group.combatant == combatant))
        for combatant, subject in found.items()
    ]


def _party_of(
    library: Library, record: Encounter | Adventure, folder: Path | None
) -> list[Subject]:
    """A party that cannot be found does not stop its foes from being printed."""
    try:
        heroes = library.heroes(record, folder)
    except Refusal:
        return []
    path = library.find(record.party, folder) if isinstance(record.party, str) else None
    states = record.heroes if isinstance(record, Encounter) else ()
    absent = {state.name.casefold() for state in states if state.absent}
    return [
        replace(_subject(library, hero, record.system, path and path.parent), copies=0)
        for hero in heroes
        if hero.name.casefold() not in absent
    ]


def _reused(names: tuple[str, ...]) -> tuple[str, ...]:
    """From fight to fight. “Goblin 1” also serves for a lone “Goblin”."""
    return tuple(name for name in dict.fromkeys(names) if f"{name} 1" not in names)


def _subject(
    library: Library, source: Creature | Hero, system: str, folder: Path | None
) -> Subject:
    warning = portraits.warning(source, folder, library.folder)
    return Subject(source, system, portraits.path_of(source, folder), portrait_warning=warning)
