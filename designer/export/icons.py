"""The icon fonts. An icon is named like `ra:wyvern`; with no set, it is a Material Design one."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

DEFAULT_SET = "mdi"
# Each set's package, font file and file of names. An emblem is looked for in this order.
SETS = {
    "ra": ("tkinter_icons_rpga", "fonts/rpgawesome*.ttf", "glyphmap.json"),
    "fa": ("qtawesome", "fonts/fontawesome*-solid*.ttf", "fonts/fontawesome*-solid*.json"),
    "mdi": ("qtawesome", "fonts/materialdesignicons6*.ttf", "fonts/materialdesignicons6*.json"),
}


def package_folder(name: str) -> Path:
    """Finds a package without importing it, because importing qtawesome would load Qt."""
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is a dependency"
    return Path(spec.origin).parent


def files_of(icon_set: str) -> tuple[Path, Path]:
    """An icon set's font file, and the file that lists its names."""
    package, font, names = SETS[icon_set]
    return max(package_folder(package).glob(font)), max(package_folder(package).glob(names))


def font_file(icon_set: str) -> Path:
    return files_of(icon_set)[0]


@cache
def names_in(icon_set: str) -> dict[str, str]:
    """The names in an icon set, each with its code point in hexadecimal."""
    listed = json.loads(files_of(icon_set)[1].read_bytes())
    return {name.removeprefix(f"{icon_set}-"): code for name, code in listed.items()}


def glyph(icon: str) -> tuple[str, int]:
    """An icon's set, and its code point in that set's font."""
    icon_set, _, name = icon.rpartition(":")
    return icon_set or DEFAULT_SET, int(names_in(icon_set or DEFAULT_SET)[name], 16)
