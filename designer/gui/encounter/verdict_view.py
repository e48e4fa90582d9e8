"""An encounter's verdict, following each change."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QTabWidget

from designer.analysis.rating import rating
from designer.analysis.tally import Share, Tally
from designer.analysis.verdict import Neighbours, Verdict, neighbours, verdicts
from designer.analysis.workers import WORKERS
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.gui.common import block_html, style, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, HtmlView, escaped
from designer.gui.encounter.charts import Bars
from designer.gui.encounter.replay_view import ReplayView
from designer.model.errors import InputError
from designer.model.labels import as_sentence
from designer.model.progress import Progress, sub_progress
from designer.text.shares import interval, percent

_MAX_BARS = 12


class VerdictView(QTabWidget):
    judged = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName("Views")
        self.verdict: Verdict | None = None
        self._encounter: ResolvedEncounter | None = None
        self.job, self.replay = Job(self), ReplayView()
        WORKERS.start()
        self.headline, self.nearby = (
            HtmlView("Verdict", fitted=True),
            HtmlView("One more or fewer", fitted=True),
        )
        self.small_print = HtmlView("Settings, and what was not simulated", fitted=True)
        self.standing = Bars("Heroes left standing", percent)
        self.ends = HtmlView("What each hero ends with", fitted=True)
        self.damage = Bars("Damage dealt in a fight", lambda value: f"{value:.0f}", full=None)
        charts = QGridLayout()
        charts.setHorizontalSpacing(20)
        charts.setVerticalSpacing(10)
        for place, chart in (
            ((0, 0), self.standing),
            ((0, 1), self.damage),
        ):
            charts.addWidget(chart, *place, Qt.AlignmentFlag.AlignTop)
            charts.setColumnStretch(place[1], 1)
        self.details = widgets.container(
            widgets.column(self.ends, charts, self.nearby, self.small_print, spacing=8)
        )
        odds = widgets.column(
            self.headline, self.job.bar(), self.details, STRETCH, margin=10, spacing=3
        )
        self.addTab(widgets.scroll_area(odds), "Verdict")
        self.addTab(self.replay, "Replay")
        self.job.result.connect(self._show)
        self.job.failed.connect(self.refuse)

    def judge(self, encounter: ResolvedEncounter) -> None:
        if self._encounter is None or _essence(encounter) != _essence(self._encounter):
            self._encounter = encounter
            self.nearby.draw(lambda: "")
            self.job.start(partial(_judge, encounter, self.verdict))

    def refuse(self, refusal: InputError) -> None:
        self.job.cancel()
        self.verdict = self._encounter = None
        self.headline.draw(partial(error_html, refusal))
        self.details.hide()
        self.replay.follow(None)

    def _show(self, found: Verdict | list[Neighbours]) -> None:
        if isinstance(found, list):
            self.nearby.draw(partial(_nearby, found))
            return
        self.verdict, colour = found, style.RATINGS[found.rating]
        self.details.show()
        self.headline.draw(partial(_headline, found))
        self.small_print.draw(partial(_small_print, found))
        likeliest = sorted(found.standing(), key=lambda row: -row[1])[:_MAX_BARS]
        self.standing.show_rows([row for row in found.standing() if row in likeliest], colour)
        self.ends.draw(partial(_ends, found))
        self.damage.show_rows(found.damage(), colour)
        self.replay.follow(found)
        self.judged.emit(found)


def _essence(encounter: ResolvedEncounter) -> object:
    """What a verdict depends on. A new name or note needs no new fights."""
    rows = [row.model_dump(exclude={"pinned"}) for row in encounter.record.creatures]
    return (
        rows,
        encounter.record.model_dump(exclude={"name", "notes", "creatures", "party"}),
        encounter.party,
        encounter.creatures,
    )


def _judge(
    encounter: ResolvedEncounter, earlier: Verdict | None, progress: Progress
) -> Iterator[Verdict | list[Neighbours]]:
    yield from verdicts(encounter, earlier, sub_progress(progress, 0, 0.75))
    yield neighbours(encounter, progress=sub_progress(progress, 0.75, 1))


def _headline(verdict: Verdict) -> str:
    *_, toll = lines = verdict.headlines
    lost = f" ({verdict.encounter.game.hp_name} lost)"
    tiles = (
        (
            line.label + lost * (line is toll),
            line.share,
            f"spread {line.spread}" if line.spread else "…",
        )
        for line in lines
    )
    warnings = (f"<b>{coloured(f'⚠ {warning}', 'error')}</b>" for warning in verdict.warnings)
    below = verdict.spread.summary if verdict.spread else "Trying other ways to play…"
    aside = f"{escaped(verdict.length)}<br>{escaped(verdict.basis)}"
    return (
        block_html.banner(style.RATINGS[verdict.rating], verdict.rating, escaped(below), aside)
        + "".join(map(block_html.paragraph, warnings))
        + tiles_html(tiles)
        + "".join(block_html.paragraph(escaped(note)) for note in verdict.notes)
    )


def tiles_html(tiles: Iterable[tuple[str, Share, str]]) -> str:
    """Each is a label, a share, and what stands below it."""
    cells = [
        f'bgcolor="{style.colours()["base"]}">{escaped(label)}<br>'
        f'<span style="font-size:xx-large" title="{escaped(_sampling(share))}">'
        f"<b>{escaped(percent(share.value))}</b></span>"
        + (f"<br>{coloured(below, 'muted')}" if below else "")
        for label, share, below in tiles
    ]
    row = "".join(f'<td align="center" width="{100 // len(cells)}%" {cell}</td>' for cell in cells)
    return f'<table width="100%" cellspacing="3" cellpadding="3"><tr>{row}</tr></table>'


def error_html(refusal: InputError) -> str:
    text = "\n".join(str(p) if p.file else as_sentence(p.message) for p in refusal.problems)
    return f'<p style="font-size:large">{coloured(text, "warning")}</p>'


def _sampling(share: Share) -> str:
    return f"Sampling alone could put it anywhere in {interval(share)}, 19 times in 20."


def _ends(verdict: Verdict) -> str:
    game, ends = verdict.encounter.game, verdict.ends()
    has_more = any(map(str, ends))
    rows = (
        [
            f"<b>{escaped(end.name)}</b>",
            escaped(percent(end.down)),
            f"<nobr>{end.hp[0]:.1f} of {end.hp[1]}</nobr>",
            *([escaped(str(end))] if has_more else []),
        ]
        for end in ends
    )
    head = [
        "At the end",
        game.hero_down,
        f"{game.hp_name} left",
        *(["Also left"] if has_more else []),
    ]
    return block_html.table(rows, head)


def _small_print(verdict: Verdict) -> str:
    return "".join(
        block_html.paragraph(
            f"<b>{coloured(title, 'accent')}</b> {coloured(' · '.join(lines), 'muted')}"
        )
        for title, lines in verdict.small_print.items()
    )


def _nearby(rows: list[Neighbours]) -> str:
    def cell(tally: Tally | None) -> str:
        if not tally:
            return coloured("no fight", "muted")
        first = ("a death", tally.any_down) if tally.totals.is_deadly else ("win", tally.win)
        odds = f"{first[0]} {percent(first[1].value)}, toll {percent(tally.toll.value)}"
        return f"<b>{rating(tally)}</b> <small>{coloured(odds, 'muted')}</small>"

    cells = ((escaped(row.name), cell(row.fewer), cell(row.more)) for row in rows)
    return block_html.table(cells, ("", "One fewer", "One more"))
