"""[house] Where the figures start on a map, when the referee has not said.

The sides face each other across the most open ground near the middle, as far apart as the
encounter says. Nothing here depends on which way up the map is.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from designer.sim.grid import paths
from designer.sim.grid.floor_plan import NO_CELL
from designer.sim.grid.spots import BUILDS, Spot, Terrain, span_of

_ROOMY = 3  # cells from a wall. More room than this is no better
_FAR = 1 << 30
_BACK_RANK_COST = 2  # so that seven stand abreast, all as near as the encounter says


class Wish(NamedTuple):
    """What decides where one figure starts. Lengths are in cells."""

    is_party: bool
    build: int
    cell: int  # where the referee put it, or NO_CELL
    behind: int
    rank: tuple[object, ...]  # the lowest stands furthest forward


class NoRoom(Exception):
    """The map has no room for the figure with this index."""


@lru_cache(maxsize=64)
def positions_for(terrain: Terrain, wishes: tuple[Wish, ...], apart: int) -> list[int]:
    """The position of each figure. `apart` is the steps between the sides, and 0 is melee."""
    positions, taken = [0] * len(wishes), set[int]()
    by_rank = sorted(range(len(wishes)), key=lambda i: (wishes[i].cell == NO_CELL, wishes[i].rank))
    fronts = _fronts(terrain, wishes, apart) if any(w.cell == NO_CELL for w in wishes) else {}
    for index in by_rank:
        wish = wishes[index]
        if wish.cell == NO_CELL:
            own, other = fronts[wish.is_party], fronts[not wish.is_party]
            places = _formation(terrain, own, other, wish.behind)
            spots = _spots_over(terrain, places, wish.build, other)
        else:
            spots = _spots_near(terrain, wish)
        spot = next((spot for spot in spots if spot.fits and taken.isdisjoint(spot.cells)), None)
        if spot is None:
            raise NoRoom(index)
        positions[index] = spot.position
        taken.update(spot.cells)
    return positions


def _spots_near(terrain: Terrain, wish: Wish) -> Iterator[Spot]:
    """The referee's own cell, and then others in case a large figure does not fit there."""
    yield terrain.spot(wish.cell * BUILDS + wish.build)
    own = terrain.spot(wish.cell * BUILDS)
    yield from _spots_over(terrain, list(_steps_from(terrain, own)), wish.build, own)


def _spots_over(terrain: Terrain, places: Sequence[Spot], build: int, foe: Spot) -> Iterator[Spot]:
    """For each place, the spots of a build that cover it, starting with the furthest from a foe."""
    plan, span = terrain.plan, span_of(build)
    for place in places:
        if span == 1:
            yield terrain.spot(place.cell * BUILDS + build)
            continue
        offsets = range(1 - span, span)
        cells = (plan.cell_at(place.column + x, place.row + y) for x in offsets for y in offsets)
        spots = (terrain.spot(cell * BUILDS + build) for cell in cells if plan.is_open(cell))
        covering = (spot for spot in spots if place.cell in spot.cells)
        yield from sorted(covering, key=lambda spot: -spot.squared_distance(foe))


def _fronts(terrain: Terrain, wishes: Sequence[Wish], apart: int) -> dict[bool, Spot]:
    """The spot that each side forms up on. A side that is partly placed forms up on those."""
    placed = (wish for wish in sorted(wishes, reverse=True) if wish.cell != NO_CELL)
    fronts = {wish.is_party: terrain.spot(wish.cell * BUILDS) for wish in placed}
    middle = _middle(terrain)
    if not fronts:
        fronts[True] = _spot_at(terrain, middle, (apart + 1) // 2, middle)
    for is_party in (True, False):
        if is_party not in fronts:
            fronts[is_party] = _spot_at(terrain, fronts[not is_party], apart + 1, middle)
    return fronts


@lru_cache(maxsize=32)
def _formation(terrain: Terrain, own: Spot, other: Spot, behind: int) -> list[Spot]:
    """The places for a side, best first: abreast of its front, and then in ranks behind."""
    from_own, from_other = _steps_from(terrain, own), _steps_from(terrain, other)
    wanted = from_other.get(own, _FAR) + behind

    def rank(spot: Spot) -> tuple[object, ...]:
        steps = from_other.get(spot, _FAR)
        is_theirs = spot.squared_distance(other) < spot.squared_distance(own) and steps <= wanted
        shortfall = max(0, wanted - steps)
        return (
            is_theirs,
            spot.is_harmful,
            shortfall,
            from_own[spot] + _BACK_RANK_COST * (steps - wanted),
            steps,
            spot.squared_distance(own),
        )

    return sorted(from_own, key=rank)


@lru_cache(maxsize=32)
def _spot_at(terrain: Terrain, start: Spot, steps: int, middle: Spot) -> Spot:
    """An open spot so many steps from another, or as nearly so as the map allows."""
    away, room = _steps_from(terrain, start), _room(terrain)

    def rank(spot: Spot) -> tuple[object, ...]:
        miss = abs(away[spot] - steps)
        return spot.is_harmful, miss, -room[spot], spot.squared_distance(middle)

    return min(away, key=rank)


@lru_cache(maxsize=8)
def _middle(terrain: Terrain) -> Spot:
    """The most open spot near the centre of the largest part of the map."""
    room = _room(terrain)
    left, largest = dict(room), list[Spot]()
    while len(left) > len(largest):
        part = list(_steps_from(terrain, next(iter(left))))
        largest = max(largest, part, key=len)
        for spot in part:
            del left[spot]
    if not largest:
        raise NoRoom(0)
    x, y = fmean(spot.x for spot in largest), fmean(spot.y for spot in largest)
    return min(largest, key=lambda s: (s.is_harmful, -room[s], (s.x - x) ** 2 + (s.y - y) ** 2))


@lru_cache(maxsize=8)
def _room(terrain: Terrain) -> dict[Spot, int]:
    """How far each spot that can be stood on is from a wall or a pit, up to `_ROOMY`."""
    plan = terrain.plan
    spots = (terrain.spot(cell * BUILDS) for cell in range(plan.size) if plan.is_open(cell))
    room = {spot: _ROOMY for spot in spots if spot.fits}
    edge = {spot for spot in room if len(terrain.steps(spot)) < (6 if plan.is_hex else 8)}
    for depth in range(_ROOMY):
        room |= dict.fromkeys(edge, depth)
        edge = {ahead for spot in edge for ahead in terrain.steps(spot) if room[ahead] == _ROOMY}
    return room


@lru_cache(maxsize=16)
def _steps_from(terrain: Terrain, start: Spot) -> dict[Spot, int]:
    """The steps to every spot that can be walked to, nearest first."""
    lengths, _ = paths.spread(terrain, [start], _FAR)
    return {spot: paths.steps_of(length) for spot, length in lengths.items() if spot.fits} or {
        start: 0
    }
