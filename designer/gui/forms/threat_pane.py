"""How many of a creature make a Challenging fight, following each edit."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from designer.convert.either_game import combatant_in
from designer.encounter.models import Encounter, ReferenceParty, Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import GAMES, Creature, game_of
from designer.games.d20.rules import LevelledCreature
from designer.gui.common import block_html, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label, escaped
from designer.gui.forms.document import Document
from designer.gui.forms.panes import Pane
from designer.gui.library.watcher import LibraryWatcher
from designer.model.dice import signed
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.model.record import GAME_NAMES
from designer.storage.index import Entry, creatures_in
from designer.storage.lookup import Library

if TYPE_CHECKING:
    from designer.analysis.search.threat import Lever, Threat

    _Found = tuple[str, Threat, list[Lever] | None, list[str], str]

_ITSELF = "."  # a reference that no file has


class ThreatPane(Pane):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document)
        self.watcher, self.party, self.page = (
            watcher,
            Choice("Party"),
            HtmlView("Threat", fitted=True),
        )
        self.job = Job(self)
        top = widgets.row(Label("Against", "label"), self.party)
        top.setStretch(1, 1)
        self.setLayout(
            widgets.column(
                widgets.scroll_area(
                    widgets.column(top, self.job.bar(), self.page, STRETCH, margin=10)
                )
            )
        )
        self.party.activated.connect(self.draw)
        self.job.result.connect(self._show)
        self.job.failed.connect(self._refused)
        watcher.changed.connect(self._list_parties)
        self._list_parties()

    def draw(self) -> None:
        (system, reference), pool = self.party.value, creatures_in(self.watcher.entries)
        self.job.start(
            partial(_measure, self.watcher.library, pool, self.record, system, reference)
        )

    def _list_parties(self) -> None:
        games = dict.fromkeys([self.record.system, *GAME_NAMES])
        options = [(GAMES[game].reference_party_name, (game, "")) for game in games]
        options += [
            (f"{e.name} ({GAME_NAMES[e.system]})", (e.system, e.reference))
            for e in self.watcher.parties()
        ]
        self.party.set_options(options)

    def _show(self, result: "_Found") -> None:
        self.page.draw(partial(_html, *result))

    def _refused(self, refusal: InputError) -> None:
        self.page.draw(lambda: block_html.coloured(str(refusal), "error"))


def _measure(
    library: Library,
    pool: list[Entry],
    creature: Creature,
    system: str,
    reference: str,
    progress: Progress,
) -> "Iterator[_Found]":
    from designer.analysis.coverage import not_simulated
    from designer.analysis.search.escort import escort, leads_an_escort
    from designer.analysis.search.threat import against, levers, threat, with_count

    figure = combatant_in(system, creature)
    party = reference or ReferenceParty(
        level=figure.level if isinstance(figure, LevelledCreature) else 1
    )
    encounter = Encounter(
        name="Threat", system=system, party=party, creatures=(Row(creature=_ITSELF),)
    )
    heroes = library.heroes(encounter, None)
    if not heroes:
        raise InputError("That party has no heroes.")
    left_out, stage = not_simulated(against(heroes, figure, 1)), sub_progress(progress, 0, 0.5)
    if leads_an_escort(creature):
        found = with_count(figure, heroes, 1, progress=sub_progress(stage, 0, 0.1))
        headline = escort(
            ResolvedEncounter(encounter, heroes, {_ITSELF: creature}),
            pool,
            library.creature,
            found.tally,
            stage,
        )
    else:
        found = threat(figure, heroes, progress=stage)
        headline = str(found)
    hp = game_of(figure).hp_name
    yield headline, found, None, left_out, hp
    yield (
        headline,
        found,
        levers(creature, heroes, found, progress=sub_progress(progress, 0.5, 1)),
        left_out,
        hp,
    )


def _html(
    headline: str, found: "Threat", levers: "list[Lever] | None", left_out: list[str], hp: str
) -> str:
    from designer.analysis.verdict import odds

    return "".join(
        [
            f'<p style="font-size:x-large"><b>{escaped(headline)}</b></p>',
            f"<p>{found.count} of it: {escaped(odds(found.tally))}. "
            f"The toll is the share of the party's {hp} lost. The sides start engaged.</p>",
            "" if levers is None else _levers_html(levers, found.tally.toll.value),
            block_html.heading("Not simulated"),
            block_html.coloured("\n".join(left_out), "muted"),
        ]
    )


def _levers_html(levers: "list[Lever]", toll: float) -> str:
    from designer.text.shares import percent

    if not levers:
        return "<p>No change of one point clearly moves the toll.</p>"
    rows = [
        (
            escaped(lever.change),
            escaped(percent(min(1.0, max(0.0, toll + lever.difference)))),
            signed(round(100 * lever.difference)),
        )
        for lever in levers
    ]
    return (
        f"<p><b>{escaped(levers[0].change)}</b> moves the toll most. "
        "Changes that make no clear difference are not listed.</p>"
    ) + block_html.table(rows, ("One change", "Toll would be", "Difference"))
