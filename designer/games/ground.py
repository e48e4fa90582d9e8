"""What a map is made of, and how its cells lie. Both games use the same maps."""

from math import sqrt
from typing import NamedTuple

from designer.i18n import mark
from designer.model.labels import LabelledEnum

Cell = tuple[int, int]  # x and y, from 0 at the top left
Side = tuple[int, int, int, int]  # the two cells that it lies between

HEX_ROW = sqrt(3) / 2  # how far apart the rows of hexes are, in cell widths
_SQUARES = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_EVEN_HEXES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1))
_ODD_HEXES = ((1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1))


class Ground(LabelledEnum):
    """What fills a cell, by its letter in a map's rows."""

    FLOOR = ".", mark("Floor")
    WALL = "#", mark("Wall")
    DOOR = "+", mark("Door")
    DIFFICULT = "~", mark("Difficult ground")
    COVER = "o", mark("Cover")
    PIT = "_", mark("Pit")
    DAMAGING = "!", mark("Damaging ground")


class Barrier(LabelledEnum):
    """What stands between two cells, by its key in a map's file."""

    WALL = "walls", mark("Thin wall")
    WINDOW = "windows", mark("Window")
    DOOR = "doors", mark("Door")
    OPEN_DOOR = "open_doors", mark("Open door")


class Layout(NamedTuple):
    """All of a map that bears on moving and seeing."""

    rows: tuple[str, ...]
    is_hex: bool
    barriers: tuple[tuple[str, Side], ...]


def neighbours_of(cell: Cell, is_hex: bool, with_diagonals: bool = False) -> list[Cell]:
    """The cells around one. Those that share a side with it go clockwise from its right."""
    x, y = cell
    hexes = _ODD_HEXES if y % 2 else _EVEN_HEXES
    offsets = hexes if is_hex else _SQUARES[: 8 if with_diagonals else 4]
    return [(x + across, y + down) for across, down in offsets]


def side_between(one: Cell, other: Cell) -> Side:
    """The side that two neighbours share. It is the same whichever comes first."""
    return (*min(one, other), *max(one, other))


def centre_of(cell: Cell, is_hex: bool) -> tuple[float, float]:
    """The centre of a cell, in cell widths from the map's top left corner."""
    x, y = cell
    if is_hex:
        return x + 0.5 + y % 2 / 2, (y + 2 / 3) * HEX_ROW
    return x + 0.5, y + 0.5
