"""Builds the double-click app for this system, into dist/: `uv run --group app app/build.py`."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from notices import notices
from PIL import Image, ImageDraw, ImageFont

from designer import __version__
from designer.export import icons
from designer.sim import IS_COMPILED
from designer.storage.settings import APP

HERE = Path(__file__).resolve().parent
WORK, DIST = HERE.parent / "build" / "app", HERE.parent / "dist"


def draw_icon(path: Path) -> None:
    image, (icon_set, code_point) = Image.new("RGBA", (512, 512)), icons.glyph("dice-d20")
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(icons.font_file(icon_set), 430)
    pen.rounded_rectangle((16, 16, 496, 496), 100, "#9c232c")
    pen.text((256, 256), chr(code_point), "white", font, anchor="mm")
    image.save(path)


def strip_debug_symbols(app: Path) -> None:
    """Leaves alone the libraries that a wheel has patched, since `strip` can break those."""
    patterns = ("libpython*", "lib-dynload/*.so", "fontTools/**/*.so", "designer/**/*.so")
    paths = [path for pattern in (*patterns, "_ruamel*.so") for path in app.rglob(pattern)]
    subprocess.run(["strip", "--strip-debug", *paths], check=True)


def main() -> None:
    if not IS_COMPILED:
        sys.exit("The simulator is not compiled. Run this with: uv run --group app app/build.py")
    WORK.mkdir(parents=True, exist_ok=True)
    draw_icon(WORK / "icon.png")
    (WORK / "NOTICES.txt").write_text(notices(), "utf-8")
    os.environ["APP_WORK"] = str(WORK)
    places = ["--workpath", str(WORK), "--distpath", str(DIST)]
    PyInstaller.__main__.run([str(HERE / "app.spec"), "--noconfirm", "--log-level=WARN", *places])
    made = DIST / (f"{APP}.app" if sys.platform == "darwin" else APP)
    if sys.platform == "linux":
        strip_debug_symbols(made)
    if sys.platform != "darwin":  # a bundle is signed, and has them inside
        shutil.copy(WORK / "NOTICES.txt", made)
    name = f"creature-designer-{__version__}-{platform.system()}-{platform.machine()}".lower()
    # A zip made by Python would lose the links that Qt's libraries need elsewhere.
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(DIST / name), kind, DIST, made.name))
    size = sum(path.lstat().st_size for path in made.rglob("*"))
    print(f"{made}: {size / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
