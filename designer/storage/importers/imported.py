"""The result of reading a file for import. `saving.py` writes it into a library."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from designer.convert.dnd5e.mapping import from_5e
from designer.convert.dnd5e.monster import Monster
from designer.convert.report import ImportNote
from designer.convert.to_sage import to_sage
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.i18n import tr
from designer.model.errors import Problem
from designer.model.progress import Progress, map_with_progress, no_progress
from designer.model.record import Record
from designer.model.stat_block import joined
from designer.storage import disk

MAX_IMPORT_BYTES = 20 * disk.MB
_VALUE = re.compile(r"[“«„].*[”»“]|[+−-]?\d[\d,]*", re.DOTALL)


def without_values(message: str) -> str:
    """A message without its quoted values and numbers, so that like problems can be grouped."""
    return _VALUE.sub("", message)


@dataclass(frozen=True)
class Imported:
    """A creature that was read for import. `origin` says where in the file it stood."""

    record: Record
    origin: str
    report: str = ""
    source: str = ""  # the text that it was read from
    notes: Sequence[ImportNote] = ()

    @classmethod
    def of_5e(cls, monster: Monster, origin: str) -> "Imported":
        creature, report = from_5e(monster)
        return cls(creature, origin, str(report), creature.original, report.notes)

    def in_sage(self) -> "Imported":
        """This creature as `convert --to sage` would give it, with both reports."""
        if not isinstance(self.record, D20Creature):
            return self
        converted = to_sage(at_level(self.record))
        report = joined(
            self.report, tr("Then to SAGE:\n{report}", report=converted.report), by="\n\n"
        )
        return replace(self, record=converted.creature, report=report)


@dataclass
class Import:
    """The creatures and problems found in one file. Nothing has been written yet."""

    creatures: list[Imported] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        """The warnings that a creature may have been misread, each after the creature's name."""
        return [
            tr("{name}: {message}", name=imported.record.name, message=note.message)
            for imported in self.creatures
            for note in imported.notes
            if note.is_warning
        ]

    def in_sage(self, progress: Progress = no_progress) -> "Import":
        return replace(
            self, creatures=map_with_progress(Imported.in_sage, self.creatures, progress)
        )
