"""The encounter sheet: all that a referee needs to run one fight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from designer.core.problems import Refusal, counted
from designer.core.statblock import Grade, StatBlock, joined
from designer.engine.lineup import Role
from designer.export.pdf import flow, strips
from designer.export.pdf.columns import Pages
from designer.export.pdf.flow import FLOOR, Span, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Printed
from designer.export.pdf.strips import Look
from designer.export.pdf.typesetter import Typesetter
from designer.odds.hits import hit_chances
from designer.odds.verdict import Verdict, interval, percent

_NAME_WIDTH = 190.0
_HEROES_ACROSS = 8
_GUARDS = ("def_phy", "def_mag", "armour")
_ROLES = {Role.HERO: "hero", Role.ALLY: "ally", Role.FOE: ""}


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
        pages.add(self._tracker())
        for start in range(0, len(self.scene.heroes), _HEROES_ACROSS):
            pages.add(self._hits(slice(start, start + _HEROES_ACROSS)))
        groups = verdict.scene.groups()
        pages.split(2 if len(groups) <= 2 else 3)
        for group in groups:
            block = self.scene.game.stat_block(group.combatant)
            block = replace(
                block, name=block.name + (f" ×{group.count}" if group.count > 1 else "")
            )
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
            for label, share in verdict.headline.items()
            for span in (
                look.plain(f"{label} "),
                look.bold(f"{percent(share.value)} "),
                look.muted(f"({interval(share)}) · "),
            )
        ]
        more = joined(*verdict.book_notes, *verdict.warnings, by=" ")
        return [
            *self._text([Span(verdict.scene.encounter.name, look.title, look.accent)], 21),
            *self._text(
                [look.bold(f"{verdict.rating}. "), look.plain(verdict.scene.describe())],
                self.size + 2,
            ),
            *self._text([*odds, look.plain(f"{verdict.length}.")]),
            *self._text([look.muted(more)]),
        ]

    def _tracker(self) -> list[Strip]:
        """d20's order is fixed. SAGE's is rolled each round, so the quickest come first."""
        game, rows, names = self.scene.game, [], (entrant.name for entrant in self.lineup.entrants)
        for group in self.scene.everyone():
            block, (speed, initiative) = (
                game.stat_block(group.combatant),
                game.initiative(group.combatant),
            )
            for _ in range(group.count):
                track = self._track(
                    block, next(names), _ROLES[group.role], group.wounds, initiative
                )
                rows.append((speed, track))
        rows.sort(key=lambda row: -row[0])
        return self._heading(game.tracker_heading) + [strip for _, strip in rows]

    def _track(self, block: StatBlock, name: str, role: str, lost: int, initiative: str) -> Strip:
        look, size = self.typesetter.look(block.grade), self.size
        guards = [f"{t.label} {t.value}" for t in block.tiles if t.key in _GUARDS]
        boxes, worth = strips.hp_boxes(look, block.hp, self.width - _NAME_WIDTH - 112, 3, lost)
        spans = [Span(f"{name} ", "bold", look.accent), look.muted(joined(role, worth))]
        label = flow.paragraph(look.fonts, spans, _NAME_WIDTH - 62, size)
        height = max(flow.height_of(label), boxes.height + 3) + 2.5

        def draw(pen: Pen, x: float, y: float) -> None:
            baseline = y + 1.5 + size * 0.88
            pen.text(x + 13, baseline, initiative, "bold", size, look.theme.ink, CENTRE)
            flow.draw(label, pen, x + 32, y + 1.5)
            hp = f"{block.hp - lost}/{block.hp}" if lost else str(block.hp)
            pen.text(x + _NAME_WIDTH - 5, baseline, hp, "bold", size, look.theme.ink, RIGHT)
            boxes.draw(pen, x + _NAME_WIDTH, y + size * 0.88 - 4)
            pen.text(
                x + self.width,
                baseline,
                " · ".join(guards),
                "plain",
                min(size, 8),
                look.theme.muted,
                RIGHT,
            )
            pen.lines([(x, y + height, x + self.width, y + height)], self.look.shade(0.15), 0.3)

        return Strip(height, draw)

    def _hits(self, which: slice) -> list[Strip]:
        look = self.look
        names = [entrant.name for entrant in self.lineup.entrants[: len(self.scene.heroes)][which]]
        each = min(70.0, (self.width - _NAME_WIDTH) / len(names))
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
        told = (f"{title}: {'; '.join(lines)}." for title, lines in lists)
        return self._text([self.look.muted(f"{self.verdict.basis} " + "\n".join(told))], FLOOR)
