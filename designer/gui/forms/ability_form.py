"""The abilities of a creature or hero of either game, each built as a sentence."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from designer.core.model import specs, with_values
from designer.core.problems import FieldPath
from designer.games import wording
from designer.games.abilities import MOST_EFFECTS, Ability
from designer.games.catalogue import game_of
from designer.games.d20 import models as d20
from designer.games.d20.rules import at_level
from designer.games.effects import Owner, has_amount, is_aura
from designer.games.terms import ON_ITS_ATTACKS, EffectKind, Target, Trigger
from designer.gui.common import widgets
from designer.gui.common.widgets import STRETCH, Choice, Label, Part
from designer.gui.forms import parts
from designer.gui.forms.binder import Binder, beside
from designer.gui.forms.effect_line import EffectLine, steps
from designer.gui.forms.parts import Items, Rebuilt

_TEXT_ONLY, _FLAVOUR = "text", "flavour"
_ONCE_ANYWAY = (Trigger.START, Trigger.HALF)


def abilities(binder: Binder, at: FieldPath) -> Items:
    def owner() -> Owner:
        record = binder.read(at)
        combatant = at_level(record) if isinstance(record, d20.Creature) else record
        return game_of(combatant).owner(combatant)

    def ready() -> Iterator[tuple[str, object]]:
        from designer.convert.ready import ready_abilities

        for ability in sorted(ready_abilities(binder.read(("system",))), key=lambda a: a.name):
            group = "Actions" if ability.is_action else "Passive and triggered"
            yield f"{'Flavour' if ability.flavour else group}/{ability.name}", ability

    return Items(
        binder,
        (*at, "abilities"),
        "ability",
        lambda path: _AbilityForm(binder, path, owner).lines(),
        lambda: {"name": "Ability"},
        ("Ready abilities", ready),
    )


class _AbilityForm:
    def __init__(self, binder: Binder, at: FieldPath, owner: Callable[[], Owner]) -> None:
        self.binder, self.at, self.owner = binder, at, owner

    @property
    def ability(self) -> Ability:
        ability: Ability = self.binder.read(self.at)
        return ability

    def lines(self) -> list[Part]:
        binder, when = self.binder, Choice("When", _openings(self.owner()))
        when.setObjectName(".".join(map(str, (*self.at, "trigger"))))
        when.activated.connect(lambda: self._open_with(when.value))
        binder.watch(when, lambda: when.choose(self._opening()))
        warning = Label(role="warning", wraps=True)
        binder.watch(warning, lambda: warning.say(self._warning()))
        return [
            beside([(binder.field(*self.at, "name"), 4), (when, 5)]),
            Rebuilt(binder, self._weapons, self._with),
            Rebuilt(binder, lambda: list(self.ability.effect_paths()), self._effects),
            Rebuilt(binder, self._limits_that_matter, self._limits),
            binder.field(*self.at, "text", label="In your own words"),
            warning,
            self._rules_text(),
        ]

    def _opening(self) -> str:
        if self.ability.all_effects:
            return self.ability.fires_on
        return _FLAVOUR if self.ability.flavour else _TEXT_ONLY

    def _open_with(self, opening: str) -> None:
        ability, values = self.ability, dict[str, Any](flavour=opening == _FLAVOUR, trigger=None)
        effects: list[Any] = []
        if isinstance(opening, Trigger):
            values |= {"trigger": opening, "active": False}
            effects = ability.all_effects or [_first_effect(opening)]
        if opening not in ON_ITS_ATTACKS:
            values["with"] = ""
        changed = with_values(ability, **values).with_effects(effects)
        if opening != self._opening():
            self.binder.write(self.at, changed, "change of trigger", False)

    def _weapons(self) -> list[str]:
        """Those to choose among, where there is a choice."""
        names = [attack.name for attack in self.binder.read((*self.at[:-2], "attacks"))]
        names = list(dict.fromkeys([*names, *filter(None, [self.ability.with_])]))
        is_asked = self._opening() in ON_ITS_ATTACKS and len(names) > 1
        return names if is_asked or self.ability.with_ else []

    def _with(self) -> Iterator[QWidget]:
        if names := self._weapons():
            options = [("with any attack", ""), *((f"with {name}", name) for name in names)]
            yield self.binder.field(*self.at, "with", label="", options=options)

    def _effects(self) -> Iterator[QWidget]:
        for place in self.ability.effect_paths():
            yield EffectLine(self.binder, self.at, place, self.owner)

    def _limits_that_matter(self) -> tuple[str, ...]:
        ability, trigger = self.ability, self.ability.fires_on
        effects = ability.all_effects
        if not effects:
            return () if ability.flavour and not ability.limits else ("cooldown", "uses", "active")
        is_constant = all(is_aura(e, trigger) and e.kind is not EffectKind.GUARD for e in effects)
        if (is_constant or trigger in _ONCE_ANYWAY) and not ability.limits:
            return ("and",)
        return ("and", "cooldown", "uses", "uses_per")

    def _limits(self) -> Iterator[QWidget]:
        keys = [key for key in self._limits_that_matter() if key != "and"]
        first: list[QWidget] = []
        if "and" in self._limits_that_matter():
            first.append(
                more := widgets.button("And…", self._add_effect, "plus", "Another effect.")
            )
            more.setObjectName(".".join(map(str, (*self.at, "and"))))
            self.binder.watch(
                more, lambda: more.setEnabled(len(self.ability.all_effects) < MOST_EFFECTS)
            )
        if keys:
            fields = partial(self._limit_fields, keys)
            yield parts.folded(self.binder, "Limits", fields, bool(self.ability.limits), first)
        elif first:
            yield widgets.holding(widgets.row(*first, STRETCH))

    def _limit_fields(self, keys: list[str]) -> Iterator[QWidget]:
        yield self.binder.line(self.at, " ".join(keys))
        yield Rebuilt(self.binder, self._could_step_up, self._first_step)

    def _could_step_up(self) -> FieldPath | None:
        for place, effect in self.ability.effect_paths().items():
            if "steps" in specs(type(effect)) and has_amount(effect):
                return None if self.binder.read((*self.at, *place, "steps")) else place
        return None

    def _first_step(self) -> Iterator[QWidget]:
        if place := self._could_step_up():
            yield steps(self.binder, (*self.at, *place))

    def _add_effect(self) -> None:
        effects, trigger = self.ability.all_effects, self.ability.fires_on
        on_foes = effects[-1].aimed_at is Target.FOE
        new = (
            {"kind": "condition", "condition": "prone"} if on_foes else _first_effect(Trigger.HALF)
        )
        ability = with_values(self.ability, trigger=trigger).with_effects([*effects, new])
        self.binder.write(self.at, ability, "new effect", False)

    def _warning(self) -> str:
        text = self.binder.warning_at((*self.at, "flavour"))
        return text and f"⚠ {text}"

    def _rules_text(self) -> QWidget:
        said, worth = Label(role="muted", wraps=True), Label(role="heading", wraps=True)
        worth.setObjectName(".".join(map(str, (*self.at, "worth"))))
        holder = widgets.holding(widgets.column(said, worth, spacing=1))

        def follow() -> None:
            text = wording.rules_text(self.ability, self.owner())
            said.say(text and f"The card adds: {text}")
            worth.say(self.binder.notes.get(self.at, "") if text else "")

        self.binder.watch(holder, follow)
        return holder


def _first_effect(trigger: Trigger) -> dict[str, Any]:
    if trigger in (Trigger.ALWAYS, Trigger.START, Trigger.HALF):
        return {"kind": "boost", "target": "self", "boost": {}}
    return {"kind": "damage"}


def _openings(owner: Owner) -> list[tuple[str, str]]:
    return [
        ("Text only: not played in fights", _TEXT_ONLY),
        ("Flavour: no bearing on a fight", _FLAVOUR),
        ("As its action,", Trigger.ACTION),
        ("When it hits,", Trigger.HIT),
        ("On its critical hit,", Trigger.CRITICAL),
        ("When it is hit in melee,", Trigger.STRUCK),
        (f"When it falls to half {owner.hp_name},", Trigger.HALF),
        (f"When it {owner.falls},", Trigger.DROP),
        ("As it joins the fight,", Trigger.START),
        ("At the start of its turn,", Trigger.TURN),
        ("Always,", Trigger.ALWAYS),
    ]
