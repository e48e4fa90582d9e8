"""Shows what a pack holds and what would clash, and then unpacks it."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from designer.gui.common import block_html, dialogs, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import HtmlView, Label, escaped
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.progress import Progress
from designer.model.record import RecordType
from designer.storage.index import Index
from designer.storage.packs import reading, unpacking
from designer.storage.packs.unpacking import Arrival, Unpacking
from designer.text.packs import arrival, contents, name_of


def open_pack(parent: QWidget, watcher: LibraryWatcher, path: Path) -> Path | None:
    """Returns the path of the pack's adventure, once that is in the library."""
    library = watcher.library

    def read(progress: Progress) -> Unpacking:
        # A double click opens a pack before the window's own list is ready.
        entries = Index(library.folder).scan()
        return unpacking.plan(reading.read(path, progress), library, library.folder, entries)

    if not (plan := wait_for(parent, tr("Reading the pack…"), read)):
        return None
    if not (plan.is_already_there or dialogs.run(_dialog(parent, plan))):
        return None
    return wait_for(parent, tr("Importing…"), plan.carry_out)


def _dialog(parent: QWidget, plan: Unpacking) -> QDialog:
    dialog, table = QDialog(parent), HtmlView(tr("What the pack holds"))
    dialog.setWindowTitle(tr("Open a pack"))
    dialog.resize(680, 480)
    items = sorted(
        plan.items, key=lambda item: (item.arrival is not Arrival.CLASH, item.record.type)
    )
    rows = [
        (
            f"<b>{escaped(name_of(item))}</b>",
            escaped(RecordType(item.record.type).label),
            coloured(arrival(item), "warning" if item.arrival is Arrival.CLASH else "muted"),
        )
        for item in items
    ]
    table.draw(lambda: block_html.table(rows))
    held = tr(
        "It holds {contents}.", contents=contents((item.record for item in items), plan.pictures)
    )
    where = tr(
        "It goes into the new folder “{folder}”. None of your files is changed.",
        folder=plan.folder.name,
    )
    buttons = dialogs.button_row(dialog, widgets.button(tr("Add to my library"), dialog.accept))
    dialog.setLayout(
        widgets.column(
            Label(held, "strong", True), table, Label(where, wraps=True), buttons, margin=12
        )
    )
    return dialog
