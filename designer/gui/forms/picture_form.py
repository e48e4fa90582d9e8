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
from designer.gui.forms.parts import shown_if
from designer.i18n import mark, tr
from designer.model.errors import FieldPath
from designer.storage import portraits

_MAX_ICONS = 300
_ICON_SIZE = 44


def picture_fields(binder: Binder, at: FieldPath = ()) -> QWidget:
    emblem = binder.field(*at, "emblem")
    pick = widgets.button(
        tr("Pick…"), lambda: _pick_emblem(binder, at, pick), hint=tr("Search the icons")
    )
    choose = widgets.button(
        tr("Choose…"), lambda: _choose_portrait(binder, at, choose), "image-outline"
    )

    def update() -> None:
        name, family = binder.read((*at, "name")), "hero" if at else binder.read(("family",))
        emblem.editor.hint(emblems.emblem_for("", name, family).partition(":")[2])
        icon = emblems.emblem_for(binder.read((*at, "emblem")), name, family)
        pick.setIcon(style.icon(icon))

    binder.watch(pick, update)
    line = side_by_side([(emblem, 2), (pick, 0), (binder.field(*at, "image"), 3), (choose, 0)])
    crop = shown_if(binder, lambda: binder.read((*at, "image")), partial(_crop_slider, binder, at))
    return widgets.container(widgets.column(line, crop))


def _crop_slider(binder: Binder, at: FieldPath) -> Iterator[QWidget]:
    path, slider = (*at, "image_crop"), QSlider(Qt.Orientation.Horizontal)
    slider.setRange(0, 100)
    slider.setSingleStep(5)
    slider.setAccessibleName(tr("Crop"))
    slider.actionTriggered.connect(
        lambda: binder.write(path, slider.sliderPosition(), tr("change of crop"), True)
    )
    binder.watch(slider, lambda: slider.setValue(binder.read(path) or 0))
    top, foot = (
        Label(tr("Where it must be cut, keep its top"), "label"),
        Label(tr("its foot"), "label"),
    )
    yield widgets.container(widgets.row(top, slider, foot))


def _choose_portrait(binder: Binder, at: FieldPath, parent: QWidget) -> None:
    filters, folder = tr("Images") + " (*.png *.jpg *.jpeg *.webp)", binder.document().folder
    if path := dialogs.file_to_open(parent, mark("Choose a portrait"), filters):
        message = tr("Copying the portrait…")
        if image := wait_for(parent, message, lambda _: portraits.attach(path, folder)):
            binder.write((*at, "image"), image, tr("change of portrait"))


def _pick_emblem(binder: Binder, at: FieldPath, parent: QWidget) -> None:
    dialog = EmblemPicker(parent)
    if dialog.exec() and (item := dialog.icons.currentItem()):
        icon = item.data(Qt.ItemDataRole.UserRole)
        short_name = icon.partition(":")[2]
        emblem = short_name if emblems.named(short_name) == icon else icon
        binder.write((*at, "emblem"), emblem, tr("change of emblem"))
    dialog.deleteLater()


class EmblemPicker(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pick an emblem"))
        self.resize(700, 520)
        self.search = TextBox(placeholderText=tr("Search: wolf, skull, crown…"))
        self.search.setAccessibleName(tr("Search the emblems"))
        self.icons = QListWidget()
        self.icons.setAccessibleName(tr("Emblems"))
        self.icons.setViewMode(QListWidget.ViewMode.IconMode)
        self.icons.setMovement(QListWidget.Movement.Static)
        self.icons.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.icons.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
        self.icons.setGridSize(QSize(108, _ICON_SIZE + 30))
        self.note, use = Label(role="muted"), widgets.button(tr("Use it"), self.accept)
        use.setDefault(True)
        foot = widgets.row(self.note, STRETCH, use, widgets.button(tr("Cancel"), self.reject))
        self.setLayout(widgets.column(self.search, self.icons, foot, margin=12))
        self.search.textChanged.connect(self._fill)
        self.icons.itemDoubleClicked.connect(self.accept)
        self._fill()

    def _fill(self) -> None:
        self.icons.clear()
        found, colour = emblems.search(self.search.text(), _MAX_ICONS), style.colours()["text"]
        for icon in found:
            item = QListWidgetItem(style.icon(icon, colour), icon.partition(":")[2], self.icons)
            item.setData(Qt.ItemDataRole.UserRole, icon)
        self.icons.setCurrentRow(0)
        self.note.show_text("" if found else tr("No icon has that in its name."))
