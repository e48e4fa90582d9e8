"""An adventure's packet, and the table kit that adds hero sheets, cards and standees to it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.analysis.rating import rating
from designer.export.in_play import Kind, in_play
from designer.export.pdf import booklet, cards, flow, hero_sheets, standees
from designer.export.pdf.columns import MARGIN, Pages
from designer.export.pdf.flow import Strip
from designer.export.pdf.overview import overview
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import RIGHT, Pen, Printed
from designer.export.pdf.sheet import fight_pages
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Printable
from designer.model.base import with_values
from designer.model.errors import counted
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.stat_block import Grade, joined
from designer.text.adventures import step_summary, step_title
from designer.text.shares import percent

_TEXT, _BLOCK_TEXTS, _FOOTER_WIDTH = 11.5, (9.0, 7.5), 400
_MAX_ABOVE_A_FIGHT = 250  # points of the rests and hazards that lead to it
_HEADINGS = {Kind.CONDITION: "Conditions (house rules)", Kind.SPELL: "Spells", Kind.ITEM: "Items"}


@dataclass(frozen=True)
class _Section:
    marks: list[tuple[str, int]]  # its bookmarks, each with which of its pages it is on
    pages: Pages


def packet(
    typesetter: Typesetter, verdict: AdventureVerdict, printables: Sequence[Printable]
) -> Printed:
    pen = typesetter.pen(verdict.adventure.record.name)
    _Packet(typesetter, verdict, printables).print(pen)
    return typesetter.printed(pen, f"A packet of {counted(pen.pages, 'page')}.")


def kit(
    typesetter: Typesetter,
    verdict: AdventureVerdict,
    printables: Sequence[Printable],
    progress: Progress = no_progress,
) -> Printed:
    """All on one side of the paper, so its cards have no backs."""
    pen, typesetter = typesetter.pen(verdict.adventure.record.name), copy(typesetter)
    typesetter.options = with_values(typesetter.options, game="own", backs="none", in_play=True)
    _Packet(typesetter, verdict, printables).print(pen)
    told = [f"A packet of {counted(pen.pages, 'page')}, and a sheet for each hero."]
    pen.bookmark("Hero sheets")
    party = zip(
        (each for each in printables if each.is_hero), verdict.adventure.heroes, strict=False
    )
    # As they are on this adventure, where an elf may have half its Luck.
    hero_sheets.print_heroes(
        typesetter, pen, [replace(each, source=hero) for each, hero in party], 1
    )
    if any(printable.copies for printable in printables):
        pen.bookmark("Cards")
        told.append(cards.print_deck(typesetter, pen, printables, sub_progress(progress, 0.3, 0.8)))
    pen.bookmark("Standees")
    told.append(
        standees.print_standees(typesetter, pen, printables, sub_progress(progress, 0.8, 1))
    )
    return typesetter.printed(pen, " ".join(told))


class _Packet:
    def __init__(
        self, typesetter: Typesetter, verdict: AdventureVerdict, printables: Sequence[Printable]
    ) -> None:
        self.typesetter, self.verdict, self.printables = typesetter, verdict, printables
        self.adventure, self.look = verdict.adventure, typesetter.look(Grade.BOSS)

    def print(self, pen: Pen) -> None:
        steps = self._steps()
        # The overview gives page numbers, which depend on its own length.
        page = 1 + len(
            overview(self.typesetter, self.verdict, [0] * len(self.verdict.steps)).placed
        )
        pages_of = []
        for section in steps:
            pages_of += [page + on for _, on in section.marks]
            page += len(section.pages.placed)
        first = _Section([("Overview", 0)], overview(self.typesetter, self.verdict, pages_of))
        for section in (first, *steps, *self._stat_blocks(), self._reference()):
            for number in range(len(section.pages.placed)):
                for title in (title for title, on in section.marks if on == number):
                    pen.bookmark(title)
                with pen.new_page(self.typesetter.page):
                    section.pages.draw(number, pen)
                    self._footer(pen)

    def _footer(self, pen: Pen) -> None:
        name = flow.clipped(pen.fonts, self.adventure.record.name, "plain", 8, _FOOTER_WIDTH)
        text = f"{name}  ·  {pen.pages}"
        right, foot = pen.page[0] - MARGIN, pen.page[1] - MARGIN + 11
        pen.text(right, foot, text, "plain", 8, self.look.theme.muted, RIGHT)

    def _steps(self) -> list[_Section]:
        """A rest or a hazard is too short for a page, so it heads that of the next fight."""
        sections, waiting = [], list[int]()
        parts = PageParts(self.look, Pages(self.typesetter.page).width(), _TEXT)
        for at in range(len(self.verdict.steps)):
            if encounter := self.adventure.encounters.get(at):
                if flow.height_of(self._heads(waiting, parts)) > _MAX_ABOVE_A_FIGHT:
                    sections.append(self._without_a_fight(waiting, parts))
                    waiting = []
                steps, waiting = [*waiting, at], []
                head = partial(self._heads, steps)
                pages = fight_pages(self.typesetter, encounter, head, lambda _: [])
                sections.append(_Section([(self._title(step), 0) for step in steps], pages))
            else:
                waiting.append(at)
        return [*sections, self._without_a_fight(waiting, parts)] if waiting else sections

    def _without_a_fight(self, steps: list[int], parts: PageParts) -> _Section:
        pages, marks = Pages(self.typesetter.page), []
        for at in steps:
            page, _ = pages.add(flow.unbroken(self._head(at, parts)))
            marks.append((self._title(at), page))
        return _Section(marks, pages)

    def _title(self, at: int) -> str:
        return step_title(self.adventure, at)

    def _heads(self, steps: list[int], parts: PageParts) -> list[Strip]:
        return [strip for at in steps for strip in self._head(at, parts)]

    def _head(self, at: int, parts: PageParts) -> list[Strip]:
        look, step, summary = self.look, self.verdict.steps[at], step_summary(self.adventure, at)
        if not step.fresh:
            title = parts.title(self._title(at), 13, before=8)
            return title + parts.text([look.plain(summary)], parts.size + 1)
        rated = f"{rating(step.met or step.fresh)} as met, {rating(step.fresh)} fresh. "
        odds = "It is never reached."
        if met := step.met:
            odds = joined(
                f"Reached {percent(step.reached)}",
                f"Win {percent(met.win.value)}",
                f"{self.adventure.game.someone_down_label} {percent(met.any_down.value)}",
                by="  ·  ",
            )
        return [
            *parts.title(self._title(at), before=10),
            *parts.text([look.bold(rated), look.plain(summary)], parts.size + 2),
            *parts.text([look.muted(odds)]),
        ]

    def _stat_blocks(self) -> list[_Section]:
        """A little smaller if that saves a page."""
        creatures = sorted((s for s in self.printables if not s.is_hero), key=lambda s: s.name)
        layouts = (self._columns_of(creatures, size) for size in _BLOCK_TEXTS)
        pages = min(layouts, key=lambda pages: len(pages.placed))
        return [_Section([("Stat blocks", 0)], pages)] if creatures else []

    def _columns_of(self, creatures: list[Printable], size: float) -> Pages:
        pages = Pages(self.typesetter.page)
        pages.add(PageParts(self.look, pages.width(), _TEXT).title("Stat blocks"))
        pages.split(3)
        for printable in creatures:
            (block,), width = printable.blocks(), pages.width()
            pages.add(booklet.entry(self.typesetter, printable, block, width, size), balanced=True)
        return pages

    def _reference(self) -> _Section:
        pages, game = Pages(self.typesetter.page), self.adventure.game
        pages.add(PageParts(self.look, pages.width(), _TEXT).title(f"{game.name} at the table"))
        lists = {"Rules": dict(game.table_rules)}
        for rule in in_play(printable.combatant for printable in self.printables):
            own = (f"{joined(*names)}: {text}" for text, names in rule.texts.items())
            text = " ".join(rule.texts if len(rule.texts) == 1 else own)
            lists.setdefault(_HEADINGS[rule.kind], {})[rule.name] = text
        pages.split(min(2, len(lists)))
        parts = PageParts(self.look, pages.width(), _TEXT)
        for heading, entries in lists.items():
            lines = [strip for entry in entries.items() for strip in parts.entry(*entry)]
            pages.add(parts.heading(heading) + lines, balanced=True)
        return _Section([("Rules and conditions", 0)], pages)
