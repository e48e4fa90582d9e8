"""Reads the catalogue's files, from the bestiary and then from the user's library."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from designer.design.catalogue import Catalogue, Theme
from designer.encounter.models import Encounter
from designer.model import shipped
from designer.model.base import build, with_values
from designer.storage import records
from designer.storage.lookup import Library, catalogue_files

if TYPE_CHECKING:
    from designer.design.designing import Workshop
    from designer.encounter.resolved_encounter import ResolvedEncounter


def load_theme(path: Path) -> Theme:
    return _parsed(records.read_text(path), path)


def load_catalogue(library: Library) -> Catalogue:
    folders = dict.fromkeys((shipped.BESTIARY, library.folder))
    return Catalogue.of(load_theme(path) for folder in folders for path in catalogue_files(folder))


def workshop(library: Library, beside: Path | None = None) -> "Workshop":
    """`beside` is the folder that a party's or a helper's reference is looked for in first."""
    from designer.design.designing import Workshop  # late, because it loads the simulator

    def resolve(encounter: Encounter) -> "ResolvedEncounter":
        others = with_values(encounter, creatures=encounter.creatures[1:])
        return replace(library.resolve_encounter(others, beside), record=encounter)

    return Workshop(load_catalogue(library), partial(library.creature, beside=beside), resolve)


@lru_cache(maxsize=128)
def _parsed(text: str, path: Path) -> Theme:
    return records.parsed(text, str(path), partial(build, Theme))
