"""A map's tab: its name, size and picture on the left, and the editor on the right."""

from PySide6.QtWidgets import QSpinBox

from designer.encounter import map_edits
from designer.encounter.cells import MAX_CELLS_ACROSS
from designer.encounter.maps import Map
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH
from designer.gui.forms.binder import change_of, side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Panes, Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.maps import map_files
from designer.gui.maps.map_editor import MapEditor
from designer.gui.maps.painting import Scene
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.storage.lookup import with_whole_path
from designer.storage.maps.importing import PICTURE_SUFFIXES


class MapTab(Tab):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, self.editor = self.binder, MapEditor(has_figures=False)
        self._sizes = [self._size_box(name) for name in (tr("Cells across"), tr("Cells down"))]
        choose = widgets.button(tr("Choose…"), self._choose_picture, "image-outline")
        form: list[widgets.LayoutItem] = [
            binder.field("name"),
            binder.line((), "grid damage"),
            side_by_side((widgets.captioned(box), 1) for box in self._sizes),
            side_by_side([(binder.field("image"), 1), (choose, 0)]),
            binder.field("notes"),
            widgets.button(tr("Build an encounter here"), self.setting_a_fight.emit, "sword-cross"),
            widgets.row(
                widgets.button(tr("Print…"), self.printing.emit, "printer"),
                widgets.button(tr("Export…"), self._export, "export"),
                STRETCH,
            ),
            binder.live_label("muted", self._key),
        ]
        pane = widgets.container(widgets.column(self.editor, margin=8))
        self.lay_out(form, Panes((tr("Map"), lambda: pane)), (5, 13))
        self.editor.edited.connect(self._take_edit)
        binder.watch(self.editor, self._show)

    @property
    def map(self) -> Map:
        assert isinstance(self.document.record, Map)
        return self.document.record

    def _drawn_map(self) -> Map:
        return with_whole_path(self.map, self.document.folder)

    def _show(self) -> None:
        self.editor.show_scene(Scene(self._drawn_map()))
        for box, size in zip(self._sizes, (self.map.width, self.map.height), strict=True):
            box.blockSignals(True)
            box.setValue(size)
            box.blockSignals(False)

    def _take_edit(self, new: Map, tool: str) -> None:
        self.document.replace(with_values(new, image=self.map.image), change_of(tool))

    def _size_box(self, name: str) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=MAX_CELLS_ACROSS)
        box.setKeyboardTracking(False)  # or typing 30 would first cut the map to 3 cells
        box.setAccessibleName(name)
        box.valueChanged.connect(self._resize)
        return box

    def _resize(self) -> None:
        width, height = (box.value() for box in self._sizes)
        self.document.replace(map_edits.resized(self.map, width, height), change_of(tr("Size")))

    def _key(self) -> str:
        return "\n".join(f"{n}. {label.text}" for n, label in enumerate(self.map.labels, 1))

    def _choose_picture(self) -> None:
        filters = tr("Images") + f" (*{' *'.join(PICTURE_SUFFIXES)})"
        if path := dialogs.file_to_open(self, mark("Choose a picture"), filters):
            is_blank = self.map.rows == map_edits.new_map(self.map.name).rows
            with dialogs.showing_errors(self):
                if new := map_files.with_picture(
                    self, self.map, path, self.document.folder, is_blank
                ):
                    self.document.replace(new, change_of(tr("Picture")))

    def _export(self) -> None:
        with dialogs.showing_errors(self):
            map_files.export(self, self._drawn_map(), self.document.library.folder)
