"""The report of what a conversion did with each field. Nothing is dropped silently."""

from dataclasses import dataclass, field
from typing import Literal

from designer.i18n import mark, tr

Status = Literal["warning", "exact", "estimated", "pinned", "dropped"]
_STATUS_LABELS = {
    "warning": mark("warning"),
    "exact": mark("exact"),
    "estimated": mark("estimated"),
    "pinned": mark("pinned"),
    "dropped": mark("dropped"),
}


@dataclass(frozen=True)
class ReportLine:
    label: str
    value: str
    status: Status
    working: str

    @property
    def status_label(self) -> str:
        return tr(_STATUS_LABELS[self.status])

    def __str__(self) -> str:
        subject = f"{self.label} {self.value}".strip()
        return f"{self.status_label:<9} " + tr(
            "{subject}: {working}", subject=subject, working=self.working
        )


@dataclass(frozen=True)
class ImportNote:
    """A note on something that an import guessed or did not understand."""

    about: str  # the opening words of the source's line, which the preview marks
    message: str
    is_guess: bool
    is_warning: bool = False  # the creature may be wrong, and not only incomplete


@dataclass
class Report:
    lines: list[ReportLine] = field(default_factory=list)
    notes: list[ImportNote] = field(default_factory=list)

    def add(self, status: Status, label: str, value: object, working: str) -> None:
        self.lines.append(ReportLine(label, str(value), status, working))

    def drop(self, label: str, reason: str) -> None:
        self.add("dropped", label, "", reason)

    def warn(self, label: str, message: str, about: str = "") -> None:
        """Adds a warning above the other lines. `about` is how the source's line begins."""
        warnings = sum(line.status == "warning" for line in self.lines)
        self.lines.insert(warnings, ReportLine(label, "", "warning", message))
        self.note(label, message, about, is_warning=True)

    def note(self, label: str, message: str, about: str, is_warning: bool = False) -> None:
        self.notes.append(
            ImportNote(
                about, tr("{label}: {message}.", label=label, message=message), False, is_warning
            )
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))
