"""The edits that a referee draws on a map. Each returns a new map."""

from collections.abc import Collection, Iterable
from itertools import product

from designer.encounter.maps import Label, Map
from designer.games.ground import Barrier, Cell, Ground, Side, side_between
from designer.model.base import with_values

_NEW_SIZE, _FIRST_ROOM = (22, 16), ((5, 4), (16, 11))
# What a click makes of a thin door. An imported map does not say which openings are windows.
_NEXT_DOOR = {Barrier.DOOR: Barrier.OPEN_DOOR, Barrier.OPEN_DOOR: Barrier.WINDOW}


def new_map(name: str) -> Map:
    """Solid rock with one room in it, so that there can be a fight at once."""
    width, height = _NEW_SIZE
    rock = Map(name=name, rows=(Ground.WALL * width,) * height)
    return painted(rock, rectangle(*_FIRST_ROOM), Ground.FLOOR)


def rectangle(start: Cell, end: Cell) -> list[Cell]:
    return list(product(_between(start[0], end[0]), _between(start[1], end[1])))


def corridor(start: Cell, end: Cell) -> list[Cell]:
    """The cells of a corridor with at most one bend. Its longer part comes first."""
    is_across = abs(end[0] - start[0]) >= abs(end[1] - start[1])
    bend = (end[0], start[1]) if is_across else (start[0], end[1])
    return rectangle(start, bend) + rectangle(bend, end)


def dug(map_: Map, cells: Iterable[Cell]) -> Map:
    """Turns wall into floor, and leaves any other ground as it is."""
    return painted(map_, [c for c in cells if map_.ground_at(c) is Ground.WALL], Ground.FLOOR)


def painted(map_: Map, cells: Iterable[Cell], ground: Ground) -> Map:
    rows, cells = [list(row) for row in map_.layout.rows], set(filter(map_.holds, cells))
    for x, y in cells:
        rows[y][x] = ground
    secret = [door for door in map_.secret_doors if door not in cells]
    return with_values(map_, rows=[*map("".join, rows)], secret_doors=secret)


def with_next_door(map_: Map, cell: Cell) -> Map:
    """Makes a cell a door. A door becomes a secret door, and that an ordinary one again."""
    if map_.ground_at(cell) is Ground.DOOR and cell not in map_.secret_doors:
        return with_values(map_, secret_doors=(*map_.secret_doors, cell))
    return painted(map_, [cell], Ground.DOOR)


def barrier_at(map_: Map, side: Side) -> Barrier | None:
    return next((kind for kind in Barrier if side in map(_in_order, map_.sides(kind))), None)


def with_barrier(map_: Map, sides: Collection[Side], barrier: Barrier | None) -> Map:
    """Puts one kind of barrier on some sides, or with None clears them."""
    new = dict.fromkeys(side for side in sides if map_.holds(side[:2]) and map_.holds(side[2:]))
    lists = {
        kind.value: [side for side in map_.sides(kind) if _in_order(side) not in new]
        + (list(new) if kind is barrier else [])
        for kind in Barrier
    }
    return with_values(map_, rows=map_.layout.rows, **lists)


def with_next_thin_door(map_: Map, side: Side) -> Map:
    """Makes a side a door, then an open door, then a window, and then clears it."""
    old = barrier_at(map_, side)
    new = Barrier.DOOR if old in (None, Barrier.WALL) else _NEXT_DOOR.get(old)
    return with_barrier(map_, [side], new)


def with_label(map_: Map, cell: Cell, text: str) -> Map:
    """Sets the note on a cell. Empty text removes it."""
    labels = {label.at: label for label in map_.labels} | {cell: Label(at=cell, text=text)}
    return with_values(map_, labels=[one for one in labels.values() if text or one.at != cell])


def resized(map_: Map, width: int, height: int) -> Map:
    """Adds or cuts cells at the right and the bottom. Over a picture new cells are floor."""
    new = Ground.FLOOR if map_.image else Ground.WALL
    rows = [row[:width].ljust(width, new) for row in (*map_.rows, *[""] * height)[:height]]

    def is_kept(place: Cell | Side) -> bool:
        return max(place[::2]) < width and max(place[1::2]) < height

    return with_values(
        map_,
        rows=rows,
        labels=[label for label in map_.labels if is_kept(label.at)],
        secret_doors=[*filter(is_kept, map_.secret_doors)],
        **{kind.value: [*filter(is_kept, map_.sides(kind))] for kind in Barrier},
    )


def _between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)


def _in_order(side: Side) -> Side:
    return side_between(side[:2], side[2:])
