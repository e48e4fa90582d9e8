"""Reads the JSON of Watabou's One Page Dungeon. Its floor is the union of its rectangles."""

from collections.abc import Iterator
from math import floor, hypot
from typing import Any

from pydantic import Field

from designer.encounter.cells import MAX_CELLS_ACROSS
from designer.encounter.maps import MAX_LABELS, Map, too_large
from designer.games.ground import Cell, Ground
from designer.i18n import mark, tr
from designer.model.base import build
from designer.model.errors import InputError, Problem
from designer.storage.maps.shapes import Foreign, ImportedMap, Point, checked

_MAX_PARTS = 40_000  # of each kind
_MAX_AREA = 1_000_000  # of all the rectangles, which may overlap
_SECRET = 6
_SHUT = (1, 4, 5, _SECRET, 7)  # a door, a portcullis, a double door, and a steel one
_NAMED_DOORS = {
    3: mark("A way in and out."),
    4: mark("A portcullis."),
    _SECRET: mark("A secret door."),
    7: mark("A steel door."),
    8: mark("Stairs down."),
    9: mark("A stairwell."),
}


class _Rectangle(Foreign):
    x: int
    y: int
    w: int = Field(ge=1)
    h: int = Field(ge=1)
    rotunda: bool = False

    def cells(self) -> Iterator[Cell]:
        for j in range(self.h):
            for i in range(self.w):
                across, down = (2 * i + 1) / self.w - 1, (2 * j + 1) / self.h - 1
                if not self.rotunda or hypot(across, down) <= 1:
                    yield self.x + i, self.y + j


class _Door(Foreign):
    x: int
    y: int
    type: int = 0


class _Note(Foreign):
    text: str = ""
    pos: Point


class _File(Foreign):
    title: str = ""
    story: str = ""
    rects: list[_Rectangle] = Field(min_length=1, max_length=_MAX_PARTS)
    doors: list[_Door] = Field([], max_length=_MAX_PARTS)
    notes: list[_Note] = Field([], max_length=_MAX_PARTS)
    columns: list[Point] = Field([], max_length=_MAX_PARTS)
    water: list[Point] = Field([], max_length=_MAX_PARTS)


def read(data: dict[str, Any], name: str) -> ImportedMap:
    file = checked(_File, data)
    # One cell of wall is left all round.
    left, top = min(r.x for r in file.rects) - 1, min(r.y for r in file.rects) - 1
    width = max(r.x + r.w for r in file.rects) + 1 - left
    height = max(r.y + r.h for r in file.rects) + 1 - top
    if max(width, height) > MAX_CELLS_ACROSS or sum(r.w * r.h for r in file.rects) > _MAX_AREA:
        raise InputError(Problem(too_large(width, height), ("rects",)))

    def on_map(x: float, y: float) -> Cell:
        return floor(x) - left, floor(y) - top

    ground = {on_map(*cell): Ground.FLOOR for each in file.rects for cell in each.cells()}
    for points, kind in ((file.water, Ground.DIFFICULT), (file.columns, Ground.COVER)):
        ground |= {cell: kind for p in points if (cell := on_map(p.x, p.y)) in ground}
    inside = {(x, y) for x in range(width) for y in range(height)}
    doors = {cell: door.type for door in file.doors if (cell := on_map(door.x, door.y)) in inside}
    ground |= {cell: Ground.DOOR if kind in _SHUT else Ground.FLOOR for cell, kind in doors.items()}
    labels = [(on_map(note.pos.x, note.pos.y), note.text) for note in file.notes]
    labels += [(at, tr(_NAMED_DOORS[kind])) for at, kind in doors.items() if kind in _NAMED_DOORS]
    values = {
        "name": file.title.strip()[:200] or name,
        "rows": ["".join(ground.get((x, y), "#") for x in range(width)) for y in range(height)],
        "secret_doors": [cell for cell, kind in doors.items() if kind == _SECRET],
        "labels": [{"at": at, "text": text} for at, text in labels if at in inside][:MAX_LABELS],
        "notes": file.story,
    }
    note = tr("Water is difficult ground, columns are cover, and any door can be opened.")
    return ImportedMap(build(Map, values), None, [note])
