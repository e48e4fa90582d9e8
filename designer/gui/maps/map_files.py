"""Brings maps and their pictures into the library, and writes them out."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QInputDialog, QSpinBox, QWidget

from designer.encounter.cells import MAX_CELLS_ACROSS
from designer.encounter.map_edits import new_map
from designer.encounter.maps import Map
from designer.export.options import remembered
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import Choice, captioned
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.limits import DEFAULT_CELL_PIXELS, MAX_CELL_PIXELS, MIN_CELL_PIXELS
from designer.model.progress import Progress
from designer.storage import disk
from designer.storage.maps import importing
from designer.storage.maps.pictures import read_picture
from designer.storage.maps.shapes import ImportedMap
from designer.storage.records import StoredRecord


def is_importable(path: Path) -> bool:
    return path.suffix.lower() in importing.PICTURE_SUFFIXES or importing.is_map_file(path)


def import_map(parent: QWidget, path: Path, folder: Path) -> tuple[StoredRecord, list[str]] | None:
    """Saves another tool's map, or a picture under a grid. It comes with what to look over."""
    if path.suffix.lower() in importing.PICTURE_SUFFIXES:
        map_ = with_picture(parent, new_map(importing.name_from(path)), path, folder, True)
        advice = tr("Every cell is floor. Draw the walls over the picture.")
        return (importing.save(ImportedMap(map_, None, []), folder), [advice]) if map_ else None

    def work(progress: Progress) -> tuple[StoredRecord, list[str]]:
        imported = importing.read(path)
        progress(0.7)
        return importing.save(imported, folder), imported.notes

    return wait_for(parent, tr("Reading the map…"), work)


def with_picture(
    parent: QWidget, map_: Map, path: Path, folder: Path, is_blank: bool
) -> Map | None:
    """Lays a picture under a map. A blank map takes the picture's shape, and is all floor."""
    if not (picture := wait_for(parent, tr("Reading the picture…"), lambda _: read_picture(path))):
        return None
    if is_blank:
        guess = min(max(round(picture.image.width / DEFAULT_CELL_PIXELS), 4), MAX_CELLS_ACROSS)
        question = tr("How many cells wide is the picture?")
        across, is_given = QInputDialog.getInt(
            parent, tr("Map"), question, guess, 1, MAX_CELLS_ACROSS
        )
        if not is_given:
            return None
        map_ = importing.over_picture(map_, picture, across)
    disk.make_folder(folder)
    return with_values(map_, image=picture.store(map_.name, folder))


def export(parent: QWidget, map_: Map, library: Path) -> None:
    from designer.export.map_files import (  # reportlab is slow to load
        MAP_FORMATS,
        MapFile,
        export_map,
    )
    from designer.export.pdf.typesetter import Typesetter

    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Export the map"))
    kind = Choice(tr("Format"), [(tr(label), key) for key, label in MAP_FORMATS.items()])
    pixels = QSpinBox(minimum=MIN_CELL_PIXELS, maximum=MAX_CELL_PIXELS, value=DEFAULT_CELL_PIXELS)
    pixels.setAccessibleName(tr("Pixels across a cell"))
    buttons = dialogs.button_row(dialog, widgets.button(tr("Export…"), dialog.accept))
    dialog.setLayout(widgets.column(captioned(kind), captioned(pixels), buttons, margin=12))
    if not dialogs.run(dialog):
        return
    suffix, size, title = kind.value, pixels.value(), mark("Export as {format}")
    name = f"{disk.file_stem(map_.name)}.{suffix}"

    def work(_: Progress) -> MapFile:
        return export_map(Typesetter(remembered(), library), map_, suffix, size)

    path = dialogs.file_to_write(parent, title, name, format_name=MAP_FORMATS[suffix])
    if path and (made := wait_for(parent, tr("Exporting…"), work)):
        disk.write_bytes(path, made.data)
        if made.warnings:
            dialogs.show_message(parent, "\n".join(made.warnings))
