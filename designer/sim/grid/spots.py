"""The spots of a map: where a figure of some build can stand, step and see.

On a map, a position holds a cell and a build. The build is how many cells across a figure is, and
whether it flies. A spot is worked out when it is first asked for, so a fight in one room of a
dungeon never looks at the rest.
"""

from __future__ import annotations

import threading
from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from designer.games.ground import Layout
from designer.sim.grid import sight
from designer.sim.grid.floor_plan import COVER, DAMAGING, DIFFICULT, FLOOR, PIT, FloorPlan

BUILDS: Final[i64] = 8
_HARM_DETOUR: Final[i64] = 8  # the steps that a figure would go out of its way to avoid harm
_MAX_REMEMBERED: Final[i64] = 2_000_000  # views and path lengths, at about 40 bytes each
_NO_DOORS: Final[list[int]] = []


def build_of(span: i64, flies: bool) -> i64:
    return 2 * (span - 1) + (1 if flies else 0)


def span_of(position: i64) -> i64:
    return position % BUILDS // 2 + 1


def cell_of(position: i64) -> i64:
    return position // BUILDS


def moved_to(position: i64, cell: i64) -> i64:
    """The position of the same figure in another cell."""
    return cell * BUILDS + position % BUILDS


class Field:
    """How far each spot is from having one goal in reach. `paths.py` fills it in."""

    def __init__(self, build: i64, reach: i64, limit: i64) -> None:
        self.build = build
        self.reach = reach
        self.limit = limit  # spots that take more effort than this have not been looked at
        self.is_whole = False
        self.sources: list[Spot] = []  # those that have the goal in reach
        # The lengths within a rectangle, row by row, with -1 for none. A dict would be slower.
        self.left: i64 = 0
        self.top: i64 = 0
        self.width: i64 = 0
        self.height: i64 = 0
        self.lengths: list[int] = []


class Spot:
    def __init__(self, plan: FloorPlan, position: i64) -> None:
        self.position = position
        self.cell = cell_of(position)
        self.cells = plan.footprint(self.cell, span_of(position))
        flies = position % 2 == 1
        grounds = [plan.ground[cell] for cell in self.cells if plan.is_open(cell)]
        self.fits = len(grounds) == len(self.cells) and (flies or PIT not in grounds)
        if self.fits and len(self.cells) > 1:
            self.fits = not _straddles_a_wall(plan, self.cells)
        self.is_harmful = DAMAGING in grounds and not flies
        is_slow = (DIFFICULT in grounds or COVER in grounds) and not flies
        self.cost: i64 = 2 if is_slow else 1  # the steps that it takes to enter
        self.effort: i64 = self.cost + (_HARM_DETOUR if self.is_harmful else 0)
        self.is_single = len(self.cells) == 1
        self.is_in_the_open = self.is_single and all(
            plan.can_step(self.cell, cell)
            for cell in plan.neighbours(self.cell)
            if plan.is_open(cell)
        )
        self.column: i64 = self.cell % plan.width
        self.row: i64 = self.cell // plan.width
        x, y = plan.centre(self.cell)
        inset = 0.0 if plan.is_hex else float(span_of(position) - 1) / 2
        self.x, self.y = x + inset, y + inset
        self.steps: list[Spot] | None = None
        self.views: dict[Spot, int] = {}
        self.fields: list[Field] = []

    def squared_distance(self, other: Spot) -> float:
        across, down = self.x - other.x, self.y - other.y
        return across * across + down * down


class Terrain:
    """All the spots of one map."""

    def __init__(self, layout: Layout) -> None:
        self.plan = FloorPlan(layout)
        self._spots: list[Spot | None] = [None] * (self.plan.size * BUILDS)
        self._remembered: i64 = 0
        self._lock = threading.Lock()

    def spot(self, position: i64) -> Spot:
        known = self._spots[position]
        return self._new_spot(position) if known is None else known

    def _new_spot(self, position: i64) -> Spot:
        with self._lock:  # spots are compared by identity, so two threads may not each make one
            spot = self._spots[position] or Spot(self.plan, position)
            self._spots[position] = spot
        return spot

    def steps(self, spot: Spot) -> list[Spot]:
        """The spots that are one step away."""
        known = spot.steps
        if known is None:
            known = spot.steps = self._find_steps(spot)
        return known

    def _find_steps(self, spot: Spot) -> list[Spot]:
        plan, found = self.plan, []
        for cell in plan.neighbours(spot.cell):
            ahead = self.spot(moved_to(spot.position, cell)) if plan.is_open(cell) else None
            if ahead is not None and ahead.fits:
                pairs = zip(spot.cells, ahead.cells, strict=True)
                if all(plan.is_open(old) and plan.can_step(old, new) for old, new in pairs):
                    found.append(ahead)
        return found

    def relation(self, spot: Spot, other: Spot) -> i64:
        """The cells between two spots times four, plus the view with all doors shut.

        Spots that touch are 0 cells apart. Otherwise the target's own cell counts.
        """
        known = spot.views.get(other)
        if known is None:
            self.remember(1)
            known = spot.views[other] = self.relation_with(spot, other, _NO_DOORS)
        return known

    def relation_with(self, spot: Spot, other: Spot, open_doors: list[int]) -> i64:
        plan = self.plan
        nearest: i64 = plan.size
        best: i64 = sight.BLOCKED
        for own in spot.cells:
            for theirs in other.cells:
                if plan.is_open(own) and plan.is_open(theirs):
                    apart = plan.cells_apart(own, theirs)
                    if apart == 0 or (apart == 1 and plan.can_step(own, theirs)):
                        return 0
                    nearest = min(nearest, apart)
                    if best != sight.CLEAR:
                        best = min(best, sight.view(plan, own, theirs, open_doors))
        return 4 * nearest + best

    def remember(self, count: i64) -> None:
        """Counts what is about to be stored, and forgets everything once that is too much."""
        self._remembered += count
        if self._remembered > _MAX_REMEMBERED:
            self._remembered = count
            for spot in self._spots:
                if spot is not None:
                    spot.views, spot.fields = {}, []


@lru_cache(maxsize=8)
def terrain_of(layout: Layout) -> Terrain:
    return Terrain(layout)


def _straddles_a_wall(plan: FloorPlan, cells: list[int]) -> bool:
    pairs = [(one, other) for one in cells for other in cells if one < other]
    return any(plan.cells_apart(a, b) == 1 and plan.barrier(a, b) != FLOOR for a, b in pairs)
