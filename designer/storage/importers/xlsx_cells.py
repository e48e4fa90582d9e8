"""The cells that a workbook shows."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any

from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from designer.model.progress import Progress, sub_progress
from designer.storage.importers import xlsx_numbers
from designer.storage.importers.remarks import Remarks
from designer.storage.importers.sheet import (
    MAX_READ,
    Sheet,
    SheetRow,
    error_fault,
    errors_in,
    is_number,
)
from designer.storage.importers.xlsx_book import Book, damage_explained

_NO_VALUE = (
    "this formula has no stored value; open the workbook in a spreadsheet program and save it, "
    "or type the value"
)


def read(data: bytes, notes: Remarks, progress: Progress) -> Iterator[Sheet]:
    with damage_explained():
        book = Book(data)
    count = len(book.sheets)
    for done, (name, visible, source) in enumerate(book.sheets):
        if not visible:
            notes.add_sheet("a hidden sheet was left out", name)
            continue
        sheet = Sheet(name if count > 1 else "", lettered=True)
        with damage_explained():
            _fill(
                sheet, book, source, notes, sub_progress(progress, done / count, (done + 1) / count)
            )
        yield sheet


def _fill(sheet: Sheet, book: Book, source: str, notes: Remarks, progress: Progress) -> None:
    hidden_rows, size = set(), book.size(source)
    with book.open(source) as stream:
        parser = book.parser(stream)
        for number, cells, hidden in parser.rows():
            progress(stream.tell() / size)
            if not (row := _row(number, cells, book)).cells:
                continue
            if len(sheet.rows) == MAX_READ:
                sheet.cut_short = True
                break
            sheet.rows.append(row)
            if hidden:
                hidden_rows.add(number)
    # A merged cell still shows when its first row is hidden, so merging comes first.
    _merge(sheet.rows, parser.merged)
    _hide(sheet, hidden_rows, parser.hidden_columns, notes)


def _row(number: int, cells: list[dict[str, Any]], book: Book) -> SheetRow:
    row = SheetRow(number, {})
    for cell in cells:
        at, value = cell["column"] - 1, cell["value"]
        if cell["data_type"] == "f":
            row.cells[at], row.faults[at] = "=…", _NO_VALUE
        elif cell["data_type"] == "e" and value:
            row.cells[at], row.faults[at] = value, error_fault(value)
        elif cell["data_type"] == "n" and value is not None:
            code = book.formats.get(cell["style_id"], "General")
            row.cells[at] = xlsx_numbers.shown(value, code, book.epoch)
        elif value is not None and (text := unescape(str(value)).strip()):
            row.cells[at] = text
    row.faults |= errors_in(row.cells)
    return row


def _merge(rows: list[SheetRow], areas: list[CellRange]) -> None:
    """A merged cell counts for each of its rows and, if it is a number, each of its columns."""
    numbers = [row.number for row in rows]
    used = sorted({at for row in rows for at in row.cells})
    for area in areas:
        left = area.min_col - 1
        covered = used[bisect_left(used, left) : bisect_left(used, area.max_col)]
        within = rows[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]
        text, fault = "", None
        if within and within[0].number == area.min_row:
            text, fault = within[0].cells.get(left, ""), within[0].faults.get(left)
        filled = covered if is_number(text) else [left]
        for row in within:
            # LibreOffice keeps what the cells held before they were merged.
            row.cells = {at: t for at, t in row.cells.items() if not left <= at < area.max_col}
            row.faults = {at: why for at, why in row.faults.items() if at in row.cells}
            if not text:
                continue
            row.cells = dict(sorted((row.cells | dict.fromkeys(filled, text)).items()))
            row.copied |= {at for at in filled if (row.number, at) != (area.min_row, left)}
            if fault:
                row.faults[left] = fault
            if area.max_col > area.min_col:
                row.wide |= {left}


def _hide(sheet: Sheet, rows: set[int], spans: list[range], notes: Remarks) -> None:
    used = {at for row in sheet.rows for at in row.cells}
    columns = {at for at in used if any(at in span for span in spans)}
    for at in sorted(columns):
        notes.add_column("a hidden column was left out", sheet, at)
    for row in sheet.rows:
        if row.number in rows:
            notes.add("a hidden or filtered row was left out", sheet, row.number)
        for at in columns & row.cells.keys():
            del row.cells[at]
    sheet.rows = [row for row in sheet.rows if row.cells and row.number not in rows]
