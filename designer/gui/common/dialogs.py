"""Questions, errors and file choosers."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from designer.model.errors import InputError
from designer.storage import disk, settings

_MAX_LINES = 12
_SAME_KIND = {".yaml": disk.YAML_SUFFIXES}


class Answer(Enum):
    OPEN = auto()
    SAVE = auto()
    SAVE_AS = auto()
    DONT_SAVE = auto()
    REPLACE = auto()
    TRASH = auto()
    RESTORE = auto()
    DISCARD = auto()
    LATER = auto()
    PRINT_ANYWAY = auto()
    CANCEL = auto()


_CAPTIONS = {
    Answer.OPEN: "&Open",
    Answer.SAVE: "&Save",
    Answer.SAVE_AS: "Save &as…",
    Answer.DONT_SAVE: "&Don't save",
    Answer.REPLACE: "&Replace",
    Answer.TRASH: "Move to &trash",
    Answer.RESTORE: "&Restore",
    Answer.DISCARD: "&Discard",
    Answer.LATER: "Ask next time",
    Answer.PRINT_ANYWAY: "Print anyway",
    Answer.CANCEL: "Cancel",
}


def ask(
    parent: QWidget, question: str, detail: str, *answers: Answer, risky: bool = False
) -> Answer:
    """The last answer is the harmless one. Escape gives it, and Enter too where it is risky."""
    box = _box(parent, QMessageBox.Icon.Question, f"{question}\n\n{detail}".strip())
    role = QMessageBox.ButtonRole.ActionRole
    buttons = [box.addButton(_CAPTIONS[answer], role) for answer in answers]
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
    lines = str(text).splitlines()
    box = _box(parent, icon, "\n".join(lines[:_MAX_LINES]))
    box.setDetailedText("\n".join(lines[_MAX_LINES:]))
    box.exec()
    box.deleteLater()


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, settings.APP, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


@contextmanager
def showing_errors(parent: QWidget) -> Iterator[None]:
    try:
        yield
    except InputError as refusal:
        show_message(parent, refusal)


def files_to_open(parent: QWidget, title: str, kinds: str, folder: Path) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(folder), kinds)
    return [Path(name) for name in names]


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _noted(
        title, QFileDialog.getOpenFileName(parent, title, str(_last_folder(title)), kinds)[0]
    )


def file_to_write(
    parent: QWidget, title: str, name: str, folder: Path | None = None
) -> Path | None:
    suffix = Path(name).suffix
    dialog = QFileDialog(parent, title, str(folder or _last_folder(title)), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    # Qt takes whatever follows a full stop for a suffix, as in “St. Bernard”.
    if chosen and not chosen.lower().endswith(_SAME_KIND.get(suffix, suffix)):
        chosen += suffix
        question = f"{Path(chosen).name} is already there. Replace it?"
        if os.path.exists(chosen) and not confirm(parent, question, "", Answer.REPLACE, risky=True):
            return None
    return Path(chosen) if chosen and folder else _noted(title, chosen)


def _last_folder(title: str) -> Path:
    return Path(settings.setting("folders", title, str) or Path.home())


def _noted(title: str, name: str) -> Path | None:
    if name:
        settings.remember("folders", {title: str(Path(name).parent)})
    return Path(name) if name else None
