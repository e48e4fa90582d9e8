"""Our fonts, the user's for the letters that ours lack, and what neither has."""

import hashlib
import os
import struct
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from designer.export.icons import package_folder
from designer.model.locking import built_once
from designer.storage import disk

FILES = {
    "plain": ("font_source_sans_pro", "SourceSansPro-Regular"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Regular"),
    "title": ("font_source_serif_pro", "SourceSerifPro-Bold"),
}
_MAX_NAMED = 20


class _Face:
    def __init__(self, name: str, path: Path) -> None:
        font = TTFont(name, str(path))
        pdfmetrics.registerFont(font)
        self.name = name
        self.widths = {chr(code): width / 1000 for code, width in font.face.charWidths.items()}
        self.lacking = font.face.defaultWidth / 1000


@built_once
def _ours(style: str) -> _Face:
    package, name = FILES[style]
    return _Face(name, package_folder(package) / "files" / f"{name}.ttf")


@built_once
def _theirs(path: Path) -> _Face:
    if not os.path.isfile(path):
        raise disk.refuse(path, "there is no such font file")
    try:
        return _Face("Extra" + hashlib.sha256(bytes(path)).hexdigest()[:8], path)
    except (TTFError, OSError, struct.error, KeyError, IndexError):
        raise disk.refuse(
            path, "this font cannot be embedded; use a .ttf with TrueType outlines"
        ) from None


class Fonts:
    def __init__(self, extra: str = "") -> None:
        self._extra = [_theirs(Path(os.path.expanduser(extra)))] if extra else []
        self._missing: dict[str, None] = {}
        self._widths: dict[tuple[str, str], float] = {}

    @property
    def default(self) -> str:
        return _ours("plain").name

    def runs(self, text: str, style: str) -> list[tuple[_Face, str]]:
        face = _ours(style)
        if text.isascii():
            return [(face, text)]
        return [
            (found, "".join(run)) for found, run in groupby(text, lambda c: self._face(c, face))
        ]

    def width(self, text: str, style: str, size: float) -> float:
        if (text, style) not in self._widths:
            runs = self.runs(text, style)
            self._widths[text, style] = sum(
                f.widths.get(c, f.lacking) for f, run in runs for c in run
            )
        return self._widths[text, style] * size

    def warnings(self) -> list[str]:
        if not self._missing:
            return []
        named = [f"{letter} (U+{ord(letter):04X})" for letter in self._missing]
        more = f" and {len(named) - _MAX_NAMED} more" if len(named) > _MAX_NAMED else ""
        return [
            f"The fonts lack {', '.join(named[:_MAX_NAMED])}{more}; each prints as a box. Name a "
            "TrueType font that has them, with --font FILE or as Extra font in the print dialog."
        ]

    def _face(self, letter: str, wanted: _Face) -> _Face:
        for face in (wanted, _ours("plain"), *self._extra):
            if letter in face.widths:
                return face
        if letter not in "\n\t":  # these are measured, but never drawn
            self._missing[letter] = None
        return wanted
