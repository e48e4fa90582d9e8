"""A bestiary as a booklet: contents, stat blocks, encounters and adventures, with bookmarks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from designer.export.pdf import flow, strips
from designer.export.pdf.columns import MARGIN, Pages
from designer.export.pdf.flow import Span, Strip
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Printable
from designer.export.synopses import Synopsis
from designer.games.catalogue import Combatant
from designer.model.errors import InputError, counted, listed
from designer.model.limits import MAX_CARDS
from designer.model.progress import Progress, no_progress
from designer.model.stat_block import Grade, StatBlock, joined

TITLE = "Bestiary"
_TEXT = 10.0
_PORTRAIT = 120.0


@dataclass(frozen=True)
class _Listing:
    """A line of the contents, and the page and height that it leads to."""

    name: str
    kind: str
    page: int
    top: float


def booklet(
    typesetter: Typesetter,
    printables: Sequence[Printable],
    progress: Progress = no_progress,
    synopses: Sequence[Synopsis] = (),
) -> Printed:
    printables = _with_casts(printables, synopses)
    if not (printables or synopses):
        raise InputError("there is nothing to print")
    if len(printables) > MAX_CARDS:
        raise InputError(
            f"{len(printables):,} creatures is too many; one PDF holds at most {MAX_CARDS:,}"
        )
    body, entries = Pages(typesetter.page), list[_Listing]()
    body.split(2)
    in_order = sorted(printables, key=lambda each: (each.is_hero, each.name.casefold()))
    names = Counter(printable.name for printable in printables)
    for number, printable in enumerate(in_order):
        progress(number / len(printables) / 2)
        for block in printable.blocks(typesetter.options.game):
            kind = joined(block.game, block.rank.value, by=" ")
            kind = joined(kind, block.subtitle) if names[printable.name] > 1 else kind
            place = body.add(entry(typesetter, printable, block, body.width()))
            entries.append(_Listing(block.name, kind, *place))
    told = [counted(len(entries), "stat block")] if entries else []
    for synopsis in sorted(synopses, key=lambda each: (each.is_adventure, each.name.casefold())):
        place = body.add(_synopsis_entry(typesetter, synopsis, body.width()))
        entries.append(_Listing(synopsis.name, synopsis.kind, *place))
    kinds = Counter("adventure" if each.is_adventure else "encounter" for each in synopses)
    told += [counted(kinds[kind], kind) for kind in ("encounter", "adventure") if kinds[kind]]
    # The contents' length decides its own page numbers, so it is laid out twice.
    front = len(_contents(typesetter, entries, 0).placed)
    contents = _contents(typesetter, entries, front)

    pen, look = typesetter.pen(TITLE), typesetter.look()
    pages = [(part, page) for part in (contents, body) for page in range(len(part.placed))]
    for number, (part, page) in enumerate(pages):
        progress(0.5 + number / len(pages) / 2)
        with pen.new_page():
            part.draw(page, pen)
            pen.text(
                typesetter.page[0] / 2,
                typesetter.page[1] - MARGIN + 12,
                str(number + 1),
                "plain",
                8,
                look.theme.muted,
                CENTRE,
            )
            for key, listing in enumerate(entries):
                if part is body and listing.page == page:
                    pen.canvas.bookmarkPage(
                        f"entry{key}", fit="FitH", top=typesetter.page[1] - listing.top + 6
                    )
                    pen.canvas.addOutlineEntry(listing.name, f"entry{key}")
    pen.canvas.showOutline()
    printed = typesetter.printed(pen, f"{listed(told)} on {counted(len(pages), 'page')}.")
    left_out = [warning for synopsis in synopses for warning in synopsis.warnings]
    return replace(printed, warnings=[*left_out, *printed.warnings])


def _with_casts(printables: Sequence[Printable], synopses: Sequence[Synopsis]) -> list[Printable]:
    """Each combatant once, with those that the synopses name. One with no copies is left out."""
    found: dict[Combatant, Printable] = {}
    given = sorted(printables, key=lambda printable: not printable.copies)
    for printable in (*given, *(each for synopsis in synopses for each in synopsis.cast)):
        found.setdefault(printable.combatant, printable)
    return [printable for printable in found.values() if printable.copies]


def _synopsis_entry(typesetter: Typesetter, synopsis: Synopsis, width: float) -> list[Strip]:
    parts = PageParts(typesetter.look(Grade.BOSS), width, _TEXT)
    head = parts.title(synopsis.name, 16) + parts.text([parts.look.muted(synopsis.kind)])
    lines = [strip for each in synopsis.passages for strip in parts.entry(each.name, each.text)]
    return [*(replace(strip, clings=True) for strip in head), *lines, Strip(10, lambda *_: None)]


def entry(
    typesetter: Typesetter,
    printable: Printable,
    block: StatBlock,
    width: float,
    size: float = _TEXT,
) -> list[Strip]:
    look, picture = typesetter.look(block.grade), typesetter.picture(printable, width)

    def portrait(pen: Pen, x: float, y: float) -> None:
        strips.art(look, block, picture, (x, y, width, _PORTRAIT), pen)

    art = [Strip(_PORTRAIT, portrait, before=4)] if picture else []
    end = Strip(10, lambda *_: None)
    return [
        strips.banded(look, block, width),
        *art,
        *strips.body(look, block, width, size, 1.15 * size / _TEXT),
        end,
    ]


def _contents(typesetter: Typesetter, entries: list[_Listing], front: int) -> Pages:
    pages, look = Pages(typesetter.page), typesetter.look("boss")
    title = flow.paragraph(
        typesetter.fonts, [Span(TITLE, look.title, look.accent)], pages.width(), 34
    )
    pages.add(
        title + flow.paragraph(typesetter.fonts, [look.heading("Contents")], pages.width(), 12, 6)
    )
    pages.split(2)
    width = pages.width() - 10

    def draw(text: Strip, key: int, page: int, pen: Pen, x: float, y: float) -> None:
        text.draw(pen, x, y)
        pen.text(x + width, y + _TEXT * 0.88, str(page), "bold", _TEXT, look.theme.ink, RIGHT)
        pen.lines([(x, y - 1.5, x + width, y - 1.5)], look.shade(0.2), 0.3)
        pen.canvas.linkRect("", f"entry{key}", (x, -y - text.height, x + width, -y), relative=1)

    lines = []
    for key, listing in enumerate(entries):
        what, page = look.muted(listing.kind), listing.page
        first, *rest = flow.paragraph(
            typesetter.fonts, [look.bold(f"{listing.name} "), what], width - 24, _TEXT
        )
        lines += [Strip(first.height, partial(draw, first, key, front + page + 1), 3.5), *rest]
    short = flow.height_of(lines) < 1.6 * (typesetter.page[1] - 2 * MARGIN)
    half = (len(lines) + 1) // 2
    for part in (lines[:half], lines[half:]) if short else (lines,):
        pages.add(part, balanced=short)
    return pages
