"""An adventure's verdict, which follows each change."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer.analysis.adventure_verdict import AdventureVerdict, StepVerdict, adventure_verdicts
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.gui.adventure.adventure_chart import AdventureChart
from designer.gui.common import block_html, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.widgets import HtmlView, escaped
from designer.gui.encounter.verdict_view import VerdictView, headline_html, small_print_html
from designer.i18n import tr, tr_plural
from designer.text import adventures
from designer.text.shares import percent


class AdventureView(VerdictView):
    def __init__(self, footer: QWidget) -> None:
        """The footer stays in sight, however long the adventure is."""
        self.chart, self.steps = AdventureChart(), HtmlView(tr("Step by step"), fitted=True)
        super().__init__(self.chart, self.steps)
        whole = widgets.column(self.scrolled, widgets.column(footer, margin=10), spacing=0)
        whole.setStretch(0, 1)
        self.addTab(widgets.container(whole), tr("The evening"))

    def follow(self, adventure: ResolvedAdventure) -> None:
        record = adventure.record
        inputs = (
            record.steps,
            record.underground,
            adventure.party,
            adventure.files,
            adventure.creatures,
        )
        self.play_if_changed(inputs, partial(adventure_verdicts, adventure, self.verdict))

    def draw(self, verdict: AdventureVerdict) -> None:
        self.headline.draw(partial(_headline, verdict))
        self.chart.show_verdict(verdict)
        self.steps.draw(partial(_steps, verdict))


def _headline(verdict: AdventureVerdict) -> str:
    return headline_html(
        verdict.rating,
        tr("The whole evening"),
        tr_plural("From {count} evening", "From {count} evenings", verdict.tally.fights),
        adventures.warnings(verdict.adventure),
        [(headline, "") for headline in adventures.headlines(verdict)],
        [adventures.worst_step(verdict)],
    )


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

    head = tr("Step"), tr("Fresh"), tr("As met"), tr("Reached"), adventure.game.someone_down_label
    table = block_html.table((cells(*each) for each in enumerate(verdict.steps)), head)
    omitted = adventures.not_simulated(adventure)
    return table + small_print_html([(tr("Not simulated"), omitted)] if omitted else [])
