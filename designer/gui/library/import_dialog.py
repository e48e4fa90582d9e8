"""The dialog that shows what an import would bring in, before anything is written."""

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

from designer.games.registry import rank_label, rank_of
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.library.import_preview import ImportPreview
from designer.i18n import mark, number, tr, tr_plural
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.model.record import GAME_NAMES
from designer.storage import packs
from designer.storage.importers import reading
from designer.storage.importers.imported import Import
from designer.storage.importers.saving import IfExists, ImportPlan, SaveResult
from designer.storage.lookup import Library
from designer.storage.maps import importing as maps

_MAX_WARNINGS = 3
_EXISTING = [
    (mark("Leave mine as they are"), IfExists.SKIP),
    (mark("Keep both"), IfExists.KEEP_BOTH),
    (mark("Replace mine"), IfExists.REPLACE),
]


def choose_file(parent: QWidget) -> Path | None:
    kinds = {
        mark("Stat blocks, spreadsheets and JSON"): reading.SUFFIXES,
        mark("Packs"): (packs.SUFFIX,),
        mark("Maps and pictures"): (*maps.SUFFIXES, ".json", *maps.PICTURE_SUFFIXES),
    }
    everything = {mark("All that can be imported"): [s for each in kinds.values() for s in each]}
    filters = (f"{tr(name)} (*{' *'.join(each)})" for name, each in (everything | kinds).items())
    return dialogs.file_to_open(parent, mark("Import"), ";;".join(filters))


def import_file(parent: QWidget, library: Library, path: Path) -> SaveResult | None:
    return _import(parent, library, path, partial(reading.read, path))


def import_pasted(parent: QWidget, library: Library, as_sage: bool = False) -> SaveResult | None:
    def read(progress: Progress) -> Import:
        imported_file = reading.read_text(
            text, "", sub_progress(progress, 0, 0.5 if as_sage else 1)
        )
        return imported_file.in_sage(sub_progress(progress, 0.5, 1)) if as_sage else imported_file

    if not (text := QApplication.clipboard().text()).strip():
        dialogs.show_message(
            parent, InputError(tr("Copy a stat block's text first, from its name to its end."))
        )
        return None
    return _import(parent, library, None, read)


def _import(
    parent: QWidget, library: Library, path: Path | None, read: Callable[[Progress], Import]
) -> SaveResult | None:
    def read_and_match(progress: Progress) -> ImportPlan:
        imported_file = read(sub_progress(progress, 0, 0.9))
        return ImportPlan.make(
            library, imported_file, library.folder, sub_progress(progress, 0.9, 1)
        )

    if not (plan := wait_for(parent, tr("Reading…"), read_and_match)):
        return None
    dialog = ImportDialog(parent, path, plan)
    accepted, existing = dialog.exec(), dialog.existing.value
    dialog.deleteLater()
    if not accepted:
        return None
    result = wait_for(parent, tr("Importing…"), partial(plan.save, existing))
    if result and result.failed:
        dialogs.show_message(parent, "\n".join(map(str, result.failed)))
    return result


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path | None, plan: ImportPlan) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import creatures"))
        self.resize(980, min(760, self.screen().availableSize().height() - 60))
        self.imported_file = imported_file = plan.source
        count = len(imported_file.creatures)
        self.table, self.preview = _table(plan), ImportPreview(plan.folder)
        problems = [
            *(tr("Left out: {problem}", problem=problem) for problem in imported_file.refused),
            *map(str, imported_file.notes),
        ]
        details = "\n".join(problems)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setPlainText(details.replace(f"{path}:", f"{path.name}:") if path else details)
        self.details.setAccessibleName(tr("Problems"))
        self.details.setMaximumHeight(90 if count else 600)
        self.existing = Choice(
            tr("Files already there"), [(tr(text), key) for text, key in _EXISTING]
        )
        self.existing.setMinimumContentsLength(20)
        self.existing.choose(IfExists.KEEP_BOTH if count == 1 else IfExists.SKIP)
        conflicts = sum(bool(match.candidates) for match in plan.matches)
        conflict_row = (
            [Label(tr("{count} already in the library:", count=conflicts)), self.existing]
            if conflicts
            else []
        )
        import_button = widgets.button(
            tr_plural("&Import {count} creature", "&Import {count} creatures", count), self.accept
        )
        import_button.setEnabled(bool(count))
        import_button.setDefault(True)
        counts = tr_plural("{count} creature ready", "{count} creatures ready", count)
        if imported_file.refused:
            counts += ", " + tr_plural(
                "{count} problem", "{count} problems", len(imported_file.refused)
            )
        source = path.name if path else tr("Pasted text")
        self.warnings = Label(_first_warnings(imported_file.warnings), "warning", wraps=True)
        self.warnings.setAccessibleName(tr("Warnings"))
        notice = widgets.container(widgets.column(self.warnings, margin=8), "notice")
        layout = widgets.column(
            notice,
            Label(tr("{source}: {counts}.", source=source, counts=counts), "strong"),
            self.table,
            self.preview,
            self.details,
            widgets.row(
                *conflict_row, STRETCH, import_button, widgets.button(tr("Cancel"), self.reject)
            ),
            margin=12,
        )
        self.setLayout(layout)
        layout.setStretchFactor(self.preview, 1)
        for widget, is_wanted in (
            (notice, imported_file.warnings),
            (self.table, count > 1),
            (self.preview, count),
            (self.details, details),
        ):
            widget.setVisible(bool(is_wanted))
        self.table.itemSelectionChanged.connect(self._preview)
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)
        (self.table if count > 1 else import_button).setFocus()

    def _preview(self) -> None:
        self.preview.show_creature(
            self.imported_file.creatures[max(0, self.table.currentIndex().row())]
        )


def _first_warnings(warnings: list[str]) -> str:
    lines = [tr("Check {warning}", warning=warning) for warning in warnings[:_MAX_WARNINGS]]
    if more := len(warnings[_MAX_WARNINGS:]):
        lines.append(
            tr(
                "Each creature's report has all of its warnings ({count} more in all).",
                count=number(more),
            )
        )
    return "\n".join(lines)


def _table(plan: ImportPlan) -> QTreeWidget:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setAccessibleName(tr("Creatures found"))
    table.setHeaderLabels(
        [tr("Name"), tr("Game"), tr("Rank"), tr("Level"), tr("To check"), tr("From"), tr("File")]
    )
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.setMaximumHeight(min(170, 36 + 20 * len(plan.matches)))
    for imported, match, target in zip(
        plan.source.creatures, plan.matches, plan.paths(), strict=True
    ):
        record = imported.record
        level, notes = getattr(record, "level", ""), len(imported.notes) or ""
        file = tr("{name} (already there)", name=target.name) if match.candidates else target.name
        if match.is_ambiguous:
            file = tr("several have this name; none is replaced")
        rank = rank_label(rank_of(record))
        cells = (GAME_NAMES[record.system], rank, level, notes, imported.origin, file)
        QTreeWidgetItem(table, [record.name, *map(str, cells)])
    return table
