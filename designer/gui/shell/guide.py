"""The manual, in a window."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from designer.gui.common import widgets
from designer.model import shipped

_PICTURE_WIDTH = 820


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Pictures are scaled here, since the view would do it coarsely."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        image, ratio = (
            QImage(str(shipped.DOCS / "images" / QUrl(name).fileName())),
            self.devicePixelRatioF(),
        )
        width = round(min(image.width(), _PICTURE_WIDTH) * ratio)
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class Guide(QDialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Creature Designer help")
        self.resize(900, 660)
        self.text = _Pages(openExternalLinks=True)
        self.text.setAccessibleName("Help")
        self.text.document().setDocumentMargin(18)
        self.text.setSource(QUrl.fromLocalFile(shipped.DOCS / page))
        back = widgets.button("Back", self.text.backward, "chevron-left")
        back.setEnabled(False)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.setLayout(
            widgets.column(
                self.text, widgets.row(back, None, widgets.button("Close", self.close)), margin=8
            )
        )
