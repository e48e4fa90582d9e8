"""The encounter sheet's tracker: a line for each figure, with boxes for all that it spends."""

from dataclasses import dataclass

from designer.encounter.figures import named_figures
from designer.encounter.groups import Group
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.pdf import flow, strips
from designer.export.pdf.boxes import BOX, hp_boxes, luck_boxes
from designer.export.pdf.flow import Span, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen
from designer.export.pdf.typesetter import Typesetter
from designer.games.abilities import Ability
from designer.games.catalogue import game_of
from designer.games.terms import Trigger
from designer.model.stat_block import joined
from designer.sim.spec import Role
from designer.text.encounters import arrival_note

NAME_WIDTH = 190.0
_DEFENCES_WIDTH = 112
_DEFENCES = ("def_phy", "def_mag", "armour")
_ROLES = {Role.HERO: "hero", Role.ALLY: "ally", Role.FOE: ""}
_MAX_USE_BOXES, _MAX_BESIDE_LUCK = 10, 20
_ARMOUR_WIDTH, _ABILITY_WIDTH = 50, 130


@dataclass(frozen=True)
class Tracker:
    typesetter: Typesetter
    width: float
    size: float

    def lines(self, encounter: ResolvedEncounter) -> list[Strip]:
        """d20's order is fixed. SAGE's is rolled each round, so the quickest come first."""
        figures = named_figures(encounter.everyone())
        figures.sort(key=lambda figure: -encounter.game.initiative(figure.group.combatant)[0])
        return [self._line(figure.name, figure.group, arrival_note(figure)) for figure in figures]

    def _line(self, name: str, group: Group, coming: str) -> Strip:
        game, size, lost = game_of(group.combatant), self.size, group.wounds
        block, abilities = (
            game.stat_block(group.combatant),
            game.ability_context(group.combatant).abilities,
        )
        look, initiative = self.typesetter.look(block.grade), game.initiative(group.combatant)[1]
        defences = " · ".join(f"{t.label} {t.value}" for t in block.tiles if t.key in _DEFENCES)
        named = [
            (flow.clipped(look.fonts, each.name, "plain", 8, _ABILITY_WIDTH), each)
            for each in abilities
        ]
        at_half = [short for short, each in named if each.fires_on is Trigger.HALF]
        room = self.width - NAME_WIDTH - _DEFENCES_WIDTH
        boxes, worth = hp_boxes(look, block.hp, room, 3, lost, marks_half=bool(at_half))
        note = joined(_ROLES[group.role], coming, worth)
        spans = [Span(f"{name} ", "bold", look.accent), look.muted(note)]
        label = flow.paragraph(look.fonts, spans, NAME_WIDTH - 62, size)
        counters = [(f"At {block.hp // 2}: {short}", 0, 0) for short in at_half]
        luck = block.luck if group.luck is None else min(block.luck, group.luck)
        luck_left = luck_boxes(look, luck, 0, align=RIGHT)
        is_beside = block.hp <= _MAX_BESIDE_LUCK
        counters += [("Luck", 0, luck)] if luck and not is_beside else []
        counters += [counter for short, each in named for counter in _counters(short, each)]
        below = self._counter_rows(look, counters)
        above = boxes.height + max(3, size * 0.88 - 4.5)
        height = max(flow.height_of(label), above + flow.height_of(below)) + 2.5

        def draw(pen: Pen, x: float, y: float) -> None:
            baseline, ink = y + 1.5 + size * 0.88, look.theme.ink
            pen.text(x + 13, baseline, initiative, "bold", size, ink, CENTRE)
            flow.draw(label, pen, x + 32, y + 1.5)
            hp = f"{block.hp - lost}/{block.hp}" if lost else str(block.hp)
            pen.text(x + NAME_WIDTH - 5, baseline, hp, "bold", size, ink, RIGHT)
            boxes.draw(pen, x + NAME_WIDTH, y + size * 0.88 - 4)
            if luck and is_beside:
                luck_left.draw(pen, x + self.width - _ARMOUR_WIDTH, y + size * 0.88 - 4)
            flow.draw(below, pen, x + NAME_WIDTH, y + above + 2)
            small = min(size, 8)
            pen.text(x + self.width, baseline, defences, "plain", small, look.theme.muted, RIGHT)
            pen.lines([(x, y + height, x + self.width, y + height)], look.shade(0.15), 0.3)

        return Strip(height, draw)

    def _counter_rows(self, look: strips.Look, counters: list[tuple[str, int, int]]) -> list[Strip]:
        """Each is its words, and how many square and round boxes follow them."""
        size, rows, room = min(self.size, 8), list[list[tuple[float, str, int, int]]](), 0.0
        for words, squares, rounds in counters:
            wide = look.fonts.width(words, "plain", size) + (squares + rounds) * (BOX + 1.5) + 12
            if not rows or room + wide > self.width - NAME_WIDTH:
                rows, room = [*rows, []], 0.0
            rows[-1].append((room, words, squares, rounds))
            room += wide

        def strip(row: list[tuple[float, str, int, int]]) -> Strip:
            def draw(pen: Pen, x: float, y: float) -> None:
                for left, words, squares, rounds in row:
                    pen.text(x + left, y + size * 0.85, words, "plain", size, look.theme.ink)
                    start = x + left + look.fonts.width(words, "plain", size) + 3
                    for n in range(squares + rounds):
                        frame = (start + n * (BOX + 1.5), y + size * 0.85 - BOX + 0.5, BOX, BOX)
                        radius = BOX / 2 if n >= squares else 0
                        pen.box(frame, None, look.accent, weight=0.5, radius=radius)

            return Strip(size + 2, draw)

        return [strip(row) for row in rows]


def _counters(name: str, ability: Ability) -> list[tuple[str, int, int]]:
    uses, wait = ability.uses or 0, ability.cooldown or 0
    found = [(f"{name}, cooldown", 0, wait)] if wait else []
    if uses > _MAX_USE_BOXES:
        return [(f"{name}, {uses} uses: ____", 0, 0), *found]
    return [(name, uses, 0), *found] if uses else found
