"""A two-sided page that shows how far a printer sets its backs from its fronts."""

from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.card_grid import CardGrid
from designer.export.pdf.pen import CENTRE, Pen, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.i18n import mark, tr

_BLACK = (0.0, 0.0, 0.0)
_OFFSETS = range(-10, 11)  # millimetres
_STEPS = mark("""\
1. Print this on both sides at actual size (100%), flipping on the edge that you use for cards.
2. Check that the long ruler measures 100 mm. If it does not, the viewer is scaling the page.
3. Hold the sheet up to a light, with this side toward you and this text at the top.
4. The cross on the other side shows through. Read where its lines meet the two short rulers.
5. Enter the readings as Backs right and Backs down in the print dialog, which remembers them, \
or give them as --offset-x and --offset-y.""")


def calibration_page(typesetter: Typesetter) -> Printed:
    """A page that measures how far a printer shifts the back from the front."""
    # The page is turned as the cards' pages are, since a printer's drift turns with the page.
    width, height = page = CardGrid(typesetter.options).page
    pen = typesetter.pen(tr("Duplex calibration"), page)
    x, y, arm = width / 2, height / 2, 45 * MM
    with pen.new_page():
        title = tr("Duplex calibration: the front. Turn over.")
        pen.text(x, 25 * MM, title, "bold", 14, _BLACK, CENTRE)
        pen.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)], _BLACK, 0.6)
    with pen.new_page():
        pen.text(x, 25 * MM, tr("Duplex calibration: the back"), "bold", 14, _BLACK, CENTRE)
        steps = [flow.Span(tr(_STEPS), "plain", _BLACK)]
        flow.draw(flow.paragraph(pen.fonts, steps, width - 50 * MM, 11), pen, 25 * MM, 33 * MM)
        _ruler(pen, x, y + 25 * MM, _OFFSETS, tr("Backs right (mm)"))
        _ruler(pen, x + 25 * MM, y, _OFFSETS, tr("Backs down (mm)"), upright=True)
        _ruler(pen, x - 50 * MM, y + 60 * MM, range(101), tr("100 mm"))
    return typesetter.finish(pen, tr("A calibration page, to print on both sides."))


def _ruler(pen: Pen, x: float, y: float, marks: range, label: str, upright: bool = False) -> None:
    ticks = []
    for mm in marks:
        along, length = mm * MM, (4 if mm % 5 == 0 else 2.2) * MM
        ticks.append(
            (x, y + along, x + length, y + along)
            if upright
            else (x + along, y, x + along, y + length)
        )
        if mm % 5 == 0:
            place = (x + 7 * MM, y + along + 2.4) if upright else (x + along, y + 7 * MM)
            pen.text(*place, str(mm), "plain", 7, _BLACK, CENTRE)
    pen.lines(ticks, _BLACK, 0.4)
    middle = (x + 26 * MM, y + 3) if upright else (x + (marks[0] + marks[-1]) / 2 * MM, y + 13 * MM)
    pen.text(*middle, label, "bold", 9, _BLACK, CENTRE)
