"""The cells of a CSV or xlsx sheet, and the log of the problems found in them."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Literal

from designer.i18n import shortened_list, tr, tr_plural
from designer.model.dice import plain_signs
from designer.model.errors import Problem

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


@dataclass(eq=False)
class Sheet:
    # The name is empty unless the workbook has several sheets.
    name: str = ""
    # True for xlsx, whose users know cells by names like B2.
    lettered: bool = False
    rows: list[SheetRow] = field(default_factory=list)
    cut_short: bool = False


def formula_error(text: str) -> str:
    return tr("“{value}” is a formula's error; mend the formula, or type the value", value=text)


def errors_in(cells: dict[int, str]) -> dict[int, str]:
    return {column: formula_error(text) for column, text in cells.items() if _ERROR.fullmatch(text)}


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(plain_signs(text)))


def letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


class ProblemLog:
    """Collects what an import left out or refused, as one message for each cause.

    The first place with a cause gives the message its words, and all its places are listed after.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        # For each cause, its first problem and its places by the name of their sheet.
        self._causes: dict[tuple[Hashable, _PlaceKind], tuple[Problem, dict[str, list[str]]]] = {}

    def add(
        self,
        message: str,
        sheet: Sheet,
        row: int,
        column: int | None = None,
        label: str = "",
        cause: Hashable = None,
    ) -> None:
        """Adds a problem with a row or a cell. Problems with the same `cause` share a message."""
        problem = Problem(message, (label,) if label else (), self._file, row)
        if column is not None and sheet.lettered:
            self._add(cause or message, problem, "cell", sheet.name, f"{letters(column)}{row}")
        else:
            self._add(cause or message, problem, "row", sheet.name, str(row))

    def add_column(self, message: str, sheet: Sheet, column: int) -> None:
        self._add(message, Problem(message, file=self._file), "column", sheet.name, letters(column))

    def add_sheet(self, message: str, name: str) -> None:
        self._add(
            message, Problem(message, file=self._file), "sheet", "", tr("“{name}”", name=name)
        )

    def problems(self) -> list[Problem]:
        return [_with_places(kind, *cause) for (_, kind), cause in self._causes.items()]

    def _add(
        self, key: Hashable, problem: Problem, kind: _PlaceKind, sheet: str, place: str
    ) -> None:
        _, places = self._causes.setdefault((key, kind), (problem, {}))
        places.setdefault(sheet, []).append(place)


def _with_places(kind: _PlaceKind, problem: Problem, by_sheet: dict[str, list[str]]) -> Problem:
    by_sheet = {sheet: list(dict.fromkeys(places)) for sheet, places in by_sheet.items()}
    if by_sheet == {"": [str(problem.line)]}:
        return problem
    texts = [_places_text(kind, sheet, places) for sheet, places in by_sheet.items()]
    places = shortened_list(texts, _MAX_PLACES)
    return replace(
        problem, message=tr("{message} ({places})", message=problem.message, places=places)
    )


def _places_text(kind: _PlaceKind, sheet: str, places: list[str]) -> str:
    count, names = len(places), shortened_list(places, _MAX_PLACES)
    text = {
        "cell": tr_plural("cell {names}", "cells {names}", count, names=names),
        "row": tr_plural("row {names}", "rows {names}", count, names=names),
        "column": tr_plural("column {names}", "columns {names}", count, names=names),
        "sheet": tr_plural("sheet {names}", "sheets {names}", count, names=names),
    }[kind]
    return tr("{places} of “{sheet}”", places=text, sheet=sheet) if sheet else text
