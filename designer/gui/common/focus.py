"""Tab and Shift+Tab, in reading order.

Qt's own order is the order in which widgets were made, and parts of a form are made late.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QLayout,
    QScrollArea,
    QSplitter,
    QTabWidget,
    QWidget,
)

from designer.gui.common import widgets


class _Ring(QWidget):
    def paintEvent(self, _: QPaintEvent) -> None:
        widgets.outline(self, "accent", 2)


def tab_stops(holder: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(holder, QLayout):
        for entry in filter(None, map(holder.itemAt, range(holder.count()))):
            yield from tab_stops(entry.widget() or entry.layout())
    elif holder is None or holder.isHidden() or not holder.isEnabled():
        return
    elif isinstance(holder, QTabWidget):
        yield holder.tabBar()
        yield from tab_stops(holder.currentWidget())
    elif isinstance(holder, QScrollArea):
        yield from tab_stops(holder.widget())
    elif isinstance(holder, QSplitter):
        for index in range(holder.count()):
            yield from tab_stops(holder.widget(index))
    elif holder.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield holder
    else:
        yield from tab_stops(holder.layout())


def move(within: QWidget, forward: bool) -> None:
    order, now = list(tab_stops(within)), QApplication.focusWidget()
    at = next(
        (n for n, w in enumerate(order) if now and (w is now or w.isAncestorOf(now))), -forward
    )
    go_to(order[(at + (1 if forward else -1)) % len(order)])


def go_to(widget: QWidget) -> None:
    """With a ring round it, which is easier to find than the style's own mark."""
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    widgets.scroll_to(widget)
    ring, app = _Ring(widget), QApplication.instance()
    ring.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    ring.resize(widget.size())
    ring.show()
    assert isinstance(app, QApplication)
    app.focusChanged.connect(ring.deleteLater)
