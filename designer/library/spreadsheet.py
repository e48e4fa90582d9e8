"""Creatures from CSV and xlsx, one to a row, and back to CSV."""

import csv
from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from pathlib import Path

from designer.core.fields import key_of, nearest
from designer.core.problems import FieldPath, Problem, Refusal
from designer.core.progress import Progress
from designer.core.record import Record
from designer.library import columns, disk, records
from designer.library.arrivals import LIMIT, Arrival, Delivery

MOST_ROWS = 20_000
_HEADER_WITHIN = 30
_SAGE_ONLY = ("quickness", "health", "tier")

Rows = list[tuple[int, list[str]]]


def read(path: Path, progress: Progress) -> Delivery:
    data = disk.read_bytes(path, LIMIT)
    readings = (
        _sheets(data, path)
        if path.suffix.lower() == ".xlsx"
        else _split(disk.decode(data, path), path)
    )
    tables = [table for rows in readings if (table := _from_header(rows))]
    if not tables:
        raise disk.refuse(
            path, "no header row found; one row must name the columns, like Name, Level, Base HP"
        )
    if path.suffix.lower() != ".xlsx":
        tables = [max(tables, key=lambda table: len(table[0][1]))]
    if sum(map(len, tables)) > MOST_ROWS:
        raise disk.refuse(path, f"too many rows; the limit is {MOST_ROWS:,}")
    delivery = Delivery()
    for (line, header), *rows in tables:
        _Table(path, line, header).deliver(rows, delivery, progress)
    if not delivery.arrivals and not delivery.refused:
        raise disk.refuse(path, "there are no creatures under the header row")
    return delivery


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


def _split(text: str, path: Path) -> Iterator[Rows]:
    """With each separator in turn: the header row tells which is right."""
    for separator in ",;\t|":
        reader, rows, line = (
            csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True),
            [],
            1,
        )
        try:
            for row in reader:
                rows.append((line, row))
                line = reader.line_num + 1
                if len(rows) > MOST_ROWS + _HEADER_WITHIN or (
                    len(rows) == _HEADER_WITHIN and not _from_header(rows)
                ):
                    break
        except csv.Error as error:
            raise Refusal(Problem(f"not valid CSV ({error})", file=str(path), line=line)) from None
        yield rows


def _sheets(data: bytes, path: Path) -> Iterator[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for name in book.sheet_names:
            cells = book.get_sheet_by_name(name).to_python(
                skip_empty_area=False, nrows=2 * MOST_ROWS
            )
            yield [
                (line, [f"{c:.15g}" if isinstance(c, float) else str(c) for c in row])
                for line, row in enumerate(cells, 1)
            ]
    except CalamineError:
        raise disk.refuse(path, "this is not an xlsx workbook; save it as xlsx or CSV") from None


def _from_header(rows: Rows) -> Rows:
    """From the first row that has a name column and another that we know."""
    for at, (_, row) in enumerate(rows[:_HEADER_WITHIN]):
        paths = {
            columns.path_of(cell, system) for cell in row[:500] for system in columns.MODELS
        } - {None}
        if ("name",) in paths and len(paths) > 1:
            return rows[at:]
    return []


class _Table:
    def __init__(self, path: Path, line: int, header: list[str]) -> None:
        self.file, self.line, self.header = str(path), line, [cell.strip() for cell in header]
        self.paths = {
            system: [columns.path_of(cell, system) for cell in header] for system in columns.MODELS
        }

    def deliver(self, rows: Rows, delivery: Delivery, progress: Progress) -> None:
        for at, cell in enumerate(self.header):
            used = cell or any(at < len(row) and row[at].strip() for _, row in rows)
            if used and not any(paths[at] for paths in self.paths.values()):
                close = nearest(
                    cell,
                    [name for system in columns.MODELS for name in columns.known_headings(system)],
                    0.75,
                )
                message = (
                    f"unknown column “{cell or at + 1}” was left out"
                    + f"; did you mean {close}?" * bool(close)
                )
                delivery.notes.append(Problem(message, file=self.file, line=self.line))
        for line, row in rows:
            progress(line / rows[-1][0])
            cells = [cell.strip() for cell in row]
            if not any(cells) or cells == self.header:
                continue
            try:
                delivery.arrivals.append(
                    Arrival(self._creature(cells, line, delivery), f"row {line}")
                )
            except Refusal as refusal:
                delivery.refused += refusal.problems

    def _creature(self, cells: list[str], line: int, delivery: Delivery) -> Record:
        def problem(message: str, column: str = "") -> Problem:
            return Problem(message, (column,) if column else (), self.file, line)

        if any(cells[len(self.header) :]):
            raise Refusal(
                problem("more cells than columns; put quotes round text that holds the separator")
            )
        system, values, titles = self._system(cells), dict[FieldPath, str](), dict[FieldPath, str]()
        for at, (cell, path) in enumerate(zip(cells, self.paths[system], strict=False)):
            if path and cell and values.setdefault(path, cell) != cell:
                raise Refusal(
                    problem(f"this and {titles[path]} are one column, given twice", self.header[at])
                )
            if path and cell:
                titles.setdefault(path, self.header[at])
            elif cell and any(paths[at] for paths in self.paths.values()):
                delivery.notes.append(
                    problem("this belongs to the other game, and was left out", self.header[at])
                )
        try:
            return records.from_data({"system": system} | columns.from_row(values))
        except Refusal as refusal:
            titles = columns.renumbered(titles)
            name = f"{values[('name',)]}: " if ("name",) in values else ""
            found = (
                (p.message, titles.get(p.field) or columns.heading(p.field))
                for p in refusal.problems
            )
            raise Refusal(*(problem(message, name + title) for message, title in found)) from None

    def _system(self, cells: list[str]) -> str:
        filled = {
            path[-1]: cell
            for path, cell in zip(self.paths["sage"], cells, strict=False)
            if path and cell
        }
        if key_of(filled.get("system", "")) in columns.MODELS:
            return key_of(filled["system"])
        has_base_hp = any(
            p == ("base_hp",) and cell for p, cell in zip(self.paths["d20"], cells, strict=False)
        )
        return "sage" if not has_base_hp and any(key in filled for key in _SAGE_ONLY) else "d20"
