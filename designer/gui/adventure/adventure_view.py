"""An adventure's verdict, which follows each change."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer.analysis.adventure_verdict import AdventureVerdict, StepVerdict, adventure_verdicts
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.gui.adventure.adventure_chart import AdventureChart
from designer.gui.adventure.room_view import RoomView
from designer.gui.common import block_html, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.widgets import HtmlView, escaped
from designer.gui.encounter.verdict_view import (
    VerdictView,
    about_the_rating,
    answer_html,
    small_print_html,
    tiles_html,
)
from designer.i18n import tr, tr_plural
from designer.model.errors import InputError
from designer.text import adventures, answers
from designer.text.shares import percent


class AdventureView(VerdictView):
    def __init__(self, footer: QWidget) -> None:
        """The footer stays in sight, however long the adventure is."""
        self.chart, self.steps = AdventureChart(), HtmlView(tr("Step by step"), fitted=True)
        self._small_print = HtmlView(tr("What was not simulated"), fitted=True)
        super().__init__((self.chart, self.steps), (self._small_print,))
        whole = widgets.column(self.scrolled, widgets.column(footer, margin=10), spacing=0)
        whole.setStretch(0, 1)
        self.rooms = RoomView()
        self.addTab(widgets.container(whole), tr("The evening"))
        self.addTab(self.rooms, tr("Room by room"))

    def follow(self, adventure: ResolvedAdventure) -> None:
        record = adventure.record
        steps = [step.model_dump(exclude={"notes", "treasure"}) for step in record.steps]
        party = adventure.party, adventure.play, record.underground
        inputs = steps, party, adventure.files, adventure.creatures
        self.play_if_changed(inputs, partial(adventure_verdicts, adventure, self.verdict))

    def draw(self, verdict: AdventureVerdict) -> None:
        self.headline.draw(partial(_answer, verdict))
        self.chart.show_verdict(verdict)
        self.steps.draw(partial(_steps, verdict))
        self.rooms.follow(verdict)

    def draw_statistics(self, verdict: AdventureVerdict) -> None:
        basis = tr_plural("From {count} evening.", "From {count} evenings.", verdict.tally.fights)
        self.tiles.draw(partial(tiles_html, adventures.headlines(verdict), [basis]))
        omitted = adventures.not_simulated(verdict.adventure)
        sections = [(tr("Not simulated"), omitted)] if omitted else []
        self._small_print.draw(partial(small_print_html, sections))

    def show_error(self, error: InputError) -> None:
        super().show_error(error)
        self.rooms.follow(None)


def _answer(verdict: AdventureVerdict) -> str:
    adventure, subtitle = verdict.adventure, answers.for_players(verdict.adventure.play)
    if adventure.short_way():
        subtitle = tr("{players}, going the long way", players=subtitle)
    short_way = answers.short_way(verdict.short_way) if verdict.short_way else ""
    lines = [*about_the_rating(verdict, adventure.play), short_way, adventures.worst_step(verdict)]
    return answer_html(verdict.tally, subtitle, lines, adventures.warnings(adventure))


def _steps(verdict: AdventureVerdict) -> str:
    adventure = verdict.adventure

    def cells(index: int, step: StepVerdict) -> list[str]:
        title = escaped(adventures.step_title(adventure, index))
        if index in adventure.broken:
            return [title, coloured(tr("Left out"), "error"), "", "", ""]
        ratings = (f"<b>{escaped(label)}</b>" for label in adventures.step_ratings(step))
        is_rest = adventure.record.steps[index].rest is not None
        down = percent(step.met.any_down.value) if step.met and not is_rest else ""
        return [title, *ratings, escaped(percent(step.reached)), escaped(down)]

    down = adventure.game.someone_down_label
    head = tr("Step"), tr("On arrival"), tr("If fresh"), tr("Reached"), down
    return block_html.table((cells(*each) for each in enumerate(verdict.steps)), head)
