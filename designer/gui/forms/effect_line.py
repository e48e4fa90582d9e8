"""One effect as a clause of a sentence, with only the fields that matter to it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from designer.games.abilities import Ability, Effect
from designer.games.conditions import ConditionName
from designer.games.effects import AbilityContext, follows, has_amount, has_turns, is_aura
from designer.games.terms import ON_ONE_FOE, EffectKind, Target, Trigger
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Choice, Label
from designer.gui.forms import editors
from designer.gui.forms.binder import Binder, Field, side_by_side
from designer.gui.forms.parts import DynamicSection, ItemList
from designer.model.base import as_data, field_specs, with_values
from designer.model.errors import FieldPath
from designer.model.fields import DAMAGE_TYPES

Verb = tuple[EffectKind, ConditionName | None]

FIRST_STEP = {"level": 5}
_AIM = ("targets", "range", "attack", "contest")
_OTHERS = {
    Trigger.HIT: "the target",
    Trigger.CRITICAL: "the target",
    Trigger.STRUCK: "the attacker",
}
_GUARDED = [("a friend, in its place,", Target.SELF), ("it, in a friend's place,", Target.FRIEND)]
_CONTESTS = ("strength", "quickness", "strength against health", "mind against mind or spirit")


class EffectLine(QWidget):
    def __init__(
        self, binder: Binder, at: FieldPath, place: FieldPath, owner: Callable[[], AbilityContext]
    ) -> None:
        """`at` is the ability's path, and `place` the effect's within it."""
        super().__init__()
        self.binder, self._at, self._path, self._owner = binder, at, (*at, *place), owner
        self._number = list(self.ability.effect_paths()).index(place)
        self.printable, self.verb = Choice("On whom"), Choice("What happens", _verbs(owner()))
        name = ".".join(map(str, self._path))
        self.printable.setObjectName(f"{name}.target")
        self.verb.setObjectName(f"{name}.kind")
        self.printable.activated.connect(self._take_subject)
        self.verb.activated.connect(self._take_verb)
        self.printable.setMinimumContentsLength(8)
        self.verb.setMinimumContentsLength(10)
        remove = widgets.tool_button("close", "Remove this effect", self._remove)
        top = widgets.row(
            self.printable, self.verb, DynamicSection(binder, self._shape, self._numbers)
        )
        top.setStretch(2, 1)
        top.addWidget(remove)
        for widget in (self.printable, self.verb, remove):  # a problem makes the middle taller
            top.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
        if self._number:
            top.insertWidget(0, Label("and"), 0, Qt.AlignmentFlag.AlignTop)
        below = DynamicSection(binder, self._shape, self._details)
        self.setLayout(widgets.column(top, below, spacing=3))
        binder.watch(self, self._follow)

    @property
    def ability(self) -> Ability:
        ability: Ability = self.binder.read(self._at)
        return ability

    @property
    def effect(self) -> Effect:
        effect: Effect = self.binder.read(self._path)
        return effect

    def _shape(self) -> object:
        effect, trigger = self.effect, self.ability.fires_on
        has_steps = bool(getattr(effect, "steps", ()))
        return _verb_of(effect), effect.aimed_at, trigger, is_aura(effect, trigger), has_steps

    def _follow(self) -> None:
        effect, trigger = self.effect, self.ability.fires_on
        self.printable.set_options(_subjects(effect, trigger))
        self.printable.choose(effect.aimed_at)
        self.verb.choose(_verb_of(effect))
        owner = self._owner()
        hints = {"amount": owner.default_amount(effect), **self._usual_aim()}
        lasts = effect.kind not in (EffectKind.STUN, EffectKind.CONDITION)
        hints |= {"turns": "∞" if lasts else 1, "count": 1}
        for field in self.findChildren(Field):
            if field.path[:-1] == self._path and field.path[-1] in hints:
                field.editor.hint(hints[str(field.path[-1])])

    def _usual_aim(self) -> dict[str, Any]:
        effect, trigger = self.effect, self.ability.fires_on
        earlier = self.ability.all_effects[: self._number]
        if earlier and follows(effect, earlier[-1], trigger):
            return {"targets": "same", "range": "same"}
        against_foes = effect.aimed_at is Target.FOE
        reach = (self._owner().reach(effect, trigger) or "melee") if against_foes else "any"
        return {"targets": "all" if trigger is Trigger.ALWAYS else 1, "range": reach}

    def _field(self, key: str, **more: Any) -> Field:
        return self.binder.field(*self._path, key, **more)

    def _numbers(self) -> Iterator[QWidget]:
        """Those that finish the sentence."""
        effect, cells = self.effect, list[tuple[QWidget, int]]()
        if has_amount(effect):
            cells.append((self._field("amount", label=""), 2))
        if effect.kind is EffectKind.DAMAGE:
            options = [("of no type", None), *((word, word) for word in DAMAGE_TYPES.words)]
            cells.append((self._field("damage_type", label="", options=options), 3))
        if effect.kind is EffectKind.SUMMON:
            picker = partial(editors.CreatureChoice, self.binder.creatures)
            cells.append((self._field("count", label=""), 0))
            cells.append((self._field("creature", label="", editor=picker), 3))
        if effect.kind is EffectKind.CURE:
            options = [("of all conditions", None), *((f"if {c}", c) for c in ConditionName)]
            cells.append((self._field("condition", label="", options=options), 3))
        if has_turns(effect, is_aura(effect, self.ability.fires_on)):
            cells += [(_word("for"), 0), (self._field("turns", label=""), 0), (_word("turns"), 0)]
        yield side_by_side([*cells, (QWidget(), 1 if not any(share for _, share in cells) else 0)])

    def _details(self) -> Iterator[QWidget]:
        effect, trigger = self.effect, self.ability.fires_on
        known = field_specs(type(effect))
        if effect.kind is EffectKind.BOOST and known["boost"].part:
            yield self.binder.line(
                (*self._path, "boost"), " ".join(field_specs(known["boost"].part))
            )
        cells: list[tuple[QWidget, int]] = []
        against_foes = effect.aimed_at is Target.FOE
        if effect.kind is EffectKind.GUARD:
            cells.append((self._field("range", label="Within"), 1))
        elif effect.aimed_at is not Target.SELF:
            is_one = against_foes and trigger in ON_ONE_FOE
            if not is_one or effect.targets or effect.range:
                cells.append((self._field("targets", label="How many"), 1))
                cells.append((self._field("range", label="Within"), 1))
        if against_foes:
            cells.append((self._roll(), 3))
        if cells:
            yield side_by_side(cells)
        if getattr(effect, "steps", ()):
            yield _steps(self.binder, self._path)

    def _roll(self) -> Field:
        effect = self.effect
        usual = "As usual" if self.ability.fires_on is Trigger.ACTION else "None: it always lands"
        options: list[tuple[str, Any]] = [("As the effect before" if self._number else usual, None)]
        if "attack" in field_specs(type(effect)):
            options += [(f"{kind.title()} attack", kind) for kind in ("melee", "ranged", "magic")]
            return self._field("attack", options=options)
        kind = field_specs(type(effect))["contest"].kind
        assert kind
        written = (*_CONTESTS, "spirit against spirit or mind", effect.named_roll)
        contests = dict.fromkeys(kind.read(each) for each in written if each)
        return self._field("contest", options=options + [(str(each), each) for each in contests])

    def _take_subject(self) -> None:
        effect = with_values(self.effect, target=self.printable.value)
        if effect.aimed_at is not Target.FOE:
            unused = _AIM[2:] if effect.aimed_at is Target.FRIEND else _AIM
            kept = {key: value for key, value in as_data(effect).items() if key not in unused}
            self._write(kept | {"range": effect.range} if effect.kind is EffectKind.GUARD else kept)
        else:
            self._write(effect)

    def _take_verb(self) -> None:
        """What still means something is kept."""
        (kind, condition), old = self.verb.value, self.effect
        if (kind, condition) == _verb_of(old):
            return
        values: dict[str, Any] = {"kind": kind, "condition": condition}
        if kind is EffectKind.BOOST:
            values["boost"] = {}
        if kind is EffectKind.SUMMON:
            values["creature"] = next((each for _, each in self.binder.creatures()), "d20/goblin")
        new = type(old).model_validate(values)
        kept = list(_AIM) if new.aimed_at is old.aimed_at else []
        kept += ["amount"] if has_amount(new) else []
        kept += ["turns"] if has_turns(new, in_aura=False) else []
        self._write(values | {key: value for key, value in as_data(old).items() if key in kept})

    def _write(self, effect: Any) -> None:
        """With its trigger spelt out, since the usual one depends on the effects."""
        effects = self.ability.all_effects
        effects[self._number] = effect
        with dialogs.showing_errors(self):
            ability = with_values(self.ability, trigger=self.ability.fires_on)
            self.binder.write(self._at, ability.with_effects(effects), "change of effect", False)

    def _remove(self) -> None:
        effects, ability = self.ability.all_effects, self.ability
        del effects[self._number]
        ability = with_values(ability, trigger=ability.fires_on if effects else None)
        self.binder.write(self._at, ability.with_effects(effects), "removal of an effect", False)


def _steps(binder: Binder, effect: FieldPath) -> ItemList:
    return ItemList(
        binder,
        (*effect, "steps"),
        "step up",
        lambda path: [binder.line(path, "level amount targets turns")],
        lambda: FIRST_STEP,
    )


def _word(text: str) -> Label:
    label = Label(text)
    label.setContentsMargins(0, 0, 0, 4)
    return label


def _verb_of(effect: Effect) -> Verb:
    return effect.kind, effect.condition if effect.kind is EffectKind.CONDITION else None


def _verbs(owner: AbilityContext) -> list[tuple[str, Verb]]:
    words = {
        EffectKind.DAMAGE: "takes damage",
        EffectKind.BOOST: "gains a boost",
        EffectKind.SUMMON: "summons",
        EffectKind.HEAL: f"regains {owner.hp_name}",
        EffectKind.REGENERATE: "regenerates",
        EffectKind.GUARD: "takes a hit",
        EffectKind.FLEE: "flees",
        EffectKind.CURE: "is cured",
        EffectKind.STUN: "is stunned",
    }
    verbs: list[tuple[str, Verb]] = [(text, (kind, None)) for kind, text in words.items()]
    return verbs + [(f"is {name}", (EffectKind.CONDITION, name)) for name in ConditionName]


def _subjects(effect: Effect, trigger: Trigger) -> list[tuple[str, Target]]:
    if effect.kind is EffectKind.GUARD:
        return _GUARDED
    if effect.kind is EffectKind.SUMMON:
        return [("it", Target.SELF)]
    each = "each" if trigger is Trigger.ALWAYS else "a"
    foe = _OTHERS.get(trigger, f"{each} foe")
    return [(foe, Target.FOE), (f"{each} friend", Target.FRIEND), ("it", Target.SELF)]
