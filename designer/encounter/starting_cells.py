"""Edits to where an encounter's figures start on its map."""

from collections.abc import Collection, Sequence
from math import dist
from typing import TYPE_CHECKING

from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.games.ground import Cell, Ground
from designer.games.registry import GAMES
from designer.model.base import with_values

if TYPE_CHECKING:
    from designer.encounter.resolved_encounter import ResolvedEncounter

_CELLS_APART = 6  # on a new map, for an encounter that started in melee


def with_other_map(encounter: Encounter, map_: str | Map | None) -> Encounter:
    """Puts an encounter on another map, or on none. The app places its figures afresh."""
    apart = GAMES[encounter.system].units_in_two_cells * _CELLS_APART // 2
    distance = encounter.distance or (apart if map_ else 0)
    return with_values(unplaced(encounter), map=map_, distance=distance, frontage=None)


def unplaced(encounter: Encounter) -> Encounter:
    rows = [with_values(row, at=()) for row in encounter.creatures]
    return with_values(encounter, creatures=rows, party_at=())


def placed(encounter: "ResolvedEncounter", cells: Sequence[Cell]) -> Encounter:
    """The record with a cell for each figure. `cells` are in the order of the fight's figures."""
    assert encounter.map
    record, sources = encounter.record, encounter.figure_sources()
    by_source = {(row, place): cell for (row, place), cell in zip(sources, cells, strict=True)}
    rows = [
        with_values(row, at=[by_source[index, place] for place in range(row.count)])
        for index, row in enumerate(record.creatures)
    ]
    party: list[Cell] = []
    for place in range(len(encounter.party)):
        # A list has no gaps, so an absent hero needs a cell too.
        taken = {*cells, *party}
        party.append(by_source.get((None, place)) or _free_cell(encounter.map, cells[0], taken))
    return with_values(record, creatures=rows, party_at=party)


def with_edited_map(encounter: Encounter, old: Map, new: Map) -> Encounter:
    """Gives an encounter its own copy of a map. Whoever is painted over steps aside."""
    taken = {*encounter.party_at, *(cell for row in encounter.creatures for cell in row.at)}

    def kept(cell: Cell) -> Cell:
        ground = new.ground_at(cell)
        if ground is Ground.WALL or (ground is Ground.PIT and old.ground_at(cell) is not ground):
            taken.add(cell := _free_cell(new, cell, taken))
        return cell

    rows = [with_values(row, at=[*map(kept, row.at)]) for row in encounter.creatures]
    return with_values(
        encounter, map=new, creatures=rows, party_at=[*map(kept, encounter.party_at)]
    )


def _free_cell(map_: Map, near: Cell, taken: Collection[Cell]) -> Cell:
    free = (c for c in map_.cells() if c not in taken and map_.rows[c[1]][c[0]] == Ground.FLOOR)
    return min(free, key=lambda cell: dist(cell, near), default=near)
