"""The cells of a map, and the steps between them. A cell is the number `y * width + x`."""

from typing import Final

from mypy_extensions import i64

from designer.games.ground import Barrier, Ground, Layout, centre_of, neighbours_of

FLOOR: Final = 0
WALL: Final = 1
DOOR: Final = 2
DIFFICULT: Final = 3
COVER: Final = 4
PIT: Final = 5
DAMAGING: Final = 6
WINDOW: Final = 7
OPEN_DOOR: Final = 8
NO_CELL: Final = -1

_GROUNDS: Final[dict[str, int]] = {
    Ground.FLOOR: FLOOR,
    Ground.WALL: WALL,
    Ground.DOOR: DOOR,
    Ground.DIFFICULT: DIFFICULT,
    Ground.COVER: COVER,
    Ground.PIT: PIT,
    Ground.DAMAGING: DAMAGING,
}
_BARRIERS: Final[dict[str, int]] = {
    Barrier.WALL: WALL,
    Barrier.DOOR: DOOR,
    Barrier.WINDOW: WINDOW,
    Barrier.OPEN_DOOR: OPEN_DOOR,
}


class FloorPlan:
    def __init__(self, layout: Layout) -> None:
        self.is_hex = layout.is_hex
        self.width: i64 = max([len(row) for row in layout.rows])
        self.height: i64 = len(layout.rows)
        self.size: i64 = self.width * self.height
        padded = "".join([row.ljust(self.width, Ground.WALL) for row in layout.rows])
        self.ground = [_GROUNDS[letter] for letter in padded]
        self._barriers: dict[int, int] = {}
        self._has_barrier = [False] * self.size  # most cells have none, and need no look-up
        for kind, (x1, y1, x2, y2) in layout.barriers:
            one, other = self.cell_at(x1, y1), self.cell_at(x2, y2)
            if one != NO_CELL and other != NO_CELL:
                self._barriers[self.side_between(one, other)] = _BARRIERS[kind]
                self._has_barrier[one] = self._has_barrier[other] = True
        self.has_doors = DOOR in self.ground or DOOR in self._barriers.values()

    def cell_at(self, x: i64, y: i64) -> i64:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else NO_CELL

    def place_of(self, cell: i64) -> tuple[int, int]:
        return int(cell % self.width), int(cell // self.width)

    def centre(self, cell: i64) -> tuple[float, float]:
        return centre_of(self.place_of(cell), self.is_hex)

    def is_open(self, cell: i64) -> bool:
        return cell != NO_CELL and self.ground[cell] != WALL

    def side_between(self, one: i64, other: i64) -> i64:
        """A number for the side that two cells share. It is never the number of a cell."""
        return (min(one, other) + 1) * self.size + max(one, other)

    def barrier(self, one: i64, other: i64) -> i64:
        """What stands between two neighbouring cells, or `FLOOR` if nothing does."""
        if not self._has_barrier[one]:
            return FLOOR
        return self._barriers.get(self.side_between(one, other), FLOOR)

    def neighbours(self, cell: i64) -> list[int]:
        """The cell in each direction, always in the same order, with `NO_CELL` off the map."""
        places = neighbours_of(self.place_of(cell), self.is_hex, True)
        return [self.cell_at(x, y) for x, y in places]

    def can_step(self, start: i64, end: i64) -> bool:
        """Whether no wall parts two neighbours. A diagonal step may not cut a wall's corner."""
        if not self.is_open(end) or self.barrier(start, end) in (WALL, WINDOW):
            return False
        across = end % self.width - start % self.width
        if self.is_hex or across == 0 or start + across == end:
            return True
        return self._is_free_corner(start, start + across, end) and self._is_free_corner(
            start, end - across, end
        )

    def _is_free_corner(self, start: i64, corner: i64, end: i64) -> bool:
        is_bare = self.barrier(start, corner) == FLOOR and self.barrier(corner, end) == FLOOR
        return is_bare and self.is_open(corner)

    def cells_apart(self, one: i64, other: i64) -> i64:
        """The steps between two cells, if nothing were in the way. [book] A diagonal is one."""
        y1, y2 = one // self.width, other // self.width
        across, down = other % self.width - one % self.width, y2 - y1
        if not self.is_hex:
            return max(magnitude(across), magnitude(down))
        across -= (y2 >> 1) - (y1 >> 1)
        return max(max(magnitude(across), magnitude(down)), magnitude(across + down))

    def footprint(self, cell: i64, span: i64) -> list[int]:
        """The cells under a figure that is `span` cells across, with `NO_CELL` off the map.

        On squares the figure's own cell is its top left. On hexes it takes 1, 3 or 7 cells.
        """
        if span == 1:
            return [cell]
        if self.is_hex:
            return [cell, *self.neighbours(cell)[: 2 if span == 2 else 6]]
        x, y = self.place_of(cell)
        return [self.cell_at(x + i, y + j) for j in range(span) for i in range(span)]


def magnitude(number: i64) -> i64:
    """`abs`, which the compiler has only for Python's own integers."""
    return number if number >= 0 else -number
