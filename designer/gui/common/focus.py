"""Tab and Shift+Tab, in reading order.

Qt's own order is the order in which widgets were created, and parts of a form are created late.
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

from designer.gui.common import style, widgets


class _FocusRing(QWidget):
    def paintEvent(self, _: QPaintEvent) -> None:
        widgets.outline(self, "accent", 2)


def tab_stops(holder: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The widgets that Tab stops at, in the order of their layouts."""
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
    """Moves the focus to the next or the previous tab stop, wrapping round at the ends."""
    stops, focused = list(tab_stops(within)), QApplication.focusWidget()
    matches = (n for n, stop in enumerate(stops) if focused and stop.isAncestorOf(focused))
    index = next(matches, -1 if forward else 0)
    if stops:  # there are none while one page gives way to another
        go_to(stops[(index + (1 if forward else -1)) % len(stops)])


def go_to(widget: QWidget) -> None:
    """Focuses a widget and draws a ring round it, which is easier to see than Qt's own mark."""
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    widgets.scroll_to(widget)
    ring = _FocusRing(widget)
    ring.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    ring.resize(widget.size())
    ring.show()
    style.application().focusChanged.connect(ring.deleteLater)
