"""Gives every PDF its theme, fonts and portraits, and collects the warnings about them."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from designer.encounter.maps import Map
from designer.export.options import MM, PAPERS, PrintOptions
from designer.export.pdf import themes
from designer.export.pdf.flow import Span
from designer.export.pdf.fonts import Fonts
from designer.export.pdf.pen import Pen, Picture, Printed
from designer.export.pdf.themes import RGB, Theme
from designer.export.printables import Printable
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.stat_block import Grade
from designer.storage import disk, portraits

_PORTRAIT_DPI = 300


@dataclass(frozen=True)
class Look:
    """The fonts and colours for one grade of creature in one theme."""

    theme: Theme
    fonts: Fonts
    accent: RGB  # the grade's colour

    @cached_property
    def tint(self) -> RGB | None:
        """A pale background, or None in a theme that saves ink."""
        return self.shade(0.11) if self.theme.solid else None

    @property
    def on_band(self) -> RGB:
        """The colour of text on the band behind a title."""
        return self.theme.paper if self.theme.solid else self.accent

    @property
    def title_font(self) -> str:
        return "title" if self.theme.title_font == "serif" else "bold"

    def shade(self, share: float) -> RGB:
        """A colour between the paper (0) and the accent (1)."""
        pairs = zip(self.theme.paper, self.accent, strict=True)
        red, green, blue = (paper + (accent - paper) * share for paper, accent in pairs)
        return red, green, blue

    def plain(self, text: str) -> Span:
        return Span(text, "plain", self.theme.ink)

    def muted(self, text: str, font: str = "plain") -> Span:
        return Span(text, font, self.theme.muted)

    def bold(self, text: str) -> Span:
        return Span(text, "bold", self.theme.ink)

    def heading(self, text: str) -> Span:
        return Span(text, "bold", self.accent)


class Typesetter:
    def __init__(self, options: PrintOptions, library: Path) -> None:
        self.options, self.theme = options, themes.load(options.theme, library)
        self.fonts = Fonts(options.font)
        self.page = (PAPERS[options.paper][0] * MM, PAPERS[options.paper][1] * MM)
        self._warnings: dict[str, None] = {}

    def look(self, grade: Grade = Grade.COMMON) -> Look:
        return Look(self.theme, self.fonts, getattr(self.theme, grade))

    def pen(self, title: str, page: tuple[float, float] | None = None) -> Pen:
        """Starts a PDF."""
        return Pen(title, page or self.page, self.fonts)

    def picture(self, printable: Printable, size: float) -> Picture | None:
        """A portrait, scaled for printing at `size` points. If it will not load, a warning."""
        if (path := printable.portrait) is None:
            return None
        if warning := printable.portrait_warning:
            self._warnings[tr("{name}: {warning}.", name=printable.name, warning=warning)] = None
        try:
            with disk.reading(path):
                changed_at = path.stat().st_mtime_ns
            picture = _picture(path, changed_at, round(size / 72 * _PORTRAIT_DPI), self.theme.paper)
        except InputError as error:
            warning = tr("{error}. The emblem stands in for this portrait.", error=error)
            self._warnings[warning] = None
            return None
        return replace(picture, crop=printable.source.image_crop / 100)

    def map_picture(self, map_: Map, pixels: int) -> Picture | None:
        """The picture of a map that has its whole path. If it will not load, a warning."""
        if not map_.image:
            return None
        try:
            with disk.reading(path := Path(map_.image)):
                return _picture(path, path.stat().st_mtime_ns, pixels, self.theme.paper)
        except InputError as error:
            self._warnings[tr("{error}. The map is drawn without it.", error=error)] = None
            return None

    def finish(self, pen: Pen, summary: str) -> Printed:
        return Printed(pen.finish(), self.warnings(), summary)

    def warnings(self) -> list[str]:
        return [*self._warnings, *self.fonts.warnings()]


@lru_cache(maxsize=64)
def _picture(path: Path, changed_at: int, pixels: int, paper: RGB) -> Picture:
    """Loads a portrait onto the paper's colour. `changed_at` only keeps the cache fresh."""
    image, stream = portraits.load(path, pixels).convert("RGBA"), BytesIO()
    background = Image.new("RGBA", image.size, tuple(round(255 * part) for part in paper))
    Image.alpha_composite(background, image).convert("RGB").save(stream, "JPEG", quality=90)
    key = "portrait" + hashlib.sha256(stream.getvalue()).hexdigest()[:16]
    return Picture(key, stream.getvalue(), image.width / image.height)
