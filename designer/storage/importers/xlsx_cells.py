"""Reads the cells of an xlsx workbook as a spreadsheet program shows them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from designer.i18n import mark, tr
from designer.model.errors import Problem
from designer.model.progress import Progress, sub_progress
from designer.storage.importers.sheet import (
    MAX_ROWS_READ,
    ProblemLog,
    Sheet,
    SheetRow,
    errors_in,
    formula_error,
    is_number,
    letters,
)
from designer.storage.importers.xlsx_book import SheetParser, Workbook, reporting_damage

_NO_VALUE = mark(
    "this formula has no stored value; open the workbook in a spreadsheet program and save it, "
    "or type the value"
)
# Quoted or escaped text, padding, colours and conditions.
_DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_FIXED_POINT = re.compile(r"[^0#?/E]*[0#,]+(?:\.([0#?]*))?[^0#?/E]*")


def read(
    data: bytes, notes: ProblemLog, refused: ProblemLog, progress: Progress
) -> Iterator[Sheet]:
    with reporting_damage():
        book = Workbook(data)
        count = len(book.sheets)
        for done, (name, is_visible, part) in enumerate(book.sheets):
            if not is_visible:
                problem = Problem(tr("a hidden sheet was left out"))
                notes.add(problem, "sheet", tr("“{name}”", name=name))
                continue
            sheet = Sheet(notes, refused, name if count > 1 else "", lettered=True)
            _fill(sheet, book, part, sub_progress(progress, done / count, (done + 1) / count))
            yield sheet


def _fill(sheet: Sheet, book: Workbook, part: str, progress: Progress) -> None:
    hidden_rows, size = set(), book.archive.getinfo(part).file_size
    with book.archive.open(part) as stream:
        parser = SheetParser(stream, book.strings)
        for number, cells, is_hidden in parser.rows():
            progress(stream.tell() / size)
            if not (row := _row(number, cells, book)).cells:
                continue
            if len(sheet.rows) == MAX_ROWS_READ:
                sheet.cut_short = True
                break
            sheet.rows.append(row)
            if is_hidden:
                hidden_rows.add(number)
    # A merged cell still shows when its first row is hidden, so merging comes first.
    _merge(sheet.rows, parser.merged)
    _hide(sheet, hidden_rows, parser.hidden_columns)


def _row(number: int, cells: list[dict[str, Any]], book: Workbook) -> SheetRow:
    row = SheetRow(number, {})
    for cell in cells:
        column, value = cell["column"] - 1, cell["value"]
        if cell["data_type"] == "f":
            row.cells[column], row.errors[column] = "=…", tr(_NO_VALUE)
        elif cell["data_type"] == "e" and value:
            row.cells[column], row.errors[column] = value, formula_error(value)
        elif cell["data_type"] == "n" and value is not None:
            code = book.formats.get(cell["style_id"], "General")
            row.cells[column] = _as_shown(value, code, book.epoch)
        elif value is not None and (text := unescape(str(value)).strip()):
            row.cells[column] = text
    row.errors |= errors_in(row.cells)
    return row


def _merge(rows: list[SheetRow], areas: list[CellRange]) -> None:
    """Copies each merged cell to all of its rows and, if it is a number, to all of its columns."""
    numbers = [row.number for row in rows]
    used = sorted({column for row in rows for column in row.cells})
    for area in areas:
        left = area.min_col - 1
        covered = used[bisect_left(used, left) : bisect_left(used, area.max_col)]
        within = rows[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]
        text, error = "", None
        if within and within[0].number == area.min_row:
            text, error = within[0].cells.get(left, ""), within[0].errors.get(left)
        filled = covered if is_number(text) else [left]
        for row in within:
            # LibreOffice keeps what the cells held before they were merged.
            for column in covered:
                row.cells.pop(column, None)
                row.errors.pop(column, None)
            if not text:
                continue
            row.cells = dict(sorted((row.cells | dict.fromkeys(filled, text)).items()))
            row.copied |= set(filled) - ({left} if row.number == area.min_row else set())
            if error:
                row.errors[left] = error
            if area.max_col > area.min_col:
                row.wide |= {left}


def _hide(sheet: Sheet, rows: set[int], spans: list[range]) -> None:
    used = {column for row in sheet.rows for column in row.cells}
    columns = {column for column in used if any(column in span for span in spans)}
    for column in sorted(columns):
        problem = Problem(tr("a hidden column was left out"))
        sheet.notes.add(problem, "column", letters(column), sheet.name)
    for row in sheet.rows:
        if row.number in rows:
            sheet.note(tr("a hidden or filtered row was left out"), row.number)
        for column in columns & row.cells.keys():
            del row.cells[column]
    sheet.rows = [row for row in sheet.rows if row.cells and row.number not in rows]


def _as_shown(number: float, code: str, epoch: datetime) -> str:
    """A number as its format shows it, without units, currency signs or padding."""
    if code == "General":
        return f"{number:.15g}"
    if is_date_format(code):
        return _date(number, code, epoch)
    pattern = _DECORATION.sub("", code).split(";")[0]
    if "%" in pattern:
        return f"{_rounded(number * 100, pattern)}%"
    return _rounded(number, pattern)


def _date(number: float, code: str, epoch: datetime) -> str:
    try:
        moment = from_excel(number, epoch, timedelta=is_timedelta_format(code))
    except (OverflowError, ValueError):
        return "########"  # as a spreadsheet shows a date beyond its calendar
    if isinstance(moment, datetime) and moment.time() == time():
        return str(moment.date())
    return str(moment)


def _rounded(number: float, pattern: str) -> str:
    text = f"{number:.15g}"
    if not (fixed := _FIXED_POINT.fullmatch(pattern)):
        return text
    places = len(fixed[1] or "")
    rounded = Decimal(text).scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    return f"{float(rounded):.15g}"
