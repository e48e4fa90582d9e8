"""What the print dialog can make."""

from enum import StrEnum
from pathlib import Path

from designer.analysis import adventure_verdict, verdict
from designer.export.options import PrintOptions
from designer.export.pdf import booklet, calibration, cards, hero_sheets, packet, sheet, standees
from designer.export.pdf.pen import Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Subject
from designer.gui.printing.scope import Scope
from designer.model.errors import Refusal
from designer.model.progress import Progress, part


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
    subjects: list[Subject],
    scope: Scope,
    progress: Progress,
) -> Printed:
    typesetter = Typesetter(options, library)
    match product:
        case Product.CARDS:
            return cards.on_paper(typesetter, subjects, progress)
        case Product.SHEET:
            return _sheets(typesetter, scope, progress)
        case Product.KIT | Product.PACKET:
            if not scope.outing:
                raise Refusal("open an adventure, or choose one in the library, to make this of")
            stage = part(progress, 0, 0.6)
            odds = adventure_verdict.evening_verdict(
                scope.outing(), adventure_verdict.WINDOW_RUNS, progress=stage
            )
            if product is Product.PACKET:
                return packet.packet(typesetter, odds, subjects)
            return packet.kit(typesetter, odds, subjects, part(progress, 0.6, 1))
        case Product.HEROES:
            return hero_sheets.hero_sheets(typesetter, subjects)
        case Product.STANDEES:
            return standees.standees(typesetter, subjects, progress)
        case Product.BOOKLET:
            return booklet.booklet(typesetter, subjects, progress, scope.synopses())
        case Product.CALIBRATION:
            return calibration.calibration_page(typesetter)


def _sheets(typesetter: Typesetter, scope: Scope, progress: Progress) -> Printed:
    scenes = scope.scenes()
    stages = (part(progress, n / len(scenes), (n + 1) / len(scenes)) for n in range(len(scenes)))
    played = (verdict.verdict(s, verdict.WINDOW_FIGHTS, progress=next(stages)) for s in scenes)
    return sheet.sheet(typesetter, *played)
