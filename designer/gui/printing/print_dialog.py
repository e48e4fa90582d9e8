"""The print dialog: its settings, and a preview of the real pages."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from designer.export.options import PrintOptions, remembered, sizes
from designer.export.pdf import raster, themes
from designer.export.pdf.pen import Printed
from designer.export.printables import Printable
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.pages import PagePreview, rendered
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.forms.binder import Binder, Field, side_by_side
from designer.gui.printing import printer, sending
from designer.gui.printing.print_list import PrintList
from designer.gui.printing.products import TITLES, USED_BY, Product, made
from designer.gui.printing.scope import Scope
from designer.model.base import as_data, value_at, with_value
from designer.model.errors import FieldPath, InputError
from designer.model.labels import as_sentence
from designer.model.progress import Progress
from designer.storage import disk, settings

_GAMES = [("Its own", "own"), ("d20", "d20"), ("SAGE", "sage"), ("Both", "both")]
_BACKS = [
    ("None", "none"),
    ("Long-edge duplex", "long"),
    ("Short-edge duplex", "short"),
    ("Fold-over", "fold"),
]
_CUSTOM = "70x100"


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, library: Path, scopes: Mapping[str, Scope]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print")
        self.resize(min(1080, parent.width() - 40), parent.height() - 30)
        self.library, self.options = library, remembered()
        self.printed: Printed | None = None
        self._page = self._count = 0
        self.product = Choice("Make", [(title, product) for product, title in TITLES.items()])
        self.product.choose(Product.KIT if next(iter(scopes.values())).adventure else Product.CARDS)
        self.scope, self.list = Choice("Of", scopes.items()), PrintList()
        self.binder = Binder(PrintOptions, lambda path: value_at(self.options, path), self._set)
        self.pages, self.place, self.status = (
            PagePreview("Page preview"),
            Label(),
            Label(wraps=True),
        )
        self.job, self._turning = Job(self), Job(self)
        self.save = widgets.button("&Save as PDF…", self._save, "file-pdf-box")
        self.print = widgets.button("&Print…", self._print, "printer")
        left = widgets.container(
            widgets.column(
                side_by_side([(self.product, 1), (self.scope, 1)]), self.list, *self._settings()
            )
        )
        left.setFixedWidth(390)
        turn = (
            widgets.tool_button(f"chevron-{way}", f"{name} page", partial(self._turn, step))
            for way, name, step in (("left", "Previous", -1), ("right", "Next", 1))
        )
        for key, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn, step))
        foot = widgets.row(
            next(turn),
            self.place,
            next(turn),
            STRETCH,
            self.save,
            self.print,
            widgets.button("Close", self.reject),
        )
        self.setLayout(
            widgets.row(
                left,
                widgets.column(self.job.bar(), self.pages, self.status, foot),
                margin=12,
                spacing=14,
            )
        )
        for signal, slot in (
            (self.product.activated, self._make),
            (self.scope.activated, self._gather),
            (self.list.edited, self._make),
            (self.list.refused, partial(self.status.show_text, role="error")),
            (self.job.result, self._show),
            (self.job.failed, self._refused),
            (self._turning.result, self.pages.show_images),
            (self.finished, self.job.cancel),
        ):
            signal.connect(slot)
        self._gather()

    def _settings(self) -> list[QWidget]:
        binder = self.binder
        self.card_size = Choice(
            "Size",
            [
                *((f"{name.title()}, {w:g} × {h:g}", name) for name, (w, h) in sizes().items()),
                ("Custom", _CUSTOM),
            ],
        )
        self.card_size.activated.connect(lambda: self._set(("size",), self.card_size.value))
        custom = binder.field("size", label="Custom, in mm")

        def follow_size() -> None:
            named = self.options.size in sizes()
            self.card_size.choose(self.options.size if named else _CUSTOM)
            custom.setVisible(not named)

        size = widgets.container(widgets.column(Label("Size", "label"), self.card_size, spacing=1))
        sized = side_by_side([(size, 1), (custom, 1), (binder.field("paper"), 1)])
        binder.watch(self.card_size, follow_size)
        known = [(name.capitalize(), name) for name in themes.available(self.library)]
        return [
            side_by_side(
                [
                    (binder.field("game", options=_GAMES), 1),
                    (binder.field("theme", options=known), 1),
                ]
            ),
            sized,
            side_by_side(
                [
                    (binder.field("backs", options=_BACKS), 2),
                    (binder.field("bleed"), 1),
                    (binder.field("cut_marks"), 1),
                ]
            ),
            binder.line((), "per_figure in_play"),
            binder.line((), "offset_x offset_y"),
            side_by_side(
                [(binder.field("font"), 1), (widgets.button("Choose…", self._choose_font), 0)]
            ),
        ]

    def _set(self, path: FieldPath, value: Any, *_: object) -> None:
        self.options = with_value(self.options, path, value)
        if (path, value, self.options.backs) == (("game",), "both", "none"):
            self.options = with_value(self.options, ("backs",), "long")
        self._remember()
        self._make()

    def _remember(self) -> None:
        settings.remember("print", dict.fromkeys(PrintOptions.model_fields) | as_data(self.options))
        self.binder.refresh()

    def _choose_font(self) -> None:
        if path := dialogs.file_to_open(self, "Choose a TrueType font", "Fonts (*.ttf *.ttc)"):
            self._set(("font",), str(path))

    def _gather(self) -> None:
        self._wait()
        self.job.start(self.scope.value.printables)

    def _wait(self) -> None:
        self.printed = None
        self.save.setEnabled(False)
        self.print.setEnabled(False)
        self.status.show_text("Laying out…", "muted")

    def _make(self) -> None:
        self._wait()
        self.list.setEnabled(self.product.value in (Product.CARDS, Product.KIT, Product.BOOKLET))
        for field in self.findChildren(Field):
            field.setEnabled(
                self.product.value in USED_BY.get(str(field.path[0]), [self.product.value])
            )
        self.card_size.setEnabled(self.product.value in USED_BY["size"])
        self.job.start(self._layout(self.options))

    def _layout(self, options: PrintOptions) -> Callable[[Progress], Printed]:
        printables = list(self.list.printables)
        return partial(
            made, self.product.value, options, self.library, printables, self.scope.value
        )

    def _show(self, result: list[Printable] | Printed) -> None:
        if isinstance(result, list):
            self.list.show_subjects(result)
            self._make()
            return
        self.printed, self._count = result, raster.page_count(result.pdf)
        self.status.show_text(
            "\n".join([result.summary, *result.warnings]), "warning" if result.warnings else ""
        )
        self.save.setEnabled(True)
        self.print.setEnabled(True)
        self._turn(0)

    def _refused(self, refusal: InputError) -> None:
        self.job.cancel()
        self._turning.cancel()
        self.pages.show_images([])
        self.place.clear()
        self.status.show_text(
            "\n".join(str(p) if p.file else as_sentence(p.message) for p in refusal.problems[:4]),
            "error",
        )

    def _turn(self, step: int) -> None:
        if self.printed:
            pdf, self._page = self.printed.pdf, max(0, min(self._count - 1, self._page + step))
            self.place.setText(f"Page {self._page + 1} of {self._count}")
            self._turning.start(partial(_page, pdf, self._page, 130 * self.devicePixelRatioF()))

    def _save(self) -> None:
        printables = [printable for printable in self.list.printables if not printable.is_summoned]
        printed = self.printed
        lone = len(printables) == 1 and self.product.value == Product.CARDS
        name = (
            printables[0].source.name
            if lone
            else f"{self.scope.currentText()} {self.product.value}"
        )
        if printed and (
            path := dialogs.file_to_write(self, "Save as PDF", f"{disk.file_stem(name)}.pdf")
        ):
            with dialogs.showing_errors(self):
                disk.write_bytes(path, printed.pdf)
                self.status.show_text("\n".join([f"Saved {path}.", *printed.warnings]), "")

    def _print(self) -> None:
        shown, product = self.printed, self.product.value
        if not shown:
            return
        device = printer.printer_for(shown.pdf, self.options, product in USED_BY["backs"])
        if not sending.accepted(self, device):
            return
        with dialogs.showing_errors(self):
            options = printer.suited(self.options, device)
            if product not in USED_BY["backs"]:
                options = with_value(options, ("backs",), self.options.backs)
            if product is Product.CARDS and not sending.cards_may_print(self, device, options):
                return
            lay_out = (lambda _: shown) if options == self.options else self._layout(options)
            if printed := sending.print_out(self, device, lay_out):
                self._sent(printed, options)

    def _sent(self, printed: Printed, options: PrintOptions) -> None:
        """The settings and the preview follow what was printed."""
        lines = ["Sent to the printer."]
        if options.paper != self.options.paper:
            lines.append(f"Laid out again for the printer's paper, {options.paper.title()}.")
        if options.backs != self.options.backs:
            lines.append(f"Laid out again for the printer's flip, on the {options.backs} edge.")
        self.options = options
        self._remember()
        self._show(printed)
        self.status.show_text("\n".join([*lines, *printed.warnings]), "")


def _page(pdf: bytes, page: int, dpi: float, _: Progress) -> list[QImage]:
    return rendered(pdf, dpi, page)
