"""The encounter sheet's tracker: a line for each figure, with boxes for all that it spends."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from designer.encounter.figures import NamedFigure, named_figures
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.pdf import flow
from designer.export.pdf.boxes import BOX, hp_boxes, luck_boxes
from designer.export.pdf.flow import ASCENT, MIN_TEXT_SIZE, Strip
from designer.export.pdf.pen import CENTRE, LEFT, RIGHT, Pen
from designer.export.pdf.typesetter import Look, Typesetter
from designer.games.abilities import Ability
from designer.games.terms import Trigger
from designer.i18n import mark, tr
from designer.model.stat_block import Stat, StatBlock, joined
from designer.sim.spec import Allegiance
from designer.text.encounters import arrival_note

NAME_WIDTH = 190.0
_DEFENCE_WIDTH, _CONDITIONS_WIDTH, _ABILITY_WIDTH = 33, 88, 130
_MAX_BOX_ROWS = 4
_DEFENCES = ("def_phy", "def_mag", "armour")
_ALLEGIANCES = {Allegiance.HERO: mark("hero"), Allegiance.ALLY: mark("ally"), Allegiance.FOE: ""}
_MAX_USE_BOXES = 10
_MAX_HP_BESIDE_LUCK = 15  # more HP leave no room for Luck on the same line


@dataclass(frozen=True)
class _Counter:
    """A label and the boxes after it. Uses are square, and cooldowns and Luck are round."""

    label: str
    boxes: int = 0
    is_round: bool = False


class Tracker:
    """In an adventure's packet the heroes have no boxes here, since theirs last the evening."""

    def __init__(
        self,
        typesetter: Typesetter,
        encounter: ResolvedEncounter,
        width: float,
        size: float,
        has_hero_boxes: bool,
    ) -> None:
        self.typesetter, self.width, self.size, self.game = typesetter, width, size, encounter.game
        self._figures = named_figures(encounter.everyone())
        # SAGE rolls its initiative, so there the quickest come first.
        self._figures.sort(key=lambda figure: -self.game.initiative(figure.group.combatant)[0])
        self._boxed = [
            figure
            for figure in self._figures
            if has_hero_boxes or figure.group.allegiance is not Allegiance.HERO
        ]
        self._most_hp = max(self.game.full_hp(figure.group.combatant) for figure in self._boxed)
        self._defences = _defences(self.game.stat_block(self._figures[0].group.combatant))
        self._conditions_left = width - _CONDITIONS_WIDTH
        self._defences_left = self._conditions_left - _DEFENCE_WIDTH * len(self._defences) - 3
        self._boxes_width = self._defences_left - NAME_WIDTH

    def strips(self) -> list[Strip]:
        return [self._headings(), *map(self._line, self._figures)]

    def _headings(self) -> Strip:
        look = self.typesetter.look()
        _, legend = hp_boxes(look, self._most_hp, self._boxes_width, _MAX_BOX_ROWS)
        headings = [
            (NAME_WIDTH, legend, LEFT),
            *(
                (self._defence_middle(n), each.label, CENTRE)
                for n, each in enumerate(self._defences)
            ),
            (self._conditions_left + 4, tr("Conditions"), LEFT),
        ]

        def draw(pen: Pen, x: float, y: float) -> None:
            for left, text, align in headings:
                pen.text(x + left, y + 7.5, text, "plain", MIN_TEXT_SIZE, look.theme.muted, align)

        return Strip(9, draw, keep_with_next=True)

    def _defence_middle(self, index: int) -> float:
        return self._defences_left + (index + 0.5) * _DEFENCE_WIDTH

    def _line(self, figure: NamedFigure) -> Strip:
        group, size, has_boxes = figure.group, self.size, figure in self._boxed
        block, initiative = (
            self.game.stat_block(group.combatant),
            self.game.initiative(group.combatant)[1],
        )
        look, abilities, lost = (
            self.typesetter.look(block.grade),
            self.game.abilities(group.combatant),
            group.wounds,
        )
        counters = [
            _Counter(tr("At {hp}: {ability}", hp=block.hp // 2, ability=self._short_name(ability)))
            for ability in abilities
            if ability.fires_on is Trigger.HALF
        ]
        boxes, luck = Strip(0), 0
        if has_boxes:
            room, has_half = (self._boxes_width, _MAX_BOX_ROWS), bool(counters)
            boxes, _ = hp_boxes(
                look, block.hp, *room, lost, marks_half=has_half, most_hp=self._most_hp
            )
            luck = block.luck if group.luck is None else min(block.luck, group.luck)
        note = joined(tr(_ALLEGIANCES[group.allegiance]), arrival_note(figure))
        spans = [look.heading(f"{figure.name} "), look.muted(note)]
        name = flow.paragraph(look.fonts, spans, NAME_WIDTH - 62, size)
        if luck and block.hp > _MAX_HP_BESIDE_LUCK:
            counters.append(_Counter(tr("Luck"), luck, is_round=True))
        counters += [counter for ability in abilities for counter in self._limits(ability)]
        counter_rows = self._counter_rows(look, counters)
        boxes_height = boxes.height + max(3, size * ASCENT - 4.5) * has_boxes
        height = max(flow.height_of(name), boxes_height + flow.height_of(counter_rows)) + 2.5

        def draw(pen: Pen, x: float, y: float) -> None:
            baseline, boxes_top, ink = (
                y + 1.5 + size * ASCENT,
                y + size * ASCENT - 4,
                look.theme.ink,
            )
            pen.text(x + 13, baseline, initiative, "bold", size, ink, CENTRE)
            flow.draw(name, pen, x + 32, y + 1.5)
            hp = f"{block.hp - lost}/{block.hp}" if lost and has_boxes else str(block.hp)
            pen.text(x + NAME_WIDTH - 5, baseline, hp, "bold", size, ink, RIGHT)
            boxes.draw(pen, x + NAME_WIDTH, boxes_top)
            if luck and block.hp <= _MAX_HP_BESIDE_LUCK:
                luck_boxes(look, luck, 0, align=RIGHT).draw(pen, x + self._defences_left, boxes_top)
            flow.draw(counter_rows, pen, x + NAME_WIDTH, y + boxes_height + 2)
            for n, defence in enumerate(_defences(block)):
                pen.text(
                    x + self._defence_middle(n), baseline, defence.value, "plain", size, ink, CENTRE
                )
            left, foot = x + self._conditions_left, y + height
            pen.lines(
                [(x, foot, x + self.width, foot), (left, y, left, foot)], look.shade(0.3), 0.3
            )

        return Strip(height, draw)

    def _short_name(self, ability: Ability) -> str:
        return flow.clipped(self.typesetter.fonts, ability.name, "plain", 8, _ABILITY_WIDTH)

    def _limits(self, ability: Ability) -> Iterator[_Counter]:
        name, uses = self._short_name(ability), ability.uses or 0
        if uses > _MAX_USE_BOXES:
            yield _Counter(tr("{ability}, {uses} uses: ____", ability=name, uses=uses))
        elif uses:
            yield _Counter(name, uses)
        if ability.cooldown:
            yield _Counter(tr("{ability}, cooldown", ability=name), ability.cooldown, is_round=True)

    def _counter_rows(self, look: Look, counters: list[_Counter]) -> list[Strip]:
        size, rows, used = min(self.size, 8), list[list[tuple[float, _Counter]]](), 0.0
        for counter in counters:
            width = (
                look.fonts.width(counter.label, "plain", size) + counter.boxes * (BOX + 1.5) + 12
            )
            if not rows or used + width > self._conditions_left - NAME_WIDTH:
                rows, used = [*rows, []], 0.0
            rows[-1].append((used, counter))
            used += width

        def draw(row: list[tuple[float, _Counter]], pen: Pen, x: float, y: float) -> None:
            for left, counter in row:
                pen.text(x + left, y + size * 0.85, counter.label, "plain", size, look.theme.ink)
                start = x + left + look.fonts.width(counter.label, "plain", size) + 3
                for n in range(counter.boxes):
                    frame = (start + n * (BOX + 1.5), y + size * 0.85 - BOX + 0.5, BOX, BOX)
                    pen.box(frame, None, look.accent, BOX / 2 if counter.is_round else 0, 0.5)

        return [Strip(size + 2, partial(draw, row)) for row in rows]


def _defences(block: StatBlock) -> list[Stat]:
    return [tile for tile in block.tiles if tile.key in _DEFENCES]
