"""What the players have seen of a map. A set of cells is saved as a number with a bit for each."""

from collections.abc import Iterable

from designer.encounter.maps import Map
from designer.games.ground import Cell, Ground, neighbours_of
from designer.sim.figure import Figure
from designer.sim.grid.places import cells_in_sight, cells_under, grid_of
from designer.tracker.table import Table


def look_around(table: Table) -> None:
    """Notes the ground and the figures that the party can now see."""
    if map_ := table.encounter.map:
        notes = table.notes
        notes.explored = _written(map_, _cells(map_, notes.explored) | _in_view(table, map_))
        notes.met = sorted({*notes.met, *(figure.number for figure in figures_in_view(table))})


def uncover(table: Table, cells: Iterable[Cell], is_shown: bool) -> None:
    """Shows cells to the players, or covers them again. What the party sees cannot be covered."""
    map_, notes = table.encounter.map, table.notes
    assert map_
    cells, uncovered = set(filter(map_.holds, cells)), _cells(map_, notes.uncovered)
    notes.uncovered = _written(map_, uncovered | cells if is_shown else uncovered - cells)
    notes.explored = _written(map_, _cells(map_, notes.explored) - cells)


def revealed(table: Table, map_: Map) -> frozenset[Cell]:
    """The cells that the players are shown: those that were seen, and the walls around them."""
    seen = _cells(map_, table.notes.explored)
    # Not around a door, where they would show that a secret one is no wall.
    inner = (cell for cell in seen if map_.ground_at(cell) is not Ground.DOOR)
    around = {each for cell in inner for each in neighbours_of(cell, map_.is_hex, True)}
    walls = (cell for cell in around - seen if _looks_like_wall(map_, cell))
    return frozenset({*seen, *walls})


def figures_in_view(table: Table) -> list[Figure]:
    """The party, and the foes who are in its sight or in cells that the referee has uncovered."""
    assert table.encounter.map
    board, in_view = grid_of(table.fight.board), _in_view(table, table.encounter.map)
    return [
        figure
        for figure in table.in_order()
        if figure.number not in table.notes.hidden
        and (figure.side.is_party or not in_view.isdisjoint(cells_under(board, figure.position)))
    ]


def _in_view(table: Table, map_: Map) -> set[Cell]:
    board = grid_of(table.fight.board)
    views = (cells_in_sight(board, figure.position) for figure in table.fight.party.standing)
    return _cells(map_, table.notes.uncovered).union(*views)


def _looks_like_wall(map_: Map, cell: Cell) -> bool:
    return map_.ground_at(cell) is Ground.WALL or cell in map_.secret_doors


def _written(map_: Map, cells: set[Cell]) -> str:
    bits = "".join("1" if cell in cells else "0" for cell in map_.cells())
    return f"{int(bits[::-1], 2):x}" if cells else ""


def _cells(map_: Map, written: str) -> set[Cell]:
    bits = f"{int(written or '0', 16):b}"[::-1]
    return {cell for cell, bit in zip(map_.cells(), bits, strict=False) if bit == "1"}
