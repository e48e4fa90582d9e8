"""The encounter sheet: all that a referee needs to run one fight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from designer.convert.either_game import with_their_summons
from designer.core.problems import Refusal, counted
from designer.core.statblock import Grade, StatBlock, joined
from designer.encounter.briefing import conditions_in_play, set_up_lines
from designer.export.pdf import flow, strips
from designer.export.pdf.columns import Pages
from designer.export.pdf.flow import FLOOR, Span, Strip
from designer.export.pdf.pen import CENTRE, Pen, Printed
from designer.export.pdf.strips import Look
from designer.export.pdf.tracker import NAME_WIDTH, Tracker
from designer.export.pdf.typesetter import Typesetter
from designer.games.catalogue import Combatant
from designer.odds.hits import hit_chances
from designer.odds.percent import percent
from designer.odds.verdict import SET_UP, Verdict

_HEROES_ACROSS = 8


def sheet(typesetter: Typesetter, *verdicts: Verdict) -> Printed:
    """Each on one page if the smallest text allows, and otherwise on as many as it takes."""
    if not verdicts:
        raise Refusal("there is no encounter here to make a sheet of")
    pen, count = typesetter.pen(verdicts[0].scene.encounter.name), 0
    for verdict in verdicts:
        layouts = (_Sheet(typesetter, verdict, size).pages for size in (9.0, 8.0, FLOOR))
        pages = min(layouts, key=lambda pages: len(pages.placed))
        count += len(pages.placed)
        for page in range(len(pages.placed)):
            with pen.new_page():
                pages.draw(page, pen)
    return typesetter.printed(
        pen, f"{counted(len(verdicts), 'encounter')} on {counted(count, 'page')}."
    )


class _Sheet:
    def __init__(self, typesetter: Typesetter, verdict: Verdict, size: float) -> None:
        self.typesetter, self.verdict, self.size = typesetter, verdict, size
        self.look, self.scene = typesetter.look(Grade.BOSS), verdict.scene
        self.lineup = self.scene.lineup()
        self.pages = pages = Pages(typesetter.page)
        self.width = pages.width()
        notes = verdict.scene.encounter.notes
        pages.add(self._headline())
        if notes:
            pages.add(self._heading("Notes") + self._text([self.look.plain(notes)]))
        tracker = Tracker(typesetter, self.width, size).lines(self.scene)
        tracker = self._heading(self.scene.game.tracker_heading) + tracker
        for part in filter(None, (self._set_up(), tracker, self._conditions())):
            pages.add(part)
        for start in range(0, len(self.scene.heroes), _HEROES_ACROSS):
            pages.add(self._hits(slice(start, start + _HEROES_ACROSS)))
        counts = Counter[Combatant]()
        for group in self.scene.groups():
            counts[group.combatant] += group.count
        cast = with_their_summons(counts)
        pages.split(2 if len(cast) <= 2 else 3)
        for combatant in cast:
            block, count = self.scene.game.stat_block(combatant), counts[combatant]
            block = replace(block, name=block.name + (f" ×{count}" if count > 1 else ""))
            pages.add(self._block(block, pages.width()), balanced=True)
        pages.split(1)
        pages.add(self._small_print())

    def _text(self, spans: Sequence[Span], size: float = 0, before: float = 2) -> list[Strip]:
        return flow.paragraph(self.typesetter.fonts, spans, self.width, size or self.size, before)

    def _heading(self, text: str) -> list[Strip]:
        def draw(pen: Pen, x: float, y: float) -> None:
            pen.text(x, y + 9, text, self.look.title, 11, self.look.accent)
            pen.lines([(x, y + 12.5, x + self.width, y + 12.5)], self.look.accent, 0.8)

        return [Strip(13.5, draw, clings=True)]

    def _headline(self) -> list[Strip]:
        look, verdict = self.look, self.verdict
        odds = [
            span
            for line in verdict.headlines
            for span in (
                look.plain(f"{line.label} "),
                look.bold(f"{percent(line.share.value)} "),
                look.muted(f"({line.spread}) · "),
            )
        ]
        spread = f"{verdict.spread.summary} (in brackets)." if verdict.spread else ""
        warnings = [look.bold(f"{warning} ") for warning in verdict.warnings]
        return [
            *self._text([Span(verdict.scene.encounter.name, look.title, look.accent)], 21),
            *self._text(
                [look.bold(f"{verdict.rating}. "), look.plain(verdict.scene.describe())],
                self.size + 2,
            ),
            *self._text([*odds, look.plain(f"{verdict.length}.")]),
            *self._text([*warnings, look.muted(joined(spread, *verdict.notes, by=" "))]),
        ]

    def _set_up(self) -> list[Strip]:
        lines, distance = set_up_lines(self.scene), self.scene.encounter.distance
        start = (
            f"The sides start {distance} squares apart" if distance else "The sides start engaged"
        )
        told = self._text([self.look.plain("  ·  ".join([start, *lines]))])
        return self._heading(SET_UP) + told if lines else []

    def _conditions(self) -> list[Strip]:
        look, in_play = self.look, conditions_in_play(self.scene)
        spans = [
            span
            for name, does in in_play.items()
            for span in (look.bold(f"{name.title()}: "), look.plain(f"{does}. "))
        ]
        return self._heading("Conditions (house rules)") + self._text(spans) if in_play else []

    def _hits(self, which: slice) -> list[Strip]:
        look = self.look
        names = [entrant.name for entrant in self.lineup.entrants[: len(self.scene.heroes)][which]]
        each = min(70.0, (self.width - NAME_WIDTH) / len(names))
        widths = [self.width - each * len(names), *[each] * len(names)]
        rows = [[[], *([look.bold(name)] for name in names)]]
        for hits in hit_chances(self.lineup):
            chances = ([look.plain(percent(chance))] for chance in hits.chances[which])
            rows.append([[look.bold(f"{hits.creature} "), look.plain(hits.attack)], *chances])
        table = [self._row(look, row, widths, number % 2 == 1) for number, row in enumerate(rows)]
        return self._heading(self.scene.game.hits_heading) + table

    def _row(self, look: Look, cells: list[list[Span]], widths: list[float], tinted: bool) -> Strip:
        wrap = partial(flow.paragraph, look.fonts, size=self.size)
        texts = [
            wrap(cell, width - 4, align=CENTRE * bool(n))
            for n, (cell, width) in enumerate(zip(cells, widths, strict=True))
        ]
        height = max(map(flow.height_of, texts)) + 2.5

        def draw(pen: Pen, x: float, y: float) -> None:
            if tinted and look.tint:
                pen.box((x, y, self.width, height), look.shade(0.07))
            for text, width in zip(texts, widths, strict=True):
                flow.draw(text, pen, x + 2, y + 1.2)
                x += width

        return Strip(height, draw)

    def _block(self, block: StatBlock, width: float) -> list[Strip]:
        look = self.typesetter.look(block.grade)
        return [
            strips.banded(look, block, width),
            *strips.body(look, block, width, min(self.size, 8.5), 0.92),
        ]

    def _small_print(self) -> list[Strip]:
        lists = self.verdict.small_print.items()
        told = (f"{title}: {'; '.join(lines)}." for title, lines in lists if title != SET_UP)
        return self._text([self.look.muted(f"{self.verdict.basis} " + "\n".join(told))], FLOOR)
