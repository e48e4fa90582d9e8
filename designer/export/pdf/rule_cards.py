"""A card for a condition, a spell or an item, to lay beside whoever it concerns."""

from designer.core.problems import abridged
from designer.core.statblock import Grade
from designer.export.in_play import InPlay, Kind
from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.faces import FOOT, FRAME, MARGIN, Place
from designer.export.pdf.flow import FLOOR, Span, Strip
from designer.export.pdf.pen import CENTRE, Pen
from designer.export.pdf.typesetter import Typesetter
from designer.games.sage.lists import Spell
from designer.games.terms import ConditionName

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
_BAND, _MOST_OWNERS, _LONGEST_NAME, _LEAST_ICON = 34, 3, 30, 24


class RuleCard:
    def __init__(self, typesetter: Typesetter, rule: InPlay) -> None:
        self.rule, self.look = rule, typesetter.look(_GRADES[rule.kind])
        self.width, self.height = (side * MM for side in typesetter.options.card_mm)

    def face(self, pen: Pen, place: Place) -> None:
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
        room = foot - _BAND - 16
        texts = (self._text(size) for size in (11, 9, FLOOR))
        text = next((t for t in texts if flow.height_of(t) < room * 0.6), self._text(FLOOR))
        spare = room - flow.height_of(text)
        if (icon := min(spare - 12, self.width * 0.5)) >= _LEAST_ICON:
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

        names = [name[:_LONGEST_NAME] for name in rule.owners]
        if len(rule.texts) == 1:
            (text,) = rule.texts
            opening = "From" if rule.kind is Kind.CONDITION else "For"
            whose = look.muted(f"{opening} {abridged(names, _MOST_OWNERS)}.")
            return lines([look.plain(text)], size) + lines([whose], small)
        own = list(zip(names, rule.owners.values(), strict=True))[:_MOST_OWNERS]
        spans = ([look.heading(f"{name}: "), look.plain(text)] for name, text in own)
        return [strip for each in spans for strip in lines(each, size)]
