"""Reads creatures from CSV and xlsx, one to a row, and writes them to CSV."""

import csv
from collections.abc import Iterable, Sequence
from functools import reduce
from io import StringIO

from designer.i18n import number, tr
from designer.model.errors import InputError
from designer.model.progress import Progress, map_with_progress, sub_progress
from designer.model.record import Record
from designer.storage.importers import columns, csv_cells, tables
from designer.storage.importers.imported import Import, Imported
from designer.storage.importers.rows import RowReader, unknown_columns
from designer.storage.importers.sheet import MAX_ROWS, ProblemLog, Sheet


def read(content: bytes | str, file: str, progress: Progress) -> Import:
    """Reads a spreadsheet. `content` is bytes for an xlsx file, and text for CSV."""
    notes, refused = ProblemLog(file), ProblemLog(file)
    all_tables: list[tables.Table] = []
    for sheet in _sheets(content, notes, refused, sub_progress(progress, 0, 0.5)):
        on_sheet = tables.find(sheet, notes, refused)
        if sheet.name and sheet.rows and not on_sheet:
            message = tr("a sheet with no header row, like Name, Level, Base HP, was left out")
            notes.add_sheet(message, sheet.name)
        all_tables += on_sheet
        if (on_sheet and sheet.cut_short) or sum(
            len(table.rows) for table in all_tables
        ) > MAX_ROWS:
            raise InputError(tr("too many rows; the limit is {limit}", limit=number(MAX_ROWS)))
    filled = [table for table in all_tables if table.rows]
    creatures = _read_rows(filled, notes, refused, sub_progress(progress, 0.5, 1))
    if not all_tables or not (creatures or refused.problems()):
        message = tr("there are no creatures under the header row")
        if not all_tables:
            message = tr(
                "no stat block in English and no header row found; a 5e block needs the words "
                "Armor Class or Hit Points, and in a sheet one row must name the columns, like "
                "Name, Level, Base HP"
            )
        raise InputError(message, *refused.problems(), *notes.problems())
    return Import(
        creatures=creatures,
        refused=refused.problems(),
        notes=[*unknown_columns(filled, file), *notes.problems()],
    )


def has_a_header(text: str) -> bool:
    return any(csv_cells.first_header(text, separator) for separator in csv_cells.SEPARATORS)


def _sheets(
    content: bytes | str, notes: ProblemLog, refused: ProblemLog, progress: Progress
) -> Iterable[Sheet]:
    if isinstance(content, str):
        return [csv_cells.read(content, notes, refused, progress)]
    from designer.storage.importers import xlsx_cells  # openpyxl is slow to load

    return xlsx_cells.read(content, notes, progress)


def _read_rows(
    all_tables: Sequence[tables.Table], notes: ProblemLog, refused: ProblemLog, progress: Progress
) -> list[Imported]:
    readers = (RowReader(table, notes, refused) for table in all_tables)
    rows = [(reader, row) for reader in readers for row in reader.table.rows]
    return list(filter(None, map_with_progress(lambda pair: pair[0].read(pair[1]), rows, progress)))


def write(creatures: Sequence[Record]) -> tuple[bytes, list[str]]:
    """The creatures as a CSV file, and a warning for each one that a row cannot hold whole."""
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
    notes = [
        tr("{name}: a row cannot hold {parts}", name=creature.name, parts=reduce(_either, lost))
        for creature, (_, lost) in pairs
        if lost
    ]
    return text.getvalue().encode("utf-8-sig"), notes  # the mark tells Excel that it is UTF-8


def _either(first: str, second: str) -> str:
    return tr("{first} or {second}", first=first, second=second)
