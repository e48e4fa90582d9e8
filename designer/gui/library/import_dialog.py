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

from designer.games.catalogue import rank_of
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.library.import_preview import ImportPreview
from designer.model.errors import InputError, counted
from designer.model.progress import Progress, sub_progress
from designer.model.record import GAME_NAMES
from designer.storage.importers import reading
from designer.storage.importers.imported import Import
from designer.storage.importers.saving import IfThere, ImportPlan, Saved
from designer.storage.lookup import Library

_MAX_WARNINGS = 3
_EXISTING = [
    ("Leave mine as they are", IfThere.SKIP),
    ("Keep both", IfThere.KEEP_BOTH),
    ("Replace mine", IfThere.REPLACE),
]


def import_file(parent: QWidget, library: Library, path: Path | None = None) -> Saved | None:
    kinds = " ".join(f"*{suffix}" for suffix in reading.SUFFIXES)
    path = path or dialogs.file_to_open(
        parent, "Import creatures", f"Stat blocks, spreadsheets and JSON ({kinds})"
    )
    return _import(parent, library, path, partial(reading.read, path)) if path else None


def import_pasted(parent: QWidget, library: Library, as_sage: bool = False) -> Saved | None:
    def read(progress: Progress) -> Import:
        found = reading.read_text(text, "", sub_progress(progress, 0, 0.5 if as_sage else 1))
        return found.in_sage(sub_progress(progress, 0.5, 1)) if as_sage else found

    if not (text := QApplication.clipboard().text()).strip():
        dialogs.tell(
            parent, InputError("Copy a stat block's text first, from its name to its end.")
        )
        return None
    return _import(parent, library, None, read)


def _import(
    parent: QWidget, library: Library, path: Path | None, read: Callable[[Progress], Import]
) -> Saved | None:
    def read_and_match(progress: Progress) -> ImportPlan:
        found = read(sub_progress(progress, 0, 0.9))
        return ImportPlan.make(library, found, library.folder, sub_progress(progress, 0.9, 1))

    if not (plan := wait_for(parent, "Reading…", read_and_match)):
        return None
    dialog = ImportDialog(parent, path, plan)
    accepted, existing = dialog.exec(), dialog.existing.value
    dialog.deleteLater()
    if not accepted:
        return None
    done = wait_for(parent, "Importing…", partial(plan.save, existing))
    if done and done.failed:
        dialogs.tell(parent, "\n".join(map(str, done.failed)))
    return done


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path | None, plan: ImportPlan) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import creatures")
        self.resize(980, min(760, self.screen().availableSize().height() - 60))
        self.found = found = plan.found
        count = len(found.creatures)
        self.table, self.preview = _table(plan), ImportPreview(plan.folder)
        problems = [*(f"Left out: {problem}" for problem in found.refused), *map(str, found.notes)]
        told = "\n".join(problems)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setPlainText(told.replace(f"{path}:", f"{path.name}:") if path else told)
        self.details.setAccessibleName("Problems")
        self.details.setMaximumHeight(90 if count else 600)
        self.existing = Choice("Files already there", _EXISTING)
        self.existing.setMinimumContentsLength(20)
        self.existing.choose(IfThere.KEEP_BOTH if count == 1 else IfThere.SKIP)
        clashes = sum(bool(match.candidates) for match in plan.matches)
        clash = [Label(f"{clashes} already in the library:"), self.existing] if clashes else []
        bring = widgets.button(f"&Import {counted(count, 'creature')}", self.accept)
        bring.setEnabled(bool(count))
        bring.setDefault(True)
        counts = f"{counted(count, 'creature')} ready"
        counts += f", {counted(len(found.refused), 'problem')}" if found.refused else ""
        self.warnings = Label(_abridged(found.warnings), "warning", wraps=True)
        self.warnings.setAccessibleName("Warnings")
        notice = widgets.holding(widgets.column(self.warnings, margin=8), "notice")
        whole = widgets.column(
            notice,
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
            (notice, found.warnings),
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


def _abridged(warnings: list[str]) -> str:
    lines = [f"Check {warning}" for warning in warnings[:_MAX_WARNINGS]]
    if more := len(warnings[_MAX_WARNINGS:]):
        lines.append(f"Each creature's report has all of its warnings ({more:,} more in all).")
    return "\n".join(lines)


def _table(plan: ImportPlan) -> QTreeWidget:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setAccessibleName("Creatures found")
    table.setHeaderLabels(["Name", "Game", "Rank", "Level", "To check", "From", "File"])
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.setMaximumHeight(min(170, 36 + 20 * len(plan.matches)))
    for imported, match, target in zip(
        plan.found.creatures, plan.matches, plan.paths(), strict=True
    ):
        record = imported.record
        level, doubts = getattr(record, "level", ""), len(imported.doubts) or ""
        file = f"{target.name} (already there)" if match.candidates else target.name
        if match.is_ambiguous:
            file = "several have this name; none is replaced"
        cells = (GAME_NAMES[record.system], rank_of(record), level, doubts, imported.origin, file)
        QTreeWidgetItem(table, [record.name, *map(str, cells)])
    return table
