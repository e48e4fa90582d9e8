"""Finds the tables on a sheet, one under another or side by side, each with its own header."""

import re
from dataclasses import dataclass, field, replace

from designer.i18n import mark, tr
from designer.storage.importers import headers
from designer.storage.importers.headers import Cells
from designer.storage.importers.sheet import Sheet, SheetRow, is_number

_TOTAL = re.compile(
    r"((grand |sub[ -]?)?totals?|sum|average)( (base )?hp| creatures| monsters)?[\W\d]*",
    re.IGNORECASE,
)
# We have no HP column, only Base HP, but most headers from elsewhere have one.
_HIT_POINTS = re.compile(r"hp|hit ?points", re.IGNORECASE)


@dataclass
class Table:
    sheet: Sheet
    header: SheetRow
    rows: list[SheetRow] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.span = range(min(self.header.cells), max(self.header.cells) + 1)
        self.names = headers.name_columns(self.header.cells)
        self.vitals = headers.vital_columns(self.header.cells)

    def overlaps(self, cells: Cells) -> bool:
        return min(cells) < self.span.stop and max(cells) >= self.span.start


def find(sheet: Sheet) -> list[Table]:
    """The tables on a sheet. Every other filled cell is logged, except a title above them."""
    if not any(headers.is_header(row.cells) for row in sheet.rows):
        return []
    finder, last = _TableFinder(sheet), 0
    for row in sheet.rows:
        finder.read_row(row, after_blank=row.number > last + 1)
        last = row.number
    return [table for table in finder.tables if table.names]


class _TableFinder:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.tables: list[Table] = []
        self.open_tables: list[Table] = []

    def read_row(self, row: SheetRow, after_blank: bool) -> None:
        heads = self._headers(row, after_blank)
        for head in heads:
            self._start_table(replace(row, cells=dict(head)))
        headings = {column for head in heads for column in head}
        cells = {column: text for column, text in row.cells.items() if column not in headings}
        if not self.open_tables:
            if len(cells.keys() - row.copied) > 1:
                self.sheet.note(tr("what is above the header was left out"), row.number)
        elif self._overflows(cells):
            message = tr("more cells than columns; put quotes round text that holds the separator")
            self.sheet.refuse(message, row.number)
        else:
            self._add_to_tables(row, cells)

    def _headers(self, row: SheetRow, after_blank: bool) -> list[Cells]:
        if headers.is_header(row.cells):
            # A table may begin beside a row of another.
            cells = {
                column: text
                for run in headers.split_at_gaps(row.cells)
                if headers.known_columns(run) or not self._is_data(run)
                for column, text in run.items()
            }
            may_be_data = self._is_data(cells) and not headers.vital_columns(cells)
            if headers.is_header(cells) and not may_be_data:
                return headers.side_by_side(cells)
        return [row.cells] if self._is_nameless_header(row.cells, after_blank) else []

    def _is_data(self, cells: Cells) -> bool:
        return any(map(is_number, self._in_vital_columns(cells)))

    def _in_vital_columns(self, cells: Cells) -> list[str]:
        return [cells[n] for table in self.open_tables for n in table.vitals if n in cells]

    def _is_nameless_header(self, cells: Cells, after_blank: bool) -> bool:
        """Checks for a header that lacks a Name column, which must still end the table above it."""
        if len(cells) < 2 or any(map(is_number, cells.values())):
            return False
        over_numbers = self._in_vital_columns(cells)
        known = len(headers.known_columns(cells))
        hit_points = any(map(_HIT_POINTS.fullmatch, cells.values()))
        return bool(over_numbers) and (known > 1 or hit_points or (known == 1 and after_blank))

    def _start_table(self, header: SheetRow) -> None:
        for ended in [table for table in self.open_tables if table.overlaps(header.cells)]:
            self.open_tables.remove(ended)
            last = ended.rows[-1] if ended.rows else None
            if last and len(last.cells) == 1 and last.number >= header.number - 2:
                self.sheet.note(tr("a heading was left out"), ended.rows.pop().number)
        self.tables.append(Table(self.sheet, header))
        self.open_tables.append(self.tables[-1])

    def _overflows(self, cells: Cells) -> bool:
        """Checks for more cells than columns, which in CSV means an unquoted separator."""
        width = max(table.header.width or 0 for table in self.open_tables)
        return bool(width and cells) and min(cells) < width <= max(cells)

    def _add_to_tables(self, row: SheetRow, cells: dict[int, str]) -> None:
        for table in self.open_tables:
            own = {column: cells.pop(column) for column in table.header.cells if column in cells}
            if own.keys() - row.copied:
                self._add(table, replace(row, cells=own))
        for column in sorted(cells.keys() - row.copied):
            self.sheet.note(tr("what is under no heading was left out"), row.number, column)

    def _add(self, table: Table, row: SheetRow) -> None:
        readable = [text for column, text in row.cells.items() if column not in row.errors]
        label, *others = readable or [""]
        if not table.names:
            message = mark("the header in row {row} has no Name column; add one")
            self.sheet.refuse(tr(message, row=table.header.number), row.number)
        elif len(row.cells) == 1 and row.cells.keys() <= row.wide:
            self.sheet.note(tr("a heading was left out"), row.number)
        elif _TOTAL.fullmatch(label) and not any(map(_has_words, others)):
            self.sheet.note(tr("a row of totals was left out"), row.number)
        else:
            table.rows.append(row)


def _has_words(text: str) -> bool:
    return not is_number(text) and any(map(str.isalpha, text))
