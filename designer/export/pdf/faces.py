"""One stat block as the faces of a card: its front, any that continue it, and its back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from designer.export.emblems import emblem_of
from designer.export.options import MM
from designer.export.pdf import flow, strips
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.flow import FLOOR, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Picture
from designer.export.pdf.strips import Look
from designer.model.stat_block import StatBlock, joined

TEXT = 8.0
MARGIN = 10.0  # points from the cut to the text
FRAME = 4.5
FOOT = 12.5
_MIN_ART, _MIN_PORTRAIT, _CAMEO = 17, 44, 24
_POKER = (63 * MM, 88 * MM)


@dataclass(frozen=True)
class Place:
    """What a face must know of where it is printed."""

    bleed: tuple[float, float, float] = (0, 0, 0)  # left, top and foot, right
    is_back: bool = False
    mark: str = ""  # “2/2”


Face = Callable[[Pen, Place], None]


class CardDesign:
    def __init__(
        self, look: Look, block: StatBlock, picture: Picture | None, size: tuple[float, float]
    ) -> None:
        self.look, self.block, self.picture = look, block, picture
        self.width, self.height = size
        self.scale = min(1.3, self.width / _POKER[0], self.height / _POKER[1])
        self.inner = self.width - 2 * MARGIN
        self.cameo = 0.0
        self.titles = [
            strips.title(look, block, self.inner, self.scale, brief) for brief in (False, True)
        ]
        self._least_boxes = flow.height_of(self._boxes(1)[0]) + 3
        usual = round(2 * TEXT * max(1, min(self.scale, 1.2))) / 2
        self._sizes = [usual - steps / 2 for steps in range(round(2 * (usual - FLOOR)) + 1)]
        roomy = self._fit_with_portrait() if picture else None
        if picture and not roomy:
            # No room for the portrait below, so it goes small beside the name.
            self.cameo = _CAMEO * self.scale
            self.titles[0] = strips.title(look, block, self.inner - self.cameo - 3, self.scale)
        self.text_size, self.pages = roomy or self._fit()

    @property
    def faces(self) -> list[Face]:
        return [partial(self._face, number) for number in range(len(self.pages))]

    def _fit(self) -> tuple[float, list[list[Strip]]]:
        """The largest text that needs no more faces than the smallest would."""
        paged = cache(self._paged)
        sizes = (s for s in self._sizes if len(paged(s)) == 1 or len(paged(s)) <= len(paged(FLOOR)))
        return (size := next(sizes)), paged(size)

    def _fit_with_portrait(self) -> tuple[float, list[list[Strip]]] | None:
        for size in self._sizes:
            pages = self._paged(size)
            if len(pages) == 1 and self._room(0) - flow.height_of(pages[0]) >= _MIN_PORTRAIT:
                return size, pages
        return None

    def _paged(self, size: float) -> list[list[Strip]]:
        left = strips.body(self.look, self.block, self.inner, size, self.scale)
        pages: list[list[Strip]] = []
        while left:
            count = flow.take(left, self._room(len(pages)), bool(pages))
            pages.append(left[:count])
            del left[:count]
        return pages

    def _band(self, number: int) -> float:
        return flow.height_of(self.titles[bool(number)]) + (13 if number else 10)

    def _room(self, number: int) -> float:
        """The front always has boxes."""
        boxes = 0 if number else self._least_boxes
        return self.height - self._band(number) - self._foot(number) - 9 - boxes

    def _boxes(self, rows: int) -> tuple[list[Strip], str]:
        hp, worth = hp_boxes(self.look, self.block.hp, self.inner, rows, align=CENTRE)
        luck = luck_boxes(self.look, self.block.luck, self.inner, CENTRE)
        return [hp, luck] if self.block.luck else [hp], worth

    def _foot(self, number: int) -> float:
        # A continuation may be a back, which a printer sets down less exactly.
        return FOOT + (5 if number else 2)

    def _ground(
        self, pen: Pen, place: Place, colour: tuple[float, float, float], top: float, foot: float
    ) -> None:
        """Colour from side to side, running into the bleed wherever it meets an edge."""
        left, ends, right = place.bleed
        top, foot = top - ends * (top == 0), foot + ends * (foot == self.height)
        pen.box((-left, top, self.width + left + right, foot - top), colour)

    def _face(self, number: int, pen: Pen, place: Place) -> None:
        look, band, foot = self.look, self._band(number), self.height - self._foot(number)
        theme = look.theme
        self._ground(pen, place, look.accent if theme.solid else theme.paper, 0, self.height)
        panel = (FRAME, band, self.width - 2 * FRAME, foot - band)
        if theme.solid and place.is_back:
            self._ground(pen, place, theme.paper, band, foot)
        elif theme.solid:
            pen.box(panel, theme.paper, radius=5)
        elif place.is_back:
            pen.lines([(MARGIN, y, self.width - MARGIN, y) for y in (band, foot)], look.accent, 0.8)
        else:
            pen.box(panel, None, look.accent, radius=5, weight=0.8)
        cameo = self.cameo * (not number)
        flow.draw(
            self.titles[bool(number)], pen, MARGIN + (cameo and cameo + 3), 9.5 if number else 6.5
        )
        if cameo and self.picture:
            pen.picture(self.picture, (MARGIN, 6.5, cameo, min(cameo, band - 9)))

        page, top, last = self.pages[number], band + 5, number == len(self.pages) - 1
        spare, legend = self._room(number) - flow.height_of(page), ""
        if not number:
            room = spare - (2 * _MIN_PORTRAIT if self.picture and not self.cameo else 0)
            boxes, legend = self._boxes(2 if room > (45 if last else 9) else 1)
            flow.draw(boxes, pen, MARGIN, foot - 3.5 - flow.height_of(boxes))
            spare -= flow.height_of(boxes) + 3 - self._least_boxes
        if spare - 5 >= _MIN_ART:
            y = top + flow.height_of(page) + 4 if number else top
            picture = self.picture if number or not self.cameo else None
            strips.art(look, self.block, picture, (MARGIN, y, self.inner, spare - 5), pen)
            top += (spare - 1) * (not number)
        else:
            page = flow.loosened(page, max(0, spare - 2))
        flow.draw(page, pen, MARGIN, top)

        baseline, note = (
            foot + 8.4,
            joined(legend, "continues ›" if not last else "", place.mark, by="   "),
        )
        pen.text(MARGIN, baseline, self.block.game, "bold", FLOOR, look.on_band)
        if note:
            pen.text(self.width - MARGIN, baseline, note, "plain", FLOOR, look.on_band, RIGHT)

    def back(self, pen: Pen, place: Place) -> None:
        """Players may see it, so not even its colour tells the tier. No border shows drift."""
        look, solid = replace(self.look, grade="common"), self.look.theme.solid
        self._ground(pen, place, look.accent if solid else look.theme.paper, 0, self.height)
        if self.picture:
            edge = 1.6 * MARGIN
            pen.picture(self.picture, (edge, edge, self.width - 2 * edge, self.height - 2 * edge))
            return
        x, y, across = self.width / 2, self.height / 2, min(self.width, self.height) * 0.68
        for share, fill in ((1, look.shade(0.86)), (0.86, look.theme.paper)):
            side = across * share
            ring = look.shade(0.45) if solid else look.accent
            pen.box(
                (x - side / 2, y - side / 2, side, side),
                fill if solid else None,
                ring,
                side / 2,
                0.8,
            )
        pen.icon(emblem_of(self.block), x, y, across * 0.56, look.accent, hollow=not solid)
        for end in (-1, 1):
            for step, size in enumerate((13, 8, 5)):
                away = across / 2 + 13 + step * 12
                if away + MARGIN < y:
                    pen.icon("star-four-points", x, y + end * away, size, look.shade(0.45))
