"""Questions, error messages and file choosers.

A chooser's title is given untranslated, with `mark`, because it also names the setting that
remembers the chooser's last folder.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QFileDialog, QMessageBox, QPushButton, QWidget

from designer.gui.common import widgets
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.labels import LabelledEnum
from designer.storage import disk, settings

_MAX_LINES = 12
_EQUIVALENT_SUFFIXES = {".yaml": disk.YAML_SUFFIXES}


class Answer(LabelledEnum):
    """A button in a question."""

    OPEN = "open", mark("&Open")
    SAVE = "save", mark("&Save")
    SAVE_AS = "save_as", mark("Save &as…")
    DONT_SAVE = "dont_save", mark("&Don't save")
    REPLACE = "replace", mark("&Replace")
    TRASH = "trash", mark("Move to &trash")
    RESTORE = "restore", mark("&Restore")
    DISCARD = "discard", mark("&Discard")
    LATER = "later", mark("Ask next time")
    PRINT_ANYWAY = "print_anyway", mark("Print anyway")
    CANCEL = "cancel", mark("Cancel")


def ask(
    parent: QWidget, question: str, detail: str, *answers: Answer, risky: bool = False
) -> Answer:
    """Asks a question. Put the harmless answer last: Escape gives it, and Enter too if `risky`."""
    box = _message_box(parent, QMessageBox.Icon.Question, f"{question}\n\n{detail}".strip())
    buttons = [box.addButton(answer.label, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[-1 if risky else 0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return answers[next((n for n, b in enumerate(buttons) if b is box.clickedButton()), -1)]


def confirm(
    parent: QWidget, question: str, detail: str, answer: Answer, risky: bool = False
) -> bool:
    return ask(parent, question, detail, answer, Answer.CANCEL, risky=risky) is answer


def show_message(
    parent: QWidget, text: object, icon: QMessageBox.Icon = QMessageBox.Icon.Warning
) -> None:
    """Shows a message. The end of a long one is put behind a Details button."""
    lines = str(text).splitlines()
    box = _message_box(parent, icon, "\n".join(lines[:_MAX_LINES]))
    box.setDetailedText("\n".join(lines[_MAX_LINES:]))
    box.exec()
    box.deleteLater()


def _message_box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, settings.APP, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def button_row(dialog: QDialog, default: QPushButton, *others: QPushButton) -> QBoxLayout:
    """The buttons at the foot of a dialog. It ends with Cancel, and Enter presses `default`."""
    default.setDefault(True)
    cancel = widgets.button(tr("Cancel"), dialog.reject)
    return widgets.row(widgets.STRETCH, default, *others, cancel)


def run(dialog: QDialog) -> bool:
    """Shows a dialog, and returns whether it was accepted. Its widgets can still be read."""
    is_accepted = bool(dialog.exec())
    dialog.deleteLater()
    return is_accepted


@contextmanager
def showing_errors(parent: QWidget) -> Iterator[None]:
    """Shows an InputError that the block raises, instead of passing it on."""
    try:
        yield
    except InputError as error:
        show_message(parent, error)


def files_to_open(parent: QWidget, title: str, filters: str, folder: Path) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, tr(title), str(folder), filters)
    return [Path(name) for name in names]


def file_to_open(parent: QWidget, title: str, filters: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, tr(title), str(_last_folder(title)), filters)
    return _remember_folder(title, name)


def folder_to_write(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, tr(title), str(_last_folder(title)))
    return _remember_folder(title, name)


def file_to_write(
    parent: QWidget, title: str, name: str, folder: Path | None = None, format_name: str = ""
) -> Path | None:
    """Asks where to write a file. `format_name` is untranslated, and fills the title's {format}."""
    suffix, key = Path(name).suffix, title.format(format=format_name)
    title = tr(title, format=tr(format_name))
    dialog = QFileDialog(parent, title, str(folder or _last_folder(key)), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    # Qt takes whatever follows a full stop for a suffix, as in “St. Bernard”.
    if chosen and not chosen.lower().endswith(_EQUIVALENT_SUFFIXES.get(suffix, suffix)):
        chosen += suffix
        question = tr("{file} is already there. Replace it?", file=Path(chosen).name)
        if os.path.exists(chosen) and not confirm(parent, question, "", Answer.REPLACE, risky=True):
            return None
    return Path(chosen) if chosen and folder else _remember_folder(key, chosen)


def _last_folder(title: str) -> Path:
    return Path(settings.setting("folders", title, str) or Path.home())


def _remember_folder(title: str, name: str) -> Path | None:
    if name:
        settings.remember("folders", {title: str(Path(name).parent)})
    return Path(name) if name else None
