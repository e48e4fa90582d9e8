"""Lists the odds of every fight that uses a party, before and after a change to its heroes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from designer.analysis import simulate
from designer.analysis.adventure_verdict import measure_adventure
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Tally
from designer.encounter.adventures import Adventure
from designer.games.registry import GAMES, Hero
from designer.gui.common import widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Label
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.panes import Pane
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.storage import records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.index import Entry
from designer.storage.lookup import Library
from designer.storage.renaming import users_of
from designer.text.encounters import labelled
from designer.text.verdicts import odds

Heroes = tuple[Hero, ...]
_UNUSED = mark("No saved encounter or adventure uses this party yet.")
_TITLES = {"encounter": mark("{name} (encounter)"), "adventure": mark("{name} (adventure)")}


class _Comparison(NamedTuple):
    entry: Entry
    tallies: list[Tally]  # before, and after if the heroes have changed
    error: str = ""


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
        self._first_odds: dict[tuple[Path, Heroes], Tally] = {}
        self.job, self._list = Job(self), widgets.column()
        listed = widgets.scroll_area(widgets.column(self._list, STRETCH, margin=10))
        self.setLayout(widgets.column(self.job.bar(), listed, spacing=0))
        self.job.result.connect(self._add)
        watcher.changed.connect(self._redraw)

    def draw(self) -> None:
        library, stored = self.document.library, self.document.stored
        users = users_of(library, stored.path, self.watcher.entries) if stored else []
        parties = list(dict.fromkeys((self._before(), self.record.heroes)))
        widgets.clear_layout(self._list)
        if len(parties) == 1:
            self._first_odds.clear()
        if not users:
            self._list.addWidget(Label(tr(_UNUSED), "muted", True))
        self.job.start(partial(_compare, library, users, parties))

    def _redraw(self) -> None:
        self._drawn = None
        self.follow()

    def _add(self, comparison: _Comparison) -> None:
        entry, tallies, error = comparison
        if len(tallies) > 1:
            # The old heroes never met the rebalanced fight, so its first odds stand.
            key = entry.path, self._before()
            tallies[0] = self._first_odds.setdefault(key, tallies[0])
        title = Label(tr(_TITLES[entry.type], name=entry.name), "strong", True)
        labels = (tr("Before"), tr("After")) if len(tallies) > 1 else (tr("Now"),)
        game = GAMES[self.record.system]
        lines = [labelled(label, odds(t, game)) for label, t in zip(labels, tallies, strict=False)]
        details = Label("\n".join(lines) or error, "error" if error else "", True)
        top: list[tuple[QWidget, int]] = [(title, 1)]
        if len(tallies) > 1:
            target = rating(tallies[0])
            act = partial(self._rebalance, entry.path, target)
            hint = tr(
                "Saves the party, opens this, and makes it {rating} again.", rating=target.label
            )
            button = widgets.button(tr("Rebalance"), act, "scale-balance", hint)
            button.setAccessibleName(tr("Rebalance {name}", name=entry.name))
            top.append((button, 0))
        self._list.addWidget(
            widgets.container(widgets.column(side_by_side(top), details, margin=8), "item")
        )


def _compare(
    library: Library, users: list[Entry], parties: list[Heroes], progress: Progress
) -> Iterator[_Comparison]:
    for number, entry in enumerate(users):
        stage = sub_progress(progress, number / len(users), (number + 1) / len(users))
        try:
            yield _Comparison(entry, [_tally(library, entry, heroes, stage) for heroes in parties])
        except InputError as error:
            yield _Comparison(entry, [], str(error))


def _tally(library: Library, entry: Entry, heroes: Heroes, progress: Progress) -> Tally:
    stored = records.load(entry.path)
    if isinstance(stored.record, Adventure):
        adventure = replace(resolve_stored_adventure(library, stored), party=heroes)
        return measure_adventure(adventure, progress=progress)[0]
    spec = replace(library.resolve_stored_encounter(stored), party=heroes).spec()
    return simulate.measure(spec, progress=progress)[0]
