"""The forms for SAGE creatures and heroes."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from designer.games.sage import gear, rules
from designer.games.sage.models import OPTIONAL_STATS, Tier
from designer.gui.common import widgets
from designer.gui.common.widgets import Heading, LayoutItem
from designer.gui.forms import parts
from designer.gui.forms.ability_form import ability_list
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.parts import DynamicSection, ItemList, collapsible
from designer.gui.forms.picture_form import picture_fields
from designer.i18n import tr, tr_name
from designer.model.errors import FieldPath
from designer.model.fields import damage_words
from designer.model.stat_block import joined

_POWERS = ("skills", "spells", "items")


def creature_form(binder: Binder) -> list[LayoutItem]:
    def optional_stats() -> tuple[str, ...]:
        return tuple(binder.read(()).optional_stats())

    def has_powers() -> bool:
        is_basic = binder.read(("tier",)) is Tier.BASIC
        return not is_basic or any(binder.read((key,)) for key in _POWERS)

    def actions_and_moves() -> str:
        slow, normal, run = rules.moves(binder.read(())).value
        moves = tr(
            "Moves {slow} slow, {normal} normal, {run} at a run", slow=slow, normal=normal, run=run
        )
        actions = tr("Actions {actions}", actions=rules.actions(binder.read(())).value)
        return joined(actions if rules.uses_actions(binder.read(())) else "", moves, by=" · ")

    return [
        binder.line((), "name*4 tier*2 role*3"),
        Heading(tr("Stats")),
        DynamicSection(binder, optional_stats, lambda: [_stats(binder, (), optional_stats())]),
        binder.live_label("muted", actions_and_moves),
        _armour(binder, ()),
        Heading(tr("Attacks")),
        _attacks(binder, ()),
        Heading(tr("Traits and powers")),
        binder.line((), "traits*3 regeneration"),
        parts.shown_if(binder, has_powers, lambda: [binder.line((), key) for key in _POWERS]),
        binder.line((), "resistances weaknesses"),
        binder.line((), "comments"),
        ability_list(binder, ()),
    ]


def hero_form(binder: Binder, at: FieldPath, top: QWidget, budget: QWidget) -> list[LayoutItem]:
    def extras() -> Iterator[QWidget]:
        yield _attacks(binder, at)
        yield from (binder.line(at, key) for key in (*_POWERS, "gear"))
        yield ability_list(binder, at)
        yield binder.line(at, "stance comments*3")
        yield picture_fields(binder, at)

    label = tr("Weapons, skills, spells, items and abilities")
    return [
        top,
        _stats(binder, at, OPTIONAL_STATS),
        budget,
        _armour(binder, at),
        collapsible(binder, label, extras, hides=[(*at, key) for key in _POWERS]),
    ]


def attack_extras(binder: Binder, at: FieldPath) -> list[QWidget]:
    return [
        binder.line(at, "range long_range combo damage_type"),
        binder.line(at, "weapon_class contest edged magical"),
        parts.optional_group(binder, (*at, "poison"), tr("Poison"), "strength effect damage"),
        parts.optional_group(binder, (*at, "hold"), tr("Web or grab"), "escape target damage"),
        binder.line(at, "text"),
    ]


def _stats(binder: Binder, at: FieldPath, optional: tuple[str, ...]) -> QWidget:
    return binder.line((*at, "stats"), " ".join(("strength", "quickness", "health", *optional)))


def _armour(binder: Binder, at: FieldPath) -> QWidget:
    def fill(menu: QMenu) -> None:
        for armour in gear.armours():
            wear = partial(binder.write, (*at, "armour"), armour, tr("change of armour"))
            name = armour.name or tr("None")
            widgets.menu_item(menu, f"{name}\t{armour.points}", wear)

    name = binder.field(*at, "armour", "name", label=tr("Armour"))
    menu = widgets.menu_button(tr("The book's armour"), fill)
    return side_by_side([(name, 3), (binder.field(*at, "armour", "points"), 1), (menu, 0)])


def _attacks(binder: Binder, at: FieldPath) -> ItemList:
    def weapons() -> Iterator[tuple[str, str, object]]:
        for name in gear.WEAPONS:
            weapon = gear.weapon(name, binder.read((*at, "stats", "strength")))
            yield "", f"{weapon.name}\t{weapon.damage.sage()}", weapon

    ready = tr("The book's weapons"), weapons
    return parts.attack_list(binder, at, _attack, {"damage": "1D"}, ready)


def _attack(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    def folded_away() -> str:
        """The folded fields that change a fight without showing in the attack's name."""
        attack = binder.read(at)
        return joined(
            tr("edged") if attack.edged else "",
            tr("magical") if attack.magical else "",
            tr("class: {weapon}", weapon=tr_name(attack.weapon_class))
            if attack.weapon_class
            else "",
            damage_words([attack.damage_type]),
        )

    attack, label = binder.read(at), tr("Range, combo, poison and holds")
    extras = partial(attack_extras, binder, at)
    return [
        binder.line(at, "name*3 kind*2 damage*2 per_round"),
        collapsible(binder, label, extras, bool(attack.poison or attack.hold), summary=folded_away),
    ]
