"""The small widgets and layout helpers that every view uses. None reads a user's text as markup."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QRectF, QSize, Qt, QTimer, Signal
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

from designer.analysis.rating_names import Rating
from designer.gui.common import style
from designer.i18n import language_codes

_TYPING_PAUSE = 80  # milliseconds
# The roles that a label can have: (colour, is bold)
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
STRETCH = None  # in a row or a column, a gap that takes up the spare room
LayoutItem = QWidget | QLayout | None


def escaped(text: str) -> str:
    return html.escape(text).replace("\n", "<br>")


def tooltip(text: str) -> str:
    """Plain text made safe for a tooltip, which would otherwise guess whether it is HTML."""
    return f"<qt>{escaped(text)}</qt>" if text else ""


def escape_ampersands(text: str) -> str:
    """Plain text made safe for a button or a menu, where “&” would mark a shortcut."""
    return text.replace("&", "&&")


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", wraps: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self._role = ""
        self.set_role(role)
        self.setWordWrap(wraps)
        if wraps:
            self.setMinimumWidth(40)

    def show_text(self, text: str, role: str | None = None) -> None:
        """Sets the text, and hides the label while the text is empty."""
        self.setText(text)
        show_if(self, bool(text))
        if role is not None:
            self.set_role(role)

    def set_role(self, role: str) -> None:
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
    layout: QBoxLayout, items: Iterable[LayoutItem], margin: int, spacing: int
) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item)
        elif item is STRETCH:
            layout.addStretch(1)
        else:
            layout.addLayout(item)
    return layout


def row(*items: LayoutItem, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: LayoutItem, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing)


def container(layout: QLayout, role: str = "") -> QWidget:
    """A widget that holds a layout. With the role "item" or "notice" it is drawn as a box."""
    holder = _Panel({"item": "line", "notice": "warning"}[role]) if role else QWidget()
    holder.setLayout(layout)
    return holder


def captioned(widget: QWidget) -> QWidget:
    """A widget with its accessible name above it."""
    return container(column(Label(widget.accessibleName(), "label"), widget, spacing=1))


def scroll_area(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(container(layout))
    return area


def show_if(widget: QWidget, is_shown: bool) -> None:
    """Like `setVisible`, but safe before the widget has a parent, when it would become a window."""
    if widget.parentWidget() or not is_shown:
        widget.setVisible(is_shown)


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def button(text: str, action: Callable[[], object], icon: str = "", hint: str = "") -> QPushButton:
    widget = QPushButton(style.icon(icon), text) if icon else QPushButton(text)
    widget.setAutoDefault(False)
    widget.setToolTip(tooltip(hint))
    widget.clicked.connect(lambda: action())
    return widget


def quiet_button(text: str, action: Callable[[], object], icon: str = "") -> QPushButton:
    """A button that a click does not give the focus to, so that typing goes on where it was."""
    widget = button(escape_ampersands(text), action, icon)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def tool_button(icon: str, name: str, action: Callable[[], object] | None = None) -> QToolButton:
    widget = QToolButton()
    widget.setIcon(style.icon(icon))
    widget.setAutoRaise(True)
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(name))
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def attach_menu(owner: QPushButton | QToolButton, fill: Callable[[QMenu], object]) -> None:
    """Gives a button a menu that is filled afresh each time it opens."""
    menu = QMenu(owner)
    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    owner.setMenu(menu)
    if isinstance(owner, QToolButton):
        owner.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)


def menu_button(text: str, fill: Callable[[QMenu], object]) -> QPushButton:
    attach_menu(widget := QPushButton(text), fill)
    return widget


def menu_item(
    menu: QMenu,
    text: str,
    action: Callable[[], object],
    hint: str = "",
    checked: bool | None = None,
) -> None:
    entry = menu.addAction(escape_ampersands(text))
    entry.setToolTip(tooltip(hint))
    entry.setCheckable(checked is not None)
    entry.setChecked(bool(checked))
    entry.triggered.connect(lambda: action())


def is_undo(event: QEvent) -> bool:
    """True for Undo and Redo. Text boxes must leave those keys to the document's history."""
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    return isinstance(event, QKeyEvent) and any(map(event.matches, keys))


class TextBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return is_undo(event) or super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(60, super().sizeHint().height())


class Choice(QComboBox):
    """A drop-down list of (text, value) options."""

    entered = Signal()  # emitted just before the user sees the options, so they can be updated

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
        """Replaces the options. The chosen value stays chosen if it is still among them."""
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
        """Without the focus, the wheel scrolls the form instead of changing the choice."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def rating_choice(name: str, *others: tuple[str, object]) -> Choice:
    choice = Choice(name, [*((rating.label, rating) for rating in Rating), *others])
    choice.choose(Rating.CHALLENGING)
    choice.setMinimumContentsLength(10)
    return choice


def number_choice(name: str, numbers: Iterable[int]) -> Choice:
    choice = Choice(name, ((str(number), number) for number in numbers))
    choice.setMinimumContentsLength(2)
    return choice


class HtmlView(QTextBrowser):
    """Shows the app's own HTML, and keeps its scroll position. If `fitted`, it never scrolls."""

    def __init__(self, name: str, fitted: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        self._fitted, self._make_html = fitted, lambda: ""
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(lambda: self.draw(self._make_html))
        self.document().setDocumentMargin(0 if fitted else 10)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if fitted:
            self.viewport().setAutoFillBackground(False)
            # Text may be laid out again after the resize that narrowed it, and come out taller.
            resized = self.document().documentLayout().documentSizeChanged
            resized.connect(self._fit, Qt.ConnectionType.QueuedConnection)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def draw(self, make: Callable[[], str]) -> None:
        """Shows the HTML that `make` returns. It is called again when the theme changes."""
        self._make_html, position = make, self.verticalScrollBar().value()
        self.setHtml(make())
        self._fit()
        self.verticalScrollBar().setValue(position)

    def draw_soon(self, make: Callable[[], str]) -> None:
        """Draws once the typing pauses, because a long table would slow each keystroke."""
        self._make_html = make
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
            self.draw(self._make_html)


def scroll_to(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if isinstance(parent, QScrollArea):
        parent.ensureWidgetVisible(widget, 0, 120)


def language_options() -> list[tuple[str, str]]:
    """Each language's code, after its own name for itself."""
    names = {code: QLocale(code).nativeLanguageName().capitalize() for code in language_codes()}
    return [(name, code) for code, name in (names | {"en": "English"}).items()]
