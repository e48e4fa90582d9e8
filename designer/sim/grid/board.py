"""The board of a fight on a map. It turns the game's units into cells, and keeps the open doors."""

from __future__ import annotations

from mypy_extensions import i64

from designer.games.ground import Layout
from designer.sim.board import NO_WAY, Board
from designer.sim.dice import DiceSource
from designer.sim.figure import Figure
from designer.sim.grid import paths, sight
from designer.sim.grid.floor_plan import DOOR, OPEN_DOOR
from designer.sim.grid.spots import Field, Spot, Terrain, cell_of, moved_to, terrain_of
from designer.sim.grid.walking import Walker, touches
from designer.sim.spec import FigureSpec


class GridBoard(Board):
    def __init__(self, layout: Layout, units_in_two_cells: i64) -> None:
        super().__init__()
        self.is_map = True
        self.layout = layout
        self.units_in_two_cells = units_in_two_cells
        self.terrain: Terrain = terrain_of(layout)
        self.walker = Walker(self.terrain)
        # The route that the tactics have just chosen, so that the rules need not find it again.
        self._chosen: list[Spot] = []
        self._chosen_from: i64 = -1

    def __reduce__(self) -> tuple[object, ...]:
        return GridBoard, (self.layout, self.units_in_two_cells)

    def for_fight(self) -> Board:
        return GridBoard(self.layout, self.units_in_two_cells)

    def set_open_doors(self, doors: list[int]) -> None:
        self.open_doors, self._chosen_from = doors.copy(), -1

    def units(self, cells: i64) -> i64:
        return (cells * self.units_in_two_cells + 1) >> 1

    def cells(self, units: i64) -> i64:
        return 2 * units // self.units_in_two_cells

    def start_position(self, spec: FigureSpec, is_party: bool) -> i64:
        return spec.position

    def distance(self, start: i64, end: i64) -> i64:
        relation = self._relation(start, end)
        apart = self.units(relation >> 2)
        return apart if relation & 3 <= sight.COVERED else NO_WAY + apart

    def touches(self, start: i64, end: i64) -> bool:
        return touches(self.terrain, self.terrain.spot(start), self.terrain.spot(end))

    def has_cover(self, shooter: i64, target: i64) -> bool:
        return self._relation(shooter, target) & 3 == sight.COVERED

    def gap(self, start: i64, goal: i64, reach: i64) -> i64:
        if self.touches(start, goal) if reach == 0 else self.distance(start, goal) <= reach:
            return 0
        length = paths.length_in(self._field(start, goal, reach), self.terrain.spot(start))
        if length == paths.NO_PATH:
            return NO_WAY + self.distance(start, goal) % NO_WAY
        return self.units(paths.steps_of(length))

    def lead(self, position: i64, start: i64, goal: i64) -> i64:
        own = self.gap(start, goal, 0)
        return NO_WAY if own >= NO_WAY else own - self.gap(position, goal, 0)

    def longest_step(self) -> i64:
        return self.units(2)

    def position_in_reach(self, start: i64, goal: i64, reach: i64) -> i64:
        path = self.path(start, goal, reach)
        return path[-1].position if path else start

    def path(self, start: i64, goal: i64, reach: i64) -> list[Spot]:
        """A best path to have a goal in reach, if nobody stood in the way."""
        if not 0 < self.gap(start, goal, reach) < NO_WAY:
            return []
        terrain, field = self.terrain, self._field(start, goal, reach)
        path: list[Spot] = []
        spot = paths.next_step(terrain, field, terrain.spot(start), terrain.spot(goal))
        while spot is not None:
            path.append(spot)
            spot = paths.next_step(terrain, field, spot, terrain.spot(goal))
        return path

    def toward(self, figure: Figure, goal: i64, reach: i64, squares: i64, dice: DiceSource) -> i64:
        """Ties between routes are broken at random, so that no direction is favoured."""
        if not 0 < self.gap(figure.position, goal, reach) < NO_WAY:
            return figure.position
        field, walker = self._field(figure.position, goal, reach), self.walker
        steps, prefers_last = self.cells(squares), dice.pick(2) == 1
        route = walker.route_toward(figure, field, self.terrain.spot(goal), steps, prefers_last)
        if reach > 0 and self.open_doors:  # which the field does not look through
            for index, spot in enumerate(route):
                is_safe = walker.is_free(spot) and not spot.is_harmful
                if is_safe and self.distance(spot.position, goal) <= reach:
                    return self._choose(figure, route[: index + 1])
        return self._choose(figure, route)

    def away_from(self, figure: Figure, threat: i64, squares: i64, reach: i64) -> i64:
        spot, steps = self.terrain.spot(threat), self.cells(squares)
        return self._choose(figure, self.walker.route_away(figure, spot, steps, self.cells(reach)))

    def out_of_harm(self, figure: Figure, squares: i64) -> i64:
        """One who is in melee steps only where it still is."""
        if not self.is_harmful(figure.position):
            return figure.position
        walker, start = self.walker, self.walker.look_around(figure)
        is_engaged = walker.touches_foe(figure, start)
        for spot in walker.explore(start, self.cells(squares), None, None):
            is_safe = walker.is_free(spot) and not spot.is_harmful
            if is_safe and (not is_engaged or walker.touches_foe(figure, spot)):
                return self._choose(figure, walker.route_found(spot))
        return figure.position

    def is_harmful(self, position: i64) -> bool:
        return self.terrain.spot(position).is_harmful

    def move_cost(self, figure: Figure, end: i64) -> i64:
        route = self._route(figure, end)
        if route is None:
            apart = self.terrain.plan.cells_apart(cell_of(figure.position), cell_of(end))
            return NO_WAY + self.units(apart)
        steps: i64 = 0
        for spot in route:
            steps += spot.cost
        return self.units(steps)

    def walk(self, figure: Figure, goal: i64, squares: i64) -> i64:
        if self.move_cost(figure, goal) <= squares:
            return goal
        route, steps = self._route(figure, goal) or [], self.cells(squares)
        walked: list[Spot] = []
        self.walker.look_around(figure)
        for index, spot in enumerate(route):
            steps -= spot.cost
            if steps >= 0 and self.walker.is_free(spot):
                walked = route[: index + 1]
        return self._choose(figure, walked)

    def cross(self, figure: Figure, end: i64) -> bool:
        """[house] A door costs nothing to open, and stays open."""
        before, is_harmed = self.terrain.spot(figure.position), False
        for spot in self._route(figure, end) or [self.terrain.spot(end)]:
            is_harmed |= spot.is_harmful
            if self.terrain.plan.has_doors:
                self._open_doors_between(before, spot)
            before = spot
        self._chosen_from = -1
        return is_harmed

    def free_position(self, figure: Figure, near: i64) -> i64:
        walker, terrain = self.walker, self.terrain
        walker.look_around(figure)
        own = moved_to(figure.position, cell_of(near))
        small = terrain.spot(near - near % 8 + 1)  # it may look past foes and pits for a place
        seen, queue = {small}, [small]
        for place in queue:
            spot = terrain.spot(moved_to(own, place.cell))
            if spot.fits and walker.is_free(spot) and (place is small or not spot.is_harmful):
                return spot.position
            queue += [ahead for ahead in terrain.steps(place) if ahead not in seen]
            seen.update(terrain.steps(place))
        return own

    def reachable(self, figure: Figure, squares: i64) -> list[Spot]:
        """The spots where a move of up to so many squares could end."""
        found = self.walker.explore(
            self.walker.look_around(figure), self.cells(squares), None, None
        )
        return [spot for spot in found if self.walker.is_free(spot)]

    def doorway_on_the_way(self, start: i64, goal: i64) -> i64:
        """The first doorway on the nearer half of the path, or -1."""
        terrain, plan = self.terrain, self.terrain.plan
        path = [terrain.spot(start), *self.path(start, goal, 0)]
        for index in range((len(path) + 1) // 2 if len(path) > 1 else 0):
            spot, ahead = path[index], path[index + 1]
            is_door = plan.barrier(spot.cell, ahead.cell) in (DOOR, OPEN_DOOR)
            opens_out = len(terrain.steps(spot)) == 2 and len(terrain.steps(ahead)) > 2
            if is_door or opens_out or plan.ground[spot.cell] == DOOR:
                return spot.position
        return -1

    def _relation(self, start: i64, end: i64) -> i64:
        terrain = self.terrain
        spot, other = terrain.spot(start), terrain.spot(end)
        relation = terrain.relation(spot, other)
        if relation & 3 == sight.BEHIND_DOOR and self.open_doors:
            return terrain.relation_with(spot, other, self.open_doors)
        return relation

    def _field(self, start: i64, goal: i64, reach: i64) -> Field:
        terrain = self.terrain
        cells, across = self.cells(reach), terrain.plan.width + terrain.plan.height
        cells = cells if cells < across else across
        return paths.field_for(terrain, terrain.spot(start), terrain.spot(goal), cells)

    def _choose(self, figure: Figure, route: list[Spot]) -> i64:
        self._chosen, self._chosen_from = route, figure.position
        return route[-1].position if route else figure.position

    def _route(self, figure: Figure, end: i64) -> list[Spot] | None:
        if end == figure.position:
            return []
        chosen = self._chosen
        if self._chosen_from == figure.position and chosen and chosen[-1].position == end:
            return chosen
        return self.walker.route_to(figure, self.terrain.spot(end))

    def _open_doors_between(self, before: Spot, spot: Spot) -> None:
        plan = self.terrain.plan
        for index, cell in enumerate(spot.cells):
            old = before.cells[index]
            if cell >= 0 and plan.ground[cell] == DOOR and cell not in self.open_doors:
                self.open_doors.append(cell)
            if cell >= 0 and old >= 0 and plan.barrier(old, cell) == DOOR:
                side = plan.side_between(old, cell)
                if side not in self.open_doors:
                    self.open_doors.append(side)
