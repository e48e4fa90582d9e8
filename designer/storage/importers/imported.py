"""What reading a file for import gives. `saving.py` puts it into a library."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from designer.convert.report import ImportNote
from designer.convert.to_sage import to_sage
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.model.errors import Problem
from designer.model.progress import Progress, no_progress
from designer.model.record import Record
from designer.model.stat_block import joined
from designer.storage import disk

LIMIT = 20 * disk.MB


@dataclass(frozen=True)
class Imported:
    record: Record
    origin: str
    report: str = ""
    source: str = ""  # the text that it was read from
    doubts: Sequence[ImportNote] = ()

    def in_sage(self) -> "Imported":
        """This creature as `convert --to sage` would give it, with both reports."""
        if not isinstance(self.record, D20Creature):
            return self
        converted = to_sage(at_level(self.record))
        report = joined(self.report, f"Then to SAGE:\n{converted.report}", by="\n\n")
        return replace(self, record=converted.creature, report=report)


@dataclass
class Import:
    """The creatures and problems found in one file. Nothing has been written yet."""

    creatures: list[Imported] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        """Each sign that a creature was misread, after that creature's name."""
        doubts = ((each.record.name, doubt) for each in self.creatures for doubt in each.doubts)
        return [f"{name}: {doubt.message}" for name, doubt in doubts if doubt.is_warning]

    def in_sage(self, progress: Progress = no_progress) -> "Import":
        converted = []
        for number, imported in enumerate(self.creatures):
            progress(number / len(self.creatures))
            converted.append(imported.in_sage())
        return replace(self, creatures=converted)
