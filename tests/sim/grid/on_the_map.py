"""A scripted fight on a map that is drawn with its figures in it."""

from designer.encounter.maps import Map
from designer.encounter.on_a_map import on_a_map
from designer.games.registry import game_of
from designer.model.base import build
from designer.sim.board import NO_WAY
from designer.sim.commands import Move
from designer.sim.fight import Fight
from designer.sim.grid import places
from designer.sim.grid.spots import moved_to
from tests.sim.table import Table


class MapTable(Table):
    """In the picture, the digits from 1 are the figures: the heroes first, and then the foes."""

    def __init__(self, picture, heroes, foes, at=None, **keys):
        super().__init__(heroes, foes)
        rows = picture.split()
        cells = {
            int(c): (x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c.isdigit()
        }
        plain = ["".join("." if c.isdigit() else c for c in row) for row in rows]
        self.map = build(Map, {"name": "Test", "rows": plain} | keys)
        starts = [(cell, ()) for _, cell in sorted((cells | (at or {})).items())]
        self.spec = on_a_map(self.spec, self.map, starts, game_of(heroes[0]).units_in_two_cells)
        self.fight = Fight(self.spec, self.dice, {}, recording=True)
        self.board = self.fight.board

    def cell(self, name):
        return places.own_cell(self.board, self[name].position)

    def position(self, name, cell):
        return moved_to(self[name].position, self.board.terrain.plan.cell_at(*cell))

    def cost(self, name, cell):
        """What a move to a cell costs in the game's units, or None if there is no way."""
        cost = self.board.move_cost(self[name], self.position(name, cell))
        return cost if cost < NO_WAY else None

    def move(self, name, cell, *faces):
        return self.command(Move(self[name].number, self.position(name, cell)), *faces)

    def sees(self, name, other):
        return self[name].distance_to(self[other]) < NO_WAY
