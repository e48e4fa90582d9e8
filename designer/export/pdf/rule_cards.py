"""A card for a condition, a spell or an item, to lay beside whoever it concerns."""

from functools import partial

from designer.export.in_play import RuleInPlay, RuleKind
from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.card_faces import BORDER, FOOTER, MARGIN, Face, Placement, draw_footer
from designer.export.pdf.flow import MIN_TEXT_SIZE, Span, Strip
from designer.export.pdf.pen import CENTRE, Pen
from designer.export.pdf.typesetter import Typesetter
from designer.games.conditions import CONDITIONS
from designer.games.sage.lists import Item, Spell
from designer.i18n import mark, shortened_list, tr
from designer.model.stat_block import Grade, joined

_GRADES = {RuleKind.CONDITION: Grade.BOSS, RuleKind.SPELL: Grade.STRONG, RuleKind.ITEM: Grade.HERO}
# A rule with no icon of its own takes its kind's.
_ICONS: dict[str, str] = {
    RuleKind.CONDITION: "alert",
    RuleKind.SPELL: "ra:burning-book",
    RuleKind.ITEM: "ra:gem-pendant",
    **{item: "ra:potion" for item in Item if item.name.startswith("POTION")},
    **{name: rule.icon for name, rule in CONDITIONS.items()},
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
    def __init__(self, typesetter: Typesetter, rule: RuleInPlay) -> None:
        self.rule, self.look = rule, typesetter.look(_GRADES[rule.kind])
        self.width, self.height = (side * MM for side in typesetter.options.card_mm)
        self.room = self.height - FOOTER - _BAND - 18

    @property
    def faces(self) -> list[Face]:
        """The rule's faces. It needs several only if its numbers differ among many owners."""
        texts = (self._text(size) for size in (11, 9))
        strips = next(
            (t for t in texts if flow.height_of(t) < self.room * 0.6), self._text(MIN_TEXT_SIZE)
        )
        faces: list[Face] = []
        while strips:
            count = flow.count_fitting(strips, self.room, at_least_one=True)
            faces.append(partial(self._draw_face, strips[:count]))
            del strips[:count]
        return faces

    def _draw_face(self, text: list[Strip], pen: Pen, placement: Placement) -> None:
        look, rule, bottom = self.look, self.rule, self.height - FOOTER - 2
        left, ends, right = placement.bleed
        background = (-left, -ends, self.width + left + right, self.height + 2 * ends)
        pen.box(background, look.accent if look.theme.solid else look.theme.paper)
        panel = (BORDER, _BAND, self.width - 2 * BORDER, bottom - _BAND)
        pen.box(panel, look.theme.paper, None if look.theme.solid else look.accent, 5, 0.8)
        size = min(
            13.5, (self.width - 2 * MARGIN) / look.fonts.width(rule.name, look.title_font, 1)
        )
        pen.text(MARGIN, 18, rule.name, look.title_font, size, look.on_band)
        pen.text(MARGIN, 29, rule.kind.label, "plain", 7.5, look.on_band)
        draw_footer(pen, look, self.width, bottom, rule.game, placement.counter)
        spare = self.room - flow.height_of(text)
        if (icon_size := min(spare - 12, self.width * 0.5)) >= _MIN_ICON:
            colour = look.shade(0.7) if look.theme.solid else look.theme.muted
            icon = _ICONS.get(rule.key) or _ICONS[rule.kind]
            middle = (self.width / 2, _BAND + 4 + spare / 2)
            pen.icon(icon, *middle, icon_size, colour, hollow=not look.theme.solid)
        flow.draw(text, pen, MARGIN, _BAND + 6 + spare)

    def _text(self, size: float) -> list[Strip]:
        look, rule, small = self.look, self.rule, max(MIN_TEXT_SIZE, size - 2.5)

        def lines(spans: list[Span], size: float) -> list[Strip]:
            return flow.paragraph(look.fonts, spans, self.width - 2 * MARGIN, size, 5, CENTRE)

        def short(names: list[str]) -> list[str]:
            return [
                flow.clipped(look.fonts, name, "bold", MIN_TEXT_SIZE, _NAME_WIDTH) for name in names
            ]

        if len(rule.texts) == 1:
            ((text, names),) = rule.texts.items()
            is_condition = rule.kind is RuleKind.CONDITION
            message = mark("From {names}.") if is_condition else mark("For {names}.")
            whose = look.muted(tr(message, names=shortened_list(short(names), _MAX_OWNERS)))
            return lines([look.plain(text)], size) + lines([whose], small)
        spans = (
            [look.heading(tr("{name}:", name=joined(*short(names))) + " "), look.plain(text)]
            for text, names in rule.texts.items()
        )
        return [strip for each in spans for strip in flow.keep_together(lines(each, size))]
