"""Describes an encounter or an adventure for the booklet, without playing it for odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.printables import Printable, encounter_to_print, printables_of
from designer.games.registry import GAMES
from designer.i18n import mark, tr, tr_plural
from designer.model.errors import InputError
from designer.model.record import Record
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
    creatures: list[Printable]  # those whose stat blocks it needs
    warnings: list[str]


def synopses_of(library: Library, record: Record, folder: Path | None) -> list[Synopsis]:
    """One synopsis for an encounter or an adventure, and none for any other record.

    An error in it becomes a warning, so that one broken file does not stop a library's booklet.
    """
    if not isinstance(record, Encounter | Adventure):
        return []
    texts = [(tr("Party"), _party(library, record, folder)), (tr("Notes"), record.notes)]
    try:
        creatures = [each for each in printables_of(library, record, folder, True) if each.copies]
        if isinstance(record, Encounter):
            encounter, problems = encounter_to_print(library, record, folder, with_party=True), []
            texts[1:1] = [
                (tr("Creatures"), describe(encounter)),
                (tr("Set-up"), _set_up(encounter)),
            ]
        else:
            adventure = resolve_adventure(library, record, folder)
            texts += _steps(adventure)
            problems = list(adventure.broken.values())
    except InputError as error:
        creatures, problems = [], [error.problems[0]]
        texts.append((tr("Left out"), problems[0].message))
    warnings = [
        tr("part of {name} is left out: {reason}", name=record.name, reason=problem.message)
        for problem in problems
    ]
    is_adventure = isinstance(record, Adventure)
    message = mark("{game} adventure") if is_adventure else mark("{game} encounter")
    kind = tr(message, game=GAMES[record.system].name)
    return [Synopsis(record.name, kind, is_adventure, passages(texts), creatures, warnings)]


def _party(library: Library, record: Encounter | Adventure, folder: Path | None) -> str:
    if isinstance(party := record.party, ReferenceParty):
        heroes = tr_plural("{count} hero", "{count} heroes", party.size)
        if GAMES[record.system].has_levels:
            return tr("{heroes} of level {level}", heroes=heroes, level=party.level)
        return heroes
    try:
        return library.fetch(party, folder).name
    except InputError:
        return party


def _set_up(encounter: ResolvedEncounter) -> str:
    return " ".join(f"{line}." for line in (start_line(encounter), *set_up_lines(encounter)))


def _steps(adventure: ResolvedAdventure) -> Iterator[tuple[str, str]]:
    for index in range(len(adventure.record.steps)):
        text = step_summary(adventure, index)
        if encounter := adventure.encounters.get(index):
            text = joined(text, _set_up(encounter), encounter.record.notes, by=" ")
        yield step_title(adventure, index), text
