"""Every encounter and adventure that uses a party, before and after a change to its heroes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from designer.analysis import simulate
from designer.analysis.adventure_verdict import measure_adventure
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Tally
from designer.analysis.verdict import odds
from designer.encounter.adventures import Adventure
from designer.games.catalogue import Hero
from designer.gui.common import widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Label
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.panes import Pane
from designer.gui.library.watcher import LibraryWatcher
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.storage import records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.index import Entry
from designer.storage.lookup import Library
from designer.storage.renaming import users_of

Heroes = tuple[Hero, ...]
_UNUSED = "No saved encounter or adventure uses this party yet."


@dataclass(frozen=True)
class _Compared:
    entry: Entry
    tallies: list[Tally]  # before, and after if the heroes have changed
    trouble: str = ""


class FightsPane(Pane):
    def __init__(
        self,
        document: Document,
        watcher: LibraryWatcher,
        before: Callable[[], Heroes],
        rebalance: Callable[[Path, Rating], object],
    ) -> None:
        super().__init__(document)
        self.watcher, self._before, self._rebalance = watcher, before, rebalance
        self._was: dict[tuple[Path, Heroes], Tally] = {}
        self.job, self._list = Job(self), widgets.column()
        listed = widgets.scroll_area(widgets.column(self._list, STRETCH, margin=10))
        self.setLayout(widgets.column(self.job.bar(), listed, spacing=0))
        self.job.result.connect(self._add)
        watcher.changed.connect(self._look_again)

    def draw(self) -> None:
        library, stored = self.document.library, self.document.stored
        users = users_of(library, stored.path, self.watcher.entries) if stored else []
        parties = list(dict.fromkeys((self._before(), self.record.heroes)))
        widgets.clear_layout(self._list)
        if len(parties) == 1:
            self._was.clear()
        if not users:
            self._list.addWidget(Label(_UNUSED, "muted", True))
        self.job.start(partial(_compared, library, users, parties))

    def _look_again(self) -> None:
        self._drawn = None
        self.follow()

    def _add(self, found: _Compared) -> None:
        if len(found.tallies) > 1:
            # The old heroes never met the rebalanced fight, so its first odds stand.
            key = found.entry.path, self._before()
            found.tallies[0] = self._was.setdefault(key, found.tallies[0])
        title = Label(f"{found.entry.name} ({found.entry.type})", "strong", True)
        labels = ("Before", "After") if len(found.tallies) > 1 else ("Now",)
        lines = [f"{label}: {odds(t)}" for label, t in zip(labels, found.tallies, strict=False)]
        told = Label("\n".join(lines) or found.trouble, "error" if found.trouble else "", True)
        top: list[tuple[QWidget, int]] = [(title, 1)]
        if len(found.tallies) > 1:
            was = rating(found.tallies[0])
            act = partial(self._rebalance, found.entry.path, was)
            hint = f"Saves the party, opens this, and makes it {was} again."
            button = widgets.button("Rebalance", act, "scale-balance", hint)
            button.setAccessibleName(f"Rebalance {found.entry.name}")
            top.append((button, 0))
        self._list.addWidget(
            widgets.container(widgets.column(side_by_side(top), told, margin=8), "item")
        )


def _compared(
    library: Library, users: list[Entry], parties: list[Heroes], progress: Progress
) -> Iterator[_Compared]:
    for number, entry in enumerate(users):
        stage = sub_progress(progress, number / len(users), (number + 1) / len(users))
        try:
            yield _Compared(entry, [_tally(library, entry, heroes, stage) for heroes in parties])
        except InputError as refusal:
            yield _Compared(entry, [], str(refusal))


def _tally(library: Library, entry: Entry, heroes: Heroes, progress: Progress) -> Tally:
    stored = records.load(entry.path)
    if isinstance(stored.record, Adventure):
        adventure = replace(resolve_stored_adventure(library, stored), party=heroes)
        return measure_adventure(adventure, progress=progress)[0]
    spec = replace(library.resolve_stored_encounter(stored), party=heroes).spec()
    return simulate.measure(spec, progress=progress)[0]
