"""The verdict on a designed or fitted creature, and what to do if its rating was not reached."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.design.fitting import Fitted
from designer.gui.common import widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, HtmlView
from designer.gui.design.fight_form import FightForm
from designer.gui.encounter.verdict_view import answer_html
from designer.i18n import tr
from designer.model.errors import InputError
from designer.text import designs


class Answer(QWidget):
    def __init__(self, form: FightForm, job: Job) -> None:
        super().__init__()
        self._form, self._count = form, 1
        self.page = HtmlView(tr("Verdict"), fitted=True)
        self._other_count = widgets.button("", self._take_count)
        button = widgets.row(self._other_count, STRETCH)
        self.setLayout(widgets.column(job.bar(), self.page, button, spacing=2))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._other_count.hide()
        self.page.draw(lambda: coloured(tr("Playing fights…"), "muted"))
        job.failed.connect(self._show_error)

    def show_result(self, fitted: Fitted, lines: Sequence[str] = ()) -> None:
        who = designs.who_fights(fitted, self._form.wanted().party_name)
        warnings = [] if fitted.is_reached else [designs.nearest_possible(fitted)]
        self.page.draw(lambda: answer_html(fitted.tally, who, lines, warnings))
        self._count = fitted.count_that_would or 0
        self._other_count.setText(tr("Use {count} of it", count=self._count))
        self._other_count.setVisible(bool(self._count))

    def _take_count(self) -> None:
        self._form.count.choose(self._count)
        self._form.count.activated.emit(self._form.count.currentIndex())

    def _show_error(self, error: InputError) -> None:
        self.page.draw(lambda: coloured(str(error), "error"))
        self._other_count.hide()
