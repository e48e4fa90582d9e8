"""The dialog of “Fit to my party”, which shows what would change before it changes anything."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from designer.design.designing import DEFAULT_LEVEL
from designer.design.fitting import NUMBERS, Fitted, fit
from designer.design.ranks import USUAL_COUNTS
from designer.games.registry import Creature
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, HtmlView, escaped
from designer.gui.design.answer import Answer
from designer.gui.design.fight_form import FightForm, WantedFight
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.progress import Progress
from designer.storage import catalogues
from designer.storage.lookup import Library
from designer.text import designs


class FitDialog(QDialog):
    fitted: Fitted
    changes: list[str]

    def __init__(self, parent: QWidget, watcher: LibraryWatcher, creature: Creature) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Fit “{name}” to my party", name=creature.name))
        self._library, self._creature = watcher.library, creature
        self.fight, self.job = FightForm(watcher, lambda: creature.system), Job(self)
        self.fight.start_afresh(getattr(creature, "level", DEFAULT_LEVEL))
        rank = NUMBERS[creature.system].rank_of(creature)
        self.fight.count.choose(1 if creature.unique else USUAL_COUNTS[rank])
        self._answer, self._changes = Answer(self.fight, self.job), HtmlView(tr("What changes"))
        self._apply = widgets.button(tr("Make these changes"), self.accept)
        right = widgets.column(self._answer, self._changes)
        body = widgets.row(widgets.column(self.fight, STRETCH), right, spacing=16)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        self.setLayout(widgets.column(body, dialogs.button_row(self, self._apply), margin=12))
        self.resize(900, 480)
        self.fight.changed.connect(self._start)
        self.job.result.connect(self._show)
        self.finished.connect(self.job.cancel)
        self._start()

    def _start(self) -> None:
        self._apply.setEnabled(False)
        self.job.start(partial(_fitted, self._library, self._creature, self.fight.wanted()))

    def _show(self, fitted: Fitted) -> None:
        self.fitted, self.changes = fitted, designs.changes(self._creature, fitted.creature)
        self._answer.show_result(fitted)
        lines = "".join(f"<li>{escaped(change)}</li>" for change in self.changes)
        nothing = escaped(tr("Nothing has to change."))
        self._changes.draw(
            lambda: f'<ul style="margin-left:-20px">{lines}</ul>' if lines else nothing
        )
        self._apply.setEnabled(bool(self.changes))


def _fitted(
    library: Library, creature: Creature, wanted: WantedFight, progress: Progress
) -> Fitted:
    workshop = catalogues.workshop(library)
    fight = wanted.resolved(workshop, workshop.catalogue.theme_of(creature))
    return fit(creature, fight, wanted.target, progress)
