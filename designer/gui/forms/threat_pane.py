"""The Threat pane, which shows how many of a creature make a Challenging fight."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal

from designer.analysis.search.threat import (
    Sensitivity,
    against,
    leads_an_escort,
    needs_escort,
    sensitivities,
    threat,
    with_count,
    with_escort,
)
from designer.convert.either_game import combatant_in
from designer.encounter.models import ITSELF, Encounter, ReferenceParty, Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import GAMES, Creature
from designer.gui.common import block_html, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label, escaped
from designer.gui.forms.document import Document
from designer.gui.forms.panes import Pane
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.dice import signed
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.model.record import GAME_NAMES
from designer.storage import preferences
from designer.storage.index import Entry, creatures_in
from designer.storage.lookup import Library
from designer.text import threats
from designer.text.coverage import not_simulated
from designer.text.shares import percent


class ThreatPane(Pane):
    fitting = Signal()
    building = Signal(object)  # the encounter that was measured

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document)
        self.watcher, self.party, self.page = (
            watcher,
            Choice(tr("Party")),
            HtmlView(tr("Threat"), fitted=True),
        )
        self.job = Job(self)
        top = widgets.row(Label(tr("Against"), "label"), self.party)
        top.setStretch(1, 1)
        self._encounter: Encounter | None = None
        self._build = build = widgets.button(
            tr("Build an encounter with it"),
            lambda: self.building.emit(self._encounter),
            "sword-cross",
        )
        fit = widgets.button(tr("Fit to my party…"), self.fitting.emit, "scale-balance")
        buttons = widgets.row(build, fit, STRETCH)
        contents = widgets.column(top, buttons, self.job.bar(), self.page, STRETCH, margin=10)
        self.setLayout(widgets.column(widgets.scroll_area(contents)))
        self.party.activated.connect(self.draw)
        self.job.result.connect(self._show)
        self.job.failed.connect(self._show_error)
        watcher.changed.connect(self._list_parties)
        watcher.games_changed.connect(self._list_parties)
        self._list_parties()
        last = preferences.last_party(watcher.library, system := self.record.system)
        self.party.choose((system, last))

    def draw(self) -> None:
        self._build.setEnabled(False)
        (system, reference), pool = self.party.value, creatures_in(self.watcher.entries)
        self.job.start(
            partial(_measure, self.watcher.library, pool, self.record, system, reference)
        )

    def _list_parties(self) -> None:
        games = dict.fromkeys([self.record.system, *self.watcher.games])
        options = [(GAMES[game].reference_party_name, (game, "")) for game in games]
        options += [
            (f"{e.name} ({GAME_NAMES[e.system]})", (e.system, e.reference))
            for e in self.watcher.parties()
            if e.system in games
        ]
        self.party.set_options(options)

    def _show(self, result: tuple[Encounter, Callable[[], str]]) -> None:
        self._encounter, html = result
        self._build.setEnabled(True)
        self.page.draw(html)

    def _show_error(self, error: InputError) -> None:
        self.page.draw(lambda: block_html.coloured(str(error), "error"))


def _measure(
    library: Library,
    pool: list[Entry],
    creature: Creature,
    system: str,
    reference: str,
    progress: Progress,
) -> Iterator[tuple[Encounter, Callable[[], str]]]:
    """Yields the fight, and a function that writes the page: the threat, then what changes it."""
    game, combatant = GAMES[system], combatant_in(system, creature)
    party = reference or ReferenceParty(level=game.level(combatant) or 1)
    record = Encounter(name="Threat", system=system, party=party, creatures=(Row(creature=ITSELF),))
    if not (heroes := library.heroes(record, None)):
        raise InputError(tr("That party has no heroes."))
    stage = sub_progress(progress, 0, 0.5)
    if leads_an_escort(creature):
        baseline = with_count(combatant, heroes, 1, progress=sub_progress(stage, 0, 0.1))
        alone, escorted = ResolvedEncounter(record, heroes, {ITSELF: creature}), None
        if needs_escort(baseline.tally):
            escorted = with_escort(alone, pool, library.creature, stage)
        headline = threats.escort_headline(baseline.tally, escorted)
        record = escorted.record if escorted else record
    else:
        baseline = threat(combatant, heroes, progress=stage)
        headline = threats.threat_headline(baseline)
        record = with_values(record, creatures=[Row(creature=ITSELF, count=baseline.count)])
    omitted = "\n".join(not_simulated(against(heroes, combatant, 1)))

    def html(changes: list[Sensitivity] | None) -> str:
        return (
            f'<p style="font-size:x-large"><b>{escaped(headline)}</b></p>'
            f"<p>{escaped(threats.threat_odds(baseline, game))}</p>"
            + (
                ""
                if changes is None
                else _changes_html(changes, creature, baseline.tally.toll.value)
            )
            + block_html.heading(tr("Not simulated"))
            + block_html.coloured(omitted, "muted")
        )

    yield record, partial(html, None)
    changes = sensitivities(creature, heroes, baseline, sub_progress(progress, 0.5, 1))
    yield record, partial(html, changes)


def _changes_html(changes: list[Sensitivity], creature: Creature, toll: float) -> str:
    if not changes:
        return "<p>" + escaped(tr("No change of one point makes a clear difference.")) + "</p>"
    rows = [
        (
            escaped(threats.sensitivity_label(change, creature)),
            escaped(percent(min(1.0, max(0.0, toll + change.difference)))),
            signed(round(100 * change.difference)),
        )
        for change in changes
    ]
    intro = tr(
        "<b>{change}</b> matters most. Changes that make no clear difference are not listed.",
        change=rows[0][0],
    )
    head = tr("One change"), tr("The party would lose"), tr("Difference")
    return f"<p>{intro}</p>" + block_html.table(rows, head)
