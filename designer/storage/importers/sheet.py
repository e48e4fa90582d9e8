"""The cells of a CSV or xlsx sheet, and the log of the problems found in them."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from designer.i18n import shortened_list, tr, tr_plural
from designer.model.dice import plain_signs
from designer.model.errors import Problem
from designer.storage.importers.imported import without_values

MAX_ROWS = 20_000
# Headers, totals and hidden rows do not count towards the limit, so reading goes past it.
MAX_ROWS_READ = 3 * MAX_ROWS
_NUMBER = re.compile(r"[+-]? ?\d[\d.,]*([eE]\+?\d+)?")
# A failed formula keeps this text when it is saved as CSV or pasted as a value.
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")
_MAX_PLACES = 8
_PlaceKind = Literal["cell", "row", "column", "sheet"]


@dataclass(slots=True)
class SheetRow:
    """A row's filled cells, by column from 0. Empty cells take no memory."""

    number: int
    cells: dict[int, str]
    # In CSV, how many cells the line has, filled or not.
    width: int | None = None
    # Columns that a merged cell fills from above or from the left.
    copied: frozenset[int] = frozenset()
    # Columns whose cell is merged with the next.
    wide: frozenset[int] = frozenset()
    # For each cell that cannot be read, the reason.
    errors: dict[int, str] = field(default_factory=dict)


class ProblemLog:
    """Collects what an import left out or refused, as one message for each cause.

    The first place with a cause gives the message its words, and all its places are listed after.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        # For each cause, its first problem and its places by the name of their sheet.
        self._causes: dict[tuple[str, str, _PlaceKind], tuple[Problem, dict[str, list[str]]]] = {}

    def add(
        self, problem: Problem, kind: _PlaceKind, place: str, sheet: str = "", heading: str = ""
    ) -> None:
        """Adds a problem. Problems under one heading that differ only in values share a message."""
        cause = (heading, without_values(problem.message), kind)
        _, places = self._causes.setdefault(cause, (replace(problem, file=self._file), {}))
        places.setdefault(sheet, []).append(place)

    def problems(self) -> list[Problem]:
        return [_with_places(kind, *cause) for (*_, kind), cause in self._causes.items()]


@dataclass(eq=False)
class Sheet:
    notes: ProblemLog
    refused: ProblemLog
    name: str = ""  # empty unless the workbook has several sheets
    lettered: bool = False  # true for xlsx, whose users know cells by names like B2
    rows: list[SheetRow] = field(default_factory=list)
    cut_short: bool = False

    def note(self, message: str, row: int, column: int | None = None, heading: str = "") -> None:
        """Logs something that was left out."""
        problem = Problem(message, (heading,) if heading else (), line=row)
        self.notes.add(problem, *self._place(row, column), self.name, heading)

    def refuse(
        self, message: str, row: int, column: int | None = None, heading: str = "", label: str = ""
    ) -> None:
        """Logs the reason why a row cannot be read. `label` names its creature and its column."""
        problem = Problem(message, (label,) if label else (), line=row)
        self.refused.add(problem, *self._place(row, column), self.name, heading)

    def _place(self, row: int, column: int | None) -> tuple[_PlaceKind, str]:
        if column is not None and self.lettered:
            return "cell", f"{letters(column)}{row}"
        return "row", str(row)


def formula_error(text: str) -> str:
    return tr("“{value}” is a formula's error; mend the formula, or type the value", value=text)


def errors_in(cells: dict[int, str]) -> dict[int, str]:
    return {column: formula_error(text) for column, text in cells.items() if _ERROR.fullmatch(text)}


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(plain_signs(text)))


def letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def _with_places(kind: _PlaceKind, problem: Problem, by_sheet: dict[str, list[str]]) -> Problem:
    by_sheet = {sheet: list(dict.fromkeys(places)) for sheet, places in by_sheet.items()}
    if by_sheet == {"": [str(problem.line)]}:
        return problem
    places = shortened_list([_places_text(kind, *each) for each in by_sheet.items()], _MAX_PLACES)
    message = tr("{message} ({places})", message=problem.message, places=places)
    return replace(problem, message=message)


def _places_text(kind: _PlaceKind, sheet: str, places: list[str]) -> str:
    count, names = len(places), shortened_list(places, _MAX_PLACES)
    text = {
        "cell": tr_plural("cell {names}", "cells {names}", count, names=names),
        "row": tr_plural("row {names}", "rows {names}", count, names=names),
        "column": tr_plural("column {names}", "columns {names}", count, names=names),
        "sheet": tr_plural("sheet {names}", "sheets {names}", count, names=names),
    }[kind]
    return tr("{places} of “{sheet}”", places=text, sheet=sheet) if sheet else text
