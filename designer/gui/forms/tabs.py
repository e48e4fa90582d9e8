"""A tab: one document, with a form on the left and what follows from it on the right."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QTabWidget, QWidget
from shiboken6 import isValid

from designer.analysis.rating_names import Rating
from designer.games.catalogue import GAMES
from designer.gui.common import widgets
from designer.gui.common.widgets import STRETCH, Label, LayoutItem
from designer.gui.forms import d20_forms, lineage, panes, sage_forms
from designer.gui.forms.binder import Binder, Field, side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.parts import collapsible
from designer.gui.forms.picture_form import picture_fields
from designer.gui.forms.worth_notes import WorthNotes
from designer.gui.library.watcher import LibraryWatcher
from designer.model.record import GAME_NAMES, System
from designer.storage.disk import YAML_SUFFIXES
from designer.storage.index import creatures_in


def _pins_pane(document: Document) -> QWidget:
    from designer.gui.forms.pins_pane import PinsPane

    return PinsPane(document)


@dataclass(frozen=True)
class _Views:
    """What the window shows differently for each game."""

    creature_form: Callable[[Binder], list[LayoutItem]]
    other_system: System
    converted: Callable[[Document], QWidget]


_VIEWS: dict[str, _Views] = {
    System.D20: _Views(d20_forms.creature_form, System.SAGE, _pins_pane),
    System.SAGE: _Views(
        sage_forms.creature_form,
        System.D20,
        partial(panes.PagePane, name="d20 stat block", html=panes.as_d20),
    ),
}


class Tab(QWidget):
    accepted_types: tuple[
        str, ...
    ] = ()  # the types of file that can be added to it from the library
    printing = Signal()
    saving = Signal()
    rebalancing = Signal(object, object)  # another file's path, and a rating
    converting = Signal()
    opening = Signal(object)  # a path

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.document, self.watcher, self.binder = document, watcher, Binder.of(document)
        document.setParent(self)
        self.notice = widgets.container(widgets.row(margin=6), "notice")
        self._shipped = Label(
            "This ships with the app. Saving your changes makes a copy in your library.",
            "muted",
            True,
        )
        document.changed.connect(self._follow)
        document.file_changed.connect(self._follow)
        watcher.looked.connect(document.look_again)
        self.binder.creatures = self._creatures
        self.setAcceptDrops(bool(self.accepted_types))

    def add(self, paths: Sequence[Path]) -> None:
        """Files of the types that it takes."""
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Other files than ours are for the window to import."""
        urls = event.mimeData().urls()
        if urls and all(url.path().lower().endswith(YAML_SUFFIXES) for url in urls):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.add([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def lay_out(
        self, form: list[LayoutItem], right: QTabWidget, shares: tuple[int, int] = (11, 10)
    ) -> None:
        self.form = widgets.scroll_area(widgets.column(self._shipped, *form, STRETCH, margin=10))
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        splitter.addWidget(self.form)
        splitter.addWidget(right)
        self.panes = right
        splitter.setSizes([100 * share for share in shares])
        whole = widgets.column(self.notice, splitter, spacing=0)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.notice.hide()
        self._follow()

    def show_notice(self, text: str, answers: Mapping[str, Callable[[], object]]) -> Label:
        """A bar across the top, which waits for an answer without getting in the way."""
        layout = self.notice.layout()
        assert layout
        widgets.clear_layout(layout)
        layout.addWidget(label := Label(text, wraps=True))
        label.setSizePolicy(
            label.sizePolicy().Policy.Expanding, label.sizePolicy().Policy.Preferred
        )
        for name, act in answers.items():
            layout.addWidget(answer := widgets.button(name, self.notice.hide))
            answer.clicked.connect(lambda _=False, act=act: act())
        self.notice.show()
        return label

    def report_change(
        self, before: str, changes: Sequence[str], warnings: Sequence[str], now: str
    ) -> Callable[[str], None]:
        """Until the next edit. What it returns takes the verdict's odds, so that both agree."""
        label, record = self.show_notice("", {"OK": self.setFocus}), self.document.record
        listed = [f"• {change}." for change in changes or ["Nothing was changed"]]
        lines = [before, *listed] if before else listed

        def tell(odds: str) -> None:
            if self.document.record == record and isValid(label):
                label.show_text("\n".join([*lines, f"Now: {odds}.", *(f"⚠ {w}" for w in warnings)]))

        tell(now)
        self.document.changed.connect(self.notice.hide, Qt.ConnectionType.SingleShotConnection)
        return tell

    def rebalance_to(self, target: Rating) -> None:
        raise NotImplementedError

    def focus_name(self) -> None:
        if name := self.form.findChild(QLineEdit, "name"):
            name.setFocus(Qt.FocusReason.TabFocusReason)
            name.selectAll()
            widgets.scroll_to(name)

    def next_pane(self) -> None:
        self.panes.setCurrentIndex((self.panes.currentIndex() + 1) % self.panes.count())

    def errors(self) -> list[str]:
        return [
            field.error
            for field in self.findChildren(Field)
            if field.error and field.isVisibleTo(self)
        ]

    def _creatures(self) -> list[tuple[str, str]]:
        """The referee's own first, the newest at the top, and then those of this game."""
        document, found = self.document, creatures_in(self.watcher.entries)
        others = [e for e in found if not (document.stored and e.path == document.stored.path)]
        mine = sorted((e for e in others if not e.is_shipped), key=lambda e: -e.changed_at)
        shipped = (e for e in others if e.is_shipped and e.system == document.record.system)
        system = document.record.system
        return [
            (e.name if e.system == system else f"{e.name} ({GAME_NAMES[e.system]})", e.reference)
            for e in (*mine, *sorted(shipped, key=lambda e: e.name))
        ]

    def _follow(self) -> None:
        document = self.document
        self._shipped.setVisible(bool(document.stored and not document.path and document.dirty))
        self.binder.refresh(document.warnings())


class Panes(QTabWidget):
    """Each is made the first time that it is chosen."""

    def __init__(self, makers: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName("Views")
        self._makers, self.made = list(makers.items()), dict[str, Any]()
        self.currentChanged.connect(self._make)
        for name in makers:
            self.addTab(widgets.container(widgets.column()), name)

    def _make(self, index: int) -> None:
        name, make = self._makers[index]
        page = self.widget(index)
        if name not in self.made and page and (layout := page.layout()):
            self.made[name] = make()
            layout.addWidget(self.made[name])
            self.made[name].show()


class CreatureTab(Tab):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, views = self.binder, _VIEWS[document.record.system]
        game, other = GAMES[document.record.system], GAMES[views.other_system]
        makers: dict[str, Callable[[], QWidget]] = {
            game.name: partial(panes.BlockPane, document),
            other.name: partial(views.converted, document),
            "Card": partial(panes.CardPane, document, self.printing.emit),
        }
        if game.has_levels:
            makers["Levels"] = partial(panes.PagePane, document, "Levels", panes.levels)
        right = Panes(makers | {"Threat": self._threat})
        first, *form = views.creature_form(binder)
        assert isinstance(first, QWidget)
        self.worths = WorthNotes(self, document, binder)
        about = [binder.line((), key) for key in ("tags*9 unique", "description", "treasure")]
        source = collapsible(
            binder, "What it was imported from", lambda: [binder.line((), "original")]
        )
        self.lay_out(
            [
                lineage.inheritance(binder, document, self.opening.emit),
                side_by_side([(first, 1), (lineage.template_button(binder), 0)]),
                lineage.templates(binder),
                *form,
                widgets.Heading("About it"),
                *about,
                picture_fields(binder),
                *([source] if getattr(document.resolved, "original", "") else []),
            ],
            right,
        )

    def _threat(self) -> QWidget:
        from designer.gui.forms.threat_pane import ThreatPane

        return ThreatPane(self.document, self.watcher)
