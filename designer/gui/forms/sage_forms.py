"""The forms for SAGE creatures and heroes."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from designer.games.sage import gear, rules
from designer.games.sage.models import SageCreature, Tier
from designer.gui.common import widgets
from designer.gui.common.widgets import Label, LayoutItem
from designer.gui.forms import parts
from designer.gui.forms.ability_form import abilities
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.parts import DynamicSection, ItemList
from designer.gui.forms.picture_form import picture_fields
from designer.model.errors import FieldPath

_OUTER = "stats.strength stats.quickness stats.health"


def creature_form(binder: Binder) -> list[LayoutItem]:
    def creature() -> SageCreature:
        whole: SageCreature = binder.read(())
        return whole

    def stats() -> list[QWidget]:
        return [
            binder.line((), " ".join([_OUTER, *(f"stats.{s}" for s in creature().stats_shown())]))
        ]

    def has_powers() -> bool:
        return creature().tier is not Tier.BASIC or bool(
            creature().skills or creature().spells or creature().items
        )

    return [
        binder.line((), "name*2 tier family"),
        widgets.Heading("Stats"),
        DynamicSection(binder, lambda: creature().stats_shown(), stats),
        _derived(binder, ()),
        _armour(binder, ()),
        widgets.Heading("Attacks"),
        _attacks(binder, ()),
        widgets.Heading("Traits and powers"),
        binder.line((), "traits*3 regeneration"),
        DynamicSection(binder, has_powers, lambda: _powers(binder, ()) if has_powers() else ()),
        binder.line((), "resistances weaknesses"),
        binder.line((), "comments"),
        abilities(binder, ()),
    ]


def hero_form(binder: Binder, at: FieldPath, first: QWidget, budget: QWidget) -> list[LayoutItem]:
    def more() -> list[QWidget]:
        powers = [*_powers(binder, at), binder.line(at, "gear"), abilities(binder, at)]
        return [
            _attacks(binder, at),
            *powers,
            binder.line(at, "stance comments*3"),
            picture_fields(binder, at),
        ]

    hidden = [(*at, key) for key in ("skills", "spells", "items")]
    return [
        first,
        binder.line(at, f"{_OUTER} stats.mind stats.spirit stats.luck"),
        budget,
        _armour(binder, at),
        parts.collapsible(
            binder, "Weapons, skills, spells, items and abilities", more, hides=hidden
        ),
    ]


def attack_extras(binder: Binder, at: FieldPath) -> list[QWidget]:
    return [
        binder.line(at, "range long_range combo damage_type"),
        binder.line(at, "weapon_class contest edged magical"),
        parts.optional(
            binder,
            (*at, "poison"),
            "Poison",
            lambda: [binder.line((*at, "poison"), "strength effect damage")],
        ),
        parts.optional(
            binder,
            (*at, "hold"),
            "Web or grab",
            lambda: [binder.line((*at, "hold"), "escape target damage")],
        ),
        binder.line(at, "text"),
    ]


def _derived(binder: Binder, at: FieldPath) -> Label:
    label = Label(role="muted", wraps=True)

    def follow() -> None:
        combatant = binder.read(at)
        slow, normal, run = rules.moves(combatant).value
        moves = f"moves {slow} slow, {normal} normal, {run} at a run"
        label.setText(f"Actions {rules.actions(combatant).value} · {moves}")

    binder.watch(label, follow)
    return label


def _powers(binder: Binder, at: FieldPath) -> list[QWidget]:
    return [binder.line(at, key) for key in ("skills", "spells", "items")]


def _armour(binder: Binder, at: FieldPath) -> QWidget:
    def fill(menu: QMenu) -> None:
        for armour in gear.armours():
            wear = partial(binder.write, (*at, "armour"), armour, "change of armour", False)
            widgets.menu_item(menu, f"{armour.name or 'None'}\t{armour.points}", wear)

    name, points = (
        binder.field(*at, "armour", "name", label="Armour"),
        binder.field(*at, "armour", "points"),
    )
    widgets.attach_menu(pick := QPushButton("The book's armour"), fill)
    return side_by_side([(name, 3), (points, 1), (pick, 0)])


def _attacks(binder: Binder, at: FieldPath) -> ItemList:
    def attack(path: FieldPath) -> list[LayoutItem]:
        rider = binder.read((*path, "poison")) or binder.read((*path, "hold"))
        extras = parts.collapsible(
            binder,
            "Range, combo, poison and holds",
            partial(attack_extras, binder, path),
            bool(rider),
        )
        return [binder.line(path, "name*3 kind*2 damage*2 per_round"), extras]

    def weapons() -> Iterator[tuple[str, object]]:
        for name in gear.WEAPONS:
            weapon = gear.weapon(name, binder.read((*at, "stats", "strength")))
            yield f"{name}\t{weapon.damage.sage()}", weapon

    return ItemList(
        binder,
        (*at, "attacks"),
        "attack",
        attack,
        lambda: {"name": "Attack", "damage": "1D"},
        ("The book's weapons", weapons),
    )
