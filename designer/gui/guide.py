"""The manual, in a window."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from designer.core import shipped
from designer.gui import widgets

_PICTURE_WIDTH = 820


class Guide(QDialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Creature Designer help")
        self.resize(900, 660)
        self.text = QTextBrowser(openExternalLinks=True)
        self.text.setAccessibleName("Help")
        self.text.document().setDocumentMargin(18)
        self.text.sourceChanged.connect(self._fit_pictures)
        self.text.setSource(QUrl.fromLocalFile(shipped.DOCS / page))
        back = widgets.button("Back", self.text.backward, "chevron-left")
        back.setEnabled(False)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.setLayout(
            widgets.column(
                self.text, widgets.row(back, None, widgets.button("Close", self.close)), margin=8
            )
        )

    def _fit_pictures(self) -> None:
        document, picture = self.text.document(), "\ufffc"
        cursor = document.find(picture)
        while not cursor.isNull():
            shape = cursor.charFormat().toImageFormat()
            width = QImageReader(str(shipped.DOCS / shape.name())).size().width()
            shape.setWidth(min(width, _PICTURE_WIDTH))
            cursor.setCharFormat(shape)
            cursor = document.find(picture, cursor)
