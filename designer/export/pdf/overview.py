"""The first page of an adventure's packet: the evening at a glance, and a track for its wounds."""

from collections.abc import Sequence
from itertools import pairwise

from designer.analysis.adventure_verdict import AdventureVerdict, Level, StepVerdict
from designer.analysis.rating import rating
from designer.export.pdf import flow
from designer.export.pdf.boxes import hp_boxes, luck_boxes
from designer.export.pdf.columns import Pages
from designer.export.pdf.flow import FLOOR, Span, Strip
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import CENTRE, RIGHT, Pen
from designer.export.pdf.strips import Look
from designer.export.pdf.themes import RGB
from designer.export.pdf.typesetter import Typesetter
from designer.games.catalogue import Hero
from designer.model.stat_block import Grade, joined
from designer.text.shares import percent

_TEXT, _CHART, _NAME, _BOX = 10.5, 185, 120, 11


def overview(typesetter: Typesetter, verdict: AdventureVerdict, pages_of: Sequence[int]) -> Pages:
    """`pages_of`: where each step is."""
    pages, adventure = Pages(typesetter.page), verdict.adventure
    parts = PageParts(look := typesetter.look(Grade.BOSS), pages.width(), _TEXT)
    odds = "  ·  ".join(f"{name} {percent(each.value)}" for name, each in verdict.headlines.items())
    pages.add(
        parts.title(adventure.record.name, 28)
        + parts.text([look.bold(f"{verdict.rating}. "), look.plain(odds)], 13, 4)
        + parts.text([look.plain(verdict.breaking_point)], before=4)
        + parts.text([look.bold("\n".join(verdict.warnings))])
        + parts.text([Span(adventure.record.notes, "serif", look.theme.ink)], _TEXT + 0.5, 7)
    )
    pages.add([*parts.heading("The party through the evening"), _chart(parts, typesetter, verdict)])
    pages.add(parts.heading("Steps") + _steps(parts, verdict, pages_of))
    hero_look, game = typesetter.look(Grade.HERO), adventure.game
    tracks = [_track(hero_look, parts.width, verdict, hero) for hero in adventure.heroes]
    pages.add(
        parts.heading(joined("Wounds", "Luck" * ("Luck" in verdict.lines), by=" and ")) + tracks
    )
    pages.add(parts.notes(pages.room - 30))
    basis = f"From {verdict.tally.fights:,} evenings of {game.name}, seed {verdict.seed}."
    if verdict.not_simulated:
        basis += f" Not simulated: {'; '.join(verdict.not_simulated)}."
    pages.add(parts.text([look.muted(basis)], FLOOR))
    return pages


def _steps(parts: PageParts, verdict: AdventureVerdict, pages_of: Sequence[int]) -> list[Strip]:
    look, game = parts.look, verdict.adventure.game

    def cells(at: int, step: StepVerdict) -> list[list[Span]]:
        met, fresh = step.met, step.fresh
        told = (
            rating(fresh) if fresh else "",
            rating(met) if fresh and met else "",
            percent(met.any_down.value) if met and met.any_down.value else "",
            percent(step.hp.mean),
            str(pages_of[at]),
        )
        return [[look.bold(f"{at + 1}. {step.name}")], *([look.plain(each)] for each in told)]

    heads = ("", "Fresh", "As met", game.someone_down_label, f"{game.hp_name} left", "Page")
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
    """Luck is dashed, and its range only outlined, so that the two can be told apart in grey."""
    look, lines, steps = parts.look, verdict.lines, len(verdict.steps)
    muted, left, top, tall = look.theme.muted, 28, 16, _CHART - 30

    def draw(pen: Pen, x: float, y: float) -> None:
        def point(at: int, share: float) -> tuple[float, float]:
            return x + left + (parts.width - left - 8) * at / steps, y + top + tall * (1 - share)

        def line(levels: list[Level], key: str, colour: RGB, weight: float, dash: float) -> None:
            points = [point(at, getattr(level, key)) for at, level in enumerate(levels)]
            pen.lines([(*a, *b) for a, b in pairwise(points)], colour, weight, dash)

        hp = next(iter(lines.values()))
        ends = [[point(at, getattr(v, end)) for at, v in enumerate(hp)] for end in ("high", "low")]
        pen.area(ends[0] + ends[1][::-1], look.shade(0.16))
        for share in (0, 0.25, 0.5, 0.75, 1):
            pen.lines([(*point(0, share), *point(steps, share))], muted, 0.2)
            pen.text(
                x + left - 4, point(0, share)[1] + 2.5, f"{share:.0%}", "plain", 7.5, muted, RIGHT
            )
        for at in range(steps + 1):
            pen.text(
                point(at, 0)[0], y + top + tall + 11, str(at or "Start"), "bold", 8, muted, CENTRE
            )
        legend = x + left
        for dash, (name, levels) in zip((0, 4), lines.items(), strict=False):
            colour = typesetter.look(Grade.HERO).accent if dash else look.accent
            line(levels, "mean", colour, 1.8, dash)
            for end in ("low", "high") if dash else ():
                line(levels, end, colour, 0.5, 1.2)
            pen.lines([(legend, y + 6, legend + 20, y + 6)], colour, 1.8, dash)
            pen.text(legend + 24, y + 9, name, "bold", 8.5, colour)
            legend += 36 + look.fonts.width(name, "bold", 8.5)
        pen.text(
            legend,
            y + 9,
            "Eight evenings in ten fall within the shaded or dotted range.",
            "plain",
            8,
            muted,
        )

    return Strip(_CHART, draw, before=3)
