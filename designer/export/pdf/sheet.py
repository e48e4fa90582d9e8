"""The encounter sheet: all that a referee needs to run one fight."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from designer.analysis.hits import Hits, hit_chances
from designer.analysis.verdict import Verdict
from designer.convert.either_game import with_their_summons
from designer.encounter.groups import figure_names
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.pdf import strips
from designer.export.pdf.columns import Pages
from designer.export.pdf.flow import FLOOR, Strip
from designer.export.pdf.page_parts import PageParts
from designer.export.pdf.pen import Printed
from designer.export.pdf.tracker import NAME_WIDTH, Tracker
from designer.export.pdf.typesetter import Typesetter
from designer.games.catalogue import Combatant
from designer.i18n import tr
from designer.model.errors import InputError, counted
from designer.model.stat_block import Grade, StatBlock, joined
from designer.text import verdicts as verdict_text
from designer.text.encounters import describe, set_up_lines, start_line, summons_note
from designer.text.shares import percent

Part = Callable[[PageParts], list[Strip]]

_HEROES_ACROSS = 8


def sheet(typesetter: Typesetter, *verdicts: Verdict) -> Printed:
    if not verdicts:
        raise InputError("there is no encounter here to make a sheet of")
    pen = typesetter.pen(verdicts[0].encounter.record.name)
    for verdict in verdicts:
        head, foot = partial(_headline, verdict), partial(_small_print, verdict)
        fight_pages(typesetter, verdict.encounter, head, foot).print(pen)
    return typesetter.printed(
        pen, f"{counted(len(verdicts), 'encounter')} on {counted(pen.pages, 'page')}."
    )


def fight_pages(
    typesetter: Typesetter, encounter: ResolvedEncounter, head: Part, foot: Part
) -> Pages:
    """One page if the smallest text allows, and otherwise as many as it takes."""
    hits, layouts = hit_chances(encounter.spec()), []
    for size in (10.5, 9.0, 8.0, FLOOR):
        layouts.append(_Sheet(typesetter, encounter, size).laid_out(head, foot, hits))
        if len(layouts[-1].placed) == 1:
            break
    return min(layouts, key=lambda pages: len(pages.placed))


class _Sheet:
    def __init__(self, typesetter: Typesetter, encounter: ResolvedEncounter, size: float) -> None:
        self.typesetter, self.encounter, self.size = typesetter, encounter, size
        self.look, self.pages = typesetter.look(Grade.BOSS), Pages(typesetter.page)
        self.parts = PageParts(self.look, self.pages.width(), size)

    def laid_out(self, head: Part, foot: Part, hits: list[Hits]) -> Pages:
        pages, parts, encounter = self.pages, self.parts, self.encounter
        pages.add(head(parts))
        if notes := encounter.record.notes:
            pages.add(parts.heading("Notes") + parts.text([self.look.plain(notes)]))
        tracker = Tracker(self.typesetter, parts.width, self.size).lines(encounter)
        tracker = parts.heading(encounter.game.tracker_heading) + tracker
        if note := summons_note(encounter.everyone()):
            tracker += parts.text([self.look.muted(note)])
        for part in filter(None, (self._set_up(), tracker, self._conditions())):
            pages.add(part)
        for start in range(0, len(encounter.heroes), _HEROES_ACROSS):
            pages.add(self._hits(hits, slice(start, start + _HEROES_ACROSS)))
        counts = Counter[Combatant]()
        for group in encounter.groups():
            counts[group.combatant] += group.count
        heroes = [group.combatant for group in encounter.heroes]
        cast = [each for each in with_their_summons([*counts, *heroes]) if each not in heroes]
        pages.split(2 if len(cast) <= 2 else 3)
        for combatant in cast:
            block, count = encounter.game.stat_block(combatant), counts[combatant]
            block = replace(block, name=block.name + (f" ×{count}" if count > 1 else ""))
            pages.add(self._block(block, pages.width()), balanced=True)
        pages.split(1)
        pages.add(foot(parts))
        return pages

    def _set_up(self) -> list[Strip]:
        lines, distance = set_up_lines(self.encounter), self.encounter.record.distance
        told = self.parts.text(
            [self.look.plain("  ·  ".join([start_line(self.encounter), *lines]))]
        )
        return self.parts.heading(tr("Set-up")) + told if lines or distance else []

    def _conditions(self) -> list[Strip]:
        look, in_play = self.look, self.encounter.conditions()
        spans = [
            span
            for name, does in in_play.items()
            for span in (look.bold(f"{name.title()}: "), look.plain(f"{does}. "))
        ]
        heading = self.parts.heading("Conditions (house rules)")
        return heading + self.parts.text(spans) if in_play else []

    def _hits(self, hits: list[Hits], which: slice) -> list[Strip]:
        look, width = self.look, self.parts.width
        names = figure_names(self.encounter.heroes)[which]
        each = min(70.0, (width - NAME_WIDTH) / len(names))
        rows = [[[], *([look.bold(name)] for name in names)]]
        for line in hits:
            chances = ([look.plain(percent(chance))] for chance in line.chances[which])
            rows.append([[look.bold(f"{line.creature} "), look.plain(line.attack)], *chances])
        table = self.parts.table(rows, [width - each * len(names), *[each] * len(names)])
        return self.parts.heading(self.encounter.game.hits_heading) + table

    def _block(self, block: StatBlock, width: float) -> list[Strip]:
        look = self.typesetter.look(block.grade)
        return [
            strips.banded(look, block, width),
            *strips.body(look, block, width, min(self.size, 9.5), 0.92),
        ]


def _headline(verdict: Verdict, parts: PageParts) -> list[Strip]:
    look = parts.look
    odds = [
        span
        for line in verdict_text.headlines(verdict)
        for span in (
            look.plain(f"{line.label} "),
            look.bold(f"{percent(line.share.value)} "),
            look.muted(f"({line.spread}) · "),
        )
    ]
    spread = (
        f"{verdict_text.spread_summary(verdict.spread)} (in brackets)." if verdict.spread else ""
    )
    warnings = [look.bold(f"{warning} ") for warning in verdict_text.warnings(verdict)]
    rated = [look.bold(f"{verdict.rating}. "), look.plain(describe(verdict.encounter))]
    return [
        *parts.title(verdict.encounter.record.name),
        *parts.text(rated, parts.size + 2),
        *parts.text([*odds, look.plain(f"{verdict_text.length(verdict.tally)}.")]),
        *parts.text([*warnings, look.muted(joined(spread, *verdict_text.notes(verdict), by=" "))]),
    ]


def _small_print(verdict: Verdict, parts: PageParts) -> list[Strip]:
    lists = verdict_text.small_print(verdict, with_set_up=False)
    told = (f"{title}: {'; '.join(lines)}." for title, lines in lists)
    return parts.text(
        [parts.look.muted(f"{verdict_text.basis(verdict)} " + "\n".join(told))], FLOOR
    )
