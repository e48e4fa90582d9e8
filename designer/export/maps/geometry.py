"""The outlines of a map's cells, in cell widths from its top left corner."""

from collections.abc import Iterator
from math import cos, dist, floor, pi, sin, sqrt

from designer.encounter.maps import Map
from designer.games.ground import (
    HEX_ROW,
    Cell,
    Ground,
    Side,
    centre_of,
    neighbours_of,
    side_between,
)

Point = tuple[float, float]
Line = tuple[float, float, float, float]

_HEX_SIDE = 1 / sqrt(3)
_HEX_CORNERS = [
    (_HEX_SIDE * cos(a), _HEX_SIDE * sin(a)) for a in ((2 * n - 1) * pi / 6 for n in range(6))
]
_SQUARE_CORNERS = [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)]


def extent(map_: Map) -> Point:
    if map_.is_hex:
        return map_.width + 0.5, (map_.height + 1 / 3) * HEX_ROW
    return map_.width, map_.height


def corners(cell: Cell, is_hex: bool) -> list[Point]:
    x, y = centre_of(cell, is_hex)
    return [
        (x + across, y + down) for across, down in (_HEX_CORNERS if is_hex else _SQUARE_CORNERS)
    ]


def line_of(side: Side, is_hex: bool) -> Line:
    """The line between two neighbouring cells."""
    (x1, y1), (x2, y2) = centre_of(side[:2], is_hex), centre_of(side[2:], is_hex)
    half = (_HEX_SIDE if is_hex else 1) / 2 / dist((x1, y1), (x2, y2))
    x, y, across, down = (x1 + x2) / 2, (y1 + y2) / 2, (y1 - y2) * half, (x2 - x1) * half
    return x - across, y - down, x + across, y + down


def cell_at(point: Point, is_hex: bool) -> Cell:
    """The cell under a point. It may be off the map."""
    if not is_hex:
        return floor(point[0]), floor(point[1])
    near = floor(point[0]), floor(point[1] / HEX_ROW)
    around = [near, *neighbours_of(near, is_hex)]
    return min(around, key=lambda cell: dist(centre_of(cell, is_hex), point))


def side_at(point: Point, is_hex: bool) -> Side:
    """The side that is nearest to a point."""
    cell = cell_at(point, is_hex)
    other = min(neighbours_of(cell, is_hex), key=lambda each: dist(centre_of(each, is_hex), point))
    return side_between(cell, other)


def outline(cells: set[Cell], is_hex: bool) -> Iterator[Side]:
    """The sides between some cells and the rest."""
    for cell in cells:
        yield from (side_between(cell, n) for n in neighbours_of(cell, is_hex) if n not in cells)


def door_side(map_: Map, cell: Cell) -> Side:
    """A side of a door's cell that one walks through."""
    ways = neighbours_of(cell, map_.is_hex)
    return side_between(
        cell, next((n for n in ways if map_.ground_at(n) is not Ground.WALL), ways[0])
    )
