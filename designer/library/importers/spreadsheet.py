"""Creatures from CSV and xlsx, one to a row, and back to CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from pathlib import Path

from designer.core.problems import Refusal
from designer.core.progress import Progress, part
from designer.core.record import Record
from designer.library import disk
from designer.library.importers import columns, csv_cells, tables
from designer.library.importers.imported import LIMIT, Import, Imported
from designer.library.importers.remarks import Remarks
from designer.library.importers.rows import RowReader, unknown_columns
from designer.library.importers.sheet import MOST_ROWS, Sheet

_NO_HEADER = "no header row found; one row must name the columns, like Name, Level, Base HP"
_HEADERLESS = "a sheet with no header row, like Name, Level, Base HP, was left out"


def read(path: Path, progress: Progress) -> Import:
    try:
        return _read(path, progress)
    except Refusal as refusal:
        raise refusal.in_file(path) from None


def _read(path: Path, progress: Progress) -> Import:
    notes, refused = Remarks(str(path)), Remarks(str(path))
    found: list[tables.Table] = []
    for sheet in _sheets(path, notes, refused, part(progress, 0, 0.5)):
        on_sheet = tables.find(sheet, notes, refused)
        if sheet.name and sheet.rows and not on_sheet:
            notes.add_sheet(_HEADERLESS, sheet.name)
        found += on_sheet
        if (on_sheet and sheet.cut_short) or sum(len(table.rows) for table in found) > MOST_ROWS:
            raise Refusal(f"too many rows; the limit is {MOST_ROWS:,}")
    found_with_rows = [table for table in found if table.rows]
    creatures = _arrivals(found_with_rows, notes, refused, part(progress, 0.5, 1))
    if not found or not (creatures or refused.problems()):
        message = "there are no creatures under the header row" if found else _NO_HEADER
        raise Refusal(message, *refused.problems(), *notes.problems())
    return Import(
        creatures=creatures,
        refused=refused.problems(),
        notes=[*unknown_columns(found_with_rows, str(path)), *notes.problems()],
    )


def _sheets(path: Path, notes: Remarks, refused: Remarks, progress: Progress) -> Iterable[Sheet]:
    data = disk.read_bytes(path, LIMIT)
    if path.suffix.lower() != ".xlsx":
        return [csv_cells.read(disk.decode(data, path), notes, refused, progress)]
    from designer.library.importers import xlsx_cells  # openpyxl is slow to load

    return xlsx_cells.read(data, notes, progress)


def _arrivals(
    found: Sequence[tables.Table], notes: Remarks, refused: Remarks, progress: Progress
) -> list[Imported]:
    creatures, done, total = [], 0, sum(len(table.rows) for table in found)
    for table in found:
        reader = RowReader(table, notes, refused)
        of_sheet = f" of “{table.sheet.name}”" if table.sheet.name else ""
        for row in table.rows:
            progress((done := done + 1) / total)
            if creature := reader.creature(row):
                creatures.append(Imported(creature, f"row {row.number}{of_sheet}"))
    return creatures


def write(creatures: Sequence[Record]) -> tuple[bytes, list[str]]:
    """The file, and what its rows could not hold."""
    rows = [columns.to_row(creature) for creature in creatures]
    paths = columns.in_order({path: None for cells, _ in rows for path in cells})
    text = StringIO()
    csv.writer(text).writerows(
        [
            [*map(columns.heading, paths)],
            *([cells.get(path, "") for path in paths] for cells, _ in rows),
        ]
    )
    pairs = zip(creatures, rows, strict=True)
    notes = [f"{c.name}: a row cannot hold {' or '.join(lost)}" for c, (_, lost) in pairs if lost]
    return text.getvalue().encode("utf-8-sig"), notes  # the mark tells Excel that it is UTF-8
