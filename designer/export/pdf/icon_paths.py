"""Turns icons into drawn paths, so that they are not part of a PDF's searchable text."""

import logging
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from reportlab.pdfgen.pathobject import PDFPathObject

from designer.export import icons
from designer.model.locking import built_once

_SHARE_INKED = 0.86  # of the square around an icon; the rest is its margin


class _Tracer(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.path = PDFPathObject()
        self._closePath = self.path.close

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.path.moveTo(*point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.path.lineTo(*point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.path.curveTo(*(number for point in points for number in point))


@built_once
def _font(icon_set: str) -> Any:
    # fontTools warns of harmless quirks of these fonts.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    return TTFont(icons.font_file(icon_set))


@built_once
def icon_path(icon: str) -> tuple[PDFPathObject, float, tuple[float, float]]:
    """An icon's path, the side of the square around it, and its centre.

    A font loads its tables lazily and is not thread-safe, so only this locked function may use it.
    """
    icon_set, code_point = icons.glyph(icon)
    font = _font(icon_set)
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[code_point]]
    tracer, bounds = _Tracer(glyphs), BoundsPen(glyphs)
    glyph.draw(tracer)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds or (0, 0, 1, 1)
    side = max(right - left, top - bottom) / _SHARE_INKED
    return tracer.path, side, ((left + right) / 2, (bottom + top) / 2)
