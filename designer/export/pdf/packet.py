"""Prints an adventure's packet, and the table kit that adds hero sheets, cards and standees."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.analysis.rating import rating
from designer.export.in_play import RuleKind, rules_in_play
from designer.export.pdf import booklet, cards, flow, hero_sheets, standees
from designer.export.pdf.flow import Strip
from designer.export.pdf.maps import print_players_map
from designer.export.pdf.overview import overview
from designer.export.pdf.page_layout import MARGIN, PageLayout, shortest
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import RIGHT, Pen, Printed
from designer.export.pdf.sheet import fight_pages, map_pages
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.i18n import mark, tr, tr_plural
from designer.model.base import with_values
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.stat_block import Grade, joined
from designer.text import answers
from designer.text.adventures import step_summary, step_title
from designer.text.encounters import labelled

_TEXT_SIZE, _BLOCK_TEXT_SIZES, _FOOTER_WIDTH = 11.5, (9.0, 7.5), 400
_MAX_HEIGHT_ABOVE_A_FIGHT = 250  # for the rests and hazards that lead to it
_RULE_HEADINGS = {
    RuleKind.CONDITION: mark("Conditions (house rules)"),
    RuleKind.SPELL: mark("Spells"),
    RuleKind.ITEM: mark("Items"),
}


@dataclass(frozen=True)
class _Section:
    bookmarks: list[tuple[str, int]]  # each title, and its page within the section
    layout: PageLayout


def packet(
    typesetter: Typesetter, verdict: AdventureVerdict, printables: Sequence[Printable]
) -> Printed:
    pen = typesetter.pen(verdict.adventure.record.name)
    _Packet(typesetter, verdict, printables).print(pen)
    summary = tr_plural("A packet of {count} page.", "A packet of {count} pages.", pen.pages)
    return typesetter.finish(pen, summary)


def kit(
    typesetter: Typesetter,
    verdict: AdventureVerdict,
    printables: Sequence[Printable],
    progress: Progress = no_progress,
) -> Printed:
    """The whole table kit. It prints on one side of the paper, so its cards have no backs."""
    pen, typesetter = typesetter.pen(verdict.adventure.record.name), copy(typesetter)
    typesetter.options = with_values(typesetter.options, game="own", backs="none", in_play=True)
    _Packet(typesetter, verdict, printables).print(pen)
    summary = tr_plural(
        "A packet of {count} page, and a sheet for each hero.",
        "A packet of {count} pages, and a sheet for each hero.",
        pen.pages,
    )
    pen.bookmark(tr("Hero sheets"))
    # The heroes are printed as they are on this adventure, where an elf may have half its Luck.
    party = zip((p for p in printables if p.is_hero), verdict.adventure.heroes, strict=False)
    heroes = [replace(printable, source=hero) for printable, hero in party]
    hero_sheets.print_heroes(typesetter, pen, heroes, bookmark_level=1)
    deck = ""
    if any(printable.copies for printable in printables):
        pen.bookmark(tr("Cards"))
        deck = cards.print_deck(typesetter, pen, printables, sub_progress(progress, 0.3, 0.8))
    pen.bookmark(tr("Standees"))
    figures = standees.print_standees(typesetter, pen, printables, sub_progress(progress, 0.8, 1))
    maps = (encounter.map for encounter in verdict.adventure.encounters.values())
    for map_ in filter(None, dict.fromkeys(maps)) if typesetter.options.players_map else []:
        pen.bookmark(tr("{name}: the players' map", name=map_.name))
        print_players_map(typesetter, pen, map_)
    return typesetter.finish(pen, joined(summary, deck, figures, by=" "))


class _Packet:
    def __init__(
        self, typesetter: Typesetter, verdict: AdventureVerdict, printables: Sequence[Printable]
    ) -> None:
        self.typesetter, self.verdict, self.printables = typesetter, verdict, printables
        self.adventure, self.look = verdict.adventure, typesetter.look(Grade.BOSS)
        self.parts = PageParts(self.look, PageLayout(typesetter.page).width(), _TEXT_SIZE)

    def print(self, pen: Pen) -> None:
        steps, step_pages = self._steps(), list[int]()
        # The overview gives page numbers, which depend on its own length, so it is laid out twice.
        start = (
            1 + overview(self.typesetter, self.verdict, [0] * len(self.verdict.steps)).page_count
        )
        for section in steps:
            step_pages += [start + page for _, page in section.bookmarks]
            start += section.layout.page_count
        first = _Section([(tr("Overview"), 0)], overview(self.typesetter, self.verdict, step_pages))
        for section in (first, *steps, *self._stat_blocks(), self._rules()):
            for page in range(section.layout.page_count):
                for title in (title for title, on_page in section.bookmarks if on_page == page):
                    pen.bookmark(title)
                with pen.new_page(self.typesetter.page):
                    section.layout.draw(page, pen)
                    self._draw_footer(pen)

    def _draw_footer(self, pen: Pen) -> None:
        name = flow.clipped(pen.fonts, self.adventure.record.name, "plain", 8, _FOOTER_WIDTH)
        corner = (pen.page[0] - MARGIN, pen.page[1] - MARGIN + 11)
        pen.text(*corner, f"{name}  ·  {pen.pages}", "plain", 8, self.look.theme.muted, RIGHT)

    def _steps(self) -> list[_Section]:
        """A section for each fight. Rests and hazards are short, so they head the next fight."""
        sections, waiting = [], list[int]()
        for index in range(len(self.verdict.steps)):
            if not (encounter := self.adventure.encounters.get(index)):
                waiting.append(index)
                continue
            if flow.height_of(self._step_heads(waiting, self.parts)) > _MAX_HEIGHT_ABOVE_A_FIGHT:
                sections.append(self._without_a_fight(waiting))
                waiting = []
            steps, waiting = [*waiting, index], []
            layout = fight_pages(self.typesetter, encounter, partial(self._step_heads, steps))
            sections.append(_Section([(step_title(self.adventure, n), 0) for n in steps], layout))
            if encounter.map:
                sections.append(_Section([], map_pages(self.typesetter, encounter, encounter.map)))
        return [*sections, self._without_a_fight(waiting)] if waiting else sections

    def _without_a_fight(self, steps: list[int]) -> _Section:
        layout, bookmarks = PageLayout(self.typesetter.page), []
        for index in steps:
            page, _ = layout.add(flow.keep_together(self._step_head(index, self.parts)))
            bookmarks.append((step_title(self.adventure, index), page))
        return _Section(bookmarks, layout)

    def _step_heads(self, steps: list[int], parts: PageParts) -> list[Strip]:
        return [strip for index in steps for strip in self._step_head(index, parts)]

    def _step_head(self, index: int, parts: PageParts) -> list[Strip]:
        """A step's title and summary and, for a fight, its rating and odds."""
        look, step, title = self.look, self.verdict.steps[index], step_title(self.adventure, index)
        summary = look.plain(step_summary(self.adventure, index))
        written, notes = self.adventure.record.steps[index], list[Strip]()
        for heading, text in ((tr("Notes"), written.notes), (tr("Treasure"), written.treasure)):
            if text:
                label = look.bold(tr("{name}:", name=heading) + " ")
                notes += parts.text([label, look.plain(text)], gap=3)
        if not step.fresh:
            return parts.title(title, 13, gap=8) + parts.text([summary], parts.size + 1) + notes
        ratings = tr(
            "{met} on arrival, {fresh} if fresh.",
            met=rating(step.met or step.fresh).label,
            fresh=rating(step.fresh).label,
        )
        odds = answers.sentence(step.met) if step.met else tr("It is never reached.")
        return [
            *parts.title(title, gap=10),
            *parts.text([look.bold(f"{ratings} "), summary], parts.size + 2),
            *parts.text([look.plain(odds)]),
            *notes,
        ]

    def _stat_blocks(self) -> list[_Section]:
        """The creatures' stat blocks, in smaller text if that saves a page."""
        creatures = sorted((p for p in self.printables if not p.is_hero), key=lambda p: p.name)
        layout = shortest(*(self._block_columns(creatures, size) for size in _BLOCK_TEXT_SIZES))
        return [_Section([(tr("Stat blocks"), 0)], layout)] if creatures else []

    def _block_columns(self, creatures: list[Printable], size: float) -> PageLayout:
        layout = PageLayout(self.typesetter.page)
        layout.add(self.parts.title(tr("Stat blocks")))
        layout.split(3)
        for printable in creatures:
            (block,), width = printable.blocks(), layout.width()
            layout.add(booklet.entry(self.typesetter, printable, block, width, size), balanced=True)
        return layout

    def _rules(self) -> _Section:
        """A summary of the game's rules, and the conditions, spells and items in play."""
        layout, game = PageLayout(self.typesetter.page), self.adventure.game
        layout.add(self.parts.title(tr("{game} at the table", game=game.name)))
        lists = {mark("Rules"): game.table_rules}
        for rule in rules_in_play(printable.combatant for printable in self.printables):
            by_owner = (labelled(joined(*names), text) for text, names in rule.texts.items())
            text = " ".join(rule.texts if len(rule.texts) == 1 else by_owner)
            lists.setdefault(_RULE_HEADINGS[rule.kind], {})[rule.name] = text
        layout.split(min(2, len(lists)))
        parts = replace(self.parts, width=layout.width())
        for heading, entries in lists.items():
            lines = [strip for entry in entries.items() for strip in parts.entry(*entry)]
            layout.add(parts.heading(tr(heading)) + lines, balanced=True)
        return _Section([(tr("Rules and conditions"), 0)], layout)
