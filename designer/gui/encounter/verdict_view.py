"""The pane that plays an encounter or an adventure after each change, and shows its verdict."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.analysis.rating import rating
from designer.analysis.tally import Tally
from designer.analysis.verdict import Verdict
from designer.analysis.workers import WORKERS
from designer.games.terms import Play
from designer.gui.common import block_html, style, widgets
from designer.gui.common.block_html import coloured, paragraph
from designer.gui.common.jobs import Job, Work
from designer.gui.common.widgets import STRETCH, HtmlView, escaped
from designer.gui.encounter.cause_list import CauseList
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.labels import as_sentence
from designer.storage import settings
from designer.text import answers
from designer.text.shares import interval, percent
from designer.text.verdicts import Headline


class VerdictView(QTabWidget):
    """Subclasses put `scrolled` into a tab, and define `follow`, `draw` and `draw_statistics`."""

    drawn = Signal(object)  # a verdict
    cause_chosen = Signal(object)

    def __init__(self, details: Sequence[QWidget], statistics: Sequence[QWidget]) -> None:
        """The details are always in view, and the statistics are folded away."""
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName(tr("Views"))
        self.verdict: Any = None
        self._inputs: object = None
        self.job, self.headline = Job(self), HtmlView(tr("Verdict"), fitted=True)
        self.causes, self.tiles = CauseList(), HtmlView(tr("The odds"), fitted=True)
        self._statistics = widgets.container(widgets.column(self.tiles, *statistics, spacing=8))
        self.fold = widgets.tool_button("chevron-right", tr("Statistics"), self._toggle_statistics)
        self.fold.setText(tr("Statistics"))
        self.fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._show_statistics(bool(settings.setting("window", "statistics", bool)))
        fold = widgets.row(self.fold, STRETCH)
        self._details = widgets.container(
            widgets.column(self.causes, *details, fold, self._statistics, spacing=8)
        )
        parts = self.headline, self.job.bar(), self._details, STRETCH
        self.scrolled = widgets.scroll_area(widgets.column(*parts, margin=10, spacing=3))
        self.job.result.connect(self.take_result)
        self.job.failed.connect(self.show_error)
        self.causes.chosen.connect(self.cause_chosen)
        WORKERS.start()

    def follow(self, played: Any) -> None:
        """Brings the verdict up to date with an encounter or an adventure."""
        raise NotImplementedError

    def draw(self, verdict: Any) -> None:
        raise NotImplementedError

    def draw_statistics(self, verdict: Any) -> None:
        raise NotImplementedError

    def play_if_changed(self, inputs: object, work: Work) -> bool:
        """`inputs` is all that the verdict depends on, so that a new name needs no new fights."""
        if is_changed := inputs != self._inputs:
            self._inputs = inputs
            self.causes.setEnabled(False)  # they were measured on another fight
            self.job.start(work)
        return is_changed

    def take_result(self, verdict: Any) -> None:
        self.verdict = verdict
        self._details.show()
        self.draw(verdict)
        self.causes.show_causes(verdict.causes, verdict.tally)
        if self._is_unfolded:
            self.draw_statistics(verdict)
        self.drawn.emit(verdict)

    def _toggle_statistics(self) -> None:
        self._show_statistics(not self._is_unfolded)
        settings.remember("window", {"statistics": self._is_unfolded})
        if self._is_unfolded and self.verdict:
            self.draw_statistics(self.verdict)

    def _show_statistics(self, is_unfolded: bool) -> None:
        self._is_unfolded = is_unfolded
        self._statistics.setHidden(not is_unfolded)
        self.fold.setIcon(style.icon("chevron-down" if is_unfolded else "chevron-right"))

    def show_error(self, error: InputError) -> None:
        self.job.cancel()
        self.verdict = self._inputs = None
        text = error_text(error)
        self.headline.draw(lambda: f'<p style="font-size:large">{coloured(text, "warning")}</p>')
        self._details.hide()


def error_text(error: InputError) -> str:
    return "\n".join(str(p) if p.file else as_sentence(p.message) for p in error.problems)


def answer_html(
    tally: Tally, subtitle: str, lines: Iterable[str] = (), warnings: Iterable[str] = ()
) -> str:
    """The top of a verdict: its rating, its odds in a sentence, and some more lines."""
    colour, label = style.RATINGS[rating(tally)], rating(tally).label
    odds = escaped("\n".join(answers.sentences(tally)))
    return (
        block_html.banner(colour, label, escaped(subtitle), "")
        + '<div style="font-size:5px">&nbsp;</div>'  # Qt ignores a margin that follows a table
        + f'<p style="font-size:large; margin:0 0 4px 0">{odds}</p>'
        + "".join(paragraph(escaped(line)) for line in lines if line)
        + "".join(paragraph(f"<b>{coloured(f'⚠ {warning}', 'error')}</b>") for warning in warnings)
    )


def about_the_rating(verdict: Verdict | AdventureVerdict, play: Play) -> list[str]:
    """Whether the rating is borderline, and what it is for other players, once those are known."""
    if not verdict.spread:
        return []
    return [answers.borderline(verdict.tally), answers.other_players(verdict.spread, play)]


def tiles_html(headlines: Sequence[Headline], notes: Iterable[str]) -> str:
    """The large numbers of the statistics, each with its spread below it, and then some notes."""
    if any(headline.spread for headline in headlines):
        notes = [tr("The small figures run from expert to new players."), *notes]
    cells = "".join(_tile(headline, 100 // len(headlines)) for headline in headlines)
    return (
        f'<table width="100%" cellspacing="3" cellpadding="3"><tr>{cells}</tr></table>'
        + "".join(paragraph(escaped(note)) for note in notes)
    )


def small_print_html(sections: Iterable[tuple[str, list[str]]]) -> str:
    return "".join(
        paragraph(f"<b>{coloured(heading, 'accent')}</b> {coloured(' · '.join(lines), 'muted')}")
        for heading, lines in sections
    )


def _tile(headline: Headline, width: int) -> str:
    share, below = headline.share, headline.spread
    hint = tr(
        "Sampling alone could put it anywhere in {range}, 19 times in 20.", range=interval(share)
    )
    return (
        f'<td align="center" width="{width}%" bgcolor="{style.colours()["base"]}">'
        f'{escaped(headline.label)}<br><span style="font-size:xx-large" title="{escaped(hint)}">'
        f"<b>{escaped(percent(share.value))}</b></span>"
        + (f"<br>{coloured(below, 'muted')}</td>" if below else "</td>")
    )
