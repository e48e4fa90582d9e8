"""What an import would bring in, shown before anything is written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHeaderView,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from designer.core.problems import Refusal, counted
from designer.core.progress import Progress
from designer.core.record import GAME_NAMES
from designer.games.catalogue import rank_of
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.library.import_preview import ImportPreview
from designer.library.importers import reading
from designer.library.importers.imported import IfThere, Import, Saved

_EXISTING = [
    ("Leave mine as they are", IfThere.SKIP),
    ("Keep both", IfThere.KEEP_BOTH),
    ("Replace mine", IfThere.REPLACE),
]


def import_file(parent: QWidget, folder: Path, path: Path | None = None) -> Saved | None:
    kinds = " ".join(f"*{suffix}" for suffix in reading.SUFFIXES)
    path = path or dialogs.file_to_open(
        parent, "Import creatures", f"Stat blocks, spreadsheets and JSON ({kinds})"
    )
    return _import(parent, folder, path, partial(reading.read, path)) if path else None


def import_pasted(parent: QWidget, folder: Path) -> Saved | None:
    if not (text := QApplication.clipboard().text()).strip():
        dialogs.tell(parent, Refusal("Copy a stat block's text first, from its name to its end."))
        return None
    return _import(parent, folder, None, partial(reading.read_text, text, ""))


def _import(
    parent: QWidget, folder: Path, path: Path | None, read: Callable[[Progress], Import]
) -> Saved | None:
    if not (found := wait_for(parent, "Reading…", read)):
        return None
    dialog = ImportDialog(parent, path, found, folder)
    accepted, existing = dialog.exec(), dialog.existing.value
    dialog.deleteLater()
    if not accepted:
        return None
    done = wait_for(parent, "Importing…", partial(found.save_into, folder, existing))
    if done and done.failed:
        dialogs.tell(parent, "\n".join(map(str, done.failed)))
    return done


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path | None, found: Import, folder: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import creatures")
        self.resize(980, min(760, self.screen().availableSize().height() - 60))
        self.found, count = found, len(found.creatures)
        targets = found.paths(folder)
        self.table, self.preview = _table(found, targets), ImportPreview(folder)
        problems = [*(f"Left out: {problem}" for problem in found.refused), *map(str, found.notes)]
        told = "\n".join(problems)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setPlainText(told.replace(f"{path}:", f"{path.name}:") if path else told)
        self.details.setAccessibleName("Problems")
        self.details.setMaximumHeight(90 if count else 600)
        self.existing = Choice("Files already there", _EXISTING)
        self.existing.setMinimumContentsLength(20)
        self.existing.choose(IfThere.KEEP_BOTH if count == 1 else IfThere.SKIP)
        clashes = sum(target.exists() for target in targets)
        clash = [Label(f"{clashes} already in the library:"), self.existing] if clashes else []
        bring = widgets.button(f"&Import {counted(count, 'creature')}", self.accept)
        bring.setEnabled(bool(count))
        bring.setDefault(True)
        counts = f"{counted(count, 'creature')} ready"
        counts += f", {counted(len(found.refused), 'problem')}" if found.refused else ""
        whole = widgets.column(
            Label(f"{path.name if path else 'Pasted text'}: {counts}.", "strong"),
            self.table,
            self.preview,
            self.details,
            widgets.row(*clash, STRETCH, bring, widgets.button("Cancel", self.reject)),
            margin=12,
        )
        self.setLayout(whole)
        whole.setStretchFactor(self.preview, 1)
        for widget, is_wanted in (
            (self.table, count > 1),
            (self.preview, count),
            (self.details, told),
        ):
            widget.setVisible(bool(is_wanted))
        self.table.itemSelectionChanged.connect(self._preview)
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)
        (self.table if count > 1 else bring).setFocus()

    def _preview(self) -> None:
        self.preview.show_creature(self.found.creatures[max(0, self.table.currentIndex().row())])


def _table(found: Import, targets: list[Path]) -> QTreeWidget:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setAccessibleName("Creatures found")
    table.setHeaderLabels(["Name", "Game", "Rank", "Level", "To check", "From", "File"])
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.setMaximumHeight(min(170, 36 + 20 * len(targets)))
    for imported, target in zip(found.creatures, targets, strict=True):
        record = imported.record
        level, doubts = getattr(record, "level", ""), len(imported.doubts) or ""
        file = target.name + (" (already there)" if target.exists() else "")
        cells = (GAME_NAMES[record.system], rank_of(record), level, doubts, imported.origin, file)
        QTreeWidgetItem(table, [record.name, *map(str, cells)])
    return table
