"""Prints a bestiary as a booklet: its contents, stat blocks, encounters and adventures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from designer.export.pdf import block_parts, flow
from designer.export.pdf.flow import ASCENT, Strip
from designer.export.pdf.page_layout import MARGIN, PageLayout
from designer.export.pdf.page_parts import PageParts, on_pages
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.export.synopses import Synopsis
from designer.games.registry import Combatant
from designer.i18n import and_list, mark, number, tr, tr_plural
from designer.model.errors import InputError
from designer.model.limits import MAX_CARDS
from designer.model.progress import Progress, no_progress
from designer.model.stat_block import Grade, StatBlock, joined

_TEXT_SIZE = 10.0
_PORTRAIT_HEIGHT = 120.0
_SPACE_AFTER_ENTRY = Strip(10)


@dataclass(frozen=True)
class _ContentsLine:
    name: str
    kind: str
    page: int  # counted from the first page after the contents
    top: float


def booklet(
    typesetter: Typesetter,
    printables: Sequence[Printable],
    progress: Progress = no_progress,
    synopses: Sequence[Synopsis] = (),
) -> Printed:
    printables = _each_combatant_once(printables, synopses)
    if not (printables or synopses):
        raise InputError(tr("there is nothing to print"))
    if len(printables) > MAX_CARDS:
        message = mark("{count} creatures is too many; one PDF holds at most {limit}")
        raise InputError(tr(message, count=number(len(printables)), limit=number(MAX_CARDS)))
    body, lines = PageLayout(typesetter.page), list[_ContentsLine]()
    body.split(2)
    names = Counter(printable.name for printable in printables)
    in_order = sorted(printables, key=lambda each: (each.is_hero, each.name.casefold()))
    for done, printable in enumerate(in_order):
        progress(done / len(printables) / 2)
        for block in printable.blocks(typesetter.options.game):
            kind = tr("{game} {rank}", game=block.game, rank=block.rank.value)
            kind = joined(kind, block.subtitle) if names[printable.name] > 1 else kind
            place = body.add(entry(typesetter, printable, block, body.width()))
            lines.append(_ContentsLine(block.name, kind, *place))
    for synopsis in sorted(synopses, key=lambda each: (each.is_adventure, each.name.casefold())):
        place = body.add(_synopsis_entry(typesetter, synopsis, body.width()))
        lines.append(_ContentsLine(synopsis.name, synopsis.kind, *place))
    # The contents' length decides its own page numbers, so it is laid out twice.
    contents = _contents(typesetter, lines, _contents(typesetter, lines, 0).page_count)

    pen, (width, height) = typesetter.pen(tr("Bestiary")), typesetter.page
    pages = [(layout, page) for layout in (contents, body) for page in range(layout.page_count)]
    for layout, page in pages:
        progress(0.5 + pen.pages / len(pages) / 2)
        with pen.new_page():
            layout.draw(page, pen)
            footer = (width / 2, height - MARGIN + 12)
            pen.text(*footer, str(pen.pages), "plain", 8, typesetter.theme.muted, CENTRE)
            for index, line in enumerate(lines):
                if layout is body and line.page == page:
                    pen.bookmark(line.name, y=line.top - 6, key=f"entry{index}")
    printed = typesetter.finish(pen, _summary(len(lines) - len(synopses), synopses, pen.pages))
    left_out = [warning for synopsis in synopses for warning in synopsis.warnings]
    return replace(printed, warnings=[*left_out, *printed.warnings])


def entry(
    typesetter: Typesetter,
    printable: Printable,
    block: StatBlock,
    width: float,
    size: float = _TEXT_SIZE,
) -> list[Strip]:
    """A stat block with its portrait, for a column of a page."""
    look, picture = typesetter.look(block.grade), typesetter.picture(printable, width)
    return [
        block_parts.title_band(look, block, width),
        *(
            [block_parts.art_strip(look, block, picture, width, _PORTRAIT_HEIGHT)]
            if picture
            else []
        ),
        *block_parts.body(look, block, width, size, 1.15 * size / _TEXT_SIZE),
        _SPACE_AFTER_ENTRY,
    ]


def _each_combatant_once(
    printables: Sequence[Printable], synopses: Sequence[Synopsis]
) -> list[Printable]:
    """The printables and the synopses' creatures, without repeats or those set to no copies."""
    unique: dict[Combatant, Printable] = {}
    given = sorted(printables, key=lambda printable: not printable.copies)
    for printable in (*given, *(each for synopsis in synopses for each in synopsis.creatures)):
        unique.setdefault(printable.combatant, printable)
    return [printable for printable in unique.values() if printable.copies]


def _synopsis_entry(typesetter: Typesetter, synopsis: Synopsis, width: float) -> list[Strip]:
    parts = PageParts(typesetter.look(Grade.BOSS), width, _TEXT_SIZE)
    head = parts.title(synopsis.name, 16) + parts.text([parts.look.muted(synopsis.kind)])
    text = [strip for each in synopsis.passages for strip in parts.entry(each.name, each.text)]
    return [*(replace(strip, keep_with_next=True) for strip in head), *text, _SPACE_AFTER_ENTRY]


def _contents(typesetter: Typesetter, lines: list[_ContentsLine], own_pages: int) -> PageLayout:
    layout, look, size = PageLayout(typesetter.page), typesetter.look(Grade.BOSS), _TEXT_SIZE
    parts = PageParts(look, layout.width(), size)
    layout.add(parts.title(tr("Bestiary"), 34) + parts.text([look.heading(tr("Contents"))], 12, 6))
    layout.split(2)
    width = layout.width() - 10

    def draw(text: Strip, index: int, pen: Pen, x: float, y: float) -> None:
        text.draw(pen, x, y)
        page = str(own_pages + lines[index].page + 1)
        pen.text(x + width, y + size * ASCENT, page, "bold", size, look.theme.ink, RIGHT)
        pen.lines([(x, y - 1.5, x + width, y - 1.5)], look.shade(0.2), 0.3)
        pen.canvas.linkRect("", f"entry{index}", (x, -y - text.height, x + width, -y), relative=1)

    strips = []
    for index, line in enumerate(lines):
        spans = [look.bold(f"{line.name} "), look.muted(line.kind)]
        first, *rest = flow.paragraph(look.fonts, spans, width - 24, size)
        strips += [Strip(first.height, partial(draw, first, index), 3.5), *rest]
    # Contents that fit on one page are shared evenly between its two columns.
    is_short = flow.height_of(strips) < 1.6 * (typesetter.page[1] - 2 * MARGIN)
    half = (len(strips) + 1) // 2
    for column in (strips[:half], strips[half:]) if is_short else (strips,):
        layout.add(column, balanced=is_short)
    return layout


def _summary(blocks: int, synopses: Sequence[Synopsis], pages: int) -> str:
    adventures = sum(synopsis.is_adventure for synopsis in synopses)
    encounters = len(synopses) - adventures
    counts = (
        blocks and tr_plural("{count} stat block", "{count} stat blocks", blocks),
        encounters and tr_plural("{count} encounter", "{count} encounters", encounters),
        adventures and tr_plural("{count} adventure", "{count} adventures", adventures),
    )
    return on_pages(and_list(count for count in counts if count), pages)
