"""The kinds of PDF that the print dialog can make."""

from pathlib import Path

from designer.analysis import adventure_verdict, verdict
from designer.analysis.adventure_verdict import AdventureVerdict
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.export.options import PrintOptions
from designer.export.pdf import (
    booklet,
    calibration,
    cards,
    hero_sheets,
    maps,
    packet,
    sheet,
    standees,
)
from designer.export.pdf.pen import Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.gui.printing.scope import Scope
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.labels import LabelledEnum
from designer.model.progress import Progress, sub_progress


class Product(LabelledEnum):
    CARDS = "cards", mark("Cards")
    SHEET = "sheet", mark("Encounter sheet")
    KIT = "kit", mark("Table kit")
    MAP = "map", mark("Map")
    HEROES = "heroes", mark("Hero sheets")
    STANDEES = "standees", mark("Standees")
    BOOKLET = "booklet", mark("Booklet")
    CALIBRATION = "calibration", mark("Calibration page")

    def uses(self, option: str) -> bool:
        """Checks whether a print option has any effect on this product."""
        return self in _PRODUCTS_USING.get(option, Product)


_PRODUCTS_USING = {
    "game": [Product.CARDS, Product.BOOKLET],
    "parts": [Product.KIT],
    "players_map": [Product.SHEET, Product.KIT, Product.MAP],
    "backs": [Product.CARDS, Product.CALIBRATION],
    **{key: [Product.CARDS, Product.KIT, Product.CALIBRATION] for key in ("size", "bleed")},
    **{key: [Product.CARDS, Product.KIT] for key in ("cut_marks", "per_figure")},
    **{key: [Product.CARDS] for key in ("offset_x", "offset_y", "in_play")},
}


class KnownOdds:
    """Keeps an adventure's odds, so that ticking a part of its kit plays no fights."""

    def __init__(self) -> None:
        self._last: AdventureVerdict | None = None

    def verdict_of(self, adventure: ResolvedAdventure, progress: Progress) -> AdventureVerdict:
        if not self._last or self._last.adventure != adventure:
            self._last = adventure_verdict.verdict_for_paper(adventure, progress=progress)
        return self._last


def make_pdf(
    product: Product,
    options: PrintOptions,
    library: Path,
    printables: list[Printable],
    scope: Scope,
    known: KnownOdds,
    progress: Progress,
) -> Printed:
    with options.its_language():
        return _make(product, Typesetter(options, library), printables, scope, known, progress)


def _make(
    product: Product,
    typesetter: Typesetter,
    printables: list[Printable],
    scope: Scope,
    known: KnownOdds,
    progress: Progress,
) -> Printed:
    match product:
        case Product.CARDS:
            return cards.on_paper(typesetter, printables, progress)
        case Product.SHEET:
            encounters, verdicts = scope.encounters(), []
            for done, encounter in enumerate(encounters):
                stage = sub_progress(progress, done / len(encounters), (done + 1) / len(encounters))
                verdicts.append(verdict.verdict(encounter, verdict.WINDOW_FIGHTS, progress=stage))
            return sheet.sheet(typesetter, *verdicts)
        case Product.KIT:
            if not scope.adventure:
                raise InputError(tr("open an adventure first, or choose one in the library"))
            odds = known.verdict_of(scope.adventure(), sub_progress(progress, 0, 0.6))
            return packet.kit(typesetter, odds, printables, sub_progress(progress, 0.6, 1))
        case Product.MAP:
            if not scope.map:
                raise InputError(tr("open a map first, or choose one in the library"))
            return maps.map_sheet(typesetter, scope.map())
        case Product.HEROES:
            return hero_sheets.hero_sheets(typesetter, printables)
        case Product.STANDEES:
            return standees.standees(typesetter, printables, progress)
        case Product.BOOKLET:
            return booklet.booklet(typesetter, printables, progress, scope.synopses())
        case Product.CALIBRATION:
            return calibration.calibration_page(typesetter)
