"""An encounter's verdict, which follows each change."""

from collections.abc import Callable, Sequence
from functools import partial

from designer.analysis.rating import rating
from designer.analysis.tally import Tally
from designer.analysis.verdict import Neighbours, Verdict, neighbours, verdicts
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.gui.common import block_html, style
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import HtmlView, escaped
from designer.gui.encounter.map_pane import MapPane
from designer.gui.encounter.replay_view import ReplaySource, ReplayView
from designer.gui.encounter.verdict_view import (
    VerdictView,
    about_the_rating,
    answer_html,
    error_text,
    small_print_html,
    tiles_html,
)
from designer.gui.forms.document import Document
from designer.i18n import number, tr
from designer.model.errors import InputError
from designer.text import verdicts as text
from designer.text.answers import for_players
from designer.text.shares import percent

_MAX_BARS = 12


class EncounterView(VerdictView):
    def __init__(self, document: Document) -> None:
        self._document = document
        self.map_pane: MapPane | None = None
        self._heroes = HtmlView(tr("What each hero ends with"), fitted=True)
        self._charts = HtmlView(tr("Charts"), fitted=True)
        self._neighbours = HtmlView(tr("One more or fewer"), fitted=True)
        self._small_print = HtmlView(tr("Settings, and what was not simulated"), fitted=True)
        super().__init__((), (self._heroes, self._charts, self._neighbours, self._small_print))
        self.replay, self.neighbours_job = ReplayView(), Job(self)
        self.neighbours_job.result.connect(self._show_neighbours)
        self.addTab(self.scrolled, tr("Verdict"))
        self.addTab(self.replay, tr("Replay"))

    def follow_map(self) -> None:
        """Shows a pane for the map while there is one, and comes to it when a map is added."""
        has_map = bool(getattr(self._document.record, "map", None))
        if has_map and not self.map_pane:
            self.map_pane = MapPane(self._document, self.job.bar())
            self.insertTab(1, self.map_pane, tr("Map"))
            self.setCurrentWidget(self.map_pane)
        elif self.map_pane and self.isTabVisible(1) != has_map:
            self.setTabVisible(1, has_map)
            self.setCurrentIndex(int(has_map))
        if self.map_pane and has_map:
            self.map_pane.follow()

    def follow(self, encounter: ResolvedEncounter) -> None:
        record = encounter.record.model_dump(exclude={"name", "notes", "party", "map"})
        inputs = record, encounter.party, encounter.play, encounter.creatures, encounter.map
        if self.play_if_changed(inputs, partial(verdicts, encounter, self.verdict)):
            self.neighbours_job.cancel()
            self._neighbours.draw(lambda: "")

    def draw(self, verdict: Verdict) -> None:
        self.headline.draw(partial(_answer, verdict))
        self.replay.follow(ReplaySource(verdict.encounter, verdict.replay))
        if self.map_pane:
            self.map_pane.show_verdict(verdict)

    def draw_statistics(self, verdict: Verdict) -> None:
        basis = f"{text.length(verdict.tally)}. {text.basis(verdict)}"
        self.tiles.draw(partial(tiles_html, text.headlines(verdict), [basis, *text.notes(verdict)]))
        self._heroes.draw(partial(_heroes_table, verdict))
        self._charts.draw(partial(_charts, verdict))
        self._small_print.draw(partial(small_print_html, text.small_print(verdict)))
        if verdict.spread:  # the verdict is complete, so the workers are free
            self.neighbours_job.start(partial(neighbours, verdict.encounter, verdict.seed))

    def show_error(self, error: InputError) -> None:
        super().show_error(error)
        self.neighbours_job.cancel()
        self.replay.follow(None)
        if self.map_pane:
            self.map_pane.show_error(error_text(error))

    def _show_neighbours(self, rows: list[Neighbours]) -> None:
        self._neighbours.draw(partial(_neighbours_table, rows))


def _answer(verdict: Verdict) -> str:
    play = verdict.encounter.play
    lines = about_the_rating(verdict, play)
    return answer_html(verdict.tally, for_players(play), lines, text.warnings(verdict))


def _heroes_table(verdict: Verdict) -> str:
    game, heroes = verdict.encounter.game, verdict.hero_results()
    head = [tr("At the end"), game.hero_down, tr("{hp} left", hp=game.hp_name)]
    if any(map(text.resources_left, heroes)):
        head.append(tr("Luck and uses left"))
    rows = (
        [
            f"<b>{escaped(hero.name)}</b>",
            escaped(percent(hero.down)),
            f"<nobr>{escaped(text.remaining(hero.hp))}</nobr>",
            escaped(text.resources_left(hero)),
        ][: len(head)]
        for hero in heroes
    )
    return block_html.table(rows, head)


def _charts(verdict: Verdict) -> str:
    chances, colour = verdict.heroes_standing(), style.RATINGS[verdict.rating]
    likeliest = sorted(chances, key=lambda count: -chances[count])[:_MAX_BARS]
    standing = [(str(count), chances[count]) for count in sorted(likeliest, reverse=True)]
    damage = text.damage_dealt(verdict)
    most_damage = max(value for _, value in damage) or 1
    left = _bars(tr("Heroes left standing"), standing, 1, percent, colour)
    right = _bars(tr("Damage dealt in a fight"), damage, most_damage, number, colour)
    cells = f'<td width="48%">{left}</td><td width="4%"></td><td width="48%">{right}</td>'
    return f'<table width="99.5%" cellspacing="0"><tr>{cells}</tr></table>'


def _bars(
    title: str,
    rows: Sequence[tuple[str, float]],
    full: float,
    write: Callable[[float], str],
    colour: str,
) -> str:
    """A bar chart. Each bar is a thin table of a filled cell and an empty one."""
    lines, bar_width = [], 75 if all(len(name) < 4 for name, _ in rows) else 40
    for name, value in rows:
        filled = round(100 * value / full)
        parts = (filled, colour), (100 - filled, style.colours()["line"])
        bar = "".join(
            f'<td width="{width}%" bgcolor="{fill}" style="font-size:6px"></td>'
            for width, fill in parts
            if width
        )
        lines.append(
            f'<tr><td>{escaped(name)}</td><td width="{bar_width}%" valign="middle">'
            f'<table width="100%" cellspacing="0"><tr>{bar}</tr></table></td>'
            f'<td align="right">{escaped(write(value))}</td></tr>'
        )
    return f'<b>{coloured(title, "accent")}</b><table width="100%">{"".join(lines)}</table>'


def _neighbours_table(rows: list[Neighbours]) -> str:
    def cell(tally: Tally | None) -> str:
        if not tally:
            return coloured(tr("no fight"), "muted")
        odds = coloured(text.short_odds(tally), "muted")
        return f"<b>{escaped(rating(tally).label)}</b> <small>{odds}</small>"

    cells = ((escaped(text.neighbour_name(row)), cell(row.fewer), cell(row.more)) for row in rows)
    return block_html.table(cells, ("", tr("One fewer"), tr("One more")))
