"""A d20 creature's SAGE block, the pins on it, and the conversion's report."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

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
from designer.model.base import value_at
from designer.model.errors import FieldPath
from designer.storage.lookup import sage_templates

if TYPE_CHECKING:
    from designer.analysis.search.match import ThreatMatch

_LABELS: dict[FieldPath, str] = {
    ("armour", "points"): "Armour",
    ("armour", "name"): "Armour's name",
}


class _PinBinder(Binder):
    """An empty field shows the table's value. A filled one is marked, and can be reset."""

    converted: SageCreature

    def field(self, *path: str | int, **more: Any) -> Field:
        more.setdefault("label", _LABELS.get(path))
        field = super().field(*path, **more)
        if not field.spec.optional:
            return field
        line = field.findChild(QLineEdit)
        reset = line and line.addAction(
            style.icon("pin-off"), QLineEdit.ActionPosition.TrailingPosition
        )
        if reset:
            reset.setToolTip("Reset this pin")
            reset.triggered.connect(lambda: self.write(path, None, "reset of a pin", False))

        def follow() -> None:
            pinned = self.read(path) is not None
            field.editor.hint(value_at(self.converted, path))
            field.label.show_text(field.label.text(), "pinned" if pinned else "label")
            if reset:
                reset.setVisible(pinned)

        self.watch(field, follow)
        return field


class PinsPane(Pane):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.binder = binder = _PinBinder(Pins, lambda path: pin_at(self.record, path), self._pin)
        binder.converted = to_sage(at_level(self.record)).creature
        self.block, self.report = (
            HtmlView("SAGE stat block", fitted=True),
            HtmlView("Conversion report", fitted=True),
        )
        self.matched = Label(wraps=True)
        self._higher: ThreatMatch | None = None
        self.raise_tier = widgets.button("", self._raise_tier, "arrow-up-bold")
        self.reset = widgets.button(
            "Reset all pins", lambda: document.edit(("sage",), None, "reset of all pins"), "pin-off"
        )
        match = widgets.button(
            "Match threat",
            self._match,
            "scale-balance",
            "Check its danger by playing it in both games, and pin closer numbers.",
        )
        form = widgets.column(
            self.block,
            widgets.Heading("Pins"),
            Label(
                "Type a value to pin it. The other numbers move to keep its danger.",
                "muted",
                True,
            ),
            binder.line((), "stats.strength stats.quickness stats.health armour.points"),
            binder.line((), "tier stats.mind stats.spirit stats.luck"),
            parts.collapsible(binder, "Attacks and powers", self._more),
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

    def _more(self) -> Iterator[QWidget]:
        binder = self.binder
        yield parts.DynamicSection(
            binder, lambda: [attack.name for attack in self.record.attacks], self._attacks
        )
        for keys in (
            "name armour.name regeneration",
            "traits skills",
            "spells items",
            "resistances weaknesses",
            "comments",
        ):
            yield binder.line((), keys)

    def _attacks(self) -> Iterator[QWidget]:
        for index, attack in enumerate(self.record.attacks):
            at = ("attacks", index)
            extras = parts.collapsible(
                self.binder, "More", partial(sage_forms.attack_extras, self.binder, at)
            )
            lines = (
                Label(attack.name, "strong", True),
                self.binder.line(at, "damage per_round kind"),
                extras,
            )
            yield widgets.container(widgets.column(*lines, margin=8, spacing=4), "item")

    def _match(self) -> None:
        from designer.analysis.search.match import match_threat

        creature = self.record
        found = wait_for(
            self,
            "Matching its threat…",
            lambda progress: match_threat(creature, sage_templates(), progress=progress),
        )
        if found:
            self._take(found)

    def _take(self, found: "ThreatMatch") -> None:
        self.document.edit(("sage",), found.creature.sage, "Match threat")
        self.matched.show_text(str(found))
        self._higher = found.next_tier
        self.raise_tier.setVisible(found.next_tier is not None)
        if found.next_tier:
            self.raise_tier.setText(f"Make it {found.next_tier.tier.title()}")

    def _raise_tier(self) -> None:
        if self._higher:
            self.reset.setFocus()
            self._take(self._higher)
