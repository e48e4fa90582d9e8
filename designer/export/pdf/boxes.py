"""Boxes to tick off at the table."""

from math import ceil

from designer.export.pdf.flow import FLOOR, Strip
from designer.export.pdf.pen import Pen
from designer.export.pdf.strips import Look

BOX = 6.2  # the side of one
_GAP = 2.4  # after every five
_WORTHS = (1, 2, 5, 10, 20, 50, 100, 500)


def hp_boxes(
    look: Look,
    hp: int,
    width: float,
    most_rows: int,
    lost: int = 0,
    align: float = 0,
    marks_half: bool = False,
    side: float = BOX,
) -> tuple[Strip, str]:
    """Boxes to tick off, in fives, and what each is worth when that is not 1."""
    across = 5 * max(1, int((width + _GAP) // (5 * side + _GAP)))
    worth = next((w for w in _WORTHS if ceil(hp / w) <= across * most_rows), _WORTHS[-1])
    count = ceil(hp / worth)
    first_row = min(count, across)
    indent = align * (width - first_row * side - (first_row - 1) // 5 * _GAP)

    def draw(pen: Pen, x: float, y: float) -> None:
        lines = []
        for start in range(0, count, 5):
            row, column = divmod(start, across)
            left, top = x + indent + column // 5 * (5 * side + _GAP), y + row * (side + 2)
            boxes = min(5, count - start)
            pen.box((left, top, boxes * side, side), None, look.accent, weight=0.5)
            lines += [(left + n * side, top, left + n * side, top + side) for n in range(1, boxes)]
            struck = range(min(boxes, lost // worth - start))
            lines += [(left + n * side, top + side, left + (n + 1) * side, top) for n in struck]
        pen.lines(lines, look.accent, 0.35)
        if marks_half:  # the box that, ticked, leaves it at half or less
            row, column = divmod(ceil((hp - hp // 2) / worth) - 1, across)
            left = x + indent + column * side + column // 5 * _GAP
            pen.box(
                (left, y + row * (side + 2), side, side), look.shade(0.3), look.accent, weight=1.2
            )

    height = ceil(count / across) * (side + 2) - 2
    return Strip(height, draw, before=4), f"1 box = {worth} HP" if worth > 1 else ""


def luck_boxes(look: Look, luck: int, width: float, align: float = 0, side: float = BOX) -> Strip:
    """Round, to tell them from HP."""
    size = max(FLOOR, side * 0.8)
    label = look.fonts.width("Luck ", "bold", size) + 1
    indent = align * (width - label - luck * (side + 1.5))

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(x + indent, y + side / 2 + size * 0.33, "Luck", "bold", size, look.accent)
        for number in range(luck):
            frame = (x + indent + label + number * (side + 1.5), y, side, side)
            pen.box(frame, None, look.accent, side / 2, 0.5)

    return Strip(side, draw, before=2.5)
