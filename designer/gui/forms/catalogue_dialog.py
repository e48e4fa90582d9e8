"""The dialog behind “Add ability”: the catalogue, with what each would add to the threat."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from designer.analysis.search.worth import worths_if_added
from designer.design.offers import Offer, offers
from designer.encounter.models import ReferenceParty
from designer.games import wording
from designer.games.abilities import Ability
from designer.games.effects import AbilityContext
from designer.games.registry import Creature
from designer.gui.common import dialogs, widgets
from designer.gui.common.block_html import coloured, paragraph
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import HtmlView, Label, TextBox, escaped
from designer.i18n import tr, tr_name
from designer.model.labels import folded
from designer.model.progress import Progress
from designer.model.stat_block import joined
from designer.storage import catalogues
from designer.storage.lookup import Library, reference_party
from designer.text.threats import worth_note

_NAME, _THEME, _RULE, _WORTH = range(4)


class CatalogueDialog(QDialog):
    """`creature` gives the abilities their numbers. They are priced only if it `is_the_owner`."""

    def __init__(
        self,
        parent: QWidget,
        library: Library,
        creature: Creature,
        context: AbilityContext,
        is_the_owner: bool,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Add ability"))
        self._creature, self._context, self._is_priced = creature, context, is_the_owner
        self._offers, self._items, self._words = list[Offer](), list[QTreeWidgetItem](), list[str]()
        self._search = TextBox(placeholderText=tr("A name, theme, role or effect, such as poison"))
        self._search.setAccessibleName(tr("Search the catalogue"))
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAlternatingRowColors(True)
        self.table.setAccessibleName(tr("Abilities"))
        self.table.setHeaderLabels([tr("Ability"), tr("Theme"), tr("What it does"), tr("Threat")])
        self.table.setColumnHidden(_WORTH, not is_the_owner)
        for column, width in ((_NAME, 150), (_THEME, 80), (_RULE, 480)):
            self.table.setColumnWidth(column, width)
        self._page, self._status = HtmlView(tr("The chosen ability")), Label(role="muted")
        self._page.setFixedHeight(104)
        self._loading, self.pricing = Job(self), Job(self)
        self._add = widgets.button(tr("Add"), self.accept)
        foot = widgets.row(self._status, dialogs.button_row(self, self._add))
        parts = self._search, self.table, self.pricing.bar(), self._page, foot
        self.setLayout(widgets.column(*parts, margin=12, spacing=4))
        self.resize(1060, 600)
        self._search.textChanged.connect(self._filter)
        self.table.currentItemChanged.connect(self._describe)
        self.table.itemDoubleClicked.connect(self.accept)
        self._loading.result.connect(self._list)
        self.pricing.result.connect(self._show_price)
        for job in (self._loading, self.pricing):
            job.failed.connect(lambda error: self._status.show_text(str(error), "error"))
            self.finished.connect(job.cancel)
        self._loading.start(lambda _: offers(creature, catalogues.workshop(library)))
        self._describe()

    @property
    def chosen(self) -> Ability | None:
        item = self.table.currentItem()
        if not item or item.isHidden():
            return None
        return self._offers[self.table.indexOfTopLevelItem(item)].ability

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def _list(self, found: list[Offer]) -> None:
        self._offers = found
        for offer in found:
            ability, theme = offer.ability, offer.theme
            rule = wording.rules_text(ability, self._context) or ability.text
            self._items.append(
                QTreeWidgetItem(self.table, [ability.name, tr_name(theme.name), rule])
            )
            roles = (role.label for role in offer.source.roles)
            about = (
                ability.name,
                ability.text,
                rule,
                *map(tr_name, (theme.name, *theme.habitats)),
                *roles,
            )
            self._words.append(folded(" ".join(about)))
        self._filter()

    def _filter(self) -> None:
        wanted, shown = folded(self._search.text()).split(), []
        for index, item in enumerate(self._items):
            item.setHidden(not all(word in self._words[index] for word in wanted))
            shown += [] if item.isHidden() else [index]
        if shown:
            self.table.setCurrentItem(self._items[shown[0]])
        self._status.show_text(tr("{shown} of {count}", shown=len(shown), count=len(self._items)))
        self._describe()
        unpriced = {i: self._offers[i].ability for i in shown if not self._items[i].text(_WORTH)}
        if self._is_priced and unpriced:
            self.pricing.start(partial(_prices, self._creature, unpriced))

    def _show_price(self, price: tuple[int, str]) -> None:
        index, note = price
        self._items[index].setText(_WORTH, note)
        if self._items[index] is self.table.currentItem():
            self._describe()

    def _describe(self) -> None:
        self._add.setEnabled(bool(ability := self.chosen))
        if not (ability and (item := self.table.currentItem())):
            self._page.draw(str)
            return
        passage = wording.passage(ability, self._context)
        conditions = wording.built_in_conditions(ability, self._context)
        below = joined(*conditions, item.text(_WORTH), by=" ")
        self._page.draw(
            lambda: (
                paragraph(f"<b>{coloured(passage.run_in, 'accent')}</b> {escaped(passage.text)}")
                + paragraph(coloured(below, "muted"))
            )
        )


def _prices(
    creature: Creature, abilities: dict[int, Ability], progress: Progress
) -> Iterator[tuple[int, str]]:
    heroes = reference_party(creature.system, ReferenceParty(level=getattr(creature, "level", 1)))
    worths = worths_if_added(creature, list(abilities.values()), heroes, progress)
    yield from zip(abilities, map(worth_note, worths), strict=True)
