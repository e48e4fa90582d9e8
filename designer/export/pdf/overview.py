"""The first page of an adventure's packet: the evening at a glance, and a track for its wounds."""

from collections.abc import Sequence

from designer.analysis.adventure_verdict import AdventureVerdict, StepVerdict
from designer.export.adventure_chart import ChartColours, draw_chart
from designer.export.pdf import flow
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.columns import Pages
from designer.export.pdf.flow import FLOOR, Span, Strip
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import Pen
from designer.export.pdf.strips import Look
from designer.export.pdf.typesetter import Typesetter
from designer.games.catalogue import Hero
from designer.i18n import tr, tr_plural
from designer.model.stat_block import Grade, joined
from designer.text import adventures
from designer.text.shares import percent

_TEXT, _CHART, _NAME, _BOX = 10.5, 185, 120, 11


def overview(typesetter: Typesetter, verdict: AdventureVerdict, pages_of: Sequence[int]) -> Pages:
    """Lays out the overview. `pages_of` has the page number of each step."""
    pages, adventure = Pages(typesetter.page), verdict.adventure
    parts = PageParts(look := typesetter.look(Grade.BOSS), pages.width(), _TEXT)
    odds = "  ·  ".join(
        f"{each.label} {percent(each.share.value)}" for each in adventures.headlines(verdict)
    )
    pages.add(
        parts.title(adventure.record.name, 28)
        + parts.text([look.bold(f"{verdict.rating.label}. "), look.plain(odds)], 13, 4)
        + parts.text([look.plain(adventures.worst_step(verdict))], before=4)
        + parts.text([look.bold("\n".join(adventures.warnings(adventure)))])
        + parts.text([Span(adventure.record.notes, "serif", look.theme.ink)], _TEXT + 0.5, 7)
    )
    pages.add(
        [*parts.heading(tr("The party through the evening")), _chart(parts, typesetter, verdict)]
    )
    pages.add(parts.heading(tr("Steps")) + _steps(parts, verdict, pages_of))
    hero_look, game = typesetter.look(Grade.HERO), adventure.game
    tracks = [_track(hero_look, parts.width, verdict, hero) for hero in adventure.heroes]
    pages.add(parts.heading(tr("Wounds and Luck") if verdict.has_luck else tr("Wounds")) + tracks)
    pages.add(parts.notes(pages.room - 30))
    basis = tr_plural(
        "From {count} evening of {game}, seed {seed}.",
        "From {count} evenings of {game}, seed {seed}.",
        verdict.tally.fights,
        game=game.name,
        seed=verdict.seed,
    )
    if omitted := adventures.not_simulated(adventure):
        basis += " " + tr("Not simulated: {things}.", things="; ".join(omitted))
    pages.add(parts.text([look.muted(basis)], FLOOR))
    return pages


def _steps(parts: PageParts, verdict: AdventureVerdict, pages_of: Sequence[int]) -> list[Strip]:
    look, game = parts.look, verdict.adventure.game

    def cells(index: int, step: StepVerdict) -> list[list[Span]]:
        met, title = step.met, adventures.step_title(verdict.adventure, index)
        texts = (
            *adventures.step_ratings(step),
            percent(met.any_down.value) if met and met.any_down.value else "",
            percent(step.hp.mean),
            str(pages_of[index]),
        )
        return [[look.bold(title)], *([look.plain(each)] for each in texts)]

    heads = (
        "",
        tr("Fresh"),
        tr("As met"),
        game.someone_down_label,
        tr("{hp} left", hp=game.hp_name),
        tr("Page"),
    )
    rows = [
        [[look.muted(head)] for head in heads],
        *(cells(*each) for each in enumerate(verdict.steps)),
    ]
    widths = (75, 75, 80, 65, 35)
    return parts.table(rows, [parts.width - sum(widths), *widths])


def _track(look: Look, width: float, verdict: AdventureVerdict, hero: Hero) -> Strip:
    block = verdict.adventure.game.stat_block(hero)
    luck = luck_boxes(look, block.luck, width, side=_BOX)
    room = width - _NAME - (190 if block.luck else 0)
    hp, worth = hp_boxes(look, block.hp, room, 3, side=_BOX)
    spans = [look.heading(f"{block.name} "), look.muted(joined(str(block.hp), worth))]
    name = flow.paragraph(look.fonts, spans, _NAME - 6, _TEXT)

    def draw(pen: Pen, x: float, y: float) -> None:
        flow.draw(name, pen, x, y)
        hp.draw(pen, x + _NAME, y + 1)
        if block.luck:
            luck.draw(pen, x + _NAME + room, y + 1)

    return Strip(max(hp.height + 1, flow.height_of(name)), draw, before=6)


def _chart(parts: PageParts, typesetter: Typesetter, verdict: AdventureVerdict) -> Strip:
    look, luck = parts.look, typesetter.look(Grade.HERO).accent
    colours = ChartColours(look.accent, look.shade(0.16), luck, look.theme.muted)

    def draw(pen: Pen, x: float, y: float) -> None:
        draw_chart(pen, verdict, (x, y, parts.width, _CHART), colours)

    return Strip(_CHART, draw, before=3)
