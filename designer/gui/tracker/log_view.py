"""The log of a fight. Only the lines that change are touched, so it is as quick however long."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from designer.gui.common import style
from designer.i18n import tr
from designer.tracker.history import History, Step
from designer.tracker.refereeing import WARNING_SIGN
from designer.tracker.reminders import REMINDER_SIGN
from designer.tracker.turn_order import TURN_SIGN


class LogView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName(tr("Log"))
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._shown: list[tuple[Step, int]] = []  # each step, and where its text starts

    def follow(self, history: History) -> None:
        cursor, shown = QTextCursor(self.document()), self._shown
        cursor.beginEditBlock()
        while len(shown) > history.last + 1 or (
            shown and shown[-1][0] is not history.steps[len(shown) - 1]
        ):
            cursor.setPosition(shown.pop()[1])
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for step in history.steps[len(shown) : history.last + 1]:
            shown.append((step, cursor.position()))
            for line in step.lines:
                cursor.insertText("\n" * (cursor.position() > 0) + line, _format_of(line))
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self._highlight_from(shown[-1][1])

    def _highlight_from(self, start: int) -> None:
        cursor, mark = self.textCursor(), QTextEdit.ExtraSelection()
        cursor.setPosition(
            min(start + (start > 0), cursor.position()), QTextCursor.MoveMode.KeepAnchor
        )
        mark.cursor = cursor
        mark.format.setBackground(QColor(style.colours()["turn"]))
        self.setExtraSelections([mark])
        self.ensureCursorVisible()


def _format_of(line: str) -> QTextCharFormat:
    look = QTextCharFormat()
    if line.startswith((TURN_SIGN, WARNING_SIGN, REMINDER_SIGN)):
        look.setFontWeight(QFont.Weight.Bold)
    return look
