"""Resolves an adventure's references. A step that cannot be played does not stop the others."""

from dataclasses import replace
from pathlib import Path

from designer.encounter.adventures import Adventure, Step
from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure, encounter_of
from designer.games.registry import Creature, Hero
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.errors import InputError, Problem
from designer.storage import records
from designer.storage.lookup import Library, with_whole_path
from designer.storage.records import StoredRecord


def resolve_adventure(
    library: Library, adventure: Adventure, folder: Path | None, party: tuple[Hero, ...] = ()
) -> ResolvedAdventure:
    """Looks up an adventure's party, encounters and creatures. `party` replaces its own party."""
    files, creatures, broken = dict[str, Encounter](), dict[str, Creature](), dict[int, Problem]()
    heroes, play = party or library.heroes(adventure, folder), library.play_of(adventure, folder)
    maps: dict[str, Map] = {}
    resolved = ResolvedAdventure(adventure, heroes, files, creatures, broken, play, maps)
    assert resolved.heroes
    for index, step in enumerate(adventure.steps):
        try:
            if step.encounter:
                files[step.encounter] = load_encounter(library, step.encounter, folder)
                if map_ := library.map_of(files[step.encounter], folder):
                    maps[step.encounter] = map_
            if step.is_fight:
                for number, row in enumerate(encounter_of(adventure, step, files).creatures):
                    if row.creature not in creatures:
                        field = ("creatures", number, "creature")
                        creatures[row.creature] = library.creature(row.creature, folder, field)
                resolved.resolve_step(step).spec()
        except InputError as error:
            broken[index] = _locate(library, folder, error.problems[0], step, index)
    return resolved


def resolve_stored_adventure(library: Library, stored: StoredRecord) -> ResolvedAdventure:
    """Resolves an adventure's file. Errors, and its broken steps, give their file and line."""
    assert isinstance(stored.record, Adventure)
    with stored.locating_errors():
        resolved = resolve_adventure(library, stored.record, stored.path.parent)
        is_playable = resolved.encounters or any(step.hazard for step in stored.record.steps)
        if resolved.broken and not is_playable:
            raise InputError(*resolved.broken.values())
        resolved.spec()
    located = stored.located(resolved.broken.values())
    return replace(resolved, broken=dict(zip(resolved.broken, located, strict=True)))


def load_encounter(library: Library, reference: str, folder: Path | None) -> Encounter:
    record, path = library.fetch(reference, folder), library.find(reference, folder)
    if not isinstance(record, Encounter):
        message = mark("“{reference}” has type {type}; name an encounter")
        raise InputError(tr(message, reference=reference, type=record.type))
    if isinstance(record.map, Map) and path:
        record = with_values(record, map=with_whole_path(record.map, path.parent))
    return record.with_references(lambda use: library.rebased(use, path and path.parent, folder))


def _locate(
    library: Library, folder: Path | None, problem: Problem, step: Step, index: int
) -> Problem:
    """The problem, placed at the step or in the file that the step names."""
    if problem.file:
        return problem
    if problem.field[:1] != ("creatures",):
        return Problem(
            problem.message, ("steps", index, "encounter" if step.encounter else "creatures")
        )
    path = library.find(step.encounter, folder) if step.encounter else None
    if path and step.creatures is None:
        return records.load(path).located([problem])[0]
    return Problem(problem.message, ("steps", index, *problem.field))
