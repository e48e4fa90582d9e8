"""`Tab`, the base of every open document's tab, and the tab for a creature."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QTabWidget, QWidget

from designer.analysis.rating_names import Rating
from designer.games.catalogue import GAMES, other_game
from designer.games.terms import CreatureTactics
from designer.gui.common import widgets
from designer.gui.common.widgets import STRETCH, Label, LayoutItem
from designer.gui.forms import d20_forms, panes, sage_forms
from designer.gui.forms.base_and_templates import applied_templates, base_panel, template_button
from designer.gui.forms.binder import Binder, Field, side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.parts import collapsible
from designer.gui.forms.picture_form import picture_fields
from designer.gui.forms.worth_notes import WorthNotes
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.record import System
from designer.storage.disk import YAML_SUFFIXES
from designer.storage.index import creatures_in


class Tab(QWidget):
    """A document's tab, with its form on the left and its panes on the right."""

    accepted_types: tuple[str, ...] = ()  # the types of record that `add` takes
    # A tab asks the window to print, save, rebalance, convert or open by emitting these.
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


class CreatureTab(Tab):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, game = self.binder, GAMES[document.record.system]
        make_form, make_converted_pane = _CREATURE_VIEWS[game.system]
        levels = partial(panes.HtmlPane, document, tr("Levels"), panes.levels_table)
        right = Panes(
            (game.name, partial(panes.StatBlockPane, document)),
            (other_game(game.system).name, partial(make_converted_pane, document)),
            (tr("Card"), partial(panes.CardPane, document, self.printing.emit)),
            *([(tr("Levels"), levels)] if game.has_levels else []),
            (tr("Threat"), self._threat_pane),
        )
        first_line, *other_lines = make_form(binder)
        assert isinstance(first_line, QWidget)
        choices = [(tr("By its wits"), None), *((each.label, each) for each in CreatureTactics)]
        tactics = binder.field("tactics", options=choices)
        self.worths = WorthNotes(self, document, binder)
        form = [
            base_panel(binder, document, self.opening.emit),
            side_by_side([(first_line, 1), (template_button(binder), 0)]),
            applied_templates(binder),
            *other_lines,
            widgets.Heading(tr("About it")),
            side_by_side([(binder.field("tags"), 5), (tactics, 3), (binder.field("unique"), 0)]),
            *(binder.line((), key) for key in ("description", "treasure")),
            picture_fields(binder),
        ]
        if binder.read(("original",)):
            label = tr("What it was imported from")
            form.append(collapsible(binder, label, lambda: [binder.line((), "original")]))
        self.lay_out(form, right)

    def _threat_pane(self) -> QWidget:
        from designer.gui.forms.threat_pane import ThreatPane  # late, as it loads the simulator

        return ThreatPane(self.document, self.watcher)


def _pins_pane(document: Document) -> QWidget:
    from designer.gui.forms.pins_pane import PinsPane  # late, so that the window starts sooner

    return PinsPane(document)


def _d20_pane(document: Document) -> QWidget:
    return panes.HtmlPane(document, tr("d20 stat block"), panes.converted_to_d20)


# For each game: a creature's form, and the pane that shows the creature in the other game.
_CREATURE_VIEWS = {
    System.D20: (d20_forms.creature_form, _pins_pane),
    System.SAGE: (sage_forms.creature_form, _d20_pane),
}
