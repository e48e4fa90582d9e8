"""What reading a file for import gives. `saving.py` puts it into a library."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from designer.convert.report import Doubt
from designer.core.problems import Problem
from designer.core.record import Record
from designer.library import disk

LIMIT = 20 * disk.MB


@dataclass(frozen=True)
class Imported:
    record: Record
    origin: str
    report: str = ""
    source: str = ""  # the text that it was read from
    doubts: Sequence[Doubt] = ()


@dataclass
class Import:
    """The creatures and problems found in one file. Nothing has been written yet."""

    creatures: list[Imported] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
