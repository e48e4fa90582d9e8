"""Routes among the figures of one fight.

[house] A figure walks through its friends but never through a foe, and ends in cells of its own.
Those who are down take up no room.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import at_least
from designer.sim.figure import Figure
from designer.sim.grid import paths
from designer.sim.grid.spots import Field, Spot, Terrain

_FREE: Final = 0
_FRIEND: Final = 1
_FOE: Final = 2
_FAR: Final[i64] = 250  # in effort. To be further from a foe is no worse
_SHORT_DETOUR: Final[i64] = 2
_WORTH_OF_A_BLOW: Final[i64] = 1000  # in effort, when the chosen foe cannot be reached


class _Note:
    """How a search came to one cell. It counts only while its stamp is the walker's."""

    stamp: i64 = -1
    steps: i64 = 0
    effort: i64 = 0

    def __init__(self) -> None:
        self.came_from: Spot | None = None


class Walker:
    """Finds routes for one figure at a time. A route is a list of spots, without its start."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._notes: list[_Note | None] = [None] * terrain.plan.size
        self._taken = [_FREE] * terrain.plan.size
        self._occupied: list[Spot] = []
        self._search_stamp: i64 = 0

    def look_around(self, figure: Figure) -> Spot:
        """Notes where everyone else stands, for the questions that follow. Returns its own spot."""
        while self._occupied:
            self._mark(self._occupied.pop(), _FREE)
        for friend in figure.side.standing:
            if friend is not figure:
                self._take(friend, _FRIEND)
        for foe in figure.side.foes.standing:
            self._take(foe, _FOE)
        return self.terrain.spot(figure.position)

    def is_free(self, spot: Spot) -> bool:
        return self._taken_by(spot) == _FREE

    def route_toward(
        self, figure: Figure, field: Field, goal: Spot, steps: i64, prefers_last: bool
    ) -> list[Spot]:
        """A route of up to so many steps that ends as near as it can to having a goal in reach."""
        start = self.look_around(figure)
        route = self._downhill(start, field, goal, steps, prefers_last)
        if route is None:
            return self._around_others(figure, start, field, goal, steps, prefers_last)
        return route

    def route_to(self, figure: Figure, end: Spot) -> list[Spot] | None:
        start = self.look_around(figure)
        if not (end.fits and self.is_free(end)):
            return None
        found = self.explore(start, paths.NO_PATH, None, end)
        return self.route_found(end) if found[-1] is end else None

    def route_away(self, figure: Figure, threat: Spot, steps: i64, furthest: i64) -> list[Spot]:
        """Backs away from a threat, keeping it in sight and within `furthest` cells."""
        terrain, spot = self.terrain, self.look_around(figure)
        route: list[Spot] = []
        while True:
            best = spot
            for ahead in terrain.steps(spot):
                is_further = ahead.squared_distance(threat) > best.squared_distance(threat)
                if is_further and ahead.cost <= steps and not ahead.is_harmful:
                    relation = terrain.relation(ahead, threat)
                    has_shot = relation % 4 < 2 and relation // 4 <= furthest
                    if has_shot and self.is_free(ahead) and not self.touches_foe(figure, ahead):
                        best = ahead
            if best is spot:
                return route
            route.append(best)
            spot, steps = best, steps - best.cost

    def explore(
        self,
        start: Spot,
        steps: i64,
        field: Field | None,
        end: Spot | None,
        detour: i64 = paths.NO_PATH,
    ) -> list[Spot]:
        """The spots within so many steps, easiest first.

        It stops early at `end`, or after the easiest free spots that are the field's sources. With
        a field, it passes over spots that are more than a `detour` out of the way.
        """
        longest = detour if field is None else _effort_left(field, start) + detour
        self._search_stamp += 1
        self._reach(start, None, 0, 0)
        found: list[Spot] = []
        buckets: list[list[Spot]] = [[start]]
        effort: i64 = 0
        has_arrived = False
        while effort < len(buckets) and not has_arrived:
            for spot in buckets[effort]:
                note = self._note(spot.cell)
                if note.effort != effort:
                    continue
                found.append(spot)
                if spot is end:
                    return found
                if field is not None and self.is_free(spot) and paths.length_in(field, spot) == 0:
                    has_arrived = True
                for ahead in self.terrain.steps(spot):
                    more = effort + ahead.effort
                    if field is not None and more + _effort_left(field, ahead) > longest:
                        continue
                    known = self._note(ahead.cell)
                    if known.stamp == self._search_stamp and more >= known.effort:
                        continue
                    if note.steps + ahead.cost <= steps and self._taken_by(ahead) != _FOE:
                        self._reach(ahead, spot, note.steps + ahead.cost, more)
                        while len(buckets) <= more:
                            buckets.append([])
                        buckets[more].append(ahead)
            effort += 1
        return found

    def route_found(self, end: Spot) -> list[Spot]:
        """The route by which the last `explore` came to a spot."""
        route: list[Spot] = []
        spot, before = end, self._note(end.cell).came_from
        while before is not None:
            route.append(spot)
            spot, before = before, self._note(before.cell).came_from
        route.reverse()
        return route

    def touches_foe(self, figure: Figure, spot: Spot) -> bool:
        for foe in figure.side.foes.standing:
            if touches(self.terrain, spot, self.terrain.spot(foe.position)):
                return True
        return False

    def _downhill(
        self, start: Spot, field: Field, goal: Spot, steps: i64, prefers_last: bool
    ) -> list[Spot] | None:
        """Follows a best path, which most moves can. None if someone is in its way."""
        route: list[Spot] = []
        spot, effort = start, _effort_left(field, start)
        while effort > 0 and steps > 0:
            best: Spot | None = None
            best_rank = 0.0
            for ahead in self.terrain.steps(spot):
                if _effort_left(field, ahead) + ahead.effort != effort:
                    continue
                taken_by = self._taken_by(ahead)
                rank = ahead.squared_distance(goal) + 1e6 * float(taken_by)
                is_best = best is None or rank < best_rank or (prefers_last and rank == best_rank)
                if is_best and taken_by != _FOE:
                    best, best_rank = ahead, rank
            if best is None:
                return None
            if best.cost > steps:
                break
            route.append(best)
            spot, effort, steps = best, effort - best.effort, steps - best.cost
        return route if spot is start or (self.is_free(spot) and not spot.is_harmful) else None

    def _around_others(
        self, figure: Figure, start: Spot, field: Field, goal: Spot, steps: i64, prefers_last: bool
    ) -> list[Spot]:
        """One who cannot get to its foe in melee would rather end beside another than nowhere."""
        # A short way round is tried first, since there usually is one, or else no room at all.
        found = self.explore(start, steps, field, None, _SHORT_DETOUR)
        could_arrive = paths.steps_of(paths.length_in(field, start)) + _SHORT_DETOUR < steps
        if (
            not self._has_room(field, found)
            and could_arrive
            and self._has_room(field, field.sources)
        ):
            found = self.explore(start, steps, field, None)
        best, best_rank = start, 1e18
        for spot in found:
            if spot is not start and not self.is_free(spot):
                continue
            left = _effort_left(field, spot)
            left = left if left < _FAR else _FAR
            if 1e9 * float(left) > best_rank:
                continue
            if left > 0 and not (field.reach == 0 and self.touches_foe(figure, spot)):
                left += _WORTH_OF_A_BLOW
            if spot.is_harmful:
                left += 3
            rank = 1e9 * float(left) + 1e5 * float(self._note(spot.cell).effort)
            rank += spot.squared_distance(goal)
            if rank < best_rank or (prefers_last and rank == best_rank):
                best, best_rank = spot, rank
        return self.route_found(best)

    def _has_room(self, field: Field, spots: list[Spot]) -> bool:
        """Whether any of some spots is free and has the goal in reach."""
        return any(paths.length_in(field, spot) == 0 and self.is_free(spot) for spot in spots)

    def _note(self, cell: i64) -> _Note:
        note = self._notes[cell]
        if note is None:
            note = self._notes[cell] = _Note()
        return note

    def _reach(self, spot: Spot, came_from: Spot | None, steps: i64, effort: i64) -> None:
        note = self._note(spot.cell)
        note.stamp, note.came_from = self._search_stamp, came_from
        note.steps, note.effort = steps, effort

    def _take(self, figure: Figure, taken_by: int) -> None:
        spot = self.terrain.spot(figure.position)
        self._occupied.append(spot)
        self._mark(spot, taken_by)

    def _mark(self, spot: Spot, taken_by: int) -> None:
        for cell in spot.cells:
            if cell >= 0:
                self._taken[cell] = taken_by

    def _taken_by(self, spot: Spot) -> i64:
        worst: i64 = self._taken[spot.cell]
        if not spot.is_single:
            for cell in spot.cells:
                worst = at_least(worst, self._taken[cell])
        return worst


def touches(terrain: Terrain, spot: Spot, other: Spot) -> bool:
    """Whether two spots are in melee. Few need a look-up."""
    if spot.is_single and other.is_single:
        is_near = spot.squared_distance(other) < 2.5
        if spot.is_in_the_open or not is_near:
            return is_near
    return terrain.relation(spot, other) == 0


def _effort_left(field: Field, spot: Spot) -> i64:
    return paths.effort_of(paths.length_in(field, spot))
