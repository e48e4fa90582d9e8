"""Small pieces that every view uses. Users' text is never read as markup."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QTextBrowser,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from designer.gui.common import style

_PAUSE = 80  # milliseconds
# role: (colour, bold)
_ROLES = {
    "": ("text", False),
    "strong": ("text", True),
    "label": ("muted", False),
    "muted": ("muted", False),
    "heading": ("accent", True),
    "error": ("error", False),
    "warning": ("warning", False),
    "pinned": ("pin", True),
}
STRETCH = None
LayoutItem = QWidget | QLayout | None


def escaped(text: str) -> str:
    return html.escape(text).replace("\n", "<br>")


def tooltip(text: str) -> str:
    return f"<qt>{escaped(text)}</qt>" if text else ""


def escape_ampersands(text: str) -> str:
    return text.replace("&", "&&")


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", wraps: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self._role = ""
        self._take(role)
        self.setWordWrap(wraps)
        if wraps:
            self.setMinimumWidth(40)

    def show_text(self, text: str, role: str | None = None) -> None:
        """Shown only while it has something to say."""
        self.setText(text)
        if self.parentWidget() or not text:  # showing it with no parent would open a window
            self.setHidden(not text)
        if role is not None:
            self._take(role)

    def _take(self, role: str) -> None:
        if role != self._role:
            self._role, (colour, bold) = role, _ROLES[role]
            self.setForegroundRole(style.TEXT_ROLES[colour])
            font = self.font()
            font.setBold(bold)
            self.setFont(font)


class Heading(Label):
    def __init__(self, text: str) -> None:
        super().__init__(text, "heading")
        self.setContentsMargins(0, 6, 0, 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, style.colours()["line"])


class _Panel(QWidget):
    def __init__(self, edge: str) -> None:
        super().__init__()
        self._edge = edge

    def paintEvent(self, _: QPaintEvent) -> None:
        outline(self, self._edge, 1, fill="panel")


def outline(widget: QWidget, edge: str, weight: float, fill: str = "") -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(style.colours()[edge]), weight))
        if fill:
            painter.setBrush(QColor(style.colours()[fill]))
        painter.drawRoundedRect(
            QRectF(widget.rect()).adjusted(*[weight / 2] * 2, *[-weight / 2] * 2), 5, 5
        )


def _filled(
    layout: QBoxLayout, parts: Iterable[LayoutItem], margin: int, spacing: int
) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif part is STRETCH:
            layout.addStretch(1)
        else:
            layout.addLayout(part)
    return layout


def row(*parts: LayoutItem, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, spacing)


def column(*parts: LayoutItem, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, spacing)


def container(layout: QLayout, role: str = "") -> QWidget:
    holder = _Panel({"item": "line", "notice": "warning"}[role]) if role else QWidget()
    holder.setLayout(layout)
    return holder


def scroll_area(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(container(layout))
    return area


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def button(text: str, act: Callable[[], object], icon: str = "", hint: str = "") -> QPushButton:
    made = QPushButton(style.icon(icon), text) if icon else QPushButton(text)
    made.setAutoDefault(False)
    made.setToolTip(tooltip(hint))
    made.clicked.connect(lambda: act())
    return made


def tool_button(icon: str, name: str, act: Callable[[], object] | None = None) -> QToolButton:
    made = QToolButton()
    made.setIcon(style.icon(icon))
    made.setAutoRaise(True)
    made.setAccessibleName(name)
    made.setToolTip(tooltip(name))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if act:
        made.clicked.connect(lambda: act())
    return made


def attach_menu(owner: QPushButton | QToolButton, fill: Callable[[QMenu], object]) -> None:
    """Gives a button a menu that is filled afresh each time it opens."""
    menu = QMenu(owner)
    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    owner.setMenu(menu)
    if isinstance(owner, QToolButton):
        owner.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)


def menu_item(menu: QMenu, text: str, act: Callable[[], object], hint: str = "") -> None:
    action = menu.addAction(escape_ampersands(text))
    action.setToolTip(tooltip(hint))
    action.triggered.connect(lambda: act())


def is_undo(event: QEvent) -> bool:
    """A text box would keep these keys for its own history, not the document's."""
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    return isinstance(event, QKeyEvent) and any(map(event.matches, keys))


class TextBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return is_undo(event) or super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(60, super().sizeHint().height())


class Choice(QComboBox):
    entered = Signal()  # the last moment to bring its options up to date

    def __init__(self, name: str, options: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(5)
        self.setMaxVisibleItems(20)
        self._options: list[tuple[str, object]] = []
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[str, object]]) -> None:
        """Keeps the one chosen, if it is still there."""
        if (options := list(options)) != self._options:
            chosen, self._options = self.value, options
            self.clear()
            self.addItems([text for text, _ in options])
            self.choose(chosen)

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][1] if self._options else None

    def choose(self, value: object) -> None:
        values = [known for _, known in self._options]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.entered.emit()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self.entered.emit()
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class HtmlView(QTextBrowser):
    """Our own HTML. It keeps its place when redrawn, and can be as tall as its text."""

    def __init__(self, name: str, fitted: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        self._fitted, self._draw = fitted, lambda: ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(lambda: self.draw(self._draw))
        self.document().setDocumentMargin(0 if fitted else 10)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if fitted:
            self.viewport().setAutoFillBackground(False)
            # Text may be laid out again after the resize that narrowed it, and come out taller.
            resized = self.document().documentLayout().documentSizeChanged
            resized.connect(self._fit, Qt.ConnectionType.QueuedConnection)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def draw(self, make: Callable[[], str]) -> None:
        """Called again when the look changes, since the HTML holds its colours."""
        self._draw, place = make, self.verticalScrollBar().value()
        self.setHtml(make())
        self._fit()
        self.verticalScrollBar().setValue(place)

    def draw_soon(self, make: Callable[[], str]) -> None:
        """Once the typing pauses: a long table would slow each keystroke."""
        self._draw = make
        self._pause.start()

    def _fit(self) -> None:
        if self._fitted:
            self.setFixedHeight(round(self.document().size().height()) + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.document().isEmpty():
            self.draw(self._draw)


def scroll_to(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if isinstance(parent, QScrollArea):
        parent.ensureWidgetVisible(widget, 0, 120)
