"""The tools of the map editor. Each turns a stroke into a new map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import dist

from PySide6.QtWidgets import QInputDialog, QWidget

from designer.encounter import map_edits
from designer.encounter.maps import Map
from designer.export.maps.geometry import Point, cell_at, line_of, side_at
from designer.games.ground import Barrier, Cell, Ground, Side
from designer.gui.maps.painting import HIGHLIGHT, Scene
from designer.i18n import tr
from designer.text.maps import ground_rule

_NEAR_A_SIDE = 0.28  # of its middle, in cell widths. Further off, a stroke only passes its end
_BRUSHES = {
    Ground.FLOOR: "square-outline",
    Ground.WALL: "wall",
    Ground.DIFFICULT: "waves",
    Ground.COVER: "pillar",
    Ground.PIT: "close-box",
    Ground.DAMAGING: "fire",
}


@dataclass(frozen=True)
class Tool:
    name: str
    icon: str

    def hint(self, map_: Map) -> str:
        raise NotImplementedError

    def preview(self, scene: Scene, stroke: Sequence[Point]) -> Scene:
        return replace(scene, tints=[*scene.tints, (HIGHLIGHT, set(self.cells(scene.map, stroke)))])

    def cells(self, map_: Map, stroke: Sequence[Point]) -> list[Cell]:
        return [cell_at(stroke[-1], map_.is_hex)]

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        raise NotImplementedError


@dataclass(frozen=True)
class Digger(Tool):
    shape: Callable[[Cell, Cell], list[Cell]]
    advice: str

    def hint(self, map_: Map) -> str:
        return self.advice

    def cells(self, map_: Map, stroke: Sequence[Point]) -> list[Cell]:
        return self.shape(cell_at(stroke[0], map_.is_hex), cell_at(stroke[-1], map_.is_hex))

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        return map_edits.dug(map_, self.cells(map_, stroke))


@dataclass(frozen=True)
class Brush(Tool):
    ground: Ground

    def hint(self, map_: Map) -> str:
        return ground_rule(map_, self.ground)

    def cells(self, map_: Map, stroke: Sequence[Point]) -> list[Cell]:
        return [cell_at(point, map_.is_hex) for point in stroke]

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        return map_edits.painted(map_, self.cells(map_, stroke), self.ground)


class Door(Tool):
    def hint(self, map_: Map) -> str:
        return " ".join([ground_rule(map_, Ground.DOOR), tr("Click it again to make it secret.")])

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        return map_edits.with_next_door(map_, cell_at(stroke[-1], map_.is_hex))


class ThinWall(Tool):
    def hint(self, map_: Map) -> str:
        return tr("Drag along the lines between cells. Start on a thin wall to rub it out.")

    def preview(self, scene: Scene, stroke: Sequence[Point]) -> Scene:
        return replace(scene, marked_sides=_sides(scene.map, stroke))

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        sides = _sides(map_, stroke)
        is_there = map_edits.barrier_at(map_, sides[0]) is Barrier.WALL
        return map_edits.with_barrier(map_, sides, None if is_there else Barrier.WALL)


class ThinDoor(Tool):
    def hint(self, map_: Map) -> str:
        return tr(
            "Click a line between cells. Each click makes it a door, open, a window, or bare."
        )

    def preview(self, scene: Scene, stroke: Sequence[Point]) -> Scene:
        return replace(scene, marked_sides=[side_at(stroke[-1], scene.map.is_hex)])

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        return map_edits.with_next_thin_door(map_, side_at(stroke[-1], map_.is_hex))


class Note(Tool):
    def hint(self, map_: Map) -> str:
        return tr("Click a cell to give it a numbered note, which only you will see.")

    def applied(self, map_: Map, stroke: Sequence[Point], parent: QWidget) -> Map:
        if not map_.holds(cell := cell_at(stroke[-1], map_.is_hex)):
            return map_
        old = next((label.text for label in map_.labels if label.at == cell), "")
        text, is_given = QInputDialog.getText(parent, self.name, tr("Text"), text=old)
        return map_edits.with_label(map_, cell, text.strip()) if is_given else map_


def tools() -> list[Tool]:
    floor, wall, *special = (Brush(ground.label, icon, ground) for ground, icon in _BRUSHES.items())
    room, corridor = tr("Drag from corner to corner."), tr("Drag from one end to the other.")
    return [
        Digger(tr("Room"), "vector-rectangle", map_edits.rectangle, room),
        Digger(tr("Corridor"), "vector-polyline", map_edits.corridor, corridor),
        floor,
        wall,
        Door(Ground.DOOR.label, "door"),
        *special,
        ThinWall(Barrier.WALL.label, "border-inside"),
        ThinDoor(tr("Thin door or window"), "window-closed-variant"),
        Note(tr("Note"), "numeric-1-box-outline"),
    ]


def _sides(map_: Map, stroke: Sequence[Point]) -> list[Side]:
    sides = []
    for point in stroke:
        x1, y1, x2, y2 = line_of(side := side_at(point, map_.is_hex), map_.is_hex)
        sides += [side] * (dist(point, ((x1 + x2) / 2, (y1 + y2) / 2)) < _NEAR_A_SIDE)
    return list(dict.fromkeys(sides)) or [side_at(stroke[0], map_.is_hex)]
