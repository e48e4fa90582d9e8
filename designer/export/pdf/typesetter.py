"""What every PDF needs: a theme, fonts, portraits, and the warnings that gather on the way."""

import hashlib
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from designer.export.options import MM, PAPERS, PrintOptions
from designer.export.pdf import themes
from designer.export.pdf.fonts import Fonts
from designer.export.pdf.pen import Pen, Picture, Printed
from designer.export.pdf.strips import Look
from designer.export.subjects import Printable
from designer.model.errors import InputError
from designer.storage import disk, portraits

DPI = 300


class Typesetter:
    def __init__(self, options: PrintOptions, library: Path) -> None:
        self.options, self.theme = options, themes.load(options.theme, library)
        self.fonts = Fonts(options.font)
        self.page = (PAPERS[options.paper][0] * MM, PAPERS[options.paper][1] * MM)
        self._warnings: dict[str, None] = {}

    def look(self, grade: str = "common") -> Look:
        return Look(self.theme, self.fonts, grade)

    def pen(self, title: str, page: tuple[float, float] | None = None) -> Pen:
        return Pen(title, page or self.page, self.fonts)

    def picture(self, printable: Printable, points: float) -> Picture | None:
        """At print resolution for that length. One that will not load is a warning."""
        if (path := printable.portrait) is None:
            return None
        if printable.portrait_warning:
            self._warnings[f"{printable.name}: {printable.portrait_warning}."] = None
        try:
            with disk.explained(path, "read it"):
                changed = path.stat().st_mtime_ns
            picture = _picture(path, changed, round(points / 72 * DPI), self.theme.paper)
            return replace(picture, crop=printable.source.image_crop / 100)
        except InputError as refusal:
            self._warnings[f"{refusal}. The emblem stands in for this portrait."] = None
            return None

    def printed(self, pen: Pen, summary: str = "") -> Printed:
        return Printed(pen.finish(), [*self._warnings, *self.fonts.warnings()], summary)


@lru_cache(maxsize=64)
def _picture(path: Path, changed: int, pixels: int, paper: themes.RGB) -> Picture:
    image, stream = portraits.load(path, pixels), BytesIO()
    ground = Image.new("RGBA", image.size, tuple(round(255 * part) for part in paper))
    Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB").save(
        stream, "JPEG", quality=90
    )
    key = "portrait" + hashlib.sha256(stream.getvalue()).hexdigest()[:16]
    return Picture(key, stream.getvalue(), image.width / image.height)
