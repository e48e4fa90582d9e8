"""What a conversion did with each field. Nothing is dropped silently."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["warning", "exact", "estimated", "pinned", "dropped"]


@dataclass(frozen=True)
class ReportLine:
    label: str
    value: str
    status: Status
    working: str


@dataclass(frozen=True)
class ImportNote:
    """Something guessed or not understood, and the words of the source that it is about."""

    about: str
    message: str
    is_guess: bool
    is_warning: bool = False  # the creature may be wrong, and not only incomplete


@dataclass
class Report:
    lines: list[ReportLine] = field(default_factory=list)
    doubts: list[ImportNote] = field(default_factory=list)

    def add(self, status: Status, label: str, value: object, working: str) -> None:
        self.lines.append(ReportLine(label, str(value), status, working))

    def drop(self, label: str, why: str) -> None:
        self.add("dropped", label, "", why)

    def warn(self, label: str, message: str, about: str = "") -> None:
        """Warnings stand at the top. `about` is how the source's line begins."""
        line = ReportLine(label, "", "warning", message)
        self.lines.insert(sum(each.status == "warning" for each in self.lines), line)
        self.doubts.append(ImportNote(about, f"{label}: {message}.", False, is_warning=True))

    def __str__(self) -> str:
        return "\n".join(
            f"{line.status:<10}{f'{line.label} {line.value}'.strip()}: {line.working}"
            for line in self.lines
        )
