"""The tables on a sheet, one under another or side by side, each with its own header."""

import re
from dataclasses import dataclass, field, replace

from designer.storage.importers import headers
from designer.storage.importers.headers import Cells
from designer.storage.importers.remarks import Remarks
from designer.storage.importers.sheet import Sheet, SheetRow, is_number

_TOTAL = re.compile(
    r"((grand |sub[ -]?)?totals?|sum|average)( (base )?hp| creatures| monsters)?[\W\d]*",
    re.IGNORECASE,
)
# No column of ours, since files hold the base; but few headers from elsewhere lack it.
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


def find(sheet: Sheet, notes: Remarks, refused: Remarks) -> list[Table]:
    """Every filled cell ends in a table or in a remark, except for a title above them all."""
    if not any(headers.is_header(row.cells) for row in sheet.rows):
        return []
    finder, last = _Finder(sheet, notes, refused), 0
    for row in sheet.rows:
        finder.take(row, after_blank=row.number > last + 1)
        last = row.number
    return [table for table in finder.tables if table.names]


class _Finder:
    def __init__(self, sheet: Sheet, notes: Remarks, refused: Remarks) -> None:
        self.sheet, self.notes, self.refused = sheet, notes, refused
        self.tables: list[Table] = []
        self.open: list[Table] = []

    def take(self, row: SheetRow, after_blank: bool) -> None:
        heads = self._headers(row, after_blank)
        for head in heads:
            self._begin(replace(row, cells=dict(head)))
        headings = {at for head in heads for at in head}
        cells = {at: text for at, text in row.cells.items() if at not in headings}
        if not self.open:
            if len(cells.keys() - row.copied) > 1:
                self.notes.add("what is above the header was left out", self.sheet, row.number)
        elif self._overflows(cells):
            message = "more cells than columns; put quotes round text that holds the separator"
            self.refused.add(message, self.sheet, row.number)
        else:
            self._share_out(row, cells)

    def _headers(self, row: SheetRow, after_blank: bool) -> list[Cells]:
        if headers.is_header(row.cells):
            # A table may begin beside a row of another.
            cells = {
                at: text
                for run in headers.runs(row.cells)
                if headers.known_columns(run) or not self._is_data(run)
                for at, text in run.items()
            }
            if headers.is_header(cells) and (
                headers.vital_columns(cells) or not self._is_data(cells)
            ):
                return headers.side_by_side(cells)
        return [row.cells] if self._is_nameless_header(row.cells, after_blank) else []

    def _is_data(self, cells: Cells) -> bool:
        return any(is_number(cells.get(at, "")) for table in self.open for at in table.vitals)

    def _is_nameless_header(self, cells: Cells, after_blank: bool) -> bool:
        """It must end the table above, or its rows would be read by the wrong header."""
        if len(cells) < 2 or any(map(is_number, cells.values())):
            return False
        over_numbers = [cells[at] for table in self.open for at in table.vitals if at in cells]
        known = len(headers.known_columns(cells))
        hit_points = any(map(_HIT_POINTS.fullmatch, cells.values()))
        return bool(over_numbers) and (known > 1 or hit_points or (known == 1 and after_blank))

    def _begin(self, header: SheetRow) -> None:
        for ended in [table for table in self.open if table.overlaps(header.cells)]:
            self.open.remove(ended)
            last = ended.rows[-1] if ended.rows else None
            if last and len(last.cells) == 1 and last.number >= header.number - 2:
                self.notes.add("a heading was left out", self.sheet, ended.rows.pop().number)
        self.tables.append(Table(self.sheet, header))
        self.open.append(self.tables[-1])

    def _overflows(self, cells: Cells) -> bool:
        """In CSV, a separator within text pushes every later cell into the wrong column."""
        width = max(table.header.width or 0 for table in self.open)
        return bool(width and cells) and min(cells) < width <= max(cells)

    def _share_out(self, row: SheetRow, cells: dict[int, str]) -> None:
        for table in self.open:
            own = {at: cells.pop(at) for at in list(cells) if at in table.header.cells}
            if own.keys() - row.copied:
                self._add(table, replace(row, cells=own))
        for at in sorted(cells.keys() - row.copied):
            self.notes.add("what is under no heading was left out", self.sheet, row.number, at)

    def _add(self, table: Table, row: SheetRow) -> None:
        readable = [text for at, text in row.cells.items() if at not in row.faults]
        label, *others = readable or [""]
        if not table.names:
            message = f"the header in row {table.header.number} has no Name column; add one"
            self.refused.add(message, self.sheet, row.number, cause="no name column")
        elif len(row.cells) == 1 and row.cells.keys() <= row.wide:
            self.notes.add("a heading was left out", self.sheet, row.number)
        elif _TOTAL.fullmatch(label) and not any(map(_has_words, others)):
            self.notes.add("a row of totals was left out", self.sheet, row.number)
        else:
            table.rows.append(row)


def _has_words(text: str) -> bool:
    return not is_number(text) and any(map(str.isalpha, text))
