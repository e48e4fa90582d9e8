"""Reads a creature from each row of a table, in our own columns or in 5e's."""

from collections.abc import Iterator, Sequence

from designer.convert.dnd5e.readers import keyed, labels
from designer.i18n import shortened_list, tr, tr_plural
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.fields import closest_match, normalize_key
from designer.model.record import Record
from designer.storage import records
from designer.storage.importers import columns, headers
from designer.storage.importers.imported import Imported, without_values
from designer.storage.importers.sheet import ProblemLog, SheetRow
from designer.storage.importers.tables import Table

_SAGE_ONLY = ("quickness", "health", "tier")
_MAX_COLUMNS_NAMED = 12


def unknown_columns(tables: Sequence[Table], file: str) -> list[Problem]:
    lines: dict[str, int] = {}
    for table in tables:
        cells = table.header.cells
        if headers.is_5e(cells):
            unknown = [title for title in cells.values() if not labels.is_known(title)]
        else:
            others = (title for column, title in cells.items() if column not in table.names)
            unknown = [title for title in others if not headers.fields_for(title)]
        for title in unknown:
            lines.setdefault(title, table.header.number)
    if not lines:
        return []
    titles = list(lines)
    named = [*map(_with_hint, titles[:_MAX_COLUMNS_NAMED]), *titles[_MAX_COLUMNS_NAMED:]]
    names = shortened_list(named, _MAX_COLUMNS_NAMED)
    message = tr_plural(
        "unknown column {names} was left out",
        "unknown columns {names} were left out",
        len(named),
        names=names,
    )
    return [Problem(message, file=file, line=lines[titles[0]])]


def _with_hint(title: str) -> str:
    known = [name for game in columns.MODELS for name in columns.known_headings(game)]
    close = closest_match(title, known, 0.75)
    return (
        tr("“{title}” (did you mean {close}?)", title=title, close=close)
        if close
        else tr("“{name}”", name=title)
    )


class RowReader:
    def __init__(self, table: Table, notes: ProblemLog, refused: ProblemLog) -> None:
        self.table, self.notes, self.refused = table, notes, refused
        self.titles, self.is_5e = table.header.cells, headers.is_5e(table.header.cells)
        self.paths = {game: dict(self._fields(game)) for game in columns.MODELS}
        self.known = {column for paths in self.paths.values() for column in paths}

    def read(self, row: SheetRow) -> Imported | None:
        """The creature in a row, or None if the row is refused."""
        origin = tr("row {row}", row=row.number)
        if sheet := self.table.sheet.name:
            origin = tr("row {row} of “{sheet}”", row=row.number, sheet=sheet)
        if self.is_5e:
            return self._monster_5e(row, origin)
        creature = self._creature(row)
        return Imported(creature, origin) if creature else None

    def _monster_5e(self, row: SheetRow, origin: str) -> Imported | None:
        cells = {self.titles[column]: text for column, text in row.cells.items()}
        errors = {
            self.titles[column]: text
            for column, text in row.errors.items()
            if column in self.titles
        }
        try:
            return Imported.of_5e(keyed.monster_in_row(cells, errors), origin)
        except InputError as error:
            problem = error.problems[0]
            label = ".".join(map(str, problem.field))
            cause = label, without_values(problem.message)
            self.refused.add(problem.message, self.table.sheet, row.number, None, label, cause)
            return None

    def _creature(self, row: SheetRow) -> Record | None:
        if self._continues_the_row_above(row):
            message = tr(
                "a creature takes one row; put further attacks and abilities in columns like "
                "Attack 2 and Ability 2"
            )
            self.refused.add(message, self.table.sheet, row.number)
            return None
        game = self._game(row)
        sources = self._sources(row, game)
        if sources is None:
            return None
        values = {path: row.cells[column] for path, column in sources.items()}
        try:
            return records.from_data({"system": game} | columns.from_row(values))
        except InputError as error:
            sources = columns.renumbered(sources)
            for problem in error.problems:
                column = sources.get(problem.field)
                title = columns.heading(problem.field) if column is None else self.titles[column]
                self._refuse(row, column, title, problem.message)
            return None

    def _fields(self, game: str) -> Iterator[tuple[int, FieldPath]]:
        for column, title in self.titles.items():
            if path := ("name",) if column in self.table.names else columns.path_of(title, game):
                yield column, path

    def _continues_the_row_above(self, row: SheetRow) -> bool:
        """Checks whether the row's name and health are both merged with the row above."""
        needed = {*self.table.names, *self.table.vitals} & row.cells.keys()
        return bool(needed) and needed <= row.copied

    def _game(self, row: SheetRow) -> str:
        sage, d20 = self.paths["sage"], self.paths["d20"]
        filled = {sage[column][-1]: text for column, text in row.cells.items() if column in sage}
        if (system := normalize_key(filled.get("system", ""))) in columns.MODELS:
            return system
        has_base_hp = any(d20.get(column) == ("base_hp",) for column in row.cells)
        return "sage" if not has_base_hp and any(key in filled for key in _SAGE_ONLY) else "d20"

    def _sources(self, row: SheetRow, game: str) -> dict[FieldPath, int] | None:
        """The column that gives each field, or None if one cannot be used."""
        sources: dict[FieldPath, int] = {}
        usable = True
        for column, text in row.cells.items():
            title, path = self.titles[column], self.paths[game].get(column)
            if not path:
                if column in self.known:
                    message = tr("this belongs to the other game, and was left out")
                    self.notes.add(
                        message, self.table.sheet, row.number, column, title, (title, message)
                    )
                continue
            if error := row.errors.get(column):
                cause = without_values(error)
                self.refused.add(
                    error, self.table.sheet, row.number, column, self._label(row, title), cause
                )
                usable = False
            elif row.cells[first := sources.setdefault(path, column)] != text:
                message = tr(
                    "this and {column} are one column, given twice", column=self.titles[first]
                )
                self._refuse(row, column, title, message)
                usable = False
        return sources if usable else None

    def _refuse(self, row: SheetRow, column: int | None, title: str, message: str) -> None:
        cause = title, without_values(message)
        self.refused.add(
            message, self.table.sheet, row.number, column, self._label(row, title), cause
        )

    def _label(self, row: SheetRow, title: str) -> str:
        name = row.cells.get(self.table.names[0])
        return f"{name}: {title}" if name else title
