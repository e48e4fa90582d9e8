"""What an import would bring in, shown before anything is written."""

from pathlib import Path

from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from designer.core.problems import counted
from designer.core.record import GAME_NAMES
from designer.games.catalogue import rank_of
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.library.importers import reading
from designer.library.importers.imported import IfThere, Import

_EXISTING = [
    ("Leave mine as they are", IfThere.SKIP),
    ("Keep both", IfThere.KEEP_BOTH),
    ("Replace mine", IfThere.REPLACE),
]


def import_into(parent: QWidget, folder: Path) -> str:
    """Gives a line that says what was done."""
    kinds = " ".join(f"*{suffix}" for suffix in reading.SUFFIXES)
    path = dialogs.file_to_open(
        parent, "Import creatures", f"Spreadsheets and 5e monsters ({kinds})"
    )
    found = path and wait_for(parent, "Reading…", lambda progress: reading.read(path, progress))
    if not path or not found:
        return ""
    dialog = ImportDialog(parent, path, found, folder)
    accepted, existing = dialog.exec(), dialog.existing.value
    dialog.deleteLater()
    done = (
        None
        if not accepted
        else wait_for(
            parent, "Importing…", lambda progress: found.save_into(folder, existing, progress)
        )
    )
    if not done:
        return ""
    if done.failed:
        dialogs.tell(parent, "\n".join(map(str, done.failed)))
    return f"Imported {counted(len(done.written), 'creature')}" + (
        f"; {len(done.skipped)} already there" if done.skipped else ""
    )


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path, found: Import, folder: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import creatures")
        self.resize(820, 560)
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAccessibleName("Creatures found")
        self.table.setHeaderLabels(["Name", "Game", "Rank", "Level", "From", "File"])
        self.table.header().setStretchLastSection(True)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        clashes = 0
        for imported, target in zip(found.creatures, found.paths(folder), strict=True):
            record, there = imported.record, target.exists()
            clashes += there
            level, file = (
                str(getattr(record, "level", "")),
                target.name + (" (already there)" if there else ""),
            )
            QTreeWidgetItem(
                self.table,
                [
                    record.name,
                    GAME_NAMES[record.system],
                    rank_of(record),
                    level,
                    imported.origin,
                    file,
                ],
            )
        problems = [f"Left out: {problem}" for problem in found.refused] + list(
            map(str, found.notes)
        )
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("Problems, and the chosen creature's report")
        self.details.setMaximumHeight(170)

        def explain() -> None:
            reports = [
                a.report for a in found.creatures[max(0, self.table.currentIndex().row()) :][:1]
            ]
            text = "\n".join(filter(None, problems + reports)).replace(f"{path}:", f"{path.name}:")
            self.details.setPlainText(text or "Every row and column was understood.")

        self.table.itemSelectionChanged.connect(explain)
        explain()
        self.existing = Choice("Files already there", _EXISTING)
        self.existing.setMinimumContentsLength(20)
        clash = [Label(f"{clashes} already in the library:"), self.existing] if clashes else []
        bring = widgets.button(f"&Import {counted(len(found.creatures), 'creature')}", self.accept)
        bring.setEnabled(bool(found.creatures))
        bring.setDefault(True)
        counts = f"{counted(len(found.creatures), 'creature')} ready"
        if found.refused:
            counts += f", {counted(len(found.refused), 'problem')}"
        foot = widgets.row(*clash, STRETCH, bring, widgets.button("Cancel", self.reject))
        self.setLayout(
            widgets.column(
                Label(f"{path.name}: {counts}.", "strong"),
                self.table,
                self.details,
                foot,
                margin=12,
            )
        )
