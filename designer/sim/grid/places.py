"""Turns a board's numbers into the cells and sides of its map, and back, for those who draw it."""

from collections.abc import Iterable
from functools import lru_cache

from designer.games.ground import Cell, Side, side_between
from designer.sim.board import Board
from designer.sim.grid import sight
from designer.sim.grid.board import GridBoard
from designer.sim.grid.floor_plan import NO_CELL, FloorPlan
from designer.sim.grid.spots import cell_of, moved_to


def grid_of(board: Board) -> GridBoard:
    assert isinstance(board, GridBoard)
    return board


def cells_under(board: GridBoard, position: int) -> list[Cell]:
    """The cells that a figure takes. Its own comes first."""
    cells = board.terrain.spot(position).cells
    return [board.terrain.plan.place_of(cell) for cell in cells if cell != NO_CELL]


def own_cell(board: GridBoard, position: int) -> Cell:
    return board.terrain.plan.place_of(cell_of(position))


def position_at(board: GridBoard, position: int, cell: Cell) -> int | None:
    """The position of a figure once it is moved to a cell, or None if it does not fit there."""
    number = board.terrain.plan.cell_at(*cell)
    if not board.terrain.plan.is_open(number):
        return None
    return (
        moved_to(position, number) if board.terrain.spot(moved_to(position, number)).fits else None
    )


def door_number(board: GridBoard, door: Cell | Side) -> int:
    plan = board.terrain.plan
    if len(door) == 2:
        return plan.cell_at(*door)
    return plan.side_between(plan.cell_at(*door[:2]), plan.cell_at(*door[2:]))


def doors_numbered(board: GridBoard, numbers: Iterable[int]) -> frozenset[Cell | Side]:
    plan = board.terrain.plan
    pairs = (divmod(number, plan.size) for number in numbers)
    return frozenset(
        side_between(plan.place_of(one - 1), plan.place_of(other)) if one else plan.place_of(other)
        for one, other in pairs
    )


def cells_in_sight(board: GridBoard, position: int) -> frozenset[Cell]:
    plan, doors = board.terrain.plan, tuple(board.open_doors)
    eyes = (cell for cell in board.terrain.spot(position).cells if plan.is_open(cell))
    return frozenset[Cell]().union(*(_seen_from(plan, cell, doors) for cell in eyes))


@lru_cache(maxsize=64)
def _seen_from(plan: FloorPlan, start: int, open_doors: tuple[int, ...]) -> frozenset[Cell]:
    doors, cells = list(open_doors), filter(plan.is_open, range(plan.size))
    return frozenset(
        plan.place_of(cell)
        for cell in cells
        if sight.view(plan, start, cell, doors) <= sight.COVERED
    )
