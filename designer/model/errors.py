"""Errors in what a user gives us. Each says where the problem is and what is allowed."""

from dataclasses import dataclass, replace

FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """An error or a warning, with the file, line and field that it is about."""

    message: str
    field: FieldPath = ()
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.field)
        field = "".join(steps).lstrip(".")
        return ": ".join(part for part in (place, field, self.message) if part)


class InputError(Exception):
    """Input that cannot be used. The window and the commands show it without a traceback."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__("\n".join(map(str, self.problems)))

    def in_file(self, file: object) -> "InputError":
        """A copy that names this file in every problem that names none."""
        return InputError(*(replace(p, file=p.file or str(file)) for p in self.problems))


class FieldError(ValueError):
    """Raised by a validator of a whole model, to name the field that is at fault."""

    def __init__(self, message: str, *field: str | int) -> None:
        super().__init__(message)
        self.field = field
