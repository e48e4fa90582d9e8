"""Lays one stat block out on a card: its front, any faces that continue it, and its back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from designer.export.emblems import emblem_of
from designer.export.options import MM
from designer.export.pdf import block_parts, flow
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.flow import MIN_TEXT_SIZE, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Picture
from designer.export.pdf.themes import RGB
from designer.export.pdf.typesetter import Look
from designer.i18n import tr
from designer.model.stat_block import StatBlock, joined

DEFAULT_TEXT_SIZE = 8.0
MARGIN = 10.0  # from the cut to the text
BORDER = 4.5
FOOTER = 12.5
_MIN_EMBLEM, _MIN_PORTRAIT, _THUMBNAIL = 17, 44, 24
_SMALL_TILES = 0.82
_POKER = (63 * MM, 88 * MM)


@dataclass(frozen=True)
class Placement:
    """The facts about where a face is printed that change how it is drawn."""

    bleed: tuple[float, float, float] = (0, 0, 0)  # left, top and bottom, right
    is_back: bool = False
    counter: str = ""  # such as “2/2”


Face = Callable[[Pen, Placement], None]
"""Draws one side of a card, with its top left corner at the pen's origin."""


class CardDesign:
    def __init__(
        self, look: Look, block: StatBlock, picture: Picture | None, size: tuple[float, float]
    ) -> None:
        self.look, self.block, self.picture = look, block, picture
        self.width, self.height = size
        self._scale = scale = min(1.3, self.width / _POKER[0], self.height / _POKER[1])
        self._text_width = self.width - 2 * MARGIN
        self._front_title = block_parts.title(look, block, self._text_width, scale)
        self._later_title = block_parts.title(look, block, self._text_width, scale, brief=True)
        self._min_boxes_height = flow.height_of(self._boxes(1)[0]) + 3
        largest = round(2 * DEFAULT_TEXT_SIZE * max(1, min(scale, 1.2))) / 2
        self._sizes = [largest - n / 2 for n in range(round(2 * (largest - MIN_TEXT_SIZE)) + 1)]
        self._thumbnail = 0.0
        with_portrait = self._fit_with_portrait() if picture else None
        if picture and not with_portrait:
            # There is no room for the portrait below the name, so a thumbnail goes beside it.
            self._thumbnail = _THUMBNAIL * scale
            room = self._text_width - self._thumbnail - 3
            self._front_title = block_parts.title(look, block, room, scale)
        self.text_size, self.pages = with_portrait or self._fit()

    @property
    def faces(self) -> list[Face]:
        return [partial(self._draw_face, page) for page in range(len(self.pages))]

    def back(self, pen: Pen, placement: Placement) -> None:
        """Draws a back that players may see: its colour is the same for every grade.

        It has no border, which would show how far the printer has shifted it.
        """
        look, theme = replace(self.look, accent=self.look.theme.common), self.look.theme
        self._fill(pen, placement, look.accent if theme.solid else theme.paper, 0, self.height)
        if self.picture:
            edge = 1.6 * MARGIN
            pen.picture(self.picture, (edge, edge, self.width - 2 * edge, self.height - 2 * edge))
            return
        x, y, diameter = self.width / 2, self.height / 2, min(self.width, self.height) * 0.68
        ring = look.shade(0.45) if theme.solid else look.accent
        for side, fill in ((diameter, look.shade(0.86)), (diameter * 0.86, theme.paper)):
            frame = (x - side / 2, y - side / 2, side, side)
            pen.box(frame, fill if theme.solid else None, ring, side / 2, 0.8)
        pen.icon(emblem_of(self.block), x, y, diameter * 0.56, look.accent, hollow=not theme.solid)
        for direction in (-1, 1):
            for step, size in enumerate((13, 8, 5)):
                away = diameter / 2 + 13 + step * 12
                if away + MARGIN < y:
                    pen.icon("star-four-points", x, y + direction * away, size, look.shade(0.45))

    def _fit(self) -> tuple[float, list[list[Strip]]]:
        """The largest text size that needs no more faces than the smallest, and its pages."""
        paged = cache(self._paged)
        if len(paged(self._sizes[0])) > 1 and len(paged(MIN_TEXT_SIZE)) == 2:
            # A few lines on a second card are worse than a crowded first one.
            body = block_parts.body(
                self.look, self.block, self._text_width, MIN_TEXT_SIZE, self._scale * _SMALL_TILES
            )
            if flow.height_of(tight := flow.tightened(body)) <= self._room(0):
                return MIN_TEXT_SIZE, [tight]
        for size in self._sizes:
            if len(paged(size)) == 1 or len(paged(size)) <= len(paged(MIN_TEXT_SIZE)):
                break
        return size, paged(size)

    def _fit_with_portrait(self) -> tuple[float, list[list[Strip]]] | None:
        for size in self._sizes:
            pages = self._paged(size)
            if len(pages) == 1 and self._room(0) - flow.height_of(pages[0]) >= _MIN_PORTRAIT:
                return size, pages
        return None

    def _paged(self, size: float) -> list[list[Strip]]:
        strips = block_parts.body(self.look, self.block, self._text_width, size, self._scale)
        pages: list[list[Strip]] = []
        while strips:
            count = flow.count_fitting(strips, self._room(len(pages)), at_least_one=bool(pages))
            pages.append(strips[:count])
            del strips[:count]
        return pages

    def _band_height(self, page: int) -> float:
        if page:
            return flow.height_of(self._later_title) + 13
        return flow.height_of(self._front_title) + 10

    def _footer_height(self, page: int) -> float:
        # A later page may be on a back, which a printer places less exactly.
        return FOOTER + (5 if page else 2)

    def _room(self, page: int) -> float:
        """The height that a page has for text. The front also has to hold the boxes."""
        boxes = 0 if page else self._min_boxes_height
        return self.height - self._band_height(page) - self._footer_height(page) - 9 - boxes

    def _boxes(self, rows: int) -> tuple[list[Strip], str]:
        hp, legend = hp_boxes(self.look, self.block.hp, self._text_width, rows, align=CENTRE)
        luck = luck_boxes(self.look, self.block.luck, self._text_width, CENTRE)
        return [hp, luck] if self.block.luck else [hp], legend

    def _fill(self, pen: Pen, placement: Placement, colour: RGB, top: float, bottom: float) -> None:
        """Fills the card from side to side, running into the bleed at every edge that it meets."""
        left, ends, right = placement.bleed
        top, bottom = top - ends * (top == 0), bottom + ends * (bottom == self.height)
        pen.box((-left, top, self.width + left + right, bottom - top), colour)

    def _draw_face(self, page: int, pen: Pen, placement: Placement) -> None:
        band, bottom = self._band_height(page), self.height - self._footer_height(page)
        self._draw_background(pen, placement, band, bottom)
        if page:
            flow.draw(self._later_title, pen, MARGIN, 9.5)
        elif self.picture and (side := self._thumbnail):
            flow.draw(self._front_title, pen, MARGIN + side + 3, 6.5)
            pen.picture(self.picture, (MARGIN, 6.5, side, min(side, band - 9)))
        else:
            flow.draw(self._front_title, pen, MARGIN, 6.5)

        strips, top, is_last = self.pages[page], band + 5, page == len(self.pages) - 1
        spare, legend = self._room(page) - flow.height_of(strips), ""
        picture = self.picture if page or not self._thumbnail else None
        if not page:
            room = spare - (2 * _MIN_PORTRAIT if picture else 0)
            boxes, legend = self._boxes(2 if room > (45 if is_last else 9) else 1)
            flow.draw(boxes, pen, MARGIN, bottom - 3.5 - flow.height_of(boxes))
            spare -= flow.height_of(boxes) + 3 - self._min_boxes_height
        if spare - 5 >= _MIN_EMBLEM:
            # The art goes above the text on the front, and below it on later pages.
            frame = (MARGIN, top + flow.height_of(strips) + 4 if page else top, self._text_width)
            block_parts.art(self.look, self.block, picture, (*frame, spare - 5), pen)
            top += 0 if page else spare - 1
        else:
            strips = flow.spread_out(strips, max(0, spare - 2))
        flow.draw(strips, pen, MARGIN, top)
        note = joined(legend, "" if is_last else tr("continues ›"), placement.counter, by="   ")
        draw_footer(pen, self.look, self.width, bottom, self.block.game, note)

    def _draw_background(self, pen: Pen, placement: Placement, top: float, bottom: float) -> None:
        accent, theme = self.look.accent, self.look.theme
        self._fill(pen, placement, accent if theme.solid else theme.paper, 0, self.height)
        panel = (BORDER, top, self.width - 2 * BORDER, bottom - top)
        if theme.solid and placement.is_back:
            self._fill(pen, placement, theme.paper, top, bottom)
        elif theme.solid:
            pen.box(panel, theme.paper, radius=5)
        elif placement.is_back:
            pen.lines([(MARGIN, y, self.width - MARGIN, y) for y in (top, bottom)], accent, 0.8)
        else:
            pen.box(panel, None, accent, radius=5, weight=0.8)


def draw_footer(pen: Pen, look: Look, width: float, top: float, game: str, note: str) -> None:
    pen.text(MARGIN, top + 8.4, game, "bold", MIN_TEXT_SIZE, look.on_band)
    if note:
        pen.text(width - MARGIN, top + 8.4, note, "plain", MIN_TEXT_SIZE, look.on_band, RIGHT)
