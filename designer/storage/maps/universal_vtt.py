"""Reads Universal VTT. Its walls are lines that need not follow the grid.

A wall lies between two cells if the step between their centres crosses one of those lines.
"""

import base64
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor
from pathlib import Path
from typing import Any

from pydantic import Field

from designer.encounter.cells import MAX_CELLS_ACROSS
from designer.encounter.maps import Map, too_large
from designer.games.ground import Cell, Ground, Side, neighbours_of, side_between
from designer.i18n import number, tr, tr_plural
from designer.model.base import build
from designer.model.errors import InputError, Problem
from designer.storage.maps.pictures import MapPicture, picture_from
from designer.storage.maps.shapes import Foreign, ImportedMap, Point, checked

MAX_POINTS = 200_000
_MAX_CROSSINGS = 1_000_000
# A cell's centre, nudged so that a wall which runs right through it falls to one side.
_CENTRE_X, _CENTRE_Y = 0.500013, 0.500031
_SAMPLES = 4  # pixels across a cell, when looking for the parts of a picture that are blank
_BLANK_SPREAD, _BLANK_SHARE = 4, 0.7

Line = tuple[float, float, float, float]


class _Resolution(Foreign):
    map_origin: Point = Point.model_construct(x=0, y=0)
    map_size: Point


class _Portal(Foreign):
    bounds: list[Point] = Field(min_length=2)
    closed: bool = True


