# PyInstaller's recipe. build.py runs it.

import os
import sys
from pathlib import Path

from notices import system_notices
from trimming import used_binaries, used_data

from designer import __version__, i18n
from designer.model import shipped
from designer.sim import loader
from designer.export import icons
from designer.storage.settings import APP

ROOT, WORK = Path(SPECPATH).parent, Path(os.environ["APP_WORK"])
FONTS = ("qtawesome", "tkinter_icons_rpga", "font_source_sans_pro", "font_source_serif_pro")
# Pillow and fontTools can use these if they are installed. readline's library is under the GPL.
UNUSED = ("numpy", "PIL._avif", "PIL._imagingtk", "PIL._imagingcms", "PySide6.QtNetwork", "readline")


def beside(root, paths):
    return [(str(path), str(path.parent.relative_to(root))) for path in paths]


# The simulator's source comes too, since its build is used only if it matches.
datas = beside(ROOT, [*loader.sources().values(), loader.BUILD / loader.FINGERPRINT])
binaries = beside(ROOT, (path for path in loader.BUILD.iterdir() if path.suffix != ".txt"))
datas += [(str(WORK / "NOTICES.txt"), "."), (str(ROOT / "LICENSE"), ".")]
for folder in (shipped.BESTIARY, shipped.DOCS, shipped.EXPORTS, shipped.SCHEMAS):
    datas.append((str(folder), f"designer/_data/{folder.name}"))
datas += beside(ROOT, i18n.FOLDER.glob("*/*.mo"))
# These packages are found by their folders, and never imported.
for folder in map(icons.package_folder, FONTS):
    texts = [*folder.glob("files/Source*Pro-Regular.ttf"), *folder.glob("files/Source*Pro-Bold.ttf")]
    used = [path for each in icons.SETS for path in icons.files_of(each) if folder in path.parents]
    datas += beside(folder.parent, [folder / "__init__.py", *texts, *used])

sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "designer").rglob("*.py"))
modules = [".".join(path.parts).removesuffix(".__init__") for path in sources]
found = Analysis(
    [str(ROOT / "app" / "start.py")],
    pathex=[str(ROOT)],
    binaries=binaries,
    datas=datas,
    hiddenimports=[name for name in modules if not name.endswith(".build_hook")],
    excludes=[*FONTS, *UNUSED, "designer.sim.build_hook", "tkinter", "setuptools", "mypy", "pytest"],
)
found.binaries = used_binaries(found.binaries)
found.datas = used_data(found.datas, found.binaries)
with (WORK / "NOTICES.txt").open("a", encoding="utf-8") as notices:
    print(system_notices(source for _, source, _ in found.binaries), file=notices)

code, icon = PYZ(found.pure), str(WORK / "icon.png")
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in ((APP, False), ("creature-designer", True))
]
folder = COLLECT(*programs, found.binaries, found.datas, name=APP)
if sys.platform == "darwin":
    opens = {"CFBundleTypeExtensions": ["yaml", "cdpack"], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name=f"{APP}.app",
        icon=icon,
        version=__version__,
        info_plist={"CFBundleDocumentTypes": [opens], "LSBackgroundOnly": False},
    )
