"""The causes under a verdict, each with a button that applies it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer.analysis.causes import Cause
from designer.analysis.tally import Tally
from designer.gui.common import widgets
from designer.gui.common.widgets import Label
from designer.i18n import tr
from designer.text.answers import cause_text


class CauseList(QWidget):
    chosen = Signal(object)  # a cause

    def __init__(self) -> None:
        super().__init__()
        self._rows, self._status = widgets.column(spacing=4), Label(role="muted", wraps=True)
        heading = widgets.Heading(tr("What would change it"))
        self.setLayout(widgets.column(heading, self._status, self._rows, spacing=4))

    def show_causes(self, causes: Sequence[Cause] | None, tally: Tally) -> None:
        """`causes` is None while they are being measured."""
        self.setEnabled(True)
        widgets.clear_layout(self._rows)
        if causes is None:
            self._status.show_text(tr("Trying some changes…"))
        else:
            self._status.show_text(
                "" if causes else tr("No one small change makes much difference.")
            )
        for cause in causes or ():
            text = cause_text(cause, tally)
            hint = tr("Makes this change. Undo takes it back.")
            button = widgets.button(tr("Apply"), partial(self.chosen.emit, cause), hint=hint)
            button.setAccessibleDescription(text)
            line = widgets.row(Label(text, wraps=True), button, margin=6)
            line.setStretch(0, 1)
            self._rows.addWidget(widgets.container(line, "item"))
