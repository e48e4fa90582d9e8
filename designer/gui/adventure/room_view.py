"""One fight of an adventure: its verdict for the party as it arrives, and its replay."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.gui.common import widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.widgets import Choice, HtmlView
from designer.gui.encounter.replay_view import ReplaySource, ReplayView
from designer.gui.encounter.verdict_view import answer_html
from designer.i18n import tr
from designer.text import adventures


class RoomView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._verdict: AdventureVerdict | None = None
        self.room, self.replay = Choice(tr("Room")), ReplayView()
        self.headline = HtmlView(tr("Verdict on arrival"), fitted=True)
        whole = widgets.column(
            widgets.column(self.room, self.headline, margin=8), self.replay, spacing=0
        )
        whole.setStretchFactor(self.replay, 1)
        self.setLayout(whole)
        self.room.activated.connect(self._draw)

    def follow(self, verdict: AdventureVerdict | None) -> None:
        self._verdict, rooms = verdict, []
        if verdict:
            adventure = verdict.adventure
            rooms = [(adventures.step_title(adventure, i), i) for i in adventure.encounters]
        self.room.set_options(rooms)
        self._draw()

    def show_step(self, index: int) -> None:
        if (
            self._verdict
            and index in self._verdict.adventure.encounters
            and index != self.room.value
        ):
            self.room.choose(index)
            self._draw()

    def _draw(self) -> None:
        verdict, index = self._verdict, self.room.value
        if not verdict or index is None:
            self.headline.draw(lambda: "")
            self.replay.follow(None)
            return
        self.headline.draw(partial(_on_arrival, verdict, index))
        fight = verdict.adventure.encounters[index]
        self.replay.follow(ReplaySource(fight, partial(verdict.replay, index)))


def _on_arrival(verdict: AdventureVerdict, index: int) -> str:
    if not (met := verdict.steps[index].met):
        return coloured(tr("It is never reached."), "warning")
    return answer_html(met, tr("For the party as it arrives"))
