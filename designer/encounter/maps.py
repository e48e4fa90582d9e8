"""The record of a map: its cells, what stands between them, and its picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from designer.encounter.cells import (
    MAX_CELLS_ACROSS,
    CellField,
    Cells,
    CellsField,
    OneCell,
    written,
)
from designer.games.ground import Barrier, Cell, Ground, Layout, Side, neighbours_of
from designer.i18n import mark, tr
from designer.model.base import Model
from designer.model.dice import Dice
from designer.model.errors import FieldError
from designer.model.fields import DiceField, EnumField, FieldType, Line, Text, TextField
from designer.model.labels import LabelledEnum
from designer.model.record import Record

MAX_SIDES = 20_000
MAX_LABELS = 200
_LETTERS = set(Ground)
# Other ways that people type a letter. A space is outside the map, and so is wall.
_OTHER_LETTERS = str.maketrans({"O": Ground.COVER, " ": Ground.WALL, "…": 3 * Ground.FLOOR})


class Grid(LabelledEnum):
    SQUARE = "square", mark("Squares")
    HEX = "hex", mark("Hexes")


@dataclass(frozen=True)
class RowsField(FieldType):
    """The rows of a map, as a list or as one block of text. Short rows are filled with wall."""

    def read(self, value: Any) -> tuple[str, ...]:
        rows = value.splitlines() if isinstance(value, str) else value
        if not isinstance(rows, list | tuple) or not rows:
            raise ValueError(tr('write a list of rows, each like - "#...#"'))
        for y, row in enumerate(rows):
            if not isinstance(row, str) or not row:
                raise FieldError(tr("put this row in quotes, since # starts a comment"), y)
        rows = [row.translate(_OTHER_LETTERS) for row in rows]
        width = max(map(len, rows))
        if max(width, len(rows)) > MAX_CELLS_ACROSS:
            raise ValueError(too_large(width, len(rows)))
        for y, row in enumerate(rows):
            if not _LETTERS.issuperset(row):
                letter = next(letter for letter in row if letter not in _LETTERS)
                message = mark("“{letter}” is not a kind of cell; use one of: {letters}")
                raise FieldError(tr(message, letter=letter, letters=" ".join(Ground)), y)
        return tuple(row.ljust(width, Ground.WALL) for row in rows)

    def write(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def schema(self) -> dict[str, Any]:
        row = {"type": "string", "maxLength": MAX_CELLS_ACROSS}
        return {"type": "array", "items": row, "minItems": 1, "maxItems": MAX_CELLS_ACROSS}


def too_large(width: int, height: int) -> str:
    message = mark("{width}×{height} cells is too large; a map has at most {limit}×{limit}")
    return tr(message, width=width, height=height, limit=MAX_CELLS_ACROSS)


Sides = Annotated[tuple[Side, ...], CellsField(CellField(2), MAX_SIDES)]


class Label(Model):
    """A numbered note on the referee's map."""

    at: OneCell
    text: Text = Field("", title=mark("Text"))


class Map(Record):
    type: Annotated[str, EnumField(("map",))] = "map"
    system: Line = Field("", description=mark("Leave it out. Both games can use a map."))
    grid: Annotated[Grid, EnumField.of(Grid)] = Field(Grid.SQUARE, title=mark("Grid"))
    rows: Annotated[tuple[str, ...], RowsField()]
    walls: Sides = ()
    windows: Sides = ()
    doors: Sides = ()
    open_doors: Sides = ()
    secret_doors: Cells = Field((), description=mark("Doors that the players see as wall."))
    labels: tuple[Label, ...] = Field((), max_length=MAX_LABELS)
    damage: Annotated[Dice, DiceField()] = Field(
        Dice(1), title=mark("Damage"), description=mark("What damaging ground does.")
    )
    image: Annotated[str, TextField(1000)] = Field(
        "",
        title=mark("Picture"),
        description=mark("A PNG, JPEG or WebP file, relative to this one."),
    )
    notes: Text = Field("", title=mark("Notes"))

    @model_validator(mode="after")
    def _is_for_both_games(self) -> Self:
        if self.system:
            raise FieldError(tr("a map has no system, since both games can use it"), "system")
        return self

    @model_validator(mode="after")
    def _all_lies_on_the_map(self) -> Self:
        for kind in Barrier:
            for index, side in enumerate(self.sides(kind)):
                one, other = side[:2], side[2:]
                if not (self.holds(one) or self.holds(other)):
                    raise FieldError(self.off_the_map(side), kind.value, index)
                if other not in neighbours_of(one, self.is_hex, with_diagonals=True):
                    message = tr("{side} does not name two neighbouring cells", side=written(side))
                    raise FieldError(message, kind.value, index)
        for index, label in enumerate(self.labels):
            if not self.holds(label.at):
                raise FieldError(self.off_the_map(label.at), "labels", index, "at")
        return self

    @property
    def is_hex(self) -> bool:
        return self.grid is Grid.HEX

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def layout(self) -> Layout:
        """A door's letter beside a thin door only marks that door, so here it is floor."""
        rows = [list(row) for row in self.rows]
        for side in (*self.doors, *self.open_doors):
            for x, y in filter(self.holds, (side[:2], side[2:])):
                rows[y][x] = rows[y][x].replace(Ground.DOOR, Ground.FLOOR)
        barriers = tuple((kind.value, side) for kind in Barrier for side in self.sides(kind))
        return Layout(tuple(map("".join, rows)), self.is_hex, barriers)

    def sides(self, kind: Barrier) -> tuple[Side, ...]:
        sides: tuple[Side, ...] = getattr(self, kind.value)
        return sides

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def ground_at(self, cell: Cell) -> Ground:
        return Ground(self.layout.rows[cell[1]][cell[0]]) if self.holds(cell) else Ground.WALL

    def off_the_map(self, place: tuple[int, ...]) -> str:
        last = written((self.width - 1, self.height - 1))
        message = mark("{place} is off the map, whose cells go from [0, 0] to {last}")
        return tr(message, place=written(place), last=last)
