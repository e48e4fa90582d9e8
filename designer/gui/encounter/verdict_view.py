"""An encounter's verdict, following each change."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QTabWidget

from designer.core.problems import Refusal
from designer.core.progress import Progress, part
from designer.encounter.scene import Scene
from designer.gui.common import block_html, style, widgets
from designer.gui.common.block_html import tinted
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Page, escaped
from designer.gui.encounter.charts import Bars
from designer.gui.encounter.replay_view import ReplayView
from designer.gui.forms.binder import sentence
from designer.odds.rating import rating
from designer.odds.tally import Tally
from designer.odds.verdict import Neighbours, Verdict, interval, neighbours, percent, verdicts
from designer.odds.workers import WORKERS

_MOST_BARS = 12


class VerdictView(QTabWidget):
    judged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName("Views")
        self.verdict: Verdict | None = None
        self._scene: Scene | None = None
        self.job, self.replay = Job(self), ReplayView()
        WORKERS.start()
        self.headline, self.nearby = (
            Page("Verdict", fitted=True),
            Page("One more or fewer", fitted=True),
        )
        self.small_print = Page("Settings, and what was not simulated", fitted=True)
        self.standing, self.drops = (
            Bars("Heroes left standing", percent),
            Bars("Chance to drop", percent),
        )
        self.damage = Bars("Damage dealt in a fight", lambda value: f"{value:.0f}", full=None)
        charts = QGridLayout()
        charts.setHorizontalSpacing(20)
        charts.setVerticalSpacing(10)
        for place, chart in (
            ((0, 0), self.standing),
            ((0, 1), self.drops),
            ((1, 0), self.damage),
            ((1, 1), self.small_print),
        ):
            charts.addWidget(chart, *place, Qt.AlignmentFlag.AlignTop)
            charts.setColumnStretch(place[1], 1)
        self.details = widgets.holding(widgets.column(charts, self.nearby, spacing=6))
        odds = widgets.column(
            self.headline, self.job.bar(), self.details, STRETCH, margin=10, spacing=3
        )
        self.addTab(widgets.scrolling(odds), "Verdict")
        self.addTab(self.replay, "Replay")
        self.job.result.connect(self._show)
        self.job.failed.connect(self.refuse)

    def judge(self, scene: Scene) -> None:
        if self._scene is None or _essence(scene) != _essence(self._scene):
            self._scene = scene
            self.nearby.draw(lambda: "")
            self.job.start(partial(_judge, scene, self.verdict))

    def refuse(self, refusal: Refusal) -> None:
        self.job.cancel()
        self.verdict = self._scene = None
        text = "\n".join(str(p) if p.file else sentence(p.message) for p in refusal.problems)
        self.headline.draw(lambda: f'<p style="font-size:large">{tinted(text, "warning")}</p>')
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
        likeliest = sorted(found.standing(), key=lambda row: -row[1])[:_MOST_BARS]
        self.standing.show_rows([row for row in found.standing() if row in likeliest], colour)
        self.drops.show_rows(found.drops(), colour)
        self.damage.show_rows(found.damage(), colour)
        self.replay.follow(found)
        self.judged.emit()


def _essence(scene: Scene) -> object:
    """What a verdict depends on. A new name or note needs no new fights."""
    rows = [row.model_dump(exclude={"pinned"}) for row in scene.encounter.creatures]
    return (
        rows,
        scene.encounter.model_dump(exclude={"name", "notes", "creatures", "party"}),
        scene.party,
        scene.creatures,
    )


def _judge(
    scene: Scene, earlier: Verdict | None, progress: Progress
) -> Iterator[Verdict | list[Neighbours]]:
    yield from verdicts(scene, earlier, part(progress, 0, 0.75))
    yield neighbours(scene, progress=part(progress, 0.75, 1))


def _headline(verdict: Verdict) -> str:
    lost = f" ({verdict.scene.game.hp_name} lost)"
    *_, toll = (shares := verdict.headline).values()
    tiles = "".join(
        f'<td align="center" width="25%" bgcolor="{style.colours()["base"]}">{escaped(label)}'
        f"{lost if share is toll else ''}<br>"
        f'<span style="font-size:xx-large"><b>{escaped(percent(share.value))}</b></span><br>'
        f"{tinted(interval(share), 'muted')}</td>"
        for label, share in shares.items()
    )
    notes = [f"<b>{tinted(f'⚠ {warning}', 'error')}</b>" for warning in verdict.warnings]
    notes += [escaped(note) for note in verdict.book_notes]
    colour, basis = (
        style.RATINGS[verdict.rating],
        escaped(verdict.basis).replace(", with", ",<br>with"),
    )
    return (
        block_html.banner(colour, verdict.rating, escaped(verdict.length), basis)
        + f'<table width="100%" cellspacing="3" cellpadding="3"><tr>{tiles}</tr></table>'
        + "".join(map(block_html.paragraph, notes))
    )


def _small_print(verdict: Verdict) -> str:
    return "".join(
        block_html.paragraph(
            f"<b>{tinted(title, 'accent')}</b> {tinted(' · '.join(lines), 'muted')}"
        )
        for title, lines in verdict.small_print.items()
    )


def _nearby(rows: list[Neighbours]) -> str:
    def cell(tally: Tally | None) -> str:
        if not tally:
            return tinted("no fight", "muted")
        odds = f"win {percent(tally.win.value)}, toll {percent(tally.toll.value)}"
        return f"<b>{rating(tally)}</b> <small>{tinted(odds, 'muted')}</small>"

    cells = ((escaped(row.name), cell(row.fewer), cell(row.more)) for row in rows)
    return block_html.table(cells, ("", "One fewer", "One more"))
