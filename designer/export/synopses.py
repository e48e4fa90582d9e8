"""An encounter or an adventure in words, for the booklet. Nothing is played, so it has no odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from designer.encounter.adventures import Adventure
from designer.encounter.briefing import set_up_lines, start_line
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_adventure import Outing
from designer.encounter.resolved_encounter import Scene
from designer.export.subjects import Subject, scene_to_print, subjects_of
from designer.games.catalogue import GAMES
from designer.model.errors import Refusal, counted
from designer.model.record import GAME_NAMES, Record
from designer.model.stat_block import Passage, joined, passages
from designer.storage.adventures import outing_of
from designer.storage.lookup import Library


@dataclass(frozen=True)
class Synopsis:
    name: str
    kind: str  # such as “d20 encounter”
    is_adventure: bool
    passages: tuple[Passage, ...]
    cast: tuple[Subject, ...] = ()  # the creatures whose stat blocks it needs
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
        cast = tuple(each for each in subjects_of(library, record, folder, True) if each.copies)
        if isinstance(record, Encounter):
            scene, faults = scene_to_print(library, record, folder, with_party=True), []
            told[1:1] = [("Creatures", scene.describe()), ("Set-up", _set_up(scene))]
        else:
            outing = outing_of(library, record, folder)
            told += _steps(outing)
            faults = [problem.message for problem in outing.broken.values()]
    except Refusal as refusal:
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
    except Refusal:
        return party


def _set_up(scene: Scene) -> str:
    return " ".join(f"{line}." for line in (start_line(scene), *set_up_lines(scene)))


def _steps(outing: Outing) -> Iterator[tuple[str, str]]:
    for at in range(len(outing.adventure.steps)):
        scene, broken = outing.scenes.get(at), outing.broken.get(at)
        told = f"It is left out: {broken.message}." if broken else outing.summary_of(at)
        if scene:
            told = joined(told, _set_up(scene), scene.encounter.notes, by=" ")
        yield f"{at + 1}. {outing.name_of(at)}", told
