"""Prints an adventure's packet, and the table kit that adds hero sheets, cards and standees."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.analysis.rating import rating
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.in_play import RuleKind, rules_in_play
from designer.export.options import KitPart
from designer.export.pdf import booklet, cards, flow, hero_sheets, standees
from designer.export.pdf.flow import Strip
from designer.export.pdf.maps import print_players_map
from designer.export.pdf.overview import overview
from designer.export.pdf.page_layout import MARGIN, PageLayout
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import RIGHT, Pen, Printed
from designer.export.pdf.sheet import fight_pages, map_pages
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.i18n import mark, tr, tr_plural
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.stat_block import Grade, joined
from designer.text import answers
from designer.text.adventures import step_summary, step_title
from designer.text.encounters import labelled

_TEXT_SIZE, _BLOCK_TEXT_SIZES, _FOOTER_WIDTH = 11.5, (9.0, 7.5), 400
_MAX_HEIGHT_ABOVE_A_FIGHT = 250  # for the rests and hazards that lead to it
_FOR_THE_TABLE = (KitPart.HEROES, KitPart.CARDS, KitPart.STANDEES)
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
    """The referee's own pages of the kit."""
    typesetter, options = copy(typesetter), typesetter.options
    own = [part for part in options.parts if part not in _FOR_THE_TABLE]
    typesetter.options = with_values(options, parts=own)
    return kit(typesetter, verdict, printables)


def kit(
    typesetter: Typesetter,
    verdict: AdventureVerdict,
    printables: Sequence[Printable],
    progress: Progress = no_progress,
) -> Printed:
    """The chosen parts of the table kit. It prints on one side, so its cards have no backs."""
    pen, typesetter = typesetter.pen(verdict.adventure.record.name), copy(typesetter)
    typesetter.options = with_values(typesetter.options, game="own", backs="none", in_play=True)
    parts, contents = typesetter.options.parts, list[str]()
    _Packet(typesetter, verdict, printables).print(pen)
    if pen.pages:
        contents.append(
            tr_plural("A packet of {count} page.", "A packet of {count} pages.", pen.pages)
        )
    if KitPart.HEROES in parts:
        pen.bookmark(tr("Hero sheets"))
        # The heroes are printed as they are on this adventure, where an elf may have half its Luck.
        party = zip((p for p in printables if p.is_hero), verdict.adventure.heroes, strict=False)
        heroes = [replace(printable, source=hero) for printable, hero in party]
        hero_sheets.print_heroes(typesetter, pen, heroes, bookmark_level=1)
        contents.append(tr("A sheet for each hero."))
    if KitPart.CARDS in parts and any(printable.copies for printable in printables):
        pen.bookmark(tr("Cards"))
        contents.append(
            cards.print_deck(typesetter, pen, printables, sub_progress(progress, 0.3, 0.8))
        )
    if KitPart.STANDEES in parts:
        pen.bookmark(tr("Standees"))
        contents.append(
            standees.print_standees(typesetter, pen, printables, sub_progress(progress, 0.8, 1))
        )
    maps = (encounter.map for encounter in verdict.adventure.encounters.values())
    for map_ in filter(None, dict.fromkeys(maps)) if typesetter.options.players_map else []:
        pen.bookmark(tr("{name}: the players' map", name=map_.name))
        print_players_map(typesetter, pen, map_)
    if not pen.pages:
        raise InputError(tr("there is nothing to print"))
    total = tr_plural("{count} page in all.", "{count} pages in all.", pen.pages)
    return typesetter.finish(pen, joined(total, *contents, by=" "))


