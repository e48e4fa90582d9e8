"""Finds the file that already holds each imported creature, and updates that creature.

Two creatures are the same if they have the same game and name. A file's name says nothing: it
stays as it is when its creature is renamed, and different names can give the same file name.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from designer.games.registry import GAMES, Creature
from designer.games.variants import Variant
from designer.model.base import as_data, value_at, with_values
from designer.model.progress import Progress
from designer.model.record import Record
from designer.storage import records
from designer.storage.index import Index, creatures_in
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord
from designer.storage.resolving import CreatureResolver

# A spreadsheet row or a pasted block cannot hold these, so an import that lacks them keeps them.
_KEPT_KEYS = ("image", "image_crop", "sage")


@dataclass(frozen=True)
class Existing:
    """A creature that is already in the folder."""

    stored: StoredRecord
    creature: Creature  # with its base and templates applied, as an export writes it
    base: Creature | None  # if it is a variant

    def updated(self, imported: Record) -> Record:
        """The record to save over this creature's file. A variant stays a variant where it can."""
        creature, record = _with_kept_parts(imported, self.creature), self.stored.record
        # An export has its templates counted in, so they would apply twice.
        if (
            isinstance(record, Variant)
            and self.base
            and not record.merged_with(self.base).templates
        ):
            assert isinstance(creature, Creature)
            return record.following_edit(self.base, creature)
        return creature


@dataclass(frozen=True)
class Match:
    """The files that may hold one imported creature. With none, the creature is new."""

    candidates: tuple[Existing, ...] = ()
    is_identical: bool = False
    is_ambiguous: bool = False


def find_matches(
    library: Library, folder: Path, imported: Sequence[Record], progress: Progress
) -> list[Match]:
    """A match for each imported creature, in order."""
    positions = defaultdict[tuple[str, str], list[int]](list)
    for position, record in enumerate(imported):
        positions[record.system, record.name.casefold()].append(position)
    namesakes = defaultdict[tuple[str, str], dict[str, Existing]](dict)
    for entry in Index(folder, library).scan():
        progress(0)
        if creatures_in([entry]) and (key := (entry.system, entry.name.casefold())) in positions:
            namesakes[key].setdefault(os.path.realpath(entry.path), _load(library, entry.path))
    matches = [Match()] * len(imported)
    for key, existing in namesakes.items():
        arriving = {position: imported[position] for position in positions[key]}
        for position, match in _match_namesakes(arriving, list(existing.values()), folder).items():
            matches[position] = match
    return matches


def _load(library: Library, path: Path) -> Existing:
    stored, resolver = records.load(path), CreatureResolver(library)
    record = stored.record
    base = resolver.base_of(record, path.parent) if isinstance(record, Variant) else None
    return Existing(
        stored, GAMES[record.system].with_templates(resolver.merged(record, path.parent)), base
    )


def _match_namesakes(
    arriving: dict[int, Record], existing: list[Existing], folder: Path
) -> dict[int, Match]:
    """Matches identical creatures first. The rest match only if there is one on each side."""
    by_content = defaultdict[str, list[Existing]](list)
    for candidate in existing:
        by_content[_content(_without_kept_parts(candidate.creature))].append(candidate)
    matches: dict[int, Match] = {}
    for position, record in arriving.items():
        alike = by_content[_content(_without_kept_parts(record))]
        for candidate in alike:
            if _content(_with_kept_parts(record, candidate.creature)) == _content(
                candidate.creature
            ):
                alike.remove(candidate)
                matches[position] = Match((candidate,), is_identical=True)
                break
    unmatched = tuple(candidate for alike in by_content.values() for candidate in alike)
    changed = [position for position in arriving if position not in matches]
    # A subfolder may be another campaign's, so a creature there is never replaced.
    if any(candidate.stored.path.parent == folder for candidate in unmatched):
        match = Match(unmatched, is_ambiguous=len(unmatched) > 1 or len(changed) > 1)
        matches |= dict.fromkeys(changed, match)
    return matches


def _with_kept_parts(imported: Record, existing: Creature) -> Record:
    """The imported creature, with the portrait, pins and level steps that only its file has."""
    given, kept = as_data(imported), as_data(existing)
    values = {key: kept[key] for key in _KEPT_KEYS if key in kept and key not in given}
    old_abilities = {ability.name: ability for ability in existing.abilities}
    abilities = []
    for ability in value_at(imported, ("abilities",)):
        old = old_abilities.get(ability.name)
        steps = getattr(old and old.effect, "steps", ())
        if steps and ability.effect and not ability.effect.steps:
            ability = with_values(ability, effect=with_values(ability.effect, steps=steps))
        abilities.append(ability)
    return with_values(imported, abilities=abilities, **values)


def _without_kept_parts(creature: Record) -> dict[str, Any]:
    left_out = (*_KEPT_KEYS, "abilities")
    return {key: value for key, value in as_data(creature).items() if key not in left_out}


def _content(creature: Record | dict[str, Any]) -> str:
    """A text that is equal for equal creatures, even if a spreadsheet split a tag at its commas."""
    data = as_data(creature) if isinstance(creature, Record) else creature
    split = {
        key: re.split(r"\s*[,;]\s*", ",".join(value))
        for key, value in data.items()
        if isinstance(value, list) and all(isinstance(item, str) for item in value)
    }
    return json.dumps(data | split, sort_keys=True)
