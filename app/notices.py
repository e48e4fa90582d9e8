"""The licences of all that the built app holds, in full. A missing one stops the build."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from designer.text.credits import ABOUT

ROOT = Path(__file__).resolve().parent.parent
LICENCES = ROOT / "app" / "licences"  # verbatim texts that the packages only name or link to
_LICENCE_FILE = re.compile(r"(?i)licen[sc]e|copying|notice")
_RULE = f"\n\n{'=' * 80}\n\n"
_QT_PACKAGES = ("pyside6_essentials", "shiboken6")  # which come with no licence file
_QT = """\
Qt and PySide6, copyright The Qt Company Ltd. and other contributors, are used under the GNU Lesser
General Public License, version 3. It follows, with the GNU General Public License that it builds
on. They are separate libraries in this app's folder, and you may replace them. Their source is at
https://code.qt.io."""
_WITHIN_QT = """\
Qt holds libraries by others, under the licences that follow. Which library has which, and its
authors, are listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""
_LICENCES_WITHIN_QT = (
    *("AFL-2.1", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "CC0-1.0", "FTL", "HPND", "ICU", "IJG"),
    *("Imlib2", "Libpng", "libpng-2.0", "libtiff", "MIT", "MIT-open-group", "MPL-2.0"),
    *("Unicode-3.0", "X11", "Zlib"),
)
_OTHERS = {
    "OFL-1.1": "The fonts Source Sans, Source Serif, Font Awesome Free and RPG Awesome",
    "Apache-2.0": "Material Design Icons, ftfy, and parts of Qt",
    "CC-BY-4.0": "The icons of Font Awesome Free",
    "CC-BY-3.0": "The icons of game-icons.net, from which RPG Awesome is drawn",
}


def notices() -> str:
    return _RULE.join(
        [
            ABOUT,
            _read(ROOT / "LICENSE"),
            _QT,
            *(_read(LICENCES / f"{name}.txt") for name in ("LGPL-3.0", "GPL-3.0")),
            _WITHIN_QT,
            *(
                f"{name}\n\n{_read(LICENCES / 'qt' / f'{name}.txt')}"
                for name in _LICENCES_WITHIN_QT
            ),
            *(f"{who}:\n\n{_read(LICENCES / f'{name}.txt')}" for name, who in _OTHERS.items()),
            f"Python {sys.version.split()[0]}\n\n{_python_licence()}",
            *map(_notice, _needed()),
        ]
    )


def system_notices(binaries: Iterable[str]) -> str:
    """The licences of the libraries that a build on Debian or Ubuntu copies from the system."""
    if sys.platform != "linux":
        return ""
    if not shutil.which("dpkg-query"):
        print("With no dpkg, NOTICES.txt lacks the system libraries' licences.", file=sys.stderr)
        return ""
    packages = {_package_of(path) for path in binaries if path.startswith(("/lib/", "/usr/lib/"))}
    texts = {name: _read(Path("/usr/share/doc", name, "copyright")) for name in sorted(packages)}
    # A package's own file only points to the licences that many packages share.
    shared = set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "\n".join(texts.values())))
    texts |= {path: _read(Path(path)) for path in sorted(shared) if Path(path).is_file()}
    return "".join(f"{_RULE}{name}\n\n{text}" for name, text in texts.items())


def _package_of(library: str) -> str:
    pattern = f"*/{Path(library).resolve().name}"  # /lib and /usr/lib may be one folder
    found = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True)
    if found.returncode:
        sys.exit(f"No licence was found for {library}, which belongs to no package.")
    return found.stdout.partition(":")[0]


def _read(path: Path) -> str:
    text = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    if not text.strip():
        sys.exit(f"The licence text {path} is missing or empty.")
    return text.strip("\n")


def _python_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(Path(folder, "LICENSE.txt"))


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
    texts = [
        _read(Path(str(file.locate())))
        for file in package.files or ()
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
    ]
    if not texts and package.name.lower().replace("-", "_") not in _QT_PACKAGES:
        sys.exit(f"The package {package.name} comes with no licence text.")
    return "\n\n".join([f"{package.name} {package.version}: {licence[:200]}", *texts])
