"""Measures text in our fonts, and falls back on the user's font for letters that ours lack."""

import hashlib
import os
import struct
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from designer.export.icons import package_folder
from designer.i18n import shortened_list, tr
from designer.model.locking import built_once
from designer.storage import disk

_FILES = {
    "plain": ("font_source_sans_pro", "SourceSansPro-Regular"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Regular"),
    "title": ("font_source_serif_pro", "SourceSerifPro-Bold"),
}
_MAX_LETTERS_NAMED = 20


class _Font:
    def __init__(self, name: str, path: Path) -> None:
        font = TTFont(name, str(path))
        pdfmetrics.registerFont(font)
        self.name = name
        self.widths = {chr(code): width / 1000 for code, width in font.face.charWidths.items()}
        self.default_width = font.face.defaultWidth / 1000


@built_once
def _our_font(font: str) -> _Font:
    package, name = _FILES[font]
    return _Font(name, package_folder(package) / "files" / f"{name}.ttf")


@built_once
def _users_font(path: Path) -> _Font:
    if not os.path.isfile(path):
        raise disk.refuse(path, tr("there is no such font file"))
    try:
        return _Font("Extra" + hashlib.sha256(bytes(path)).hexdigest()[:8], path)
    except (TTFError, OSError, struct.error, KeyError, IndexError):
        raise disk.refuse(
            path, tr("this font cannot be embedded; use a .ttf with TrueType outlines")
        ) from None


class Fonts:
    """The fonts of one PDF. It remembers the letters that none of them has."""

    def __init__(self, extra: str = "") -> None:
        self._extra = [_users_font(Path(os.path.expanduser(extra)))] if extra else []
        self._missing: dict[str, None] = {}
        self._widths: dict[tuple[str, str], float] = {}

    @property
    def default(self) -> str:
        return _our_font("plain").name

    def runs(self, text: str, font: str) -> list[tuple[_Font, str]]:
        """Splits a text wherever its letters need another font."""
        wanted = _our_font(font)
        if text.isascii():
            return [(wanted, text)]
        runs = groupby(text, lambda letter: self._font_with(letter, wanted))
        return [(used, "".join(letters)) for used, letters in runs]

    def width(self, text: str, font: str, size: float) -> float:
        if (text, font) not in self._widths:
            runs = self.runs(text, font)
            self._widths[text, font] = sum(
                used.widths.get(letter, used.default_width) for used, run in runs for letter in run
            )
        return self._widths[text, font] * size

    def warnings(self) -> list[str]:
        if not self._missing:
            return []
        named = [f"{letter} (U+{ord(letter):04X})" for letter in self._missing]
        message = tr(
            "The fonts lack {letters}; each prints as a box. Name a TrueType font that has them, "
            "with --font FILE or as Extra font in the print dialog.",
            letters=shortened_list(named, _MAX_LETTERS_NAMED),
        )
        return [message]

    def _font_with(self, letter: str, wanted: _Font) -> _Font:
        for font in (wanted, _our_font("plain"), *self._extra):
            if letter in font.widths:
                return font
        if letter not in "\n\t":  # these are measured, but never drawn
            self._missing[letter] = None
        return wanted
