"""A set of records to print or export, such as the current tab or the whole library."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.encounter.maps import Map
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.printables import Printable
from designer.export.synopses import Synopsis
from designer.model.progress import Progress


@dataclass(frozen=True)
class Scope:
    """Functions that read the records. They are slow, so they are called on another thread."""

    printables: Callable[[Progress], list[Printable]]
    encounters: Callable[[], list[ResolvedEncounter]]
    synopses: Callable[[], list[Synopsis]]
    adventure: Callable[[], ResolvedAdventure] | None = None  # if the set is one adventure
    map: Callable[[], Map] | None = None  # if the set is one map
