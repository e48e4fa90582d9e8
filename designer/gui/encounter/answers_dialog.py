"""The dialog in which Rebalance offers its answers side by side."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from designer.analysis.search.rebalance import Proposal
from designer.gui.common import widgets
from designer.gui.common.block_html import coloured, paragraph
from designer.gui.common.widgets import STRETCH, HtmlView, Label, escaped
from designer.gui.encounter.verdict_view import answer_html
from designer.i18n import tr
from designer.text import answers, searches

_CARD_WIDTH = 350


class AnswersDialog(QDialog):
    def __init__(self, parent: QWidget, proposals: Sequence[Proposal[Any]]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rebalance"))
        self.taken = first = proposals[0]
        cards, self.buttons = widgets.row(spacing=10), []
        for number, proposal in enumerate(proposals, 1):
            page = HtmlView(tr("Answer {number}", number=number))
            page.draw(partial(_card, proposal))
            take = widgets.button(
                tr("Take &{number}", number=number), partial(self._take, proposal)
            )
            cards.addLayout(widgets.column(page, take), 1)
            self.buttons.append(take)
        now = tr("At present it is {odds}.", odds=searches.summary_before(first))
        foot = widgets.row(STRETCH, widgets.button(tr("Cancel"), self.reject))
        self.setLayout(widgets.column(Label(now, wraps=True), cards, foot, margin=12, spacing=10))
        lines = max(len(each.changes) + 3 * len(searches.warnings(each)) for each in proposals)
        self.resize(max(480, _CARD_WIDTH * len(proposals) + 40), min(640, 310 + 26 * lines))
        self.buttons[0].setDefault(True)
        self.buttons[0].setFocus()

    def _take(self, proposal: Proposal[Any]) -> None:
        self.taken = proposal
        self.accept()


def _card(proposal: Proposal[Any]) -> str:
    title = proposal.way.label if proposal.way else tr("The nearest that was found")
    changes = "".join(f"<li>{escaped(line)}</li>" for line in searches.rebalance_lines(proposal))
    warnings = (paragraph(coloured(f"⚠ {text}", "warning")) for text in searches.warnings(proposal))
    return (
        answer_html(proposal.tally, title, [answers.borderline(proposal.tally)])
        + f'<ul style="margin-left:-20px; font-weight:bold">{changes}</ul>'
        + "".join(warnings)
    )
