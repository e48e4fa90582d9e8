"""Reads the cells of a CSV file, whichever separator it uses."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from designer.i18n import mark, number, tr
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress
from designer.storage.importers import headers
from designer.storage.importers.sheet import (
    MAX_ROWS_READ,
    ProblemLog,
    Sheet,
    SheetRow,
    errors_in,
    is_number,
)

SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
# After each unclosed quote, the following lines must be read again.
_MAX_BROKEN = 100
_OPEN_QUOTE = mark(
    'a quote opens here and is not closed; end the text with ", and double any " in it'
)


@dataclass
class _CsvRecord:
    row: SheetRow
    error: str = ""


def read(text: str, notes: ProblemLog, refused: ProblemLog, progress: Progress) -> Sheet:
    # The header row tells which separator is right.
    header_rows = {separator: first_header(text, separator) for separator in SEPARATORS}
    separator = max(header_rows, key=lambda separator: len(header_rows[separator]))
    vitals = headers.vital_columns(header_rows[separator])
    sheet, broken = Sheet(), 0
    for record in _records(text, separator, progress):
        if record.error:
            refused.add(record.error, sheet, record.row.number)
            if (broken := broken + 1) > _MAX_BROKEN:
                raise InputError(*refused.problems())
            continue
        if len(sheet.rows) == MAX_ROWS_READ:
            sheet.cut_short = True
            break
        # A stray quote at the end of a later line makes valid CSV, so this is only a note.
        if _swallows_a_row(record.row, separator, vitals):
            message = tr(
                "the quoted text that starts here holds lines that look like rows; if they are, "
                "close the quote on its own line"
            )
            notes.add(message, sheet, record.row.number)
        sheet.rows.append(record.row)
    return sheet


def first_header(text: str, separator: str) -> dict[int, str]:
    records = islice(_records(text, separator, no_progress), _HEADER_WITHIN)
    return next((record.row.cells for record in records if headers.is_header(record.row.cells)), {})


class _LineFeeder:
    """Feeds lines to the csv module, and remembers those of the current record."""

    def __init__(self, text: str) -> None:
        self.source = StringIO(text, newline="")
        self.taken: list[str] = []
        self.ended = False

    def __iter__(self) -> "_LineFeeder":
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


def _records(text: str, separator: str, progress: Progress) -> Iterator[_CsvRecord]:
    """The records that are not empty. After a broken one, reading resumes at its second line."""
    lines, row_number = _LineFeeder(text), 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    while lines.source.tell() < len(text):
        progress(lines.source.tell() / len(text))
        lines.taken, error = [], ""
        try:
            written = next(reader)
            if lines.ended or (len(lines.taken) > 1 and not _well_quoted(lines.taken, separator)):
                error = tr(_OPEN_QUOTE)
        except csv.Error:
            too_long = tr(
                "a cell is too long; use at most {limit} characters",
                limit=number(csv.field_size_limit()),
            )
            error = tr(_OPEN_QUOTE) if len(lines.taken) > 1 else too_long
        if error:
            lines.keep_only_the_first()
            yield _CsvRecord(SheetRow(row_number, {}), error)
        elif cells := {index: cell.strip() for index, cell in enumerate(written) if cell.strip()}:
            yield _CsvRecord(SheetRow(row_number, cells, len(written), errors=errors_in(cells)))
        row_number += len(lines.taken)


def _well_quoted(lines: list[str], separator: str) -> bool:
    """Checks a record's quoting.

    Text straight after a closing quote means that one was left open.
    """
    # Spaces after a closing quote are harmless, but the strict reader objects to them.
    tidy = (re.sub(r'" +', '"', line) for line in lines)
    try:
        list(csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _swallows_a_row(row: SheetRow, separator: str, vitals: list[int]) -> bool:
    """Checks whether a later line of a quoted cell looks like a row, with a number for its HP."""
    for column, text in row.cells.items():
        for line in text.splitlines()[1:]:
            cells = line.split(separator)
            numbers = (is_number(cells[index].strip()) for index in vitals if index < len(cells))
            if len(cells) > max(1, column) and any(numbers):
                return True
    return False
