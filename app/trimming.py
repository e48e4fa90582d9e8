"""Decides which of the files that PyInstaller finds are worth shipping."""

from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from designer import i18n

# PyInstaller takes all of Qt's plug-ins. These are for screens, formats and networks that we lack.
UNUSED_PLUGINS = (
    *("egldeviceintegrations", "generic", "iconengines", "networkinformation", "tls"),
    *("xcbglintegrations", "wayland-graphics-integration-client", "qgtk3", "virtualkeyboard"),
    *("qeglfs", "qlinuxfb", "qminimal", "qvkkhrdisplay", "qvnc"),
    *("qgif", "qicns", "qpdf", "qsvg", "qtga", "qtiff", "qwbmp"),
)
# Windows keeps these beside Qt, for drawing in 3D without a graphics card.
UNUSED_LIBRARIES = ("opengl32sw.dll", "d3dcompiler_47.dll")


def used_binaries(binaries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """The modules and the plug-ins that we use, and every library that those link to."""
    by_name = {_name(entry[0]): entry for entry in binaries if entry[2] != "SYMLINK"}
    waiting, needed = [name for name, entry in by_name.items() if _is_loaded(entry)], set()
    while waiting:
        if (name := waiting.pop()) in by_name and name not in needed:
            needed.add(name)
            waiting += [_name(library) for library, _ in get_imports(by_name[name][1])]
    return [entry for entry in binaries if _name(entry[0]) in needed]


def used_data(
    datas: list[tuple[str, str, str]], binaries: list[tuple[str, str, str]]
) -> list[tuple[str, str, str]]:
    kept = {Path(entry[0]).name for entry in binaries}
    return [entry for entry in datas if _is_wanted(Path(entry[0]), entry[2], kept)]


def _name(path: str) -> str:
    return Path(path).name.lower()  # Windows links to a library in any letter case


def _is_loaded(entry: tuple[str, str, str]) -> bool:
    """Whether a file is loaded by its name, and not because another links to it."""
    path = Path(entry[0])
    if "plugins" in path.parts:
        return not any(part in entry[0] for part in UNUSED_PLUGINS)
    is_linked = len(path.parts) == 1 or path.name.startswith(("libQt6", "Qt6", "libicu"))
    is_linked = is_linked or path.parts[0].endswith(".libs") or path.name in UNUSED_LIBRARIES
    return entry[2] == "EXTENSION" or "python" in path.name.lower() or not is_linked


def _is_wanted(path: Path, kind: str, binaries: set[str]) -> bool:
    """Qt and Babel come with every language, and we need only ours."""
    if kind == "SYMLINK" and ".so" in path.suffixes:
        return path.name in binaries
    if path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in i18n.language_codes()
    if path.parent.name == "locale-data":
        return path.stem in ("root", "en_001", "en_GB", "en_US", *i18n.language_codes())
    return True
