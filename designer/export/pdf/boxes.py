"""Boxes to tick off at the table."""

from math import ceil

from designer.export.pdf.flow import MIN_TEXT_SIZE, Strip
from designer.export.pdf.pen import Pen
from designer.export.pdf.typesetter import Look
from designer.i18n import tr

BOX = 6.2  # the side of a box
_GAP = 2.4  # after every five boxes
_HP_PER_BOX = (1, 2, 5, 10, 20, 50, 100, 500)


def hp_boxes(
    look: Look,
    hp: int,
    width: float,
    max_rows: int,
    lost: int = 0,
    align: float = 0,
    marks_half: bool = False,
    side: float = BOX,
    most_hp: int = 0,
) -> tuple[Strip, str]:
    """Boxes in groups of five, and a legend if each stands for more than 1 HP.

    Lines that are given the same `most_hp` have the same scale.
    """
    across, most_hp = 5 * max(1, int((width + _GAP) // (5 * side + _GAP))), max(hp, most_hp)
    worth = next(
        (w for w in _HP_PER_BOX if ceil(most_hp / w) <= across * max_rows), _HP_PER_BOX[-1]
    )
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
        if marks_half:  # shades the box whose tick leaves half the HP or less
            row, column = divmod(ceil((hp - hp // 2) / worth) - 1, across)
            left = x + indent + column * side + column // 5 * _GAP
            pen.box(
                (left, y + row * (side + 2), side, side), look.shade(0.3), look.accent, weight=1.2
            )

    height = ceil(count / across) * (side + 2) - 2
    return Strip(height, draw, gap=4), tr("1 box = {count} HP", count=worth) if worth > 1 else ""


def luck_boxes(look: Look, luck: int, width: float, align: float = 0, side: float = BOX) -> Strip:
    """Boxes for Luck. They are round, to tell them from HP."""
    label, size = tr("Luck"), max(MIN_TEXT_SIZE, side * 0.8)
    label_width = look.fonts.width(f"{label} ", "bold", size) + 1
    indent = align * (width - label_width - luck * (side + 1.5))

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(x + indent, y + side / 2 + size * 0.33, label, "bold", size, look.accent)
        for number in range(luck):
            frame = (x + indent + label_width + number * (side + 1.5), y, side, side)
            pen.box(frame, None, look.accent, side / 2, 0.5)

    return Strip(side, draw, gap=2.5)
