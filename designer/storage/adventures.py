"""Finding all that an adventure names. A step that cannot be played stops nothing else."""

from dataclasses import replace
from pathlib import Path

from designer.encounter.adventures import Adventure, Step
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure, encounter_of
from designer.games.catalogue import Creature, Hero
from designer.model.errors import InputError, Problem
from designer.storage import records
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord


def resolve_adventure(
    library: Library, adventure: Adventure, folder: Path | None, party: tuple[Hero, ...] = ()
) -> ResolvedAdventure:
    """`party` stands in for its own."""
    files, creatures, broken = dict[str, Encounter](), dict[str, Creature](), dict[int, Problem]()
    found = ResolvedAdventure(
        adventure, party or library.heroes(adventure, folder), files, creatures, broken
    )
    assert found.heroes
    for at, step in enumerate(adventure.steps):
        try:
            if step.encounter:
                files[step.encounter] = _file(library, step.encounter, folder)
            if step.is_fight:
                for number, row in enumerate(encounter_of(adventure, step, files).creatures):
                    if row.creature not in creatures:
                        field = ("creatures", number, "creature")
                        creatures[row.creature] = library.creature(row.creature, folder, field)
                found.resolve_step(step).spec()
        except InputError as refusal:
            broken[at] = _blamed(library, folder, refusal.problems[0], step, at)
    return found


def resolve_stored_adventure(library: Library, stored: StoredRecord) -> ResolvedAdventure:
    """Or a refusal that gives the line. So do its broken steps."""
    assert isinstance(stored.record, Adventure)
    try:
        found = resolve_adventure(library, stored.record, stored.path.parent)
        if found.broken and not (
            found.encounters or any(step.hazard for step in stored.record.steps)
        ):
            raise InputError(*found.broken.values())
        found.spec()
    except InputError as refusal:
        raise InputError(*stored.located(refusal.problems)) from None
    return replace(
        found, broken=dict(zip(found.broken, stored.located(found.broken.values()), strict=True))
    )


def _file(library: Library, reference: str, folder: Path | None) -> Encounter:
    record, path = library.fetch(reference, folder), library.find(reference, folder)
    if not isinstance(record, Encounter):
        raise InputError(f"“{reference}” has type {record.type}; name an encounter")
    return record.repointed(lambda use: library.rebased(use, path and path.parent, folder))


def _blamed(
    library: Library, folder: Path | None, problem: Problem, step: Step, at: int
) -> Problem:
    """The problem at its own file and line: the step's, or that of a file that the step names."""
    if problem.file:
        return problem
    if problem.field[:1] != ("creatures",):
        return Problem(
            problem.message, ("steps", at, "encounter" if step.encounter else "creatures")
        )
    path = library.find(step.encounter, folder) if step.encounter else None
    if path and step.creatures is None:
        return records.load(path).located([problem])[0]
    return Problem(problem.message, ("steps", at, *problem.field))
