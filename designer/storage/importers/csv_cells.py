"""The cells of a CSV file, whichever separator it uses."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress
from designer.storage.importers import headers
from designer.storage.importers.remarks import Remarks
from designer.storage.importers.sheet import MAX_READ, Sheet, SheetRow, errors_in, is_number

SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
# Each one means reading the lines after it again.
_MAX_BROKEN = 100
_OPEN_QUOTE = 'a quote opens here and is not closed; end the text with ", and double any " in it'
_SWALLOWED = (
    "the quoted text that starts here holds lines that look like rows; "
    "if they are, close the quote on its own line"
)


@dataclass
class _Record:
    row: SheetRow
    fault: str = ""


def read(text: str, notes: Remarks, refused: Remarks, progress: Progress) -> Sheet:
    # The header row tells which separator is right.
    found = {separator: first_header(text, separator) for separator in SEPARATORS}
    separator = max(found, key=lambda separator: len(found[separator]))
    vitals = headers.vital_columns(found[separator])
    sheet, broken = Sheet(), 0
    for record in _records(text, separator, progress):
        if record.fault:
            refused.add(record.fault, sheet, record.row.number)
            if (broken := broken + 1) > _MAX_BROKEN:
                raise InputError(*refused.problems())
            continue
        if len(sheet.rows) == MAX_READ:
            sheet.cut_short = True
            break
        # A stray quote at the end of a later line makes valid CSV, so this is only a doubt.
        if _swallows_a_row(record.row, separator, vitals):
            notes.add(_SWALLOWED, sheet, record.row.number)
        sheet.rows.append(record.row)
    return sheet


def first_header(text: str, separator: str) -> dict[int, str]:
    records = islice(_records(text, separator, no_progress), _HEADER_WITHIN)
    return next((record.row.cells for record in records if headers.is_header(record.row.cells)), {})


class _Lines:
    """Feeds the csv module, and keeps the lines of the record in hand."""

    def __init__(self, text: str) -> None:
        self.source = StringIO(text, newline="")
        self.taken: list[str] = []
        self.ended = False

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        if not (line := self.source.readline()):
            self.ended = True
            raise StopIteration
        self.taken.append(line)
        return line

    def keep_only_the_first(self) -> None:
        self.source.seek(self.source.tell() - sum(map(len, self.taken[1:])))
        del self.taken[1:]
        self.ended = False


def _records(text: str, separator: str, progress: Progress) -> Iterator[_Record]:
    """Those with something in them. After a broken one, reading goes on from its second line."""
    lines, number = _Lines(text), 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    while lines.source.tell() < len(text):
        progress(lines.source.tell() / len(text))
        lines.taken, fault = [], ""
        try:
            written = next(reader)
            if lines.ended or (len(lines.taken) > 1 and not _well_quoted(lines.taken, separator)):
                fault = _OPEN_QUOTE
        except csv.Error:
            too_long = f"a cell is too long; use at most {csv.field_size_limit():,} characters"
            fault = _OPEN_QUOTE if len(lines.taken) > 1 else too_long
        if fault:
            lines.keep_only_the_first()
            yield _Record(SheetRow(number, {}), fault)
        elif cells := {at: cell.strip() for at, cell in enumerate(written) if cell.strip()}:
            yield _Record(SheetRow(number, cells, len(written), faults=errors_in(cells)))
        number += len(lines.taken)


def _well_quoted(lines: list[str], separator: str) -> bool:
    """When a later cell's opening quote closes an earlier one, text follows it directly."""
    # Spaces after a closing quote are harmless, but the strict reader objects to them.
    tidy = (re.sub(r'" +', '"', line) for line in lines)
    try:
        list(csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _swallows_a_row(row: SheetRow, separator: str, vitals: list[int]) -> bool:
    """Whether a later line of a quoted cell has cells of its own, with a number where HP go."""
    for column, text in row.cells.items():
        for line in text.splitlines()[1:]:
            cells = line.split(separator)
            numbers = (is_number(cells[at].strip()) for at in vitals if at < len(cells))
            if len(cells) > max(1, column) and any(numbers):
                return True
    return False
