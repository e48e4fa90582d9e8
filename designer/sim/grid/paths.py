"""How far a figure must go to have a goal in reach, if nobody stands in its way.

A path is chosen for the least effort, which counts harm as a long detour. Its length is the steps
that it takes. One number holds both, with the effort in its high bits.
"""

from typing import Final

from mypy_extensions import i64

from designer.sim.grid import sight
from designer.sim.grid.spots import BUILDS, Field, Spot, Terrain

NO_PATH: Final[i64] = 1 << 50
_EFFORT_SHIFT: Final[i64] = 20
_FIRST_LIMIT: Final[i64] = 12
_MAX_SPAN: Final[i64] = 4


def steps_of(length: i64) -> i64:
    return length & ((1 << _EFFORT_SHIFT) - 1)


def effort_of(length: i64) -> i64:
    return length >> _EFFORT_SHIFT


def length_in(field: Field, spot: Spot) -> i64:
    x, y = spot.column - field.left, spot.row - field.top
    if x < 0 or y < 0 or x >= field.width or y >= field.height:
        return NO_PATH
    length: i64 = field.lengths[y * field.width + x]
    return NO_PATH if length < 0 else length


def field_for(terrain: Terrain, start: Spot, goal: Spot, reach: i64) -> Field:
    """A field that holds `start`, unless no path leads from there. `reach` is in cells."""
    build = start.position % BUILDS
    limit = _FIRST_LIMIT
    for known in goal.fields:
        if known.build == build and known.reach == reach:
            if known.is_whole or length_in(known, start) != NO_PATH:
                return known
            limit = 2 * known.limit
    field = Field(build, reach, limit)
    field.sources = _spots_in_reach(terrain, goal, build, reach)
    lengths, field.is_whole = spread(terrain, field.sources, limit)
    while not field.is_whole and start not in lengths:
        field.limit *= 2
        lengths, field.is_whole = spread(terrain, field.sources, field.limit)
    if lengths:
        _fill(field, lengths)
    terrain.remember(len(field.lengths))
    goal.fields = [f for f in goal.fields if f.build != build or f.reach != reach] + [field]
    return field


def spread(terrain: Terrain, sources: list[Spot], limit: i64) -> tuple[dict[Spot, int], bool]:
    """The lengths from some spots, up to an effort, and whether that is all there are.

    This is Dijkstra's method, with a bucket queue.
    """
    found: dict[Spot, int] = dict.fromkeys(sources, 0)
    settled: dict[Spot, int] = {}
    buckets: list[list[Spot]] = [sources]
    effort: i64 = 0
    while effort < len(buckets) and effort <= limit:
        for spot in buckets[effort]:
            if spot in settled:
                continue
            length: i64 = found[spot]
            settled[spot] = length
            longer = length + (spot.effort << _EFFORT_SHIFT) + spot.cost
            while len(buckets) <= effort + spot.effort:
                buckets.append([])
            for before in terrain.steps(spot):
                known = found.get(before)
                if known is None or longer < known:
                    found[before] = longer
                    buckets[effort + spot.effort].append(before)
        effort += 1
    return settled, len(found) == len(settled)


def _fill(field: Field, lengths: dict[Spot, int]) -> None:
    columns, rows = [int(spot.column) for spot in lengths], [int(spot.row) for spot in lengths]
    field.left, field.top = min(columns), min(rows)
    field.width, field.height = max(columns) + 1 - field.left, max(rows) + 1 - field.top
    field.lengths = [-1] * (field.width * field.height)
    for spot, length in lengths.items():
        field.lengths[(spot.row - field.top) * field.width + spot.column - field.left] = length


def next_step(terrain: Terrain, field: Field, spot: Spot, goal: Spot) -> Spot | None:
    """The next spot on a best path, and of those the one that heads straightest for the goal."""
    best: Spot | None = None
    effort = effort_of(length_in(field, spot))
    for ahead in terrain.steps(spot):
        is_on_path = effort_of(length_in(field, ahead)) + ahead.effort == effort
        if is_on_path and (
            best is None or ahead.squared_distance(goal) < best.squared_distance(goal)
        ):
            best = ahead
    return best


def _spots_in_reach(terrain: Terrain, goal: Spot, build: i64, reach: i64) -> list[Spot]:
    """The spots from which the goal is in reach and in sight, without looking through a door."""
    plan, radius = terrain.plan, reach + _MAX_SPAN + 1
    if build < 2 and goal.is_single:
        radius = reach + 1
    found: list[Spot] = []
    no_doors: list[int] = []
    for y in range(max(0, goal.row - radius), min(plan.height, goal.row + radius + 1)):
        for x in range(max(0, goal.column - radius), min(plan.width, goal.column + radius + 1)):
            cell = plan.cell_at(x, y)
            if not plan.is_open(cell):
                continue
            # Sight is tried before a spot is made, since most of a dungeon is out of it.
            if build < 2 and goal.is_single and plan.cells_apart(cell, goal.cell) > 1:
                if sight.view(plan, goal.cell, cell, no_doors) > sight.COVERED:
                    continue
                spot = terrain.spot(cell * BUILDS + build)
                if spot.fits and plan.cells_apart(cell, goal.cell) <= reach:
                    found.append(spot)
                continue
            spot = terrain.spot(cell * BUILDS + build)
            if spot.fits and not any(own in goal.cells for own in spot.cells):
                relation = terrain.relation_with(spot, goal, no_doors)
                if relation % 4 <= sight.COVERED and relation // 4 <= reach:
                    found.append(spot)
    return found
