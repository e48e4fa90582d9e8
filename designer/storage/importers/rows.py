"""Reads a creature from each row of a table, in our own columns or in 5e's."""

from collections.abc import Iterator, Sequence

from designer.convert.dnd5e.readers import keyed, labels
from designer.i18n import mark, shortened_list, tr, tr_plural
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.fields import closest_match, normalize_key
from designer.model.record import Record
from designer.model.stat_block import joined
from designer.storage import records
from designer.storage.importers import columns, headers
from designer.storage.importers.imported import Imported
from designer.storage.importers.sheet import SheetRow
from designer.storage.importers.tables import Table

_SAGE_ONLY = ("quickness", "health", "tier")
_MAX_COLUMNS_NAMED = 12
_ONE_ROW_EACH = mark(
    "a creature takes one row; put further attacks and abilities in columns like Attack 2 and "
    "Ability 2"
)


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
    if close := closest_match(title, known, 0.75):
        return tr("“{title}” (did you mean {close}?)", title=title, close=close)
    return tr("“{name}”", name=title)


class RowReader:
    def __init__(self, table: Table) -> None:
        self.table, self.sheet, self.titles = table, table.sheet, table.header.cells
        self.is_5e = headers.is_5e(self.titles)
        # For each game, the field that each of its columns holds.
        self.paths = {game: dict(self._fields(game)) for game in columns.MODELS}

    def read(self, row: SheetRow) -> Imported | None:
        """The creature in a row, or None if the row is refused."""
        origin = tr("row {row}", row=row.number)
        if self.sheet.name:
            origin = tr("row {row} of “{sheet}”", row=row.number, sheet=self.sheet.name)
        if self.is_5e:
            return self._monster_5e(row, origin)
        creature = self._creature(row)
        return Imported(creature, origin) if creature else None

    def _monster_5e(self, row: SheetRow, origin: str) -> Imported | None:
        cells = {self.titles[column]: text for column, text in row.cells.items()}
        errors = {self.titles[c]: text for c, text in row.errors.items() if c in self.titles}
        try:
            return Imported.of_5e(keyed.monster_in_row(cells, errors), origin)
        except InputError as error:
            label = ".".join(map(str, error.problems[0].field))
            self.sheet.refuse(error.problems[0].message, row.number, None, label, label)
            return None

    def _creature(self, row: SheetRow) -> Record | None:
        needed = {*self.table.names, *self.table.vitals} & row.cells.keys()
        if needed and needed <= row.copied:  # its name and health are merged with the row above
            self.sheet.refuse(tr(_ONE_ROW_EACH), row.number)
            return None
        game = self._game(row)
        if (sources := self._sources(row, game)) is None:
            return None
        values = {path: row.cells[column] for path, column in sources.items()}
        try:
            return records.from_data({"system": game} | columns.from_row(values))
        except InputError as error:
            sources = columns.renumbered(sources)
            for problem in error.problems:
                column = sources.get(problem.field)
                title = columns.heading(problem.field) if column is None else self.titles[column]
                self.sheet.refuse(
                    problem.message, row.number, column, title, self._label(row, title)
                )
            return None

    def _fields(self, game: str) -> Iterator[tuple[int, FieldPath]]:
        for column, title in self.titles.items():
            if path := ("name",) if column in self.table.names else columns.path_of(title, game):
                yield column, path

    def _game(self, row: SheetRow) -> str:
        sage, d20 = self.paths["sage"], self.paths["d20"]
        filled = {sage[column][-1]: text for column, text in row.cells.items() if column in sage}
        if (system := normalize_key(filled.get("system", ""))) in columns.MODELS:
            return system
        has_base_hp = any(d20.get(column) == ("base_hp",) for column in row.cells)
        return "sage" if not has_base_hp and any(key in filled for key in _SAGE_ONLY) else "d20"

    def _sources(self, row: SheetRow, game: str) -> dict[FieldPath, int] | None:
        """The column that gives each field, or None if one cannot be used."""
        sources, usable = dict[FieldPath, int](), True
        for column, text in row.cells.items():
            title, path = self.titles[column], self.paths[game].get(column)
            if not path:
                if headers.fields_for(title):
                    message = tr("this belongs to the other game, and was left out")
                    self.sheet.note(message, row.number, column, title)
            elif error := row.errors.get(column):
                self.sheet.refuse(error, row.number, column, label=self._label(row, title))
                usable = False
            elif row.cells[first := sources.setdefault(path, column)] != text:
                other = self.titles[first]
                message = tr("this and {column} are one column, given twice", column=other)
                self.sheet.refuse(message, row.number, column, title, self._label(row, title))
                usable = False
        return sources if usable else None

    def _label(self, row: SheetRow, title: str) -> str:
        return joined(row.cells.get(self.table.names[0]), title, by=": ")