class _Packet:
    def __init__(
        self, typesetter: Typesetter, verdict: AdventureVerdict, printables: Sequence[Printable]
    ) -> None:
        self.typesetter, self.verdict, self.printables = typesetter, verdict, printables
        self.adventure, self.look = verdict.adventure, typesetter.look(Grade.BOSS)
        self.parts = PageParts(self.look, PageLayout(typesetter.page).width(), _TEXT_SIZE)
        self.wanted = typesetter.options.parts

    def print(self, pen: Pen) -> None:
        sections = self._steps()
        if KitPart.OVERVIEW in self.wanted:
            sections.insert(0, self._overview(sections))
        for section in (*sections, *self._reference()):
            for page in range(section.layout.page_count):
                for title in (title for title, on_page in section.bookmarks if on_page == page):
                    pen.bookmark(title)
                with pen.new_page(self.typesetter.page):
                    section.layout.draw(page, pen)
                    self._draw_footer(pen)

    def _overview(self, steps: list[_Section]) -> _Section:
        """It gives page numbers, which depend on its own length, so it is laid out twice."""
        start, pages = 1 + overview(self.typesetter, self.verdict, []).page_count, list[int]()
        for section in steps:
            pages += [start + page for _, page in section.bookmarks]
            start += section.layout.page_count
        return _Section([(tr("Overview"), 0)], overview(self.typesetter, self.verdict, pages))

    def _draw_footer(self, pen: Pen) -> None:
        name = flow.clipped(pen.fonts, self.adventure.record.name, "plain", 8, _FOOTER_WIDTH)
        corner = (pen.page[0] - MARGIN, pen.page[1] - MARGIN + 11)
        pen.text(*corner, f"{name}  ·  {pen.pages}", "plain", 8, self.look.theme.muted, RIGHT)

    def _steps(self) -> list[_Section]:
        """A section for each fight. Rests and hazards are short, so they head the next fight."""
        if KitPart.FIGHTS not in self.wanted:
            return [
                page for fight in self.adventure.encounters.values() for page in self._map(fight)
            ]
        sections, waiting = [], list[int]()
        plans = dict(zip(self.adventure.encounters, self.verdict.plans, strict=True))
        for index in range(len(self.verdict.steps)):
            if not (encounter := self.adventure.encounters.get(index)):
                waiting.append(index)
                continue
            if flow.height_of(self._step_heads(waiting, self.parts)) > _MAX_HEIGHT_ABOVE_A_FIGHT:
                sections.append(self._without_a_fight(waiting))
                waiting = []
            steps, waiting = [*waiting, index], []
            head = partial(self._step_heads, steps)
            layout = fight_pages(
                self.typesetter, encounter, plans[index], head, has_hero_boxes=False
            )
            sections.append(_Section([(step_title(self.adventure, n), 0) for n in steps], layout))
            sections += self._map(encounter)
        return [*sections, self._without_a_fight(waiting)] if waiting else sections

    def _map(self, encounter: ResolvedEncounter) -> list[_Section]:
        if not (encounter.map and KitPart.MAPS in self.wanted):
            return []
        return [_Section([], map_pages(self.typesetter, encounter, encounter.map))]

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

    def _reference(self) -> list[_Section]:
        """The stat blocks and then the rules, in smaller text if that saves a page."""
        sections = (self._reference_in(size) for size in _BLOCK_TEXT_SIZES)
        section = min(sections, key=lambda each: each.layout.page_count)
        return [section] if section.bookmarks else []

    def _reference_in(self, size: float) -> _Section:
        layout, bookmarks = PageLayout(self.typesetter.page), []
        creatures = sorted((p for p in self.printables if not p.is_hero), key=lambda p: p.name)
        if creatures and KitPart.STAT_BLOCKS in self.wanted:
            bookmarks.append((tr("Stat blocks"), 0))
            layout.add(self.parts.title(tr("Stat blocks")))
            layout.split(3)
            for printable in creatures:
                (block,), width = printable.blocks(), layout.width()
                entry = booklet.entry(self.typesetter, printable, block, width, size)
                layout.add(entry, balanced=True)
        if KitPart.RULES in self.wanted:
            bookmarks.append((tr("Rules and conditions"), self._add_rules(layout)))
        return _Section(bookmarks, layout)

    def _add_rules(self, layout: PageLayout) -> int:
        """Adds the game's rules, and the powers and conditions in play. Returns their page."""
        game = self.adventure.game
        layout.split(1)
        if layout.room < self.typesetter.page[1] / 2:
            layout.new_page()
        page, _ = layout.add(self.parts.title(tr("{game} at the table", game=game.name)))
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
        return page
