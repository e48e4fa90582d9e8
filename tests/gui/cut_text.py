"""Finds text that does not fit where the window shows it."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)


def cut_text(window):
    for _ in range(10):  # a layout asks its parent's in turn
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    visible = (widget for widget in window.findChildren(QWidget) if widget.isVisible())
    found = [text for widget in visible if (text := _cut_in(widget))]
    too_large = window.width() > 1280 or window.height() > 720
    return found + [f"the window is {window.width()} × {window.height()}"] * too_large


def _cut_in(widget):
    if isinstance(widget, QAbstractButton) or (
        isinstance(widget, QLabel) and not widget.wordWrap()
    ):
        return widget.width() < widget.sizeHint().width() - 2 and widget.text()
    if isinstance(widget, QComboBox) and not widget.isEditable():
        widget.initStyleOption(option := QStyleOptionComboBox())
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(box, option, field, widget).width()
        needed = widget.fontMetrics().horizontalAdvance(widget.currentText())
        return needed > room + 2 and widget.currentText()
    if isinstance(widget, QScrollArea) and widget.widgetResizable():
        extra = widget.widget().width() - widget.viewport().width()
        return extra > 0 and f"a form is {extra} pixels too wide"
    if isinstance(widget, QTabBar) and not widget.parent().accessibleName():
        return widget.width() < widget.sizeHint().width() and widget.tabText(widget.count() - 1)
    return None
