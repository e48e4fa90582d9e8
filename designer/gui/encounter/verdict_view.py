"""The pane that plays an encounter or an adventure after each change, and shows its verdict."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from designer.analysis.rating import Rating
from designer.analysis.workers import WORKERS
from designer.gui.common import block_html, style, widgets
from designer.gui.common.block_html import coloured, paragraph
from designer.gui.common.jobs import Job, Work
from designer.gui.common.widgets import STRETCH, HtmlView, escaped
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.labels import as_sentence
from designer.text.shares import interval, percent
from designer.text.verdicts import Headline


class VerdictView(QTabWidget):
    """Subclasses put `scrolled` into a tab, and define `follow` and `draw`."""

    drawn = Signal(object)  # a verdict

    def __init__(self, *details: QWidget) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName(tr("Views"))
        self.verdict: Any = None
        self._inputs: object = None
        self.job, self.headline = Job(self), HtmlView(tr("Verdict"), fitted=True)
        self._details = widgets.container(widgets.column(*details, spacing=8))
        parts = self.headline, self.job.bar(), self._details, STRETCH
        self.scrolled = widgets.scroll_area(widgets.column(*parts, margin=10, spacing=3))
        self.job.result.connect(self.take_result)
        self.job.failed.connect(self.show_error)
        WORKERS.start()

    def follow(self, played: Any) -> None:
        """Brings the verdict up to date with an encounter or an adventure."""
        raise NotImplementedError

    def draw(self, verdict: Any) -> None:
        raise NotImplementedError

    def play_if_changed(self, inputs: object, work: Work) -> bool:
        """`inputs` is all that the verdict depends on, so that a new name needs no new fights."""
        if is_changed := inputs != self._inputs:
            self._inputs = inputs
            self.job.start(work)
        return is_changed

    def take_result(self, verdict: Any) -> None:
        self.verdict = verdict
        self._details.show()
        self.draw(verdict)
        self.drawn.emit(verdict)

    def show_error(self, error: InputError) -> None:
        self.job.cancel()
        self.verdict = self._inputs = None
        text = "\n".join(str(p) if p.file else as_sentence(p.message) for p in error.problems)
        self.headline.draw(lambda: f'<p style="font-size:large">{coloured(text, "warning")}</p>')
        self._details.hide()


def headline_html(
    rating: Rating,
    subtitle: str,
    basis: str,
    warnings: Iterable[str],
    tiles: Sequence[tuple[Headline, str]],
    notes: Iterable[str],
) -> str:
    """The top of a verdict. Each tile is a large number, with a line of text below it."""
    cells = "".join(_tile(*tile, width=100 // len(tiles)) for tile in tiles)
    return (
        block_html.banner(style.RATINGS[rating], rating.label, escaped(subtitle), escaped(basis))
        + "".join(paragraph(f"<b>{coloured(f'⚠ {warning}', 'error')}</b>") for warning in warnings)
        + f'<table width="100%" cellspacing="3" cellpadding="3"><tr>{cells}</tr></table>'
        + "".join(paragraph(escaped(note)) for note in notes)
    )


def small_print_html(sections: Iterable[tuple[str, list[str]]]) -> str:
    return "".join(
        paragraph(f"<b>{coloured(heading, 'accent')}</b> {coloured(' · '.join(lines), 'muted')}")
        for heading, lines in sections
    )


def _tile(headline: Headline, below: str, width: int) -> str:
    share = headline.share
    hint = tr(
        "Sampling alone could put it anywhere in {range}, 19 times in 20.", range=interval(share)
    )
    return (
        f'<td align="center" width="{width}%" bgcolor="{style.colours()["base"]}">'
        f'{escaped(headline.label)}<br><span style="font-size:xx-large" title="{escaped(hint)}">'
        f"<b>{escaped(percent(share.value))}</b></span>"
        + (f"<br>{coloured(below, 'muted')}</td>" if below else "</td>")
    )
