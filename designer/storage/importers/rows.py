"""A creature from each row of a table."""

import re
from collections.abc import Iterator, Sequence

from designer.model.errors import FieldPath, InputError, Problem, abridged
from designer.model.fields import closest_match, normalize_key
from designer.model.record import Record
from designer.storage import records
from designer.storage.importers import columns, headers
from designer.storage.importers.remarks import Remarks
from designer.storage.importers.rows_5e import unknown_headings
from designer.storage.importers.sheet import SheetRow
from designer.storage.importers.tables import Table

_SAGE_ONLY = ("quickness", "health", "tier")
_MAX_COLUMNS_NAMED = 12
_VALUE = re.compile(r"“.*”|^[+−-]?[\d,]+", re.DOTALL)


def unknown_columns(tables: Sequence[Table], file: str) -> list[Problem]:
    lines: dict[str, int] = {}
    for table in tables:
        cells = table.header.cells
        ours = [t for at, t in cells.items() if not headers.meanings(t) and at not in table.names]
        for title in unknown_headings(table) if headers.is_of_5e(cells) else ours:
            lines.setdefault(title, table.header.number)
    if not lines:
        return []
    titles = list(lines)
    named = [*map(_with_hint, titles[:_MAX_COLUMNS_NAMED]), *titles[_MAX_COLUMNS_NAMED:]]
    if len(named) == 1:
        message = f"unknown column {named[0]} was left out"
    else:
        message = f"unknown columns {abridged(named, _MAX_COLUMNS_NAMED)} were left out"
    return [Problem(message, file=file, line=lines[titles[0]])]


def _with_hint(title: str) -> str:
    known = [name for game in columns.MODELS for name in columns.known_headings(game)]
    close = closest_match(title, known, 0.75)
    return f"“{title}” (did you mean {close}?)" if close else f"“{title}”"


class RowReader:
    def __init__(self, table: Table, notes: Remarks, refused: Remarks) -> None:
        self.table, self.notes, self.refused = table, notes, refused
        self.titles = table.header.cells
        self.paths = {game: dict(self._fields(game)) for game in columns.MODELS}
        self.known = {at for paths in self.paths.values() for at in paths}

    def creature(self, row: SheetRow) -> Record | None:
        """None if the row is refused."""
        if self._continues_the_row_above(row):
            message = (
                "a creature takes one row; put further attacks and abilities in columns "
                "like Attack 2 and Ability 2"
            )
            self.refused.add(message, self.table.sheet, row.number)
            return None
        game = self._game(row)
        sources = self._sources(row, game)
        if sources is None:
            return None
        values = {path: row.cells[at] for path, at in sources.items()}
        try:
            return records.from_data({"system": game} | columns.from_row(values))
        except InputError as refusal:
            sources = columns.renumbered(sources)
            for problem in refusal.problems:
                at = sources.get(problem.field)
                title = columns.heading(problem.field) if at is None else self.titles[at]
                self._refuse(row, at, title, problem.message)
            return None

    def _fields(self, game: str) -> Iterator[tuple[int, FieldPath]]:
        for at, title in self.titles.items():
            if path := ("name",) if at in self.table.names else columns.path_of(title, game):
                yield at, path

    def _continues_the_row_above(self, row: SheetRow) -> bool:
        """Its name and its health are both merged with those above."""
        needed = {*self.table.names, *self.table.vitals} & row.cells.keys()
        return bool(needed) and needed <= row.copied

    def _game(self, row: SheetRow) -> str:
        sage, d20 = self.paths["sage"], self.paths["d20"]
        filled = {sage[at][-1]: text for at, text in row.cells.items() if at in sage}
        if (said := normalize_key(filled.get("system", ""))) in columns.MODELS:
            return said
        has_base_hp = any(d20.get(at) == ("base_hp",) for at in row.cells)
        return "sage" if not has_base_hp and any(key in filled for key in _SAGE_ONLY) else "d20"

    def _sources(self, row: SheetRow, game: str) -> dict[FieldPath, int] | None:
        """The column that gives each field, or None if one cannot be used."""
        sources: dict[FieldPath, int] = {}
        usable = True
        for at, text in row.cells.items():
            title, path = self.titles[at], self.paths[game].get(at)
            if not path:
                if at in self.known:
                    message = "this belongs to the other game, and was left out"
                    self.notes.add(
                        message, self.table.sheet, row.number, at, title, (title, message)
                    )
                continue
            if fault := row.faults.get(at):
                cause = _VALUE.sub("", fault)
                self.refused.add(
                    fault, self.table.sheet, row.number, at, self._label(row, title), cause
                )
                usable = False
            elif row.cells[first := sources.setdefault(path, at)] != text:
                message = f"this and {self.titles[first]} are one column, given twice"
                self._refuse(row, at, title, message)
                usable = False
        return sources if usable else None

    def _refuse(self, row: SheetRow, at: int | None, title: str, message: str) -> None:
        cause = title, _VALUE.sub("", message)
        self.refused.add(message, self.table.sheet, row.number, at, self._label(row, title), cause)

    def _label(self, row: SheetRow, title: str) -> str:
        name = row.cells.get(self.table.names[0])
        return f"{name}: {title}" if name else title