class _File(Foreign):
    resolution: _Resolution
    line_of_sight: list[list[Point]] | None = None
    objects_line_of_sight: list[list[Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


def read(data: dict[str, Any], path: Path, name: str) -> ImportedMap:
    _refuse_too_many_points(data)
    file = checked(_File, data)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = ceil(size.x - 0.01), ceil(size.y - 0.01)
    if not 0 < min(width, height) <= max(width, height) <= MAX_CELLS_ACROSS:
        message = too_large(width, height) if min(width, height) > 0 else tr("the map has no cells")
        raise InputError(Problem(message, ("resolution", "map_size")))

    def lines_of(points: list[Point]) -> Iterator[Line]:
        for a, b in pairwise(points):
            yield a.x - origin.x, a.y - origin.y, b.x - origin.x, b.y - origin.y

    outlines = [*(file.line_of_sight or []), *(file.objects_line_of_sight or [])]
    walls = _crossed([line for each in outlines for line in lines_of(each)], width, height)
    doors: dict[Side, bool] = {}
    for portal in file.portals or []:
        lines = list(lines_of(portal.bounds))
        sides = _crossed(lines, width, height) or _crossed([_widened(lines[0])], width, height)
        doors |= dict.fromkeys(sides, portal.closed)
    walls -= doors.keys()

    picture = _picture(file.image, path)
    rock = _rock(width, height, walls, set(doors), picture)
    letters = dict.fromkeys(rock, Ground.WALL) | {side[:2]: Ground.DOOR for side in doors}
    values = {
        "name": name,
        "rows": ["".join(letters.get((x, y), ".") for x in range(width)) for y in range(height)],
        "walls": sorted(side for side in walls if rock.isdisjoint((side[:2], side[2:]))),
        "doors": sorted(side for side, is_shut in doors.items() if is_shut),
        "open_doors": sorted(side for side, is_shut in doors.items() if not is_shut),
    }
    notes = [tr("The file does not say what the ground is like. Paint any pits, water or cover.")]
    if count := len(values["open_doors"]):
        notes.append(
            tr_plural(
                "{count} open door may be a window. The Thin door tool switches it.",
                "{count} open doors may be windows. The Thin door tool switches them.",
                count,
            )
        )
    return ImportedMap(build(Map, values), picture, notes)


def _refuse_too_many_points(data: dict[str, Any]) -> None:
    lists = (data.get(key) for key in ("line_of_sight", "objects_line_of_sight", "portals"))
    outlines = (outline for each in lists if isinstance(each, list) for outline in each)
    if sum(len(each) if isinstance(each, list) else 2 for each in outlines) > MAX_POINTS:
        raise InputError(tr("its walls have more than {limit} points", limit=number(MAX_POINTS)))


def _crossed(lines: list[Line], width: int, height: int) -> set[Side]:
    """The steps between neighbouring cells that the lines cross."""
    reach = (min(abs(x2 - x1), width) + min(abs(y2 - y1), height) for x1, y1, x2, y2 in lines)
    if sum(reach) > _MAX_CROSSINGS:
        raise InputError(tr("its walls are too long for a map of this size"))
    sides: set[Side] = set()
    for x1, y1, x2, y2 in lines:
        x1, y1, x2, y2 = x1 - _CENTRE_X, y1 - _CENTRE_Y, x2 - _CENTRE_X, y2 - _CENTRE_Y
        sides |= {(x, y, x + 1, y) for x, y in _in_rows(x1, y1, x2, y2, width, height)}
        sides |= {(x, y, x, y + 1) for y, x in _in_rows(y1, x1, y2, x2, height, width)}
    return sides


def _in_rows(x1: float, y1: float, x2: float, y2: float, width: int, height: int) -> Iterator[Cell]:
    """In each row of centres that a line crosses, the cell just before the crossing."""
    for y in range(max(0, ceil(min(y1, y2))), min(height, ceil(max(y1, y2)))):
        if 0 <= (x := floor(x1 + (x2 - x1) * (y - y1) / (y2 - y1))) < width - 1:
            yield x, y


def _widened(line: Line) -> Line:
    """A door made one cell wide, for one so narrow that no step crosses it."""
    x1, y1, x2, y2 = line
    scale = 0.5 / (max(abs(x2 - x1), abs(y2 - y1)) or 1)
    x, y, across, down = (x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) * scale, (y2 - y1) * scale
    return x - across, y - down, x + across, y + down


def _picture(written: str | None, path: Path) -> MapPicture | None:
    if not written:
        return None
    try:
        data = base64.b64decode(written.rpartition(",")[2])
    except ValueError:
        raise InputError(Problem(tr("this is damaged or out of range"), ("image",))) from None
    return picture_from(data, path)


def _rock(
    width: int, height: int, walls: set[Side], doors: set[Side], picture: MapPicture | None
) -> set[Cell]:
    """The cells that are not floor, which the file does not say.

    They are the walled-off parts that no door leads to, if they are one cell or their picture is
    blank. With no picture, it is the part around the edge of a map that has doors.
    """
    parts = list(_parts(width, height, walls))
    with_doors = {cell for side in doors for cell in (side[:2], side[2:])}
    shut_off = [part for part in parts if with_doors.isdisjoint(part)]
    if picture:
        blank = _blank_cells(picture, width, height)
        rock = [part for part in shut_off if len(part & blank) >= _BLANK_SHARE * len(part)]
    else:
        rock = [part for part in shut_off if doors and (0, 0) in part]
    rock = rock if len(rock) < len(parts) else []
    return set().union(*rock, *(part for part in shut_off if len(part) == 1 < len(parts)))


def _parts(width: int, height: int, walls: set[Side]) -> Iterator[set[Cell]]:
    left = {(x, y) for x in range(width) for y in range(height)}
    while left:
        queue = [left.pop()]
        for cell in queue:
            ways = (n for n in neighbours_of(cell, False) if side_between(cell, n) not in walls)
            queue += (found := [other for other in ways if other in left])
            left.difference_update(found)
        yield set(queue)


def _blank_cells(picture: MapPicture, width: int, height: int) -> set[Cell]:
    from PIL.Image import Resampling

    size = (width * _SAMPLES, height * _SAMPLES)
    pixels = picture.image.resize(size, Resampling.BOX).convert("L").tobytes()
    blank = set()
    for y in range(height):
        for x in range(width):
            starts = ((y * _SAMPLES + row) * size[0] + x * _SAMPLES for row in range(_SAMPLES))
            greys = b"".join(pixels[start : start + _SAMPLES] for start in starts)
            if max(greys) - min(greys) <= _BLANK_SPREAD:
                blank.add((x, y))
    return blank
