"""A page for each hero, to play from and to write on."""

from collections.abc import Sequence
from dataclasses import replace

from designer.export.pdf import flow, strips
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.columns import Pages
from designer.export.pdf.flow import Strip
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import Pen, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Printable
from designer.games.catalogue import GAMES
from designer.games.sage.hero_budget import budget_of
from designer.games.sage.models import SageHero
from designer.model.errors import InputError, counted
from designer.model.stat_block import Grade, StatBlock

_TEXT, _BOX, _ART = 11.5, 16, 180
_LISTS = {"skills": "Skills", "spells": "Spells", "items": "Magic items", "gear": "Gear"}


def hero_sheets(typesetter: Typesetter, printables: Sequence[Printable]) -> Printed:
    if not (heroes := [printable for printable in printables if printable.is_hero]):
        raise InputError("there are no heroes here to make sheets of")
    pen = typesetter.pen("Hero sheets")
    print_heroes(typesetter, pen, heroes)
    count = counted(len(heroes), "hero", "heroes")
    return typesetter.printed(pen, f"{count} on {counted(pen.pages, 'page')}.")


def print_heroes(
    typesetter: Typesetter, pen: Pen, heroes: Sequence[Printable], level: int = 0
) -> None:
    for hero in heroes:
        pen.bookmark(hero.name, level)
        layouts = (_HeroSheet(typesetter, hero, size).pages() for size in (_TEXT, 8))
        min(layouts, key=lambda pages: len(pages.placed)).print(pen)


class _HeroSheet:
    def __init__(self, typesetter: Typesetter, hero: Printable, size: float) -> None:
        self.typesetter, self.hero, self.block = typesetter, hero, hero.blocks()[0].on_paper
        self.look, self._pages = typesetter.look(Grade.HERO), Pages(typesetter.page)
        self.whole = PageParts(self.look, self._pages.width(), size)
        self.half = replace(self.whole, width=self._pages.width(2))

    def pages(self) -> Pages:
        pages, look, block = self._pages, self.look, self.block
        pages.add([strips.banded(look, block, self.whole.width, scale=1.8)])
        pages.split(2)
        for part in (self._numbers(block), self._picture()):
            pages.add(part, balanced=True)
        pages.split(1)
        for part in filter(None, (self._attacks(block), *self._lists(block), self._purse())):
            pages.add(part)
        pages.add(self.whole.notes(pages.room))
        return pages

    def _numbers(self, block: StatBlock) -> list[Strip]:
        look, width = self.look, self.half.width
        stats = (
            [replace(strips.stats(look, block.stats, width, 14), before=10)] if block.stats else []
        )
        details = [replace(s, before=8) for s in strips.pairs(look, block.details, width, _TEXT)]
        return [strips.tiles(look, block.tiles, width, 1.8), *stats, *details, *self._tracks(block)]

    def _picture(self) -> list[Strip]:
        width = self.half.width
        picture = self.typesetter.picture(self.hero, width)

        def draw(pen: Pen, x: float, y: float) -> None:
            strips.art(self.look, self.block, picture, (x, y, width, _ART), pen)

        return [Strip(_ART, draw)]

    def _tracks(self, block: StatBlock) -> list[Strip]:
        look, width = self.look, self.half.width
        hp, worth = hp_boxes(look, block.hp, width, 6, side=_BOX)
        name = GAMES[block.system].hp_name + (f" ({worth})" if worth else "")
        luck = [replace(luck_boxes(look, block.luck, width, side=_BOX), before=9)]
        return [*self.half.heading(name), hp, *luck * bool(block.luck)]

    def _attacks(self, block: StatBlock) -> list[Strip]:
        parts = self.whole
        rest = tuple(each for each in block.passages if each.key not in _LISTS)
        table = strips.attacks(self.look, block, parts.width, parts.size) if block.attacks else []
        return table + strips.prose(
            self.look, replace(block, passages=rest), parts.width, parts.size
        )

    def _lists(self, block: StatBlock) -> list[list[Strip]]:
        """One to a line. Gear is always there, to be written in."""
        parts, listed = self.whole, {each.key: each.entries for each in block.passages}
        found = []
        for key, heading in _LISTS.items():
            lines = [
                strip
                for name, does in listed.get(key, ())
                for strip in flow.unbroken(
                    parts.text(
                        [self.look.bold(f"{name}: " if does else name), self.look.plain(does)]
                    )
                )
            ]
            lines += parts.ruled(2) if key == "gear" else []
            found.append(parts.heading(heading) + lines if lines else [])
        return found

    def _purse(self) -> list[Strip]:
        hero, look = self.hero.source, self.look
        left: dict[str, int | None] = {"Gold": None}
        if isinstance(hero, SageHero):
            budget = budget_of(hero) if hero.race else hero
            left = {"Gold": budget.gold, "Improvement Points": budget.improvement_points}
        width = self.half.width

        def draw(pen: Pen, x: float, y: float) -> None:
            for number, (name, value) in enumerate(left.items()):
                at = x + number * (self.whole.width - width)
                pen.box((at, y, width, 34), None, look.accent, radius=4)
                pen.text(at + 7, y + 21, name, look.title, 11, look.accent)
                if value:
                    after = at + 17 + look.fonts.width(name, look.title, 11)
                    pen.text(after, y + 21, f"{value:,}", "bold", 13, look.theme.ink)

        return [Strip(34, draw)]
