"""The print dialog: its settings, and a preview of the real pages."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from designer.export.options import PrintOptions, card_sizes, remembered
from designer.export.pdf import raster, themes
from designer.export.pdf.pen import Printed
from designer.export.printables import Printable
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.pages import PagePreview, rendered
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.forms.binder import Binder, Field, side_by_side
from designer.gui.printing import printer, sending
from designer.gui.printing.kit_parts import kit_parts
from designer.gui.printing.print_list import PrintList
from designer.gui.printing.products import KnownOdds, Product, make_pdf
from designer.gui.printing.scope import Scope
from designer.i18n import decimal, mark, tr, tr_name
from designer.model.base import as_data, value_at, with_value
from designer.model.errors import FieldPath, InputError
from designer.model.labels import as_sentence
from designer.model.progress import Progress
from designer.storage import disk, settings

_CUSTOM_SIZE = "70x100"
_PREVIEW_DPI = 130
_HIDDEN_IF_UNUSED = ("players_map", "offset_x", "offset_y")
_NEW_FLIP = {
    "long": mark("Laid out again for the printer's flip, on the long edge."),
    "short": mark("Laid out again for the printer's flip, on the short edge."),
}


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, library: Path, scopes: Mapping[str, Scope]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print"))
        self.resize(
            min(1080, parent.width() - 40),
            min(parent.height(), self.screen().availableSize().height() - 30) - 30,
        )
        self.library, self.options = library, remembered()
        self.printed: Printed | None = None
        self._is_reading = False
        self._page = self._page_count = 0
        self._odds = KnownOdds()
        self.product = Choice(tr("Make"), [(product.label, product) for product in Product])
        first = next(iter(scopes.values()))
        self.product.choose(
            Product.KIT if first.adventure else Product.MAP if first.map else Product.CARDS
        )
        self.scope, self.list = Choice(tr("Of"), scopes.items()), PrintList()
        self.binder = Binder(PrintOptions, lambda path: value_at(self.options, path), self._set)
        self.pages = PagePreview(tr("Page preview"))
        self.page_label, self.status = Label(), Label(wraps=True)
        self.job, self._preview_job = Job(self), Job(self)
        self.save = widgets.button(tr("&Save as PDF…"), self._save, "file-pdf-box")
        self.print = widgets.button(tr("&Print…"), self._print, "printer")

        choices = side_by_side([(self.product, 1), (self.scope, 1)])
        self._parts = kit_parts(self.binder)
        left = widgets.container(
            widgets.column(
                choices, self._parts, self.binder.field("players_map"), self.list, *self._settings()
            )
        )
        left.setFixedWidth(390)
        right = widgets.column(self.job.bar(), self.pages, self.status, self._buttons())
        self.setLayout(widgets.row(left, right, margin=12, spacing=14))
        for key, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn_page, step))
        self.product.activated.connect(self._refresh)
        self.scope.activated.connect(self._read_scope)
        self.list.edited.connect(self._refresh)
        self.list.refused.connect(partial(self.status.show_text, role="error"))
        self.job.result.connect(self._show_result)
        self.job.failed.connect(self._show_error)
        self._preview_job.result.connect(self.pages.show_images)
        self.finished.connect(self.job.cancel)
        self._read_scope()

    def _buttons(self) -> QLayout:
        return widgets.row(
            widgets.tool_button("chevron-left", tr("Previous page"), partial(self._turn_page, -1)),
            self.page_label,
            widgets.tool_button("chevron-right", tr("Next page"), partial(self._turn_page, 1)),
            STRETCH,
            self.save,
            self.print,
            widgets.button(tr("Close"), self.reject),
        )

    def _settings(self) -> list[QWidget]:
        field = self.binder.field
        games = [
            (tr("As each was written"), "own"),
            (tr("All in {game}", game="d20"), "d20"),
            (tr("All in {game}", game="SAGE"), "sage"),
            (tr("Both games"), "both"),
        ]
        looks = [(tr_name(name.capitalize()), name) for name in themes.available(self.library)]
        backs = [
            (tr("None"), "none"),
            (tr("Long-edge duplex"), "long"),
            (tr("Short-edge duplex"), "short"),
            (tr("Fold-over"), "fold"),
        ]
        languages = [(tr("As the window"), None), *widgets.language_options()]
        backs_field = field("backs", options=backs)
        choose_font = widgets.button(tr("Choose…"), self._choose_font)
        return [
            side_by_side([(field("game", options=games), 1), (field("theme", options=looks), 1)]),
            self._size_and_paper(),
            side_by_side([(backs_field, 2), (field("bleed"), 1), (field("cut_marks"), 1)]),
            self.binder.line((), "per_figure in_play"),
            self.binder.line((), "offset_x offset_y"),
            side_by_side(
                [(field("language", options=languages), 1), (field("font"), 1), (choose_font, 0)]
            ),
        ]

    def _size_and_paper(self) -> QWidget:
        named = [
            (f"{tr_name(name.title())}, {decimal(w)} × {decimal(h)}", name)
            for name, (w, h) in card_sizes().items()
        ]
        self.card_size = Choice(tr("Size"), [*named, (tr("Custom"), _CUSTOM_SIZE)])
        self.card_size.activated.connect(lambda: self._set(("size",), self.card_size.value))
        custom = self.binder.field("size", label=tr("Custom, in mm"))

        def show_size() -> None:
            is_named = self.options.size in card_sizes()
            self.card_size.choose(self.options.size if is_named else _CUSTOM_SIZE)
            custom.setVisible(not is_named)

        size = widgets.column(Label(tr("Size"), "label"), self.card_size, spacing=1)
        paper = self.binder.field("paper")
        row = side_by_side([(widgets.container(size), 1), (custom, 1), (paper, 1)])
        self.binder.watch(self.card_size, show_size)
        return row

    def _set(self, path: FieldPath, value: Any, *_: object) -> None:
        self.options = with_value(self.options, path, value)
        if (path, value, self.options.backs) == (("game",), "both", "none"):
            self.options = with_value(self.options, ("backs",), "long")
        self._remember()
        self._read_scope() if path == ("language",) else self._refresh()

    def _remember(self) -> None:
        settings.remember("print", dict.fromkeys(PrintOptions.model_fields) | as_data(self.options))
        self.binder.refresh()

    def _choose_font(self) -> None:
        title = mark("Choose a TrueType font")
        if path := dialogs.file_to_open(self, title, tr("Fonts") + " (*.ttf *.ttc)"):
            self._set(("font",), str(path))

    def _read_scope(self) -> None:
        scope, options = self.scope.value, self.options

        def read(progress: Progress) -> list[Printable]:
            with options.its_language():
                return list(scope.printables(progress))

        self._is_reading = True
        self._start(read)

    def _refresh(self) -> None:
        """Enables the settings that the product uses, and makes its PDF again."""
        product: Product = self.product.value
        self.list.setEnabled(product in (Product.CARDS, Product.KIT, Product.BOOKLET))
        for field in self.findChildren(Field):
            field.setEnabled(product.uses(str(field.path[0])))
            if field.path[0] in _HIDDEN_IF_UNUSED:
                field.setVisible(field.isEnabled())
        self._parts.setVisible(product.uses("parts"))
        self.card_size.setEnabled(product.uses("size"))
        if not self._is_reading:  # or else it is made once the list has been read
            self._start(self._pdf_maker(self.options))

    def _start(self, work: Callable[[Progress], object]) -> None:
        self.printed = None
        self.save.setEnabled(False)
        self.print.setEnabled(False)
        self.status.show_text(tr("Laying out…"), "muted")
        self.job.start(work)

    def _pdf_maker(self, options: PrintOptions) -> Callable[[Progress], Printed]:
        product, printables = self.product.value, list(self.list.printables)
        return partial(
            make_pdf, product, options, self.library, printables, self.scope.value, self._odds
        )

    def _show_result(self, result: list[Printable] | Printed) -> None:
        if isinstance(result, list):
            self._is_reading = False
            self.list.show_printables(result)
            self._refresh()
            return
        self.printed, self._page_count = result, raster.page_count(result.pdf)
        role = "warning" if result.warnings else ""
        self.status.show_text("\n".join([result.summary, *result.warnings]), role)
        self.save.setEnabled(True)
        self.print.setEnabled(True)
        self._turn_page(0)

    def _show_error(self, error: InputError) -> None:
        self._is_reading = False
        self.job.cancel()
        self._preview_job.cancel()
        self.pages.show_images([])
        self.page_label.clear()
        lines = (str(p) if p.file else as_sentence(p.message) for p in error.problems[:4])
        self.status.show_text("\n".join(lines), "error")

    def _turn_page(self, step: int) -> None:
        if not self.printed:
            return
        page = self._page = max(0, min(self._page_count - 1, self._page + step))
        self.page_label.setText(tr("Page {page} of {count}", page=page + 1, count=self._page_count))
        pdf, dpi = self.printed.pdf, _PREVIEW_DPI * self.devicePixelRatioF()
        self._preview_job.start(lambda _: rendered(pdf, dpi, page))

    def _save(self) -> None:
        if not (printed := self.printed):
            return
        own = [printable for printable in self.list.printables if not printable.is_summoned]
        name = f"{self.scope.currentText()} {self.product.value}"
        if len(own) == 1 and self.product.value is Product.CARDS:
            name = own[0].source.name
        if path := dialogs.file_to_write(self, mark("Save as PDF"), f"{disk.file_stem(name)}.pdf"):
            with dialogs.showing_errors(self):
                disk.write_bytes(path, printed.pdf)
                saved = tr("Saved {path}.", path=path)
                self.status.show_text("\n".join([saved, *printed.warnings]), "")

    def _print(self) -> None:
        shown, product = self.printed, self.product.value
        if not shown:
            return
        device = printer.printer_for(shown.pdf, self.options, product.uses("backs"))
        if not sending.run_system_dialog(self, device):
            return
        with dialogs.showing_errors(self):
            options = printer.options_for(self.options, device)
            if not product.uses("backs"):
                options = with_value(options, ("backs",), self.options.backs)
            if product is Product.CARDS and not sending.confirm_margins(self, device, options):
                return
            make = (lambda _: shown) if options == self.options else self._pdf_maker(options)
            if printed := sending.print_out(self, device, make):
                self._show_sent(printed, options)

    def _show_sent(self, printed: Printed, options: PrintOptions) -> None:
        """Updates the settings and the preview to match what was printed."""
        lines = [tr("Sent to the printer.")]
        if options.paper != self.options.paper:
            paper = options.paper.title()
            lines.append(tr("Laid out again for the printer's paper, {paper}.", paper=paper))
        if options.backs != self.options.backs:
            lines.append(tr(_NEW_FLIP[options.backs]))
        self.options = options
        self._remember()
        self._show_result(printed)
        self.status.show_text("\n".join([*lines, *printed.warnings]), "")
