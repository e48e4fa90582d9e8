"""A map as filled shapes and lines, which the window, a PDF and a PNG all draw alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import cos, pi, sin
from typing import NamedTuple

from designer.encounter.maps import Map
from designer.export.maps.geometry import Line, Point, corners, door_side, line_of, outline
from designer.games.ground import Cell, Ground, Side, centre_of, neighbours_of, side_between

RGB = tuple[float, float, float]

ROCK, INK = (0.8, 0.79, 0.76), (0.16, 0.15, 0.14)
HERO, ALLY, FOE = (0.13, 0.38, 0.66), (0.15, 0.5, 0.33), (0.66, 0.16, 0.16)
_GRID, _WOOD, _GLASS = (0.72, 0.7, 0.66), (0.62, 0.4, 0.17), (0.35, 0.68, 0.9)
_FLOOR = (0.99, 0.98, 0.95)
TINTS: dict[Ground, RGB] = {
    Ground.DIFFICULT: (0.83, 0.91, 0.93),
    Ground.PIT: (0.27, 0.26, 0.3),
    Ground.DAMAGING: (1.0, 0.85, 0.68),
}
# Each kind of ground has a mark as well as a tint, for black and white printers and for pictures.
_WAVE = [(-0.3 + 0.1 * n, 0.04 * (-1) ** n) for n in range(7)]
_MARKS: dict[Ground, tuple[RGB, list[list[Point]]]] = {
    Ground.DIFFICULT: (
        (0.3, 0.52, 0.62),
        [[(x, y + dy) for x, y in _WAVE] for dy in (-0.13, 0.13)],
    ),
    Ground.PIT: ((0.5, 0.49, 0.54), [[(-0.2, -0.2), (0.2, 0.2)], [(-0.2, 0.2), (0.2, -0.2)]]),
    Ground.DAMAGING: (
        (0.85, 0.33, 0.05),
        [
            [
                (-0.26, 0.22),
                (-0.17, -0.1),
                (-0.08, 0.08),
                (0, -0.27),
                (0.1, 0.08),
                (0.18, -0.1),
                (0.26, 0.22),
            ]
        ],
    ),
}
_PILLAR = [(0.3 * cos(n * pi / 8), 0.3 * sin(n * pi / 8)) for n in range(16)]


class Fill(NamedTuple):
    colour: RGB
    shapes: list[list[Point]]


class Stroke(NamedTuple):
    colour: RGB
    weight: float  # in cell widths
    lines: list[Line]


def layers(
    map_: Map,
    has_picture: bool = False,
    for_players: bool = False,
    opened: Collection[Cell | Side] = (),
) -> list[Fill | Stroke]:
    """What to draw, from the bottom up, on the map's picture or else on `ROCK`.

    The players are not shown secret doors, nor the walls over a picture that has its own.
    """
    is_hex, by_letter = map_.is_hex, defaultdict[str, set[Cell]](set)
    hidden = set(map_.secret_doors) - set(opened) if for_players else set()
    for y, row in enumerate(map_.layout.rows):
        for x, letter in enumerate(row):
            if letter != Ground.WALL and (x, y) not in hidden:
                by_letter[letter].add((x, y))
    floor = set[Cell]().union(*by_letter.values())

    def lines(sides: Iterable[Side]) -> list[Line]:
        return [line_of(side, is_hex) for side in sides]

    drawn: list[Fill | Stroke] = []
    if not has_picture:
        drawn.append(Fill(_FLOOR, list(patches(floor, is_hex))))
        drawn += [
            Fill(tint, list(patches(by_letter[kind], is_hex))) for kind, tint in TINTS.items()
        ]
    drawn.append(Stroke(_GRID, 0.02, _grid_lines(floor, is_hex)))
    for kind, (colour, marks) in _MARKS.items():
        strokes = (_around(cell, mark, is_hex) for cell in by_letter[kind] for mark in marks)
        drawn.append(
            Stroke(colour, 0.05, [(*a, *b) for each in strokes for a, b in pairwise(each)])
        )
    pillars = [_around(cell, _PILLAR, is_hex) for cell in by_letter[Ground.COVER]]
    drawn.append(Fill((0.55, 0.52, 0.47), pillars))
    if has_picture and for_players:
        return drawn
    doors = {cell: _door_in(map_, cell) for cell in by_letter[Ground.DOOR]}
    thin_doors = {side: line_of(side, is_hex) for side in (*map_.doors, *map_.open_doors)}
    is_open = {*opened, *map_.open_doors}
    shut, swung = list[Line](), list[Line]()
    for place, line in (*doors.items(), *thin_doors.items()):
        (swung if place in is_open else shut).append(line)
    return [
        *drawn,
        Stroke(_GLASS, 0.12, lines(map_.windows)),
        Stroke(INK, 0.11, lines([*outline(floor, is_hex), *map_.walls])),
        Stroke(_WOOD, 0.2, [_part(line, 0.12, 0.88) for line in shut]),
        Stroke(
            _WOOD,
            0.16,
            [_part(line, *end) for line in swung for end in ((0.08, 0.16), (0.84, 0.92))],
        ),
    ]


def patches(cells: Collection[Cell], is_hex: bool) -> Iterator[list[Point]]:
    """Shapes that cover some cells. A run of squares is one shape, which is quicker to draw."""
    if is_hex:
        yield from (corners(cell, is_hex) for cell in cells)
        return
    for y, left, right in _runs(cells):
        yield [(left, y), (right, y), (right, y + 1), (left, y + 1)]


def _runs(cells: Iterable[Cell]) -> Iterator[tuple[int, int, int]]:
    """Each unbroken run of cells: its row, its first column, and the column after its last."""
    numbered = enumerate(sorted((y, x) for x, y in cells))
    for (y, _), run in groupby(numbered, key=lambda each: (each[1][0], each[1][1] - each[0])):
        columns = [x for _, (_, x) in run]
        yield y, columns[0], columns[-1] + 1


def _grid_lines(floor: set[Cell], is_hex: bool) -> list[Line]:
    if is_hex:
        sides = {side_between(cell, n) for cell in floor for n in neighbours_of(cell, is_hex)}
        return [line_of(side, is_hex) for side in sides]
    across: list[Line] = [(left, y, right, y) for y, left, right in _runs(floor)]
    return across + [(x, top, x, foot) for x, top, foot in _runs((y, x) for x, y in floor)]


def _around(cell: Cell, points: Sequence[Point], is_hex: bool) -> list[Point]:
    x, y = centre_of(cell, is_hex)
    return [(x + across, y + down) for across, down in points]


def _door_in(map_: Map, cell: Cell) -> Line:
    """The leaf of a door that fills a cell: through its middle, and across the way."""
    x1, y1, x2, y2 = line_of(door_side(map_, cell), map_.is_hex)
    (x, y), scale = centre_of(cell, map_.is_hex), 1 if map_.is_hex else 0.5
    across, down = (x2 - x1) * scale, (y2 - y1) * scale
    return x - across, y - down, x + across, y + down


def _part(line: Line, start: float, end: float) -> Line:
    x1, y1, x2, y2 = line
    return (
        x1 + (x2 - x1) * start,
        y1 + (y2 - y1) * start,
        x1 + (x2 - x1) * end,
        y1 + (y2 - y1) * end,
    )
