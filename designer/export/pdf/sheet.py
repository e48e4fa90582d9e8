"""Prints the encounter sheet: all that a referee needs to run one fight."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from designer.analysis.advice import advice_for
from designer.analysis.hits import Hits, hit_chances
from designer.analysis.verdict import Verdict
from designer.convert.either_game import with_their_summons
from designer.encounter.groups import figure_names
from designer.encounter.maps import Map
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.maps.tokens import starting_tokens
from designer.export.pdf import block_parts
from designer.export.pdf.flow import MIN_TEXT_SIZE, Strip
from designer.export.pdf.maps import keyed_map, print_players_map
from designer.export.pdf.page_layout import PageLayout, shortest
from designer.export.pdf.page_parts import PageParts, on_pages
from designer.export.pdf.pen import Printed
from designer.export.pdf.tracker import NAME_WIDTH, Tracker
from designer.export.pdf.typesetter import Typesetter
from designer.games.conditions import condition_label
from designer.games.registry import Combatant
from designer.i18n import tr, tr_plural
from designer.model.errors import InputError
from designer.model.labels import as_sentence, capitalised
from designer.model.stat_block import Grade, joined
from designer.sim.plan import Plan
from designer.text import answers
from designer.text import verdicts as verdict_text
from designer.text.advice import how_to_run
from designer.text.encounters import describe, labelled, set_up_lines, start_line, summons_note
from designer.text.shares import percent

MakeStrips = Callable[[PageParts], list[Strip]]

_TEXT_SIZES = (10.5, 9.0, 8.0, MIN_TEXT_SIZE)
_HEROES_PER_TABLE = 8


def sheet(typesetter: Typesetter, *verdicts: Verdict) -> Printed:
    if not verdicts:
        raise InputError(tr("there is no encounter here to make a sheet of"))
    pen = typesetter.pen(verdicts[0].encounter.record.name)
    for verdict in verdicts:
        head, foot = partial(_title_and_odds, verdict), partial(_small_print, verdict)
        fight_pages(typesetter, verdict.encounter, verdict.plan, head, foot).print(pen)
        if map_ := verdict.encounter.map:
            map_pages(typesetter, verdict.encounter, map_).print(pen)
            if typesetter.options.players_map:
                print_players_map(typesetter, pen, map_)
    count = tr_plural("{count} encounter", "{count} encounters", len(verdicts))
    return typesetter.finish(pen, on_pages(count, pen.pages))


def fight_pages(
    typesetter: Typesetter,
    encounter: ResolvedEncounter,
    plan: Plan,
    head: MakeStrips,
    foot: MakeStrips = lambda _: [],
    has_hero_boxes: bool = True,
) -> PageLayout:
    """Lays out a fight on as few pages as possible, in the largest text that allows that."""
    hits, layouts = hit_chances(encounter.spec()), []
    advice = how_to_run(encounter, advice_for(encounter, plan))
    for size in _TEXT_SIZES:
        layout = PageLayout(typesetter.page)
        parts = PageParts(typesetter.look(Grade.BOSS), layout.width(), size)
        layout.add(head(parts))
        layout.add(_how_to_run(parts, encounter, advice))
        layout.add(
            parts.heading(encounter.game.tracker_heading)
            + Tracker(typesetter, encounter, parts.width, size, has_hero_boxes).strips()
            + parts.text([parts.look.muted(summons_note(encounter.everyone()))])
        )
        layout.add(_conditions(parts, encounter))
        for start in range(0, len(encounter.heroes), _HEROES_PER_TABLE):
            layout.add(_hit_table(parts, encounter, hits, slice(start, start + _HEROES_PER_TABLE)))
        _add_stat_blocks(layout, typesetter, encounter, min(size, 9.5))
        layout.add(foot(parts))
        layouts.append(layout)
        if layout.page_count == 1:
            break
    return shortest(*layouts)


def map_pages(typesetter: Typesetter, encounter: ResolvedEncounter, map_: Map) -> PageLayout:
    title = tr("{name}: the map", name=encounter.record.name)
    return keyed_map(typesetter, map_, starting_tokens(encounter.spec()), title)


def _how_to_run(
    parts: PageParts, encounter: ResolvedEncounter, advice: dict[str, str]
) -> list[Strip]:
    set_up = " ".join(map(as_sentence, [start_line(encounter), *set_up_lines(encounter, False)]))
    look, paragraphs = parts.look, {tr("Set-up"): set_up} | advice
    spans = [[look.bold(f"{name}. "), look.plain(text)] for name, text in paragraphs.items()]
    if notes := encounter.record.notes:
        spans.insert(0, [look.plain(notes)])
    return parts.heading(tr("How to run it")) + [
        line for each in spans for line in parts.text(each)
    ]


def _conditions(parts: PageParts, encounter: ResolvedEncounter) -> list[Strip]:
    spans = []
    for name, text in encounter.conditions().items():
        label = tr("{name}:", name=capitalised(condition_label(name)))
        spans += [parts.look.bold(f"{label} "), parts.look.plain(f"{text}. ")]
    return parts.heading(tr("Conditions (house rules)")) + parts.text(spans) if spans else []


def _hit_table(
    parts: PageParts, encounter: ResolvedEncounter, hits: list[Hits], heroes: slice
) -> list[Strip]:
    """The chance of each attack to hit each of some heroes."""
    look, names = parts.look, figure_names(encounter.heroes)[heroes]
    column = min(70.0, (parts.width - NAME_WIDTH) / len(names))
    rows = [[[], *([look.bold(name)] for name in names)]]
    for line in hits:
        chances = ([look.plain(percent(chance))] for chance in line.chances[heroes])
        rows.append([[look.bold(f"{line.creature} "), look.plain(line.attack)], *chances])
    table = parts.table(rows, [parts.width - column * len(names), *[column] * len(names)])
    return parts.heading(encounter.game.hits_heading) + table


def _add_stat_blocks(
    layout: PageLayout, typesetter: Typesetter, encounter: ResolvedEncounter, size: float
) -> None:
    counts = Counter[Combatant]()
    for group in encounter.groups():
        counts[group.combatant] += group.count
    heroes = [group.combatant for group in encounter.heroes]
    creatures = [each for each in with_their_summons([*counts, *heroes]) if each not in heroes]
    layout.split(2 if len(creatures) <= 2 else 3)
    for creature in creatures:
        block, count = encounter.game.stat_block(creature), counts[creature]
        block = replace(block, name=f"{block.name} ×{count}") if count > 1 else block
        look, width = typesetter.look(block.grade), layout.width()
        body = block_parts.body(look, block, width, size, 0.92)
        layout.add([block_parts.title_band(look, block, width), *body], balanced=True)
    layout.split(1)


def _title_and_odds(verdict: Verdict, parts: PageParts) -> list[Strip]:
    look, tally = parts.look, verdict.tally
    warnings = [look.bold(f"{warning} ") for warning in verdict_text.warnings(verdict)]
    summary = [look.bold(f"{verdict.rating.label}. "), look.plain(describe(verdict.encounter))]
    notes = joined(answers.borderline(tally), *verdict_text.notes(verdict), by=" ")
    return [
        *parts.title(verdict.encounter.record.name),
        *parts.text(summary, parts.size + 2),
        *parts.text([look.plain(answers.sentence(tally))], parts.size + 1),
        *parts.text([*warnings, look.muted(notes)]),
    ]


def _small_print(verdict: Verdict, parts: PageParts) -> list[Strip]:
    lists = verdict_text.small_print(verdict, with_set_up=False)
    text = "\n".join(labelled(heading, tr("; ").join(lines)) + "." for heading, lines in lists)
    shares = (f"{h.label} {percent(h.share.value)}" for h in verdict_text.headlines(verdict))
    odds = labelled(answers.for_players(verdict.encounter.play), ", ".join(shares))
    small_print = f"{odds}. {verdict_text.basis(verdict)} {text}"
    return parts.text([parts.look.muted(small_print)], MIN_TEXT_SIZE)
