"""A card for a condition, a spell or an item, to lay beside whoever it concerns."""

from functools import partial

from designer.export.in_play import InPlay, Kind
from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.faces import FOOT, FRAME, MARGIN, Face, Place
from designer.export.pdf.flow import FLOOR, Span, Strip
from designer.export.pdf.pen import CENTRE, RIGHT, Pen
from designer.export.pdf.typesetter import Typesetter
from designer.games.conditions import ConditionName
from designer.games.sage.lists import Spell
from designer.model.errors import abridged
from designer.model.stat_block import Grade, joined

_GRADES = {Kind.CONDITION: Grade.BOSS, Kind.SPELL: Grade.STRONG, Kind.ITEM: Grade.HERO}
_ICONS: dict[str, str] = {
    Kind.SPELL: "ra:burning-book",
    Kind.ITEM: "ra:gem-pendant",
    ConditionName.POISONED: "ra:poison-cloud",
    ConditionName.BURNING: "ra:fire",
    ConditionName.BLEEDING: "ra:droplet",
    ConditionName.BLINDED: "eye-off",
    ConditionName.AFRAID: "ra:player-despair",
    ConditionName.WEAKENED: "ra:broken-bone",
    ConditionName.SLOWED: "ra:snail",
    ConditionName.HELD: "ra:chain",
    ConditionName.PRONE: "ra:falling",
    ConditionName.ASLEEP: "sleep",
    ConditionName.CHARMED: "ra:two-hearts",
    Spell.MAGIC_BOLT: "ra:lightning-bolt",
    Spell.INVISIBILITY: "ra:player-teleport",
    Spell.STRENGTH: "ra:muscle-up",
    Spell.LIGHT: "ra:torch",
    Spell.SPEED: "ra:feathered-wing",
    Spell.FOG_CLOUD: "ra:fluffy-swirl",
    Spell.KEEN_BLADE: "ra:relic-blade",
    Spell.DARK_SIGHT: "ra:eyeball",
    Spell.UNLOCK: "ra:key",
    Spell.FORCE_FIST: "fa:hand-fist",
    Spell.HEAL: "ra:health",
    Spell.CURE_POISON: "ra:vial",
    Spell.PROTECTIVE_CIRCLE: "ra:fire-ring",
    Spell.REMOVE_FEAR: "ra:sunbeams",
}
_BAND, _MAX_OWNERS, _NAME_WIDTH, _MIN_ICON = 34, 3, 110, 24


class RuleCard:
    def __init__(self, typesetter: Typesetter, rule: InPlay) -> None:
        self.rule, self.look = rule, typesetter.look(_GRADES[rule.kind])
        self.width, self.height = (side * MM for side in typesetter.options.card_mm)
        self.room = self.height - FOOT - _BAND - 18

    @property
    def faces(self) -> list[Face]:
        """More than one where its numbers differ among many owners."""
        texts = (self._text(size) for size in (11, 9))
        left = next((t for t in texts if flow.height_of(t) < self.room * 0.6), self._text(FLOOR))
        faces: list[Face] = []
        while left:
            count = flow.take(left, self.room, is_empty=True)
            faces.append(partial(self._face, left[:count]))
            del left[:count]
        return faces

    def _face(self, text: list[Strip], pen: Pen, place: Place) -> None:
        look, rule, foot = self.look, self.rule, self.height - FOOT - 2
        left, ends, right = place.bleed
        ground = (-left, -ends, self.width + left + right, self.height + 2 * ends)
        pen.box(ground, look.accent if look.theme.solid else look.theme.paper)
        panel = (FRAME, _BAND, self.width - 2 * FRAME, foot - _BAND)
        pen.box(panel, look.theme.paper, None if look.theme.solid else look.accent, 5, 0.8)
        size = min(13.5, (self.width - 2 * MARGIN) / look.fonts.width(rule.name, look.title, 1))
        pen.text(MARGIN, 18, rule.name, look.title, size, look.on_band)
        pen.text(MARGIN, 29, rule.kind, "plain", 7.5, look.on_band)
        pen.text(MARGIN, foot + 8.4, rule.game, "bold", FLOOR, look.on_band)
        if mark := place.mark:
            pen.text(self.width - MARGIN, foot + 8.4, mark, "plain", FLOOR, look.on_band, RIGHT)
        spare = self.room - flow.height_of(text)
        if (icon := min(spare - 12, self.width * 0.5)) >= _MIN_ICON:
            colour = look.shade(0.7) if look.theme.solid else look.theme.muted
            middle = (self.width / 2, _BAND + 4 + spare / 2)
            pen.icon(self._icon(), *middle, icon, colour, hollow=not look.theme.solid)
        flow.draw(text, pen, MARGIN, _BAND + 6 + spare)

    def _icon(self) -> str:
        rule = self.rule
        usual = "ra:potion" if rule.name.startswith("Potion") else _ICONS.get(rule.kind, "alert")
        return _ICONS.get(rule.name.lower() if rule.kind is Kind.CONDITION else rule.name, usual)

    def _text(self, size: float) -> list[Strip]:
        look, rule, small = self.look, self.rule, max(FLOOR, size - 2.5)

        def lines(spans: list[Span], size: float) -> list[Strip]:
            return flow.paragraph(look.fonts, spans, self.width - 2 * MARGIN, size, 5, CENTRE)

        def short(names: list[str]) -> list[str]:
            return [flow.clipped(look.fonts, name, "bold", FLOOR, _NAME_WIDTH) for name in names]

        if len(rule.texts) == 1:
            ((text, names),) = rule.texts.items()
            opening = "From" if rule.kind is Kind.CONDITION else "For"
            whose = look.muted(f"{opening} {abridged(short(names), _MAX_OWNERS)}.")
            return lines([look.plain(text)], size) + lines([whose], small)
        spans = (
            [look.heading(f"{joined(*short(names))}: "), look.plain(text)]
            for text, names in rule.texts.items()
        )
        return [strip for each in spans for strip in flow.unbroken(lines(each, size))]
