"""What the print dialog can make."""

from enum import StrEnum
from pathlib import Path

from designer.analysis import adventure_verdict, verdict
from designer.export.options import PrintOptions
from designer.export.pdf import booklet, calibration, cards, hero_sheets, packet, sheet, standees
from designer.export.pdf.pen import Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.gui.printing.scope import Scope
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress


class Product(StrEnum):
    CARDS = "cards"
    SHEET = "sheet"
    KIT = "kit"
    PACKET = "packet"
    HEROES = "heroes"
    STANDEES = "standees"
    BOOKLET = "booklet"
    CALIBRATION = "calibration"


TITLES = {
    Product.CARDS: "Cards",
    Product.SHEET: "Encounter sheet",
    Product.KIT: "Whole table kit",
    Product.PACKET: "Adventure packet",
    Product.HEROES: "Hero sheets",
    Product.STANDEES: "Standees",
    Product.BOOKLET: "Booklet",
    Product.CALIBRATION: "Calibration page",
}
# The settings that only some of them go by.
USED_BY = {
    "game": [Product.CARDS, Product.BOOKLET],
    "backs": [Product.CARDS, Product.CALIBRATION],
    **{key: [Product.CARDS, Product.KIT, Product.CALIBRATION] for key in ("size", "bleed")},
    **{key: [Product.CARDS, Product.KIT] for key in ("cut_marks", "per_figure")},
    **{key: [Product.CARDS] for key in ("offset_x", "offset_y", "in_play")},
}


def made(
    product: Product,
    options: PrintOptions,
    library: Path,
    printables: list[Printable],
    scope: Scope,
    progress: Progress,
) -> Printed:
    typesetter = Typesetter(options, library)
    match product:
        case Product.CARDS:
            return cards.on_paper(typesetter, printables, progress)
        case Product.SHEET:
            return _sheets(typesetter, scope, progress)
        case Product.KIT | Product.PACKET:
            if not scope.adventure:
                raise InputError("open an adventure, or choose one in the library, to make this of")
            stage = sub_progress(progress, 0, 0.6)
            odds = adventure_verdict.adventure_verdict(
                scope.adventure(), adventure_verdict.WINDOW_RUNS, progress=stage
            )
            if product is Product.PACKET:
                return packet.packet(typesetter, odds, printables)
            return packet.kit(typesetter, odds, printables, sub_progress(progress, 0.6, 1))
        case Product.HEROES:
            return hero_sheets.hero_sheets(typesetter, printables)
        case Product.STANDEES:
            return standees.standees(typesetter, printables, progress)
        case Product.BOOKLET:
            return booklet.booklet(typesetter, printables, progress, scope.synopses())
        case Product.CALIBRATION:
            return calibration.calibration_page(typesetter)


def _sheets(typesetter: Typesetter, scope: Scope, progress: Progress) -> Printed:
    encounters = scope.encounters()
    stages = (
        sub_progress(progress, n / len(encounters), (n + 1) / len(encounters))
        for n in range(len(encounters))
    )
    played = (verdict.verdict(s, verdict.WINDOW_FIGHTS, progress=next(stages)) for s in encounters)
    return sheet.sheet(typesetter, *played)
