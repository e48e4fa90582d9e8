"""Lays out the first page of an adventure's packet: its odds, its steps and a track for wounds."""

from collections.abc import Sequence

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.export.adventure_chart import ChartColours, draw_chart
from designer.export.pdf import flow
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.flow import MIN_TEXT_SIZE, Span, Strip
from designer.export.pdf.page_layout import PageLayout
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import Pen
from designer.export.pdf.typesetter import Look, Typesetter
from designer.i18n import tr, tr_plural
from designer.model.stat_block import Grade, StatBlock, joined
from designer.text import adventures, answers
from designer.text.encounters import labelled
from designer.text.shares import percent

_TEXT_SIZE, _CHART_HEIGHT, _NAME_WIDTH, _BOX = 10.5, 185, 120, 11


def overview(
    typesetter: Typesetter, verdict: AdventureVerdict, step_pages: Sequence[int]
) -> PageLayout:
    """Lays out the overview. `step_pages` has the page number of each step, or is empty."""
    layout, adventure = PageLayout(typesetter.page), verdict.adventure
    look, hero_look = typesetter.look(Grade.BOSS), typesetter.look(Grade.HERO)
    parts = PageParts(look, layout.width(), _TEXT_SIZE)
    odds = (f"{each.label} {percent(each.share.value)}" for each in adventures.headlines(verdict))
    answer = joined(answers.sentence(verdict.tally), answers.borderline(verdict.tally), by=" ")
    short_way = answers.short_way(verdict.short_way) if verdict.short_way else ""
    layout.add(
        parts.title(adventure.record.name, 28)
        + parts.text([look.bold(f"{verdict.rating.label}. "), look.plain(answer)], 13, 4)
        + parts.text(
            [look.plain(joined(short_way, adventures.worst_step(verdict), by="\n"))], gap=4
        )
        + parts.text([look.bold("\n".join(adventures.warnings(adventure)))])
        + parts.text([Span(adventure.record.notes, "serif", look.theme.ink)], _TEXT_SIZE + 0.5, 7)
    )

    def chart(pen: Pen, x: float, y: float) -> None:
        colours = ChartColours(look.accent, look.shade(0.16), hero_look.accent, look.theme.muted)
        draw_chart(pen, verdict, (x, y, parts.width, _CHART_HEIGHT), colours)

    layout.add(
        [*parts.heading(tr("The party through the evening")), Strip(_CHART_HEIGHT, chart, 3)]
    )
    layout.add(parts.heading(tr("Steps")) + _step_table(parts, verdict, step_pages))
    heroes = [adventure.game.stat_block(hero) for hero in adventure.heroes]
    tracks = [_wound_track(hero_look, parts.width, hero, heroes) for hero in heroes]
    layout.add(parts.heading(tr("Wounds and Luck") if verdict.has_luck else tr("Wounds")) + tracks)
    layout.add(parts.notes(layout.room - 30))
    small_print = labelled(answers.for_players(adventure.play), ", ".join(odds)) + ". "
    small_print += tr_plural(
        "From {count} evening of {game}.",
        "From {count} evenings of {game}.",
        verdict.tally.fights,
        game=adventure.game.name,
    )
    if omitted := adventures.not_simulated(adventure):
        small_print += " " + tr("Not simulated: {things}.", things=tr("; ").join(omitted))
    layout.add(parts.text([look.muted(small_print)], MIN_TEXT_SIZE))
    return layout


def _step_table(parts: PageParts, verdict: AdventureVerdict, pages: Sequence[int]) -> list[Strip]:
    look, game = parts.look, verdict.adventure.game
    hp_left = tr("{hp} left", hp=game.hp_name)
    headings = (
        "",
        tr("On arrival"),
        tr("If fresh"),
        game.someone_down_label,
        hp_left,
        tr("Page") if pages else "",
    )
    rows = [[[look.muted(heading)] for heading in headings]]
    for index, step in enumerate(verdict.steps):
        down = percent(step.met.any_down.value) if step.met and step.met.any_down.value else ""
        cells = (
            *adventures.step_ratings(step),
            down,
            percent(step.hp.mean),
            str(pages[index]) if pages else "",
        )
        title = look.bold(adventures.step_title(verdict.adventure, index))
        rows.append([[title], *([look.plain(cell)] for cell in cells)])
    widths = (75, 75, 80, 65, 35)
    return parts.table(rows, [parts.width - sum(widths), *widths])


def _wound_track(look: Look, width: float, hero: StatBlock, party: list[StatBlock]) -> Strip:
    luck = luck_boxes(look, hero.luck, width, side=_BOX)
    hp_width = width - _NAME_WIDTH - (190 if any(each.luck for each in party) else 0)
    hp, legend = hp_boxes(
        look, hero.hp, hp_width, 3, side=_BOX, most_hp=max(each.hp for each in party)
    )
    spans = [look.heading(f"{hero.name} "), look.muted(joined(str(hero.hp), legend))]
    name = flow.paragraph(look.fonts, spans, _NAME_WIDTH - 6, _TEXT_SIZE)

    def draw(pen: Pen, x: float, y: float) -> None:
        flow.draw(name, pen, x, y)
        hp.draw(pen, x + _NAME_WIDTH, y + 1)
        if hero.luck:
            luck.draw(pen, x + _NAME_WIDTH + hp_width, y + 1)

    return Strip(max(hp.height + 1, flow.height_of(name)), draw, gap=6)
