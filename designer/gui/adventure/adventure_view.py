"""An adventure's verdict, following each change."""

from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from designer.analysis.adventure_verdict import AdventureVerdict, StepVerdict, adventure_verdicts
from designer.analysis.rating import rating
from designer.analysis.tally import Tally
from designer.analysis.workers import WORKERS
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.gui.adventure.adventure_chart import AdventureChart
from designer.gui.common import block_html, style, widgets
from designer.gui.common.block_html import coloured, paragraph
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, HtmlView, escaped
from designer.gui.encounter.verdict_view import error_html, tiles_html
from designer.model.errors import InputError
from designer.text.shares import percent


class AdventureView(QTabWidget):
    def __init__(self, footer: QWidget) -> None:
        """The footer stays in sight, however long the evening is."""
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName("Views")
        self.verdict: AdventureVerdict | None = None
        self._adventure: ResolvedAdventure | None = None
        self.job, self.chart = Job(self), AdventureChart()
        WORKERS.start()
        self.headline, self.steps = (
            HtmlView("Verdict", fitted=True),
            HtmlView("Step by step", fitted=True),
        )
        self.details = widgets.container(widgets.column(self.chart, self.steps))
        parts = (self.headline, self.job.bar(), self.details, STRETCH)
        told = widgets.scroll_area(widgets.column(*parts, margin=10, spacing=3))
        whole = widgets.column(told, widgets.column(footer, margin=10), spacing=0)
        whole.setStretch(0, 1)
        self.addTab(widgets.container(whole), "The evening")
        self.job.result.connect(self._show)
        self.job.failed.connect(self.refuse)

    def judge(self, adventure: ResolvedAdventure) -> None:
        if self._adventure is None or _essence(adventure) != _essence(self._adventure):
            self._adventure = adventure
            self.job.start(partial(adventure_verdicts, adventure, self.verdict))

    def refuse(self, refusal: InputError) -> None:
        self.job.cancel()
        self.verdict = self._adventure = None
        self.headline.draw(partial(error_html, refusal))
        self.details.hide()

    def _show(self, found: AdventureVerdict) -> None:
        self.verdict = found
        self.details.show()
        self.headline.draw(partial(_headline, found))
        self.chart.show_lines(found.lines)
        self.steps.draw(partial(_steps, found))


def _essence(adventure: ResolvedAdventure) -> object:
    """What a verdict depends on. A new name or note needs no new runs."""
    record = adventure.record
    return record.steps, record.underground, adventure.party, adventure.files, adventure.creatures


def _headline(found: AdventureVerdict) -> str:
    basis = f"From {found.tally.fights:,} evenings"
    return "".join(
        [
            block_html.banner(
                style.RATINGS[found.rating], found.rating, "The whole evening", basis
            ),
            *(
                paragraph(f"<b>{coloured(f'⚠ {warning}', 'error')}</b>")
                for warning in found.warnings
            ),
            tiles_html((label, share, "") for label, share in found.headlines.items()),
            paragraph(escaped(found.breaking_point)),
        ]
    )


def _steps(found: AdventureVerdict) -> str:
    def word(tally: Tally | None) -> str:
        return f"<b>{rating(tally)}</b>" if tally else ""

    def cells(at: int, step: StepVerdict) -> list[str]:
        name = escaped(f"{at + 1}. {step.name}")
        if at in found.adventure.broken:
            return [name, coloured("Left out", "error"), "", "", ""]
        is_risky = step.met and found.adventure.record.steps[at].rest is None
        return [
            name,
            word(step.fresh),
            word(step.fresh and step.met),
            escaped(percent(step.reached)),
            escaped(percent(step.met.any_down.value)) if step.met and is_risky else "",
        ]

    head = ("Step", "Fresh", "As met", "Reached", found.adventure.game.someone_down_label)
    left_out = coloured(" · ".join(found.not_simulated), "muted")
    note = paragraph(f"<b>{coloured('Not simulated', 'accent')}</b> {left_out}")
    table = block_html.table((cells(*each) for each in enumerate(found.steps)), head)
    return table + note if found.not_simulated else table
