"""What there is to print or export."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.printables import Printable
from designer.export.synopses import Synopsis
from designer.model.progress import Progress


@dataclass(frozen=True)
class Scope:
    """Something to print or export. All are read on another thread."""

    printables: Callable[[Progress], list[Printable]]
    encounters: Callable[[], list[ResolvedEncounter]]
    synopses: Callable[[], list[Synopsis]]
    adventure: Callable[[], ResolvedAdventure] | None = None  # if it is one adventure
