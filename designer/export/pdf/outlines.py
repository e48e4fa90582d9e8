"""Icons as paths, so that they are no part of a PDF's text."""

import logging
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from reportlab.pdfgen.pathobject import PDFPathObject

from designer.core.locking import built_once
from designer.export import icons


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
def _font() -> Any:
    # It remarks on harmless quirks of this font.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    return TTFont(icons.font_file())


@built_once
def outline(name: str) -> tuple[PDFPathObject, float, float]:
    """The path, the side of its square, and the top of that square.

    The font reads its tables as they are asked for, so only this function, locked, may touch it.
    """
    font = _font()
    tracer = _Tracer(glyphs := font.getGlyphSet())
    glyphs[font.getBestCmap()[icons.code_point(name)]].draw(tracer)
    return tracer.path, font["head"].unitsPerEm, font["hhea"].ascent
