"""What there is to print or export."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.encounter.resolved_adventure import Outing
from designer.encounter.resolved_encounter import Scene
from designer.export.subjects import Subject
from designer.export.synopses import Synopsis
from designer.model.progress import Progress


@dataclass(frozen=True)
class Scope:
    """Something to print or export. All are read on another thread."""

    subjects: Callable[[Progress], list[Subject]]
    scenes: Callable[[], list[Scene]]
    synopses: Callable[[], list[Synopsis]]
    outing: Callable[[], Outing] | None = None  # if it is one adventure
