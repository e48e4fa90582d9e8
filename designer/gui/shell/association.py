"""Tells the desktop to open packs with this app. On macOS the bundle does that by itself."""

import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from designer.storage import disk, packs
from designer.storage.settings import APP

_MEDIA_TYPE = "application/x-creature-designer-pack"
_MEDIA_TYPE_FILE = f"""<?xml version="1.0"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_MEDIA_TYPE}">
    <comment>{APP} pack</comment>
    <glob pattern="*{packs.SUFFIX}"/>
  </mime-type>
</mime-info>
"""


def is_possible() -> bool:
    return sys.platform != "darwin"


def associate_packs() -> None:
    """It changes only the settings of the user who asks."""
    is_built = getattr(sys, "frozen", False)
    command = [sys.executable] if is_built else [sys.executable, "-m", "designer", "open"]
    if sys.platform == "win32":
        import winreg

        classes, kind = r"Software\Classes", "CreatureDesigner.Pack"
        opening = subprocess.list2cmdline(command) + ' "%1"'
        for key, value in ((packs.SUFFIX, kind), (rf"{kind}\shell\open\command", opening)):
            winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"{classes}\{key}", winreg.REG_SZ, value)
    else:
        _associate_on_linux(command, platformdirs.user_data_path())


def _associate_on_linux(command: list[str], home: Path) -> None:
    words = " ".join(map(_quoted, command))
    entry = (
        f"[Desktop Entry]\nType=Application\nName={APP}\nExec={words} %F\nMimeType={_MEDIA_TYPE};\n"
    )
    for name, text in (
        ("mime/packages/creature-designer.xml", _MEDIA_TYPE_FILE),
        ("applications/creature-designer.desktop", entry),
    ):
        disk.make_folder((home / name).parent)
        disk.write_bytes(home / name, text.encode())
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool):
            subprocess.run([tool, str(home / folder)], check=False, capture_output=True)


def _quoted(word: str) -> str:
    """One word of a command, as the Desktop Entry Specification has it written."""
    escaped = "".join(f"\\{letter}" if letter in '"`$\\' else letter for letter in word)
    return '"{}"'.format(escaped.replace("\\", "\\\\").replace("%", "%%"))
