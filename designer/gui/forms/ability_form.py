"""The abilities of a creature or hero of either game, each built as a sentence."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from designer.games import wording
from designer.games.abilities import MAX_EFFECTS, Ability
from designer.games.catalogue import GAMES, game_of
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.games.effects import AbilityContext, has_amount, is_aura
from designer.games.terms import ATTACK_TRIGGERS, EffectKind, Target, Trigger
from designer.gui.common import style, widgets
from designer.gui.common.widgets import STRETCH, Choice, Label, LayoutItem
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.effect_line import FIRST_STEP, EffectLine
from designer.gui.forms.parts import DynamicSection, ItemList
from designer.model.base import as_data, field_specs, with_values
from designer.model.errors import FieldPath
from designer.model.stat_block import joined

_TEXT_ONLY, _FLAVOUR = "text", "flavour"
_HOW_MEASURED = (
    "Against the reference party, with as many of this creature as the Threat pane gives: "
    "the same fights with the ability and without it."
)
_LAID_OUT = 30  # milliseconds; each nested layout takes a turn of the event loop
_ONCE_ANYWAY = (Trigger.START, Trigger.HALF)


def abilities(binder: Binder, at: FieldPath) -> ItemList:
    def owner() -> AbilityContext:
        record = binder.read(at)
        combatant = at_level(record) if isinstance(record, D20Creature) else record
        return game_of(combatant).ability_context(combatant)

    def ready() -> Iterator[tuple[str, object]]:
        from designer.convert.ready_abilities import ready_abilities

        for ability in sorted(ready_abilities(binder.read(("system",))), key=lambda a: a.name):
            group = "Actions" if ability.is_action else "Passive and triggered"
            yield f"{'Flavour' if ability.flavour else group}/{ability.name}", ability

    return ItemList(
        binder,
        (*at, "abilities"),
        "ability",
        lambda path: _AbilityForm(binder, path, owner).lines(),
        lambda: {"name": "Ability"},
        ("Ready abilities", ready),
    )


class _AbilityForm:
    def __init__(self, binder: Binder, at: FieldPath, owner: Callable[[], AbilityContext]) -> None:
        self.binder, self.at, self.owner = binder, at, owner
        self._is_open = False

    @property
    def ability(self) -> Ability:
        ability: Ability = self.binder.read(self.at)
        return ability

    def lines(self) -> list[LayoutItem]:
        binder, when = self.binder, Choice("When", _openings(self.owner()))
        when.setObjectName(self._name("trigger"))
        when.activated.connect(lambda: self._open_with(when.value))
        binder.watch(when, lambda: when.choose(self._opening()))
        warning = Label(role="warning", wraps=True)
        binder.watch(warning, lambda: warning.show_text(self._warning()))
        text = binder.field(*self.at, "text", label="")
        example = "{half_hp}" if GAMES[binder.read(("system",))].has_levels else "{health}"
        text.editor.hint(f"Your own words, if you like. {example} and the like are filled in.")
        said = Label(role="muted", wraps=True)
        binder.watch(said, lambda: said.show_text(wording.rules_text(self.ability, self.owner())))
        self._opened = DynamicSection(binder, lambda: self._is_open, self._details)
        return [
            side_by_side([(binder.field(*self.at, "name"), 4), (when, 5)]),
            self._fold(),
            self._opened,
            text,
            said,
            warning,
        ]

    def _fold(self) -> QWidget:
        """Closed, an ability is as short as its card's text. What it is worth stands beside it."""
        toggle, worth = (
            widgets.tool_button("chevron-right", "Effect and limits"),
            Label(role="heading"),
        )
        toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toggle.setObjectName(self._name("open"))
        toggle.clicked.connect(lambda: self._set_open(not self._is_open))
        worth.setObjectName(self._name("worth"))
        worth.setWordWrap(True)
        worth.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        worth.setToolTip(widgets.tooltip(_HOW_MEASURED))
        line = widgets.row(toggle, worth)
        line.setStretch(1, 1)
        holder = widgets.container(line)

        def follow() -> None:
            is_played = bool(self.ability.all_effects)
            toggle.setText("Effect and limits" if is_played else "Limits")
            toggle.setIcon(style.icon("chevron-down" if self._is_open else "chevron-right"))
            worth.setText(self.binder.ability_worth(self.at) if is_played else "")

        self.binder.watch(holder, follow)
        return holder

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self.binder.refresh(self.binder.warnings)
        self._reveal()

    def _reveal(self) -> None:
        """Its first effect, once that has been laid out."""
        for line in self._lines()[:1]:
            QTimer.singleShot(_LAID_OUT, line, partial(widgets.scroll_to, line))

    def _lines(self) -> list[EffectLine]:
        return [line for line in self._opened.findChildren(EffectLine) if line.isVisible()]

    def _name(self, key: str) -> str:
        return ".".join(map(str, (*self.at, key)))

    def _details(self) -> Iterator[QWidget]:
        if self._is_open:
            yield DynamicSection(self.binder, self._weapons, self._with)
            yield DynamicSection(
                self.binder, lambda: list(self.ability.effect_paths()), self._effects
            )
            yield DynamicSection(self.binder, self._limit_keys, self._limits)

    def _opening(self) -> str:
        if self.ability.all_effects:
            return self.ability.fires_on
        return _FLAVOUR if self.ability.flavour else _TEXT_ONLY

    def _open_with(self, opening: str) -> None:
        ability, values = self.ability, dict[str, Any](flavour=opening == _FLAVOUR, trigger=None)
        effects: list[Any] = []
        if isinstance(opening, Trigger):
            values |= {"trigger": opening, "active": False}
            is_untouched = [*map(as_data, ability.all_effects)] == [_first_effect(ability.fires_on)]
            effects = ([] if is_untouched else ability.all_effects) or [_first_effect(opening)]
        if opening not in ATTACK_TRIGGERS:
            values["with"] = ""
        changed = with_values(ability, **values).with_effects(effects)
        if opening != self._opening():
            self._is_open = bool(effects)
            self.binder.write(self.at, changed, "change of trigger", False)
            self._reveal()

    def _weapons(self) -> list[str]:
        """Those to choose among, where there is a choice."""
        names = [attack.name for attack in self.binder.read((*self.at[:-2], "attacks"))]
        names = list(dict.fromkeys([*names, *filter(None, [self.ability.with_])]))
        is_asked = self._opening() in ATTACK_TRIGGERS and len(names) > 1
        return names if is_asked or self.ability.with_ else []

    def _with(self) -> Iterator[QWidget]:
        if names := self._weapons():
            options = [("with any attack", ""), *((f"with {name}", name) for name in names)]
            yield self.binder.field(*self.at, "with", label="", options=options)

    def _effects(self) -> Iterator[QWidget]:
        for place in self.ability.effect_paths():
            yield EffectLine(self.binder, self.at, place, self.owner)
        if self.ability.all_effects:
            yield self._buttons()

    def _buttons(self) -> QWidget:
        more = widgets.button("And…", self._add_effect, "plus", "Another effect.")
        more.setObjectName(self._name("and"))
        more.setEnabled(len(self.ability.all_effects) < MAX_EFFECTS)
        step = widgets.button("Step up with level", self._add_step, "stairs-up")
        holder = widgets.container(widgets.row(more, step, STRETCH))
        self.binder.watch(holder, lambda: step.setVisible(self._could_step_up() is not None))
        return holder

    def _limit_keys(self) -> str:
        ability, trigger = self.ability, self.ability.fires_on
        if not (effects := ability.all_effects):
            return "cooldown uses active"
        is_constant = all(is_aura(e, trigger) and e.kind is not EffectKind.GUARD for e in effects)
        if (is_constant or trigger in _ONCE_ANYWAY) and not ability.has_limits:
            return ""
        return "cooldown uses uses_per"

    def _limits(self) -> Iterator[QWidget]:
        if keys := self._limit_keys():
            yield self.binder.line(self.at, keys)

    def _could_step_up(self) -> FieldPath | None:
        for place, effect in self.ability.effect_paths().items():
            if "steps" in field_specs(type(effect)) and has_amount(effect):
                return None if self.binder.read((*self.at, *place, "steps")) else place
        return None

    def _add_step(self) -> None:
        if place := self._could_step_up():
            self.binder.write((*self.at, *place, "steps"), [FIRST_STEP], "new step up", False)

    def _add_effect(self) -> None:
        effects, trigger = self.ability.all_effects, self.ability.fires_on
        on_foes = effects[-1].aimed_at is Target.FOE
        new = (
            {"kind": "condition", "condition": "prone"} if on_foes else _first_effect(Trigger.HALF)
        )
        ability = with_values(self.ability, trigger=trigger).with_effects([*effects, new])
        self.binder.write(self.at, ability, "new effect", False)
        verb = self._lines()[-1].verb
        verb.setFocus()
        QTimer.singleShot(_LAID_OUT, verb, partial(widgets.scroll_to, verb))

    def _warning(self) -> str:
        keys = ("flavour", "trigger", *(() if self._is_open else ("with", "uses", "cooldown")))
        text = joined(*(self.binder.warning_at((*self.at, key)) for key in keys), by=" ")
        return text and f"⚠ {text}"


def _first_effect(trigger: Trigger) -> dict[str, Any]:
    if trigger in (Trigger.ALWAYS, Trigger.START, Trigger.HALF):
        return {"kind": "boost", "boost": {}}
    return {"kind": "damage"}


def _openings(owner: AbilityContext) -> list[tuple[str, str]]:
    return [
        ("Text only: not played in fights", _TEXT_ONLY),
        ("Flavour: no bearing on a fight", _FLAVOUR),
        ("As its action,", Trigger.ACTION),
        ("When it hits,", Trigger.HIT),
        ("On its critical hit,", Trigger.CRITICAL),
        ("When it is hit in melee,", Trigger.STRUCK),
        (f"When it falls to half {owner.hp_name},", Trigger.HALF),
        (f"{owner.when_down},", Trigger.DROP),
        ("As it joins the fight,", Trigger.START),
        ("At the start of its turn,", Trigger.TURN),
        ("Always,", Trigger.ALWAYS),
    ]
