"""Plays fights to find what each ability is worth, once the editing pauses."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from designer.encounter.models import ReferenceParty
from designer.games.registry import Creature
from designer.gui.common.jobs import Job
from designer.gui.forms.binder import Binder
from designer.gui.forms.document import Document
from designer.i18n import tr
from designer.model.errors import FieldPath
from designer.model.progress import Progress
from designer.storage.lookup import reference_party

_PAUSE = 700  # milliseconds
# A creature's fields that do not bear on a fight.
_TEXT_KEYS = {"name", "description", "treasure", "family", "tags", "comments", "original"}
_PICTURE_KEYS = {"image", "image_crop", "emblem"}


class WorthNotes(QObject):
    def __init__(self, tab: QWidget, document: Document, binder: Binder) -> None:
        super().__init__(tab)
        self._tab, self._document, self._binder = tab, document, binder
        self._measured: object = None
        self._notes: Mapping[FieldPath, str] = {}
        binder.ability_worth = lambda path: self._notes.get(path, tr("Playing fights…"))
        self.job, self._pause = Job(self), QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._measure)
        self.job.result.connect(self._show)
        document.changed.connect(self._pause.start)
        tab.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._pause.start()
        return False

    def _measure(self) -> None:
        creature = self._document.resolved
        assert isinstance(creature, Creature)
        numbers = [value for key, value in creature if key not in _TEXT_KEYS | _PICTURE_KEYS]
        if numbers == self._measured or not self._tab.isVisible():
            return
        self._measured = numbers
        if any(ability.all_effects for ability in creature.abilities):
            self._show({})
            self.job.start(partial(_notes, creature))
        else:
            self.job.cancel()

    def _show(self, notes: Mapping[FieldPath, str]) -> None:
        self._notes = notes
        self._binder.refresh(self._binder.warnings)


def _notes(creature: Creature, progress: Progress) -> dict[FieldPath, str]:
    from designer.analysis.search.worth import worths  # late, since it loads the simulator
    from designer.text.threats import worth_note

    party = ReferenceParty(level=getattr(creature, "level", 1))
    by_index = worths(creature, reference_party(creature.system, party), progress)
    return {("abilities", index): worth_note(worth) for index, worth in by_index.items()}
