"""Reads creatures from CSV and xlsx, one to a row, and writes them to CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from designer.i18n import mark, number, or_list, tr
from designer.model.errors import InputError, Problem
from designer.model.progress import Progress, map_with_progress, sub_progress
from designer.model.record import Record
from designer.storage.importers import columns, csv_cells, tables
from designer.storage.importers.imported import Import
from designer.storage.importers.rows import RowReader, unknown_columns
from designer.storage.importers.sheet import MAX_ROWS, ProblemLog, Sheet

_NO_HEADER = mark(
    "no stat block in English or French and no header row found; a 5e block needs the words "
    "Armor Class or Hit Points, and in a sheet one row must name the columns, like Name, Level, "
    "Base HP"
)


def read(content: bytes | str, file: str, progress: Progress) -> Import:
    """Reads a spreadsheet. `content` is bytes for an xlsx file, and text for CSV."""
    notes, refused, all_tables = ProblemLog(file), ProblemLog(file), list[tables.Table]()
    for sheet in _sheets(content, notes, refused, sub_progress(progress, 0, 0.5)):
        on_sheet = tables.find(sheet)
        if sheet.name and sheet.rows and not on_sheet:
            message = tr("a sheet with no header row, like Name, Level, Base HP, was left out")
            notes.add(Problem(message), "sheet", tr("“{name}”", name=sheet.name))
        all_tables += on_sheet
        if (on_sheet and sheet.cut_short) or sum(len(each.rows) for each in all_tables) > MAX_ROWS:
            raise InputError(tr("too many rows; the limit is {limit}", limit=number(MAX_ROWS)))
    rows = [(reader, row) for reader in map(RowReader, all_tables) for row in reader.table.rows]
    stage = sub_progress(progress, 0.5, 1)
    creatures = list(filter(None, map_with_progress(lambda r: r[0].read(r[1]), rows, stage)))
    if not all_tables or not (creatures or refused.problems()):
        message = mark("there are no creatures under the header row") if all_tables else _NO_HEADER
        raise InputError(tr(message), *refused.problems(), *notes.problems())
    unknown = unknown_columns([table for table in all_tables if table.rows], file)
    return Import(creatures, refused.problems(), [*unknown, *notes.problems()])


def _sheets(
    content: bytes | str, notes: ProblemLog, refused: ProblemLog, progress: Progress
) -> Iterable[Sheet]:
    if isinstance(content, str):
        csv_cells.fill(sheet := Sheet(notes, refused), content, progress)
        return [sheet]
    from designer.storage.importers import xlsx_cells  # openpyxl is slow to load

    return xlsx_cells.read(content, notes, refused, progress)


def write(creatures: Sequence[Record]) -> tuple[bytes, list[str]]:
    """The creatures as a CSV file, and a warning for each one that a row cannot hold whole."""
    rows = [columns.to_row(creature) for creature in creatures]
    paths = columns.in_order({path for cells, _ in rows for path in cells})
    writer = csv.writer(text := StringIO())
    writer.writerow(map(columns.heading, paths))
    writer.writerows([cells.get(path, "") for path in paths] for cells, _ in rows)
    warnings = [
        tr("{name}: a row cannot hold {parts}", name=creature.name, parts=or_list(lost))
        for creature, (_, lost) in zip(creatures, rows, strict=True)
        if lost
    ]
    return text.getvalue().encode("utf-8-sig"), warnings  # the mark tells Excel that it is UTF-8
