"""The fields for a creature's or a hero's emblem and portrait."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QSlider, QWidget

from designer.export import emblems
from designer.gui.common import dialogs, style, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Label, TextBox
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.parts import DynamicSection
from designer.model.errors import FieldPath
from designer.storage import portraits

_MAX_FOUND, _ICON = 300, 44


def picture_fields(binder: Binder, at: FieldPath = ()) -> QWidget:
    emblem = binder.field(*at, "emblem")
    pick = widgets.button("Pick…", lambda: _pick_emblem(binder, at, pick), hint="Search the icons")
    choose = widgets.button("Choose…", lambda: _choose(binder, at, choose), "image-outline")

    def follow() -> None:
        name, family = binder.read((*at, "name")), "hero" if at else binder.read(("family",))
        emblem.editor.hint(emblems.emblem_for("", name, family).partition(":")[2])
        icon = emblems.emblem_for(binder.read((*at, "emblem")), name, family)
        pick.setIcon(style.icon(icon))

    binder.watch(pick, follow)
    line = side_by_side([(emblem, 2), (pick, 0), (binder.field(*at, "image"), 3), (choose, 0)])
    crop = DynamicSection(
        binder, lambda: bool(binder.read((*at, "image"))), partial(_crop, binder, at)
    )
    return widgets.container(widgets.column(line, crop))


def _crop(binder: Binder, at: FieldPath) -> Iterator[QWidget]:
    if not binder.read((*at, "image")):
        return
    path, slider = (*at, "image_crop"), QSlider(Qt.Orientation.Horizontal)
    slider.setRange(0, 100)
    slider.setSingleStep(5)
    slider.setAccessibleName("Crop")
    slider.actionTriggered.connect(
        lambda: binder.write(path, slider.sliderPosition(), "change of crop", True)
    )
    binder.watch(slider, lambda: slider.setValue(binder.read(path) or 0))
    ends = Label("Where it must be cut, keep its top", "label"), Label("its foot", "label")
    yield widgets.container(widgets.row(ends[0], slider, ends[1]))


def _choose(binder: Binder, at: FieldPath, parent: QWidget) -> None:
    kinds, folder = "Images (*.png *.jpg *.jpeg *.webp)", binder.folder()
    path = dialogs.file_to_open(parent, "Choose a portrait", kinds)
    if path and (
        image := wait_for(parent, "Copying the portrait…", lambda _: portraits.attach(path, folder))
    ):
        binder.write((*at, "image"), image, "change of portrait", False)


def _pick_emblem(binder: Binder, at: FieldPath, parent: QWidget) -> None:
    dialog = EmblemPicker(parent)
    if dialog.exec() and (item := dialog.icons.currentItem()):
        icon = item.data(Qt.ItemDataRole.UserRole)
        bare = icon.partition(":")[2]
        binder.write(
            (*at, "emblem"),
            bare if emblems.named(bare) == icon else icon,
            "change of emblem",
            False,
        )
    dialog.deleteLater()


class EmblemPicker(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Pick an emblem")
        self.resize(700, 520)
        self.search = TextBox(placeholderText="Search: wolf, skull, crown…")
        self.search.setAccessibleName("Search the emblems")
        self.icons = QListWidget()
        self.icons.setAccessibleName("Emblems")
        self.icons.setViewMode(QListWidget.ViewMode.IconMode)
        self.icons.setMovement(QListWidget.Movement.Static)
        self.icons.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.icons.setIconSize(QSize(_ICON, _ICON))
        self.icons.setGridSize(QSize(108, _ICON + 30))
        self.count, use = Label(role="muted"), widgets.button("Use it", self.accept)
        use.setDefault(True)
        foot = widgets.row(self.count, STRETCH, use, widgets.button("Cancel", self.reject))
        self.setLayout(widgets.column(self.search, self.icons, foot, margin=12))
        self.search.textChanged.connect(self._fill)
        self.icons.itemDoubleClicked.connect(self.accept)
        self._fill()

    def _fill(self) -> None:
        self.icons.clear()
        found, colour = emblems.search(self.search.text(), _MAX_FOUND), style.colours()["text"]
        for icon in found:
            item = QListWidgetItem(style.icon(icon, colour), icon.partition(":")[2], self.icons)
            item.setData(Qt.ItemDataRole.UserRole, icon)
        self.icons.setCurrentRow(0)
        self.count.show_text("" if found else "No icon has that in its name.")
