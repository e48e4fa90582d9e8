"""The licences of all that the built app holds."""

import re
import sys
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from designer.core.credits import ABOUT

ROOT = Path(__file__).resolve().parent.parent
_LICENCE_FILE = re.compile(r"(?i)licen[sc]e|copying|notice")
_QT = """\
Qt and PySide6 are used under the GNU Lesser General Public License, version 3, which is at
https://www.gnu.org/licenses/lgpl-3.0.html. They are separate libraries in this app's folder, and
you may replace them. Their source is at https://code.qt.io, and the licences of what Qt itself
holds are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.

The SIL Open Font License is at https://openfontlicense.org."""


def notices() -> str:
    python = f"Python {sys.version.split()[0]}, under the Python Software Foundation License"
    parts = [ABOUT, (ROOT / "LICENSE").read_text("utf-8"), _QT, python]
    return f"\n\n{'=' * 80}\n\n".join([*parts, *map(_notice, _needed())]) + "\n"


def _needed() -> list[metadata.Distribution]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted, found = list(project["dependencies"]), dict[str, metadata.Distribution]()
    for line in wanted:  # which grows
        needs = Requirement(line)
        if not needs.marker or needs.marker.evaluate({"extra": ""}):
            package = metadata.distribution(needs.name)
            wanted += [] if package.name in found else package.requires or []
            found[package.name] = package
    return sorted(found.values(), key=lambda package: package.name.lower())


def _notice(package: metadata.Distribution) -> str:
    licence = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
    return "\n\n".join([f"{package.name} {package.version}: {licence[:200]}", *_texts(package)])


def _texts(package: metadata.Distribution) -> Iterator[str]:
    for file in package.files or ():
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc"):
            yield Path(str(file.locate())).read_text("utf-8", errors="replace").strip()
