"""Creatures from CSV and xlsx, one to a row, and back to CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.model.record import Record
from designer.storage.importers import columns, csv_cells, headers, tables
from designer.storage.importers.imported import Import, Imported
from designer.storage.importers.remarks import Remarks
from designer.storage.importers.rows import RowReader, unknown_columns
from designer.storage.importers.rows_5e import from_row
from designer.storage.importers.sheet import MAX_ROWS, Sheet

_NO_HEADER = (
    "no stat block in English and no header row found; a 5e block needs the words Armor Class or "
    "Hit Points, and in a sheet one row must name the columns, like Name, Level, Base HP"
)
_HEADERLESS = "a sheet with no header row, like Name, Level, Base HP, was left out"


def read(content: bytes | str, file: str, progress: Progress) -> Import:
    """Bytes are an xlsx file, and text is CSV."""
    notes, refused = Remarks(file), Remarks(file)
    found: list[tables.Table] = []
    for sheet in _sheets(content, notes, refused, sub_progress(progress, 0, 0.5)):
        on_sheet = tables.find(sheet, notes, refused)
        if sheet.name and sheet.rows and not on_sheet:
            notes.add_sheet(_HEADERLESS, sheet.name)
        found += on_sheet
        if (on_sheet and sheet.cut_short) or sum(len(table.rows) for table in found) > MAX_ROWS:
            raise InputError(f"too many rows; the limit is {MAX_ROWS:,}")
    found_with_rows = [table for table in found if table.rows]
    creatures = _arrivals(found_with_rows, notes, refused, sub_progress(progress, 0.5, 1))
    if not found or not (creatures or refused.problems()):
        message = "there are no creatures under the header row" if found else _NO_HEADER
        raise InputError(message, *refused.problems(), *notes.problems())
    return Import(
        creatures=creatures,
        refused=refused.problems(),
        notes=[*unknown_columns(found_with_rows, file), *notes.problems()],
    )


def has_a_header(text: str) -> bool:
    return any(csv_cells.first_header(text, separator) for separator in csv_cells.SEPARATORS)


def _sheets(
    content: bytes | str, notes: Remarks, refused: Remarks, progress: Progress
) -> Iterable[Sheet]:
    if isinstance(content, str):
        return [csv_cells.read(content, notes, refused, progress)]
    from designer.storage.importers import xlsx_cells  # openpyxl is slow to load

    return xlsx_cells.read(content, notes, progress)


def _arrivals(
    found: Sequence[tables.Table], notes: Remarks, refused: Remarks, progress: Progress
) -> list[Imported]:
    creatures, done, total = list[Imported](), 0, sum(len(table.rows) for table in found)
    for table in found:
        reader, is_of_5e = RowReader(table, notes, refused), headers.is_of_5e(table.header.cells)
        of_sheet = f" of “{table.sheet.name}”" if table.sheet.name else ""
        for row in table.rows:
            progress((done := done + 1) / total)
            origin = f"row {row.number}{of_sheet}"
            if is_of_5e:
                creatures += filter(None, [from_row(table, row, origin, refused)])
            elif creature := reader.creature(row):
                creatures.append(Imported(creature, origin))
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
