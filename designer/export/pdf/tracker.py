"""The encounter sheet's tracker: a line for each figure, with boxes for all that it spends."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from designer.encounter.figures import NamedFigure, named_figures
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.pdf import flow
from designer.export.pdf.boxes import BOX, hp_boxes, luck_boxes
from designer.export.pdf.flow import ASCENT, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen
from designer.export.pdf.typesetter import Look, Typesetter
from designer.games.abilities import Ability
from designer.games.registry import game_of
from designer.games.terms import Trigger
from designer.i18n import mark, tr
from designer.model.stat_block import joined
from designer.sim.spec import Allegiance
from designer.text.encounters import arrival_note

NAME_WIDTH = 190.0
_DEFENCES_WIDTH, _ARMOUR_WIDTH, _ABILITY_WIDTH = 112, 50, 130
_DEFENCES = ("def_phy", "def_mag", "armour")
_ALLEGIANCES = {Allegiance.HERO: mark("hero"), Allegiance.ALLY: mark("ally"), Allegiance.FOE: ""}
_MAX_USE_BOXES = 10
_MAX_HP_BESIDE_LUCK = 20  # more HP leave no room for Luck on the same line


@dataclass(frozen=True)
class _Counter:
    """A label and the boxes after it. Uses are square, and cooldowns and Luck are round."""

    label: str
    boxes: int = 0
    is_round: bool = False


@dataclass(frozen=True)
class Tracker:
    typesetter: Typesetter
    width: float
    size: float

    def lines(self, encounter: ResolvedEncounter) -> list[Strip]:
        """A line for each figure, by initiative. SAGE rolls that, so its quickest come first."""
        figures = named_figures(encounter.everyone())
        figures.sort(key=lambda figure: -encounter.game.initiative(figure.group.combatant)[0])
        return [self._line(figure) for figure in figures]

    def _line(self, figure: NamedFigure) -> Strip:
        group, combatant, size = figure.group, figure.group.combatant, self.size
        game, lost = game_of(combatant), group.wounds
        block, initiative = game.stat_block(combatant), game.initiative(combatant)[1]
        look, abilities = self.typesetter.look(block.grade), game.abilities(combatant)
        defences = " · ".join(f"{t.label} {t.value}" for t in block.tiles if t.key in _DEFENCES)
        counters = [
            _Counter(tr("At {hp}: {ability}", hp=block.hp // 2, ability=self._short_name(ability)))
            for ability in abilities
            if ability.fires_on is Trigger.HALF
        ]
        hp_width = self.width - NAME_WIDTH - _DEFENCES_WIDTH
        boxes, legend = hp_boxes(look, block.hp, hp_width, 3, lost, marks_half=bool(counters))
        note = joined(tr(_ALLEGIANCES[group.allegiance]), arrival_note(figure), legend)
        spans = [look.heading(f"{figure.name} "), look.muted(note)]
        name = flow.paragraph(look.fonts, spans, NAME_WIDTH - 62, size)
        luck = block.luck if group.luck is None else min(block.luck, group.luck)
        if luck and block.hp > _MAX_HP_BESIDE_LUCK:
            counters.append(_Counter(tr("Luck"), luck, is_round=True))
        counters += [counter for ability in abilities for counter in self._limits(ability)]
        counter_rows = self._counter_rows(look, counters)
        boxes_height = boxes.height + max(3, size * ASCENT - 4.5)
        height = max(flow.height_of(name), boxes_height + flow.height_of(counter_rows)) + 2.5

        def draw(pen: Pen, x: float, y: float) -> None:
            baseline, boxes_top = y + 1.5 + size * ASCENT, y + size * ASCENT - 4
            pen.text(x + 13, baseline, initiative, "bold", size, look.theme.ink, CENTRE)
            flow.draw(name, pen, x + 32, y + 1.5)
            hp = f"{block.hp - lost}/{block.hp}" if lost else str(block.hp)
            pen.text(x + NAME_WIDTH - 5, baseline, hp, "bold", size, look.theme.ink, RIGHT)
            boxes.draw(pen, x + NAME_WIDTH, boxes_top)
            right = x + self.width
            if luck and block.hp <= _MAX_HP_BESIDE_LUCK:
                luck_boxes(look, luck, 0, align=RIGHT).draw(pen, right - _ARMOUR_WIDTH, boxes_top)
            flow.draw(counter_rows, pen, x + NAME_WIDTH, y + boxes_height + 2)
            pen.text(right, baseline, defences, "plain", min(size, 8), look.theme.muted, RIGHT)
            pen.lines([(x, y + height, right, y + height)], look.shade(0.15), 0.3)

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
            if not rows or used + width > self.width - NAME_WIDTH:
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
