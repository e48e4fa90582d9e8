"""The dialog that shows the manual."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from designer.gui.common import widgets
from designer.i18n import tr
from designer.model import shipped

_PICTURE_WIDTH = 820


class _ManualBrowser(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Scales pictures smoothly, since the view would scale them coarsely."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        image = QImage(str(shipped.DOCS / "images" / QUrl(name).fileName()))
        ratio = self.devicePixelRatioF()
        width = round(min(image.width(), _PICTURE_WIDTH) * ratio)
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class Guide(QDialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Creature Designer help"))
        self.resize(900, 660)
        self.text = _ManualBrowser(openExternalLinks=True)
        self.text.setAccessibleName(tr("Help"))
        self.text.document().setDocumentMargin(18)
        self.text.setSource(QUrl.fromLocalFile(shipped.DOCS / page))
        back = widgets.button(tr("Back"), self.text.backward, "chevron-left")
        back.setEnabled(False)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.setLayout(
            widgets.column(
                self.text,
                widgets.row(back, None, widgets.button(tr("Close"), self.close)),
                margin=8,
            )
        )
