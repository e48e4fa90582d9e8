"""What a conversion did with each field. Nothing is dropped silently."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["exact", "estimated", "pinned", "dropped"]


@dataclass(frozen=True)
class Line:
    label: str
    value: str
    status: Status
    working: str


@dataclass(frozen=True)
class Doubt:
    """Something guessed or not understood, and the words of the source that it is about."""

    about: str
    message: str
    is_guess: bool


@dataclass
class Report:
    lines: list[Line] = field(default_factory=list)

    def add(self, status: Status, label: str, value: object, working: str) -> None:
        self.lines.append(Line(label, str(value), status, working))

    def drop(self, label: str, why: str) -> None:
        self.add("dropped", label, "", why)

    def __str__(self) -> str:
        return "\n".join(
            f"{line.status:<10}{f'{line.label} {line.value}'.strip()}: {line.working}"
            for line in self.lines
        )
