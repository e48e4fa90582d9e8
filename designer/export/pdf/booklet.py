"""A bestiary as a booklet: contents, then stat blocks in two columns, with bookmarks."""

from collections.abc import Sequence
from functools import partial

from designer.core.limits import MOST_CARDS
from designer.core.problems import Refusal, counted
from designer.core.progress import Progress, unwatched
from designer.core.statblock import StatBlock, joined
from designer.export.pdf import flow, strips
from designer.export.pdf.columns import MARGIN, Pages
from designer.export.pdf.flow import Span, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Subject

TITLE = "Bestiary"
_TEXT = 10.0
_PORTRAIT = 120.0


def booklet(
    typesetter: Typesetter, subjects: Sequence[Subject], progress: Progress = unwatched
) -> Printed:
    if len(subjects) > MOST_CARDS:
        raise Refusal(
            f"{len(subjects):,} creatures is too many; one PDF holds at most {MOST_CARDS:,}"
        )
    body, entries = Pages(typesetter.page), list[tuple[StatBlock, int, float]]()
    body.split(2)
    in_order = sorted(subjects, key=lambda each: (each.is_hero, each.name.casefold()))
    for number, subject in enumerate(in_order):
        progress(number / len(subjects) / 2)
        for block in subject.blocks(typesetter.options.game):
            entries.append((block, *body.add(entry(typesetter, subject, block, body.width()))))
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
            for key, (block, start, level) in enumerate(entries):
                if part is body and start == page:
                    pen.canvas.bookmarkPage(
                        f"entry{key}", fit="FitH", top=typesetter.page[1] - level + 6
                    )
                    pen.canvas.addOutlineEntry(block.name, f"entry{key}")
    pen.canvas.showOutline()
    return typesetter.printed(
        pen, f"{counted(len(entries), 'stat block')} on {counted(len(pages), 'page')}."
    )


def entry(
    typesetter: Typesetter, subject: Subject, block: StatBlock, width: float, size: float = _TEXT
) -> list[Strip]:
    look, picture = typesetter.look(block.grade), typesetter.picture(subject, width)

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


def _contents(
    typesetter: Typesetter, entries: list[tuple[StatBlock, int, float]], front: int
) -> Pages:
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
    for key, (block, page, _) in enumerate(entries):
        what = look.muted(joined(block.game, block.rank.value, by=" "))
        first, *rest = flow.paragraph(
            typesetter.fonts, [look.bold(f"{block.name} "), what], width - 24, _TEXT
        )
        lines += [Strip(first.height, partial(draw, first, key, front + page + 1), 3.5), *rest]
    short = flow.height_of(lines) < 1.6 * (typesetter.page[1] - 2 * MARGIN)
    half = (len(lines) + 1) // 2
    for part in (lines[:half], lines[half:]) if short else (lines,):
        pages.add(part, balanced=short)
    return pages
