"""A sheet as its reader sees it, whichever kind of file it came from."""

import re
from dataclasses import dataclass, field

from designer.model.dice import plain_signs

MAX_ROWS = 20_000
# Headers, totals and hidden rows do not count towards the limit, so reading goes past it.
MAX_READ = 3 * MAX_ROWS
_NUMBER = re.compile(r"[+-]? ?\d[\d.,]*([eE]\+?\d+)?")
# A failed formula keeps this text when it is saved as CSV or pasted as a value.
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")


@dataclass(slots=True)
class SheetRow:
    """Only the filled cells, by column from 0, so a far-off cell costs no more than a near one."""

    number: int
    cells: dict[int, str]
    # In CSV, how many cells the line has, filled or not.
    width: int | None = None
    # Columns that a merged cell fills from above or from the left.
    copied: frozenset[int] = frozenset()
    # Columns whose cell is merged with the next.
    wide: frozenset[int] = frozenset()
    # Why a cell cannot be read.
    faults: dict[int, str] = field(default_factory=dict)


@dataclass(eq=False)
class Sheet:
    # Empty unless there are several to tell apart.
    name: str = ""
    # Whether its user knows cells by names like B2.
    lettered: bool = False
    rows: list[SheetRow] = field(default_factory=list)
    cut_short: bool = False


def error_fault(text: str) -> str:
    return f"“{text}” is a formula's error; mend the formula, or type the value"


def errors_in(cells: dict[int, str]) -> dict[int, str]:
    return {at: error_fault(text) for at, text in cells.items() if _ERROR.fullmatch(text)}


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(plain_signs(text)))


def letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
