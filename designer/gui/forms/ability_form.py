"""The form for the abilities of a creature or hero of either game. Each reads as a sentence."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from designer.games import wording
from designer.games.abilities import MAX_EFFECTS, Ability
from designer.games.effects import AbilityContext, has_amount, is_aura
from designer.games.registry import GAMES
from designer.games.terms import ATTACK_TRIGGERS, EffectKind, Target, Trigger
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Choice, Label, LayoutItem
from designer.gui.forms.binder import Binder, object_name, side_by_side
from designer.gui.forms.effect_line import FIRST_STEP, EffectLine
from designer.gui.forms.parts import DynamicSection, FoldButton, ItemList, shown_if
from designer.i18n import mark, tr
from designer.model.base import as_data, field_specs, with_values
from designer.model.errors import FieldPath
from designer.model.links import Link, with_links
from designer.model.record import CreatureRecord
from designer.model.stat_block import joined

_TEXT_ONLY, _FLAVOUR = "text", "flavour"  # the two choices under “When” that are not triggers
_WORTH_HINT = mark(
    "Against the reference party, with as many of this creature as the Threat pane gives: "
    "the same fights with the ability and without it."
)
_LAYOUT_DELAY = 30  # milliseconds; each nested layout takes a turn of the event loop
_ONCE_A_FIGHT = (Trigger.START, Trigger.HALF)


def ability_list(binder: Binder, at: FieldPath) -> ItemList:
    """The abilities of the creature or hero at a path."""
    game = GAMES[binder.read(("system",))]

    def context() -> AbilityContext:
        owner = binder.read(at)
        is_creature = isinstance(owner, CreatureRecord)
        return game.ability_context(game.combatant(owner) if is_creature else owner)

    def from_catalogue() -> Ability | None:
        from designer.gui.forms.catalogue_dialog import CatalogueDialog  # it loads the simulator

        owner: Any = binder.read(at) if at else binder.document().resolved
        if not (is_creature := at == ()):  # a hero's are those of a plain creature of its level
            level = {"level": owner.level} if game.has_levels else {}
            owner = with_values(game.blank_creature(), **level)
        dialog = CatalogueDialog(items, binder.document().library, owner, context(), is_creature)
        chosen = dialog.chosen if dialogs.run(dialog) else None
        return chosen and with_links(chosen, lambda _, link: Link(link.reference))

    items: ItemList = ItemList(
        binder,
        (*at, "abilities"),
        tr("ability"),
        lambda path: _AbilityForm(binder, path, context).lines(game.live_number_example),
        from_catalogue,
        extra_buttons=[
            widgets.button(tr("Write my own"), lambda: items.append({"name": tr("Ability")}))
        ],
    )
    return items


class _AbilityForm:
    """An ability's form. With its effects folded away, it is as short as the text on a card."""

    def __init__(
        self, binder: Binder, at: FieldPath, context: Callable[[], AbilityContext]
    ) -> None:
        self.binder, self.at, self.context = binder, at, context
        self._fold = FoldButton(binder, tr("Effect and limits"))
        self._fold.setObjectName(object_name(*at, "open"))
        self._fold.clicked.connect(lambda: self._scroll_to_effects())
        self._details = shown_if(binder, lambda: self._fold.is_open, self._make_details)

    @property
    def ability(self) -> Ability:
        ability: Ability = self.binder.read(self.at)
        return ability

    def lines(self, example: str) -> list[LayoutItem]:
        binder, when = self.binder, Choice(tr("When"), _when_options(self.context()))
        when.setObjectName(object_name(*self.at, "trigger"))
        when.activated.connect(lambda: self._set_when(when.value))
        binder.watch(when, lambda: when.choose(self._when()))
        text = binder.field(*self.at, "text", label="")
        hint = mark("Your own words, if you like. {example} and the like are filled in.")
        text.editor.hint(tr(hint, example=example))
        return [
            side_by_side([(binder.field(*self.at, "name"), 4), (when, 5)]),
            self._fold_and_worth(),
            self._details,
            text,
            binder.live_label("muted", self._rules),
            binder.warning_label(self._warnings),
        ]

    def _rules(self) -> str:
        ability, context = self.ability, self.context()
        conditions = wording.built_in_conditions(ability, context)
        return joined(wording.rules_text(ability, context), *conditions, by=" ")

    def _fold_and_worth(self) -> QWidget:
        worth = Label(role="heading")
        worth.setObjectName(object_name(*self.at, "worth"))
        worth.setWordWrap(True)
        worth.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        worth.setToolTip(widgets.tooltip(tr(_WORTH_HINT)))
        line = widgets.row(self._fold, worth)
        line.setStretch(1, 1)

        def update() -> None:
            has_effects = bool(self.ability.all_effects)
            self._fold.setText(tr("Effect and limits") if has_effects else tr("Limits"))
            worth.setText(self.binder.ability_worth(self.at) if has_effects else "")

        self.binder.watch(worth, update)
        return widgets.container(line)

    def _scroll_to_effects(self) -> None:
        for line in self._effect_lines()[:1]:
            QTimer.singleShot(_LAYOUT_DELAY, line, partial(widgets.scroll_to, line))

    def _effect_lines(self) -> list[EffectLine]:
        return [line for line in self._details.findChildren(EffectLine) if line.isVisible()]

    def _make_details(self) -> Iterator[QWidget]:
        yield DynamicSection(self.binder, self._attack_names, self._attack_choice)
        yield DynamicSection(self.binder, lambda: list(self.ability.effect_paths()), self._effects)
        yield DynamicSection(self.binder, self._limit_keys, self._limits)

    def _when(self) -> str:
        """The choice under “When”: the trigger, or the sort of ability if it has no effects."""
        if self.ability.all_effects:
            return self.ability.fires_on
        return _FLAVOUR if self.ability.flavour else _TEXT_ONLY

    def _set_when(self, when: str) -> None:
        if when == self._when():
            return
        ability, values = self.ability, dict[str, Any](flavour=when == _FLAVOUR, trigger=None)
        effects: list[Any] = []
        if isinstance(when, Trigger):
            values |= {"trigger": when, "active": False}
            is_untouched = [*map(as_data, ability.all_effects)] == [_first_effect(ability.fires_on)]
            effects = ([] if is_untouched else ability.all_effects) or [_first_effect(when)]
        if when not in ATTACK_TRIGGERS:
            values["with"] = ""
        self._fold.set_open(bool(effects))
        changed = with_values(ability, **values).with_effects(effects)
        self.binder.write(self.at, changed, tr("change of trigger"))
        self._scroll_to_effects()

    def _attack_names(self) -> list[str]:
        """The attacks that could set the ability off. Empty if there is nothing to choose."""
        names = [attack.name for attack in self.binder.read((*self.at[:-2], "attacks"))]
        names = list(dict.fromkeys([*names, *filter(None, [self.ability.with_])]))
        has_choice = self._when() in ATTACK_TRIGGERS and len(names) > 1
        return names if has_choice or self.ability.with_ else []

    def _attack_choice(self) -> Iterator[QWidget]:
        if attacks := [(tr("with {attack}", attack=name), name) for name in self._attack_names()]:
            options = [(tr("with any attack"), ""), *attacks]
            yield self.binder.field(*self.at, "with", label="", options=options)

    def _effects(self) -> Iterator[QWidget]:
        for place in self.ability.effect_paths():
            yield EffectLine(self.binder, self.at, place, self.context)
        if self.ability.all_effects:
            more = widgets.button(tr("And…"), self._add_effect, "plus", tr("Another effect."))
            more.setObjectName(object_name(*self.at, "and"))
            more.setEnabled(len(self.ability.all_effects) < MAX_EFFECTS)
            step = widgets.button(tr("Step up with level"), self._add_step, "stairs-up")
            buttons = widgets.container(widgets.row(more, step, STRETCH))
            self.binder.watch(buttons, lambda: step.setVisible(bool(self._new_steps_path())))
            yield buttons

    def _limit_keys(self) -> str:
        """The fields for limits that apply to this ability."""
        ability, trigger = self.ability, self.ability.fires_on
        if not (effects := ability.all_effects):
            return "cooldown uses active"
        is_constant = all(is_aura(e, trigger) and e.kind is not EffectKind.GUARD for e in effects)
        if (is_constant or trigger in _ONCE_A_FIGHT) and not ability.has_limits:
            return ""
        return "cooldown uses uses_per"

    def _limits(self) -> Iterator[QWidget]:
        if keys := self._limit_keys():
            yield self.binder.line(self.at, keys)

    def _new_steps_path(self) -> FieldPath | None:
        """The path for steps by level in the first effect with an amount, unless it has some."""
        for place, effect in self.ability.effect_paths().items():
            if "steps" in field_specs(type(effect)) and has_amount(effect):
                path = (*self.at, *place, "steps")
                return None if self.binder.read(path) else path
        return None

    def _add_step(self) -> None:
        if path := self._new_steps_path():
            self.binder.write(path, [FIRST_STEP], tr("new step up"))

    def _add_effect(self) -> None:
        effects, new = self.ability.all_effects, _first_effect(Trigger.HALF)
        if effects[-1].aimed_at is Target.FOE:
            new = {"kind": "condition", "condition": "prone"}
        ability = with_values(self.ability, trigger=self.ability.fires_on)
        self.binder.write(self.at, ability.with_effects([*effects, new]), tr("new effect"))
        verb = self._effect_lines()[-1].verb
        verb.setFocus()
        QTimer.singleShot(_LAYOUT_DELAY, verb, partial(widgets.scroll_to, verb))

    def _warnings(self) -> list[str]:
        """The warnings about those of the ability's fields that are not in sight."""
        folded = () if self._fold.is_open else ("with", "uses", "cooldown")
        return [self.binder.warning_at((*self.at, key)) for key in ("flavour", "trigger", *folded)]


def _first_effect(trigger: Trigger) -> dict[str, Any]:
    """The effect that an ability starts with when it is given a trigger."""
    if trigger in (Trigger.ALWAYS, *_ONCE_A_FIGHT):
        return {"kind": "boost", "boost": {}}
    return {"kind": "damage"}


def _when_options(context: AbilityContext) -> list[tuple[str, str]]:
    return [
        (tr("Text only: not played in fights"), _TEXT_ONLY),
        (tr("Flavour: no bearing on a fight"), _FLAVOUR),
        (tr("As its action,"), Trigger.ACTION),
        (tr("When it hits,"), Trigger.HIT),
        (tr("On its critical hit,"), Trigger.CRITICAL),
        (tr("When it is hit in melee,"), Trigger.STRUCK),
        (tr("When it falls to half {hp},", hp=context.hp_name), Trigger.HALF),
        (f"{context.when_down},", Trigger.DROP),
        (tr("As it joins the fight,"), Trigger.START),
        (tr("At the start of its turn,"), Trigger.TURN),
        (tr("Always,"), Trigger.ALWAYS),
    ]
