"""The pane that shows a d20 creature converted to SAGE, and lets the referee pin its values."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QWidget

from designer.convert.to_sage import pin_at, to_sage, with_pin
from designer.games.d20.rules import at_level
from designer.games.sage.models import Pins, SageCreature
from designer.games.sage.stat_block import stat_block
from designer.gui.common import block_html, style, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, HtmlView, Label
from designer.gui.forms import parts, sage_forms
from designer.gui.forms.binder import Binder, Field
from designer.gui.forms.document import Document
from designer.gui.forms.panes import Pane
from designer.i18n import mark, tr
from designer.model.base import value_at
from designer.model.errors import FieldPath
from designer.storage.lookup import sage_templates

if TYPE_CHECKING:
    from designer.analysis.search.match import ThreatMatch

_LABELS: dict[FieldPath, str] = {
    ("armour", "points"): mark("Armour"),
    ("armour", "name"): mark("Armour's name"),
}


class _PinBinder(Binder):
    """Binds the pins. An empty field shows the converted value, and a filled one can be reset."""

    converted: SageCreature

    def field(self, *path: str | int, **more: Any) -> Field:
        if path in _LABELS:
            more["label"] = tr(_LABELS[path])
        field = super().field(*path, **more)
        if not field.spec.optional:
            return field
        reset = QAction(style.icon("pin-off"), tr("Reset this pin"), field)
        reset.triggered.connect(lambda: self.write(path, None, tr("reset of a pin")))
        if line := field.findChild(QLineEdit):
            line.addAction(reset, QLineEdit.ActionPosition.TrailingPosition)

        def update() -> None:
            is_pinned = self.read(path) is not None
            field.editor.hint(value_at(self.converted, path))
            field.label.set_role("pinned" if is_pinned else "label")
            reset.setVisible(is_pinned)

        self.watch(field, update)
        return field


class PinsPane(Pane):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.binder = binder = _PinBinder(Pins, lambda path: pin_at(self.record, path), self._pin)
        binder.converted = to_sage(at_level(self.record)).creature
        self.block = HtmlView(tr("SAGE stat block"), fitted=True)
        self.report = HtmlView(tr("Conversion report"), fitted=True)
        self.matched = Label(wraps=True)
        self._next_tier: ThreatMatch | None = None
        self.raise_tier = widgets.button("", self._raise_tier, "arrow-up-bold")
        self.reset = widgets.button(tr("Reset all pins"), self._reset_all, "pin-off")
        hint = tr("Check its danger by playing it in both games, and pin closer numbers.")
        match = widgets.button(tr("Match threat"), self._match, "scale-balance", hint)
        help_text = tr("Type a value to pin it. The other numbers move to keep its danger.")
        form = widgets.column(
            self.block,
            widgets.Heading(tr("Pins")),
            Label(help_text, "muted", True),
            binder.line((), "stats.strength stats.quickness stats.health armour.points"),
            binder.line((), "tier stats.mind stats.spirit stats.luck"),
            parts.collapsible(binder, tr("Attacks and powers"), self._extras),
            widgets.row(match, self.reset, STRETCH),
            self.matched,
            widgets.row(self.raise_tier, STRETCH),
            self.report,
            STRETCH,
            margin=10,
        )
        self.setLayout(widgets.column(widgets.scroll_area(form)))

    def draw(self) -> None:
        result = to_sage(at_level(self.record))
        self.binder.converted = result.creature
        self.block.draw(lambda: block_html.stat_block(stat_block(result.creature, result.pinned)))
        self.report.draw_soon(lambda: block_html.conversion_report(result.report))
        self.reset.setEnabled(self.record.sage != Pins())
        self.matched.show_text("")
        self.raise_tier.hide()
        self.binder.refresh()

    def _pin(self, path: FieldPath, value: Any, label: str, typing: bool) -> None:
        pins = with_pin(self.record, path, value).sage
        changed = path[:1] if path[0] == "attacks" else path
        self.document.edit(("sage", *changed), value_at(pins, changed), label, typing)

    def _reset_all(self) -> None:
        self.document.edit(("sage",), None, tr("reset of all pins"))

    def _extras(self) -> Iterator[QWidget]:
        def attack_names() -> list[str]:
            return [attack.name for attack in self.record.attacks]

        yield parts.DynamicSection(self.binder, attack_names, self._attacks)
        yield self.binder.line((), "name armour.name regeneration")
        for keys in ("traits skills", "spells items", "resistances weaknesses", "comments"):
            yield self.binder.line((), keys)

    def _attacks(self) -> Iterator[QWidget]:
        binder = self.binder
        for index, attack in enumerate(self.record.attacks):
            at = ("attacks", index)
            lines = (
                Label(attack.name, "strong", True),
                binder.line(at, "damage per_round kind"),
                parts.collapsible(
                    binder, tr("More"), partial(sage_forms.attack_extras, binder, at)
                ),
            )
            yield widgets.container(widgets.column(*lines, margin=8, spacing=4), "item")

    def _match(self) -> None:
        from designer.analysis.search.match import match_threat

        creature = self.record
        found = wait_for(
            self,
            tr("Matching its threat…"),
            lambda progress: match_threat(creature, sage_templates(), progress=progress),
        )
        if found:
            self._apply(found)

    def _apply(self, found: "ThreatMatch") -> None:
        from designer.text.searches import match_report

        self.document.edit(("sage",), found.creature.sage, tr("Match threat"))
        self.matched.show_text(match_report(found))
        self._next_tier = found.next_tier
        self.raise_tier.setVisible(found.next_tier is not None)
        if found.next_tier:
            self.raise_tier.setText(tr("Make it {tier}", tier=found.next_tier.tier.label))

    def _raise_tier(self) -> None:
        if self._next_tier:
            self.reset.setFocus()
            self._apply(self._next_tier)
