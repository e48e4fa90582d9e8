"""What the tracker shows when a fight is over: how it went, and what is left of the evening."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from designer.analysis import adventure_verdict
from designer.analysis.adventure_verdict import AdventureVerdict
from designer.analysis.rating import rating
from designer.analysis.rating_names import Rating
from designer.analysis.tally import Tally
from designer.encounter.groups import can_fight
from designer.gui.common import block_html, dialogs, style, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Heading, HtmlView, Label, escaped
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.limits import DEFAULT_SEED
from designer.text import answers
from designer.text.adventures import step_title
from designer.text.encounters import labelled
from designer.tracker import aftermath, commands, rooms
from designer.tracker.tracker import Tracker

_RUNS_DIVISOR = 4  # of the usual number, since the table is waiting


class SummaryPane(QWidget):
    def __init__(
        self, tracker: Tracker, watcher: LibraryWatcher, do: Callable[[commands.Command], object]
    ) -> None:
        super().__init__()
        self.tracker, self._watcher, self._do = tracker, watcher, do
        self._boxes: dict[int, QCheckBox] = {}
        self._page, self._play = (
            HtmlView(tr("Summary"), fitted=True),
            Label(role="strong", wraps=True),
        )
        self._steps, self._outlook = widgets.column(spacing=2), Label(wraps=True)
        self._go_on = widgets.quiet_button(tr("Go on (G)"), self.go_on, "arrow-right-bold")
        heading = Heading(tr("The rest of the evening"))
        parts = heading, self._steps, self._outlook, widgets.row(self._go_on, STRETCH)
        self._evening = widgets.container(widgets.column(*parts))
        self._keep = widgets.quiet_button(tr("Keep these wounds with the party"), self._carry)
        self._kept = Label(role="muted", wraps=True)
        keeping = widgets.row(self._keep, STRETCH)
        self.setLayout(
            widgets.column(self._page, self._play, self._evening, keeping, self._kept, STRETCH)
        )
        self.job = Job(self)
        self.job.result.connect(self._show_evening)

    def follow(self) -> None:
        table, adventure = self.tracker.table, self.tracker.table.cast.adventure
        self.show_comparison(None)
        self._kept.show_text("")
        self._keep.setVisible(aftermath.party_path(table, self._watcher.library) is not None)
        widgets.clear_layout(self._steps)
        has_heroes = any(map(can_fight, table.cast.party_with(rooms.carried_out(table))))
        self._boxes = {}
        for index in rooms.steps_ahead(table) if has_heroes else ():
            assert adventure
            self._boxes[index] = box = QCheckBox(
                widgets.escape_ampersands(step_title(adventure, index))
            )
            box.setChecked(True)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setToolTip(widgets.tooltip(tr("Untick a step that the party passes by.")))
            box.clicked.connect(self._measure)
            self._steps.addWidget(box)
        self._evening.setVisible(bool(self._boxes))
        self._measure()

    def show_comparison(self, planned: Tally | None) -> None:
        table = self.tracker.table
        has_won = bool(table.fight.heroes_up)
        title = tr("The party wins") if has_won else tr("The party is beaten")
        colour = style.RATINGS[Rating.EASY if has_won else Rating.IMPOSSIBLE]
        below = tr("It was rated {rating}.", rating=rating(planned).label) if planned else ""
        rows = [
            (escaped(each.what), escaped(each.predicted), f"<b>{escaped(each.happened)}</b>")
            for each in (aftermath.comparisons(table, planned) if planned else ())
        ]
        head = ("", tr("Predicted"), tr("Happened")) if rows else ()
        self._page.draw(
            lambda: (
                block_html.banner(colour, title, escaped(below), "") + block_html.table(rows, head)
            )
        )
        self._play.show_text(aftermath.about_their_play(table) if planned else "")

    def go_on(self) -> None:
        if self.isVisible() and self._boxes:
            self._do(commands.GoOn(self._skipped()))

    def _skipped(self) -> tuple[int, ...]:
        return tuple(index for index, box in self._boxes.items() if not box.isChecked())

    def _measure(self) -> None:
        self.job.cancel()
        self._outlook.show_text("")
        self._go_on.setEnabled(len(self._skipped()) < len(self._boxes))
        if self._boxes and (rest := rooms.rest_of_the_evening(self.tracker.table, self._skipped())):
            runs = adventure_verdict.WINDOW_RUNS // _RUNS_DIVISOR
            self.job.start(partial(adventure_verdict.adventure_verdict, rest, runs, DEFAULT_SEED))

    def _show_evening(self, verdict: AdventureVerdict) -> None:
        adventure, steps = self.tracker.table.cast.adventure, iter(verdict.steps)
        assert adventure
        for index, box in self._boxes.items():
            step, title = next(steps) if box.isChecked() else None, step_title(adventure, index)
            text = (
                labelled(title, rating(step.met).label)
                if step and step.fresh and step.met
                else title
            )
            box.setText(widgets.escape_ampersands(text))
        self._outlook.show_text(labelled(verdict.rating.label, answers.sentence(verdict.tally)))

    def _carry(self) -> None:
        with dialogs.showing_errors(self):
            name = aftermath.carry_to_party(self.tracker.table, self._watcher.library)
            self._kept.show_text(
                tr(
                    "“{party}” starts its next fight like this. Its own tab can heal it.",
                    party=name,
                )
            )
            self._watcher.look()
