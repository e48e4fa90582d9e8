"""The check boxes for the parts of a table kit."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from designer.export.options import KitPart
from designer.gui.common import widgets
from designer.gui.forms.binder import Binder


def kit_parts(binder: Binder) -> QWidget:
    grid, boxes = QGridLayout(), {part: QCheckBox(part.label) for part in KitPart}
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(2)

    def write() -> None:
        binder.write(("parts",), [part for part, box in boxes.items() if box.isChecked()], "")

    for index, (part, box) in enumerate(boxes.items()):
        grid.addWidget(box, index % 4, index // 4)
        box.setChecked(part in binder.read(("parts",)))
        box.clicked.connect(write)
    return widgets.container(grid)
