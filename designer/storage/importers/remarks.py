"""What an import skipped or could not read: one message for each cause."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from designer.model.errors import Problem, abridged
from designer.storage.importers.sheet import Sheet, letters

_MAX_PLACES = 8


@dataclass
class _Cause:
    problem: Problem
    noun: str
    # By the name of their sheet.
    places: dict[str, dict[str, None]] = field(default_factory=dict)

    def told(self) -> Problem:
        first, *others = (place for places in self.places.values() for place in places)
        if not others and "" in self.places and first == str(self.problem.line):
            return self.problem
        where = [self._within(sheet, list(places)) for sheet, places in self.places.items()]
        message = f"{self.problem.message} ({abridged(where, _MAX_PLACES)})"
        return replace(self.problem, message=message)

    def _within(self, sheet: str, places: list[str]) -> str:
        noun = self.noun if len(places) == 1 else f"{self.noun}s"
        text = f"{noun} {abridged(places, _MAX_PLACES)}"
        return f"{text} of “{sheet}”" if sheet else text


class Remarks:
    """The first place that has a cause words its message, and the others are listed after it."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._causes: dict[Hashable, _Cause] = {}

    def add(
        self,
        message: str,
        sheet: Sheet,
        row: int,
        column: int | None = None,
        label: str = "",
        cause: Hashable = None,
    ) -> None:
        """About a row or a cell. `cause` joins messages that differ only in the value quoted."""
        problem = Problem(message, (label,) if label else (), self._file, row)
        if column is not None and sheet.lettered:
            self._add(cause or message, problem, "cell", sheet.name, f"{letters(column)}{row}")
        else:
            self._add(cause or message, problem, "row", sheet.name, str(row))

    def add_column(self, message: str, sheet: Sheet, column: int) -> None:
        self._add(message, Problem(message, file=self._file), "column", sheet.name, letters(column))

    def add_sheet(self, message: str, name: str) -> None:
        self._add(message, Problem(message, file=self._file), "sheet", "", f"“{name}”")

    def problems(self) -> list[Problem]:
        return [cause.told() for cause in self._causes.values()]

    def _add(self, key: Hashable, problem: Problem, noun: str, sheet: str, place: str) -> None:
        cause = self._causes.setdefault((key, noun), _Cause(problem, noun))
        cause.places.setdefault(sheet, {})[place] = None
