"""Writes a map as a PNG or as Universal VTT. Both are for the players' eyes."""

import base64
import json
from io import BytesIO
from math import atan2, ceil, isqrt
from typing import Any, NamedTuple

from designer.encounter.maps import Map
from designer.export.maps import drawing
from designer.export.maps.geometry import Line, door_side, extent, line_of, outline
from designer.export.pdf import raster
from designer.export.pdf.maps import INCH, draw_map
from designer.export.pdf.typesetter import Typesetter
from designer.games.ground import Ground
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.limits import MAX_MAP_PIXELS

MAP_FORMATS = {"png": mark("PNG picture"), "uvtt": mark("Universal VTT")}


class MapFile(NamedTuple):
    data: bytes
    warnings: list[str]


def export_map(typesetter: Typesetter, map_: Map, kind: str, cell_pixels: int) -> MapFile:
    picture = _png(typesetter, map_, cell_pixels)
    if kind == "png":
        return picture
    hexes = [tr("Universal VTT has only squares, so set the grid to hexes after importing it.")]
    data = json.dumps(_universal_vtt(map_, picture.data, cell_pixels)).encode()
    return MapFile(data, picture.warnings + hexes * map_.is_hex)


def _png(typesetter: Typesetter, map_: Map, cell_pixels: int) -> MapFile:
    width, height = extent(map_)
    if cell_pixels > (limit := isqrt(int(MAX_MAP_PIXELS / width / height))):
        raise InputError(
            tr(
                "the picture would be too large; use at most {limit} pixels to the cell",
                limit=limit,
            )
        )
    size = ceil(width * cell_pixels), ceil(height * cell_pixels)
    picture, pen = typesetter.map_picture(map_, max(size)), typesetter.pen(map_.name)
    with pen.new_page(size):
        draw_map(
            pen, map_, drawing.layers(map_, bool(picture), for_players=True), picture, cell_pixels
        )
    printed, stream = typesetter.finish(pen, ""), BytesIO()
    image = next(raster.pages(printed.pdf, INCH))
    image.save(stream, "PNG", dpi=(cell_pixels, cell_pixels), compress_level=3)
    return MapFile(stream.getvalue(), printed.warnings)


def _universal_vtt(map_: Map, png: bytes, cell_pixels: int) -> dict[str, Any]:
    """A door that fills a cell stands on one of its sides. A window is an open portal."""
    floor = {cell for cell in map_.cells() if map_.ground_at(cell) is not Ground.WALL}
    walls = sorted([*outline(floor, map_.is_hex), *map_.walls])
    doors = [door_side(map_, cell) for cell in sorted(floor) if map_.ground_at(cell) is Ground.DOOR]
    portals = dict.fromkeys([*doors, *map_.doors], True)
    portals |= dict.fromkeys([*map_.open_doors, *map_.windows], False)
    width, height = extent(map_)
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": _point(0, 0),
            "map_size": _point(width, height),
            "pixels_per_grid": cell_pixels,
        },
        "line_of_sight": [_ends(line_of(side, map_.is_hex)) for side in walls],
        "objects_line_of_sight": [],
        "portals": [_portal(line_of(side, map_.is_hex), shut) for side, shut in portals.items()],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "image": base64.b64encode(png).decode(),
    }


def _portal(line: Line, is_shut: bool) -> dict[str, Any]:
    x1, y1, x2, y2 = line
    middle, turn = _point((x1 + x2) / 2, (y1 + y2) / 2), round(atan2(y2 - y1, x2 - x1), 6)
    place = {"position": middle, "bounds": _ends(line), "rotation": turn}
    return place | {"closed": is_shut, "freestanding": False}


def _ends(line: Line) -> list[dict[str, float]]:
    return [_point(*line[:2]), _point(*line[2:])]


def _point(x: float, y: float) -> dict[str, float]:
    return {"x": round(x, 4), "y": round(y, 4)}
