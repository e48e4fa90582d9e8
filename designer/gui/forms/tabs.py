"""`Tab`, the base of every open document's tab, and the panes on its right."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QTabWidget, QWidget

from designer.analysis.rating_names import Rating
from designer.games.registry import GAMES, other_game
from designer.gui.common import widgets
from designer.gui.common.widgets import STRETCH, Label, LayoutItem
from designer.gui.forms.binder import Binder, Field
from designer.gui.forms.document import Document
from designer.gui.library.creature_picker import pick_creatures
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.storage.disk import YAML_SUFFIXES
from designer.storage.index import creatures_in


class Tab(QWidget):
    """A document's tab, with its form on the left and its panes on the right."""

    accepted_types: tuple[str, ...] = ()  # the types of record that `add` takes
    icon = ""  # beside its title
    saves_itself = False  # by `save_to`, and not through its document
    wants_the_whole_window = False
    # A tab asks the window for these jobs, which are done outside it.
    printing = Signal()
    saving = Signal()
    saving_as = Signal()
    running = Signal()
    rebalancing = Signal(object, object)  # another file's path, and a rating
    converting = Signal()
    opening = Signal(object)  # a path
    fitting = Signal()
    setting_a_fight = Signal()  # on this map
    building = Signal(object)  # an encounter in which this creature is `ITSELF`

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.document, self.watcher, self.binder = document, watcher, Binder.of(document)
        document.setParent(self)
        self.undo_stack = document.history
        self.notice = widgets.container(widgets.row(margin=6), "notice")
        note = tr("This ships with the app. Saving your changes makes a copy in your library.")
        self._shipped_note = Label(note, "muted", True)
        document.changed.connect(self._refresh)
        document.file_changed.connect(self._refresh)
        watcher.looked.connect(document.look_again)
        self.binder.creatures = self._creatures_to_summon
        self.setAcceptDrops(bool(self.accepted_types))

    def add(self, paths: Sequence[Path]) -> None:
        """Adds files from the library to the record, such as creatures to an encounter."""
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accepts only YAML files. The window imports any others."""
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
        self.form = widgets.scroll_area(
            widgets.column(self._shipped_note, *form, STRETCH, margin=10)
        )
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        splitter.addWidget(self.form)
        splitter.addWidget(right)
        self.panes = right
        splitter.setSizes([100 * share for share in shares])
        whole = widgets.column(self.notice, splitter, spacing=0)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.notice.hide()
        self._refresh()

    def show_notice(self, text: str, answers: Mapping[str, Callable[[], object]]) -> Label:
        """Shows a bar across the top of the tab, with a button for each answer."""
        layout = self.notice.layout()
        assert layout
        widgets.clear_layout(layout)
        layout.addWidget(label := Label(text, wraps=True))
        label.setSizePolicy(
            label.sizePolicy().Policy.Expanding, label.sizePolicy().Policy.Preferred
        )
        for name, action in answers.items():
            layout.addWidget(answer := widgets.button(name, self.notice.hide))
            answer.clicked.connect(lambda _=False, action=action: action())
        self.notice.show()
        return label

    def hide_notice_at_next_change(self) -> None:
        self.document.changed.connect(self.notice.hide, Qt.ConnectionType.SingleShotConnection)

    def save_to(self, path: Path | None) -> None:
        """Saves to a path, or with None to the tab's own file."""
        raise NotImplementedError

    def rebalance_to(self, target: Rating) -> None:
        raise NotImplementedError

    def focus_name(self) -> None:
        if name := self.form.findChild(QLineEdit, "name"):
            name.setFocus(Qt.FocusReason.TabFocusReason)
            name.selectAll()
            widgets.scroll_to(name)

    def next_pane(self) -> None:
        shown = [index for index in range(self.panes.count()) if self.panes.isTabVisible(index)]
        later = [index for index in shown if index > self.panes.currentIndex()]
        self.panes.setCurrentIndex((later or shown)[0])

    @property
    def shows_other_game(self) -> bool:
        """True if the referee plays the game that this record is not written for."""
        system = self.document.record.system
        return bool(system) and other_game(system).system in self.watcher.games

    def pick_creatures(self) -> None:
        self.add(pick_creatures(self, self.watcher, self.document.record.system))

    def errors(self) -> list[str]:
        """The errors that the form is showing about values that it could not accept."""
        fields = self.findChildren(Field)
        return [field.error for field in fields if field.error and field.isVisibleTo(self)]

    def _creatures_to_summon(self) -> list[tuple[str, str]]:
        """Names and references: the user's creatures, newest first, then this game's bestiary."""
        stored, system = self.document.stored, self.document.record.system
        found = [
            e for e in creatures_in(self.watcher.entries) if not stored or e.path != stored.path
        ]
        own = sorted((e for e in found if not e.is_shipped), key=lambda e: -e.changed_at)
        shipped = (e for e in found if e.is_shipped and e.system == system)
        return [
            (e.name if e.system == system else f"{e.name} ({GAMES[e.system].name})", e.reference)
            for e in (*own, *sorted(shipped, key=lambda e: e.name))
        ]

    def _refresh(self) -> None:
        document = self.document
        self._shipped_note.setVisible(
            bool(document.stored and not document.path and document.dirty)
        )
        self.binder.refresh(document.warnings())


class Panes(QTabWidget):
    """The panes on the right of a tab. Each is made the first time that it is chosen."""

    def __init__(self, *panes: tuple[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self.setAccessibleName(tr("Views"))
        self._panes, self.made = panes, dict[int, QWidget]()
        self.currentChanged.connect(self._make)
        for title, _ in panes:
            self.addTab(QWidget(), title)

    def _make(self, index: int) -> None:
        if index not in self.made and (page := self.widget(index)):
            _, make = self._panes[index]
            self.made[index] = pane = make()
            page.setLayout(widgets.column(pane))
            pane.show()
