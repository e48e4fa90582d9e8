"""Prints a page for each hero, to play from and to write on."""

from collections.abc import Sequence
from dataclasses import replace

from designer.export.pdf import block_parts, flow
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.flow import Strip
from designer.export.pdf.page_layout import PageLayout, shortest
from designer.export.pdf.page_parts import PageParts, on_pages
from designer.export.pdf.pen import Pen, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.games.registry import GAMES, game_of
from designer.i18n import mark, number, tr, tr_plural
from designer.model.errors import InputError
from designer.model.stat_block import Grade

_TEXT_SIZES = (11.5, 8)
_BOX, _ART_HEIGHT = 16, 180
_LISTS = {
    "skills": mark("Skills"),
    "spells": mark("Spells"),
    "items": mark("Magic items"),
    "gear": mark("Gear"),
}


def hero_sheets(typesetter: Typesetter, printables: Sequence[Printable]) -> Printed:
    if not (heroes := [printable for printable in printables if printable.is_hero]):
        raise InputError(tr("there are no heroes here to make sheets of"))
    pen = typesetter.pen(tr("Hero sheets"))
    print_heroes(typesetter, pen, heroes)
    count = tr_plural("{count} hero", "{count} heroes", len(heroes))
    return typesetter.finish(pen, on_pages(count, pen.pages))


def print_heroes(
    typesetter: Typesetter, pen: Pen, heroes: Sequence[Printable], bookmark_level: int = 0
) -> None:
    for hero in heroes:
        pen.bookmark(hero.name, bookmark_level)
        shortest(*(_HeroSheet(typesetter, hero, size).layout for size in _TEXT_SIZES)).print(pen)


class _HeroSheet:
    def __init__(self, typesetter: Typesetter, hero: Printable, size: float) -> None:
        self.hero, self.block = hero.source, hero.blocks()[0].on_paper
        self.look = look = typesetter.look(Grade.HERO)
        self.layout = layout = PageLayout(typesetter.page)
        self.whole, self.half = (PageParts(look, layout.width(n), size) for n in (1, 2))
        picture = typesetter.picture(hero, self.half.width)
        art = block_parts.art_strip(look, self.block, picture, self.half.width, _ART_HEIGHT)
        layout.add([block_parts.title_band(look, self.block, self.whole.width, scale=1.8)])
        layout.split(2)
        layout.add(self._numbers(), balanced=True)
        layout.add([art], balanced=True)
        layout.split(1)
        for strips in (self._attacks_and_abilities(), *map(self._list, _LISTS), [self._purse()]):
            layout.add(strips)
        layout.add(self.whole.notes(layout.room))

    def _numbers(self) -> list[Strip]:
        look, block, width = self.look, self.block, self.half.width
        strips = [block_parts.tiles(look, block.tiles, width, 1.8)]
        if block.stats:
            strips.append(replace(block_parts.stats(look, block.stats, width, 14), gap=10))
        details = block_parts.details(look, block.details, width, _TEXT_SIZES[0])
        strips += [replace(strip, gap=8) for strip in details]
        hp, legend = hp_boxes(look, block.hp, width, 6, side=_BOX)
        hp_name = GAMES[block.system].hp_name
        strips += [*self.half.heading(f"{hp_name} ({legend})" if legend else hp_name), hp]
        if block.luck:
            strips.append(replace(luck_boxes(look, block.luck, width, side=_BOX), gap=9))
        return strips

    def _attacks_and_abilities(self) -> list[Strip]:
        unlisted = tuple(passage for passage in self.block.passages if passage.key not in _LISTS)
        look, block, parts = self.look, replace(self.block, passages=unlisted), self.whole
        attacks = block_parts.attacks(look, block, parts.width, parts.size)
        return attacks + block_parts.prose(look, block, parts.width, parts.size)

    def _list(self, key: str) -> list[Strip]:
        """One list, with a line for each entry. Gear always has empty lines to write on."""
        strips, look = [], self.look
        for name, text in next((p.entries for p in self.block.passages if p.key == key), ()):
            label = tr("{name}:", name=name) + " " if text else name
            strips += flow.keep_together(self.whole.text([look.bold(label), look.plain(text)]))
        if key == "gear":
            strips += self.whole.ruled(2)
        return strips and self.whole.heading(tr(_LISTS[key])) + strips

    def _purse(self) -> Strip:
        """Boxes for what the hero has left to spend."""
        hero, look, width = self.hero, self.look, self.half.width
        amounts = game_of(hero).purse(hero)

        def draw(pen: Pen, x: float, y: float) -> None:
            for label, amount in amounts.items():
                pen.box((x, y, width, 34), None, look.accent, radius=4)
                pen.text(x + 7, y + 21, label, look.title_font, 11, look.accent)
                if amount:
                    after = x + 17 + look.fonts.width(label, look.title_font, 11)
                    pen.text(after, y + 21, number(amount), "bold", 13, look.theme.ink)
                x += self.whole.width - width

        return Strip(34, draw)
