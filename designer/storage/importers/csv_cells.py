"""Reads the cells of a CSV file, whichever separator it uses."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from designer.i18n import mark, number, tr
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress
from designer.storage.importers import headers
from designer.storage.importers.sheet import MAX_ROWS_READ, Sheet, SheetRow, errors_in, is_number

_SEPARATORS = ",;\t|"
_MAX_ROWS_ABOVE_HEADER = 50
_MAX_BROKEN_ROWS = 100  # after each unclosed quote, the following lines must be read again
_OPEN_QUOTE = mark(
    'a quote opens here and is not closed; end the text with ", and double any " in it'
)
_ROWS_IN_QUOTES = mark(
    "the quoted text that starts here holds lines that look like rows; if they are, close the "
    "quote on its own line"
)


def fill(sheet: Sheet, text: str, progress: Progress) -> None:
    separator, header = first_header(text)
    vitals, broken = headers.vital_columns(header), 0
    for row, error in _rows(text, separator, progress):
        if error:
            sheet.refuse(error, row.number)
            if (broken := broken + 1) > _MAX_BROKEN_ROWS:
                raise InputError(*sheet.refused.problems())
        elif len(sheet.rows) == MAX_ROWS_READ:
            sheet.cut_short = True
            break
        else:
            # A stray quote at the end of a later line makes valid CSV, so this is only a note.
            if _swallows_a_row(row, separator, vitals):
                sheet.note(tr(_ROWS_IN_QUOTES), row.number)
            sheet.rows.append(row)


def first_header(text: str) -> tuple[str, dict[int, str]]:
    """The separator that gives the widest header row, and that row. It is empty if none does."""

    def header(separator: str) -> dict[int, str]:
        rows = islice(_rows(text, separator, no_progress), _MAX_ROWS_ABOVE_HEADER)
        return next((row.cells for row, _ in rows if headers.is_header(row.cells)), {})

    return max(((each, header(each)) for each in _SEPARATORS), key=lambda pair: len(pair[1]))


def _rows(text: str, separator: str, progress: Progress) -> Iterator[tuple[SheetRow, str]]:
    """Each filled row, with any error in it. Reading resumes at a broken row's second line."""
    # With the extra line, a quote that is left open always runs over several lines.
    lines, start = [*StringIO(text, newline=""), "\n"], 0
    while start < len(lines):
        progress(start / len(lines))
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True)
        try:
            written = next(reader)
            if reader.line_num > 1:
                # Spaces after a closing quote are harmless, but the strict reader objects to them.
                own = (re.sub('" +', '"', line) for line in lines[start : start + reader.line_num])
                list(csv.reader(own, reader.dialect, strict=True))
        except csv.Error:
            limit = number(csv.field_size_limit())
            too_long = tr("a cell is too long; use at most {limit} characters", limit=limit)
            start += 1
            yield SheetRow(start, {}), tr(_OPEN_QUOTE) if reader.line_num > 1 else too_long
            continue
        if cells := {index: cell.strip() for index, cell in enumerate(written) if cell.strip()}:
            yield SheetRow(start + 1, cells, len(written), errors=errors_in(cells)), ""
        start += reader.line_num


def _swallows_a_row(row: SheetRow, separator: str, vitals: list[int]) -> bool:
    """Checks whether a later line of a quoted cell looks like a row, with a number for its HP."""
    for column, text in row.cells.items():
        for line in text.splitlines()[1:]:
            cells = line.split(separator)
            numbers = (is_number(cells[index].strip()) for index in vitals if index < len(cells))
            if len(cells) > max(1, column) and any(numbers):
                return True
    return False
