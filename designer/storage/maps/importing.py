"""Tells a map's file from a creature's, reads it, and saves it in the library."""

import re
from contextlib import suppress
from pathlib import Path

from designer.encounter.cells import MAX_CELLS_ACROSS
from designer.encounter.maps import Map
from designer.games.ground import HEX_ROW, Ground
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.labels import capitalised
from designer.storage import disk, records
from designer.storage.json_text import parse_json
from designer.storage.maps import one_page_dungeon, universal_vtt
from designer.storage.maps.pictures import MapPicture
from designer.storage.maps.shapes import ImportedMap
from designer.storage.records import StoredRecord

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_MAP_BYTES = 100 * disk.MB
_MAP_KEYS = re.compile(r'"(rects|map_size|line_of_sight)"\s*:')
_HEAD = 64 * disk.KB


def is_map_file(path: Path) -> bool:
    """JSON may hold monsters or a map, so its first part is looked at."""
    if path.suffix.lower() == ".json":
        with suppress(OSError), path.open("rb") as file:
            head = file.read(_HEAD).replace(b"\0", b"")  # the keys are ASCII, even in UTF-16
            return bool(_MAP_KEYS.search(head.decode("latin-1")))
    return path.suffix.lower() in SUFFIXES


def read(path: Path) -> ImportedMap:
    text = disk.decode(disk.read_bytes(path, MAX_MAP_BYTES), path)
    name = name_from(path)
    try:
        if not isinstance(data := parse_json(text), dict):
            raise InputError(tr("this is not a Universal VTT or One Page Dungeon map"))
        if "rects" in data:
            return one_page_dungeon.read(data, name)
        return universal_vtt.read(data, path, name)
    except InputError as error:
        raise error.in_file(path) from None


def over_picture(map_: Map, picture: MapPicture, across: int) -> Map:
    """A map of open floor, with so many cells across a picture, and as many down as suit it."""
    width, height = picture.image.size
    down = round(across * height / width / (HEX_ROW if map_.is_hex else 1))
    rows = (Ground.FLOOR * across,) * max(1, min(down, MAX_CELLS_ACROSS))
    return Map(name=map_.name, grid=map_.grid, rows=rows, notes=map_.notes)


def name_from(path: Path) -> str:
    return capitalised(" ".join(re.split(r"[\s_-]+", path.stem)).strip())[:200] or tr("Map")


def save(imported: ImportedMap, folder: Path, overwrite: bool = False) -> StoredRecord:
    """Saves a map in a new file, unless the same map is there. `overwrite` replaces a namesake."""
    map_, path = imported.map, folder / f"{disk.file_stem(imported.map.name)}.yaml"
    records.within_limit(records.to_text(map_), path)  # before its picture is stored
    disk.make_folder(folder)
    if imported.picture:
        map_ = with_values(map_, image=imported.picture.store(map_.name, folder))
    there = records.try_load(path) if path.exists() else None
    if there and there.record == map_:
        return there
    is_replaced = overwrite and there and isinstance(there.record, Map)
    return records.save(map_, path if is_replaced else disk.free_path(folder, map_.name))
