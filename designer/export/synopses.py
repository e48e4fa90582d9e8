"""An encounter or an adventure in words, for the booklet. Nothing is played, so it has no odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.subjects import Printable, encounter_to_print, printables_of
from designer.games.catalogue import GAMES
from designer.model.errors import InputError, counted
from designer.model.record import GAME_NAMES, Record
from designer.model.stat_block import Passage, joined, passages
from designer.storage.adventures import resolve_adventure
from designer.storage.lookup import Library
from designer.text.adventures import step_summary, step_title
from designer.text.encounters import describe, set_up_lines, start_line


@dataclass(frozen=True)
class Synopsis:
    name: str
    kind: str  # such as “d20 encounter”
    is_adventure: bool
    passages: tuple[Passage, ...]
    cast: tuple[Printable, ...] = ()  # the creatures whose stat blocks it needs
    warnings: tuple[str, ...] = ()


def synopses_of(library: Library, record: Record, folder: Path | None) -> list[Synopsis]:
    """One synopsis for an encounter or an adventure, and none for any other record.

    A fault in it is a warning, so that one broken file does not stop a whole library's booklet.
    """
    if not isinstance(record, Encounter | Adventure):
        return []
    kind = f"{GAME_NAMES[record.system]} {record.type}"
    told = [("Party", _party(library, record, folder)), ("Notes", record.notes)]
    try:
        cast = tuple(each for each in printables_of(library, record, folder, True) if each.copies)
        if isinstance(record, Encounter):
            encounter, faults = encounter_to_print(library, record, folder, with_party=True), []
            told[1:1] = [("Creatures", describe(encounter)), ("Set-up", _set_up(encounter))]
        else:
            adventure = resolve_adventure(library, record, folder)
            told += _steps(adventure)
            faults = [problem.message for problem in adventure.broken.values()]
    except InputError as refusal:
        cast, faults = (), [refusal.problems[0].message]
        told.append(("Left out", faults[0]))
    warnings = tuple(f"part of {record.name} is left out: {fault}" for fault in faults)
    return [
        Synopsis(record.name, kind, isinstance(record, Adventure), passages(told), cast, warnings)
    ]


def _party(library: Library, record: Encounter | Adventure, folder: Path | None) -> str:
    if isinstance(party := record.party, ReferenceParty):
        level = f" of level {party.level}" if GAMES[record.system].has_levels else ""
        return counted(party.size, "hero", "heroes") + level
    try:
        return library.fetch(party, folder).name
    except InputError:
        return party


def _set_up(encounter: ResolvedEncounter) -> str:
    return " ".join(f"{line}." for line in (start_line(encounter), *set_up_lines(encounter)))


def _steps(adventure: ResolvedAdventure) -> Iterator[tuple[str, str]]:
    for at in range(len(adventure.record.steps)):
        told = step_summary(adventure, at)
        if encounter := adventure.encounters.get(at):
            told = joined(told, _set_up(encounter), encounter.record.notes, by=" ")
        yield step_title(adventure, at), told
